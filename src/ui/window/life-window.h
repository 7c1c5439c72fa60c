/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "model/library/life-library.h"
#include "ui/page/life-closing.h"
#include "ui/window/life-opener.h"

#define LIFE_TYPE_WINDOW (life_window_get_type ())
G_DECLARE_FINAL_TYPE (LifeWindow, life_window, LIFE, WINDOW, AdwApplicationWindow)

/* With one tab, on the pattern that @make gives. */
LifeWindow *life_window_new (GtkApplication *application, GSettings *settings, LifeLibrary *library,
                             LifePatternMaker make);

LifeOpener *life_window_get_opener (LifeWindow *self);

void life_window_close (LifeWindow *self, LifeCloseReason reason);
gboolean life_window_is_closing (LifeWindow *self);
