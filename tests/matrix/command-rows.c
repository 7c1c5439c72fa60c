/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "command-rows.h"

#include "support/life-reference.h"

#include <math.h>

/* These lie clear of the sample. */
#define SPOT 8
#define CORNER                                                                                     \
  {                                                                                                \
    6, 6, 3, 2                                                                                     \
  }
#define NEW_SIDE 24

/* What each cell becomes */

static guint8
cropped (const LifePattern *before, gint64 x, gint64 y)
{
  return life_rect_contains (&SELECTION, x, y) ? same (before, x, y) : 0;
}

static gboolean
is_live (const LifePattern *pattern, gint64 x, gint64 y)
{
  return life_rule_state_is_live (pattern->rule, same (pattern, x, y));
}

static guint8
inverted (const LifePattern *before, gint64 x, gint64 y)
{
  return life_rect_contains (&SELECTION, x, y) ? !is_live (before, x, y) : same (before, x, y);
}

static gboolean
is_on_triangles (const LifePattern *before)
{
  return life_rule_get_lattice (before->rule) == LIFE_LATTICE_TRIANGULAR;
}

/* The column on which the sample is centred, when it is floated to @place. Triangles keep to every
 * other one. */
static gint64
find_column (const LifePattern *before, LifeCell place)
{
  LifeRect rect;

  life_cells_get_rect (before->cells, &rect);
  return place.x
         - (is_on_triangles (before)
            && (place.x + place.y + rect.x + rect.width / 2 + rect.y + rect.height / 2) % 2 != 0);
}

static guint8
tiled (const LifePattern *before, gint64 x, gint64 y)
{
  gint64 width = 1, height = 1;

  for (gint64 i = 0; i < SELECTION.width * SELECTION.height; i++)
    if (same (before, SELECTION.x + i % SELECTION.width, SELECTION.y + i / SELECTION.width))
      {
        width = MAX (width, i % SELECTION.width + 1);
        height = i / SELECTION.width + 1;
      }

  const gint64 across = width + (is_on_triangles (before) && width % 2);
  const gint64 down = height + (is_on_triangles (before) && height % 2);
  const gint64 dx = (x - SELECTION.x) % across, dy = (y - SELECTION.y) % down;

  if (!life_rect_contains (&SELECTION, x, y)
      || !life_rect_covers (&SELECTION, &(LifeRect){ x - dx, y - dy, width, height }))
    return same (before, x, y);
  return same (before, SELECTION.x + dx, SELECTION.y + dy);
}

static guint8
recoloured (const LifePattern *before, gint64 x, gint64 y)
{
  return cropped (before, x, y) ? 1 : same (before, x, y);
}

static gboolean
is_wall (const LifePattern *pattern, gint64 x, gint64 y)
{
  return life_rule_get_state_role (pattern->rule, same (pattern, x, y)) == LIFE_ROLE_WALL;
}

static guint8
marked (const LifePattern *before, gint64 x, gint64 y)
{
  if (!cropped (before, x, y) || is_wall (before, x, y))
    return same (before, x, y);
  return is_live (before, x, y) ? 3 : 4;
}

static guint8
forgotten (const LifePattern *before, gint64 x, gint64 y)
{
  return is_wall (before, x, y) ? same (before, x, y) : is_live (before, x, y);
}

static guint8
with_spot (const LifePattern *before, gint64 x, gint64 y)
{
  return x == SPOT && y == SPOT ? 1 : same (before, x, y);
}

static guint8
with_diagonal (const LifePattern *before, gint64 x, gint64 y)
{
  return x == y && x >= 4 && x <= SPOT ? 1 : same (before, x, y);
}

static guint8
with_corner (const LifePattern *before, gint64 x, gint64 y)
{
  return life_rect_contains (&(LifeRect) CORNER, x, y) ? 1 : same (before, x, y);
}

static guint8
moved_down (const LifePattern *before, gint64 x, gint64 y)
{
  return same (before, x, y - 2);
}

/* With the sample once more, where it floated. */
static guint8
with_copy (const LifePattern *before, gint64 x, gint64 y)
{
  const LifeCell place = FLOATING_PLACE;
  const LifeRect grid = life_grid_get_rect (&before->grid);
  LifeRect rect;

  life_cells_get_rect (before->cells, &rect);
  if (!life_rect_contains (&grid, x, y) || same (before, x, y))
    return same (before, x, y);
  return same (before, x - find_column (before, place) + rect.x + rect.width / 2,
               y - place.y + rect.y + rect.height / 2);
}

/* When a refusal is right */

static gboolean
has_two_states (const LifePattern *before)
{
  return life_rule_get_states (before->rule) == 2;
}

static gboolean
has_no_history (const LifePattern *before)
{
  return !life_rule_keeps_history (before->rule);
}

static gboolean
cannot_have_history (const LifePattern *before)
{
  const LifeRule *rule = before->rule;

  return has_no_history (before)
         && (!has_two_states (before) || life_rule_is_long_range (rule) || life_rule_lives (rule, 0)
             || life_rule_alternates (rule));
}

static gboolean
depends_on_parity (const LifePattern *before)
{
  return life_rule_get_parities (before->rule) != 0;
}

static gboolean
cannot_be_rewound (const LifePattern *before)
{
  return depends_on_parity (before) || find_period (before) == 0;
}

/* Whether the job is done */

static gboolean
is_on_course (const Attempt *attempt)
{
  const LifePattern *now = attempt->after;
  const LifePattern *start = life_timeline_get_latest_edit (
      life_undo_stack_get_timeline (life_controller_get_undo_stack (attempt->controller)));
  g_autoptr (LifePattern) expected = life_reference_advance (start, mpz_get_ui (now->generation));

  life_assert_same_pattern (now, expected);
  return TRUE;
}

static gboolean
is_at (const Attempt *attempt, guint generation)
{
  return mpz_cmp_ui (attempt->after->generation, generation) == 0 && is_on_course (attempt);
}

static gboolean
stepped (const Attempt *attempt)
{
  return is_at (attempt, 1);
}

static gboolean
stepped_back (const Attempt *attempt)
{
  return is_at (attempt, GENERATIONS_RUN - 1);
}

static gboolean
is_at_start (const Attempt *attempt)
{
  return is_at (attempt, 0);
}

static int
get_speed (const Attempt *attempt)
{
  return life_pacer_get_speed (life_controller_get_pacer (attempt->controller));
}

static gboolean
is_faster (const Attempt *attempt)
{
  return get_speed (attempt) == LIFE_SPEED_DEFAULT + 1;
}

static gboolean
is_slower (const Attempt *attempt)
{
  return get_speed (attempt) == LIFE_SPEED_DEFAULT - 1;
}

static gboolean
keeps_world (const Attempt *attempt)
{
  return life_rule_equal (attempt->after->rule, attempt->before->rule)
         && life_grid_equal (&attempt->after->grid, &attempt->before->grid);
}

static gboolean
is_soup (const Attempt *attempt)
{
  return keeps_world (attempt)
         && life_cells_count (attempt->after->cells) > (guint64) (SAMPLE.width * SAMPLE.height);
}

static gboolean
is_filled (const Attempt *attempt)
{
  g_autoptr (LifeCells) was = life_cells_erase (attempt->before->cells, &SELECTION);
  g_autoptr (LifeCells) is = life_cells_erase (attempt->after->cells, &SELECTION);

  return life_cells_equal (was, is) && !life_pattern_equal (attempt->after, attempt->before);
}

static gboolean
is_redone (const Attempt *attempt)
{
  return life_cells_count (attempt->after->cells) - 1 == life_cells_count (attempt->before->cells);
}

/* The true places of the cells, from their centre of gravity. Each is x, y and the state. */
static GArray *
list_places (const LifePattern *pattern)
{
  const LifeLattice lattice = life_rule_get_lattice (pattern->rule);
  g_autoptr (GArray) cells = life_cells_list (pattern->cells, NULL);
  GArray *places = g_array_new (FALSE, FALSE, sizeof (double[3]));
  double sum[2] = { 0 };

  for (LifeCell *cell = (LifeCell *) cells->data; cell < (LifeCell *) cells->data + cells->len;
       cell++)
    {
      const gboolean points_up = life_grid_get_cell_parity (&pattern->grid, cell->x, cell->y);
      double place[3] = { (double) cell->x, (double) cell->y, cell->state };

      if (lattice == LIFE_LATTICE_HEXAGONAL)
        place[0] -= place[1] / 2;
      if (lattice == LIFE_LATTICE_TRIANGULAR)
        {
          place[0] /= 2;
          place[1] += points_up ? 2 / 3.0 : 1 / 3.0;
        }
      place[1] *= lattice == LIFE_LATTICE_SQUARE ? 1 : sqrt (3) / 2;
      sum[0] += place[0];
      sum[1] += place[1];
      g_array_append_vals (places, place, 1);
    }
  for (guint i = 0; i < 2 * places->len; i++)
    ((double (*)[3]) places->data)[i / 2][i % 2] -= sum[i % 2] / places->len;
  return places;
}

static gboolean
is_turned (const Attempt *attempt, int mirror_x, int mirror_y, int turns)
{
  const gboolean square = life_rule_get_lattice (attempt->before->rule) == LIFE_LATTICE_SQUARE;
  const double angle = turns * G_PI / (square ? 2 : 3);
  g_autoptr (GArray) was = list_places (attempt->before);
  g_autoptr (GArray) is = list_places (attempt->after);
  guint matches = 0;

  for (guint i = 0; i < was->len * is->len; i++)
    {
      const double *from = ((double (*)[3]) was->data)[i / is->len];
      const double *to = ((double (*)[3]) is->data)[i % is->len];
      const double x = mirror_x * from[0], y = mirror_y * from[1];

      matches += from[2] == to[2]
                 && hypot (x * cos (angle) - y * sin (angle) - to[0],
                           x * sin (angle) + y * cos (angle) - to[1])
                        < 0.001;
    }
  return matches == was->len && matches == is->len;
}

static gboolean
is_flipped_across (const Attempt *attempt)
{
  return is_turned (attempt, -1, 1, 0);
}

static gboolean
is_flipped_over (const Attempt *attempt)
{
  return is_turned (attempt, 1, -1, 0);
}

static gboolean
is_turned_right (const Attempt *attempt)
{
  return is_turned (attempt, 1, 1, 1);
}

static gboolean
is_turned_left (const Attempt *attempt)
{
  return is_turned (attempt, 1, 1, -1);
}

/* A piece steps as if on the plane, and what leaves the grid is cut off. */
static LifePattern *
step_piece (const LifePattern *piece)
{
  g_autoptr (LifePattern) alone = life_pattern_with_grid (piece, &LIFE_GRID_ENDLESS);
  g_autoptr (LifePattern) next = life_reference_advance (alone, 1);

  return life_pattern_with_cells (piece, next->cells);
}

static gboolean
is_advanced (const Attempt *attempt)
{
  g_autoptr (LifePattern) expected = step_piece (attempt->before);

  return life_pattern_equal (attempt->after, expected);
}

static gboolean
is_rewound (const Attempt *attempt)
{
  g_autoptr (LifePattern) again = step_piece (attempt->after);
  g_autoptr (LifePattern) live = keep_live_cells (again);
  g_autoptr (LifePattern) expected = keep_live_cells (attempt->before);

  return life_pattern_equal (live, expected);
}

static gboolean
has_other_history (const Attempt *attempt)
{
  g_autoptr (LifePattern) live = keep_live_cells (attempt->after);
  g_autoptr (LifePattern) expected = keep_live_cells (attempt->before);

  return has_no_history (attempt->after) != has_no_history (attempt->before)
         && life_pattern_equal (live, expected);
}

static gboolean
is_renumbered (const Attempt *attempt)
{
  return mpz_sgn (attempt->after->generation) == 0
         && life_cells_equal (attempt->after->cells, attempt->before->cells);
}

static gboolean
is_cancelled (const Attempt *attempt)
{
  return !life_player_is_busy (life_controller_get_player (attempt->controller));
}

/* The edit of the setups adds one cell. */
static gboolean
is_undone (const Attempt *attempt)
{
  return life_cells_count (attempt->after->cells) + 1 == life_cells_count (attempt->before->cells);
}

static gboolean
is_all_selected (const Attempt *attempt)
{
  LifeRect selection, cells;

  life_cells_get_rect (attempt->before->cells, &cells);
  return life_controller_get_selection (attempt->controller, &selection)
         && memcmp (&selection, &cells, sizeof cells) == 0;
}

static gboolean
is_running (const Attempt *attempt)
{
  return life_pacer_get_running (life_controller_get_pacer (attempt->controller));
}

static gboolean
has_stopped (const Attempt *attempt)
{
  return !is_running (attempt) && is_on_course (attempt);
}

static gboolean
has_no_selection (const Attempt *attempt)
{
  return !life_controller_get_selection (attempt->controller, NULL);
}

static gboolean
selects_part (const Attempt *attempt)
{
  g_autoptr (LifePattern) part = life_controller_dup_selected (attempt->controller);

  return has_cells (part, attempt->before, cropped);
}

static gboolean
floats_nothing (const Attempt *attempt)
{
  return !life_controller_get_floating (attempt->controller, NULL);
}

static gboolean
floats_on_spot (const Attempt *attempt)
{
  g_autoptr (LifePattern) piece = life_controller_dup_piece (attempt->controller);
  LifeRect frame;

  return life_controller_get_floating (attempt->controller, &frame)
         && frame.x + frame.width / 2 == find_column (attempt->before, (LifeCell){ SPOT, SPOT })
         && frame.y + frame.height / 2 == SPOT && have_same_shape (piece, attempt->before);
}

static gboolean
floats_in_place (const Attempt *attempt)
{
  const LifeCells *floating = life_controller_get_floating (attempt->controller, NULL);

  return floating && life_cells_equal (floating, attempt->before->cells);
}

/* The sample, as a new document. */
static gboolean
is_loaded (const Attempt *attempt)
{
  g_autoptr (LifePattern) one_more =
      life_pattern_with_cells (attempt->before, attempt->after->cells);

  return is_undone (attempt) && has_cells (attempt->before, one_more, with_spot);
}

static gboolean
is_kept (const Attempt *attempt)
{
  g_autoptr (LifePattern) document =
      life_undo_stack_dup_document (life_controller_get_undo_stack (attempt->controller));

  return mpz_cmp_ui (document->generation, GENERATIONS_RUN) == 0;
}

static gboolean
keeps_shape (const Attempt *attempt)
{
  const LifeGrid *grid = &attempt->before->grid;
  /* Triangles count from the grid's corner, so a shift of that corner must be made up for. */
  const guint slip = life_grid_get_cell_parity (grid, 0, 0)
                     != life_grid_get_cell_parity (&attempt->after->grid, 0, 0);
  g_autoptr (LifeCells) cells = life_cells_translate (attempt->after->cells, slip, 0);
  g_autoptr (LifePattern) after = life_pattern_new (cells, attempt->after->rule, NULL);

  return have_same_shape (attempt->before, after);
}

static gboolean
is_resized (const Attempt *attempt)
{
  return attempt->after->grid.width == NEW_SIDE && attempt->after->grid.height == NEW_SIDE
         && keeps_shape (attempt);
}

static gboolean
has_walls (const Attempt *attempt)
{
  return life_grid_get_edges (&attempt->after->grid) == LIFE_EDGES_WALLS && keeps_shape (attempt);
}

static gboolean
is_under_high_life (const Attempt *attempt)
{
  return g_str_equal (life_rule_get_name (attempt->after->rule), "B36/S23")
         && life_grid_equal (&attempt->after->grid, &attempt->before->grid)
         && !life_cells_is_empty (attempt->after->cells);
}

static gboolean
is_named (const Attempt *attempt)
{
  return g_str_equal (attempt->after->name, "Sample");
}

static gboolean
is_picked (const Attempt *attempt)
{
  return is_undone (attempt) && is_named (attempt);
}

const CommandRow command_rows[] = {
  { "start-stop", RUNNING, .is_done = has_stopped },
  { "step", .is_done = stepped },
  { "step-back", RUN, .is_done = stepped_back },
  { "reset", RUN, .is_done = is_at_start },
  { "cancel", JUMPING, .is_done = is_cancelled },
  { "faster", .is_done = is_faster },
  { "slower", .is_done = is_slower },
  { "undo", EDITED, .is_done = is_undone },
  { "redo", UNDONE, .is_done = is_redone },

  { "load", EDITED, .is_done = is_loaded },
  { "borrow", EDITED, .is_done = is_loaded },
  { "pick", EDITED, .is_done = is_picked },
  { "clear", .cell = emptied, .is_done = keeps_world },
  { "random", .is_done = is_soup },
  { "repeat-soup", .is_done = is_soup },
  { "start-from-here", RUN, .is_done = is_renumbered },
  { "keep-present", RUN, same, is_kept },
  { "resize", .is_done = is_resized, .argument.rect = { 0, 0, NEW_SIDE, NEW_SIDE } },
  { "set-edges", .is_done = has_walls, .argument.edges = LIFE_EDGES_WALLS },
  { "set-rule", .is_done = is_under_high_life },
  { "revise-rule", .is_done = is_under_high_life },
  { "toggle-history", .is_done = has_other_history, .may_refuse = cannot_have_history },
  { "take-answer", EDITED, .is_done = is_undone },
  { "set-notes", .cell = same, .is_done = is_named },

  { "select", .cell = same, .is_done = selects_part, .argument.rect = { -1, -4, 8, 6 } },
  { "select-none", SELECTED, same, has_no_selection },
  { "select-all", .cell = same, .is_done = is_all_selected },
  { "select-cells", .cell = same, .is_done = selects_part },
  { "select-within", .cell = same, .is_done = selects_part },
  { "delete", SELECTED, deleted },
  { "clear-outside", SELECTED, cropped },

  { "draw-line", .cell = with_diagonal, .argument = { { SPOT, SPOT, 1 }, { 4, 4 } } },
  { "toggle-cell", .cell = with_spot, .argument.cell = { SPOT, SPOT, 1 } },
  { "set-cells", .cell = cropped },
  { "add-cells", EDITED, same },
  { "flood-fill", .cell = with_corner, .argument = { { 7, 7, 1 }, .rect = CORNER } },
  { "fill-random", SELECTED, .is_done = is_filled },
  { "invert", SELECTED, inverted },
  { "tile", SELECTED, tiled },
  { "change-state", SELECTED, recoloured, .may_refuse = has_two_states, .argument.cell.state = 1 },
  { "mark", SELECTED, marked, .may_refuse = has_no_history },
  { "clear-history", .cell = forgotten, .may_refuse = has_no_history },

  { "float-in-place", .cell = same, .is_done = floats_in_place },
  { "float", .cell = same, .is_done = floats_on_spot, .argument.cell = { SPOT, SPOT } },
  { "float-to", FLOATING, same, floats_on_spot, .argument.cell = { SPOT, SPOT } },
  { "drop-floating", FLOATING, same, floats_nothing },
  { "place", FLOATING, with_copy, floats_nothing },
  { "move", ALL_SELECTED, moved_down, .argument.cell = { 0, 2 } },
  { "turn", .is_done = is_flipped_over, .argument.transform = LIFE_TRANSFORM_FLIP_Y },
  { "flip-horizontal", .is_done = is_flipped_across },
  { "flip-vertical", .is_done = is_flipped_over },
  { "rotate-clockwise", .is_done = is_turned_right },
  { "rotate-anticlockwise", .is_done = is_turned_left },
  { "advance-piece", ALL_SELECTED, .is_done = is_advanced, .may_refuse = depends_on_parity },
  { "rewind-piece", REPEATING, .is_done = is_rewound, .may_refuse = cannot_be_rewound },
  { 0 },
};
