/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/search/life-soup-census.h"

#include "analysis/search/life-growth-curve.h"
#include "analysis/search/life-linear-growth.h"
#include "analysis/settle/life-settle-search.h"
#include "engine/life-engine.h"

/* A soup with more cells at its limit is not looked at for steady growth. */
#define MOST_GROWN_CELLS 100000
/* In a soup that never settles, ash is what lasts for about this many generations more. */
#define LASTING 1440
#define SAMPLING_STRIDE 256
/* Beyond its limit a soup is run in strides that double. */
#define FIRST_LATER_STRIDE 8192
#define LAST_LATER_STRIDE (1 << 19)

static void
take_note (LifeHaul *haul, const char *format, guint64 amount, guint64 number)
{
  g_autofree char *code = g_strdup_printf (format, amount);

  life_haul_add_find (haul, code, 1, number);
}

static void
take_notes (LifeHaul *haul, const LifeCensus *ash, guint64 number)
{
  const guint64 lifespan = mpz_get_ui (ash->pattern->generation);

  if (lifespan >= LIFE_LONG_LIFE)
    take_note (haul, "methuselah_%luk", lifespan / 1000, number);
  if (ash->population == 0 && lifespan >= LIFE_LONG_DEATH)
    take_note (haul, "messless_%luh", lifespan / 100, number);
  if (ash->population >= LIFE_LARGE_ASH)
    take_note (haul, "megasized_%luh", ash->population / 100, number);
}

/* NULL also if @deadline comes first. */
static LifePattern *
step_until (LifeEngine *engine, guint64 generations, gint64 deadline, const LifeJob *job)
{
  LIFE_NUMBER (amount);

  mpz_set_ui (amount, generations);
  if (!life_engine_advance_until (engine, amount, deadline, job, NULL)
      || g_get_monotonic_time () > deadline)
    return NULL;
  return life_engine_get_pattern (engine, job, NULL);
}

/* Runs the soup of a new @engine until it is within a stride of its limit, or as far as it can. */
static const char *
classify_growth (LifeEngine *engine, gint64 deadline, const LifeJob *job)
{
  LifeGrowthCurve curve = { 0 };

  for (guint64 age = SAMPLING_STRIDE; age < LIFE_SOUP_LIMIT; age += SAMPLING_STRIDE)
    {
      g_autoptr (LifePattern) later = step_until (engine, SAMPLING_STRIDE, deadline, job);

      if (!later)
        break;
      life_growth_curve_add (&curve, age, life_cells_count (later->cells));
    }
  return life_growth_curve_classify (&curve);
}

static void
add_lasting_objects (LifeHaul *haul, const LifeCensus *census, guint64 number, const LifeJob *job)
{
  g_autoptr (GHashTable) futures =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) life_pattern_unref);

  for (guint i = 0; i < census->objects->len; i++)
    {
      const LifeObject *object = &g_array_index (census->objects, LifeObject, i);
      const guint laps = object->row->apgcode ? MAX (LASTING / object->row->period, 1) : 0;
      const guint wait = laps * object->row->period;
      LifePattern *later = g_hash_table_lookup (futures, GUINT_TO_POINTER (wait));

      if (!later && laps > 0 && (later = life_advance (census->pattern, wait, job, NULL)))
        g_hash_table_insert (futures, GUINT_TO_POINTER (wait), later);
      if (later && life_object_is_in (object, later->cells, laps))
        life_haul_add_find (haul, object->row->apgcode, 1, number);
    }
}

static LifeCensus *
take_census (const LifePattern *end, const LifeVerdict *verdict, const LifeJob *job)
{
  return end && life_cells_count (end->cells) <= MOST_GROWN_CELLS
             ? life_census_take_settled (end, verdict, job, NULL)
             : NULL;
}

static void
add_codes (LifeHaul *haul, const GPtrArray *codes, guint64 number)
{
  for (guint i = 0; i < codes->len; i++)
    life_haul_add_find (haul, codes->pdata[i], 1, number);
}

/* For a soup in which something has no code. @census may be NULL. */
static void
add_growth (LifeHaul *haul, const char *growth, const LifeCensus *census, guint64 number,
            const LifeJob *job)
{
  life_haul_add_find (haul, growth, 1, number);
  if (census)
    add_lasting_objects (haul, census, number, job);
}

void
life_soup_census_add (LifeHaul *haul, const LifePattern *soup, guint64 number,
                      GCancellable *cancellable)
{
  const LifeJob job = { cancellable, .memory = LIFE_SOUP_MEMORY, .threads = 1 };
  g_autoptr (LifeVerdict) verdict = NULL;
  g_autoptr (LifePattern) end =
      life_run_until_settled (soup, LIFE_SOUP_LIMIT, &verdict, &job, NULL);
  g_autoptr (LifeCensus) census = take_census (end, verdict, &job);
  g_autoptr (GPtrArray) codes = !census   ? NULL
                                : verdict ? life_census_list_codes (census)
                                          : life_list_codes_with_growth (census, &job);
  g_autoptr (LifeEngine) engine = codes ? NULL : life_engine_new (soup, NULL);

  if (codes)
    add_codes (haul, codes, number);
  else
    add_growth (haul, classify_growth (engine, G_MAXINT64, &job), census, number, &job);
  if (codes && verdict && life_rule_is_conway (soup->rule))
    take_notes (haul, census, number);
}

/* Ships spread but keep their population, and oscillators stay where they are. */
static gboolean
has_outgrown (const LifeCells *later, const LifeCells *earlier)
{
  return ABS ((gint64) (life_cells_count (later) - life_cells_count (earlier))) > LIFE_WIDEST_SWING
         && life_cells_get_side (later) > life_cells_get_side (earlier) + LIFE_WIDEST_SWING;
}

/* @engine has come to @end. */
static gboolean
goes_on_growing (LifeEngine *engine, const LifePattern *end, gint64 deadline, const LifeJob *job)
{
  for (guint64 stride = FIRST_LATER_STRIDE; stride <= LAST_LATER_STRIDE; stride *= 2)
    {
      g_autoptr (LifePattern) later = step_until (engine, stride, deadline, job);

      if (!later)
        break;
      if (has_outgrown (later->cells, end->cells))
        return TRUE;
    }
  return FALSE;
}

/* The soup at its limit and its @growth until then, or NULL unless it goes on growing. */
static LifePattern *
find_unsettled_end (const LifePattern *soup, const char **growth, gint64 deadline,
                    const LifeJob *job)
{
  g_autoptr (LifeEngine) engine =
      life_engine_new (soup, &(LifeEngineOptions){ LIFE_ENGINE_HASHLIFE });
  g_autoptr (LifePattern) end = NULL;

  *growth = classify_growth (engine, deadline, job);
  end = step_until (engine, LIFE_SOUP_LIMIT % SAMPLING_STRIDE, deadline, job);
  if (!end || mpz_cmp_ui (end->generation, LIFE_SOUP_LIMIT) != 0
      || !goes_on_growing (engine, end, deadline, job))
    return NULL;
  return g_steal_pointer (&end);
}

static gboolean
all_repeats (const LifeCensus *census)
{
  for (guint i = 0; i < census->rows->len; i++)
    if (((const LifeCensusRow *) census->rows->pdata[i])->kind == LIFE_KIND_OTHER)
      return FALSE;
  return TRUE;
}

gboolean
life_soup_census_add_growing (LifeHaul *haul, const LifePattern *soup, guint64 number,
                              gint64 deadline, GCancellable *cancellable)
{
  const LifeJob job = { cancellable, .memory = LIFE_SOUP_MEMORY, .threads = 1 };
  const char *growth;
  g_autoptr (LifePattern) end = find_unsettled_end (soup, &growth, deadline, &job);
  g_autoptr (LifeCensus) census = take_census (end, NULL, &job);
  g_autoptr (GPtrArray) codes = NULL;

  if (!census || all_repeats (census))
    return FALSE;
  if ((codes = life_list_codes_with_growth (census, &job)))
    add_codes (haul, codes, number);
  else
    add_growth (haul, growth, census, number, &job);
  return TRUE;
}
