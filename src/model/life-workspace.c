/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/life-workspace.h"

#include "commands/life-object.h"

#define LEGIBLE_CELL_SIZE 16

struct _LifeWorkspace
{
  GObject parent_instance;
  LifeModel *model;
  LifeCamera *camera;
  LifeScene *scene;
  LifeCursor *cursor;
  LifeController *controller; /* The model's */
  LifeDocument *document;
  LifeRecovery *recovery;
  LifeRuleTracker *rule_tracker;
  LifeWatcher *watcher;
  LifeCensusTaker *census_taker;
  LifeIdentifier *identifier;
  LifeCensusTaker *object_finder;
  LifeQuery *forecast;
  LifeAlternatives *alternatives;
  LifeQuery *break_finder;
  LifePrediction *prediction;
  LifeLesson *lesson;
  LifeNarrator *narrator;
  LifeSolutionFinder *solution_finder;
  LifeComparison *comparison;
  gboolean shown;
  gboolean explains; /* As last seen */
};

G_DEFINE_FINAL_TYPE (LifeWorkspace, life_workspace, G_TYPE_OBJECT)

GParamSpec *
life_param_spec_workspace (void)
{
  return g_param_spec_object ("workspace", NULL, NULL, LIFE_TYPE_WORKSPACE, G_PARAM_WRITABLE);
}

LifeModel *
life_workspace_get_model (LifeWorkspace *self)
{
  return self->model;
}

LifePlayer *
life_workspace_get_player (LifeWorkspace *self)
{
  return life_controller_get_player (self->controller);
}

LifeCamera *
life_workspace_get_camera (LifeWorkspace *self)
{
  return self->camera;
}

LifeCursor *
life_workspace_get_cursor (LifeWorkspace *self)
{
  return self->cursor;
}

LifeScene *
life_workspace_get_scene (LifeWorkspace *self)
{
  return self->scene;
}

LifeController *
life_workspace_get_controller (LifeWorkspace *self)
{
  return self->controller;
}

LifeDocument *
life_workspace_get_document (LifeWorkspace *self)
{
  return self->document;
}

LifeRecovery *
life_workspace_get_recovery (LifeWorkspace *self)
{
  return self->recovery;
}

LifeRuleTracker *
life_workspace_get_rule_tracker (LifeWorkspace *self)
{
  return self->rule_tracker;
}

LifeWatcher *
life_workspace_get_watcher (LifeWorkspace *self)
{
  return self->watcher;
}

LifeCensusTaker *
life_workspace_get_census_taker (LifeWorkspace *self)
{
  return self->census_taker;
}

LifeIdentifier *
life_workspace_get_identifier (LifeWorkspace *self)
{
  return self->identifier;
}

LifeQuery *
life_workspace_get_forecast (LifeWorkspace *self)
{
  return self->forecast;
}

LifeAlternatives *
life_workspace_get_alternatives (LifeWorkspace *self)
{
  return self->alternatives;
}

LifeQuery *
life_workspace_get_break_finder (LifeWorkspace *self)
{
  return self->break_finder;
}

LifePrediction *
life_workspace_get_prediction (LifeWorkspace *self)
{
  return self->prediction;
}

LifeLesson *
life_workspace_get_lesson (LifeWorkspace *self)
{
  return self->lesson;
}

LifeNarrator *
life_workspace_get_narrator (LifeWorkspace *self)
{
  return self->narrator;
}

LifeSolutionFinder *
life_workspace_get_solution_finder (LifeWorkspace *self)
{
  return self->solution_finder;
}

LifeComparison *
life_workspace_get_comparison (LifeWorkspace *self)
{
  return self->comparison;
}

LifeCensusTaker *
life_workspace_get_object_finder (LifeWorkspace *self)
{
  return self->object_finder;
}

LifePattern *
life_workspace_get_pattern (LifeWorkspace *self)
{
  return life_model_get_pattern (self->model);
}

const LifeViewport *
life_workspace_get_viewport (LifeWorkspace *self)
{
  return life_camera_get_viewport (self->camera);
}

LifeBudget *
life_workspace_get_budget (LifeWorkspace *self)
{
  return life_controller_get_budget (self->controller);
}

static void
update_forecast (LifeWorkspace *self)
{
  life_ask_forecast (self->forecast, self->model);
}

/* Explain begins close enough to show its numbers. */
static void
explain_changed (LifeWorkspace *self)
{
  const gboolean explained = self->explains;

  self->explains = life_scene_get_explain (self->scene);
  if (self->explains != explained)
    life_camera_keep_close (
        self->camera,
        self->explains && life_rule_has_small_counts (life_workspace_get_pattern (self)->rule)
            ? LEGIBLE_CELL_SIZE
            : 0);
}

/* The next past would take back what has just been checked. */
static void
lesson_spoke (LifeWorkspace *self)
{
  if (life_lesson_is_solved (self->lesson))
    life_solution_finder_stop (self->solution_finder);
}

/* A hidden run is still watched, for it may have to pause when it settles. */
static void
update_effort (LifeWorkspace *self)
{
  life_watcher_set_active (self->watcher, self->shown || life_model_get_running (self->model));
  if (!self->shown)
    life_player_rest (life_workspace_get_player (self));
}

void
life_workspace_set_shown (LifeWorkspace *self, gboolean shown)
{
  self->shown = shown;
  if (!shown)
    {
      life_census_taker_stop (self->census_taker);
      life_identifier_set_wanted (self->identifier, FALSE);
      life_census_taker_stop (self->object_finder);
      life_query_cancel (self->break_finder);
      life_solution_finder_stop (self->solution_finder);
    }
  update_effort (self);
}

static const LifeDocumentOrigin *
get_origin (LifeWorkspace *self)
{
  return life_undo_stack_get_origin (life_controller_get_undo_stack (self->controller));
}

gboolean
life_workspace_is_untouched (LifeWorkspace *self)
{
  const LifeUndoStack *undo_stack = life_controller_get_undo_stack (self->controller);

  return !life_undo_stack_can_undo (undo_stack) && !life_undo_stack_can_redo (undo_stack)
         && !get_origin (self)->file && !get_origin (self)->restored;
}

gboolean
life_workspace_is_free (LifeWorkspace *self)
{
  const LifeActivity activity = life_player_get_activity (life_workspace_get_player (self));
  /* A run that came back may have taken long, and Undo would not outlast the next launch. */
  const gboolean restored_run =
      get_origin (self)->restored && life_document_has_moved (self->document);

  return !life_document_has_work (self->document) && !restored_run
         && !life_document_get_exercise (self->document)
         && !life_controller_is_lent (self->controller) && activity != LIFE_ACTIVITY_JUMPING
         && activity != LIFE_ACTIVITY_SETTLING;
}

static void
life_workspace_finalize (GObject *object)
{
  LifeWorkspace *self = LIFE_WORKSPACE (object);

  life_workspace_set_shown (self, FALSE);
  life_player_halt (life_workspace_get_player (self));
  /* In the reverse of the order in which they were made */
  g_object_unref (self->comparison);
  g_object_unref (self->solution_finder);
  g_object_unref (self->narrator);
  g_object_unref (self->lesson);
  g_object_unref (self->break_finder);
  g_object_unref (self->alternatives);
  g_object_unref (self->forecast);
  g_object_unref (self->object_finder);
  g_object_unref (self->identifier);
  g_object_unref (self->census_taker);
  g_object_unref (self->watcher);
  g_object_unref (self->rule_tracker);
  g_object_unref (self->recovery);
  g_object_unref (self->document);
  g_object_unref (self->cursor);
  g_object_unref (self->prediction);
  g_object_unref (self->scene);
  g_object_unref (self->camera);
  g_object_unref (self->model);
  G_OBJECT_CLASS (life_workspace_parent_class)->finalize (object);
}

static void
life_workspace_class_init (LifeWorkspaceClass *class)
{
  G_OBJECT_CLASS (class)->finalize = life_workspace_finalize;
}

static void
life_workspace_init (LifeWorkspace *self)
{
  self->shown = TRUE;
}

LifeWorkspace *
life_workspace_new (const LifePattern *pattern, LifeBudget *budget)
{
  LifeWorkspace *self = g_object_new (LIFE_TYPE_WORKSPACE, NULL);

  self->model = life_model_new (pattern, budget);
  self->camera = life_camera_new (self->model);
  self->controller = life_model_get_controller (self->model);
  self->scene = life_scene_new (self->model);
  self->prediction = life_prediction_new (self->model);
  self->cursor = life_cursor_new (self->controller, self->camera, self->prediction);
  self->document = life_document_new (self->model);
  self->recovery = life_recovery_new (self->document);
  self->rule_tracker = life_rule_tracker_new (self->controller);
  self->watcher = life_watcher_new (self->model);
  self->census_taker = life_census_taker_new (self->model, self->watcher);
  self->identifier = life_identifier_new (self->model, self->watcher);
  self->object_finder = life_census_taker_new (self->model, NULL);
  self->forecast = life_query_new (budget, NULL);
  self->alternatives = life_alternatives_new (self->controller);
  self->break_finder = life_query_new (budget, life_workspace_get_player (self));
  self->lesson = life_lesson_new (self->document, self->camera, self->scene, self->cursor);
  self->narrator = life_narrator_new (self->model, self->watcher);
  self->solution_finder = life_solution_finder_new (self->model, self->camera, self->scene);
  self->comparison = life_comparison_new (self->model);
  life_listen (self->lesson, "notify::message", lesson_spoke, self);
  life_listen (self->scene, "notify::explain", explain_changed, self);
  life_listen (self->controller, "notify::piece", update_forecast, self);
  life_listen (self->controller, "notify::paste-mode", update_forecast, self);
  life_listen (self->model, "notify::pattern", update_forecast, self);
  life_listen (self->model, "notify::running", update_forecast, self);
  life_listen (self->model, "notify::running", update_effort, self);
  life_listen (self->model, "notify::timeline", update_effort, self);
  return self;
}
