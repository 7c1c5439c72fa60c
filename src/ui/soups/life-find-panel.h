/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Over a find from the Soup Lab. It switches between the object and its soup, and tells where and
 * when that makes it. An edit closes it. */

#pragma once

#include "model/life-workspace.h"
#include "model/soups/life-collection.h"

#include <adwaita.h>

#define LIFE_TYPE_FIND_PANEL (life_find_panel_get_type ())
G_DECLARE_FINAL_TYPE (LifeFindPanel, life_find_panel, LIFE, FIND_PANEL, AdwBin)

/* Opens the object of @find, or else its @soup, which may be NULL if there is an object. */
void life_find_panel_show (LifeFindPanel *self, const LifePattern *soup, const LifeSpecimen *find);
