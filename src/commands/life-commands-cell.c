/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "commands/life-commands.h"

#include "commands/edit/life-line.h"
#include "core/life-builder.h"
#include "core/life-error.h"
#include "core/life-history.h"
#include "core/life-lattice.h"

#include <glib/gi18n.h>

/* The commands that work on an array of states take no larger area. */
#define MAX_AREA (1 << 22)

/* An unbroken line, in the state of its end. Lines in a row are one step of undo. */
static gboolean
draw_line (LifeDraft *draft, const LifeArgument *argument, const LifeJob *job, GError **error)
{
  LifeCells *cells = life_draw_line (draft->pattern, argument->from, argument->cell);

  draft->gesture = LIFE_GESTURE_LINE;
  return !cells || life_draft_take_cells (draft, cells);
}

/* Gives the cell its state, or 0 if it has that state already. */
static gboolean
toggle_cell (LifeDraft *draft, const LifeArgument *argument, const LifeJob *job, GError **error)
{
  LifeCell cell = argument->cell;
  LifeCells *cells;

  if (life_cells_get (draft->pattern->cells, cell.x, cell.y) == cell.state)
    cell.state = 0;
  cells = life_draw_line (draft->pattern, cell, cell);
  return !cells || life_draft_take_cells (draft, cells);
}

static gboolean
set_cells (LifeDraft *draft, const LifeArgument *argument, const LifeJob *job, GError **error)
{
  return life_draft_take_cells (draft, life_cells_ref (argument->cells));
}

/* As a paste would by default. */
static gboolean
add_cells (LifeDraft *draft, const LifeArgument *argument, const LifeJob *job, GError **error)
{
  return life_draft_take_cells (draft, life_blend (LIFE_BLEND_OR, draft->pattern->rule,
                                                   draft->pattern->cells, argument->cells, NULL,
                                                   job, error));
}

/* Takes over @cells, which may be NULL after an error. */
static gboolean
replace_area (LifeDraft *draft, const LifeRect *rect, LifeCells *cells)
{
  g_autoptr (LifeCells) inside = cells;
  g_autoptr (LifeCells) around = life_cells_erase (draft->pattern->cells, rect);

  return inside && life_draft_take_cells_if_changed (draft, life_cells_overlay (around, inside));
}

static gboolean
fill_random (LifeDraft *draft, const LifeArgument *argument, const LifeJob *job, GError **error)
{
  LifeRect rect;

  life_draft_get_selected_rect (draft, &rect);
  return replace_area (draft, &rect, life_soup_make (&draft->options.soup, &rect, job, error));
}

/* Row by row. */
static guint8 *
read_area (const LifeDraft *draft, const LifeRect *rect, GError **error)
{
  guint8 *states;

  if ((double) rect->width * (double) rect->height > MAX_AREA)
    {
      g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                           _ ("That takes in too many cells: the limit is 2,048 by 2,048"));
      return NULL;
    }
  states = g_malloc (rect->width * rect->height);
  life_cells_read_states (draft->pattern->cells, rect, states);
  return states;
}

static gboolean
invert (LifeDraft *draft, const LifeArgument *argument, const LifeJob *job, GError **error)
{
  g_autofree guint8 *states = NULL;
  LifeRect rect;

  life_draft_get_selected_rect (draft, &rect);
  if (!(states = read_area (draft, &rect, error)))
    return FALSE;
  for (gint64 i = 0; i < rect.width * rect.height; i++)
    states[i] = !life_rule_state_is_live (draft->pattern->rule, states[i]);
  return replace_area (draft, &rect, life_cells_new_from_states (&rect, states));
}

/* Repeats the selected cells across the selection. The gap between the copies is as wide as their
 * margin at the top and the left. A copy that would be cut is left out. */
static gboolean
tile (LifeDraft *draft, const LifeArgument *argument, const LifeJob *job, GError **error)
{
  g_autofree guint8 *states = NULL;
  g_autoptr (LifeCells) cells = NULL;
  LifeRect rect, own;

  life_draft_get_selected_rect (draft, &rect);
  if (!(states = read_area (draft, &rect, error)))
    return FALSE;
  cells = life_cells_crop (draft->pattern->cells, &rect);
  if (life_cells_is_empty (cells) || !life_cells_get_rect (cells, &own))
    return TRUE;

  const LifeRule *rule = draft->pattern->rule;
  const gint64 width = own.x + own.width - rect.x, height = own.y + own.height - rect.y;
  const gint64 across = life_lattice_round_shift (rule, width, 0).x;
  const gint64 down = life_lattice_round_shift (rule, 0, height).y;

  for (gint64 y = 0; y < rect.height; y++)
    for (gint64 x = 0; x < rect.width; x++)
      if (x - x % across + width <= rect.width && y - y % down + height <= rect.height)
        states[y * rect.width + x] = states[y % down * rect.width + x % across];
  return replace_area (draft, &rect, life_cells_new_from_states (&rect, states));
}

static void
flood (guint8 *states, gint64 width, gint64 height, gint64 start, guint8 state)
{
  const guint8 old = states[start];
  g_autoptr (GArray) waiting = g_array_new (FALSE, FALSE, sizeof (gint64));

  states[start] = state;
  g_array_append_val (waiting, start);
  for (guint i = 0; i < waiting->len && old != state; i++)
    for (int side = 0; side < 4; side++)
      {
        const gint64 x = g_array_index (waiting, gint64, i) % width + (side == 0) - (side == 1);
        const gint64 y = g_array_index (waiting, gint64, i) / width + (side == 2) - (side == 3);
        const gint64 at = y * width + x;

        if (x >= 0 && x < width && y >= 0 && y < height && states[at] == old)
          {
            states[at] = state;
            g_array_append_val (waiting, at);
          }
      }
}

/* Gives the cell's state to it and to all that are joined to it in its old state, within the
 * rectangle. */
static gboolean
flood_fill (LifeDraft *draft, const LifeArgument *argument, const LifeJob *job, GError **error)
{
  const LifeRect grid = life_grid_get_rect (&draft->pattern->grid);
  const LifeRect rect = life_rect_intersect (&argument->rect, &grid);
  const LifeCell *cell = &argument->cell;
  g_autofree guint8 *states = NULL;

  if (!life_rect_contains (&rect, cell->x, cell->y))
    return TRUE;
  if (!(states = read_area (draft, &rect, error)))
    return FALSE;
  flood (states, rect.width, rect.height, (cell->y - rect.y) * rect.width + cell->x - rect.x,
         cell->state);
  return replace_area (draft, &rect, life_cells_new_from_states (&rect, states));
}

/* The selected cells, or else all. */
static LifePattern *
dup_part (const LifeDraft *draft)
{
  return life_draft_get_selected_rect (draft, NULL)
             ? life_selection_dup_pattern (draft->selection, draft->pattern)
             : life_pattern_ref (draft->pattern);
}

/* Takes over @cells, which take the place of @part. */
static gboolean
replace_part (LifeDraft *draft, const LifePattern *part, LifeCells *cells, const LifeJob *job,
              GError **error)
{
  g_autoptr (LifeCells) taken = cells;
  g_autoptr (LifeSelection) lifted = part == draft->pattern ? NULL : life_draft_lift (draft);
  g_autoptr (LifeSelection) changed = NULL;

  if (life_cells_equal (taken, part->cells))
    return TRUE;
  if (!lifted)
    return life_draft_take_cells (draft, g_steal_pointer (&taken));
  changed = life_selection_with_piece (lifted, taken, &lifted->frame, NULL);
  return life_draft_put_down (draft, changed, job, error);
}

static gboolean
change_state (LifeDraft *draft, const LifeArgument *argument, const LifeJob *job, GError **error)
{
  g_autoptr (LifePattern) part = dup_part (draft);

  return replace_part (draft, part, life_pattern_recolour (part, argument->cell.state), job, error);
}

static gboolean
mark (LifeDraft *draft, const LifeArgument *argument, const LifeJob *job, GError **error)
{
  g_autoptr (LifePattern) part = dup_part (draft);

  return replace_part (draft, part, life_pattern_mark (part), job, error);
}

static gboolean
clear_history (LifeDraft *draft, const LifeArgument *argument, const LifeJob *job, GError **error)
{
  g_autoptr (LifePattern) part = dup_part (draft);

  return replace_part (draft, part, life_pattern_clear_history (part), job, error);
}

const LifeCommand life_cell_commands[] = {
  { "draw-line", draw_line, LIFE_COST_NONE, LIFE_PARAMETER_LINE },
  { "toggle-cell", toggle_cell, LIFE_COST_NONE, LIFE_PARAMETER_CELL },
  { "set-cells", set_cells, LIFE_COST_NONE, LIFE_PARAMETER_CELLS },
  { "add-cells", add_cells, LIFE_COST_NONE, LIFE_PARAMETER_CELLS },
  { "flood-fill", flood_fill, LIFE_COST_AREA, LIFE_PARAMETER_FILL },
  { "fill-random", fill_random, LIFE_COST_AREA, .needs = LIFE_NEEDS_SELECTION,
    .flags = LIFE_COMMAND_PICKS_SEED },
  { "invert", invert, LIFE_COST_AREA, .needs = LIFE_NEEDS_SELECTION },
  { "tile", tile, LIFE_COST_AREA, .needs = LIFE_NEEDS_SELECTION },
  { "change-state", change_state, LIFE_COST_PATTERN, LIFE_PARAMETER_STATE,
    LIFE_NEEDS_SELECTION | LIFE_NEEDS_MANY_STATES },
  { "mark", mark, LIFE_COST_PATTERN, .needs = LIFE_NEEDS_SELECTION | LIFE_NEEDS_HISTORY_RULE },
  { "clear-history", clear_history, LIFE_COST_PATTERN, .needs = LIFE_NEEDS_HISTORY_RULE },
  { 0 },
};
