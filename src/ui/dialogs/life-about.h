/* SPDX-License-Identifier: GPL-3.0-or-later */

/* About, which credits the discoverers that the built-in patterns name. */

#pragma once

#include <gtk/gtk.h>

void life_about_present (GtkWindow *parent);
