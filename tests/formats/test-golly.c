/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Golly's own bgolly as an oracle, where the golly package is installed. */

#include "helpers.h"

#include "core/life-builder.h"
#include "core/rule/life-range-rule.h"
#include "core/rule/table/life-table-rule.h"
#include "formats/life-golly-limits.h"
#include "support/life-random.h"
#include "support/life-reference.h"

#include <glib/gstdio.h>

#include <string.h>

#define OWN_TABLE "n_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\n010002\n"
#define GOLLY_RULES "/usr/share/golly/Rules/"
#define GOLLY_PATTERNS "/usr/share/golly/Patterns"
/* Odd, to catch the phase of B0 rules. */
#define GENERATIONS 5

static gboolean
skip_without_golly (void)
{
  g_autofree char *program = g_find_program_in_path ("bgolly");

  if (program && g_file_test (GOLLY_PATTERNS, G_FILE_TEST_IS_DIR))
    return FALSE;
  g_test_skip ("Golly is not installed");
  return TRUE;
}

/* What bgolly makes of the file at @path, which holds @pattern, after @generations. Only its
 * macrocell output says where the cells are, and only the hashing engines write that. */
static LifePattern *
run_golly (const char *path, const LifePattern *pattern, guint generations, gboolean hashing)
{
  const char *engine =
      life_rule_is_range_rule (pattern->rule) ? "Larger than Life"
      : g_regex_match_simple ("^(JvN29|Nobili32|Hutton32)$", life_rule_get_name (pattern->rule), 0,
                              0)
          ? "JvN"
      : life_rule_keeps_history (pattern->rule) || life_rule_has_named_states (pattern->rule)
          ? "RuleLoader"
      : life_rule_get_states (pattern->rule) > 2 ? "Generations"
      : hashing                                  ? "HashLife"
                                                 : "QuickLife";
  g_autofree char *output = scratch_path (hashing ? "golly.mc" : "golly.rle");
  g_autofree char *folder = scratch_path ("");
  g_autofree char *rules = g_strconcat (folder, "/", NULL);
  g_autofree char *rule_path =
      g_strconcat (rules, life_rule_get_name (pattern->rule), ".rule", NULL);
  const gboolean is_bundled = g_file_test (rule_path, G_FILE_TEST_EXISTS);
  g_autofree char *target = NULL;
  g_autoptr (GSubprocess) golly = NULL;
  GError *error = NULL;
  LIFE_NUMBER (generation);

  mpz_add_ui (generation, pattern->generation, generations);
  target = life_number_to_digits (generation);
  /* Inheriting spares a fork, which is slow under a sanitizer. */
  golly =
      g_subprocess_new (G_SUBPROCESS_FLAGS_INHERIT_FDS | G_SUBPROCESS_FLAGS_STDOUT_SILENCE
                            | G_SUBPROCESS_FLAGS_STDERR_SILENCE,
                        &error, "bgolly", "-q", "-q", "-a", engine, "-s",
                        is_bundled ? rules : GOLLY_RULES, "-m", target, "-o", output, path, NULL);
  g_assert_no_error (error);
  g_subprocess_wait_check (golly, NULL, &error);
  g_assert_no_error (error);
  return load_path (output);
}

static void
compare_with_golly (const char *path, const LifePattern *pattern, guint generations,
                    gboolean hashing)
{
  g_autoptr (LifePattern) ours = advance (pattern, generations);
  g_autoptr (LifePattern) theirs = run_golly (path, pattern, generations, hashing);

  g_assert_cmpstr (life_rule_get_name (ours->rule), ==, life_rule_get_name (theirs->rule));
  g_assert_true (life_grid_equal (&ours->grid, &theirs->grid));
  if (hashing)
    life_assert_same_pattern (ours, theirs);
  else
    assert_same_shape (ours, theirs);
}

/* Golly 3.3 has a history only for Life itself. */
static LifePattern *
make_pattern (GRand *random, LifeRandomRule rule_kind, LifeRandomGrid grid_kind, guint max_side)
{
  const LifeGrid grid = life_random_grid (random, grid_kind, max_side);
  g_autoptr (LifeRule) rule = life_random_rule (random, rule_kind);

  if (rule_kind == LIFE_RANDOM_HISTORY)
    {
      life_rule_unref (rule);
      rule = life_rule_parse ("LifeHistory", NULL, NULL);
    }
  return life_random_pattern (random, rule, &grid, max_side);
}

static void
test_rules_on_edges (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);
  g_autofree char *path = scratch_path ("ours.rle");
  const guint rounds = g_test_thorough () ? 30 : 1;

  if (skip_without_golly ())
    return;
  for (guint i = 0; i < rounds * LIFE_N_RANDOM_RULES * LIFE_N_RANDOM_GRIDS; i++)
    {
      g_autoptr (LifePattern) pattern = make_pattern (
          random, i % LIFE_N_RANDOM_RULES, i / LIFE_N_RANDOM_RULES % LIFE_N_RANDOM_GRIDS, 24);
      g_autofree char *rule = life_rule_and_grid_to_string (pattern->rule, &pattern->grid);

      g_test_message ("%s", rule);
      save_path (pattern, path);
      compare_with_golly (path, pattern, GENERATIONS, FALSE);
    }
}

/* Each letter alone, the orientation of the short kinds of MAP, and what Golly never writes. */
static void
test_spellings (void)
{
  static const char *const rules[] = {
    "B1c2ak3ajq4aijt/S1e2ci3cky4ckqy5air6ae7c",
    "B2ce3ajky4acjkrz5cjq6ak/S2ai3cijr4einqrz5aejky6ci7e",
    "B3ein4eknw5eknr6cn/S2kn3en4atwz5nqry",
    "MAPNgWzEA",
    "MAPNgWzEA/5",
    "MAPFh9rQ2c0x8Bq1fL7pZ3uEg",
    "MAPFh9rQ2c0x8Bq1fL7pZ3uEg/4",
    "B2a332c/S2k4i2a",
    "sb2",
    "B3/S23:K60*+60,60",
    "W110",
    "2-a4/3i5/6",
    "12/2/3H",
    "1/13/4V",
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  g_autofree char *path = scratch_path ("ours.rle");

  if (skip_without_golly ())
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++)
    {
      g_autoptr (GString) text = g_string_new (NULL);
      g_autoptr (LifePattern) pattern = NULL;

      g_string_printf (text, "x = 60, y = 60, rule = %s\n", rules[i]);
      for (guint cell = 1; cell <= 60 * 60; cell++)
        g_string_append_printf (text, "%c%s", "bo"[g_rand_boolean (random)],
                                cell % 60 ? "" : "$\n");
      write_path (path, text->str);
      pattern = load_path (path);
      g_test_message ("%s", rules[i]);
      compare_with_golly (path, pattern, GENERATIONS, FALSE);
    }
}

/* Golly 3.3 has three shapes, and another meaning for B0. */
static void
test_ranges (void)
{
  static const LifeRandomGrid kinds[] = { LIFE_RANDOM_WALLS, LIFE_RANDOM_TORUS,
                                          LIFE_RANDOM_ENDLESS };
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  g_autofree char *path = scratch_path ("ours.rle");

  if (skip_without_golly ())
    return;
  for (int i = 0; i < 27; i++)
    {
      const int range = i < 9 ? 1 + i : i < 18 ? 2 * i : 8 * i - 14, area = 2 * range * range;
      g_autofree char *text =
          g_strdup_printf ("R%d,C%d,M%d,S%d..%d,B%d..%d,N%c", range, i % 4 ? 0 : 3 + i, i % 2,
                           area / 8, area, area / 16 + 1, area / 2 + 1, "MNC"[i / 3 % 3]);
      g_autoptr (LifeRule) rule = life_rule_parse (text, NULL, NULL);
      LifeGrid grid = life_random_grid (random, kinds[i % 3], 100 + 2 * range);
      g_autoptr (LifePattern) pattern = NULL;

      g_assert_true (life_rule_fit_grid (rule, &grid, NULL));
      pattern = life_random_pattern (random, rule, &grid, 20 + 2 * range);
      g_test_message ("%s", text);
      save_path (pattern, path);
      compare_with_golly (path, pattern, range < 100 ? GENERATIONS : 1, FALSE);
    }
}

static void
test_reads_our_files (void)
{
  static const char *const names[] = { "ours.rle", "ours.cells", "ours.mc.gz", "ours.lif" };
  static const LifeRandomRule kinds[] = { LIFE_RANDOM_CONWAY, LIFE_RANDOM_HENSEL,
                                          LIFE_RANDOM_GENERATIONS, LIFE_RANDOM_HISTORY };
  g_autoptr (GRand) random = g_rand_new_with_seed (6);
  /* Longer than Golly's line buffer. */
  g_autofree char *comment = g_strnfill (30000, 'O');

  if (skip_without_golly ())
    return;
  for (gsize i = 0; i < 2 * G_N_ELEMENTS (kinds); i++)
    {
      g_autoptr (LifePattern) bare =
          make_pattern (random, kinds[i / 2], i % 2 ? LIFE_RANDOM_TORUS : LIFE_RANDOM_ENDLESS, 100);
      g_autoptr (LifePattern) pattern = life_pattern_with_notes (bare, "N", "O", comment);

      for (LifeFormat format = 0; life_format_is_writable (format); format++)
        {
          g_autofree char *path = scratch_path (names[format]);
          g_autoptr (LifePattern) saved = NULL;

          g_test_message ("%s, %s", names[format], life_rule_get_name (pattern->rule));
          save_path (pattern, path);
          saved = load_path (path);
          compare_with_golly (path, saved, 0, TRUE);
        }
    }
}

/* Whether any of bgolly's algorithms reads as many cells as we do. Golly 5 takes a table from the
 * end of a plain RLE, and 3.3 is given that as a file. */
static gboolean
golly_opens (const char *path)
{
  static const char *const algorithms[] = { "QuickLife",        "HashLife", "Generations",
                                            "Larger than Life", "JvN",      "RuleLoader" };
  g_autoptr (LifePattern) pattern = load_path (path);
  g_autofree char *wanted = g_strdup_printf (": %lu\n", life_cells_count (pattern->cells));
  g_autofree char *folder = scratch_path ("golly-rules/");
  g_autofree char *table = g_strconcat (folder, life_rule_get_name (pattern->rule), ".rule", NULL);
  g_autofree char *text = NULL;
  const char *embedded;
  gboolean opens = FALSE;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  embedded = g_str_has_suffix (path, ".rle") ? strstr (text, "\n@RULE ") : NULL;
  g_mkdir_with_parents (folder, 0700);
  if (embedded)
    write_path (table, embedded + 1);
  for (gsize i = 0; i < G_N_ELEMENTS (algorithms) && !opens; i++)
    {
      g_autoptr (GSubprocess) golly =
          g_subprocess_new (G_SUBPROCESS_FLAGS_INHERIT_FDS | G_SUBPROCESS_FLAGS_STDOUT_PIPE
                                | G_SUBPROCESS_FLAGS_STDERR_SILENCE,
                            NULL, "bgolly", "-a", algorithms[i], "-s",
                            embedded ? folder : GOLLY_RULES, "-m", "0", path, NULL);
      g_autofree char *output = NULL;

      g_subprocess_communicate_utf8 (golly, NULL, NULL, &output, NULL, NULL);
      opens = g_subprocess_get_successful (golly) && output && strstr (output, wanted);
    }
  g_unlink (table);
  return opens;
}

static void
test_opens_or_warns (void)
{
  static const char *const rules[] = {
    "B3/S23",
    "B36/S23:T30,20",
    "B013/S2",
    "AntiLife",
    "B2/S34H",
    "B2o/S2m34H",
    "B2/S013V",
    "B3/S2-i34q:K30*,20",
    "345/2/4",
    "B2a/S3/C40",
    "W110",
    "MAPARYXfhZofugWaH7oaIDogA",
    "LifeHistory",
    "B3/S23|B36/S23",
    "WireWorld",
    "Langtons-Ant",
    "LangtonsAnt_RLR",
    "Turmite_120080",
    "JvN29",
    "R2,C0,M1,S4..9,B6..8,NM",
    "R2,C3,M0,S4..9,B6..8,NN:T30,20",
    "R2,C0,M1,S4..9,B6..8,NC",
    "R2,C0,M1,S4..9,B6..8,N+",
    "R2,C0,S4-9,B6-8",
    "R1,C2,S2-4,B4,NL",
    "R1,C0,S2-4,B3,NW121202121",
    "B36/S23History",
    "LifeSuper",
    "LifeInvestigator",
    "Own",
    "Own Rule",
    "Noted",
  };
  static const char *const names[] = { "a.rle", "a.cells", "a.mc", "a.lif", "a.rle.gz", "a.mc.gz" };
  static const char *const tables[][2] = {
    { "Own", "@RULE Own\n@TABLE\n" OWN_TABLE },
    { "Own Rule", "@RULE Own Rule\n@TABLE\n" OWN_TABLE },
    { "Noted", "@RULE Noted # new\n@TABLE # comment\n" OWN_TABLE },
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (8);
  g_autoptr (LifeRulePlaces) places = life_rule_places_new ();
  guint n_opened = 0;

  if (skip_without_golly ())
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++)
    {
      g_autoptr (GBytes) text = g_bytes_new_static (tables[i][1], strlen (tables[i][1]));

      life_rule_places_add_text (places, tables[i][0], tables[i][0], 1, text);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (rules) * G_N_ELEMENTS (names); i++)
    {
      const char *spelling = rules[i / G_N_ELEMENTS (names)],
                 *name = names[i % G_N_ELEMENTS (names)];
      g_autofree char *bare = g_strndup (spelling, strcspn (spelling, ":"));
      g_autoptr (LifeRule) rule = life_rule_parse (bare, places, NULL);
      g_autoptr (LifePattern) pattern = NULL;
      g_autofree char *path = scratch_path (name);
      g_autofree char *warning = NULL;
      g_autofree char *lesser = NULL;
      LifeFormat format;
      LifeGrid grid;
      gboolean compressed;

      g_assert_true (life_rule_parse_grid (rule, spelling, &grid, NULL));
      pattern = life_random_pattern (random, rule, &grid, 12);
      life_format_from_name (name, &format, &compressed);
      save_path (pattern, path);
      warning = life_warn_of_golly (pattern, format, compressed);
      lesser = warning ? NULL : life_warn_of_golly_3 (pattern, format);
      if (!warning && golly_opens (path) == (lesser != NULL))
        g_test_fail_printf ("%s under %s: %s", name, spelling, lesser ?: "it does not open");
      if (warning && format == LIFE_FORMAT_RLE && !compressed && !strpbrk (spelling, "| "))
        g_test_fail_printf ("%s is needless under %s", warning, spelling);
      n_opened += !warning;
    }
  g_assert_cmpuint (n_opened, >, 90);
}

static void
test_far_cells_warn (void)
{
  g_autoptr (LifePattern) far = load_text ("#CXRLE Pos=1000000001,0\no!");
  g_autoptr (LifePattern) wide = load_text ("o19999bo!");
  g_autofree char *of_far = life_warn_of_golly (far, LIFE_FORMAT_RLE, FALSE);
  g_autofree char *of_wide = life_warn_of_golly (wide, LIFE_FORMAT_PLAINTEXT, FALSE);
  LifeFormat format;

  g_assert_nonnull (strstr (of_far, "billion"));
  g_assert_nonnull (strstr (of_wide, "20,000"));
  g_assert_true (life_find_format_for_golly (far, &format));
  g_assert_cmpint (format, ==, LIFE_FORMAT_MACROCELL);
  g_assert_true (life_find_format_for_golly (wide, &format));
  g_assert_cmpint (format, ==, LIFE_FORMAT_RLE);
}

/* Every line after an RLE's end is among the notes, and a save keeps all of them. */
static void
check_notes (const char *path, const LifeLoaded *loaded)
{
  g_autofree char *saved =
      life_save_text (loaded->pattern, LIFE_FORMAT_MACROCELL, LIFE_MAX_FILE_SIZE, NULL, NULL);
  g_autoptr (LifePattern) again = load_text (saved);
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;
  gboolean ended = FALSE;

  g_assert_cmpstr (again->comments, ==, loaded->pattern->comments);
  g_assert_cmpstr (again->name, ==, loaded->pattern->name);
  g_assert_cmpstr (again->author, ==, loaded->pattern->author);
  if (!g_str_has_suffix (path, ".rle") || loaded->entries)
    return;
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  lines = g_strsplit_set (text, "\r\n", -1);
  for (char **line = lines; *line; line++)
    {
      if (ended && g_str_is_ascii (*line))
        g_assert_nonnull (strstr (
            again->comments, g_strstrip (*line + (**line == '#' ? MIN (strlen (*line), 2) : 0))));
      ended |= **line != '#' && strchr (*line, '!');
    }
}

/* Golly's program has no zips, so it gets each pattern and its rule as files. */
static guint
check_bundle (GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LifeLoaded) loaded = life_load_file (file, NULL, &error);
  g_autofree char *path = scratch_path ("ours.mc");
  const guint n = !loaded ? 0 : loaded->entries ? loaded->entries->len : 1;

  if (!loaded)
    assert_message_has (error, "no pattern");
  for (guint i = 0; i < n; i++)
    {
      const LifeEntry *entry =
          loaded->entries ? loaded->entries->pdata[i] : &(LifeEntry){ "", loaded };

      g_assert_no_error (entry->error);

      const LifePattern *pattern = entry->loaded->pattern;
      g_autofree char *rule_name = life_rule_get_file_name (life_rule_get_name (pattern->rule));
      g_autofree char *rule_path = scratch_path (rule_name);

      if (life_rule_get_source (pattern->rule))
        write_path (rule_path, life_rule_get_source (pattern->rule));
      save_path (pattern, path);
      compare_with_golly (path, pattern, GENERATIONS, TRUE);
    }
  return n;
}

/* Returns the number of patterns. */
static guint
check_path (const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (LifeLoaded) loaded = NULL;
  guint n = 0;

  for (const char *name; folder && (name = g_dir_read_name (folder));)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      n += check_path (child);
    }
  g_test_message ("%s", path);
  if (g_str_has_suffix (path, ".zip"))
    return check_bundle (file);
  if (folder || !life_format_from_name (path, NULL, NULL))
    return n;

  loaded = life_load_file (file, NULL, &error);
  g_assert_no_error (error);
  compare_with_golly (path, loaded->pattern, GENERATIONS, loaded->format == LIFE_FORMAT_MACROCELL);
  check_notes (path, loaded);
  return 1;
}

static void
test_collection (void)
{
  if (!skip_without_golly ())
    g_assert_cmpuint (check_path (GOLLY_PATTERNS), >=, 341 + 18);
}

/* Golly runs its own file or code, and we run ours, on cells in all states. */
static void
test_built_in_rules (void)
{
  static const char *const names[] = { "WireWorld",
                                       "HPP",
                                       "Ed-rep",
                                       "Banks-I",
                                       "JvN29",
                                       "Nobili32",
                                       "Hutton32",
                                       "Langtons-Ant",
                                       "LangtonsAnt_LLRR",
                                       "Turmite_1202822111121111812a0281282",
                                       "Turmite_181181121010",
                                       "AbsoluteTurmite_1N10S11S30N21W01N11S20E1" };
  const LifeRect rect = { 0, 0, 600, 600 };
  g_autoptr (GRand) random = g_rand_new_with_seed (8);
  g_autofree char *path = scratch_path ("ours.rle");
  g_autofree guint8 *states = g_malloc (rect.width * rect.height);

  if (skip_without_golly ())
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (LifeRule) rule = life_table_rule_find (names[i], NULL, FALSE, NULL);

      g_test_message ("%s", names[i]);
      g_assert_null (life_rule_get_source (rule));
      for (gint64 k = 0; k < rect.width * rect.height; k++)
        states[k] = g_rand_int_range (random, 0, (int) life_rule_get_states (rule));

      g_autoptr (LifeCells) cells = life_cells_new_from_states (&rect, states);
      g_autoptr (LifePattern) pattern = life_pattern_new (cells, rule, &LIFE_GRID_ENDLESS);

      save_path (pattern, path);
      compare_with_golly (path, pattern, 1, FALSE);
    }
}

/* Golly 3.3 reads no embedded rule, so the same text goes into a file. */
static void
test_embedded_texts (void)
{
  static const char *const files[] = {
    "x=0,y=0,rule=LangtonsAnt_RLR\n!",
    "x=0,y=0,rule=Turmite_1a1040010181\n!",
    "x=0,y=0,rule=AbsoluteTurmite_1N10S11E00W0\n!",
    "#MCell\n#GAME Cyclic CA\n#RULE R1/T2/C5/NM",
    "#MCell\n#GAME Neumann binary\n#RULE 30121202010120002221101201102101112222101020120120121",
    "#MCell\n#GAME Rules table\n#RULE 1,1,1,0,3,2,1,0,0,4,0,0,0,2,2,1,1,2,0,0,3,0,0,0,0,2,1",
    ("x=0,y=0,rule=Odd\n!\n@RULE Odd\n @TABLE # Mine\nN_States : "
     "3\nvar\ta{1,2]\nneighborhood:moore\n"
     "symmetries:Permute\n0100000002\n0 a 1 0 0 0 0 0 0 1\n"),
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (6);
  g_autofree char *path = scratch_path ("embedded.rle");

  if (skip_without_golly ())
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autoptr (LifePattern) blank = load_text (files[i]);
      g_autoptr (LifePattern) pattern = life_random_pattern (random, blank->rule, &blank->grid, 30);
      g_autofree char *name = life_rule_get_file_name (life_rule_get_name (blank->rule));
      g_autofree char *rule_path = scratch_path (name);

      write_path (rule_path, life_rule_get_embedded_text (blank->rule));
      save_path (pattern, path);
      compare_with_golly (path, pattern, GENERATIONS, TRUE);
      g_unlink (rule_path);
    }
}

void
add_golly_tests (void)
{
  g_test_add_func ("/golly/embedded-texts", test_embedded_texts);
  g_test_add_func ("/golly/rules-on-edges", test_rules_on_edges);
  g_test_add_func ("/golly/spellings", test_spellings);
  g_test_add_func ("/golly/ranges", test_ranges);
  g_test_add_func ("/golly/reads-our-files", test_reads_our_files);
  g_test_add_func ("/golly/opens-or-warns", test_opens_or_warns);
  g_test_add_func ("/golly/far-cells-warn", test_far_cells_warn);
  g_test_add_func ("/golly/built-in-rules", test_built_in_rules);
  g_test_add_func ("/golly/collection", test_collection);
}
