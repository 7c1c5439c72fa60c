/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/solve/life-board.h"

typedef struct
{
  gint64 x, y;
  int site;
} Place;

static guint
hash_place (gconstpointer key)
{
  const Place *place = key;

  return (guint) place->x + (guint) place->y * 40503U;
}

static int
compare_places (gconstpointer a, gconstpointer b)
{
  const Place *p = a, *q = b;

  if (p->y != q->y)
    return p->y < q->y ? -1 : 1;
  return (p->x > q->x) - (p->x < q->x);
}

static gboolean
places_equal (gconstpointer a, gconstpointer b)
{
  return compare_places (a, b) == 0;
}

/* Adds the site if it is new and within @radius. */
static int
find_site (GArray *sites, GHashTable *known, const LifeSite *site, guint radius)
{
  const Place place = { site->x, site->y, (int) sites->len };
  const Place *found = g_hash_table_lookup (known, &place);

  if (found)
    return found->site;
  if (site->distance > radius)
    return LIFE_SITE_BEYOND;
  g_hash_table_add (known, g_memdup2 (&place, sizeof place));
  g_array_append_vals (sites, site, 1);
  return place.site;
}

LifeBoard *
life_board_new (const LifeGrid *grid, const GArray *seeds, guint radius, const LifeJob *job,
                GError **error)
{
  g_autoptr (GArray) sites = g_array_new (FALSE, FALSE, sizeof (LifeSite));
  g_autoptr (GHashTable) known = g_hash_table_new_full (hash_place, places_equal, g_free, NULL);
  LifeBoard *self;

  for (guint i = 0; i < seeds->len; i++)
    {
      const LifeRect *seed = &g_array_index (seeds, LifeRect, i);

      for (gint64 y = seed->y; y < seed->y + seed->height && life_job_check (job, NULL); y++)
        for (gint64 x = seed->x; x < seed->x + seed->width; x++)
          find_site (sites, known, &(LifeSite){ x, y }, radius);
    }
  for (guint i = 0; i < sites->len && life_job_check (job, NULL); i++)
    for (int k = 0; k < 9; k++)
      {
        const LifeSite *site = &g_array_index (sites, LifeSite, i);
        LifeSite next = { site->x + k % 3 - 1, site->y + k / 3 - 1,
                          .distance = site->distance + 1 };
        const int number = life_grid_wrap (grid, &next.x, &next.y)
                               ? find_site (sites, known, &next, radius)
                               : LIFE_SITE_WALL;

        g_array_index (sites, LifeSite, i).around[k] = number;
      }
  if (!life_job_check (job, error))
    return NULL;

  self = g_new (LifeBoard, 1);
  self->length = sites->len;
  self->sites = g_array_steal (sites, NULL);
  return self;
}

void
life_board_free (LifeBoard *self)
{
  g_free (self->sites);
  g_free (self);
}

GArray *
life_sites_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (int));
}

GArray *
life_board_list_all (const LifeBoard *self)
{
  GArray *all = life_sites_new ();

  for (int site = 0; site < (int) self->length; site++)
    g_array_append_val (all, site);
  return all;
}

GArray *
life_board_grow (const LifeBoard *self, const GArray *sites, guint radius)
{
  GArray *grown = g_array_copy ((GArray *) sites);
  g_autofree guint8 *seen = g_malloc0 (self->length + 1);
  guint next = 0;

  for (guint i = 0; i < sites->len; i++)
    seen[life_sites_get (sites, i)] = TRUE;
  for (guint step = 0; step < radius && next < grown->len; step++)
    for (const guint end = grown->len; next < end; next++)
      for (int k = 0; k < 9; k++)
        {
          const int site = self->sites[life_sites_get (grown, next)].around[k];

          if (site >= 0 && !seen[site])
            {
              seen[site] = TRUE;
              g_array_append_val (grown, site);
            }
        }
  return grown;
}

GPtrArray *
life_board_list_tiles (const LifeBoard *self, guint side)
{
  GPtrArray *tiles = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (Place));
  gint64 left = LIFE_REACH, top = LIFE_REACH;

  for (guint i = 0; i < self->length; i++)
    {
      left = MIN (left, self->sites[i].x);
      top = MIN (top, self->sites[i].y);
    }
  for (int i = 0; i < (int) self->length; i++)
    g_array_append_val (
        places, ((Place){ (self->sites[i].x - left) / side, (self->sites[i].y - top) / side, i }));
  g_array_sort (places, compare_places);
  for (guint i = 0; i < places->len; i++)
    {
      const Place *place = &g_array_index (places, Place, i);

      if (i == 0 || !places_equal (place, place - 1))
        g_ptr_array_add (tiles, life_sites_new ());
      g_array_append_val (tiles->pdata[tiles->len - 1], place->site);
    }
  return tiles;
}
