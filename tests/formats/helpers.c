/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "helpers.h"

#include "core/life-edit.h"
#include "engine/life-engine.h"

#include <glib/gstdio.h>
#include <string.h>

static LifePattern *
take_pattern (LifeLoaded *loaded, const GError *error)
{
  g_autoptr (LifeLoaded) owned = loaded;

  g_assert_no_error (error);
  return life_pattern_ref (owned->pattern);
}

LifePattern *
load_text (const char *text)
{
  GError *error = NULL;
  LifeLoaded *loaded = life_load_text (text, NULL, &error);

  if (error)
    g_test_message ("Text: %.200s", text);
  return take_pattern (loaded, error);
}

LifePattern *
load_path (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  GError *error = NULL;
  LifeLoaded *loaded = life_load_file (file, NULL, &error);

  return take_pattern (loaded, error);
}

char *
save_text (const LifePattern *pattern, LifeFormat format)
{
  GError *error = NULL;
  char *text = life_save_text (pattern, format, LIFE_MAX_FILE_SIZE, NULL, &error);

  g_assert_no_error (error);
  return text;
}

void
save_path (const LifePattern *pattern, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  GError *error = NULL;

  life_save_file (pattern, file, NULL, NULL, NULL, &error);
  g_assert_no_error (error);
}

void
write_path (const char *path, const char *text)
{
  /* A new file is written without waiting for the disk. */
  g_unlink (path);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

LifePattern *
advance (const LifePattern *pattern, guint generations)
{
  GError *error = NULL;
  LifePattern *result = life_advance (pattern, generations, NULL, &error);

  g_assert_no_error (error);
  return result;
}

void
assert_same_shape (const LifePattern *actual, const LifePattern *expected)
{
  g_autoptr (LifeCells) moved = NULL;
  LifeRect from, to;

  g_assert_cmpuint (life_cells_count (actual->cells), ==, life_cells_count (expected->cells));
  g_assert_true (life_cells_get_rect (actual->cells, &from));
  g_assert_true (life_cells_get_rect (expected->cells, &to));
  moved = life_cells_translate (actual->cells, to.x - from.x, to.y - from.y);
  g_assert_true (life_cells_equal (moved, expected->cells));
}

void
assert_message_has (const GError *error, const char *words)
{
  if (!error || !strstr (error->message, words))
    g_error ("Expected “%s” in: %s", words, error ? error->message : "no error");
}

char *
scratch_path (const char *name)
{
  g_autofree char *folder = g_build_filename (".", g_test_get_path (), NULL);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  return g_build_filename (folder, name, NULL);
}

void
add_table_of_tests (const char *path, const char *prefix, GTestDataFunc test)
{
  g_autofree char *table = NULL;
  g_auto (GStrv) lines = NULL;

  g_assert_true (g_file_get_contents (path, &table, NULL, NULL));
  lines = g_strsplit (g_strchomp (table), "\n", -1);
  for (char **line = lines + 1; *line; line++)
    {
      GStrv row = g_strsplit (*line, "\t", -1);
      g_autofree char *name = g_strconcat (prefix, row[0], NULL);

      g_test_add_data_func_full (name, row, test, (GDestroyNotify) g_strfreev);
    }
}
