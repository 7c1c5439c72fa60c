/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One row of a census: thumbnail, name and count. It is pressed in while its objects are lit. */

#pragma once

#include "analysis/census/life-census.h"

#include <gtk/gtk.h>

#define LIFE_TYPE_CENSUS_BUTTON (life_census_button_get_type ())
G_DECLARE_FINAL_TYPE (LifeCensusButton, life_census_button, LIFE, CENSUS_BUTTON, GtkToggleButton)

/* Keeps nothing of @row or @rule but copies. */
void life_census_button_show_row (LifeCensusButton *self, const LifeCensusRow *row,
                                  const LifeRule *rule, const char *other_name);
