/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each row of cells is packed into words. A window of three words slides along each row, fed from
 * the three sorted runs of words that it covers, and jumps over empty stretches. A step thus costs
 * the same wherever the cells lie. Where all cells in the window have one label and there are two
 * states, the bits are all that matters; elsewhere each 3x3 block is traced to its cells.
 *
 * Cells at a seam are first copied to the places just beyond the far edge, so the window needs no
 * special case. */

#include "analysis/shape/life-stepper.h"

#include "analysis/shape/life-ghosts.h"
#include "analysis/shape/life-plain.h"
#include "analysis/shape/life-seams.h"
#include "core/life-tile-map.h"

#define WORD_CELLS 32
/* The eastern cells of a word, which are also in the first blocks of the next. */
#define CARRIED 3
#define TRANSITION_BITS 12

/* What starting an engine costs, counted in cells. */
#define ENGINE_COST 2000
/* And what a copy across a seam does. On a narrow grid every cell has some. */
#define GHOST_COST 32

struct _LifeWord
{
  gint64 x, y;         /* Of its first place */
  guint32 bits;        /* From west to east, high to low */
  guint32 owner;       /* The label of all its cells, or LIFE_NO_LABEL */
  const LifeSpot *end; /* Of its cells */
};

/* What the rule gave for the states of a block. */
struct _LifeTransition
{
  guint64 upper_rows;
  guint32 lowest_row; /* With the parity */
  guint8 next;
};

typedef struct
{
  LifeStepper *stepper;
  gboolean odd;
  LifeRect area;
  LifeJoin join;
  LifeLabels *labels;
  LifeShape *result;
  gboolean has_two_states;

  /* The cells of a block that are not in state 0: NW N NE W C E SW S SE from high to low */
  guint block;
  guint32 states[3];       /* For each of its rows, a byte for each cell, from west to east */
  const LifeSpot *next[3]; /* For each of its rows, the first spot that has not entered it */
  guint32 owner;           /* The label of all its cells, if that is known, or LIFE_NO_LABEL */
} Sweep;

LifeStepper *
life_stepper_new (const LifePattern *pattern, gint64 budget, const LifeJob *job)
{
  LifeStepper *self = g_new0 (LifeStepper, 1);

  self->rule = life_rule_ref (pattern->rule);
  self->grid = pattern->grid;
  life_orientations_init (&self->orientations, self->rule);
  self->odd = life_pattern_is_odd (pattern);
  self->budget = budget;
  self->cancellable = job ? job->cancellable : NULL;
  life_plain_list_states (self->rule, self->states);
  for (guint state = 0; life_plain_has_walls (pattern) && state < life_rule_get_states (self->rule);
       state++)
    if (life_rule_get_state_role (self->rule, state) == LIFE_ROLE_WALL)
      self->wall = state;
  for (guint odd = 0; odd < 2 && !life_rule_is_long_range (self->rule); odd++)
    for (guint block = 0; block < LIFE_N_BLOCKS; block++)
      {
        gboolean part_lives = self->lives[odd][block] =
            life_rule_lives_stored (self->rule, block, odd);

        for (guint rest = block; rest != 0 && !part_lives; rest &= rest - 1)
          part_lives = self->part_lives[odd][block ^ (rest & -rest)];
        self->part_lives[odd][block] = part_lives;
      }
  return self;
}

void
life_stepper_free (LifeStepper *self)
{
  life_rule_unref (self->rule);
  g_free (self->scratch.spots);
  g_free (self->words);
  g_free (self->transitions);
  g_free (self);
}

gboolean
life_stepper_is_halted (const LifeStepper *self)
{
  return self->budget < 0 || g_cancellable_is_cancelled (self->cancellable);
}

/* The spot at a @bit that the block has. */
static inline const LifeSpot *
get_spot (const Sweep *sweep, guint bit)
{
  static const guint8 cells_in[8] = { 0, 1, 1, 2, 1, 2, 2, 3 };
  const guint row_bits = sweep->block >> bit / 3 * 3 & 7;

  return sweep->next[2 - bit / 3] - cells_in[row_bits & ((2U << bit % 3) - 1)];
}

/* The states of one row of the block, if it held only the cells of @block. */
static inline guint32
get_states (const Sweep *sweep, guint block, guint row)
{
  static const guint32 bytes[8] = {
    0, 0xff, 0xff00, 0xffff, 0xff0000, 0xff00ff, 0xffff00, 0xffffff
  };

  return sweep->states[row] & bytes[block >> (6 - 3 * row) & 7];
}

static guint8
ask_rule (const Sweep *sweep, guint block)
{
  guint8 states[9];

  for (guint i = 0; i < 9; i++)
    states[i] = get_states (sweep, block, i / 3) >> (16 - 8 * (i % 3));
  return sweep->stepper->states[life_rule_next_state (sweep->stepper->rule, states, sweep->odd)];
}

/* The centre's next state, if the block held only the cells of @block, which has some. */
static inline guint8
next_state (const Sweep *sweep, guint block)
{
  if (sweep->has_two_states)
    return sweep->stepper->lives[sweep->odd][block];

  const guint64 upper = (guint64) get_states (sweep, block, 0) << 24 | get_states (sweep, block, 1);
  const guint32 lowest = get_states (sweep, block, 2) << 1 | sweep->odd;
  LifeTransition *known =
      &sweep->stepper
           ->transitions[life_hash_coordinates ((gint64) upper, lowest) >> (64 - TRANSITION_BITS)];

  if (known->upper_rows != upper || known->lowest_row != lowest)
    *known = (LifeTransition){ upper, lowest, ask_rule (sweep, block) };
  return known->next;
}

/* Something may live beside a wall as it would alone, so a wall joins only what it affects. */
static guint
find_touching (const Sweep *sweep)
{
  const LifeStepper *stepper = sweep->stepper;
  guint mask = sweep->block & (life_rule_get_neighbour_mask (stepper->rule) | LIFE_BLOCK_CENTRE);

  for (guint bit = 0; stepper->wall && bit < 9; bit++)
    if (mask >> bit & 1 && get_spot (sweep, bit)->state == stepper->wall)
      mask &= ~(1U << bit);
  return mask & LIFE_BLOCK_CENTRE ? mask : 0;
}

/* Joins the labels in the block as the sweep asks, and returns that of the centre's next state. */
static guint32
inherit_label (const Sweep *sweep, guint8 state)
{
  guint32 owners[9] = { 0 };
  guint blocks[9] = { 0 };
  guint n_owners = 0;
  guint n_makers = 0;
  guint maker = 0;

  for (guint mask = sweep->join == LIFE_JOIN_TOUCHING ? find_touching (sweep) : sweep->block;
       mask != 0; mask &= mask - 1)
    {
      const guint bit = __builtin_ctz (mask);
      const guint32 label = life_labels_find (sweep->labels, get_spot (sweep, bit)->label);
      guint i = 0;

      while (i < n_owners && owners[i] != label)
        i++;
      owners[i] = label;
      blocks[i] |= 1 << bit;
      n_owners = MAX (n_owners, i + 1);
    }

  if (n_owners > 1 && sweep->join == LIFE_JOIN_INTERACTING)
    {
      for (guint i = 0; i < n_owners; i++)
        if (next_state (sweep, blocks[i]) != 0)
          {
            n_makers++;
            maker = i;
          }
      if (n_makers <= 1 && next_state (sweep, blocks[maker]) == state)
        return owners[maker];
    }
  for (guint i = 1; i < n_owners; i++)
    life_labels_join (sweep->labels, owners[0], owners[i]);
  return owners[0];
}

/* Whether a block whose centre will be empty may yet join labels. */
static inline gboolean
may_join (const Sweep *sweep)
{
  if (sweep->has_two_states && sweep->join == LIFE_JOIN_INTERACTING)
    return sweep->stepper->part_lives[sweep->odd][sweep->block];
  return (sweep->block & (sweep->block - 1)) != 0;
}

static inline void
visit (const Sweep *sweep, gint64 x, gint64 y)
{
  const guint8 state = sweep->result ? next_state (sweep, sweep->block) : 0;
  const gboolean is_mixed = sweep->owner == LIFE_NO_LABEL;
  guint32 label = sweep->owner;

  sweep->stepper->has_met[sweep->block] = TRUE;
  if ((state == 0 && !(is_mixed && may_join (sweep))) || !life_rect_contains (&sweep->area, x, y))
    return;
  if (is_mixed && (sweep->join != LIFE_JOIN_TOUCHING || sweep->block & LIFE_BLOCK_CENTRE))
    label = inherit_label (sweep, state);
  if (state != 0)
    life_shape_append (sweep->result, (LifeSpot){ x, y, label, state });
}

static inline guint
get_block (const guint64 rows[3], guint shift)
{
  return (rows[0] >> shift & 7) << 6 | (rows[1] >> shift & 7) << 3 | (rows[2] >> shift & 7);
}

/* A bit for the eastern column of each block of @rows that has any cell. */
static inline guint32
find_blocks (const guint64 rows[3])
{
  const guint64 columns = rows[0] | rows[1] | rows[2];

  return columns | columns >> 1 | columns >> 2;
}

/* These two do the blocks whose eastern columns are in the word at (x, y). */

static void
visit_blocks (Sweep *sweep, const guint64 rows[3], gint64 x, gint64 y)
{
  for (guint32 blocks = find_blocks (rows); blocks != 0;)
    {
      const guint shift = g_bit_storage (blocks) - 1;

      blocks ^= 1U << shift;
      sweep->block = get_block (rows, shift);
#pragma GCC unroll 3
      for (guint row = 0; row < 3; row++)
        {
          const guint enters = rows[row] >> shift & 1;

          sweep->next[row] += enters;
          if (!sweep->has_two_states)
            sweep->states[row] =
                sweep->states[row] << 8 | (enters ? sweep->next[row][-1].state : 0);
        }
      visit (sweep, x + WORD_CELLS - 2 - shift, y);
    }
}

/* Whether a cell lives cannot be predicted, so each is written, and kept only if it does. */
static inline void
step_blocks (const Sweep *sweep, const guint64 rows[3], gint64 x, gint64 y)
{
  LifeStepper *stepper = sweep->stepper;
  const guint8 *lives = stepper->lives[sweep->odd];
  LifeShape *result = sweep->result;
  LifeSpot *spot;

  if (result->len + WORD_CELLS > result->capacity)
    life_shape_reserve (result, WORD_CELLS);
  spot = result->spots + result->len;
  for (guint32 blocks = find_blocks (rows); blocks != 0;)
    {
      const guint shift = g_bit_storage (blocks) - 1;
      const guint block = get_block (rows, shift);

      blocks ^= 1U << shift;
      stepper->has_met[block] = TRUE;
      *spot = (LifeSpot){ x + WORD_CELLS - 2 - shift, y, sweep->owner, 1 };
      spot += lives[block];
    }
  result->len = spot - result->spots;
}

/* The words of each of the three rows go from its bound to the next. */
static inline void
sweep_row (Sweep *sweep, const LifeWord *const bounds[4], gint64 y)
{
  const LifeRect *area = &sweep->area;
  const gboolean is_plain =
      sweep->has_two_states && sweep->result && y >= area->y && y < area->y + area->height;
  const LifeWord *words[3] = { bounds[0], bounds[1], bounds[2] };
  guint64 rows[3] = { 0 };
  /* The bits that any of the window's labels has, and those that all have */
  guint32 in_any = 0, in_all = 0;

  for (gint64 x = 0;; x += WORD_CELLS)
    {
      if (((rows[0] | rows[1] | rows[2]) & CARRIED) == 0)
        {
          x = G_MAXINT64;
#pragma GCC unroll 3
          for (guint row = 0; row < 3; row++)
            x = MIN (x, words[row] < bounds[row + 1] ? words[row]->x : G_MAXINT64);
          if (x == G_MAXINT64)
            return;
          in_any = 0;
          in_all = G_MAXUINT32;
        }
#pragma GCC unroll 3
      for (guint row = 0; row < 3; row++)
        {
          const LifeWord *word = words[row];
          const guint32 enters = -(guint32) ((word < bounds[row + 1]) & (word->x == x));

          sweep->next[row] = word[-1].end;
          rows[row] = rows[row] << WORD_CELLS | (word->bits & enters);
          in_any |= word->owner & enters;
          in_all &= word->owner | ~enters;
          words[row] += enters & 1;
        }

      sweep->owner = in_any == in_all ? in_any : LIFE_NO_LABEL;
      if (is_plain && sweep->owner != LIFE_NO_LABEL && x > area->x
          && x + WORD_CELLS <= area->x + area->width)
        step_blocks (sweep, rows, x, y);
      else
        visit_blocks (sweep, rows, x, y);
    }
}

/* Returns the end of the words, which start at the second of the stepper's. The one before them
 * and the one after may be read. */
static const LifeWord *
pack (const Sweep *sweep, const LifeShape *shape)
{
  LifeStepper *stepper = sweep->stepper;
  LifeWord word = { .y = G_MININT64, .end = shape->spots };
  LifeWord *last;

  if (stepper->n_words < shape->len + 2)
    {
      stepper->n_words = shape->len + shape->len / 4 + 2;
      g_free (stepper->words);
      stepper->words = g_new (LifeWord, stepper->n_words);
    }
  last = stepper->words;
  *last = word;
  for (const LifeSpot *spot = shape->spots; spot < shape->spots + shape->len; spot++)
    {
      const gint64 x = spot->x & -WORD_CELLS;
      const guint32 label = sweep->labels ? life_labels_find (sweep->labels, spot->label) : 0;
      const guint32 goes_on = -(guint32) ((x == word.x) & (spot->y == word.y));

      word = (LifeWord){ x, spot->y, (word.bits & goes_on) | 1U << (WORD_CELLS - 1 - (spot->x - x)),
                         label | (-(guint32) (label != word.owner) & goes_on), spot + 1 };
      last += ~goes_on & 1;
      *last = word;
    }
  *++last = (LifeWord){ .y = G_MAXINT64 };
  return last;
}

static const LifeWord *
skip_row (const LifeWord *word, gint64 y)
{
  while (word->y == y)
    word++;
  return word;
}

static void
sweep_shape (Sweep *sweep, const LifeShape *shape)
{
  const LifeWord *end = pack (sweep, shape);
  const LifeWord *first = sweep->stepper->words + 1;
  const LifeWord *bounds[4] = { first, first, first, first };
  guint n_rows = 0;

  for (gint64 y = first->y - 1; bounds[1] < end; y++)
    {
      memmove (bounds, bounds + 1, 3 * sizeof (gpointer));
      y = MAX (y, bounds[0]->y - 1);
      bounds[3] = skip_row (bounds[2], y + 1);
      sweep_row (sweep, bounds, y);
      if (++n_rows % 64 == 0 && g_cancellable_is_cancelled (sweep->stepper->cancellable))
        return;
    }
}

static void
sweep_grid (Sweep *sweep, const LifeShape *shape, const LifeGrid *grid)
{
  g_autoptr (LifeShape) haunted =
      grid && life_grid_has_seams (grid) ? life_shape_with_ghosts (shape, grid) : NULL;

  sweep->has_two_states = life_rule_get_states (sweep->stepper->rule) == 2;
  if (!sweep->has_two_states && !sweep->stepper->transitions)
    sweep->stepper->transitions = g_new0 (LifeTransition, 1 << TRANSITION_BITS);
  sweep->area = grid ? life_grid_get_rect (grid) : LIFE_RECT_REACH;
  if (haunted)
    sweep->stepper->budget -= GHOST_COST * (gint64) (haunted->len - shape->len);
  if (shape->len > 0)
    sweep_shape (sweep, haunted ? haunted : shape);
}

static void
join_all (const LifeShape *shape, LifeLabels *labels)
{
  for (gsize i = 1; labels && i < shape->len; i++)
    life_labels_join (labels, shape->spots[0].label, shape->spots[i].label);
}

LifePattern *
life_stepper_make_pattern (const LifeStepper *self, const LifeShape *shape, gint64 time,
                           const LifeGrid *grid)
{
  g_autoptr (LifeCells) cells = life_shape_to_cells (shape);
  g_autoptr (LifePattern) even = life_pattern_new (cells, self->rule, grid);
  LIFE_NUMBER (generation);

  mpz_set_ui (generation, (time + self->odd) & 1);
  return life_pattern_with_generation (even, generation);
}

/* Under a long-range rule an engine does the stepping, and all cells count as one object. */
static void
step_by_engine (LifeStepper *self, const LifeShape *shape, gint64 time, const LifeGrid *grid)
{
  g_autoptr (LifePattern) before = life_stepper_make_pattern (self, shape, time, grid);
  g_autoptr (LifePattern) after =
      life_advance (before, 1, &(LifeJob){ self->cancellable, .threads = 1 }, NULL);
  g_autoptr (LifeShape) next = after ? life_shape_new_from_cells (after->cells) : NULL;

  self->budget = next ? self->budget - ENGINE_COST : -1;
  for (gsize i = 0; next && i < next->len; i++)
    {
      next->spots[i].label = shape->spots[0].label;
      life_shape_append (&self->scratch, next->spots[i]);
    }
}

gboolean
life_stepper_step (LifeStepper *self, LifeShape *shape, gint64 time, const LifeGrid *grid,
                   LifeLabels *labels)
{
  Sweep sweep = { .stepper = self,
                  .odd = (time + self->odd) & 1,
                  .join = LIFE_JOIN_INTERACTING,
                  .labels = labels,
                  .result = &self->scratch };

  self->budget -= (gint64) shape->len + 1;
  if (life_stepper_is_halted (self))
    return FALSE;

  self->scratch.len = 0;
  if (life_rule_is_long_range (self->rule))
    {
      join_all (shape, labels);
      step_by_engine (self, shape, time, grid);
    }
  else
    sweep_grid (&sweep, shape, grid);
  shape->len = 0;
  life_shape_reserve (shape, self->scratch.len);
  if (self->scratch.len > 0)
    memcpy (shape->spots, self->scratch.spots, self->scratch.len * sizeof (LifeSpot));
  shape->len = self->scratch.len;
  return !life_stepper_is_halted (self);
}

void
life_stepper_join (LifeStepper *self, const LifeShape *shape, const LifeGrid *grid, LifeJoin join,
                   LifeLabels *labels)
{
  Sweep sweep = { .stepper = self, .join = join, .labels = labels };

  if (life_rule_is_long_range (self->rule))
    join_all (shape, labels);
  else
    sweep_grid (&sweep, shape, grid);
}
