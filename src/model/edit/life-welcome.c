/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/edit/life-welcome.h"

#include "core/life-edit.h"

typedef struct
{
  const char *picture; /* Rows parted by spaces */
  gint64 x, y;         /* Of its centre */
  gint64 reach;        /* How far from there any phase has a cell or a neighbour */
  gboolean travels;
} Piece;

#define PULSAR                                                                                     \
  "..ooo...ooo.. ............. o....o.o....o o....o.o....o o....o.o....o ..ooo...ooo.. "           \
  "............. ..ooo...ooo.. o....o.o....o o....o.o....o o....o.o....o ............. "           \
  "..ooo...ooo.."
#define PENTADECATHLON ".o. .o. o.o .o. .o. .o. .o. o.o .o. .o."

/* The ships keep to lanes above and below the oscillators. */
static const Piece pieces[] = {
  { PULSAR, 0, 0, 8, FALSE },
  { PENTADECATHLON, -18, 0, 9, FALSE },
  { PENTADECATHLON, 18, 0, 9, FALSE },
  { "o..o. ....o o...o .oooo", -20, -14, 4, TRUE },
  { "..o... o...o. .....o o....o .ooooo", 10, -15, 4, TRUE },
  { ".o..o o.... o...o oooo.", 20, 14, 4, TRUE },
  { "...o.. .o...o o..... o....o ooooo.", -10, 13, 4, TRUE },
};
static const Piece blinker = { "ooo", 0, 0, 2, FALSE };

static void
add_piece (GArray *cells, const Piece *piece)
{
  g_auto (GStrv) rows = g_strsplit (piece->picture, " ", -1);
  const gint64 left = piece->x - (gint64) strlen (rows[0]) / 2;
  const gint64 top = piece->y - g_strv_length (rows) / 2;

  for (gint64 y = 0; rows[y]; y++)
    for (gint64 x = 0; rows[y][x]; x++)
      if (rows[y][x] == 'o')
        g_array_append_vals (cells, &(LifeCell){ left + x, top + y, 1 }, 1);
}

LifePattern *
life_welcome_pattern_new (int width, int height, LifeEdges edges)
{
  g_autoptr (LifePattern) blank = life_blank_pattern_new (width, height, edges);
  const LifeRect grid = life_grid_get_rect (&blank->grid);
  g_autoptr (GArray) list = g_array_new (FALSE, FALSE, sizeof (LifeCell));
  g_autoptr (LifeCells) cells = NULL;

  for (const Piece *piece = pieces; piece < pieces + G_N_ELEMENTS (pieces); piece++)
    if (life_rect_contains (&grid, piece->x - piece->reach, piece->y - piece->reach)
        && life_rect_contains (&grid, piece->x + piece->reach, piece->y + piece->reach)
        && !(piece->travels && edges == LIFE_EDGES_WALLS))
      add_piece (list, piece);
  if (list->len == 0)
    add_piece (list, &blinker);

  cells = life_cells_set (blank->cells, &g_array_index (list, LifeCell, 0), list->len);
  return life_pattern_with_cells (blank, cells);
}
