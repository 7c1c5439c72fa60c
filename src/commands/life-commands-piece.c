/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A piece is the floating cells, or else the selected ones. A series of moves, turns and steps of
 * a selection is one step of undo, and harms no cell that it passes over. */

#include "commands/life-commands.h"

#include "analysis/settle/life-probe.h"
#include "analysis/shape/life-plain.h"
#include "commands/edit/life-piece-motion.h"
#include "core/life-error.h"
#include "core/life-history.h"
#include "core/life-lattice.h"

#include <glib/gi18n.h>

#define MAX_REWOUND_PERIOD 4096

/* Takes over @piece. */
static gboolean
replace_piece (LifeDraft *draft, LifeSelection *piece, const LifeJob *job, GError **error)
{
  g_autoptr (LifeSelection) taken = piece;

  draft->gesture = LIFE_GESTURE_MOVE;
  if (!draft->floating)
    return life_draft_put_down (draft, taken, job, error);
  life_draft_take_floating (draft,
                            life_cells_is_empty (taken->piece) ? NULL : g_steal_pointer (&taken));
  return TRUE;
}

static gboolean
move_piece (LifeDraft *draft, const LifeSelection *lifted, const LifePieceMotion *motion,
            const LifeJob *job, GError **error)
{
  g_autoptr (LifeSelection) moved =
      life_piece_motion_apply (motion, lifted, draft->pattern, job, error);
  g_autoptr (LifeCells) places = NULL;

  if (!moved)
    return FALSE;
  if (draft->floating)
    return replace_piece (draft, g_steal_pointer (&moved), job, error);
  life_draft_take_pattern (
      draft, life_piece_motion_carry_labels (motion, lifted, draft->pattern, &places));
  return replace_piece (draft, life_selection_with_label_places (moved, places), job, error);
}

static gboolean
move (LifeDraft *draft, const LifeArgument *argument, const LifeJob *job, GError **error)
{
  g_autoptr (LifeSelection) lifted = life_draft_lift_piece (draft);
  const LifeCell by =
      life_lattice_round_shift (draft->pattern->rule, argument->cell.x, argument->cell.y);

  return !lifted || (by.x == 0 && by.y == 0)
         || move_piece (draft, lifted, &(LifePieceMotion){ .shift = by }, job, error);
}

/* Centres the floating piece on the cell. */
static gboolean
float_to (LifeDraft *draft, const LifeArgument *argument, const LifeJob *job, GError **error)
{
  const LifeRect *frame = draft->floating ? &draft->floating->frame : NULL;
  LifeArgument by = { 0 };

  if (!frame)
    return TRUE;
  by.cell.x = CLAMP (argument->cell.x, -LIFE_REACH, LIFE_REACH) - (frame->x + frame->width / 2);
  by.cell.y = CLAMP (argument->cell.y, -LIFE_REACH, LIFE_REACH) - (frame->y + frame->height / 2);
  /* Always to the same side, so that triangles rest while the pointer does. */
  if (!life_lattice_allows_shift (draft->pattern->rule, by.cell.x, by.cell.y))
    by.cell.x--;
  return move (draft, &by, job, error);
}

/* Floats the pattern where its cells are. */
static gboolean
float_in_place (LifeDraft *draft, const LifeArgument *argument, const LifeJob *job, GError **error)
{
  const LifeRule *rule = draft->pattern->rule, *own_rule = argument->pattern->rule;
  g_autoptr (LifePattern) converted = life_pattern_with_rule (argument->pattern, rule);
  g_autoptr (LifeCells) cells = life_lattice_carry (converted, &draft->pattern->grid);
  LifeRect rect;

  if (life_cells_is_empty (cells))
    return life_refuse (error, "%s", _ ("There are no cells to paste"));
  if (!life_cells_get_rect (cells, &rect))
    return life_refuse (error, "%s",
                        _ ("This pattern is too wide to paste. Open it as a new one."));

  life_draft_take_selection (draft, NULL);
  life_draft_take_floating (draft, life_selection_new_floating (cells));
  draft->floating_size = life_cells_get_size (cells, NULL);
  if (!life_rule_equal (life_rule_without_history (own_rule), life_rule_without_history (rule)))
    life_draft_take_notice (
        draft, LIFE_NOTICE_WARNING,
        g_strdup_printf (_ ("This pattern is for the rule %s, but the rule here is %s"),
                         life_rule_get_name (own_rule), life_rule_get_name (rule)));
  return TRUE;
}

/* Floats the pattern, centred on the cell. */
static gboolean
float_pattern (LifeDraft *draft, const LifeArgument *argument, const LifeJob *job, GError **error)
{
  return float_in_place (draft, argument, job, error) && float_to (draft, argument, job, error);
}

static gboolean
drop_floating (LifeDraft *draft, const LifeArgument *argument, const LifeJob *job, GError **error)
{
  life_draft_take_floating (draft, NULL);
  return TRUE;
}

static gboolean
place (LifeDraft *draft, const LifeArgument *argument, const LifeJob *job, GError **error)
{
  g_autoptr (LifeSelection) floating = g_steal_pointer (&draft->floating);

  return life_draft_blend (draft, draft->options.blend, draft->pattern->cells, floating, job,
                           error);
}

static LifeCell
find_pivot (const LifeDraft *draft, const LifeSelection *lifted)
{
  g_autoptr (LifePattern) piece = life_pattern_new (lifted->piece, draft->pattern->rule, NULL);

  return lifted->has_pivot ? lifted->pivot : life_lattice_find_pivot (piece, &draft->pattern->grid);
}

/* As the rule's lattice allows: see life-lattice.h. With no piece, it turns the whole pattern. */
static gboolean
turn (LifeDraft *draft, const LifeArgument *argument, const LifeJob *job, GError **error)
{
  /* On squares, a selection turns with its frame. */
  const gboolean has_frame =
      !draft->floating && life_rule_get_lattice (draft->pattern->rule) == LIFE_LATTICE_SQUARE;
  g_autoptr (LifeSelection) lifted = life_draft_lift_piece (draft);
  LifePieceMotion motion = { .transform = argument->transform, .turns_frame = has_frame };

  if (!lifted && !life_cells_is_empty (draft->pattern->cells))
    {
      life_draft_select_all (draft);
      lifted = life_draft_lift (draft);
    }
  if (!lifted || (!has_frame && life_cells_is_empty (lifted->piece)))
    return TRUE;
  if (!has_frame)
    motion.pivot = find_pivot (draft, lifted);
  return move_piece (draft, lifted, &motion, job, error);
}

/* To go back one generation, it runs for a period less one, and moves back by a period's travel. */
static LifeCells *
step_back (const LifePattern *piece, const LifeJob *job, GError **error)
{
  g_autoptr (LifePattern) plain = life_plain_pattern (piece);
  g_autoptr (LifePattern) later = NULL;
  g_autoptr (LifeCells) earlier = NULL;
  LifeMotion motion;

  if (!life_find_period (piece, MAX_REWOUND_PERIOD, LIFE_MAX_EXAMINED_CELLS, NULL, NULL, &motion,
                         job, error))
    return NULL;
  if (motion.period == 0)
    {
      life_refuse (error, "%s", _ ("Only something that repeats can be rewound"));
      return NULL;
    }
  later = life_plain_advance (plain, motion.period - 1, job, error);
  if (!later)
    return NULL;
  earlier = life_cells_translate (later->cells, -motion.dx, -motion.dy);
  return life_pattern_replace_live_cells (piece, earlier);
}

static LifeCells *
step_on (const LifePattern *piece, const LifeJob *job, GError **error)
{
  g_autoptr (LifePattern) next = life_advance (piece, 1, job, error);

  return next ? life_cells_ref (next->cells) : NULL;
}

/* The piece takes one step by itself, as if on the plane. */
static gboolean
step_piece (LifeDraft *draft, LifeCells *(*step) (const LifePattern *, const LifeJob *, GError **),
            const LifeJob *job, GError **error)
{
  g_autoptr (LifeSelection) lifted = life_draft_lift_piece (draft);
  g_autoptr (LifePattern) piece = life_pattern_new (lifted->piece, draft->pattern->rule, NULL);
  g_autoptr (LifeCells) cells = NULL;

  if (life_cells_is_empty (piece->cells))
    return TRUE;
  if (life_rule_alternates (piece->rule))
    return life_refuse (error, "%s",
                        _ ("Under this rule odd and even generations differ, so a part cannot take "
                           "a step alone"));
  if (!life_check_examinable (piece, LIFE_MAX_EXAMINED_CELLS, error)
      || !(cells = step (piece, job, error)))
    return FALSE;
  return replace_piece (
      draft,
      life_selection_with_piece (lifted, cells, draft->floating ? NULL : &lifted->frame, NULL), job,
      error);
}

static gboolean
advance_piece (LifeDraft *draft, const LifeArgument *argument, const LifeJob *job, GError **error)
{
  return step_piece (draft, step_on, job, error);
}

static gboolean
rewind_piece (LifeDraft *draft, const LifeArgument *argument, const LifeJob *job, GError **error)
{
  return step_piece (draft, step_back, job, error);
}

#define ON_PIECE .flags = LIFE_COMMAND_PAUSES_UNLESS_FLOATING

const LifeCommand life_piece_commands[] = {
  { "float", float_pattern, LIFE_COST_NONE, LIFE_PARAMETER_PATTERN },
  { "float-in-place", float_in_place, LIFE_COST_NONE, LIFE_PARAMETER_PATTERN },
  { "float-to", float_to, LIFE_COST_NONE, LIFE_PARAMETER_PLACE },
  { "drop-floating", drop_floating, LIFE_COST_NONE },
  { "place", place, LIFE_COST_TILES, .needs = LIFE_NEEDS_FLOATING },
  { "move", move, LIFE_COST_MOVE, LIFE_PARAMETER_OFFSET, ON_PIECE },
  { "turn", turn, LIFE_COST_CELLS, LIFE_PARAMETER_TRANSFORM, ON_PIECE },
  { "flip-horizontal", turn, LIFE_COST_CELLS, ON_PIECE,
    .argument.transform = LIFE_TRANSFORM_FLIP_X },
  { "flip-vertical", turn, LIFE_COST_CELLS, ON_PIECE, .argument.transform = LIFE_TRANSFORM_FLIP_Y },
  { "rotate-clockwise", turn, LIFE_COST_CELLS, ON_PIECE,
    .argument.transform = LIFE_TRANSFORM_CLOCKWISE },
  { "rotate-anticlockwise", turn, LIFE_COST_CELLS, ON_PIECE,
    .argument.transform = LIFE_TRANSFORM_ANTICLOCKWISE },
  { "advance-piece", advance_piece, .needs = LIFE_NEEDS_PIECE, ON_PIECE },
  { "rewind-piece", rewind_piece, .needs = LIFE_NEEDS_PIECE, ON_PIECE },
  { 0 },
};
