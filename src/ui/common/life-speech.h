/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Words for a screen reader that belong to no control. */

#pragma once

#include <gtk/gtk.h>

/* Has @text spoken in the window of @widget, after any others that came just before. */
void life_speak (gpointer widget, const char *text);
/* The same, in place of those. */
void life_speak_instead (gpointer widget, const char *text);
/* The same for the text of every label in @widget that is on show, but for those of buttons. */
void life_speak_labels (GtkWidget *widget);
/* Whether words are about to be spoken there. */
gboolean life_speech_is_waiting (gpointer widget);

/* For the app's first window. That gets the focus before a screen reader can know of the app, which
 * would then stay silent until the focus moves. */
void life_speech_begin (GtkWindow *window);
