/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How the model keeps its timeline. */

#pragma once

#include "model/time/life-timeline.h"

/* A timeline as it once was, and the pattern then on show. It must not outlive the timeline. */
typedef struct _LifeMoment LifeMoment;

LifeTimeline *life_timeline_new (const LifePattern *pattern);
/* The changes below are silent, so that the model can announce them once all is in order. */
void life_timeline_announce (LifeTimeline *self);

/* Forgets everything, and begins at @pattern. */
void life_timeline_restart (LifeTimeline *self, const LifePattern *pattern);
/* Replaces everything from the generation of @pattern on. */
void life_timeline_add_edit (LifeTimeline *self, const LifePattern *pattern);
/* Forgets the future if it holds an edit, which a run from @generation would not come to. */
void life_timeline_drop_later_edits (LifeTimeline *self, mpz_srcptr generation);
void life_timeline_add_sample (LifeTimeline *self, mpz_srcptr generation, mpz_srcptr population);
/* @pattern took @work microseconds to reach from the checkpoint before, and holds @size bytes. */
void life_timeline_add_checkpoint (LifeTimeline *self, const LifePattern *pattern, gint64 work,
                                   gsize size);
/* A sample and a checkpoint, for a pattern that did not come from the runner. */
void life_timeline_add_present (LifeTimeline *self, const LifePattern *present);

/* The latest pattern kept at or before @generation, and the latest that was edited or began. */
LifePattern *life_timeline_get_checkpoint (LifeTimeline *self, mpz_srcptr generation);
LifePattern *life_timeline_get_edit (LifeTimeline *self, mpz_srcptr generation);
/* References to the patterns that began the run or were edited, in order. */
GPtrArray *life_timeline_dup_edits (LifeTimeline *self);

/* Each frees a little, or returns FALSE. The first costs only time, the second the oldest past
 * before @present. */
gboolean life_timeline_drop_checkpoint (LifeTimeline *self);
gboolean life_timeline_drop_past (LifeTimeline *self, mpz_srcptr present);

LifeMoment *life_timeline_save (LifeTimeline *self, const LifePattern *present);
/* Takes over @moment, and returns its pattern. */
LifePattern *life_timeline_restore (LifeTimeline *self, LifeMoment *moment);
void life_moment_drop_checkpoints (LifeMoment *moment);
void life_moment_free (LifeMoment *moment);
