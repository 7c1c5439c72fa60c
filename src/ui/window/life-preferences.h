/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The Preferences window. */

#pragma once

#include "model/life-model.h"

#include <adwaita.h>

#define LIFE_TYPE_PREFERENCES (life_preferences_get_type ())
G_DECLARE_FINAL_TYPE (LifePreferences, life_preferences, LIFE, PREFERENCES, AdwPreferencesWindow)

/* A change to the size or edges also applies to @model. */
void life_preferences_present (GtkWindow *parent, LifeModel *model);
