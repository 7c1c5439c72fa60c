/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The editor's cells as text, and text as cells. */

#include "model/edit/life-editor.h"

#include "formats/life-format.h"
#include "model/life-model-private.h"
#include "model/life-task.h"

#define MAX_CLIPBOARD_LENGTH (64 << 20)

typedef struct
{
  LifePattern *part;
  LifePattern *cut_from; /* NULL for a plain copy */
  LifeRect selection;
  gsize memory;
} Copy;

static void
copy_free (gpointer data)
{
  Copy *copy = data;

  life_pattern_unref (copy->part);
  g_clear_pointer (&copy->cut_from, life_pattern_unref);
  g_free (copy);
}

static gpointer
write_text (gpointer data, GCancellable *cancellable, GError **error)
{
  const Copy *copy = data;

  return life_save_text (copy->part, LIFE_FORMAT_RLE, MAX_CLIPBOARD_LENGTH,
                         &(LifeJob){ cancellable, copy->memory }, error);
}

void
life_editor_copy_async (LifeEditor *self, gboolean cut, GCancellable *cancellable,
                        GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, data);
  Copy *copy = g_new0 (Copy, 1);

  if (cut && life_editor_get_selection (self, &copy->selection))
    {
      life_model_halt (life_editor_get_model (self));
      copy->cut_from = life_pattern_ref (life_model_get_pattern (life_editor_get_model (self)));
    }
  copy->part = life_editor_dup_pattern (self);
  copy->memory = life_model_get_budget (life_editor_get_model (self));
  g_task_set_task_data (task, copy, copy_free);
  life_task_run (task, write_text, g_free);
}

char *
life_editor_copy_finish (LifeEditor *self, GAsyncResult *result, GError **error)
{
  const Copy *copy = g_task_get_task_data (G_TASK (result));
  char *text = g_task_propagate_pointer (G_TASK (result), error);

  /* Only what the text holds may be deleted. */
  if (text && copy->cut_from == life_model_get_pattern (life_editor_get_model (self))
      && memcmp (&copy->selection, &life_editor_get_model (self)->selection, sizeof (LifeRect))
             == 0)
    life_editor_delete (self);
  return text;
}

typedef struct
{
  gsize memory;
  LifeRule *rule; /* For text that names none */
  char text[];
} Paste;

static void
free_paste (gpointer data)
{
  Paste *paste = data;

  life_rule_unref (paste->rule);
  g_free (paste);
}

static gpointer
read_text (gpointer data, GCancellable *cancellable, GError **error)
{
  const Paste *paste = data;
  g_autoptr (LifeLoaded) loaded =
      life_load_text (paste->text, &(LifeJob){ cancellable, paste->memory }, error);

  if (!loaded)
    return NULL;
  return loaded->has_rule ? life_pattern_ref (loaded->pattern)
                          : life_pattern_with_rule (loaded->pattern, paste->rule);
}

void
life_editor_read_async (LifeEditor *self, const char *text, GCancellable *cancellable,
                        GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, data);
  const gsize size = strlen (text) + 1;
  Paste *paste = g_malloc (sizeof (Paste) + size);

  paste->memory = life_model_get_budget (life_editor_get_model (self));
  paste->rule = life_rule_ref (life_model_get_pattern (life_editor_get_model (self))->rule);
  memcpy (paste->text, text, size);
  g_task_set_task_data (task, paste, free_paste);
  life_task_run (task, read_text, (GDestroyNotify) life_pattern_unref);
}

LifePattern *
life_editor_read_finish (LifeEditor *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
