/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/life-dialogs.h"
#include "ui/window/life-window-private.h"

#include <glib/gi18n.h>

typedef struct
{
  LifeWindow *window;
  gboolean as_new;
} Paste;

static void
copied_cb (GObject *editor, GAsyncResult *result, gpointer data)
{
  g_autoptr (LifeWindow) self = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *text = life_editor_copy_finish (self->editor, result, &error);

  if (!text)
    {
      life_show_error (GTK_WIDGET (self), _ ("Could Not Copy"), error);
      return;
    }
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  life_window_toast (self, _ ("Copied to the clipboard"));
}

void
life_window_copy (LifeWindow *self, gboolean cut)
{
  life_editor_copy_async (self->editor, cut, NULL, copied_cb, g_object_ref (self));
}

void
life_window_stamp (LifeWindow *self, const LifePattern *pattern)
{
  gint64 x, y;

  life_grid_view_get_target (life_canvas_get_view (self->canvas), &x, &y);
  life_editor_float (self->editor, pattern, x, y);
  life_window_focus_grid (self);
}

static Paste *
paste_new (LifeWindow *self, gboolean as_new)
{
  const Paste paste = { g_object_ref (self), as_new };

  return g_memdup2 (&paste, sizeof paste);
}

static void
pattern_read_cb (GObject *editor, GAsyncResult *result, gpointer data)
{
  g_autofree Paste *paste = data;
  g_autoptr (LifeWindow) self = paste->window;
  g_autoptr (GError) error = NULL;
  g_autoptr (LifePattern) pattern = life_editor_read_finish (self->editor, result, &error);

  if (!pattern)
    life_show_error (GTK_WIDGET (self), _ ("Could Not Paste"), error);
  else if (paste->as_new)
    life_window_load (self, pattern);
  else
    life_window_stamp (self, pattern);
}

void
life_window_paste_text (LifeWindow *self, const char *text, gboolean as_new)
{
  life_editor_read_async (self->editor, text, life_window_begin_transfer (self), pattern_read_cb,
                          paste_new (self, as_new));
}

static void
text_read_cb (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autofree Paste *paste = data;
  g_autoptr (LifeWindow) self = paste->window;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (self->closing)
    return;
  if (text)
    life_window_paste_text (self, text, paste->as_new);
  else
    life_window_toast (self, _ ("There is no text on the clipboard"));
}

void
life_window_paste (LifeWindow *self, gboolean as_new)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (self)), NULL, text_read_cb,
                                 paste_new (self, as_new));
}
