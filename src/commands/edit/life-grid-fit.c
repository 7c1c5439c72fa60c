/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "commands/edit/life-grid-fit.h"

#include "analysis/settle/life-probe.h"
#include "core/life-labels.h"
#include "core/life-lattice.h"

#include <glib/gi18n.h>

/* How far a picked pattern is run to see whether it repeats. */
#define MAX_PICK_PERIOD 2000
#define MAX_PICK_TIME 300000

LifeGrid
life_grid_resize (const LifeGrid *grid, int width, int height)
{
  LifeGrid resized = { life_grid_is_endless (grid) ? LIFE_TOPOLOGY_TORUS : grid->topology,
                       MAX (width, 1), MAX (height, 1) };

  if (resized.topology == LIFE_TOPOLOGY_SPHERE)
    resized.width = resized.height = resized.width != grid->width ? resized.width : resized.height;
  /* A shift stays for as long as the side that it slides along. */
  if (resized.width == grid->width)
    resized.shift_x = grid->shift_x;
  if (resized.height == grid->height)
    resized.shift_y = grid->shift_y;
  return resized;
}

/* Centres the cells along each side of their grid that is endless. */
static LifePattern *
centre (const LifePattern *pattern)
{
  g_autoptr (LifeCells) cells = NULL;
  g_autoptr (LifePattern) labelled = NULL;
  LifeRect rect;
  LifeCell by;

  if (life_grid_is_finite (&pattern->grid) || !life_cells_get_rect (pattern->cells, &rect))
    return life_pattern_ref (pattern);
  by =
      life_lattice_round_shift (pattern->rule, pattern->grid.width ? 0 : -(rect.x + rect.width / 2),
                                pattern->grid.height ? 0 : -(rect.y + rect.height / 2));
  cells = life_cells_translate (pattern->cells, by.x, by.y);
  labelled = life_pattern_move_labels (pattern, by.x, by.y);
  return life_pattern_with_cells (labelled, cells);
}

static LifePattern *
carry (const LifePattern *pattern, const LifeGrid *grid)
{
  g_autoptr (LifeCells) cells = life_lattice_carry (pattern, grid);
  g_autoptr (LifePattern) cut = life_pattern_with_grid (pattern, grid);

  return cells == pattern->cells ? g_steal_pointer (&cut) : life_pattern_with_cells (cut, cells);
}

LifePattern *
life_pattern_move_to_grid (const LifePattern *pattern, const LifeGrid *grid)
{
  g_autoptr (LifePattern) centred = NULL;

  if (life_grid_is_endless (grid) || life_grid_equal (grid, &pattern->grid))
    return carry (pattern, grid);
  centred = centre (pattern);
  return carry (centred, grid);
}

char *
life_describe_cut (const LifeCells *whole, const LifeCells *cut)
{
  LIFE_NUMBER (lost);
  LIFE_NUMBER (left);

  life_cells_get_population (whole, lost);
  life_cells_get_population (cut, left);
  mpz_sub (lost, lost, left);
  if (mpz_sgn (lost) == 0)
    return NULL;
  return life_number_printf (
      ngettext ("%s cell was cut off", "%s cells were cut off", life_number_to_plural (lost)),
      lost);
}

/* Whether the cells are safe from the edges, wherever on a torus they may be. */
static gboolean
has_room (const LifePattern *pattern, const LifeGrid *grid)
{
  const LifeRect whole = life_grid_get_rect (grid);
  const gint64 margin =
      grid->topology == LIFE_TOPOLOGY_PLANE ? 0 : life_rule_get_reach (pattern->rule, 1);
  const LifeRect inner = { whole.x + margin, whole.y + margin, whole.width - 2 * margin,
                           whole.height - 2 * margin };
  LifeRect rect;

  if (!life_cells_get_rect (pattern->cells, &rect))
    return FALSE;
  if (life_grid_get_edges (grid) == LIFE_EDGES_WRAP)
    return rect.width <= inner.width && rect.height <= inner.height;
  return life_rect_contains (&inner, rect.x, rect.y)
         && life_rect_contains (&inner, rect.x + rect.width - 1, rect.y + rect.height - 1);
}

typedef struct
{
  const LifeGrid *grid;
  gint64 deadline;
} Trial;

static gboolean
phase_has_room (const LifePattern *phase, guint age, gpointer data)
{
  const Trial *trial = data;

  /* Every short period is found, however busy the machine. */
  return has_room (phase, trial->grid)
         && (age <= MAX_PICK_PERIOD / 10 || g_get_monotonic_time () <= trial->deadline);
}

/* Runs @pattern on the plane until it repeats, and checks that every phase has room on @grid. */
static gboolean
behaves_on (const LifePattern *pattern, const LifeGrid *grid, const LifeJob *job)
{
  const LifeRect whole = life_grid_get_rect (grid);
  Trial trial = { grid, g_get_monotonic_time () + MAX_PICK_TIME };
  LifeMotion motion;
  LifeRect start;

  life_cells_get_rect (pattern->cells, &start);
  return has_room (pattern, grid) && life_rect_contains (&whole, start.x, start.y)
         && life_find_period (pattern, MAX_PICK_PERIOD, G_MAXUINT64, phase_has_room, &trial,
                              &motion, job, NULL)
         && motion.period != 0
         && ((motion.dx == 0 && motion.dy == 0) || life_grid_get_edges (grid) == LIFE_EDGES_WRAP);
}

LifePattern *
life_pattern_fit (const LifePattern *pattern, const LifeGrid *grid, const LifeJob *job)
{
  g_autoptr (LifePattern) centred = centre (pattern);
  LifeGrid allowed = *grid;

  if (life_grid_is_endless (&centred->grid) && life_grid_is_finite (grid)
      && life_rule_fit_grid (pattern->rule, &allowed, NULL) && life_grid_equal (&allowed, grid)
      && behaves_on (centred, grid, job))
    return carry (centred, grid);
  return g_steal_pointer (&centred);
}
