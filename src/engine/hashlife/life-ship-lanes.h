/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which quads hold nothing but ships that fly one way, and on which lanes. */

#pragma once

#include "engine/hashlife/life-hash-kernel.h"
#include "engine/hashlife/life-hash-round.h"
#include "engine/hashlife/life-hash-store.h"

/* What has been found out. It holds ids of the store, so it must go when that is collected. */
typedef struct _LifeLaneTables LifeLaneTables;

/* Its memory comes off the store's allowance. */
LifeLaneTables *life_lane_tables_new (LifeStore *store);
void life_lane_tables_free (LifeLaneTables *self);
/* Makes room for @extra more quads of @level, and for all of the store's squares there. */
gboolean life_lane_tables_reserve (LifeLaneTables *self, guint level, gsize extra);

/* One thread's way to find out more. Free it with g_free(). */
typedef struct _LifeShipLanes LifeShipLanes;

LifeShipLanes *life_ship_lanes_new (LifeLaneTables *tables, LifeCircuit *circuit);
/* While it has a @round, others may use the tables too, and it ends the round if one must grow. */
void life_ship_lanes_set_round (LifeShipLanes *self, LifeRound *round);

typedef enum
{
  LIFE_TRAFFIC_MIXED, /* Or not known */
  LIFE_TRAFFIC_PASSING,
  LIFE_TRAFFIC_SWAPPED, /* They pass, but each has the other's directions */
} LifeTraffic;

/* A cheap first test of two quads of @level, which also prefetches for a comparison. FALSE means
 * that their traffic is mixed. */
gboolean life_ship_lanes_expect (LifeShipLanes *self, guint level, const LifeQuad *first,
                                 const LifeQuad *second);
/* After that: whether all in them flies along one axis, on lanes that never touch. The first is
 * meant for ships that head in one of the first LIFE_N_AXES directions. */
LifeTraffic life_ship_lanes_compare (LifeShipLanes *self, guint level, const LifeQuad *first,
                                     const LifeQuad *second);
