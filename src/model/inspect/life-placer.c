/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/inspect/life-placer.h"

#include "model/life-object.h"
#include "model/life-worker.h"

#define REPORT_INTERVAL (100 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  LifePattern *pattern;
  LifeCells *piece;
  LifePlacementOptions options;
  gsize memory;
  LifeWorker *worker;
  gint64 next_report;
} Order;

typedef struct
{
  GArray *placements;
  double progress;
  GError *error;
} Reply;

struct _LifePlacer
{
  GObject parent_instance;
  LifeEditor *editor;
  LifeWorker *worker;
  LifeLoan *loan;
  Order wanted;
  Reply known;
};

G_DEFINE_FINAL_TYPE (LifePlacer, life_placer, G_TYPE_OBJECT)

static void
order_clear (Order *order)
{
  life_pattern_unref (order->pattern);
  life_cells_unref (order->piece);
}

static void
order_free (gpointer order)
{
  order_clear (order);
  g_free (order);
}

static void
reply_clear (Reply *reply)
{
  g_clear_pointer (&reply->placements, g_array_unref);
  g_clear_error (&reply->error);
}

static void
reply_free (gpointer reply)
{
  reply_clear (reply);
  g_free (reply);
}

static void
send (LifeWorker *worker, const GArray *placements, double progress, GError *error)
{
  life_worker_reply (
      worker,
      g_memdup2 (&(Reply){ life_placements_copy (placements), progress, error }, sizeof (Reply)));
}

static void
found (const GArray *placements, double fraction, gpointer data)
{
  Order *order = data;

  if (g_get_monotonic_time () < order->next_report || fraction == 1)
    return;
  order->next_report = g_get_monotonic_time () + REPORT_INTERVAL;
  send (order->worker, placements, fraction, NULL);
}

static void
obey (LifeWorker *worker, gpointer data, gpointer *state, GCancellable *cancellable)
{
  Order *order = data;
  GError *error = NULL;
  g_autoptr (GArray) placements = NULL;

  order->worker = worker;
  order->options.found = found;
  order->options.data = order;
  placements = life_find_placements (order->pattern, order->piece, &order->options,
                                     &(LifeJob){ cancellable, order->memory }, &error);
  send (worker, placements, 1, error);
}

static void
receive (gpointer owner, gconstpointer data)
{
  LifePlacer *self = owner;
  const Reply *reply = data;

  reply_clear (&self->known);
  self->known = (Reply){ life_placements_copy (reply->placements), reply->progress,
                         reply->error ? g_error_copy (reply->error) : NULL };
  g_signal_emit_by_name (self, "changed");
}

void
life_placer_search (LifePlacer *self, gboolean turn, gboolean survives)
{
  self->wanted.options.turn = turn;
  self->wanted.options.survives = survives;
  life_pattern_ref (self->wanted.pattern);
  life_cells_ref (self->wanted.piece);
  life_worker_submit (self->worker, g_memdup2 (&self->wanted, sizeof self->wanted));
  receive (self, &(Reply){ 0 });
}

const GArray *
life_placer_get_placements (LifePlacer *self)
{
  return self->known.placements;
}

double
life_placer_get_progress (LifePlacer *self)
{
  return self->known.progress;
}

const GError *
life_placer_get_error (LifePlacer *self)
{
  return self->known.error;
}

void
life_placer_place (LifePlacer *self, const LifeOutcome *outcome)
{
  life_hand_drop_floating (life_editor_get_hand (self->editor));
  life_editor_add_cells (self->editor, outcome->piece);
}

static void
life_placer_finalize (GObject *object)
{
  LifePlacer *self = LIFE_PLACER (object);

  life_worker_free (self->worker);
  life_loan_free (self->loan);
  order_clear (&self->wanted);
  reply_clear (&self->known);
  g_object_unref (self->editor);
  G_OBJECT_CLASS (life_placer_parent_class)->finalize (object);
}

static void
life_placer_class_init (LifePlacerClass *class)
{
  G_OBJECT_CLASS (class)->finalize = life_placer_finalize;
  life_add_signal (class, "changed");
}

static void
life_placer_init (LifePlacer *self)
{
  static const LifeWorkerClass class = { obey, order_free, reply_free };

  self->worker = life_worker_new (&class, receive, self);
  self->known.placements = life_placements_copy (NULL);
}

LifePlacer *
life_placer_new (LifeEditor *editor)
{
  LifePlacer *self = g_object_new (LIFE_TYPE_PLACER, NULL);
  LifeModel *model = life_editor_get_model (editor);
  LifeRect frame;
  const LifeCells *piece = life_hand_get_floating (life_editor_get_hand (editor), &frame);
  const LifeRect middle = { frame.x + frame.width / 2, frame.y + frame.height / 2, 1, 1 };

  life_player_halt (life_model_get_player (model));
  self->editor = g_object_ref (editor);
  self->loan = life_budget_lend (life_model_get_budget (model), LIFE_SHARE_ANALYSIS);
  self->wanted = (Order){ life_pattern_ref (life_model_get_pattern (model)),
                          life_cells_ref (piece),
                          { life_rect_grow (&middle, LIFE_DEFAULT_REACH) },
                          life_loan_get_size (self->loan) };
  return self;
}
