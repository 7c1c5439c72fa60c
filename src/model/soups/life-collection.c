/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/soups/life-collection.h"

#include "commands/life-document-origin.h"
#include "model/soups/life-find-words.h"
#include "model/soups/life-soup-name.h"

#include <glib/gi18n.h>

static void
specimen_clear (gpointer data)
{
  LifeSpecimen *self = data;

  g_free (self->code);
  g_free (self->soup);
  life_pattern_set (&self->object, NULL);
}

static int
compare_specimens (gconstpointer first, gconstpointer second)
{
  const LifeSpecimen *a = first, *b = second;

  return (a->count > b->count) - (a->count < b->count)
             ?: (a->soup_number < b->soup_number) - (a->soup_number > b->soup_number);
}

LifeCollection *
life_collection_new (const LifeHaul *haul, const LifeRule *rule, const LifeSoupSymmetry *symmetry,
                     const LifeCollection *before, const LifeJob *job)
{
  g_autoptr (LifeCollection) self = g_atomic_rc_box_new (LifeCollection);
  g_autoptr (GPtrArray) finds = life_haul_list_finds (haul);
  g_autoptr (GHashTable) known = g_hash_table_new (g_str_hash, g_str_equal);

  *self = (LifeCollection){ life_rule_ref (rule), symmetry, life_haul_count_soups (haul),
                            before ? before->began_empty : life_haul_count_soups (haul) == 0,
                            g_array_new (FALSE, FALSE, sizeof (LifeSpecimen)) };
  g_array_set_clear_func (self->specimens, specimen_clear);
  for (guint i = 0; before && i < before->specimens->len; i++)
    {
      LifeSpecimen *specimen = &g_array_index (before->specimens, LifeSpecimen, i);

      g_hash_table_insert (known, specimen->code, specimen);
    }
  for (guint i = 0; i < finds->len && life_job_check (job, NULL); i++)
    {
      const LifeFind *find = finds->pdata[i];
      const LifeSpecimen *old = g_hash_table_lookup (known, find->code);
      LifeSpecimen specimen = { g_strdup (find->code),
                                find->count,
                                old ? NULL : life_find_make_object (find, rule),
                                life_find_name_sample (find, 0),
                                find->samples[0],
                                old ? old->is_new : before && !self->began_empty };

      if (old)
        life_pattern_set (&specimen.object, old->object);
      g_array_append_val (self->specimens, specimen);
    }
  g_array_sort (self->specimens, compare_specimens);
  return life_job_check (job, NULL) ? g_steal_pointer (&self) : NULL;
}

LifeCollection *
life_collection_ref (const LifeCollection *self)
{
  return g_atomic_rc_box_acquire ((gpointer) self);
}

static void
collection_clear (gpointer data)
{
  LifeCollection *self = data;

  life_rule_unref (self->rule);
  g_array_unref (self->specimens);
}

void
life_collection_unref (LifeCollection *self)
{
  g_atomic_rc_box_release_full (self, collection_clear);
}

LifePattern *
life_collection_make_soup (const LifeCollection *self, const LifeSpecimen *specimen)
{
  return specimen->soup ? life_soup_pattern_new (specimen->soup, self->symmetry, self->rule) : NULL;
}

char *
life_specimen_dup_title (const LifeSpecimen *self)
{
  return self->object && *self->object->name ? g_strdup (_ (self->object->name))
                                             : life_find_dup_title (self->code);
}

static int
compare_in_order (gconstpointer first, gconstpointer second, gpointer order)
{
  static const int ranks[] = { [LIFE_FIND_SPACESHIP] = 0,
                               [LIFE_FIND_OSCILLATOR] = 1,
                               [LIFE_FIND_NOTABLE] = 2,
                               [LIFE_FIND_STILL_LIFE] = 3 };
  const LifeSpecimen *a = *(LifeSpecimen *const *) first, *b = *(LifeSpecimen *const *) second;
  const guint64 period_a = life_find_get_period (a->code),
                period_b = life_find_get_period (b->code);

  if (GPOINTER_TO_UINT (order) == LIFE_FIND_ORDER_PERIOD)
    return (period_a < period_b) - (period_a > period_b);
  return ranks[life_find_get_kind (a->code)] - ranks[life_find_get_kind (b->code)];
}

/* The sort is stable, so the rarest stay first among their like. */
void
life_sort_specimens (GPtrArray *specimens, LifeFindOrder order)
{
  if (order != LIFE_FIND_ORDER_RAREST)
    g_ptr_array_sort_with_data (specimens, compare_in_order, GUINT_TO_POINTER (order));
}
