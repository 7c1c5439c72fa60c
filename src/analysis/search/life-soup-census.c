/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/search/life-soup-census.h"

#include "analysis/search/life-growth-curve.h"
#include "analysis/search/life-linear-growth.h"
#include "analysis/settle/life-settle-search.h"
#include "analysis/shape/life-plain.h"

/* A soup with more cells at its limit is not looked at for steady growth. */
#define MOST_GROWN_CELLS 100000
/* In a soup that never settles, ash is what lasts for about this many generations more. */
#define LASTING 1440
#define SAMPLING_STRIDE 256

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

static const char *
classify_growth (const LifePattern *soup, const LifeJob *job)
{
  g_autoptr (LifeEngine) engine = life_engine_new (soup, NULL);
  LifeGrowthCurve curve = { 0 };

  for (guint64 age = SAMPLING_STRIDE; age < LIFE_SOUP_LIMIT; age += SAMPLING_STRIDE)
    {
      g_autoptr (LifePattern) later = life_plain_step (engine, SAMPLING_STRIDE, job, NULL);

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

void
life_soup_census_add (LifeHaul *haul, const LifePattern *soup, guint64 number,
                      GCancellable *cancellable)
{
  const LifeJob job = { cancellable, .memory = LIFE_SOUP_MEMORY, .threads = 1 };
  g_autoptr (LifeVerdict) verdict = NULL;
  g_autoptr (LifePattern) end =
      life_run_until_settled (soup, LIFE_SOUP_LIMIT, &verdict, &job, NULL);
  g_autoptr (LifeCensus) census = end && life_cells_count (end->cells) <= MOST_GROWN_CELLS
                                      ? life_census_take_settled (end, verdict, &job, NULL)
                                      : NULL;
  g_autoptr (GPtrArray) codes = !census   ? NULL
                                : verdict ? life_census_list_codes (census)
                                          : life_list_codes_with_growth (census, &job);

  if (!codes)
    life_haul_add_find (haul, classify_growth (soup, &job), 1, number);
  if (!codes && census)
    add_lasting_objects (haul, census, number, &job);
  for (guint i = 0; codes && i < codes->len; i++)
    life_haul_add_find (haul, codes->pdata[i], 1, number);
  if (codes && verdict && life_rule_is_conway (soup->rule))
    take_notes (haul, census, number);
}
