/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each row of cases/cases.tsv: "same" means equal to a file of cases/clean, wherever the cells lie,
 * now and when run; "refuse" means that the message names the cause; "told" means either the
 * same, or a warning or refusal: anything but silence. Each file is also tried as
 * other programs and people would save it. */

#include "helpers.h"

#include "support/life-reference.h"

#include <string.h>

#define GENERATIONS 25

enum
{
  COLUMN_FILE,
  COLUMN_EXPECT,
  COLUMN_DETAIL,
};

/* Puts @start first, and @line_end for each line end. */
typedef struct
{
  const char *start, *line_end;
  gboolean adds_lines;
} Variant;

static const Variant variants[] = {
  { "", "\n" },
  { "", "\r\n" },
  { "", "\r" },
  { "\xef\xbb\xbf", "\r\n" },
  { "", " \t\n" },
  { "  ", "\n  " },
  { "\xc2\xa0", "\xc2\xa0\n\xc2\xa0" },
  { "\n \r\n", "\n", TRUE },
  { "", "\n\n", TRUE },
  { "", "\r\r\n", TRUE },
};

static char *
get_case_path (const char *folder, const char *name)
{
  return g_test_build_filename (G_TEST_DIST, "formats", "cases", folder, name, NULL);
}

static LifeLoaded *
load_variant (const char *text, const char *name, const Variant *variant, GError **error)
{
  GString *result = g_string_new (variant->start);
  g_autoptr (GBytes) bytes = NULL;

  for (text += g_str_has_prefix (text, "\xef\xbb\xbf") ? 3 : 0; *text; text++)
    if (*text == '\n')
      g_string_append (result, variant->line_end);
    else if (*text != '\r')
      g_string_append_c (result, *text);
  bytes = g_string_free_to_bytes (result);
  return life_load_bytes (bytes, name, NULL, error);
}

static void
check_variants (const char *path, const LifeLoaded *original)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (variants); i++)
    {
      const Variant *variant = &variants[i];
      GError *error = NULL;

      /* In a picture, a blank line is a row. */
      if (original->format == LIFE_FORMAT_PLAINTEXT && variant->adds_lines && !*variant->start)
        continue;

      g_autoptr (LifeLoaded) loaded = load_variant (text, "variant", variant, &error);

      g_assert_no_error (error);
      life_assert_same_pattern (loaded->pattern, original->pattern);
      g_assert_cmpstr (loaded->pattern->name, ==, original->pattern->name);
      /* Notes with no mark before them keep their layout. */
      if (!original->entries)
        g_assert_cmpstr (loaded->pattern->comments, ==, original->pattern->comments);
    }
}

static void
test_same (gconstpointer data)
{
  const char *const *row = data;
  g_autofree char *path = get_case_path (".", row[COLUMN_FILE]);
  g_autofree char *clean_path = get_case_path ("clean", row[COLUMN_DETAIL]);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (LifePattern) clean = load_path (clean_path);
  GError *error = NULL;
  g_autoptr (LifeLoaded) loaded = life_load_file (file, NULL, &error);

  g_assert_no_error (error);

  const LifePattern *pattern = loaded->pattern;
  g_autoptr (LifePattern) later = advance (pattern, GENERATIONS);
  g_autoptr (LifePattern) clean_later = advance (clean, GENERATIONS);

  g_assert_true (life_rule_equal (pattern->rule, clean->rule));
  g_assert_true (life_grid_equal (&pattern->grid, &clean->grid));
  g_assert_cmpint (mpz_cmp (pattern->generation, clean->generation), ==, 0);
  assert_same_shape (pattern, clean);
  assert_same_shape (later, clean_later);
  if (!g_str_has_suffix (path, ".gz"))
    check_variants (path, loaded);
}

static void
test_told (gconstpointer data)
{
  g_autofree char *path = get_case_path (".", ((const char *const *) data)[COLUMN_FILE]);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (LifeLoaded) loaded = life_load_file (file, NULL, NULL);

  if (loaded && loaded->warnings->len == 0)
    test_same (data);
}

static void
test_refuse (gconstpointer data)
{
  const char *const *row = data;
  const char *name = row[COLUMN_FILE], *detail = row[COLUMN_DETAIL];
  g_autofree char *path = get_case_path (".", name);
  g_autofree char *words = g_str_has_prefix (detail, "line ")
                               ? g_strdup_printf ("%s:%s: ", name, detail + strlen ("line "))
                               : g_strdup (detail);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  g_assert_null (life_load_file (file, NULL, &error));
  assert_message_has (error, words);
  /* The file's name must not be what supplies the cause. */
  g_assert_true (g_str_has_prefix (error->message, name));
  g_assert_true (g_str_has_prefix (words, name) || strstr (error->message + strlen (name), words));

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  for (gsize i = 0;
       i < G_N_ELEMENTS (variants) && g_regex_match_simple ("(?<!gz|png)$", name, 0, 0); i++)
    {
      g_clear_error (&error);
      g_assert_null (load_variant (text, name, &variants[i], &error));
      if (!variants[i].adds_lines)
        assert_message_has (error, words);
    }
}

static void
test_case (gconstpointer data)
{
  const char *expect = ((const char *const *) data)[COLUMN_EXPECT];

  (g_str_equal (expect, "same")   ? test_same
   : g_str_equal (expect, "told") ? test_told
                                  : test_refuse) (data);
}

void
add_case_tests (void)
{
  g_autofree char *path = get_case_path (".", "cases.tsv");

  add_table_of_tests (path, "/cases/", test_case);
}
