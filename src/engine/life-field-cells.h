/* SPDX-License-Identifier: GPL-3.0-or-later */

/* From LifeCells to a field, and back. */

#pragma once

#include "core/life-cells.h"
#include "engine/life-field.h"

/* Writes @cells into phase 0 of a new field, as if its first round had made them out of nothing. */
gboolean life_field_load (LifeField *self, const LifeCells *cells, const LifeJob *job,
                          GError **error);

/* Sets the error for cells beyond LIFE_REACH, and returns FALSE. */
gboolean life_field_refuse_reach (GError **error);

/* Sleeping tiles repeat after two rounds, which is at most this many generations. */
#define LIFE_N_MOMENTS (2 * LIFE_HALO)

/* The latest picture of a field at each moment of that cycle. The next picture of a moment redraws
 * only the tiles that have been awake since. */
typedef struct
{
  struct
  {
    LifeCells *cells;
    guint64 round, n_sweeps;
  } moments[LIFE_N_MOMENTS];
  LifeCells *latest[2]; /* The last two pictures, whose nodes are shared where they still fit */
} LifeAlbum;

/* Gives the window of a tile at the moment wanted, with 64 rows in order for each plane. Only the
 * middle is read. */
typedef void (*LifeWindowFunc) (LifeTileId id, guint64 *rows, gpointer data);

/* Every picture has the origin of @first. */
void life_album_init (LifeAlbum *self, const LifeCells *first);
void life_album_clear (LifeAlbum *self);
/* NULL for want of memory. */
LifeCells *life_album_take_picture (LifeAlbum *self, const LifeField *field, guint moment,
                                    LifeWindowFunc get_window, gpointer data);
