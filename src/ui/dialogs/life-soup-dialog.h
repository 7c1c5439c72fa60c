/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The Soup Lab: a gallery of what random soups have left, rarest first.
 *
 * Signal: picked (LifePattern *soup) */

#pragma once

#include "core/life-pattern.h"

#include <adwaita.h>

#define LIFE_TYPE_SOUP_DIALOG (life_soup_dialog_get_type ())
G_DECLARE_FINAL_TYPE (LifeSoupDialog, life_soup_dialog, LIFE, SOUP_DIALOG, AdwWindow)

LifeSoupDialog *life_soup_dialog_new (GtkWindow *parent, const LifeRule *rule);
