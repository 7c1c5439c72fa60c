/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How the windows are put on the screen. */

#pragma once

#include <gtk/gtk.h>

/* Has the windows of @display drawn by Cairo if its GL has no GPU behind it, unless the user has
 * set GSK_RENDERER. Call it before the first window is shown. */
void life_choose_renderer (GdkDisplay *display);
