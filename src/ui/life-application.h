/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/library/life-library.h"

#include <adwaita.h>

#define LIFE_TYPE_APPLICATION (life_application_get_type ())
G_DECLARE_FINAL_TYPE (LifeApplication, life_application, LIFE, APPLICATION, AdwApplication)

#define LIFE_APPLICATION_DEFAULT (LIFE_APPLICATION (g_application_get_default ()))

/* NULL if the settings schema is not installed. */
LifeApplication *life_application_new (void);
GSettings *life_application_get_settings (LifeApplication *self);
LifeLibrary *life_application_get_library (LifeApplication *self);
/* Opens @file in a window that is still untouched, or else in a new one. */
void life_application_open_file (LifeApplication *self, GFile *file);
