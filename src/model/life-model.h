/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The pattern on show, and all that moves it through time or changes it. Main thread only; no call
 * waits for an engine. Every change can be undone.
 *
 * Properties, writable where marked *:
 *   pattern            LifePattern, never NULL
 *   running *          gboolean
 *   speed *            int, a level of life-speed.h
 *   speed-label        string: "10/s"
 *   rate-label         string: the rate really reached, or "" if speed-label says it all
 *   activity           LifeActivity
 *   progress           double from 0 to 1 during an activity; negative when there is no telling
 *   width *, height *  int: the grid's size, or on an endless side the size it last had
 *   edges *            LifeEdges
 *   density *          double from 0 to 1, for Random
 *   symmetry *         guint, a LifeSymmetry
 *   seed *             guint: that of the latest soup
 *   memory *           guint: the budget in megabytes, or 0 for the default
 *   can-undo, can-redo, can-step-back   gboolean; the last also says whether Reset does anything
 *
 * Signals:
 *   notice (LifeNotice kind, const char *text)   Something for a toast. @text is not markup.
 *   edited ()     The pattern changed other than by passing time, undo and redo included
 *   replaced ()   It is a different pattern altogether, so the view should fit it
 *   arrived ()    A jump reached its generation
 * The last three follow notify::pattern. */

#pragma once

#include "core/life-pattern.h"
#include "core/life-soup.h"
#include "model/time/life-speed.h"
#include "model/time/life-timeline.h"

#define LIFE_MIN_SIDE 5
#define LIFE_MAX_SIDE 65536

typedef enum
{
  LIFE_EDGES_WRAP,
  LIFE_EDGES_WALLS,
  LIFE_EDGES_ENDLESS,
  LIFE_EDGES_OTHER, /* A twisted grid or a tube, from a file or a rule. Setting it does nothing. */
} LifeEdges;

/* Work that deserves a progress bar, and that life_model_cancel() ends. */
typedef enum
{
  LIFE_ACTIVITY_NONE,
  LIFE_ACTIVITY_JUMPING,
  LIFE_ACTIVITY_SETTLING,
  LIFE_ACTIVITY_EDITING, /* An edit too large to make at once */
} LifeActivity;

/* A notice replaces an earlier one of its kind. */
typedef enum
{
  LIFE_NOTICE_ERROR,
  LIFE_NOTICE_DIED_OUT,
  LIFE_NOTICE_SETTLED,
  LIFE_NOTICE_CUT_OFF, /* Offer Undo. It follows "edited", for each edit that leaves cells out. */
  LIFE_NOTICE_GRID_CHANGED,
  LIFE_NOTICE_RULE_DIFFERS,
} LifeNotice;

#define LIFE_TYPE_EDGES (life_edges_get_type ())
#define LIFE_TYPE_ACTIVITY (life_activity_get_type ())
#define LIFE_TYPE_NOTICE (life_notice_get_type ())
GType life_edges_get_type (void);
GType life_activity_get_type (void);
GType life_notice_get_type (void);

#define LIFE_TYPE_MODEL (life_model_get_type ())
G_DECLARE_FINAL_TYPE (LifeModel, life_model, LIFE, MODEL, GObject)

/* Paused on @pattern, with nothing to undo. */
LifeModel *life_model_new (const LifePattern *pattern);
/* A grid of this kind for a new window: blank, or with a few patterns that run for ever. */
LifePattern *life_blank_pattern_new (int width, int height, LifeEdges edges);
LifePattern *life_welcome_pattern_new (int width, int height, LifeEdges edges);

/* Take a reference to keep it past the next change. */
LifePattern *life_model_get_pattern (LifeModel *self);
LifeTimeline *life_model_get_timeline (LifeModel *self);
/* The budget in bytes, for the LifeJob of any work done on the model's behalf. */
gsize life_model_get_budget (LifeModel *self);

/* Time. The new pattern comes later, by notify::pattern; calls made meanwhile add up. */

gboolean life_model_get_running (LifeModel *self);
void life_model_set_running (LifeModel *self, gboolean running);
int life_model_get_speed (LifeModel *self);
/* Clamps @level. */
void life_model_set_speed (LifeModel *self, int level);
void life_model_step (LifeModel *self);
void life_model_step_back (LifeModel *self);
/* Returns to where the run began, at once. The timeline keeps its future. */
void life_model_reset (LifeModel *self);
/* Shows a generation of the timeline, for the slider: call it as often as the pointer moves. */
void life_model_seek (LifeModel *self, mpz_srcptr generation);
/* Reads 5000, 1e18, 2^64, +500 or -20. Fails for a generation before the run began. */
gboolean life_model_parse_generation (LifeModel *self, const char *text, mpz_ptr generation,
                                      GError **error);
/* Goes to any generation from the run's first on, as LIFE_ACTIVITY_JUMPING. */
void life_model_jump (LifeModel *self, mpz_srcptr generation);
LifeActivity life_model_get_activity (LifeModel *self);
double life_model_get_progress (LifeModel *self);
/* Ends the activity. A jump stays at the generation that it had reached. */
void life_model_cancel (LifeModel *self);
/* Whether a step, seek, jump or edit is still on its way. */
gboolean life_model_is_busy (LifeModel *self);

/* Changes. They apply to the pattern on show, end any activity, and start a new future. */

/* A stroke is one step of undo. It draws an unbroken line in @state, also while running. */
void life_model_begin_stroke (LifeModel *self, gint64 x, gint64 y, guint8 state);
void life_model_continue_stroke (LifeModel *self, gint64 x, gint64 y);
void life_model_end_stroke (LifeModel *self);
/* Takes back the stroke under way, as when a touch turns out to be a pinch. */
void life_model_cancel_stroke (LifeModel *self);
/* Sets the cell to @state, or to 0 if it is in @state already. */
void life_model_toggle_cell (LifeModel *self, gint64 x, gint64 y, guint8 state);
/* Any other change to the cells. */
void life_model_set_cells (LifeModel *self, const LifeCells *cells);

void life_model_clear (LifeModel *self);
/* A soup from a new seed. It fills a finite grid, and width by height cells of an endless one. */
void life_model_randomise (LifeModel *self);
/* The same from the seed property as it stands. */
void life_model_repeat_soup (LifeModel *self);

/* Both keep the pattern centred. Cells that are cut off come back if the grid grows next. */
void life_model_resize (LifeModel *self, int width, int height);
void life_model_set_edges (LifeModel *self, LifeEdges edges);
LifeEdges life_model_get_edges (LifeModel *self);
/* A NULL @grid keeps the present one. */
void life_model_set_rule (LifeModel *self, const LifeRule *rule, const LifeGrid *grid);
void life_model_set_notes (LifeModel *self, const char *name, const char *author,
                           const char *comments);

/* Opens @pattern whole, on its own grid, as an untitled document. */
void life_model_load (LifeModel *self, const LifePattern *pattern);
/* The same for a pattern of the library, centred. It keeps the present finite grid if it behaves
 * there as it does on the plane; otherwise the grid becomes endless, with a notice. */
void life_model_pick (LifeModel *self, const LifePattern *pattern);

void life_model_undo (LifeModel *self);
void life_model_redo (LifeModel *self);
gboolean life_model_can_undo (LifeModel *self);
gboolean life_model_can_redo (LifeModel *self);
gboolean life_model_can_step_back (LifeModel *self);
