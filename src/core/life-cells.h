/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The state of every cell of the plane: an immutable quadtree, and where its centre lies.
 *
 * The centre, called the origin, is the top left cell of the root's south-east quadrant. Keeping
 * it apart from the tree makes moving free, and lets each reader and engine use the tile lattice
 * that suits it: a macrocell's is (0, 1), and an RLE's is the corner of its data. */

#pragma once

#include "core/life-node.h"
#include "core/life-number.h"
#include "core/life-rect.h"

#include <glib-object.h>

/* Read the fields freely; never write them. */
typedef struct
{
  LifeNode *root;            /* NULL, or of level 7 or more and no larger than it needs to be */
  gint64 origin_x, origin_y; /* Within LIFE_REACH of 0 */
} LifeCells;

typedef struct
{
  gint64 x, y;
  guint8 state;
} LifeCell;

/* A rectangle anywhere at all. */
typedef struct
{
  mpz_t x, y, width, height;
} LifeBounds;

/* Takes over @root, which is NULL or of level 7 or more. */
LifeCells *life_cells_new (LifeNode *root, gint64 origin_x, gint64 origin_y);
LifeCells *life_cells_new_empty (void);
LifeCells *life_cells_ref (const LifeCells *self);
void life_cells_unref (LifeCells *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeCells, life_cells_unref)

static inline gboolean
life_cells_is_empty (const LifeCells *self)
{
  return self->root == NULL;
}

/* The population, or G_MAXUINT64 if it is that or more. Free. */
static inline guint64
life_cells_count (const LifeCells *self)
{
  return self->root ? self->root->population : 0;
}

void life_cells_get_population (const LifeCells *self, mpz_ptr population);

/* The smallest rectangle around the cells, all 0 when there are none. */
LifeBounds *life_cells_get_bounds (const LifeCells *self);
void life_bounds_free (LifeBounds *bounds);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeBounds, life_bounds_free)
/* The same, or FALSE if some cell is beyond LIFE_REACH. */
gboolean life_cells_get_rect (const LifeCells *self, LifeRect *rect);
/* The longer side of that rectangle. */
gint64 life_cells_get_side (const LifeCells *self);

/* The bytes held by the tree, counting a shared node once, and leaving out every square that
 * @other (which may be NULL) holds in the same place. */
gsize life_cells_get_size (const LifeCells *self, const LifeCells *other);

/* Reading. Each call costs only what lies in @rect, and sees only cells within LIFE_REACH. */

guint8 life_cells_get (const LifeCells *self, gint64 x, gint64 y);

/* (x, y) is the tile's top left cell. Return FALSE to stop. */
typedef gboolean (*LifeTileFunc) (const LifeNode *tile, gint64 x, gint64 y, gpointer data);
/* Visits, in quadrant order, the tiles that touch @rect (NULL for all). FALSE if it was stopped. */
gboolean life_cells_foreach_tile (const LifeCells *self, const LifeRect *rect, LifeTileFunc func,
                                  gpointer data);

/* Overwrites rect->height rows of @stride words with one bit plane. Bit 0 of a row's first word is
 * the cell at rect->x; bits past rect->width become 0. */
void life_cells_read_bits (const LifeCells *self, const LifeRect *rect, guint plane, guint64 *words,
                           gsize stride);
/* Overwrites rect->width * rect->height states, row by row. */
void life_cells_read_states (const LifeCells *self, const LifeRect *rect, guint8 *states);
/* The LifeCell values not in state 0 within @rect (NULL for all), tile by tile. */
GArray *life_cells_list (const LifeCells *self, const LifeRect *rect);
