/* SPDX-License-Identifier: GPL-3.0-or-later */

/* All that one tab works with, apart from its widgets. It keeps its parts for life. */

#pragma once

#include "model/document/life-recovery.h"
#include "model/document/life-rule-tracker.h"
#include "model/inspect/life-alternatives.h"
#include "model/inspect/life-break-finder.h"
#include "model/inspect/life-census-taker.h"
#include "model/inspect/life-comparison.h"
#include "model/inspect/life-identifier.h"
#include "model/inspect/life-narrator.h"
#include "model/inspect/life-questions.h"
#include "model/learn/life-lesson.h"
#include "model/solve/life-solution-finder.h"

#define LIFE_TYPE_WORKSPACE (life_workspace_get_type ())
G_DECLARE_FINAL_TYPE (LifeWorkspace, life_workspace, LIFE, WORKSPACE, GObject)

/* Shown, and paused on @pattern. */
LifeWorkspace *life_workspace_new (const LifePattern *pattern, LifeBudget *budget);

LifeModel *life_workspace_get_model (LifeWorkspace *self);
LifePlayer *life_workspace_get_player (LifeWorkspace *self);
LifeCamera *life_workspace_get_camera (LifeWorkspace *self);
LifeScene *life_workspace_get_scene (LifeWorkspace *self);
LifeCursor *life_workspace_get_cursor (LifeWorkspace *self);
LifeController *life_workspace_get_controller (LifeWorkspace *self);
LifeDocument *life_workspace_get_document (LifeWorkspace *self);
LifeRecovery *life_workspace_get_recovery (LifeWorkspace *self);
LifeRuleTracker *life_workspace_get_rule_tracker (LifeWorkspace *self);
LifeWatcher *life_workspace_get_watcher (LifeWorkspace *self);
LifeCensusTaker *life_workspace_get_census_taker (LifeWorkspace *self);
LifeIdentifier *life_workspace_get_identifier (LifeWorkspace *self);
/* It is kept up to date with life_ask_forecast(). */
LifeQuery *life_workspace_get_forecast (LifeWorkspace *self);
LifeAlternatives *life_workspace_get_alternatives (LifeWorkspace *self);
/* For life_ask_break(). */
LifeQuery *life_workspace_get_break_finder (LifeWorkspace *self);
LifePrediction *life_workspace_get_prediction (LifeWorkspace *self);
LifeLesson *life_workspace_get_lesson (LifeWorkspace *self);
LifeNarrator *life_workspace_get_narrator (LifeWorkspace *self);
LifeSolutionFinder *life_workspace_get_solution_finder (LifeWorkspace *self);
LifeComparison *life_workspace_get_comparison (LifeWorkspace *self);
/* A second census taker, for the object under the pointer. */
LifeCensusTaker *life_workspace_get_object_finder (LifeWorkspace *self);

LifePattern *life_workspace_get_pattern (LifeWorkspace *self);
const LifeViewport *life_workspace_get_viewport (LifeWorkspace *self);
LifeBudget *life_workspace_get_budget (LifeWorkspace *self);

/* A hidden one that is not running holds no engine and uses no processor time. */
void life_workspace_set_shown (LifeWorkspace *self, gboolean shown);
/* Whether it is still as it was made. */
gboolean life_workspace_is_untouched (LifeWorkspace *self);
/* Whether another pattern may take it over, since nothing would be lost. */
gboolean life_workspace_is_free (LifeWorkspace *self);

/* The write-only property "workspace" of a widget that shows one. */
GParamSpec *life_param_spec_workspace (void);
