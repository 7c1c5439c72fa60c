/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/inspect/life-watcher.h"

#include "analysis/settle/life-settle-search.h"
#include "model/life-model-private.h"

#include <glib/gi18n.h>

/* Microseconds between looks at a run, and before the first, when more edits are likely. */
#define REST 40000

struct _LifeWatcher
{
  GObject parent_instance;
  LifeModel *model;
  LifeWorker *worker;
  gboolean examining, settling;

  LifePattern *start;   /* The edit from which the generation on show follows */
  mpz_t glanced;        /* Up to here, a passing look found that run not settled */
  mpz_t examined;       /* The same for a close look */
  LifeVerdict *verdict; /* On that run */
  gboolean holds;       /* For the generation on show */
  mpz_t started_at;     /* Where Start was last pressed */

  gboolean pause_when_settled;
  guint limit;
};

typedef struct
{
  LifePattern *start; /* NULL to run until settled */
  LifePattern *pattern;
  gboolean running;
  guint limit;
  gsize memory;
} Order;

typedef struct
{
  LifePattern *pattern; /* What was examined or reached, if anything */
  gboolean closely;
  LifeVerdict *verdict;
  GError *error;
  double progress;
} Reply;

typedef struct
{
  LifePattern *start;
  LifeSettleSearch *watch;
} Following;

typedef struct
{
  LifeWorker *worker;
  double reported;
} Progress;

enum
{
  PROP_VERDICT = 1,
  PROP_PAUSE_WHEN_SETTLED,
  PROP_LIMIT,
  N_PROPERTIES
};

static GParamSpec *properties[N_PROPERTIES];

G_DEFINE_FINAL_TYPE (LifeWatcher, life_watcher, G_TYPE_OBJECT)

static void
order_free (gpointer data)
{
  Order *order = data;

  g_clear_pointer (&order->start, life_pattern_unref);
  life_pattern_unref (order->pattern);
  g_free (order);
}

static void
reply_free (gpointer data)
{
  Reply *reply = data;

  g_clear_pointer (&reply->pattern, life_pattern_unref);
  g_clear_pointer (&reply->verdict, life_verdict_unref);
  g_clear_error (&reply->error);
  g_free (reply);
}

static void
following_free (gpointer data)
{
  Following *following = data;

  life_settle_search_free (following->watch);
  life_pattern_unref (following->start);
  g_free (following);
}

static void
report_progress (double fraction, gpointer data)
{
  Progress *progress = data;

  if (fraction < progress->reported + 0.01)
    return;
  progress->reported = fraction;
  life_worker_reply (progress->worker,
                     g_memdup2 (&(Reply){ .progress = fraction }, sizeof (Reply)));
}

static void
examine (LifeWorker *worker, const Order *order, gpointer *state, Reply *reply, const LifeJob *job)
{
  Following *following = *state;
  const gboolean is_new = !following || following->start != order->start;

  if (is_new)
    {
      g_clear_pointer (state, following_free);
      *state = following = g_new (Following, 1);
      *following =
          (Following){ life_pattern_ref (order->start), life_settle_search_new (order->start) };
    }
  if (is_new || order->running)
    life_worker_rest (worker, REST);
  if (!life_job_check (job, NULL)
      || (order->running && !life_settle_search_is_due (following->watch)))
    return;

  reply->closely = !order->running;
  reply->verdict = reply->closely
                       ? life_settle_search_examine_closely (following->watch, order->pattern, job)
                       : life_settle_search_examine (following->watch, order->pattern, job);
  reply->pattern = life_pattern_ref (order->pattern);
  /* The watch has done its work, but the reply may yet be dropped. */
  if (reply->verdict)
    g_clear_pointer (state, following_free);
}

static void
obey (LifeWorker *worker, gpointer data, gpointer *state, GCancellable *cancellable)
{
  const Order *order = data;
  Progress progress = { worker, 0 };
  Reply *reply = g_new0 (Reply, 1);

  if (order->start)
    examine (worker, order, state, reply, &(LifeJob){ cancellable, order->memory, .threads = 1 });
  else
    reply->pattern = life_run_until_settled (
        order->pattern, order->limit, &reply->verdict,
        &(LifeJob){ cancellable, order->memory, 0, report_progress, &progress }, &reply->error);
  life_worker_reply (worker, reply);
}

static gboolean
is_under_way (LifeModel *model)
{
  return life_model_get_running (model) || life_model_get_activity (model) == LIFE_ACTIVITY_JUMPING;
}

static void
submit (LifeWatcher *self, const LifePattern *start)
{
  const gsize budget = life_model_get_budget (self->model);
  Order *order = g_new (Order, 1);

  *order = (Order){ start ? life_pattern_ref (start) : NULL,
                    life_pattern_ref (life_model_get_pattern (self->model)),
                    is_under_way (self->model), self->limit, start ? budget / 8 : budget / 2 };
  self->examining = start != NULL;
  self->settling = start == NULL;
  life_worker_submit (self->worker, order);
}

static void
pause_at_verdict (LifeWatcher *self)
{
  g_autoptr (LifeVerdict) verdict = life_verdict_ref (self->verdict);
  g_autofree char *text = NULL;

  /* Whoever starts a settled pattern wants to see it run. */
  if (!self->pause_when_settled || !life_model_get_running (self->model) || self->model->stroking
      || verdict->kind == LIFE_KIND_EMPTY || mpz_cmp (verdict->generation, self->started_at) <= 0
      || mpz_cmp (verdict->generation, verdict->start) == 0)
    return;

  text = life_verdict_describe (verdict);
  life_model_seek (self->model, verdict->generation);
  life_model_give_notice (self->model, LIFE_NOTICE_SETTLED, text);
}

static void
follow (LifeWatcher *self)
{
  mpz_srcptr generation = life_model_get_pattern (self->model)->generation;
  LifePattern *start = life_timeline_get_edit (life_model_get_timeline (self->model), generation);
  const gboolean held = self->holds;

  if (start != self->start)
    {
      g_clear_pointer (&self->start, life_pattern_unref);
      g_clear_pointer (&self->verdict, life_verdict_unref);
      self->start = life_pattern_ref (start);
      self->examining = FALSE;
      mpz_set_si (self->glanced, -1);
      mpz_set_si (self->examined, -1);
      if (mpz_cmp (generation, self->started_at) < 0)
        mpz_set (self->started_at, generation);
    }
  if (!self->verdict && !self->examining && !self->settling
      && mpz_cmp (generation, self->examined) > 0
      && (!is_under_way (self->model) || mpz_cmp (generation, self->glanced) > 0))
    submit (self, start);

  self->holds = self->verdict && mpz_cmp (generation, self->verdict->generation) >= 0;
  if (self->holds != held)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_VERDICT]);
  if (self->holds && !held)
    pause_at_verdict (self);
}

static void
running_changed (LifeWatcher *self)
{
  if (life_model_get_running (self->model))
    mpz_set (self->started_at, life_model_get_pattern (self->model)->generation);
  else
    follow (self);
}

static void
activity_changed (LifeWatcher *self)
{
  const LifeActivity activity = life_model_get_activity (self->model);

  if (self->settling && activity != LIFE_ACTIVITY_SETTLING)
    {
      self->settling = FALSE;
      life_worker_cancel (self->worker);
    }
  if (activity == LIFE_ACTIVITY_NONE)
    follow (self);
}

/* NULL if the verdict says it all. */
static char *
describe_ending (LifeWatcher *self, const Reply *reply)
{
  g_autofree char *limit = life_number_format_int (self->limit);

  if (!reply->verdict)
    return g_strdup_printf (ngettext ("It has not settled after %s generation",
                                      "It has not settled after %s generations", self->limit),
                            limit);
  if (mpz_cmp (reply->verdict->generation, reply->verdict->start) == 0)
    return g_strdup (_ ("It has settled already"));
  return NULL;
}

static void
finish_settling (LifeWatcher *self, const Reply *reply)
{
  LifeModel *model = self->model;
  LifeTimeline *timeline = life_model_get_timeline (model);
  g_autofree char *text = describe_ending (self, reply);

  /* The answer is for this run, and not for one that later edits made of it. */
  if (life_timeline_get_edit (timeline, reply->pattern->generation) != self->start)
    {
      life_model_record (model, LIFE_GESTURE_NONE);
      life_timeline_drop_later_edits (timeline, life_model_get_pattern (model)->generation);
    }
  /* It may have taken a longer look than the watch would. */
  if (!text && !self->verdict)
    self->verdict = life_verdict_ref (reply->verdict);
  life_model_jump (model, reply->pattern->generation);
  if (text)
    life_model_give_notice (model, LIFE_NOTICE_SETTLED, text);
}

static void
receive (gpointer owner, gconstpointer data)
{
  g_autoptr (LifeWatcher) self = g_object_ref (owner);
  LifeModel *model = self->model;
  const Reply *reply = data;

  if (!self->settling)
    {
      self->examining = FALSE;
      if (reply->verdict)
        self->verdict = life_verdict_ref (reply->verdict);
      else if (reply->pattern)
        mpz_set (reply->closely ? self->examined : self->glanced, reply->pattern->generation);
      follow (self);
    }
  else if (reply->error)
    {
      life_model_cancel (model);
      life_model_give_notice (model, LIFE_NOTICE_ERROR, reply->error->message);
    }
  else if (reply->pattern)
    finish_settling (self, reply);
  else
    life_model_set_activity (model, LIFE_ACTIVITY_SETTLING, reply->progress);
}

void
life_watcher_run_until_settled (LifeWatcher *self)
{
  life_model_halt (self->model);
  submit (self, NULL);
  life_model_set_activity (self->model, LIFE_ACTIVITY_SETTLING, 0);
}

const LifeVerdict *
life_watcher_get_verdict (LifeWatcher *self)
{
  return self->holds ? self->verdict : NULL;
}

static void
life_watcher_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LifeWatcher *self = LIFE_WATCHER (object);

  if (id == PROP_VERDICT)
    g_value_set_boxed (value, life_watcher_get_verdict (self));
  else if (id == PROP_PAUSE_WHEN_SETTLED)
    g_value_set_boolean (value, self->pause_when_settled);
  else
    g_value_set_uint (value, self->limit);
}

static void
life_watcher_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LifeWatcher *self = LIFE_WATCHER (object);

  if (id == PROP_PAUSE_WHEN_SETTLED)
    self->pause_when_settled = g_value_get_boolean (value);
  else
    self->limit = g_value_get_uint (value);
}

static void
life_watcher_finalize (GObject *object)
{
  LifeWatcher *self = LIFE_WATCHER (object);

  life_worker_free (self->worker);
  g_object_unref (self->model);
  g_clear_pointer (&self->start, life_pattern_unref);
  g_clear_pointer (&self->verdict, life_verdict_unref);
  mpz_clears (self->glanced, self->examined, self->started_at, NULL);
  G_OBJECT_CLASS (life_watcher_parent_class)->finalize (object);
}

static void
life_watcher_class_init (LifeWatcherClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (class);

  object_class->get_property = life_watcher_get_property;
  object_class->set_property = life_watcher_set_property;
  object_class->finalize = life_watcher_finalize;

  properties[PROP_VERDICT] = g_param_spec_boxed ("verdict", NULL, NULL, LIFE_TYPE_VERDICT,
                                                 G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_PAUSE_WHEN_SETTLED] = g_param_spec_boolean (
      "pause-when-settled", NULL, NULL, FALSE, G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  properties[PROP_LIMIT] =
      g_param_spec_uint ("limit", NULL, NULL, 1, G_MAXUINT, LIFE_DEFAULT_SETTLE_LIMIT,
                         G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);
}

static void
life_watcher_init (LifeWatcher *self)
{
  static const LifeWorkerClass class = { obey, order_free, reply_free, following_free };

  self->worker = life_worker_new (&class, receive, self);
  self->limit = LIFE_DEFAULT_SETTLE_LIMIT;
  mpz_inits (self->glanced, self->examined, self->started_at, NULL);
}

LifeWatcher *
life_watcher_new (LifeModel *model)
{
  LifeWatcher *self = g_object_new (LIFE_TYPE_WATCHER, NULL);

  self->model = g_object_ref (model);
  g_signal_connect_object (model, "notify::pattern", G_CALLBACK (follow), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "notify::running", G_CALLBACK (running_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "notify::activity", G_CALLBACK (activity_changed), self,
                           G_CONNECT_SWAPPED);
  follow (self);
  return self;
}
