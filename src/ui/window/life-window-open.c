/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The ways in which another pattern takes over the window. Replacing a changed file asks first.
 * Replacing an untitled drawing does not, so that browsing stays quick; a toast offers it back. */

#include "config.h"

#include "model/learn/life-gate.h"
#include "ui/common/life-dialogs.h"
#include "ui/common/life-files.h"
#include "ui/window/life-window-private.h"

#include <glib/gi18n.h>

typedef void (*ReplaceFunc) (LifeWindow *self, gpointer source);

typedef struct
{
  ReplaceFunc replace;
  gpointer source;
  GDestroyNotify free_source;
} Replacement;

static void
asked_cb (GObject *window, GAsyncResult *result, gpointer data)
{
  g_autofree Replacement *replacement = data;

  if (life_window_save_finish (result))
    replacement->replace (LIFE_WINDOW (window), replacement->source);
  replacement->free_source (replacement->source);
}

/* Takes over @source. */
static void
ask_then_replace (LifeWindow *self, ReplaceFunc replace, gpointer source,
                  GDestroyNotify free_source)
{
  const Replacement replacement = { replace, source, free_source };

  if (life_window_has_changed_file (self))
    {
      life_window_ask_to_save_async (self, asked_cb, g_memdup2 (&replacement, sizeof replacement));
      return;
    }
  replace (self, source);
  free_source (source);
}

/* The model may take a while over a replacement, and tells of it by its signal. */
static void
expect_replacement (LifeWindow *self, LifeLibraryItem *item)
{
  self->had_drawing = life_window_has_drawing (self);
  g_set_object (&self->picked, item);
  life_window_focus_grid (self);
}

static void
replaced_cb (LifeWindow *self)
{
  /* Otherwise it is an edit, such as Random, that came in between */
  const gboolean expected = !life_document_get_modified (self->document);

  life_sidebar_set_current (self->sidebar, expected ? self->picked : NULL);
  if (expected && self->had_drawing)
    life_window_offer_undo (self, _ ("Your unsaved pattern was replaced"));
  self->had_drawing = FALSE;
  g_clear_object (&self->picked);
}

/* Files */

static void
opened_cb (GObject *document, GAsyncResult *result, gpointer data)
{
  g_autoptr (LifeWindow) self = data;
  g_autoptr (GError) error = NULL;

  if (!life_document_open_finish (self->document, result, &error))
    {
      life_show_error (GTK_WIDGET (self), _ ("Could Not Open the File"), error);
      return;
    }
  life_recent_add (life_document_get_file (self->document));
}

static void
open_file (LifeWindow *self, gpointer file)
{
  expect_replacement (self, NULL);
  life_document_open_async (self->document, file, life_window_begin_transfer (self), opened_cb,
                            g_object_ref (self));
}

void
life_window_open (LifeWindow *self, GFile *file)
{
  self->expecting = TRUE;
  ask_then_replace (self, open_file, g_object_ref (file), g_object_unref);
}

static void
chosen_cb (GObject *window, GAsyncResult *result, gpointer data)
{
  g_autoptr (GFile) file = life_choose_file_finish (result);

  if (file)
    life_window_open (LIFE_WINDOW (window), file);
}

void
life_window_choose_and_open (LifeWindow *self)
{
  GtkFileChooser *chooser =
      life_file_chooser_new (GTK_WIDGET (self), _ ("Open Pattern"), GTK_FILE_CHOOSER_ACTION_OPEN);

  life_chooser_add_open_filters (chooser);
  life_chooser_start_beside (chooser, life_document_get_file (self->document));
  life_choose_file_async (GTK_WIDGET (self), chooser, chosen_cb, NULL);
}

static void
restored_cb (GObject *recovery, GAsyncResult *result, gpointer data)
{
  g_autoptr (LifeWindow) self = data;
  g_autoptr (GError) error = NULL;

  if (life_recovery_restore_finish (self->recovery, result, &error))
    life_window_toast (self, _ ("Your unsaved work is back"));
  else
    life_show_error (GTK_WIDGET (self), _ ("Could Not Restore Unsaved Work"), error);
}

void
life_window_restore (LifeWindow *self, const char *id)
{
  self->expecting = TRUE;
  life_recovery_restore_async (self->recovery, id, life_window_begin_transfer (self), restored_cb,
                               g_object_ref (self));
}

/* The library, the clipboard and the gates */

static void
item_loaded_cb (GObject *item, GAsyncResult *result, gpointer data)
{
  g_autoptr (LifeWindow) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (LifePattern) pattern =
      life_library_item_load_finish (LIFE_LIBRARY_ITEM (item), result, &error);

  if (!pattern)
    {
      life_show_error (GTK_WIDGET (self), _ ("Could Not Open the Pattern"), error);
      return;
    }
  expect_replacement (self, LIFE_LIBRARY_ITEM (item));
  life_model_pick (self->model, pattern);
}

static void
pick_item (LifeWindow *self, gpointer item)
{
  life_library_item_load_async (item, life_window_begin_transfer (self), item_loaded_cb,
                                g_object_ref (self));
}

void
life_window_pick (LifeWindow *self, LifeLibraryItem *item)
{
  ask_then_replace (self, pick_item, g_object_ref (item), g_object_unref);
}

static void
load_pattern (LifeWindow *self, gpointer pattern)
{
  expect_replacement (self, NULL);
  life_model_load (self->model, pattern);
}

void
life_window_load (LifeWindow *self, const LifePattern *pattern)
{
  ask_then_replace (self, load_pattern, life_pattern_ref (pattern),
                    (GDestroyNotify) life_pattern_unref);
}

static void
load_gate (LifeWindow *self, gpointer gate)
{
  g_autoptr (GError) error = NULL;

  expect_replacement (self, NULL);
  if (!life_gate_open (*(guint *) gate, self->model, &error))
    life_show_error (GTK_WIDGET (self), _ ("Could Not Open the Pattern"), error);
}

void
life_window_open_gate (LifeWindow *self, guint gate)
{
  if (gate < LIFE_N_GATES)
    ask_then_replace (self, load_gate, g_memdup2 (&gate, sizeof gate), g_free);
}

/* Dropping from other apps */

static gboolean
drop_cb (LifeWindow *self, const GValue *value)
{
  if (G_VALUE_HOLDS_STRING (value))
    {
      life_window_paste_text (self, g_value_get_string (value), FALSE);
      return TRUE;
    }

  const GSList *files = g_value_get_boxed (value);

  if (!files)
    return FALSE;
  life_window_open (self, files->data);
  for (files = files->next; files; files = files->next)
    life_application_open_file (LIFE_APPLICATION_DEFAULT, files->data);
  return TRUE;
}

void
life_window_init_opening (LifeWindow *self)
{
  GType types[] = { GDK_TYPE_FILE_LIST, G_TYPE_STRING };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  g_signal_connect_swapped (target, "drop", G_CALLBACK (drop_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
  life_window_watch (self, self->model, "replaced", replaced_cb);
}
