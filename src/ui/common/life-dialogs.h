/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The small dialogs that any widget may need. None of the text is markup. */

#pragma once

#include <adwaita.h>

/* FALSE once its tab or its window has been closed. */
gboolean life_widget_is_in_window (GtkWidget *widget);

/* The app's one window of @type, which is made if need be. It stands beside @owner and not over
 * it, and closes with it. */
gpointer life_take_side_window (GtkWindow *owner, GType type);

/* Makes @dialog transient for the window of @parent, and its default size no larger than that. */
void life_dialog_fit (GtkWindow *dialog, GtkWidget *parent);
/* For a dialog's class action: closes it, so that what the window's action of the same name shows
 * belongs to that window. */
void life_hand_over_action (GtkWidget *dialog, const char *action, GVariant *parameter);
/* Takes over @popover and shows it on @parent, which has a layout manager. When it closes it is
 * gone, and the keys are back with the grid. */
void life_pop_up_once (GtkPopover *popover, GtkWidget *parent);
void life_close_popovers (GtkWidget *parent);

/* Does nothing if @error only says that the work was cancelled, or @parent has gone. */
void life_show_error (GtkWidget *parent, const char *heading, const GError *error);

/* A question with the response "cancel", to which the caller adds the others. */
AdwMessageDialog *life_question_new (GtkWidget *parent, const char *heading, const char *body);

/* Asks for a name, or whatever else @field says, that is not blank. The result is NULL if the user
 * cancels. */
void life_ask_name_async (GtkWidget *parent, const char *heading, const char *field,
                          const char *verb, const char *name, GAsyncReadyCallback callback,
                          gpointer data);
char *life_ask_name_finish (GAsyncResult *result);
/* From the callback: brings the question back with @name to correct. Its texts must be static. */
void life_ask_name_again (GAsyncResult *result, const char *name, const char *reason);

/* A modal file chooser, to be set up and then given to life_choose_file_async(), which takes it
 * over. The result is NULL if the user cancels. The callback's source object is @parent. */
GtkFileChooser *life_file_chooser_new (GtkWidget *parent, const char *title,
                                       GtkFileChooserAction action);
void life_choose_file_async (GtkWidget *parent, GtkFileChooser *chooser,
                             GAsyncReadyCallback callback, gpointer data);
GFile *life_choose_file_finish (GAsyncResult *result);
GListModel *life_choose_files_finish (GAsyncResult *result);

AdwToast *life_toast_new (const char *text);
