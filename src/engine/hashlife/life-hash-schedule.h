/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How one step of HashLife is shared out among the levels. Each part has a tag, which goes with its
 * answers, so that changing the step throws nothing away. */

#pragma once

#include "core/life-number.h"

/* No generations: just the centre */
#define LIFE_TAG_NONE 0
/* No generations either, but it goes down to the leaves. It needs no plan. */
#define LIFE_TAG_VISIT 1

typedef struct _LifeSchedule LifeSchedule;

/* If the rule @alternates, the tags tell odd generations from even ones. */
LifeSchedule *life_schedule_new (guint leaf_level, gboolean alternates);
void life_schedule_free (LifeSchedule *self);

/* If it has run out of tags, starts them afresh and returns TRUE. Of the answers so far, only those
 * with a lasting tag are then still good. */
gboolean life_schedule_recycle_tags (LifeSchedule *self);
gboolean life_tag_is_lasting (guint8 tag);

/* Plans @generations, fewer than 2^(top - 1), from one that is @odd or not. Returns the tag for a
 * quad of level @top. */
guint8 life_schedule_plan (LifeSchedule *self, guint top, mpz_srcptr generations, gboolean odd);
/* The tags of the two halves of a part. Whole halves come first, so each half starts from a
 * generation of the same parity. */
void life_schedule_split (const LifeSchedule *self, guint level, guint8 tag, guint8 halves[2]);
guint life_schedule_count_leaf_generations (const LifeSchedule *self, guint8 tag);
gboolean life_schedule_starts_odd (const LifeSchedule *self);
