/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/hashlife/life-hash-schedule.h"

enum
{
  TAG_FULL = LIFE_TAG_VISIT + 1, /* All that a quad decides: half the side of one of its squares */
  TAG_FIRST_PARTIAL,
  TAG_ODD = 0x80, /* Added when the step starts from an odd generation, if that matters */
};

#define MAX_REMEMBERED_STEPS (TAG_ODD - TAG_FIRST_PARTIAL)

typedef struct
{
  guint8 partial_tag;       /* For the generations of the step below this level's full step */
  gboolean first_half_full; /* Whether those are at least half of it */
} Share;

struct _LifeSchedule
{
  guint leaf_level;
  gboolean alternates;
  mpz_t steps[MAX_REMEMBERED_STEPS]; /* By tag */
  guint n_steps;

  GArray *shares; /* By level */
  guint8 parity;
  guint leaf_generations;
};

LifeSchedule *
life_schedule_new (guint leaf_level, gboolean alternates)
{
  LifeSchedule *self = g_new0 (LifeSchedule, 1);

  self->leaf_level = leaf_level;
  self->alternates = alternates;
  self->shares = g_array_new (FALSE, TRUE, sizeof (Share));
  return self;
}

static void
forget_steps (LifeSchedule *self)
{
  while (self->n_steps > 0)
    mpz_clear (self->steps[--self->n_steps]);
}

void
life_schedule_free (LifeSchedule *self)
{
  forget_steps (self);
  g_array_unref (self->shares);
  g_free (self);
}

gboolean
life_schedule_recycle_tags (LifeSchedule *self)
{
  if (self->n_steps < MAX_REMEMBERED_STEPS)
    return FALSE;
  forget_steps (self);
  return TRUE;
}

gboolean
life_tag_is_lasting (guint8 tag)
{
  return (tag & ~TAG_ODD) < TAG_FIRST_PARTIAL;
}

static Share *
get_share (const LifeSchedule *self, guint level)
{
  return &g_array_index (self->shares, Share, level);
}

/* A level sees only the step's bits below its own full step, so it shares a tag with the earliest
 * step that agrees in those. */
guint8
life_schedule_plan (LifeSchedule *self, guint top, mpz_srcptr generations, gboolean odd)
{
  const mp_bitcnt_t lowest_bit = mpz_scan1 (generations, 0);
  guint level = self->leaf_level;
  LIFE_NUMBER (difference);

  g_array_set_size (self->shares, top + 1);
  self->parity = odd && self->alternates ? TAG_ODD : 0;
  self->leaf_generations = mpz_fdiv_ui (generations, 1U << (self->leaf_level - 1));

  for (; level <= top && level - 1 <= lowest_bit; level++)
    get_share (self, level)->partial_tag = LIFE_TAG_NONE;
  for (guint i = 0; level <= top; i++)
    {
      if (i == self->n_steps)
        mpz_init_set (self->steps[self->n_steps++], generations);
      mpz_xor (difference, generations, self->steps[i]);

      for (const mp_bitcnt_t agreed = mpz_scan1 (difference, 0);
           level <= top && level - 1 <= agreed; level++)
        *get_share (self, level) =
            (Share){ TAG_FIRST_PARTIAL + i + self->parity, mpz_tstbit (generations, level - 2) };
    }
  return get_share (self, top)->partial_tag;
}

void
life_schedule_split (const LifeSchedule *self, guint level, guint8 tag, guint8 halves[2])
{
  const guint8 full = TAG_FULL + self->parity;

  halves[0] = tag == full ? full : LIFE_TAG_NONE;
  halves[1] = tag;
  if (tag == full || tag == LIFE_TAG_VISIT)
    return;

  const guint8 rest = get_share (self, level - 1)->partial_tag;

  /* The first half asks nine questions and the second four, so an idle half had better be first. */
  halves[0] =
      get_share (self, level)->first_half_full && rest != LIFE_TAG_NONE ? full : LIFE_TAG_NONE;
  halves[1] = rest != LIFE_TAG_NONE ? rest : full;
}

guint
life_schedule_count_leaf_generations (const LifeSchedule *self, guint8 tag)
{
  return tag <= LIFE_TAG_VISIT          ? 0
         : (tag & ~TAG_ODD) == TAG_FULL ? 1U << (self->leaf_level - 1)
                                        : self->leaf_generations;
}

gboolean
life_schedule_starts_odd (const LifeSchedule *self)
{
  return self->parity != 0;
}
