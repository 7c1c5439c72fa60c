/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/document/life-rule-folder.h"

#include "core/life-error.h"
#include "formats/life-file-error.h"
#include "model/life-task.h"

#include <glib/gi18n.h>

static GBytes *
read_text (GFile *file, const char *label, GError **error)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_SIZE, 0, NULL, error);

  if (info && g_file_info_get_size (info) <= LIFE_MAX_RULE_FILE_SIZE)
    return g_file_load_bytes (file, NULL, NULL, error);
  if (info)
    g_set_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT, _ ("%s: a rule file may have at most 64 MiB"),
                 label);
  return NULL;
}

static gboolean
write_text (GBytes *text, const char *name, GError **error)
{
  g_autofree char *folder = life_rule_get_user_folder ();
  g_autofree char *file_name = life_rule_get_file_name (name);
  g_autoptr (GFile) file = g_file_new_build_filename (folder, file_name, NULL);
  g_autoptr (GBytes) old = g_file_load_bytes (file, NULL, NULL, NULL);

  g_mkdir_with_parents (folder, 0700);
  return (old && g_bytes_equal (old, text))
         || g_file_replace_contents (file, g_bytes_get_data (text, NULL) ?: "",
                                     g_bytes_get_size (text), NULL, TRUE, G_FILE_CREATE_NONE, NULL,
                                     NULL, error);
}

/* As in Golly, it is the file's name that names the rule. */
static gpointer
add (gpointer file, const LifeJob *job, GError **error)
{
  g_autofree char *label = life_file_get_shown_name (file);
  g_autofree char *name =
      g_strndup (label, strstr (label, ".rule") ? strstr (label, ".rule") - label
                                                : (gssize) strcspn (label, "."));
  g_autoptr (GBytes) text = read_text (file, label, error);
  g_autoptr (LifeRulePlaces) places = life_rule_places_new ();
  g_autoptr (LifeRule) rule = NULL;

  if (!text)
    return NULL;
  life_rule_places_add_text (places, name, label, 1, text);
  rule = life_rule_parse (name, places, error);
  return rule && write_text (text, name, error) ? g_steal_pointer (&rule) : NULL;
}

void
life_add_rule_file_async (GFile *file, GAsyncReadyCallback callback, gpointer data)
{
  static const LifeTaskClass class = { add, (GDestroyNotify) life_rule_unref };
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, data);

  g_task_set_task_data (task, g_object_ref (file), g_object_unref);
  life_task_run (task, &class, NULL);
}

LifeRule *
life_add_rule_file_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
