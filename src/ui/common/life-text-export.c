/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/common/life-text-export.h"

#include "ui/common/life-actions.h"
#include "ui/common/life-dialogs.h"

typedef struct
{
  GtkWidget *parent;
  LifeTextExport words;
  char *text;
} Export;

static void
export_free (Export *export)
{
  g_object_unref (export->parent);
  g_free (export->text);
  g_free (export);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Export, export_free)

static void
written_cb (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (Export) export = data;
  g_autoptr (GError) error = NULL;
  const gboolean written = g_file_replace_contents_finish (G_FILE (file), result, NULL, &error);

  if (!life_widget_is_in_window (export->parent))
    return;
  if (written)
    life_show_toast (export->parent, export->words.success);
  else
    life_show_error (export->parent, export->words.failure, error);
}

static void
chosen_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  Export *export = data;
  g_autoptr (GFile) file = life_choose_file_finish (result);

  if (file)
    g_file_replace_contents_async (file, export->text, strlen (export->text), NULL, FALSE,
                                   G_FILE_CREATE_NONE, NULL, written_cb, export);
  else
    export_free (export);
}

void
life_export_text (GtkWidget *parent, const LifeTextExport *words, char *text)
{
  GtkFileChooser *chooser =
      life_file_chooser_new (parent, words->title, GTK_FILE_CHOOSER_ACTION_SAVE);
  Export *export = g_new (Export, 1);

  *export = (Export){ g_object_ref (parent), *words, text };
  gtk_file_chooser_set_current_name (chooser, words->file_name);
  life_choose_file_async (parent, chooser, chosen_cb, export);
}
