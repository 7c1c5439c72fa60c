/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/edit/life-tools.h"

#include "core/life-builder.h"

#include <glib/gi18n.h>

/* All of these are done at once, so they must be small. */
#define MAX_AREA (1 << 22)
#define MAX_LASSO_CELLS 200000

static const LifePattern *
get_present (LifeEditor *editor)
{
  return life_model_get_pattern (life_editor_get_model (editor));
}

static void
tell (LifeEditor *editor, const char *text)
{
  life_model_give_notice (life_editor_get_model (editor), LIFE_NOTICE_WARNING, text);
}

/* NULL, with a notice, if @rect is too large. */
static guint8 *
read_area (LifeEditor *editor, const LifeRect *rect)
{
  guint8 *states;

  if ((double) rect->width * (double) rect->height > MAX_AREA)
    {
      tell (editor, _ ("That takes in too many cells: the limit is 2,048 by 2,048"));
      return NULL;
    }
  states = g_malloc (rect->width * rect->height);
  life_cells_read_states (get_present (editor)->cells, rect, states);
  return states;
}

static void
replace_area (LifeEditor *editor, const LifeRect *rect, const LifeCells *cells)
{
  g_autoptr (LifeCells) around = life_cells_erase (get_present (editor)->cells, rect);
  g_autoptr (LifeCells) whole = life_cells_overlay (around, cells);

  if (!life_cells_equal (whole, get_present (editor)->cells))
    life_editor_set_cells (editor, whole);
}

static void
write_area (LifeEditor *editor, const LifeRect *rect, const guint8 *states)
{
  g_autoptr (LifeCells) cells = life_cells_new_from_states (rect, states);

  replace_area (editor, rect, cells);
}

void
life_invert_selection (LifeEditor *editor)
{
  LifeRect rect;
  g_autofree guint8 *states = life_hand_get_selection (life_editor_get_hand (editor), &rect)
                                  ? read_area (editor, &rect)
                                  : NULL;

  if (!states)
    return;
  for (gint64 i = 0; i < rect.width * rect.height; i++)
    states[i] = !life_rule_state_is_live (get_present (editor)->rule, states[i]);
  write_area (editor, &rect, states);
}

void
life_tile_selection (LifeEditor *editor)
{
  LifeRect rect, own;
  g_autofree guint8 *states = life_hand_get_selection (life_editor_get_hand (editor), &rect)
                                  ? read_area (editor, &rect)
                                  : NULL;
  g_autoptr (LifeCells) cells = life_cells_crop (get_present (editor)->cells, &rect);

  if (!states || life_cells_is_empty (cells) || !life_cells_get_rect (cells, &own))
    return;
  for (gint64 y = 0; y < rect.height; y++)
    for (gint64 x = 0; x < rect.width; x++)
      states[y * rect.width + x] =
          states[y % (own.y + own.height - rect.y) * rect.width + x % (own.x + own.width - rect.x)];
  write_area (editor, &rect, states);
}

/* Turns each live state into @live, and each other but 0 and walls into @dead. */
static void
map_selection (LifeEditor *editor, guint8 live, guint8 dead)
{
  const LifeRule *rule = get_present (editor)->rule;
  g_autoptr (LifePattern) piece = life_hand_dup_pattern (life_editor_get_hand (editor));
  g_autoptr (LifeCells) cells = NULL;
  guint8 states[LIFE_MAX_STATES] = { 0 };

  for (guint state = 1; state < life_rule_get_states (rule); state++)
    if (life_rule_state_is_live (rule, state))
      states[state] = live;
    else
      states[state] =
          live != dead && life_rule_get_state_role (rule, state) == LIFE_ROLE_WALL ? state : dead;
  cells = life_cells_map_states (piece->cells, states);
  if (life_cells_equal (cells, piece->cells))
    return;
  if (life_hand_get_selection (life_editor_get_hand (editor), NULL))
    life_hand_replace_piece (life_editor_get_hand (editor), cells, TRUE);
  else
    life_editor_set_cells (editor, cells);
}

void
life_recolour_selection (LifeEditor *editor, guint8 state)
{
  map_selection (editor, state, state);
}

void
life_mark_selection (LifeEditor *editor)
{
  if (life_rule_get_plain (get_present (editor)->rule))
    map_selection (editor, 3, 4);
}

void
life_clear_history (LifeEditor *editor)
{
  if (life_rule_get_plain (get_present (editor)->rule))
    map_selection (editor, 1, 0);
}

void
life_toggle_history (LifeEditor *editor)
{
  const LifeRule *rule = get_present (editor)->rule;
  g_autoptr (LifeRule) other = life_rule_get_plain (rule)
                                   ? life_rule_ref (life_rule_get_plain (rule))
                                   : life_rule_with_history (rule);

  if (other)
    life_editor_set_rule (editor, other, NULL);
  else
    tell (editor, _ ("This rule cannot keep a history"));
}

void
life_flood_fill (LifeEditor *editor, LifeCell cell, const LifeRect *bounds)
{
  const LifeRect grid = life_grid_get_rect (&get_present (editor)->grid);
  const LifeRect rect = life_rect_intersect (bounds, &grid);
  g_autofree guint8 *states =
      life_rect_contains (&rect, cell.x, cell.y) ? read_area (editor, &rect) : NULL;
  g_autoptr (GArray) waiting = g_array_new (FALSE, FALSE, sizeof (gint64));
  gint64 at = (cell.y - rect.y) * rect.width + cell.x - rect.x;

  if (!states || states[at] == cell.state)
    return;

  const guint8 old = states[at];

  states[at] = cell.state;
  g_array_append_val (waiting, at);
  for (guint i = 0; i < waiting->len; i++)
    for (int side = 0; side < 4; side++)
      {
        const gint64 x =
            g_array_index (waiting, gint64, i) % rect.width + (side == 0) - (side == 1);
        const gint64 y =
            g_array_index (waiting, gint64, i) / rect.width + (side == 2) - (side == 3);

        at = y * rect.width + x;
        if (life_rect_contains (&rect, rect.x + x, rect.y + y) && states[at] == old)
          {
            states[at] = cell.state;
            g_array_append_val (waiting, at);
          }
      }
  write_area (editor, &rect, states);
}

/* By the number of sides that a ray to the right crosses. */
static gboolean
is_within (const GArray *corners, const LifeCell *cell)
{
  gboolean inside = FALSE;

  for (guint i = 0; i < corners->len; i++)
    {
      const LifeCell *a = &g_array_index (corners, LifeCell, i);
      const LifeCell *b = &g_array_index (corners, LifeCell, (i + 1) % corners->len);

      if ((a->y > cell->y) != (b->y > cell->y))
        inside ^= (double) (cell->x - a->x)
                  < (double) (cell->y - a->y) * (double) (b->x - a->x) / (double) (b->y - a->y);
    }
  return inside;
}

void
life_select_within (LifeEditor *editor, const GArray *corners)
{
  g_autoptr (LifeCells) near = NULL;
  g_autoptr (LifeCells) object = NULL;
  g_autoptr (GArray) list = NULL;
  LifeRect rect = { 0 };

  for (const LifeCell *corner = (LifeCell *) corners->data;
       corner < (LifeCell *) corners->data + corners->len; corner++)
    rect = life_rect_enclose (&rect, &(LifeRect){ corner->x, corner->y, 1, 1 });
  near = life_cells_crop (get_present (editor)->cells, &rect);
  life_hand_select (life_editor_get_hand (editor), NULL);
  if (life_cells_count (near) > MAX_LASSO_CELLS)
    {
      tell (editor, _ ("A lasso can hold at most 200,000 cells"));
      return;
    }
  list = life_cells_list (near, NULL);
  for (LifeCell *cell = (LifeCell *) list->data; cell < (LifeCell *) list->data + list->len; cell++)
    cell->state *= is_within (corners, cell);
  object = life_cells_set (near, (LifeCell *) list->data, list->len);
  life_hand_select_object (life_editor_get_hand (editor), object);
}

void
life_start_from_here (LifeEditor *editor)
{
  if (life_rule_alternates (get_present (editor)->rule)
      && life_pattern_is_odd (get_present (editor)))
    tell (editor,
          _ ("Under this rule odd and even generations differ, so take one more step first"));
  else
    life_editor_renumber (editor);
}
