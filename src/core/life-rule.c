/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/life-rule.h"

#include "core/life-rule-notation.h"

#include <string.h>

#define FULL_BLOCK (LIFE_N_BLOCKS - 1)

LifeRule
life_rule_from_table (const gboolean lives[LIFE_N_BLOCKS], LifeFamily family,
                      LifeNeighbourhood neighbourhood, guint states)
{
  LifeRule rule = { .family = family, .neighbourhood = neighbourhood, .states = states };
  guint16 living[2] = { 0 }, dying[2] = { 0 };

  for (guint block = 0; block < LIFE_N_BLOCKS; block++)
    {
      guint16 *counts = lives[block] ? living : dying;

      counts[(block & LIFE_BLOCK_CENTRE) != 0] |=
          1U << life_neighbourhood_count (neighbourhood, block);
      if (lives[block])
        rule.table[block / 8] |= 1U << block % 8;
    }
  rule.totalistic = !(living[0] & dying[0]) && !(living[1] & dying[1]);
  if (rule.totalistic)
    {
      rule.birth = living[0];
      rule.survival = living[1];
    }
  life_rule_write_name (&rule);
  return rule;
}

LifeRule
life_rule_totalistic (guint16 birth, guint16 survival, LifeNeighbourhood neighbourhood,
                      guint states)
{
  gboolean lives[LIFE_N_BLOCKS];

  if (states > 2)
    birth &= ~1U;
  for (guint block = 0; block < LIFE_N_BLOCKS; block++)
    {
      const guint counts = block & LIFE_BLOCK_CENTRE ? survival : birth;

      lives[block] = counts >> life_neighbourhood_count (neighbourhood, block) & 1;
    }
  return life_rule_from_table (lives, states > 2 ? LIFE_FAMILY_GENERATIONS : LIFE_FAMILY_TWO_STATE,
                               neighbourhood, states);
}

LifeRule
life_rule_conway (void)
{
  static LifeRule conway;
  static gsize made;

  /* Every new pattern asks for this one. */
  if (g_once_init_enter (&made))
    {
      conway = life_rule_totalistic (1 << 3, 1 << 2 | 1 << 3, LIFE_NEIGHBOURHOOD_MOORE, 2);
      g_once_init_leave (&made, 1);
    }
  return conway;
}

gboolean
life_rule_equal (const LifeRule *a, const LifeRule *b)
{
  return a->family == b->family && a->neighbourhood == b->neighbourhood && a->states == b->states
         && memcmp (a->table, b->table, sizeof a->table) == 0;
}

gboolean
life_rule_is_conway (const LifeRule *self)
{
  return g_str_equal (self->name, "B3/S23");
}

guint
life_rule_get_neighbour_mask (const LifeRule *self)
{
  return life_neighbourhood_get_mask (self->neighbourhood);
}

guint
life_rule_get_planes (const LifeRule *self)
{
  return g_bit_storage (self->states - 1);
}

gboolean
life_rule_state_is_live (const LifeRule *self, guint8 state)
{
  return self->family == LIFE_FAMILY_HISTORY ? state % 2 : state == 1;
}

gboolean
life_rule_alternates (const LifeRule *self)
{
  return life_rule_lives (self, 0) && !life_rule_lives (self, FULL_BLOCK);
}

gboolean
life_rule_is_inverted (const LifeRule *self, gboolean odd)
{
  return life_rule_lives (self, 0) && (odd || life_rule_lives (self, FULL_BLOCK));
}

gboolean
life_rule_lives_stored (const LifeRule *self, guint block, gboolean odd)
{
  if (life_rule_is_inverted (self, odd))
    block ^= FULL_BLOCK;
  return life_rule_lives (self, block) != life_rule_is_inverted (self, !odd);
}

static guint8
next_history_state (guint8 state, gboolean lives, gboolean beside_wall)
{
  static const guint8 living[LIFE_HISTORY_STATES] = { 1, 1, 1, 3, 3, 5, LIFE_HISTORY_WALL };
  static const guint8 dying[LIFE_HISTORY_STATES] = { 0, 2, 2, 4, 4, 4, LIFE_HISTORY_WALL };

  return lives && !(beside_wall && state % 2) ? living[state] : dying[state];
}

guint8
life_rule_next_state (const LifeRule *self, const guint8 block[9], gboolean odd)
{
  const guint8 state = block[4];
  guint live = 0, walls = 0;

  for (guint i = 0; i < 9; i++)
    {
      live = live << 1 | life_rule_state_is_live (self, block[i]);
      walls = walls << 1 | (block[i] == LIFE_HISTORY_WALL);
    }

  const gboolean lives = life_rule_lives_stored (self, live, odd);

  if (self->family == LIFE_FAMILY_HISTORY)
    return next_history_state (state, lives, (walls & life_rule_get_neighbour_mask (self)) != 0);
  if (state == 0 || (state == 1 && lives))
    return lives;
  return (state + 1) % self->states;
}
