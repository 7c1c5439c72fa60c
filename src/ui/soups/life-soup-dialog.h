/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The Soup Lab: a gallery of what random soups have left. There is only one. */

#pragma once

#include "commands/work/life-budget.h"
#include "model/soups/life-collection.h"

#include <adwaita.h>

#define LIFE_TYPE_SOUP_DIALOG (life_soup_dialog_get_type ())
G_DECLARE_FINAL_TYPE (LifeSoupDialog, life_soup_dialog, LIFE, SOUP_DIALOG, AdwWindow)

/* @soup is NULL if the collection names none. */
typedef void (*LifeSoupFunc) (GtkWindow *owner, const LifePattern *soup, const LifeSpecimen *find);

/* It closes with the latest @owner, and gives that the soups that are picked. @rule is the one that
 * it starts with. */
void life_soup_dialog_present (GtkWindow *owner, GSettings *settings, LifeBudget *budget,
                               const LifeRule *rule, LifeSoupFunc open);
