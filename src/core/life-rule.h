/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How a cell's next state follows from its 3x3 block. A plain value: copy it by assignment. */

#pragma once

#include <glib.h>

typedef enum
{
  LIFE_FAMILY_TWO_STATE,
  LIFE_FAMILY_GENERATIONS, /* Only state 1 is live; a cell that dies counts up to 0 */
  LIFE_FAMILY_HISTORY,     /* Seven states, of which the odd ones are live and 6 is a wall */
} LifeFamily;

typedef enum
{
  LIFE_NEIGHBOURHOOD_MOORE,
  LIFE_NEIGHBOURHOOD_HEXAGONAL,
  LIFE_NEIGHBOURHOOD_VON_NEUMANN,
} LifeNeighbourhood;

/* A block's live cells are the bits NW N NE W C E SW S SE of a number, from high to low. */
#define LIFE_N_BLOCKS 512
#define LIFE_BLOCK_CENTRE 0x10

#define LIFE_MAX_STATES 256
#define LIFE_HISTORY_STATES 7
#define LIFE_HISTORY_WALL 6

typedef struct
{
  LifeFamily family;
  LifeNeighbourhood neighbourhood;
  guint states;
  gboolean totalistic;     /* Only the number of neighbours matters, so these two say it all: */
  guint16 birth, survival; /* Bit n is for n live neighbours */
  guint8 table[LIFE_N_BLOCKS / 8]; /* Read it with life_rule_lives() */
  char name[128];                  /* The canonical spelling, which Golly reads; no grid suffix */
} LifeRule;

/* B3/S23 */
LifeRule life_rule_conway (void);
/* More than two @states make a Generations rule, which has no B0. That bit is then ignored, as
 * are counts that @neighbourhood cannot reach. */
LifeRule life_rule_totalistic (guint16 birth, guint16 survival, LifeNeighbourhood neighbourhood,
                               guint states);
/* The rule whose next centre for each block is lives[block]. Only two-state rules may have B0. */
LifeRule life_rule_from_table (const gboolean lives[LIFE_N_BLOCKS], LifeFamily family,
                               LifeNeighbourhood neighbourhood, guint states);
/* Any spelling or well-known name, without a grid suffix. Leaves @rule alone on failure. */
gboolean life_rule_parse (const char *text, LifeRule *rule, GError **error);

gboolean life_rule_equal (const LifeRule *a, const LifeRule *b);
/* Whether this is two-state B3/S23, however it was spelt. */
gboolean life_rule_is_conway (const LifeRule *self);
/* The bits of a block that are neighbours. */
guint life_rule_get_neighbour_mask (const LifeRule *self);
/* Bit planes needed for the states. */
guint life_rule_get_planes (const LifeRule *self);
gboolean life_rule_state_is_live (const LifeRule *self, guint8 state);

/* Whether the centre of @block is live next, by the rule as it is written. */
static inline gboolean
life_rule_lives (const LifeRule *self, guint block)
{
  return self->table[block / 8] >> (block % 8) & 1;
}

/* Under a rule with B0 the background comes alive, so patterns store the cells that differ from
 * it, as Golly does. The calls below speak of stored cells, in a generation that is @odd or not. */

/* Whether the background flips at each step, so that odd and even steps differ. */
gboolean life_rule_alternates (const LifeRule *self);
/* Whether the stored cells are the complement of the true ones. */
gboolean life_rule_is_inverted (const LifeRule *self, gboolean odd);
/* life_rule_lives() for stored cells. Always FALSE for an empty block. */
gboolean life_rule_lives_stored (const LifeRule *self, guint block, gboolean odd);
/* The next stored state of block[4], given its 3x3 block of states row by row. */
guint8 life_rule_next_state (const LifeRule *self, const guint8 block[9], gboolean odd);
