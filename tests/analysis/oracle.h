/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Collisions worked out the plain way, to check the workbench against. It uses nothing from
 * src/analysis or src/engine, and asks a rule only whether the middle of a 3x3 block lives. */

#pragma once

#include "core/life-pattern.h"

typedef struct
{
  int x, y;
} Point;

/* Point values in reading order. */
typedef GArray Points;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Points, g_array_unref)

typedef struct
{
  guint8 lives[LIFE_N_BLOCKS];
  gboolean hexagonal;
} Oracle;

/* @rule has two states, or is such a rule with History. */
Oracle oracle_for_rule (const LifeRule *rule);

/* The cells in odd states, which under History are the live ones. */
Points *points_from_cells (const LifeCells *cells);
LifeCells *points_to_cells (const Points *points);
Points *points_move (const Points *points, int dx, int dy);
Points *points_join (const Points *a, const Points *b);
gboolean points_equal (const Points *a, const Points *b);
LifeRect points_get_rect (const Points *points);

Points *oracle_run (const Oracle *self, const Points *start, guint generations);
/* The generations until the shape is back, moved by @shift; 0 if that is over 30. */
guint oracle_find_period (const Oracle *self, const Points *start, Point *shift);
/* All the turns and mirror images that the lattice has, as Points. The first is @points. */
GPtrArray *oracle_list_images (const Oracle *self, const Points *points);
/* Whether no cell has a neighbour in each. */
gboolean oracle_are_apart (const Oracle *self, const Points *a, const Points *b);
/* Whether within @generations the two together ever differ from the two alone. */
gboolean oracle_interact (const Oracle *self, const Points *a, const Points *b, guint generations);
/* Whether two things that repeat get to where they are from a long way back, untouched. */
gboolean oracle_rewinds (const Oracle *self, const Points *a, const Points *b);

/* A number for the objects that @ash consists of, whatever their places, phases and orientations.
 * That of two sets of objects together is the sum of theirs. FALSE if it does not repeat. */
gboolean oracle_weigh (const Oracle *self, const Points *ash, guint64 *weight);

typedef struct
{
  gboolean settles;   /* Soon enough. If not, all else is 0. */
  guint64 weight;     /* Of the ash */
  gboolean unchanged; /* In the end, both go on as if alone */
  gboolean absorbed;  /* The pattern does, and nothing else is left */
  gboolean survives;  /* The piece does */
  gboolean recurs;    /* Its cells are all there now and then, as a catalyst's are */
} Fate;

Fate oracle_collide (const Oracle *self, const Points *pattern, const Points *piece);
