/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A run is a row of marks, each a pattern at its generation. An edit is a mark that cannot be
 * worked out again; a checkpoint only saves the work of replaying from the mark before. Moments
 * share their marks, and each mark is counted once in the timeline's size while anything holds it.
 */

#include "commands/time/life-timeline.h"

#include "commands/time/life-population-series.h"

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
  gboolean edit, follows_gap;
} Mark;

/* The edits and populations of a run that was set aside. It never changes, so moments share it. */
typedef struct
{
  GPtrArray *marks, *series;
} Aside;

struct _LifeMoment
{
  GPtrArray *marks, *series;
  Aside *aside;
  Mark *present;
  gsize size; /* Of the two arrays */
};

struct _LifeTimeline
{
  GPtrArray *marks; /* In order of generation; the first is an edit */
  GPtrArray *series;
  Aside *aside; /* Or NULL */
  gsize size;
};

static void
milestone_clear (gpointer data)
{
  life_pattern_unref (((LifeMilestone *) data)->pattern);
}

GArray *
life_milestones_new (void)
{
  GArray *milestones = g_array_new (FALSE, FALSE, sizeof (LifeMilestone));

  g_array_set_clear_func (milestones, milestone_clear);
  return milestones;
}

void
life_milestones_append (GArray *milestones, const LifePattern *pattern, gboolean follows_gap)
{
  g_array_append_vals (milestones, &(LifeMilestone){ life_pattern_ref (pattern), follows_gap }, 1);
}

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

static GPtrArray *
copy_marks (const GPtrArray *marks, gboolean with_checkpoints)
{
  GPtrArray *copy = g_ptr_array_new_full (marks->len, mark_unref);

  for (guint i = 0; i < marks->len; i++)
    if (with_checkpoints || ((const Mark *) marks->pdata[i])->edit)
      g_ptr_array_add (copy, mark_ref (marks->pdata[i]));
  return copy;
}

static void
aside_clear (gpointer data)
{
  const Aside *aside = data;

  g_ptr_array_unref (aside->marks);
  g_ptr_array_unref (aside->series);
}

static void
aside_unref (Aside *aside)
{
  g_rc_box_release_full (aside, aside_clear);
}

static Mark *
mark_at (const LifeTimeline *self, guint index)
{
  return self->marks->pdata[index];
}

/* The index of the latest mark at or before @generation, or else 0. */
static guint
find_mark (const LifeTimeline *self, mpz_srcptr generation)
{
  guint index = self->marks->len - 1;

  while (index > 0 && mpz_cmp (mark_at (self, index)->pattern->generation, generation) > 0)
    index--;
  return index;
}

static Mark *
find_edit (const LifeTimeline *self, mpz_srcptr generation)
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
  life_population_series_add (self->series, pattern->generation, population);
}

static void
append_edit (LifeTimeline *self, const LifePattern *pattern, gsize size, gboolean follows_gap)
{
  Mark *mark = mark_new (self, pattern, size);

  mark->edit = TRUE;
  mark->follows_gap = follows_gap;
  g_ptr_array_add (self->marks, mark);
  add_population (self, pattern);
  g_clear_pointer (&self->aside, aside_unref);
}

static void
drop_after (LifeTimeline *self, mpz_srcptr generation)
{
  g_ptr_array_set_size (self->marks, (int) find_mark (self, generation) + 1);
  life_population_series_drop_after (self->series, generation);
}

void
life_timeline_restart (LifeTimeline *self, const LifePattern *pattern)
{
  g_ptr_array_set_size (self->marks, 0);
  g_ptr_array_set_size (self->series, 0);
  append_edit (self, pattern, life_cells_get_size (pattern->cells, NULL), FALSE);
}

void
life_timeline_add_edit (LifeTimeline *self, const LifePattern *pattern, gboolean follows_gap)
{
  const Mark *previous = find_edit (self, pattern->generation);
  gsize size =
      life_cells_get_size (pattern->cells, previous->pattern->cells)
      + (pattern->rule != previous->pattern->rule ? life_rule_get_size (pattern->rule) : 0);
  const Mark *last;

  drop_after (self, pattern->generation);
  last = mark_at (self, self->marks->len - 1);
  if (mpz_cmp (last->pattern->generation, pattern->generation) == 0)
    {
      /* The cells that they share outlive the mark that counted them. */
      if (last == previous && last->references == 1)
        size = MAX (size, last->size);
      follows_gap = last->follows_gap;
      g_ptr_array_remove_index (self->marks, self->marks->len - 1);
    }
  append_edit (self, pattern, size, follows_gap);
}

/* NULL if no edit comes after @generation. */
static const Mark *
find_next_edit (const LifeTimeline *self, mpz_srcptr generation)
{
  for (guint i = find_mark (self, generation) + 1; i < self->marks->len; i++)
    if (mark_at (self, i)->edit)
      return mark_at (self, i);
  return NULL;
}

/* Brings @generation down to the last at which the timeline shows what the rule alone makes of the
 * generation @anchor. TRUE if it was beyond that. */
static gboolean
keep_to_rule (const LifeTimeline *self, mpz_srcptr anchor, mpz_ptr generation)
{
  const Mark *next = find_next_edit (self, anchor);
  LIFE_NUMBER (last);

  if (!next)
    return FALSE;
  if (next->follows_gap)
    mpz_set (last, find_edit (self, anchor)->pattern->generation);
  else
    mpz_sub_ui (last, next->pattern->generation, 1);
  if (mpz_cmp (generation, last) <= 0)
    return FALSE;
  mpz_set (generation, last);
  return TRUE;
}

void
life_timeline_snap (const LifeTimeline *self, mpz_ptr generation)
{
  if (mpz_cmp (generation, life_timeline_get_first (self)) < 0)
    mpz_set (generation, life_timeline_get_first (self));
  keep_to_rule (self, generation, generation);
}

const LifePattern *
life_timeline_find_base (const LifeTimeline *self, mpz_srcptr anchor, mpz_srcptr target,
                         const LifePattern *present)
{
  const LifePattern *kept;
  LIFE_NUMBER (last);

  mpz_set (last, target);
  keep_to_rule (self, anchor, last);
  kept = mark_at (self, find_mark (self, last))->pattern;
  return mpz_cmp (kept->generation, present->generation) <= 0
                 && mpz_cmp (present->generation, last) <= 0
             ? present
             : kept;
}

gboolean
life_timeline_branch (LifeTimeline *self, mpz_srcptr anchor, mpz_srcptr generation)
{
  LIFE_NUMBER (last);

  mpz_set (last, generation);
  if (!keep_to_rule (self, anchor, last))
    return FALSE;
  /* What is aside already holds every edit that this run has. */
  if (!self->aside)
    {
      self->aside = g_rc_box_new (Aside);
      *self->aside =
          (Aside){ copy_marks (self->marks, FALSE), life_population_series_copy (self->series) };
    }
  drop_after (self, last);
  return TRUE;
}

void
life_timeline_rejoin (LifeTimeline *self)
{
  if (!self->aside)
    return;
  g_ptr_array_unref (self->marks);
  g_ptr_array_unref (self->series);
  self->marks = copy_marks (self->aside->marks, FALSE);
  self->series = life_population_series_copy (self->aside->series);
  g_clear_pointer (&self->aside, aside_unref);
}

gboolean
life_timeline_has_aside (const LifeTimeline *self)
{
  return self->aside != NULL;
}

void
life_timeline_add_sample (LifeTimeline *self, mpz_srcptr generation, mpz_srcptr population)
{
  life_population_series_add (self->series, generation, population);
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
life_timeline_get_edit (const LifeTimeline *self, mpz_srcptr generation)
{
  return find_edit (self, generation)->pattern;
}

LifePattern *
life_timeline_get_latest_edit (const LifeTimeline *self)
{
  if (self->aside)
    return ((const Mark *) self->aside->marks->pdata[self->aside->marks->len - 1])->pattern;
  return life_timeline_get_edit (self, life_timeline_get_last (self));
}

GArray *
life_timeline_dup_milestones (const LifeTimeline *self)
{
  const GPtrArray *marks = self->aside ? self->aside->marks : self->marks;
  GArray *milestones = life_milestones_new ();

  for (guint i = 0; i < marks->len; i++)
    {
      const Mark *mark = marks->pdata[i];

      if (mark->edit)
        life_milestones_append (milestones, mark->pattern, mark->follows_gap && i > 0);
    }
  return milestones;
}

GArray *
life_timeline_dup_edit_places (const LifeTimeline *self)
{
  GArray *places = g_array_new (FALSE, FALSE, sizeof (double));

  for (guint i = 1; i < self->marks->len; i++)
    if (mark_at (self, i)->edit)
      g_array_append_vals (
          places,
          &(double){ life_timeline_get_fraction (self, mark_at (self, i)->pattern->generation) },
          1);
  return places;
}

gboolean
life_timeline_drop_past (LifeTimeline *self, mpz_srcptr present)
{
  const guint limit = find_mark (self, present);

  for (guint i = 1; i <= limit; i++)
    if (mark_at (self, i)->edit)
      {
        g_ptr_array_remove_range (self->marks, 0, i);
        life_population_series_drop_before (self->series, life_timeline_get_first (self));
        add_population (self, mark_at (self, 0)->pattern);
        return TRUE;
      }
  return FALSE;
}

static Mark *
mark_present (LifeTimeline *self, const LifePattern *present)
{
  const LifePattern *kept = mark_at (self, find_mark (self, present->generation))->pattern;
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
  moment->series = life_population_series_copy (self->series);
  moment->marks = copy_marks (self->marks, TRUE);
  moment->aside = self->aside ? g_rc_box_acquire (self->aside) : NULL;
  /* Neighbouring moments share most samples, so this errs on the safe side. */
  moment->size = sizeof (LifeMoment) + moment->series->len * sizeof (LifeSample)
                 + moment->marks->len * sizeof (Mark *);
  self->size += moment->size;
  return moment;
}

LifePattern *
life_timeline_restore (LifeTimeline *self, LifeMoment *moment)
{
  LifePattern *present = life_pattern_ref (moment->present->pattern);

  g_ptr_array_unref (self->marks);
  g_ptr_array_unref (self->series);
  self->marks = g_ptr_array_ref (moment->marks);
  self->series = g_ptr_array_ref (moment->series);
  g_clear_pointer (&self->aside, aside_unref);
  self->aside = g_steal_pointer (&moment->aside);
  life_moment_free (moment);
  return present;
}

const LifePattern *
life_moment_get_pattern (const LifeMoment *moment)
{
  return moment->present->pattern;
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
  g_ptr_array_unref (moment->series);
  g_clear_pointer (&moment->aside, aside_unref);
  g_free (moment);
}

mpz_srcptr
life_timeline_get_first (const LifeTimeline *self)
{
  return mark_at (self, 0)->pattern->generation;
}

mpz_srcptr
life_timeline_get_last (const LifeTimeline *self)
{
  return life_population_series_get_last (self->series);
}

double
life_timeline_get_fraction (const LifeTimeline *self, mpz_srcptr generation)
{
  return life_population_series_get_fraction (self->series, generation);
}

void
life_timeline_get_generation (const LifeTimeline *self, double fraction, mpz_ptr generation)
{
  life_population_series_get_generation (self->series, fraction, generation);
}

GPtrArray *
life_timeline_dup_series (const LifeTimeline *self)
{
  return life_population_series_copy (self->series);
}

void
life_timeline_get_graph (const LifeTimeline *self, double *heights, guint n_heights)
{
  life_population_series_get_heights (self->series, heights, n_heights);
}

void
life_timeline_get_sample (const LifeTimeline *self, double fraction, mpz_ptr generation,
                          mpz_ptr population)
{
  const LifeSample *sample = life_population_series_get_nearest (self->series, fraction);

  mpz_set (generation, sample->generation);
  mpz_set (population, sample->population);
}

gsize
life_timeline_get_size (const LifeTimeline *self)
{
  return self->size;
}

LifeTimeline *
life_timeline_new (const LifePattern *pattern)
{
  LifeTimeline *self = g_new0 (LifeTimeline, 1);

  self->marks = g_ptr_array_new_with_free_func (mark_unref);
  self->series = life_population_series_new ();
  life_timeline_restart (self, pattern);
  return self;
}

void
life_timeline_free (LifeTimeline *self)
{
  g_ptr_array_unref (self->marks);
  g_ptr_array_unref (self->series);
  g_clear_pointer (&self->aside, aside_unref);
  g_free (self);
}
