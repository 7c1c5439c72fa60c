/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The population only says when to look. The proof is that of life-settle-proof.c: every clump
 * repeats alone, and none ever disturbs another. Clumps that stay in place with a period of 1 or 2
 * need no test of that, since the soup runner has kept them apart in both of their phases.
 *
 * Most new clumps are old islands that leave each other alone. Any other goes through the census,
 * by itself, so nothing here says what an object is. */

#include "analysis/search/life-ash-cache.h"

#include "analysis/census/life-census.h"
#include "analysis/census/life-encounters.h"
#include "analysis/census/life-split.h"
#include "analysis/search/life-growth-curve.h"
#include "core/life-dying.h"
#include "engine/life-approach.h"
#include "engine/sparse/life-soup-runner.h"

/* Between two counts of the population. Nearly all ash has a period that divides it. */
#define STRIDE (3 * LIFE_SOUP_RUNNER_LAP)
#define LONGEST_PERIOD 256
/* From this period on, an object's census costs far more than to find its orbit. */
#define COSTLY_PERIOD 16
#define MOST_FAILURES 16
/* More cells than the ash of any soup, and than eight guns make */
#define EXPLOSION(age) (10000 + 2 * (age))
/* In a wild soup, ash is what has lasted for this share of its age, in small clumps that
 * never spread by many cells. */
#define LASTING_SHARE 32
#define MOST_ASH_CELLS 1000
#define MOST_ASH_SIDE 64
#define ASH_SPREAD 14
/* In cells stepped, for one clump or for one proof. */
#define EFFORT 200000
#define CENSUS_MEMORY (64 << 20)
/* What the soup runner, and the look at one clump, may take beside the cache */
#define WORKING_MEMORY (8 << 20)
#define BYTES_PER_CELL 56
#define CELLS_PER_ENTRY 16

typedef struct
{
  LifeOrbit *orbit; /* NULL unless it repeats, and all its objects have codes */
  GPtrArray *codes; /* One for each object */
  gsize most_cells;
} Known;

struct _LifeAshCache
{
  LifePattern *blank;
  LifeSoupRunner *runner;
  LifeSoupRunner *trial; /* For one clump */
  LifeStepper *stepper;
  GHashTable *by_shape;         /* Known */
  GHashTable *by_clump;         /* The same. Tiles may cut one shape into pieces in many ways. */
  gsize n_remembered, capacity; /* In cells. Both tables are emptied when they are full. */

  /* One for each clump of the ash */
  GPtrArray *ash;
  GArray *parts;
  GPtrArray *part_list;
};

static guint
hash_clump (gconstpointer key)
{
  const LifeClump *clump = key;
  guint64 hash = 0;

  for (const LifePiece *piece = clump->pieces; piece < clump->pieces + clump->n_pieces; piece++)
    hash = (hash + (piece->cells << 8) + (guint32) (piece->x + 7 * piece->y)) * 0x9e3779b97f4a7c15;
  return hash >> 32;
}

static gboolean
clumps_alike (gconstpointer first, gconstpointer second)
{
  const LifeClump *a = first, *b = second;

  return a->n_pieces == b->n_pieces
         && memcmp (a->pieces, b->pieces, a->n_pieces * sizeof (LifePiece)) == 0;
}

static void
known_free (gpointer data)
{
  Known *self = data;

  g_clear_pointer (&self->orbit, life_orbit_free);
  g_clear_pointer (&self->codes, g_ptr_array_unref);
  g_free (self);
}

LifeAshCache *
life_ash_cache_new (const LifeRule *rule, LifeIsa isa, gsize memory, GCancellable *cancellable)
{
  /* One half is for the runner's memo, and one for the clumps. */
  const gsize share = (memory - WORKING_MEMORY) / 2;
  LifeAshCache *self = g_new0 (LifeAshCache, 1);

  self->blank = life_pattern_new (NULL, rule, NULL);
  self->runner = life_soup_runner_new (rule, isa, share);
  self->trial = life_soup_runner_new (rule, isa, 0);
  self->stepper = life_stepper_new (self->blank, EFFORT, &(LifeJob){ cancellable });
  self->by_clump = g_hash_table_new_full (hash_clump, clumps_alike, g_free, NULL);
  self->by_shape = life_shape_table_new (known_free);
  self->capacity = share / BYTES_PER_CELL;
  self->ash = g_ptr_array_new ();
  self->parts = g_array_new (FALSE, FALSE, sizeof (LifePart));
  self->part_list = g_ptr_array_new ();
  return self;
}

void
life_ash_cache_free (LifeAshCache *self)
{
  life_pattern_unref (self->blank);
  life_soup_runner_free (self->runner);
  life_soup_runner_free (self->trial);
  life_stepper_free (self->stepper);
  g_hash_table_unref (self->by_clump);
  g_hash_table_unref (self->by_shape);
  g_ptr_array_unref (self->ash);
  g_array_unref (self->parts);
  g_ptr_array_unref (self->part_list);
  g_free (self);
}

/* Adds a clump of @runner, with its first cell at (x, y). */
static void
add_clump (LifeShape *shape, const LifeSoupRunner *runner, const LifeClump *clump, gint64 x,
           gint64 y)
{
  for (const LifePiece *piece = clump->pieces; piece < clump->pieces + clump->n_pieces; piece++)
    for (guint64 cells = piece->cells; cells; cells &= cells - 1)
      {
        const gint64 dx = piece->x + __builtin_ctzll (cells), dy = piece->y;
        const guint8 state = life_soup_runner_get_state (runner, clump->x + dx, clump->y + dy);

        life_shape_append (shape, (LifeSpot){ x + dx, y + dy, 0, state });
      }
}

/* The codes of the objects in @shape. NULL if one has no code. */
static GPtrArray *
take_census (const LifeAshCache *self, const LifeShape *shape)
{
  const LifeJob job = { .memory = CENSUS_MEMORY, .threads = 1 };
  g_autoptr (LifeCells) cells = life_shape_to_cells (shape);
  g_autoptr (LifePattern) pattern = life_pattern_with_cells (self->blank, cells);
  g_autoptr (LifeCensus) census = life_census_take (pattern, &job, NULL);

  return census ? life_census_list_codes (census) : NULL;
}

static GPtrArray *list_codes_by_islands (LifeAshCache *self, const LifeOrbit *orbit, guint time);
static GPtrArray *copy_code_of_least_phase (LifeAshCache *self, const LifeOrbit *orbit);

/* The first cell of @shape is at (0, 0). If it is taken @as_a_whole, its islands are not looked
 * up. */
static Known *
learn (LifeAshCache *self, const LifeShape *shape, gboolean as_a_whole)
{
  g_autoptr (LifeOrbit) orbit = NULL;
  Known *known = g_new0 (Known, 1);

  self->n_remembered += CELLS_PER_ENTRY + shape->len;
  self->stepper->budget = EFFORT;
  orbit = life_orbit_find (self->stepper, shape, NULL, LONGEST_PERIOD);
  if (!orbit || !life_shape_equal (life_orbit_get_phase (orbit, 0), shape))
    return known;
  /* A beacon or a toad is in one piece in only one of its phases. */
  for (guint time = 0; !as_a_whole && time < MIN (orbit->period, 2) && !known->codes; time++)
    known->codes = list_codes_by_islands (self, orbit, time);
  if (!known->codes && orbit->period >= COSTLY_PERIOD)
    known->codes = copy_code_of_least_phase (self, orbit);
  if (!known->codes && !(known->codes = take_census (self, shape)))
    return known;

  for (guint time = 0; time < orbit->period; time++)
    known->most_cells = MAX (known->most_cells, life_orbit_get_phase (orbit, time)->len);
  self->n_remembered += known->most_cells * orbit->period;
  known->orbit = g_steal_pointer (&orbit);
  return known;
}

static const Known *
recall_shape (LifeAshCache *self, const LifeShape *shape, gboolean as_a_whole)
{
  Known *known = g_hash_table_lookup (self->by_shape, shape);

  if (!known)
    g_hash_table_insert (self->by_shape, life_shape_copy (shape),
                         known = learn (self, shape, as_a_whole));
  return known;
}

/* One census serves for all phases of an object. NULL if the least phase is the first, or is not a
 * single object. */
static GPtrArray *
copy_code_of_least_phase (LifeAshCache *self, const LifeOrbit *orbit)
{
  const LifeShape *least = life_orbit_get_phase (orbit, 0);
  g_autoptr (LifeShape) shape = NULL;
  const Known *known;

  for (guint time = 1; time < orbit->period; time++)
    if (life_shape_compare (life_orbit_get_phase (orbit, time), least) < 0)
      least = life_orbit_get_phase (orbit, time);
  if (least == life_orbit_get_phase (orbit, 0))
    return NULL;

  shape = life_shape_copy (least);
  life_shape_translate (shape, -least->spots[0].x, -least->spots[0].y);
  known = recall_shape (self, shape, TRUE);
  if (!known->orbit || known->codes->len != 1)
    return NULL;
  return g_ptr_array_copy (known->codes, (GCopyFunc) (GCallback) g_strdup, NULL);
}

/* Sets @part to the cells of @shape that have the label @island. */
static const Known *
recall_island (LifeAshCache *self, const LifeShape *shape, guint island, LifePart *part)
{
  g_autoptr (LifeShape) cells = life_shape_new ();
  const Known *known;

  for (const LifeSpot *spot = shape->spots; spot < shape->spots + shape->len; spot++)
    if (spot->label == island)
      life_shape_append (cells, *spot);
  *part = (LifePart){ .x = cells->spots[0].x, .y = cells->spots[0].y };
  life_shape_translate (cells, -part->x, -part->y);
  known = recall_shape (self, cells, TRUE);
  part->orbit = known->orbit;
  return known;
}

/* Whether @parts, which are @orbit at @start, each go on as they would alone, and never touch. */
static gboolean
is_sum_of_parts (LifeAshCache *self, const LifeOrbit *orbit, guint start, const GPtrArray *parts)
{
  for (guint time = 1; time < orbit->period; time++)
    {
      g_autoptr (LifeShape) sum = life_parts_predict (parts, &LIFE_GRID_ENDLESS, time);
      g_autoptr (LifeLabels) labels = NULL;

      if (!life_shape_equal (sum, life_orbit_get_phase (orbit, start + time)))
        return FALSE;
      labels = life_labels_new (parts->len);
      life_stepper_join (self->stepper, sum, NULL, LIFE_JOIN_TOUCHING, labels);
      if (labels->joins > 0)
        return FALSE;
    }
  return TRUE;
}

/* NULL unless @orbit, at @time, is several islands that leave each other alone. */
static GPtrArray *
list_codes_by_islands (LifeAshCache *self, const LifeOrbit *orbit, guint time)
{
  g_autoptr (LifeShape) shape = life_shape_copy (life_orbit_get_phase (orbit, time));
  g_autoptr (GPtrArray) codes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func (g_free);
  const guint n_islands = life_shape_number_islands (shape, self->stepper);

  if (n_islands < 2 || (time > 0 && life_orbit_moves (orbit)))
    return NULL;
  for (guint i = 0; i < n_islands; i++)
    {
      const Known *known;

      g_ptr_array_add (parts, g_new (LifePart, 1));
      known = recall_island (self, shape, i, parts->pdata[i]);
      if (!known->orbit || !life_motion_keeps_pace (&orbit->shortest, &known->orbit->shortest)
          || orbit->period % known->orbit->period)
        return NULL;
      for (guint j = 0; j < known->codes->len; j++)
        g_ptr_array_add (codes, g_strdup (known->codes->pdata[j]));
    }
  return is_sum_of_parts (self, orbit, time, parts) ? g_steal_pointer (&codes) : NULL;
}

static const Known *
recall_clump (LifeAshCache *self, const LifeClump *clump)
{
  const Known *known = g_hash_table_lookup (self->by_clump, clump);
  g_autoptr (LifeShape) shape = NULL;

  if (known)
    return known;
  shape = life_shape_new ();
  add_clump (shape, self->runner, clump, 0, 0);
  known = recall_shape (self, shape, FALSE);

  /* The pieces do not tell dying cells from live ones. */
  if (life_rule_get_states (self->blank->rule) == 2)
    {
      const gsize size = clump->n_pieces * sizeof (LifePiece);
      LifeClump *key = g_malloc (sizeof (LifeClump) + size);

      *key = (LifeClump){ .n_pieces = clump->n_pieces,
                          .pieces = memcpy (key + 1, clump->pieces, size) };
      g_hash_table_insert (self->by_clump, key, (gpointer) known);
      self->n_remembered += clump->n_pieces;
    }
  return known;
}

/* This may empty the cache, so earlier pointers to Known become invalid. */
static const LifeClump *
find_clumps (LifeAshCache *self, guint *n_clumps)
{
  if (self->n_remembered > self->capacity)
    {
      g_hash_table_remove_all (self->by_clump);
      g_hash_table_remove_all (self->by_shape);
      self->n_remembered = 0;
    }
  return life_clumps_list (life_soup_runner_find_clumps (self->runner), n_clumps);
}

/* FALSE unless every clump repeats. */
static gboolean
recall_clumps (LifeAshCache *self)
{
  guint n_clumps;
  const LifeClump *clumps = find_clumps (self, &n_clumps);

  g_ptr_array_set_size (self->ash, (int) n_clumps);
  g_ptr_array_set_size (self->part_list, (int) n_clumps);
  g_array_set_size (self->parts, n_clumps);
  for (guint i = 0; i < n_clumps; i++)
    {
      const Known *known = recall_clump (self, &clumps[i]);
      LifePart *part = &g_array_index (self->parts, LifePart, i);

      if (!known->orbit)
        return FALSE;
      *part = (LifePart){ NULL, known->orbit, clumps[i].x, clumps[i].y };
      self->ash->pdata[i] = (gpointer) known;
      self->part_list->pdata[i] = part;
    }
  return TRUE;
}

/* Whether a clump that stays in place with a period above 2 comes near another that stays. */
static gboolean
may_have_friction (const GPtrArray *parts)
{
  for (guint i = 0; i < parts->len; i++)
    {
      const LifePart *part = parts->pdata[i];
      LifeRect around;

      if (part->orbit->period <= 2 || life_orbit_moves (part->orbit))
        continue;
      around = life_orbit_get_box (part->orbit, part->x, part->y);
      around = life_rect_grow (&around, LIFE_INFLUENCE);
      for (guint j = 0; j < parts->len; j++)
        {
          const LifePart *other = parts->pdata[j];
          const LifeRect box = life_orbit_get_box (other->orbit, other->x, other->y);

          if (j != i && !life_orbit_moves (other->orbit) && life_rects_overlap (&around, &box))
            return TRUE;
        }
    }
  return FALSE;
}

/* The generations until a ship meets something, LIFE_NEVER if the soup has settled, or -1 if its
 * clumps do not tell. */
static gint64
examine (LifeAshCache *self, LifeSoupOutcome *outcome)
{
  gint64 collision;

  if (!recall_clumps (self))
    return -1;
  outcome->most_cells = 0;
  for (guint i = 0; i < self->ash->len; i++)
    outcome->most_cells += ((const Known *) self->ash->pdata[i])->most_cells;
  self->stepper->budget = EFFORT;
  if (may_have_friction (self->part_list)
      && life_parts_find_friction (self->part_list, self->stepper))
    return -1;
  collision = life_parts_find_collision (self->part_list, self->stepper, 0, LIFE_NEVER);
  return life_stepper_is_halted (self->stepper) ? -1 : collision;
}

/* Follows a soup's population, to tell when it repeats, collapses or grows. */
typedef struct
{
  guint64 latest, marked; /* Four counts each, the marked ones renewed as in Brent's method */
  guint n_counts, peak;
  guint64 collapsed_at;
  LifeGrowthCurve curve;
} PopulationLog;

/* Returns whether the counts repeat. */
static gboolean
log_population (PopulationLog *self, guint population, guint64 age)
{
  life_growth_curve_add (&self->curve, age, population);
  self->peak = MAX (self->peak, population);
  self->collapsed_at = life_is_collapse (self->peak, population) ? age : self->collapsed_at;
  self->latest = self->latest << 16 | (guint16) population;
  if ((self->latest ^ self->latest >> 16) << 16 == 0 || self->latest == self->marked)
    return TRUE;
  if ((self->n_counts & (self->n_counts + 1)) == 0)
    self->marked = self->latest;
  self->n_counts++;
  return FALSE;
}

static LifeShape *
list_cells (LifeSoupRunner *runner)
{
  LifeShape *shape = life_shape_new ();
  guint n_clumps;
  const LifeClump *clumps = life_clumps_list (life_soup_runner_find_clumps (runner), &n_clumps);

  for (guint i = 0; i < n_clumps; i++)
    add_clump (shape, runner, &clumps[i], clumps[i].x, clumps[i].y);
  life_shape_sort (shape);
  return shape;
}

/* Most clumps of a wild soup are passing debris, and to learn each would take far longer than the
 * soup did. Run alone, debris soon spreads, dies, or comes to rest as something else. */
static gboolean
comes_back (LifeAshCache *self, const LifeClump *clump)
{
  g_autoptr (LifeShape) start = life_shape_new ();
  g_autoptr (LifeShape) marker = NULL;
  LifeCell cells[MOST_ASH_CELLS];
  LifeRect first;

  add_clump (start, self->runner, clump, 0, 0);
  first = life_shape_get_rect (start);
  if (start->len > MOST_ASH_CELLS || MAX (first.width, first.height) > MOST_ASH_SIDE)
    return FALSE;
  for (gsize i = 0; i < start->len; i++)
    cells[i] = (LifeCell){ start->spots[i].x, start->spots[i].y, start->spots[i].state };
  life_soup_runner_load (self->trial, cells, start->len);

  for (guint lap = 1;
       lap <= LONGEST_PERIOD && life_soup_runner_run (self->trial, LIFE_SOUP_RUNNER_LAP); lap++)
    {
      g_autoptr (LifeShape) shape = list_cells (self->trial);
      const LifeRect rect = life_shape_get_rect (shape);

      if (life_shape_alike (shape, start))
        return TRUE;
      if (shape->len == 0 || rect.width > first.width + ASH_SPREAD
          || rect.height > first.height + ASH_SPREAD
          || (marker && life_shape_alike (shape, marker)))
        break;
      if ((lap & (lap - 1)) == 0)
        {
          g_clear_pointer (&marker, life_shape_free);
          marker = g_steal_pointer (&shape);
        }
    }
  return FALSE;
}

/* Runs a little further, and takes as ash the clumps that then repeat and were there all along. If
 * the soup runner is too full to go on, every clump that repeats is ash. */
static LifeSoupFate
gather_wild_ash (LifeAshCache *self, const PopulationLog *log, LifeSoupOutcome *outcome)
{
  const gint64 wait =
      (gint64) (outcome->age / LASTING_SHARE / LIFE_SOUP_RUNNER_LAP + 2) * LIFE_SOUP_RUNNER_LAP;
  g_autoptr (LifeShape) before = list_cells (self->runner);
  const gboolean has_waited = life_soup_runner_run (self->runner, wait);
  guint n_clumps;
  const LifeClump *clumps = find_clumps (self, &n_clumps);

  g_ptr_array_set_size (self->ash, 0);
  for (guint i = 0; i < n_clumps; i++)
    {
      const Known *known = comes_back (self, &clumps[i]) ? recall_clump (self, &clumps[i]) : NULL;
      g_autoptr (LifeShape) then = NULL;

      if (!known || !known->orbit)
        continue;
      then = life_shape_new ();
      life_orbit_place (known->orbit, clumps[i].x, clumps[i].y, -wait, 0, then);
      if (!has_waited || life_shape_contains (before, then, 0, 0))
        g_ptr_array_add (self->ash, (gpointer) known);
    }
  outcome->age += has_waited ? wait : 0;
  outcome->growth = life_growth_curve_classify (&log->curve);
  return LIFE_SOUP_WILD;
}

/* Under a Generations rule most soups may send out rakes at the speed of light. They fill the
 * runner with few cells, and the slow path would spend many seconds on each to learn no more. */
static gboolean
is_exploding (const LifeAshCache *self, const PopulationLog *log, guint64 age)
{
  if (age < LIFE_GROWTH_CURVE_LEAST_AGE)
    return FALSE;
  return log->peak > EXPLOSION (age)
         || (life_rule_has_dying_states (self->blank->rule)
             && life_soup_runner_is_nearly_full (self->runner)
             && !g_str_equal (life_growth_curve_classify (&log->curve), LIFE_UNDECIDED_CODE));
}

LifeSoupFate
life_ash_cache_run_soup (LifeAshCache *self, const LifeCell *cells, gsize n_cells, guint64 limit,
                         LifeSoupOutcome *outcome)
{
  PopulationLog log = { 0 };
  guint64 age = 0, stride = STRIDE;

  *outcome = (LifeSoupOutcome){ 0 };
  if (!life_soup_runner_load (self->runner, cells, n_cells))
    return LIFE_SOUP_UNSURE;
  for (guint failures = 0; failures < MOST_FAILURES && stride < limit - age;)
    {
      gint64 collision = 0;

      if (g_cancellable_is_cancelled (self->stepper->cancellable)
          || !life_soup_runner_run (self->runner, stride))
        break;
      age += stride;
      if (life_soup_runner_is_asleep (self->runner)
          || log_population (&log, life_soup_runner_count_cells (self->runner), age))
        collision = examine (self, outcome);
      outcome->age = age;
      if (collision == LIFE_NEVER)
        return LIFE_SOUP_SETTLED;
      if (is_exploding (self, &log, age))
        return gather_wild_ash (self, &log, outcome);
      failures += collision < 0;
      stride = STRIDE + MAX (collision, 0) / STRIDE * STRIDE;
    }
  return log.collapsed_at > MAX (age / 2, limit / 4) ? gather_wild_ash (self, &log, outcome)
                                                     : LIFE_SOUP_UNSURE;
}

void
life_ash_cache_add_to_haul (const LifeAshCache *self, LifeHaul *haul, guint64 soup)
{
  for (guint i = 0; i < self->ash->len; i++)
    {
      const GPtrArray *codes = ((const Known *) self->ash->pdata[i])->codes;

      for (guint j = 0; j < codes->len; j++)
        life_haul_add_find (haul, codes->pdata[j], 1, soup);
    }
}
