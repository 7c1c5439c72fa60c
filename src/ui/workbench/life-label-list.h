/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The labels of a tab. A row goes to its label, or removes it. */

#pragma once

#include "ui/page/life-page.h"

#define LIFE_TYPE_LABEL_LIST (life_label_list_get_type ())
G_DECLARE_FINAL_TYPE (LifeLabelList, life_label_list, LIFE, LABEL_LIST, AdwWindow)

void life_label_list_present (LifePage *page);
