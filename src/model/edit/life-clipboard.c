/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/edit/life-clipboard.h"

#include "commands/work/life-task.h"
#include "core/life-lattice.h"

#include <glib/gi18n.h>

#define MAX_CLIPBOARD_LENGTH (64 << 20)

typedef struct
{
  LifePattern *part;
  LifePattern *cut_from; /* NULL for a plain copy */
  LifeRect selection;
} Copy;

static void
copy_free (gpointer data)
{
  Copy *copy = data;

  life_pattern_unref (copy->part);
  life_pattern_set (&copy->cut_from, NULL);
  g_free (copy);
}

static gpointer
write_text (gpointer data, const LifeJob *job, GError **error)
{
  const Copy *copy = data;

  return life_save_text (copy->part, LIFE_FORMAT_RLE, MAX_CLIPBOARD_LENGTH, job, error);
}

/* A selection leaves its grid behind, and its triangles must point the same way without it. */
static LifePattern *
dup_portable (LifeController *controller)
{
  g_autoptr (LifePattern) part = life_controller_dup_selected (controller);
  g_autoptr (LifePattern) on_grid =
      life_pattern_with_grid (part, &life_controller_get_pattern (controller)->grid);
  g_autoptr (LifeCells) cells = life_lattice_carry (on_grid, &part->grid);

  return life_pattern_with_cells (part, cells);
}

void
life_clipboard_copy_async (LifeController *controller, gboolean cut, GAsyncReadyCallback callback,
                           gpointer data)
{
  static const LifeTaskClass class = { write_text, g_free, LIFE_SHARE_ANALYSIS };
  g_autoptr (GTask) task = g_task_new (controller, NULL, callback, data);
  Copy *copy = g_new0 (Copy, 1);

  if (cut && life_controller_get_selection (controller, &copy->selection))
    {
      life_player_halt (life_controller_get_player (controller));
      copy->cut_from = life_pattern_ref (life_controller_get_pattern (controller));
    }
  copy->part = dup_portable (controller);
  g_task_set_task_data (task, copy, copy_free);
  life_task_run (task, &class, life_controller_get_budget (controller));
}

char *
life_clipboard_copy_finish (GAsyncResult *result, GError **error)
{
  LifeController *controller = g_task_get_source_object (G_TASK (result));
  const Copy *copy = g_task_get_task_data (G_TASK (result));
  char *text = g_task_propagate_pointer (G_TASK (result), error);
  LifeRect selection;

  /* Only what the text holds may be deleted. */
  if (text && copy->cut_from == life_controller_get_pattern (controller)
      && life_controller_get_selection (controller, &selection)
      && memcmp (&copy->selection, &selection, sizeof selection) == 0)
    life_run_command (controller, "delete", NULL);
  return text;
}

typedef struct
{
  LifeRule *rule;
  char *text;
} Paste;

static void
paste_free (gpointer data)
{
  Paste *paste = data;

  life_rule_unref (paste->rule);
  g_free (paste->text);
  g_free (paste);
}

static gpointer
read_text (gpointer data, const LifeJob *job, GError **error)
{
  const Paste *paste = data;
  LifeLoaded *loaded = life_load_text (paste->text, job, error);

  if (loaded && !loaded->has_rule)
    {
      g_autoptr (LifePattern) assumed = loaded->pattern;

      loaded->pattern = life_pattern_with_rule (assumed, paste->rule);
    }
  return loaded;
}

void
life_clipboard_read_async (LifeController *controller, const char *text, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer data)
{
  static const LifeTaskClass class = { read_text, (GDestroyNotify) life_loaded_free,
                                       LIFE_SHARE_ANALYSIS };
  g_autoptr (GTask) task = g_task_new (controller, cancellable, callback, data);
  const Paste paste = { life_rule_ref (life_controller_get_pattern (controller)->rule),
                        g_strdup (text) };

  g_task_set_task_data (task, g_memdup2 (&paste, sizeof paste), paste_free);
  life_task_run (task, &class, life_controller_get_budget (controller));
}

LifeLoaded *
life_clipboard_read_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

void
life_tell_of_loading (LifeController *controller, const LifeLoaded *loaded)
{
  g_autofree char *number = life_number_format_int ((gint64) MIN (loaded->dropped, G_MAXINT64));
  g_autoptr (GString) text = g_string_new (NULL);

  if (loaded->dropped > 0)
    g_string_printf (text,
                     ngettext ("%s cell lay outside the file’s grid, and was left out",
                               "%s cells lay outside the file’s grid, and were left out",
                               loaded->dropped),
                     number);
  for (guint i = 0; i < loaded->warnings->len; i++)
    g_string_append_printf (text, "%s%s", text->len ? "\n" : "",
                            (const char *) loaded->warnings->pdata[i]);
  if (text->len > 0)
    life_controller_give_notice (controller, LIFE_NOTICE_WARNING, text->str);
}
