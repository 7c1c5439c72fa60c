/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#define LIFE_TYPE_APPLICATION (life_application_get_type ())
G_DECLARE_FINAL_TYPE (LifeApplication, life_application, LIFE, APPLICATION, AdwApplication)

/* NULL if the settings schema is not installed. */
LifeApplication *life_application_new (void);