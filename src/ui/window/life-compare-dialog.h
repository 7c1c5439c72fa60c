/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Asks which other tab the present one is to be compared with. */

#pragma once

#include "ui/window/life-tabs.h"

void life_compare_with_tab (LifeTabs *tabs);
