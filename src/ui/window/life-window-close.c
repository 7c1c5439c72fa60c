/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Closing. Work is saved, let go by the user, or kept for the next launch before the window goes.
 */

#include "config.h"

#include "ui/window/life-window-private.h"

static void close_window (LifeWindow *self, gboolean keep, GAsyncReadyCallback callback);

static void
remember_size (LifeWindow *self)
{
  int width, height;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set_int (self->settings, "window-width", width);
  g_settings_set_int (self->settings, "window-height", height);
  g_settings_set_boolean (self->settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));
}

static void
destroy (LifeWindow *self)
{
  GtkWindowGroup *group = gtk_window_get_group (GTK_WINDOW (self));
  g_autolist (GtkWindow) windows = gtk_window_group_list_windows (group);

  remember_size (self);
  /* An open question holds on to the window until it has an answer */
  for (const GList *link = windows; link; link = link->next)
    g_object_ref (link->data);
  for (const GList *link = windows; link; link = link->next)
    if (link->data != self)
      gtk_window_close (link->data);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
closed_cb (GObject *recovery, GAsyncResult *result, gpointer data)
{
  g_autoptr (LifeWindow) self = data;
  g_autoptr (GError) error = NULL;

  if (!life_recovery_close_finish (self->recovery, result, &error))
    g_printerr ("%s\n", error->message);
  destroy (self);
}

static void
asked_cb (GObject *window, GAsyncResult *result, gpointer data)
{
  if (life_window_save_finish (result))
    close_window (LIFE_WINDOW (window), FALSE, closed_cb);
}

/* Work that could not be kept gets the question after all. */
static void
kept_cb (GObject *recovery, GAsyncResult *result, gpointer data)
{
  g_autoptr (LifeWindow) self = data;

  if (life_recovery_close_finish (self->recovery, result, NULL))
    {
      destroy (self);
      return;
    }
  self->closing = FALSE;
  life_window_ask_to_save_async (self, asked_cb, NULL);
}

static void
close_window (LifeWindow *self, gboolean keep, GAsyncReadyCallback callback)
{
  if (self->closing)
    return;
  self->closing = TRUE;
  g_cancellable_cancel (self->transfer);
  life_model_cancel (self->model);
  life_model_set_running (self->model, FALSE);
  life_recovery_close_async (self->recovery, keep, callback, g_object_ref (self));
}

static gboolean
must_ask (LifeWindow *self, LifeCloseReason reason)
{
  const GList *windows =
      gtk_application_get_windows (gtk_window_get_application (GTK_WINDOW (self)));

  return life_window_has_changed_file (self)
         || (reason == LIFE_CLOSE_WINDOW && windows->next && life_window_has_drawing (self));
}

void
life_window_close (LifeWindow *self, LifeCloseReason reason)
{
  if (self->closing)
    return;
  if (reason == LIFE_CLOSE_SESSION_END)
    close_window (self, TRUE, closed_cb);
  else if (must_ask (self, reason))
    life_window_ask_to_save_async (self, asked_cb, NULL);
  else
    close_window (self, TRUE, kept_cb);
}
