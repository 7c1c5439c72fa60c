/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/hashlife/life-stream-survey.h"

#include "engine/hashlife/life-hash-quads.h"

/* Layers pay if, at some level, more squares hold streams that pass than hold machinery. There must
 * be many, which streams that repeat themselves do not have, and the more the further apart they
 * run, since a large square is stepped seldom. */
#define FEWEST_PASSING 128
#define MOST_SIDE_PER_PASSING 16
#define MOST_SURVEYED 2048

/* Adds to @pairs, a set, the pairs of squares that make up the quads of both @layers. */
static void
add_pairs (GHashTable *pairs, const LifeQuad layers[LIFE_N_LAYERS])
{
  for (guint quadrant = 0; quadrant < 4; quadrant++)
    {
      const gint64 pair = (gint64) layers[0].ids[quadrant] << 32 | layers[1].ids[quadrant];

      if (pair != 0)
        g_hash_table_add (pairs, g_memdup2 (&pair, sizeof pair));
    }
}

/* GLib's own takes only the low half. */
static guint
hash_pair (gconstpointer pair)
{
  return life_hash_pair (*(const guint64 *) pair, 0);
}

static GHashTable *
new_set_of_pairs (void)
{
  return g_hash_table_new_full (hash_pair, g_int64_equal, g_free, NULL);
}

gboolean
life_layers_pay (const LifeStore *store, LifeShipLanes *lanes, const LifeQuad layers[LIFE_N_LAYERS],
                 guint level)
{
  g_autoptr (GHashTable) pairs = new_set_of_pairs ();

  add_pairs (pairs, layers);
  for (; level > LIFE_LEAF_LEVEL && g_hash_table_size (pairs) <= MOST_SURVEYED; level--)
    {
      const LifePool *pool = &life_store_get_level (store, level)->pool;
      g_autoptr (GHashTable) above = g_steal_pointer (&pairs);
      guint n_passing = 0, n_mixed = 0;
      GHashTableIter iter;
      const gint64 *pair;

      pairs = new_set_of_pairs ();
      g_hash_table_iter_init (&iter, above);
      while (g_hash_table_iter_next (&iter, (gpointer *) &pair, NULL))
        {
          const LifeQuad quads[LIFE_N_LAYERS] = { *life_pool_get_quad (pool, *pair >> 32),
                                                  *life_pool_get_quad (pool, (LifeId) *pair) };
          const gboolean is_mixed =
              !life_ship_lanes_expect (lanes, level - 1, &quads[0], &quads[1])
              || life_ship_lanes_compare (lanes, level - 1, &quads[0], &quads[1])
                     == LIFE_TRAFFIC_MIXED;

          n_mixed += is_mixed;
          n_passing +=
              !is_mixed && !life_quad_is_empty (&quads[0]) && !life_quad_is_empty (&quads[1]);
          add_pairs (pairs, quads);
        }
      if (n_passing >= MAX (n_mixed, FEWEST_PASSING)
          && (level < g_bit_storage (n_passing * MOST_SIDE_PER_PASSING)
              || g_hash_table_size (pairs) > MOST_SURVEYED))
        return TRUE;
    }
  return FALSE;
}
