/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "commands/life-commands.h"

#include "commands/edit/life-grid-fit.h"
#include "core/life-error.h"

#include <glib/gi18n.h>

/* The pattern as it is, on its own grid. */
static gboolean
load (LifeDraft *draft, const LifeArgument *argument, const LifeJob *job, GError **error)
{
  return life_draft_take_pattern (draft, life_pattern_ref (argument->pattern));
}

/* The pattern, centred. It gets the user's own grid if it behaves there as it does on the plane. */
static gboolean
pick (LifeDraft *draft, const LifeArgument *argument, const LifeJob *job, GError **error)
{
  LifePattern *fitted = life_pattern_fit (argument->pattern, &draft->options.grid, job);

  if (life_grid_is_finite (&draft->pattern->grid) && life_grid_is_endless (&fitted->grid))
    life_draft_take_notice (draft, LIFE_NOTICE_GRID_CHANGED,
                            g_strdup (_ ("The grid is now endless, to give this pattern room")));
  return life_draft_take_pattern (draft, fitted);
}

static gboolean
clear (LifeDraft *draft, const LifeArgument *argument, const LifeJob *job, GError **error)
{
  const LifeGrid grid = life_draft_get_fresh_grid (draft);

  return life_draft_take_pattern (draft, life_pattern_new (NULL, draft->pattern->rule, &grid));
}

static gboolean
make_soup (LifeDraft *draft, const LifeArgument *argument, const LifeJob *job, GError **error)
{
  const LifeRect rect = life_draft_get_fresh_rect (draft);

  return clear (draft, argument, job, error)
         && life_draft_take_cells (draft, life_soup_make (&draft->options.soup, &rect, job, error));
}

/* Makes the generation on show generation 0, and forgets the past. */
static gboolean
start_from_here (LifeDraft *draft, const LifeArgument *argument, const LifeJob *job, GError **error)
{
  LIFE_NUMBER (zero);

  if (life_rule_alternates (draft->pattern->rule) && life_pattern_is_odd (draft->pattern))
    return life_refuse (
        error, "%s",
        _ ("Under this rule odd and even generations differ, so take one more step first"));
  return life_draft_take_pattern (draft, life_pattern_with_generation (draft->pattern, zero));
}

/* Makes the generation on show the document, as it stands. */
static gboolean
keep_present (LifeDraft *draft, const LifeArgument *argument, const LifeJob *job, GError **error)
{
  draft->is_edited = draft->keeps_cells = TRUE;
  return TRUE;
}

/* Puts the cells of @start under @rule on @grid, or on the nearest to it that the rule allows. */
static gboolean
transplant (LifeDraft *draft, const LifePattern *start, const LifeRule *rule, LifeGrid grid,
            GError **error)
{
  g_autoptr (LifePattern) moved = NULL;

  if (!life_rule_fit_grid (rule, &grid, error))
    return FALSE;
  if (life_rule_is_identical (rule, draft->pattern->rule)
      && life_grid_equal (&grid, &draft->pattern->grid))
    return TRUE;
  moved = life_pattern_move_to_grid (start, &grid);
  life_draft_take_notice (draft, LIFE_NOTICE_CUT_OFF,
                          life_describe_cut (start->cells, moved->cells));
  draft->keeps_cells = life_rule_equal (rule, draft->pattern->rule) && !draft->notice;
  return life_draft_take_pattern (draft, life_pattern_with_rule (moved, rule));
}

/* It keeps the pattern centred. Cells that are cut off come back if the grid grows next. */
static gboolean
change_grid (LifeDraft *draft, LifeGrid grid, GError **error)
{
  if (!draft->uncut)
    draft->uncut = life_pattern_ref (draft->pattern);
  draft->gesture = LIFE_GESTURE_RESIZE;
  return transplant (draft, draft->uncut, draft->uncut->rule, grid, error);
}

static gboolean
resize (LifeDraft *draft, const LifeArgument *argument, const LifeJob *job, GError **error)
{
  const LifeRect *size = &argument->rect;

  return change_grid (
      draft, life_grid_resize (&draft->pattern->grid, (int) size->width, (int) size->height),
      error);
}

static gboolean
set_edges (LifeDraft *draft, const LifeArgument *argument, const LifeJob *job, GError **error)
{
  const LifeEditOptions *options = &draft->options;

  return argument->edges == LIFE_EDGES_OTHER
         || change_grid (
             draft, life_grid_for_edges (options->width, options->height, argument->edges), error);
}

static gboolean
set_rule (LifeDraft *draft, const LifeArgument *argument, const LifeJob *job, GError **error)
{
  return transplant (draft, draft->pattern, argument->rule,
                     argument->has_grid ? argument->grid : draft->pattern->grid, error);
}

/* A new version of the rule's file. The earlier edits get it too. */
static gboolean
revise_rule (LifeDraft *draft, const LifeArgument *argument, const LifeJob *job, GError **error)
{
  g_autofree char *file = life_rule_get_file_name (life_rule_get_name (argument->rule));

  if (!set_rule (draft, argument, job, error))
    return FALSE;
  draft->revises_rule = TRUE;
  /* Translators: %s is a file, such as WireWorld.rule. */
  life_draft_take_notice (draft, LIFE_NOTICE_RULE_CHANGED,
                          g_strdup_printf (_ ("The rule has changed to follow %s"), file));
  return TRUE;
}

/* Changes the rule to the same with History, or without. */
static gboolean
toggle_history (LifeDraft *draft, const LifeArgument *argument, const LifeJob *job, GError **error)
{
  const LifeRule *rule = draft->pattern->rule;
  g_autoptr (LifeRule) other = life_rule_keeps_history (rule)
                                   ? life_rule_ref (life_rule_without_history (rule))
                                   : life_rule_with_history (rule);

  if (!other)
    return life_refuse (error, "%s", _ ("This rule cannot keep a history"));
  return transplant (draft, draft->pattern, other, draft->pattern->grid, error);
}

/* The name, author and comments of the pattern. */
static void
set_notes (LifeController *controller, const LifeArgument *argument)
{
  if (life_pattern_notes_equal (argument->pattern, life_controller_get_pattern (controller)))
    return;
  life_player_interrupt (life_controller_get_player (controller));
  life_undo_stack_set_notes (life_controller_get_undo_stack (controller), argument->pattern);
  life_controller_announce_edit (controller);
}

/* The pattern that a search has found, and its future if it is a past. The answers of one search
 * are one step of undo. */
static void
take_answer (LifeController *controller, const LifeArgument *argument)
{
  LifeUndoStack *stack = life_controller_get_undo_stack (controller);
  g_autoptr (LifePattern) answer = life_document_origin_drop_borrowed_notes (
      life_undo_stack_get_origin (stack), argument->pattern);

  life_player_halt (life_controller_get_player (controller));
  if (argument->future)
    {
      g_autoptr (LifePattern) future = life_document_origin_drop_borrowed_notes (
          life_undo_stack_get_origin (stack), argument->future);

      life_undo_stack_begin_earlier (stack, answer, future, LIFE_GESTURE_SOLVE);
    }
  else
    life_undo_stack_edit (stack, answer, LIFE_GESTURE_SOLVE);
  life_controller_announce_edit (controller);
}

const LifeCommand life_document_commands[] = {
  { "load", load, LIFE_COST_NONE, LIFE_PARAMETER_PATTERN, .flags = LIFE_COMMAND_PAUSES,
    .begins = LIFE_BEGINS_GIVEN },
  { "borrow", load, LIFE_COST_NONE, LIFE_PARAMETER_PATTERN, .flags = LIFE_COMMAND_PAUSES,
    .begins = LIFE_BEGINS_BORROWED },
  { "pick", pick, LIFE_COST_UNKNOWN, LIFE_PARAMETER_PATTERN, .flags = LIFE_COMMAND_PAUSES,
    .begins = LIFE_BEGINS_BORROWED },
  { "clear", clear, LIFE_COST_NONE, .flags = LIFE_COMMAND_PAUSES, .begins = LIFE_BEGINS_BLANK },
  { "random", make_soup, LIFE_COST_AREA, .flags = LIFE_COMMAND_PICKS_SEED,
    .begins = LIFE_BEGINS_SOUP },
  { "repeat-soup", make_soup, LIFE_COST_AREA, .begins = LIFE_BEGINS_SOUP },
  { "start-from-here", start_from_here, LIFE_COST_NONE, .flags = LIFE_COMMAND_PAUSES },
  { "keep-present", keep_present, LIFE_COST_NONE },
  { "resize", resize, LIFE_COST_NONE, LIFE_PARAMETER_SIZE },
  { "set-edges", set_edges, LIFE_COST_NONE, LIFE_PARAMETER_EDGES },
  { "set-rule", set_rule, LIFE_COST_PATTERN, LIFE_PARAMETER_RULE },
  { "revise-rule", revise_rule, LIFE_COST_PATTERN, LIFE_PARAMETER_RULE },
  { "toggle-history", toggle_history, LIFE_COST_PATTERN },
  { "take-answer", .parameter = LIFE_PARAMETER_PATTERN, .control = take_answer },
  { "set-notes", .parameter = LIFE_PARAMETER_PATTERN, .control = set_notes },
  { 0 },
};
