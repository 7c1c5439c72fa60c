/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Runs every built-in pattern, and proves the claim on its "Behaviour:" line. A claim that is not
 * understood here, or that does not belong in the pattern's group, fails. */

#include "config.h"

#include "analysis/census/life-census.h"
#include "analysis/settle/life-settle-search.h"
#include "core/life-edit.h"
#include "engine/life-engine.h"
#include "formats/life-format.h"

#define ROOT LIFE_APP_PATH "/patterns"
/* A puffer's exhaust has found its rhythm by then, as far back as PUFFER_VIEW cells. */
#define PUFFER_WARM_UP 6000
#define PUFFER_VIEW 400

/* The cells moved in each period, the larger first, whatever the direction. */
typedef struct
{
  gint64 period, major, minor;
} Motion;

static LifePattern *
run (const LifePattern *pattern, guint64 generations)
{
  g_autoptr (GError) error = NULL;
  LifePattern *later = life_advance (pattern, generations, NULL, &error);

  g_assert_no_error (error);
  return later;
}

static guint64
population_after (const LifePattern *pattern, guint64 generations)
{
  g_autoptr (LifePattern) later = run (pattern, generations);

  return life_cells_count (later->cells);
}

static LifeRect
rect_around (const LifePattern *pattern, gint64 margin)
{
  LifeRect rect;

  g_assert_true (life_cells_get_rect (pattern->cells, &rect));
  return (LifeRect){ rect.x - margin, rect.y - margin, rect.width + 2 * margin,
                     rect.height + 2 * margin };
}

static gint64
number_in (const GMatchInfo *claim, const char *name, gint64 absent)
{
  g_autofree char *text = g_match_info_fetch_named (claim, name);
  LIFE_NUMBER (number);

  if (text == NULL || *text == '\0')
    return absent;
  g_assert_true (life_number_parse (text, number, NULL));
  return mpz_get_si (number);
}

static Motion
motion_in (const GMatchInfo *claim)
{
  const gint64 period = number_in (claim, "period", 1);
  const gint64 per = number_in (claim, "per", 1);
  const gint64 major = number_in (claim, "major", 1);
  const gboolean diagonal = strstr (g_match_info_get_string (claim), "diagonal") != NULL;

  g_assert_cmpint (period % per, ==, 0);
  return (Motion){ period, major * period / per,
                   number_in (claim, "minor", diagonal ? major : 0) * period / per };
}

/* Whether @later shows what @earlier does within @view, once that is moved by (dx, dy). */
static gboolean
repeats (const LifePattern *earlier, const LifePattern *later, const LifeRect *view, gint64 dx,
         gint64 dy)
{
  g_autoptr (LifeCells) moved_back = life_cells_translate (later->cells, -dx, -dy);
  g_autoptr (LifeCells) a = life_cells_crop (earlier->cells, view);
  g_autoptr (LifeCells) b = life_cells_crop (moved_back, view);

  return !life_cells_is_empty (a) && life_cells_equal (a, b);
}

/* The shortest period divides every other, so only the divisors need be ruled out. */
static void
assert_period (const LifePattern *pattern, const LifeRect *view, gint64 period, gint64 dx,
               gint64 dy)
{
  for (gint64 t = 1; t <= period; t++)
    if (period % t == 0)
      {
        g_autoptr (LifePattern) later = run (pattern, t);

        g_assert_cmpint (repeats (pattern, later, view, dx * t / period, dy * t / period), ==,
                         t == period);
      }
}

static void
prove_period (const LifePattern *pattern, const GMatchInfo *claim)
{
  const gint64 period = number_in (claim, "period", 1);
  const LifeRect view = rect_around (pattern, period);

  assert_period (pattern, &view, period, 0, 0);
}

static void
prove_spaceship (const LifePattern *pattern, const GMatchInfo *claim)
{
  const Motion motion = motion_in (claim);
  g_autoptr (LifePattern) later = run (pattern, motion.period);
  const LifeRect view = rect_around (pattern, 2 * motion.period);
  const gint64 dx = rect_around (later, 0).x - rect_around (pattern, 0).x;
  const gint64 dy = rect_around (later, 0).y - rect_around (pattern, 0).y;

  g_assert_cmpint (MAX (ABS (dx), ABS (dy)), ==, motion.major);
  g_assert_cmpint (MIN (ABS (dx), ABS (dy)), ==, motion.minor);
  assert_period (pattern, &view, motion.period, dx, dy);
}

static void
prove_gun (const LifePattern *pattern, const GMatchInfo *claim)
{
  const gint64 period = number_in (claim, "period", 1);
  const LifeRect view = rect_around (pattern, 20);
  g_autoptr (LifePattern) warm = run (pattern, 1000);
  const guint64 gain = population_after (warm, period) - life_cells_count (warm->cells);

  assert_period (warm, &view, period, 0, 0);
  g_assert_cmpuint (gain, >=, 5);
  g_assert_cmpuint (population_after (warm, 10 * period), ==,
                    life_cells_count (warm->cells) + 10 * gain);
}

/* Follows the front in each of the eight directions, and finds it repeating in just one. */
static void
prove_puffer (const LifePattern *pattern, const GMatchInfo *claim)
{
  const Motion motion = motion_in (claim);
  const gint64 distance = motion.major * PUFFER_WARM_UP / motion.period;
  g_autoptr (LifePattern) warm = run (pattern, PUFFER_WARM_UP);
  g_autoptr (LifePattern) later = run (warm, motion.period);
  guint found = 0;

  for (int x = -1; x <= 1; x++)
    for (int y = -1; y <= 1; y++)
      {
        LifeRect view = rect_around (pattern, PUFFER_VIEW);

        view.x += x * distance;
        view.y += y * distance;
        if (ABS (x) + ABS (y) == (motion.minor ? 2 : 1)
            && repeats (warm, later, &view, x * motion.major, y * motion.major))
          {
            assert_period (warm, &view, motion.period, x * motion.major, y * motion.major);
            found++;
          }
      }
  g_assert_cmpuint (found, ==, 1);
  g_assert_cmpuint (life_cells_count (later->cells), >, life_cells_count (warm->cells));
}

static void
prove_settling (const LifePattern *pattern, const GMatchInfo *claim)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LifeVerdict) verdict = NULL;
  g_autoptr (LifePattern) settled =
      life_run_until_settled (pattern, LIFE_DEFAULT_SETTLE_LIMIT, &verdict, NULL, &error);

  g_assert_no_error (error);
  g_assert_nonnull (verdict);
  g_assert_false (life_cells_is_empty (settled->cells));
  g_assert_cmpint (mpz_get_si (verdict->generation), ==, number_in (claim, "at", 0));
}

static void
prove_vanishing (const LifePattern *pattern, const GMatchInfo *claim)
{
  g_assert_cmpuint (population_after (pattern, number_in (claim, "at", 0) - 1), >, 0);
  g_assert_cmpuint (population_after (pattern, number_in (claim, "at", 0)), ==, 0);
}

/* By what factor the population grows from generation 2^@exponent to twice that. */
static double
growth_on_doubling (const LifePattern *pattern, guint exponent)
{
  g_autoptr (LifePattern) grown = run (pattern, (guint64) 1 << exponent);

  return (double) population_after (grown, (guint64) 1 << exponent)
         / (double) life_cells_count (grown->cells);
}

static void
prove_quadratic_growth (const LifePattern *pattern, const GMatchInfo *claim)
{
  g_assert_cmpfloat_with_epsilon (growth_on_doubling (pattern, 24), 4, 0.4);
}

static void
prove_steady_growth (const LifePattern *pattern, const GMatchInfo *claim)
{
  g_assert_cmpfloat_with_epsilon (growth_on_doubling (pattern, 24), 2, 0.1);
}

/* Each tooth is 121 times as long as the last, and higher. */
static void
prove_sawtooth (const LifePattern *pattern, const GMatchInfo *claim)
{
  guint64 peak = 0;

  for (guint64 trough = 4560; trough < 1000000000; trough = 121 * trough + 4560)
    {
      const guint64 next_peak = population_after (pattern, trough / 2);

      g_assert_cmpuint (next_peak, >, peak);
      g_assert_cmpuint (population_after (pattern, trough), <=, 200);
      peak = next_peak;
    }
}

/* Counts the electrons that reach the end of each wire in the last column. */
static void
prove_pulses (const LifePattern *pattern, const GMatchInfo *claim)
{
  const LifeRect rect = rect_around (pattern, 0);
  const gint64 x = rect.x + rect.width - 1, period = number_in (claim, "period", 1);
  g_autofree char *expected = g_match_info_fetch_named (claim, "counts");
  g_autoptr (GString) counts = g_string_new (NULL);

  prove_period (pattern, claim);
  for (gint64 y = rect.y; y < rect.y + rect.height; y++)
    if (life_cells_get (pattern->cells, x, y))
      {
        guint count = 0;

        for (gint64 t = 0; t < period; t++)
          {
            g_autoptr (LifePattern) later = run (pattern, t);

            count += life_cells_get (later->cells, x, y) == 1;
          }
        g_string_append_printf (counts, "%s%u", counts->len ? ", " : "", count);
      }
  g_assert_cmpstr (counts->str, ==, expected);
}

static void
prove_road (const LifePattern *pattern, const GMatchInfo *claim)
{
  const gint64 period = number_in (claim, "period", 1);
  g_autoptr (LifePattern) built = run (pattern, 20000);
  g_autoptr (LifePattern) later = run (built, period);
  const LifeRect before = rect_around (built, 0), after = rect_around (later, 0);
  const gint64 dx = after.x < before.x ? -2 : 2, dy = after.y < before.y ? -2 : 2;
  const LifeRect tip = { before.x + (dx > 0) * before.width - 20,
                         before.y + (dy > 0) * before.height - 20, 40, 40 };

  assert_period (built, &tip, period, dx, dy);
}

static void
prove_copying (const LifePattern *pattern, const GMatchInfo *claim)
{
  g_autoptr (LifePattern) later = run (pattern, number_in (claim, "period", 1));
  g_autoptr (LifeCells) first = life_cells_translate (pattern->cells, -2, -2);
  g_autoptr (LifeCells) second = life_cells_translate (pattern->cells, 2, 2);
  g_autoptr (LifeCells) both = life_cells_overlay (first, second);

  g_assert_true (life_cells_equal (later->cells, both));
}

static void
prove_column (const LifePattern *pattern, const GMatchInfo *claim)
{
  g_autofree char *bits = g_match_info_fetch_named (claim, "bits");
  g_autoptr (LifePattern) later = run (pattern, strlen (bits));

  for (gint64 y = 0; bits[y]; y++)
    g_assert_cmpint (life_cells_get (later->cells, 0, y), ==, bits[y] - '0');
}

/* The pattern's one glider, or NULL. It stays the census's. */
static const LifeObject *
find_glider (const LifeCensus *census)
{
  const LifeObject *glider = NULL;

  for (guint i = 0; i < census->objects->len; i++)
    if (g_strcmp0 (g_array_index (census->objects, LifeObject, i).row->apgcode, "xq4_153") == 0)
      {
        g_assert_null (glider);
        glider = &g_array_index (census->objects, LifeObject, i);
      }
  return glider;
}

/* The part ends as if no glider had come, and any that leaves goes another way. */
static void
prove_glider_part (const LifePattern *pattern, const GMatchInfo *claim)
{
  g_autoptr (LifePattern) later = run (pattern, 600);
  g_autoptr (LifeCensus) after = life_census_take (later, NULL, NULL);
  const LifeObject *output = find_glider (after);
  g_autoptr (LifeCells) cells =
      life_cells_erase (later->cells, output ? &output->rect : &(LifeRect){ 0 });
  g_autoptr (LifePattern) part = life_pattern_with_cells (pattern, cells);
  g_autoptr (GArray) own = life_cells_list (cells, NULL);

  for (guint i = 0; i < own->len; i++)
    g_array_index (own, LifeCell, i).state = 0;

  g_autoptr (LifeCells) rest = life_cells_set (pattern->cells, (LifeCell *) own->data, own->len);
  g_autoptr (LifePattern) input = life_pattern_with_cells (pattern, rest);
  g_autoptr (LifeCensus) before = life_census_take (input, NULL, NULL);
  const LifeObject *glider = find_glider (before);

  g_assert_cmpuint (life_cells_count (pattern->cells), ==, life_cells_count (part->cells) + 5);
  g_assert_cmpint (output != NULL, ==, strstr (g_match_info_get_string (claim), "Turns") != NULL);
  g_assert_true (glider && (!output || output->dx != glider->dx || output->dy != glider->dy));
}

static void
prove_conduit (const LifePattern *pattern, const GMatchInfo *claim)
{
  for (gint64 time = 0; time <= 1; time++)
    {
      g_autoptr (LifePattern) later = run (pattern, time * number_in (claim, "period", 1));
      g_autoptr (LifeCensus) census = life_census_take (later, NULL, NULL);
      const LifeCensusRow *blocks = census->rows->pdata[0];
      gboolean has_herschel = FALSE;

      for (guint i = 0; i < census->rows->len; i++)
        has_herschel |=
            g_strcmp0 (((LifeCensusRow *) census->rows->pdata[i])->name, "Herschel") == 0;
      g_assert_true (has_herschel && blocks->count == 4);
    }
}

#define PERIOD "p(?<period>\\d+)"
#define SPEED "(?<major>\\d*)c/(?<per>\\d+) (orthogonal|diagonal)"

static const struct
{
  const char *group, *claim;
  void (*prove) (const LifePattern *pattern, const GMatchInfo *claim);
} proofs[] = {
  { "still-lifes", "Still life", prove_period },
  { "oscillators", PERIOD, prove_period },
  { "spaceships", SPEED ", " PERIOD, prove_spaceship },
  { "spaceships", "\\((?<major>\\d+),(?<minor>\\d+)\\)c/(?<per>\\d+), " PERIOD, prove_spaceship },
  { "guns", PERIOD " gun", prove_gun },
  { "puffers", SPEED " puffer, " PERIOD, prove_puffer },
  { "methuselahs", "Settles after (?<at>[\\d,]+) steps", prove_settling },
  { "methuselahs", "Vanishes after (?<at>[\\d,]+) steps", prove_vanishing },
  { "giants", "Quadratic growth", prove_quadratic_growth },
  { "giants", "Endless growth", prove_steady_growth },
  { "giants", "Grows and shrinks", prove_sawtooth },
  { "circuitry", "(Eats|Turns) a glider", prove_glider_part },
  { "circuitry", "Moves a Herschel in (?<period>\\d+) steps", prove_conduit },
  { "other-worlds", PERIOD, prove_period },
  { "other-worlds", SPEED ", " PERIOD, prove_spaceship },
  { "other-worlds", "Pulses in (?<period>\\d+) steps: (?<counts>.*)", prove_pulses },
  { "other-worlds", "Builds a road, " PERIOD, prove_road },
  { "other-worlds", "Copies itself in (?<period>\\d+) steps", prove_copying },
  { "other-worlds", "Middle column (?<bits>[01]+)", prove_column },
};

static void
test_pattern (gconstpointer name)
{
  g_autofree char *path = g_strconcat (ROOT, name, NULL);
  g_autofree char *folder = g_path_get_dirname (name);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, 0, NULL);
  g_autoptr (LifeLoaded) loaded = life_load_bytes (bytes, name, NULL, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (loaded->pattern->name, !=, "");
  g_assert_cmpint (life_rule_is_conway (loaded->pattern->rule), !=,
                   g_str_equal (folder, "/other-worlds"));

  for (gsize i = 0; i < G_N_ELEMENTS (proofs); i++)
    {
      g_autofree char *expression =
          g_strdup_printf ("^.+\nBehaviour: %s(\nInput: .+)?$", proofs[i].claim);
      g_autoptr (GRegex) regex = g_regex_new (expression, 0, 0, NULL);
      g_autoptr (GMatchInfo) claim = NULL;

      if (g_str_equal (folder + 1, proofs[i].group)
          && g_regex_match (regex, loaded->pattern->comments, 0, &claim))
        {
          proofs[i].prove (loaded->pattern, claim);
          return;
        }
    }
  g_test_fail_printf ("No proof for “%s”", loaded->pattern->comments);
}

/* Cases come from the source folder, so a file that is missing from the resource fails. */
int
main (int argc, char **argv)
{
  g_autofree char *top = NULL;
  g_auto (GStrv) groups = NULL;
  guint count = 0;

  g_test_init (&argc, &argv, NULL);
  top = g_test_build_filename (G_TEST_DIST, "..", "patterns", NULL);
  groups = g_resources_enumerate_children (ROOT, 0, NULL);
  for (char **group = groups; *group; group++)
    {
      g_autofree char *folder = g_build_filename (top, *group, NULL);
      g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);

      for (const char *file; (file = g_dir_read_name (files)); count++)
        {
          char *name = g_strconcat ("/", *group, file, NULL);

          g_test_add_data_func_full (name, name, test_pattern, g_free);
        }
    }
  g_assert_cmpuint (count, >=, 60);
  return g_test_run ();
}
