/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The generations of a run that can be returned to, and their populations. A fraction is a place
 * on it, from 0 (first) to 1 (last).
 *
 * Running on from the past follows the rule alone. The edits that such a run passes are set aside,
 * not lost: the latest of them is still the document, and life_timeline_rejoin() brings them back.
 */

#pragma once

#include "core/life-pattern.h"

typedef struct _LifeTimeline LifeTimeline;

/* A timeline as it once was, and the pattern then on show. It must not outlive the timeline. */
typedef struct _LifeMoment LifeMoment;

/* A pattern that began the run, or that an edit made. */
typedef struct
{
  LifePattern *pattern;
  gboolean follows_gap; /* Edits before it were forgotten, back to the milestone before */
} LifeMilestone;

/* An array of LifeMilestone that owns their patterns. */
GArray *life_milestones_new (void);
void life_milestones_append (GArray *milestones, const LifePattern *pattern, gboolean follows_gap);

LifeTimeline *life_timeline_new (const LifePattern *pattern);
void life_timeline_free (LifeTimeline *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeTimeline, life_timeline_free)

/* Reading */

mpz_srcptr life_timeline_get_first (const LifeTimeline *self);
/* The furthest generation reached. It equals the first until something has run. */
mpz_srcptr life_timeline_get_last (const LifeTimeline *self);
/* Moves @generation to a known one, if it is before the first or in a gap. */
void life_timeline_snap (const LifeTimeline *self, mpz_ptr generation);

/* 1 while the timeline has no length. */
double life_timeline_get_fraction (const LifeTimeline *self, mpz_srcptr generation);
void life_timeline_get_generation (const LifeTimeline *self, double fraction, mpz_ptr generation);
/* The populations that the run has met, as in life-population-series.h. */
GPtrArray *life_timeline_dup_series (const LifeTimeline *self);
/* The population at @n_heights evenly spaced places. The greatest is 1, and the floor is no cells
 * unless that would flatten the changes. */
void life_timeline_get_graph (const LifeTimeline *self, double *heights, guint n_heights);
/* The generation nearest to @fraction whose population is known, and that population. */
void life_timeline_get_sample (const LifeTimeline *self, double fraction, mpz_ptr generation,
                               mpz_ptr population);
/* The fractions, as doubles in order, at which the run was edited after its start. */
GArray *life_timeline_dup_edit_places (const LifeTimeline *self);

/* The latest pattern at or before @generation that was edited, or began the run. */
LifePattern *life_timeline_get_edit (const LifeTimeline *self, mpz_srcptr generation);
/* The latest pattern kept at or before @target from which the rule alone leads there, in the run
 * that passes through the generation @anchor. That is @present if none is nearer. */
const LifePattern *life_timeline_find_base (const LifeTimeline *self, mpz_srcptr anchor,
                                            mpz_srcptr target, const LifePattern *present);
gboolean life_timeline_has_aside (const LifeTimeline *self);
/* These two count the edits that are set aside. */
LifePattern *life_timeline_get_latest_edit (const LifeTimeline *self);
GArray *life_timeline_dup_milestones (const LifeTimeline *self);

/* The bytes held by the timeline and its moments. */
gsize life_timeline_get_size (const LifeTimeline *self);

/* Changing */

/* Forgets everything, and begins at @pattern. */
void life_timeline_restart (LifeTimeline *self, const LifePattern *pattern);
/* Replaces everything from the generation of @pattern on, and all that was set aside. */
void life_timeline_add_edit (LifeTimeline *self, const LifePattern *pattern, gboolean follows_gap);
/* The rule alone has led from @anchor to @generation. TRUE if that sets edits aside. */
gboolean life_timeline_branch (LifeTimeline *self, mpz_srcptr anchor, mpz_srcptr generation);
/* Forgets the branch, for the run that was set aside. */
void life_timeline_rejoin (LifeTimeline *self);
void life_timeline_add_sample (LifeTimeline *self, mpz_srcptr generation, mpz_srcptr population);
/* @pattern took @work microseconds to reach from the checkpoint before, and holds @size bytes. */
void life_timeline_add_checkpoint (LifeTimeline *self, const LifePattern *pattern, gint64 work,
                                   gsize size);
/* A sample and a checkpoint, for a pattern that did not come from the runner. */
void life_timeline_add_present (LifeTimeline *self, const LifePattern *present);

/* Each frees a little, or returns FALSE. The first costs only time, the second the oldest past
 * before @present. */
gboolean life_timeline_drop_checkpoint (LifeTimeline *self);
gboolean life_timeline_drop_past (LifeTimeline *self, mpz_srcptr present);

LifeMoment *life_timeline_save (LifeTimeline *self, const LifePattern *present);
/* Takes over @moment, and returns its pattern. */
LifePattern *life_timeline_restore (LifeTimeline *self, LifeMoment *moment);
const LifePattern *life_moment_get_pattern (const LifeMoment *moment);
void life_moment_drop_checkpoints (LifeMoment *moment);
void life_moment_free (LifeMoment *moment);
