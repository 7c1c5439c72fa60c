/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shared by the files of LifeModel, and by the editor, watcher and document that extend it. */

#pragma once

#include "model/life-model.h"
#include "model/time/life-runner.h"
#include "model/time/life-timeline-private.h"

/* Changes that follow one another within one gesture are one step of undo. */
typedef enum
{
  LIFE_GESTURE_NONE,
  LIFE_GESTURE_RUN,
  LIFE_GESTURE_SEEK,
  LIFE_GESTURE_JUMP,
  LIFE_GESTURE_STROKE,
  LIFE_GESTURE_RESIZE,
  LIFE_GESTURE_MOVE,
} LifeGesture;

typedef enum
{
  LIFE_EDIT_FUTURE, /* Starts a new future */
  LIFE_EDIT_NOTES,  /* Leaves the timeline alone */
  LIFE_EDIT_RUN,    /* Starts a new run */
  LIFE_EDIT_PICK,   /* Starts a new document, and says if the grid had to go */
  LIFE_EDIT_LOAD,   /* Starts a new document */
} LifeEditKind;

/* What a change means, besides the pattern that it makes. */
typedef struct
{
  LifeEditKind kind;
  LifeGesture gesture;
  gboolean selects;
  LifeRect selection;
  char *cut_off; /* From life_describe_cut() */
} LifeEdit;

/* What undo brings back, besides the timeline. */
typedef struct
{
  LifePattern *pattern;
  LifeRect selection;
  guint64 revision; /* Each edit takes a new number; passing time does not */
  guint64 document; /* The revision at which this document was loaded */
  guint64 run;      /* And at which this run began */
} LifeState;

/* The settings of a run, and how it is going. */
typedef struct
{
  gboolean running;
  int speed;
  guint tick_source;
  gint64 next_tick;
  gint64 held_until;
  gboolean due;   /* A tick found the runner busy */
  gboolean moved; /* This run has shown a frame */
  mpz_t goal;     /* Where the step under way ends; -1 between steps */
  gint64 step_began;
  guint exponent; /* Of the step at the fastest speed */
  gint64 grown;   /* When that last grew */
  mpz_t rate_generation;
  gint64 rate_began;
  char *rate_label;
} LifePace;

/* A seek or jump. */
typedef struct
{
  gboolean wanted;
  mpz_t target, ordered; /* Where to go, and where the runner is going */
  gint64 began;
  gint64 steps_after_edit;
} LifeTravel;

typedef enum
{
  LIFE_MODEL_PATTERN = 1,
  LIFE_MODEL_RUNNING,
  LIFE_MODEL_SPEED,
  LIFE_MODEL_SPEED_LABEL,
  LIFE_MODEL_RATE_LABEL,
  LIFE_MODEL_ACTIVITY,
  LIFE_MODEL_PROGRESS,
  LIFE_MODEL_WIDTH,
  LIFE_MODEL_HEIGHT,
  LIFE_MODEL_EDGES,
  LIFE_MODEL_DENSITY,
  LIFE_MODEL_SYMMETRY,
  LIFE_MODEL_SEED,
  LIFE_MODEL_MEMORY,
  LIFE_MODEL_CAN_UNDO,
  LIFE_MODEL_CAN_REDO,
  LIFE_MODEL_CAN_STEP_BACK,
  LIFE_MODEL_N_PROPERTIES
} LifeModelProperty;

struct _LifeModel
{
  GObject parent_instance;

  LifeState state;
  LifeTimeline *timeline;
  GQueue undo, redo; /* Newest first */
  LifeGesture gesture;
  guint64 last_revision;

  LifeWorker *runner;
  gboolean ordered; /* The runner has an order, of this kind: */
  LifeOrderKind order_kind;
  LifeEdit ordered_edit; /* Owns its text */
  guint slow_edit_source;
  LifeActivity activity;
  double progress;
  LifePace pace;
  LifeTravel travel;

  gboolean stroking;
  LifeCell pen;
  LifePattern *uncut; /* The pattern before this series of resizes */
  LifeSoup soup;
  guint megabytes;
  gsize budget;

  /* As last announced */
  int width, height;
  LifeEdges edges;
  gboolean can_undo, can_redo, can_step_back;
  LifeRect selection;
};

static inline gboolean
life_pattern_notes_equal (const LifePattern *a, const LifePattern *b)
{
  return g_str_equal (a->name, b->name) && g_str_equal (a->author, b->author)
         && g_str_equal (a->comments, b->comments);
}

/* life-model.c */
void life_model_notify (LifeModel *self, LifeModelProperty property);
/* Tells everyone of the new state. Their handlers may change it again. */
void life_model_announce (LifeModel *self);
void life_model_give_notice (LifeModel *self, LifeNotice kind, const char *text);
void life_model_set_activity (LifeModel *self, LifeActivity activity, double progress);
/* Emits the private signal selection-changed. */
void life_model_select (LifeModel *self, const LifeRect *rect);

/* life-model-history.c */
/* To be called before each change of the state. */
void life_model_record (LifeModel *self, LifeGesture gesture);
/* Takes over @pattern. */
void life_model_set_pattern (LifeModel *self, LifePattern *pattern);
void life_model_trim_history (LifeModel *self);
void life_model_clear_history (LifeModel *self);
/* Undoes the last step and forgets it. */
void life_model_take_back (LifeModel *self);
void life_model_apply (LifeModel *self, const LifePattern *pattern, const LifeEdit *edit);
/* Rebuilds a run, once the first of its @edits has been loaded, and shows @present. */
void life_model_resume (LifeModel *self, const GPtrArray *edits, const LifePattern *present);

/* life-model-orders.c */
LifeOrder *life_model_new_order (LifeModel *self, LifeOrderKind kind, const LifePattern *base);
void life_model_submit (LifeModel *self, LifeOrder *order);
void life_model_receive (gpointer model, gconstpointer reply);
/* Drops whatever is on its way, so that the pattern on show is the present. */
void life_model_interrupt (LifeModel *self);
/* The same, and it stops the run. */
void life_model_halt (LifeModel *self);
/* Applies what @func makes of the pattern: at once, or on the runner if it is @slow. */
void life_model_edit (LifeModel *self, const LifeEdit *edit, gboolean slow, LifeEditFunc func,
                      gpointer data, GDestroyNotify free_data);
gboolean life_model_is_editing (LifeModel *self);

/* life-model-pace.c and life-model-travel.c */
void life_model_receive_run (LifeModel *self, const LifeFrame *frame);
void life_model_receive_travel (LifeModel *self, const LifeFrame *frame);
void life_model_move_by (LifeModel *self, gint64 generations);
/* Records @frame on the timeline, and makes it the present if it is to be shown. */
void life_model_take_frame (LifeModel *self, const LifeFrame *frame, LifeGesture gesture);

/* life-model-cells.c and life-model-grid.c */
void life_model_fill (LifeModel *self, const LifeRect *rect);
LifeEdges life_grid_get_edges (const LifeGrid *grid);
/* NULL if no cell was cut off. */
char *life_describe_cut (const LifeCells *whole, const LifeCells *cut);
