/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The places that a search looks at, each with its neighbours. Nothing after this needs to know how
 * the edges of the grid are joined. A list of sites is a GArray of their numbers, as int. */

#pragma once

#include "core/life-grid.h"
#include "core/life-job.h"

#define LIFE_SITE_WALL (-1)
#define LIFE_SITE_BEYOND (-2) /* On the grid, but not on the board */
#define LIFE_SITE_CENTRE 4

typedef struct
{
  gint64 x, y;
  int around[9];  /* Its block, row by row */
  guint distance; /* From the nearest seed */
} LifeSite;

typedef struct
{
  LifeSite *sites;
  guint length;
} LifeBoard;

/* The places within @radius steps of @seeds, a GArray of LifeRect. Fails only if cancelled. */
LifeBoard *life_board_new (const LifeGrid *grid, const GArray *seeds, guint radius,
                           const LifeJob *job, GError **error);
void life_board_free (LifeBoard *self);

GArray *life_sites_new (void);

static inline int
life_sites_get (const GArray *sites, guint i)
{
  return g_array_index (sites, int, i);
}

GArray *life_board_list_all (const LifeBoard *self);
/* @sites, and after them the others within @radius steps. */
GArray *life_board_grow (const LifeBoard *self, const GArray *sites, guint radius);
/* A list of sites for each square of @side cells that has any, in reading order. */
GPtrArray *life_board_list_tiles (const LifeBoard *self, guint side);
