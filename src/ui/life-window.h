/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#define LIFE_TYPE_WINDOW (life_window_get_type ())
G_DECLARE_FINAL_TYPE (LifeWindow, life_window, LIFE, WINDOW, AdwApplicationWindow)
