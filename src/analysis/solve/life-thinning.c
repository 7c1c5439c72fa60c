/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/solve/life-thinning.h"

#define FIRST_SIDE 4
/* Counting more than this takes too many clauses to be quick. */
#define MAX_COUNTER 10000
#define CONFLICTS_PER_SIDE 50

static guint
count_live (const guint8 *cells, const GArray *sites)
{
  guint count = 0;

  for (guint i = 0; i < sites->len; i++)
    count += cells[life_sites_get (sites, i)] == LIFE_CELL_LIVE;
  return count;
}

static void
thin_window (const LifePuzzle *puzzle, guint8 *cells, const GArray *window, int conflicts,
             const LifeSatWatch *watch)
{
  g_autoptr (GArray) open = life_sites_new ();
  g_autoptr (GArray) tied = NULL;
  g_autofree guint8 *trial = NULL;
  g_autoptr (LifeSat) sat = NULL;
  guint count;

  for (guint i = 0; i < window->len; i++)
    if (puzzle->cells[life_sites_get (window, i)] == LIFE_CELL_FREE)
      g_array_append_vals (open, &g_array_index (window, int, i), 1);
  count = count_live (cells, open);
  if (count == 0 || (guint64) count * open->len > MAX_COUNTER
      || window->len * puzzle->n_layers > LIFE_SAT_SMALL)
    return;

  tied = life_board_grow (puzzle->board, window, 1);
  trial = g_memdup2 (cells, life_puzzle_count_cells (puzzle));
  life_puzzle_copy_sites (puzzle, window, puzzle->cells, trial);
  sat = life_sat_new (puzzle, trial, 0, watch);
  life_sat_tie (sat, tied);
  life_sat_demand_whole (sat);
  for (; count > 0; count = count_live (cells, open))
    {
      life_sat_demand_fewer (sat, open, count);
      if (life_sat_solve (sat, conflicts) != LIFE_SAT_YES)
        return;
      life_sat_read (sat, cells);
    }
}

void
life_thin (const LifePuzzle *puzzle, guint8 *cells, guint max_side, const LifeSatWatch *watch)
{
  for (guint side = FIRST_SIDE; side <= max_side && watch->carry_on (watch->data); side *= 2)
    {
      g_autoptr (GPtrArray) tiles = life_board_list_tiles (puzzle->board, side);

      for (guint i = 0; i < tiles->len && watch->carry_on (watch->data); i++)
        {
          g_autoptr (GArray) window = life_board_grow (puzzle->board, tiles->pdata[i], side / 4);
          const gboolean is_all = window->len == puzzle->board->length;

          thin_window (puzzle, cells, window,
                       is_all ? LIFE_SAT_NO_LIMIT : (int) side * CONFLICTS_PER_SIDE, watch);
          if (is_all)
            return;
        }
    }
}
