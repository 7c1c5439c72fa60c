/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/solve/life-solution-finder.h"

#include "analysis/shape/life-plain.h"
#include "analysis/solve/life-predecessor.h"
#include "analysis/solve/life-stabilise.h"
#include "commands/life-commands.h"
#include "commands/life-object.h"
#include "core/life-edit.h"

#include <glib/gi18n.h>

/* Long enough to see each past before the next takes its place. */
#define SHOW_MS 300
#define THINNING_SECONDS 1.2
#define PLAY_MS 500
#define MARGIN_STEP 3
#define VIEW_MARGIN 2

struct _LifeSolutionFinder
{
  GObject parent_instance;

  LifeModel *model;
  LifeController *controller; /* The model's */
  LifeCamera *camera;
  LifeScene *scene;
  LifeQuery *query;

  LifeSolving kind;
  LifePattern *target;
  LifeRect region; /* The options point to these two, where they apply */
  LifeCells *bystanders;
  LifeSolveOptions options;
  GPtrArray *answers; /* Of LifePattern, all for @generations. The last is on the grid. */
  guint generations;
  gboolean leaves_litter; /* The one on the grid does */
  guint pause_id, play_id;
  guint n_played;
  gboolean is_editing;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (LifeSolutionFinder, life_solution_finder, G_TYPE_OBJECT)

static const LifeSolution *
get_solution (LifeSolutionFinder *self)
{
  const LifeSolveAnswer *answer = life_query_get_result (self->query);

  return answer ? answer->solution : NULL;
}

static LifePattern *
get_shown (LifeSolutionFinder *self)
{
  return self->answers->len > 0 ? self->answers->pdata[self->answers->len - 1] : NULL;
}

static void
drop_question (LifeSolutionFinder *self)
{
  const LifeSolution *solution = get_solution (self);

  if (solution && solution->core && life_scene_get_highlight (self->scene) == solution->core)
    life_scene_set_highlight (self->scene, NULL);
  g_clear_handle_id (&self->pause_id, g_source_remove);
  g_clear_handle_id (&self->play_id, g_source_remove);
  life_query_clear (self->query);
}

static void
ask (LifeSolutionFinder *self, guint generations)
{
  const gboolean is_another = generations == self->generations;

  self->options.generations = generations;
  self->options.avoid = is_another ? self->answers : NULL;
  drop_question (self);
  life_player_halt (life_controller_get_player (self->controller));
  life_ask_solution (self->query, self->kind, self->target, &self->options,
                     is_another ? NULL : get_shown (self));
  g_signal_emit (self, changed_signal, 0);
}

static void
go_further_cb (gpointer data)
{
  LifeSolutionFinder *self = data;

  self->pause_id = 0;
  ask (self, self->generations + 1);
}

static void
put_on_grid (LifeSolutionFinder *self, const LifePattern *pattern, const LifePattern *future)
{
  const LifeRect visible = life_viewport_get_rect (life_camera_get_viewport (self->camera));
  LifeRect rect;

  self->is_editing = TRUE;
  life_run_command (self->controller, "take-answer",
                    &(LifeArgument){ .pattern = pattern, .future = future });
  self->is_editing = FALSE;
  if (self->options.region || !life_cells_get_rect (pattern->cells, &rect))
    return;
  rect = life_rect_grow (&rect, VIEW_MARGIN);
  if (!life_grid_is_finite (&pattern->grid) && !life_rect_covers (&visible, &rect))
    life_camera_show_rect (self->camera, &rect);
}

/* So that a copy of the selection is the whole answer, and no other cells. */
static void
select_answer (LifeSolutionFinder *self)
{
  g_autoptr (LifeCells) selected = life_solve_options_select (&self->options, self->target->cells);
  g_autoptr (LifeCells) others = life_cells_subtract (self->target->cells, selected);
  g_autoptr (LifeCells) answer = life_cells_subtract (get_shown (self)->cells, others);
  LifeRect selection, box;

  if (!life_controller_get_selection (self->controller, &selection)
      || !life_cells_get_rect (answer, &box))
    return;
  box = life_rect_enclose (&selection, &box);
  if (!life_cells_has_any_within (others, &box))
    life_run_command (self->controller, "select", &(LifeArgument){ .rect = box });
  else
    life_run_command (self->controller, "select-cells", &(LifeArgument){ .cells = answer });
}

static void
take (LifeSolutionFinder *self, const LifeSolveAnswer *answer)
{
  const gboolean is_further = self->options.generations != self->generations;

  if (is_further)
    g_ptr_array_set_size (self->answers, 0);
  g_ptr_array_add (self->answers, life_pattern_ref (answer->solution->pattern));
  self->generations = self->options.generations;
  self->leaves_litter = answer->leaves_litter;
  put_on_grid (self, answer->solution->pattern, answer->future);
  select_answer (self);
  if (is_further && self->kind == LIFE_SOLVING_PAST
      && self->generations < LIFE_MAX_SOLVE_GENERATIONS)
    self->pause_id = g_timeout_add_once (SHOW_MS, go_further_cb, self);
}

static void
finished_cb (LifeSolutionFinder *self)
{
  const LifeSolution *solution = get_solution (self);

  if (solution && solution->pattern)
    take (self, life_query_get_result (self->query));
  else if (solution && solution->core)
    life_scene_set_highlight (self->scene, solution->core);
  g_signal_emit (self, changed_signal, 0);
}

void
life_solution_finder_end (LifeSolutionFinder *self)
{
  if (self->kind == LIFE_SOLVING_NOTHING)
    return;
  drop_question (self);
  life_undo_stack_end_gesture (life_controller_get_undo_stack (self->controller),
                               LIFE_GESTURE_SOLVE);
  life_pattern_set (&self->target, NULL);
  g_clear_pointer (&self->bystanders, life_cells_unref);
  g_ptr_array_set_size (self->answers, 0);
  self->generations = 0;
  self->kind = LIFE_SOLVING_NOTHING;
  g_signal_emit (self, changed_signal, 0);
}

/* @options then point to @region and to the result, which is NULL unless a lasso leaves cells out.
 * A selection of all the cells stands for the whole grid. */
static LifeCells *
aim_at_selection (LifeSolutionFinder *self, LifeSolveOptions *options, LifeRect *region)
{
  const LifeCells *cells = life_controller_get_pattern (self->controller)->cells;
  g_autoptr (LifePattern) selected = life_controller_dup_selected (self->controller);
  g_autoptr (LifeCells) inside = NULL;
  g_autoptr (LifeCells) bystanders = NULL;

  if (!life_controller_get_selection (self->controller, region)
      || life_cells_equal (selected->cells, cells))
    return NULL;
  options->region = region;
  inside = life_cells_crop (cells, region);
  bystanders = life_cells_subtract (inside, selected->cells);
  if (life_cells_is_empty (bystanders))
    return NULL;
  options->bystanders = bystanders;
  return g_steal_pointer (&bystanders);
}

static gboolean
check (LifeSolutionFinder *self, LifeSolving kind, GError **error)
{
  const LifeJob job = { .memory =
                            life_budget_get_total (life_controller_get_budget (self->controller)) };
  const LifePattern *pattern = life_controller_get_pattern (self->controller);
  LifeSolveOptions options = LIFE_SOLVE_OPTIONS_INIT;
  LifeRect region;
  G_GNUC_UNUSED g_autoptr (LifeCells) bystanders = aim_at_selection (self, &options, &region);

  return kind == LIFE_SOLVING_PAST ? life_can_find_predecessor (pattern, &options, &job, error)
                                   : life_can_stabilise (pattern, &options, &job, error);
}

gboolean
life_solution_finder_can_find_past (LifeSolutionFinder *self)
{
  return !life_cells_is_empty (life_controller_get_pattern (self->controller)->cells)
         && check (self, LIFE_SOLVING_PAST, NULL);
}

static void
begin (LifeSolutionFinder *self, LifeSolving kind)
{
  g_autoptr (GError) error = NULL;

  life_player_halt (life_controller_get_player (self->controller));
  if (life_cells_is_empty (life_controller_get_pattern (self->controller)->cells))
    {
      life_controller_give_notice (self->controller, LIFE_NOTICE_ERROR,
                                   _ ("Draw some cells first"));
      return;
    }
  if (!check (self, kind, &error))
    {
      life_controller_give_notice (self->controller, LIFE_NOTICE_ERROR, error->message);
      return;
    }
  life_solution_finder_end (self);
  self->kind = kind;
  self->options = (LifeSolveOptions) LIFE_SOLVE_OPTIONS_INIT;
  life_pattern_set (&self->target, life_controller_get_pattern (self->controller));
  self->options.thinning_seconds = THINNING_SECONDS;
  self->bystanders = aim_at_selection (self, &self->options, &self->region);
  ask (self, 1);
}

void
life_solution_finder_find_past (LifeSolutionFinder *self)
{
  if (!life_controller_defer (self->controller, G_CALLBACK (life_solution_finder_find_past), self))
    begin (self, LIFE_SOLVING_PAST);
}

void
life_solution_finder_stabilise (LifeSolutionFinder *self)
{
  if (!life_controller_defer (self->controller, G_CALLBACK (life_solution_finder_stabilise), self))
    begin (self, LIFE_SOLVING_STABILITY);
}

void
life_solution_finder_set_period (LifeSolutionFinder *self, guint period)
{
  if (self->kind != LIFE_SOLVING_STABILITY || period == self->options.generations)
    return;
  /* An answer with another period must not stay, as if it were this one's. */
  if (self->generations > 0)
    put_on_grid (self, self->target, NULL);
  g_ptr_array_set_size (self->answers, 0);
  self->generations = 0;
  self->options.margin = LIFE_DEFAULT_MARGIN;
  self->options.seconds = LIFE_DEFAULT_SOLVE_SECONDS;
  ask (self, period);
}

guint
life_solution_finder_get_period (LifeSolutionFinder *self)
{
  return self->options.generations;
}

gboolean
life_solution_finder_is_busy (LifeSolutionFinder *self)
{
  return self->pause_id || life_query_get_busy (self->query);
}

gboolean
life_solution_finder_can_go_on (LifeSolutionFinder *self)
{
  const LifeSolution *solution = get_solution (self);

  if (self->kind == LIFE_SOLVING_NOTHING || life_solution_finder_is_busy (self)
      || life_query_get_error (self->query))
    return FALSE;
  if (solution && !solution->pattern)
    return solution->outcome == LIFE_SOLVED_UNKNOWN
           || (solution->outcome == LIFE_SOLVED_IMPOSSIBLE
               && solution->margin < LIFE_MAX_SOLVE_MARGIN);
  return self->kind == LIFE_SOLVING_PAST ? self->generations < LIFE_MAX_SOLVE_GENERATIONS
                                         : self->generations == 0;
}

void
life_solution_finder_go_on (LifeSolutionFinder *self)
{
  const LifeSolution *solution = get_solution (self);
  const gboolean has_failed = solution && !solution->pattern;

  if (!life_solution_finder_can_go_on (self))
    return;
  if (has_failed && solution->outcome == LIFE_SOLVED_UNKNOWN)
    self->options.seconds *= 4;
  else if (has_failed)
    self->options.margin = (int) MIN (solution->margin + MARGIN_STEP, LIFE_MAX_SOLVE_MARGIN);
  ask (self, has_failed || self->kind != LIFE_SOLVING_PAST ? self->options.generations
                                                           : self->generations + 1);
}

void
life_solution_finder_find_another (LifeSolutionFinder *self)
{
  if (self->generations > 0)
    ask (self, self->generations);
}

void
life_solution_finder_stop (LifeSolutionFinder *self)
{
  if (!life_solution_finder_is_busy (self))
    return;
  drop_question (self);
  g_signal_emit (self, changed_signal, 0);
}

gboolean
life_solution_finder_rewind (LifeSolutionFinder *self)
{
  LifePlayer *player = life_controller_get_player (self->controller);

  if (self->kind != LIFE_SOLVING_PAST || self->generations == 0)
    return FALSE;
  life_solution_finder_stop (self);
  g_clear_handle_id (&self->play_id, g_source_remove);
  life_player_halt (player);
  life_player_reset (player);
  return TRUE;
}

static gboolean
play_cb (gpointer data)
{
  LifeSolutionFinder *self = data;
  LIFE_NUMBER (next);

  mpz_add_ui (next, get_shown (self)->generation, ++self->n_played);
  if (!life_model_get_running (self->model))
    life_player_seek (life_controller_get_player (self->controller), next);
  if (self->n_played < self->generations && !life_model_get_running (self->model))
    return G_SOURCE_CONTINUE;
  self->play_id = 0;
  return G_SOURCE_REMOVE;
}

void
life_solution_finder_play (LifeSolutionFinder *self)
{
  self->n_played = 0;
  if (life_solution_finder_rewind (self))
    self->play_id = g_timeout_add (PLAY_MS, play_cb, self);
}

LifeSolving
life_solution_finder_get_kind (LifeSolutionFinder *self)
{
  return self->kind;
}

guint
life_solution_finder_get_generations (LifeSolutionFinder *self)
{
  return self->generations;
}

static guint64
count_new_cells (LifeSolutionFinder *self)
{
  g_autoptr (LifePattern) before = life_plain_pattern (self->target);
  g_autoptr (LifePattern) after = life_plain_pattern (get_shown (self));
  /* A past takes the place of the selected cells, and a stabilisation keeps them. */
  g_autoptr (LifeCells) replaced = self->kind == LIFE_SOLVING_PAST
                                       ? life_solve_options_select (&self->options, before->cells)
                                       : life_cells_new_empty ();

  return life_cells_count (after->cells) + life_cells_count (replaced)
         - life_cells_count (before->cells);
}

static char *
describe_answer (LifeSolutionFinder *self)
{
  const guint n = self->generations;
  guint64 count;
  g_autofree char *cells = NULL;

  if (n == 0)
    return NULL;
  count = count_new_cells (self);
  cells = life_number_printf_int (ngettext ("%s cell", "%s cells", count), (gint64) count);
  if (self->kind == LIFE_SOLVING_PAST)
    {
      /* Translators: %s is such as "40 cells" */
      g_autofree char *past = g_strdup_printf (
          ngettext ("A past of %s, %u generation back.", "A past of %s, %u generations back.", n),
          cells, n);

      return g_strjoin (" ", past,
                        self->leaves_litter
                            ? _ ("It makes the selection, but changes the cells around it.")
                            : NULL,
                        NULL);
    }
  if (count == 0)
    return g_strdup (_ ("These cells are stable as they are."));
  /* Translators: %s is such as "4 cells" */
  return n == 1 ? g_strdup_printf (_ ("A still life, with %s added."), cells)
                : g_strdup_printf (_ ("An oscillator, with %s added."), cells);
}

static char *
describe_failure (LifeSolutionFinder *self, const LifeSolution *solution)
{
  const guint margin = solution->margin;

  if (solution->outcome == LIFE_SOLVED_GARDEN_OF_EDEN)
    return g_strdup (_ ("This is a Garden of Eden: nothing can come before the lit cells, whatever "
                        "surrounds them."));
  if (solution->outcome == LIFE_SOLVED_UNKNOWN)
    return g_strdup_printf (self->generations > 0
                                ? _ ("No more was found in %.0f seconds, but there may be more.")
                                : _ ("None was found in %.0f seconds, but there may be one."),
                            self->options.seconds);
  if (self->generations == 0)
    return g_strdup_printf (ngettext ("There is none within a margin of %u cell.",
                                      "There is none within a margin of %u cells.", margin),
                            margin);
  return g_strdup_printf (
      self->generations == self->options.generations
          ? ngettext (
              "Within a margin of %u cell, any other only adds cells to one that was shown.",
              "Within a margin of %u cells, any other only adds cells to one that was shown.",
              margin)
          : ngettext ("None is earlier within a margin of %u cell.",
                      "None is earlier within a margin of %u cells.", margin),
      margin);
}

char *
life_solution_finder_describe (LifeSolutionFinder *self)
{
  const LifeSolution *solution = get_solution (self);
  const GError *error = life_query_get_error (self->query);
  g_autofree char *answer = describe_answer (self);
  g_autofree char *state = NULL;

  if (error)
    state = g_strdup (error->message);
  else if (life_solution_finder_is_busy (self))
    state = g_strdup (self->options.generations == self->generations && !self->pause_id
                          ? _ ("Looking for another…")
                      : answer ? _ ("Looking further back…")
                               : _ ("Looking…"));
  else if (solution && !solution->pattern)
    state = describe_failure (self, solution);
  else if (!answer)
    state = g_strdup (_ ("The search was stopped."));
  return answer ? g_strjoin (" ", answer, state, NULL) : g_steal_pointer (&state);
}

static void
edited_cb (LifeSolutionFinder *self)
{
  if (!self->is_editing)
    life_solution_finder_end (self);
}

/* An answer must not take the grid from one who has begun to watch it. */
static void
moved_cb (LifeSolutionFinder *self)
{
  const LifePattern *expected = get_shown (self) ?: self->target;

  if (!expected || self->is_editing
      || (!life_model_get_running (self->model)
          && mpz_cmp (life_model_get_pattern (self->model)->generation, expected->generation) == 0))
    return;
  if (self->generations == 0)
    life_solution_finder_end (self);
  else
    life_solution_finder_stop (self);
}

static void
life_solution_finder_finalize (GObject *object)
{
  LifeSolutionFinder *self = LIFE_SOLUTION_FINDER (object);

  g_clear_handle_id (&self->pause_id, g_source_remove);
  g_clear_handle_id (&self->play_id, g_source_remove);
  life_pattern_set (&self->target, NULL);
  g_clear_pointer (&self->bystanders, life_cells_unref);
  g_ptr_array_unref (self->answers);
  g_object_unref (self->query);
  g_object_unref (self->scene);
  g_object_unref (self->camera);
  g_object_unref (self->model);
  G_OBJECT_CLASS (life_solution_finder_parent_class)->finalize (object);
}

static void
life_solution_finder_class_init (LifeSolutionFinderClass *class)
{
  G_OBJECT_CLASS (class)->finalize = life_solution_finder_finalize;
  changed_signal = life_add_signal (class, "changed");
}

static void
life_solution_finder_init (LifeSolutionFinder *self)
{
  self->answers = g_ptr_array_new_with_free_func ((GDestroyNotify) life_pattern_unref);
}

LifeSolutionFinder *
life_solution_finder_new (LifeModel *model, LifeCamera *camera, LifeScene *scene)
{
  LifeSolutionFinder *self = g_object_new (LIFE_TYPE_SOLUTION_FINDER, NULL);

  self->model = g_object_ref (model);
  self->controller = life_model_get_controller (model);
  self->camera = g_object_ref (camera);
  self->scene = g_object_ref (scene);
  self->query = life_query_new (life_controller_get_budget (self->controller), NULL);
  life_listen (self->query, "finished", finished_cb, self);
  life_listen (self->controller, "edited", edited_cb, self);
  life_listen (self->controller, "notify::lent", life_solution_finder_end, self);
  life_listen (model, "notify::pattern", moved_cb, self);
  life_listen (model, "notify::running", moved_cb, self);
  return self;
}
