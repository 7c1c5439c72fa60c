/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A run is a row of marks, each a pattern at its generation. An edit is a mark that cannot be
 * worked out again; a checkpoint only saves the work of replaying from the mark before. Moments
 * share their marks, and each mark is counted once in the timeline's size while anything holds it.
 */

#include "model/time/life-timeline-private.h"

#include "model/time/life-population-series.h"

#include <math.h>

#define MAX_CHECKPOINTS 128
/* Microseconds, for a checkpoint whose work was not measured. */
#define USUAL_WORK 20000

typedef struct
{
  LifeTimeline *timeline;
  LifePattern *pattern;
  gsize size;
  gint64 work;
  guint references;
  gboolean edit;
} Mark;

struct _LifeMoment
{
  GPtrArray *marks, *graph;
  Mark *present;
  gsize size; /* Of the two arrays */
};

struct _LifeTimeline
{
  GObject parent_instance;
  GPtrArray *marks; /* In order of generation; the first is an edit */
  GPtrArray *graph;
  gsize size;
};

G_DEFINE_FINAL_TYPE (LifeTimeline, life_timeline, G_TYPE_OBJECT)

static guint changed_signal;

static Mark *
mark_new (LifeTimeline *self, const LifePattern *pattern, gsize size)
{
  Mark *mark = g_new (Mark, 1);

  size += sizeof (Mark) + sizeof (LifePattern) + strlen (pattern->comments);
  *mark = (Mark){ self, life_pattern_ref (pattern), size, USUAL_WORK, 1, FALSE };
  self->size += size;
  return mark;
}

static Mark *
mark_ref (Mark *mark)
{
  mark->references++;
  return mark;
}

static void
mark_unref (gpointer data)
{
  Mark *mark = data;

  if (--mark->references > 0)
    return;
  mark->timeline->size -= mark->size;
  life_pattern_unref (mark->pattern);
  g_free (mark);
}

static Mark *
mark_at (LifeTimeline *self, guint index)
{
  return self->marks->pdata[index];
}

/* The index of the latest mark at or before @generation, or else 0. */
static guint
find_mark (LifeTimeline *self, mpz_srcptr generation)
{
  guint index = self->marks->len - 1;

  while (index > 0 && mpz_cmp (mark_at (self, index)->pattern->generation, generation) > 0)
    index--;
  return index;
}

static Mark *
find_edit (LifeTimeline *self, mpz_srcptr generation)
{
  guint index = find_mark (self, generation);

  while (!mark_at (self, index)->edit)
    index--;
  return mark_at (self, index);
}

static void
add_population (LifeTimeline *self, const LifePattern *pattern)
{
  LIFE_NUMBER (population);

  life_cells_get_population (pattern->cells, population);
  life_population_series_add (self->graph, pattern->generation, population);
}

static void
append_edit (LifeTimeline *self, const LifePattern *pattern, gsize size)
{
  Mark *mark = mark_new (self, pattern, size);

  mark->edit = TRUE;
  g_ptr_array_add (self->marks, mark);
  add_population (self, pattern);
}

static void
drop_after (LifeTimeline *self, mpz_srcptr generation)
{
  g_ptr_array_set_size (self->marks, (int) find_mark (self, generation) + 1);
  life_population_series_drop_after (self->graph, generation);
}

void
life_timeline_restart (LifeTimeline *self, const LifePattern *pattern)
{
  g_ptr_array_set_size (self->marks, 0);
  g_ptr_array_set_size (self->graph, 0);
  append_edit (self, pattern, life_cells_get_size (pattern->cells, NULL));
}

void
life_timeline_add_edit (LifeTimeline *self, const LifePattern *pattern)
{
  const Mark *previous = find_edit (self, pattern->generation);
  gsize size = life_cells_get_size (pattern->cells, previous->pattern->cells);
  const Mark *last;

  drop_after (self, pattern->generation);
  last = mark_at (self, self->marks->len - 1);
  if (mpz_cmp (last->pattern->generation, pattern->generation) == 0)
    {
      /* The cells that they share outlive the mark that counted them. */
      if (last == previous && last->references == 1)
        size = MAX (size, last->size);
      g_ptr_array_remove_index (self->marks, self->marks->len - 1);
    }
  append_edit (self, pattern, size);
}

void
life_timeline_drop_later_edits (LifeTimeline *self, mpz_srcptr generation)
{
  if (mpz_cmp (life_timeline_get_edit (self, life_timeline_get_last (self))->generation, generation)
      > 0)
    drop_after (self, generation);
}

void
life_timeline_add_sample (LifeTimeline *self, mpz_srcptr generation, mpz_srcptr population)
{
  life_population_series_add (self->graph, generation, population);
}

/* Drops the checkpoint that leaves the shortest replay, sparing those near @focus, where the next
 * seek is likely to be. The last mark goes only when no other can. */
static gboolean
drop_checkpoint_near (LifeTimeline *self, guint focus)
{
  double least = INFINITY;
  guint chosen = 0;

  for (guint i = 1; i < self->marks->len; i++)
    {
      const guint distance = MAX (i, focus) - MIN (i, focus);
      double loss = G_MAXDOUBLE;

      if (mark_at (self, i)->edit)
        continue;
      if (i + 1 < self->marks->len)
        loss = (double) (mark_at (self, i)->work + mark_at (self, i + 1)->work)
               * (1 + exp2 (12 - (double) distance));
      if (loss < least)
        {
          least = loss;
          chosen = i;
        }
    }
  if (chosen == 0)
    return FALSE;

  if (chosen + 1 < self->marks->len)
    mark_at (self, chosen + 1)->work += mark_at (self, chosen)->work;
  g_ptr_array_remove_index (self->marks, chosen);
  return TRUE;
}

gboolean
life_timeline_drop_checkpoint (LifeTimeline *self)
{
  return drop_checkpoint_near (self, self->marks->len - 1);
}

/* Takes over @mark. */
static void
insert_checkpoint (LifeTimeline *self, Mark *mark)
{
  const guint index = find_mark (self, mark->pattern->generation) + 1;
  guint n_checkpoints = 0;

  if (mpz_cmp (mark_at (self, index - 1)->pattern->generation, mark->pattern->generation) == 0)
    {
      mark_unref (mark);
      return;
    }
  if (index < self->marks->len)
    mark_at (self, index)->work = MAX (mark_at (self, index)->work - mark->work, 1);
  g_ptr_array_insert (self->marks, (int) index, mark);

  for (guint i = 0; i < self->marks->len; i++)
    n_checkpoints += !mark_at (self, i)->edit;
  if (n_checkpoints > MAX_CHECKPOINTS)
    drop_checkpoint_near (self, index);
}

void
life_timeline_add_checkpoint (LifeTimeline *self, const LifePattern *pattern, gint64 work,
                              gsize size)
{
  Mark *mark = mark_new (self, pattern, size);

  mark->work = work;
  insert_checkpoint (self, mark);
}

LifePattern *
life_timeline_get_checkpoint (LifeTimeline *self, mpz_srcptr generation)
{
  return mark_at (self, find_mark (self, generation))->pattern;
}

LifePattern *
life_timeline_get_edit (LifeTimeline *self, mpz_srcptr generation)
{
  return find_edit (self, generation)->pattern;
}

GPtrArray *
life_timeline_dup_edits (LifeTimeline *self)
{
  GPtrArray *edits = g_ptr_array_new_with_free_func ((GDestroyNotify) life_pattern_unref);

  for (guint i = 0; i < self->marks->len; i++)
    if (mark_at (self, i)->edit)
      g_ptr_array_add (edits, life_pattern_ref (mark_at (self, i)->pattern));
  return edits;
}

gboolean
life_timeline_drop_past (LifeTimeline *self, mpz_srcptr present)
{
  const guint limit = find_mark (self, present);

  for (guint i = 1; i <= limit; i++)
    if (mark_at (self, i)->edit)
      {
        g_ptr_array_remove_range (self->marks, 0, i);
        life_population_series_drop_before (self->graph, life_timeline_get_first (self));
        add_population (self, mark_at (self, 0)->pattern);
        return TRUE;
      }
  return FALSE;
}

static Mark *
mark_present (LifeTimeline *self, const LifePattern *present)
{
  const LifePattern *kept = life_timeline_get_checkpoint (self, present->generation);
  Mark *mark = mark_new (self, present, life_cells_get_size (present->cells, kept->cells));

  insert_checkpoint (self, mark_ref (mark));
  add_population (self, present);
  return mark;
}

void
life_timeline_add_present (LifeTimeline *self, const LifePattern *present)
{
  mark_unref (mark_present (self, present));
}

LifeMoment *
life_timeline_save (LifeTimeline *self, const LifePattern *present)
{
  LifeMoment *moment = g_new (LifeMoment, 1);

  moment->present = mark_present (self, present);
  moment->graph = life_population_series_copy (self->graph);
  moment->marks = g_ptr_array_new_full (self->marks->len, mark_unref);
  for (guint i = 0; i < self->marks->len; i++)
    g_ptr_array_add (moment->marks, mark_ref (mark_at (self, i)));
  /* Neighbouring moments share most samples, so this errs on the safe side. */
  moment->size = sizeof (LifeMoment) + moment->graph->len * sizeof (LifeSample)
                 + moment->marks->len * sizeof (Mark *);
  self->size += moment->size;
  return moment;
}

LifePattern *
life_timeline_restore (LifeTimeline *self, LifeMoment *moment)
{
  LifePattern *present = life_pattern_ref (moment->present->pattern);

  g_ptr_array_unref (self->marks);
  g_ptr_array_unref (self->graph);
  self->marks = g_ptr_array_ref (moment->marks);
  self->graph = g_ptr_array_ref (moment->graph);
  life_moment_free (moment);
  return present;
}

void
life_moment_drop_checkpoints (LifeMoment *moment)
{
  for (guint i = moment->marks->len; i-- > 0;)
    if (!((const Mark *) moment->marks->pdata[i])->edit)
      g_ptr_array_remove_index (moment->marks, i);
}

void
life_moment_free (LifeMoment *moment)
{
  moment->present->timeline->size -= moment->size;
  mark_unref (moment->present);
  g_ptr_array_unref (moment->marks);
  g_ptr_array_unref (moment->graph);
  g_free (moment);
}

mpz_srcptr
life_timeline_get_first (LifeTimeline *self)
{
  return mark_at (self, 0)->pattern->generation;
}

mpz_srcptr
life_timeline_get_last (LifeTimeline *self)
{
  return life_population_series_get_last (self->graph);
}

double
life_timeline_get_fraction (LifeTimeline *self, mpz_srcptr generation)
{
  return life_population_series_get_fraction (self->graph, generation);
}

void
life_timeline_get_generation (LifeTimeline *self, double fraction, mpz_ptr generation)
{
  life_population_series_get_generation (self->graph, fraction, generation);
}

void
life_timeline_get_graph (LifeTimeline *self, double *heights, guint n_heights)
{
  life_population_series_get_heights (self->graph, heights, n_heights);
}

void
life_timeline_get_sample (LifeTimeline *self, double fraction, mpz_ptr generation,
                          mpz_ptr population)
{
  const LifeSample *sample = life_population_series_get_nearest (self->graph, fraction);

  mpz_set (generation, sample->generation);
  mpz_set (population, sample->population);
}

gsize
life_timeline_get_size (LifeTimeline *self)
{
  return self->size;
}

void
life_timeline_announce (LifeTimeline *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
life_timeline_finalize (GObject *object)
{
  LifeTimeline *self = LIFE_TIMELINE (object);

  g_ptr_array_unref (self->marks);
  g_ptr_array_unref (self->graph);
  G_OBJECT_CLASS (life_timeline_parent_class)->finalize (object);
}

static void
life_timeline_class_init (LifeTimelineClass *class)
{
  G_OBJECT_CLASS (class)->finalize = life_timeline_finalize;
  changed_signal = g_signal_new ("changed", LIFE_TYPE_TIMELINE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
life_timeline_init (LifeTimeline *self)
{
  self->marks = g_ptr_array_new_with_free_func (mark_unref);
  self->graph = life_population_series_new ();
}

LifeTimeline *
life_timeline_new (const LifePattern *pattern)
{
  LifeTimeline *self = g_object_new (LIFE_TYPE_TIMELINE, NULL);

  life_timeline_restart (self, pattern);
  return self;
}
