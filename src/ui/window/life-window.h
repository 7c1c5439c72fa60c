/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/life-pattern.h"
#include "ui/life-application.h"

typedef enum
{
  LIFE_CLOSE_WINDOW,      /* Asks about any unsaved work, unless it is the last window */
  LIFE_CLOSE_QUIT,        /* Asks about a changed file; untitled work is kept for the next launch */
  LIFE_CLOSE_SESSION_END, /* Nobody can be asked, so everything is kept */
} LifeCloseReason;

#define LIFE_TYPE_WINDOW (life_window_get_type ())
G_DECLARE_FINAL_TYPE (LifeWindow, life_window, LIFE, WINDOW, AdwApplicationWindow)

LifeWindow *life_window_new (LifeApplication *application, const LifePattern *pattern);

/* Whether it is still as it was made, with nothing on its way in. */
gboolean life_window_is_untouched (LifeWindow *self);
/* Asks first if that would replace a changed file. */
void life_window_open (LifeWindow *self, GFile *file);
/* Brings back the unsaved work with this id of life_recovery_list(). */
void life_window_restore (LifeWindow *self, const char *id);
void life_window_close (LifeWindow *self, LifeCloseReason reason);
