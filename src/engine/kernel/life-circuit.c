/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Deriving logic from a rule.
 *
 * Every rule is a table that says, from the nine live cells of a block, whether the centre is live
 * next, and a family that says what this does to its state. The family is a few fixed operations
 * on bit planes. The table takes the cheapest of five forms: Life's own few operations; a
 * polynomial in the block's total, if only the count matters; that with a list of exceptions, if
 * few blocks differ from the others of their count; a decision diagram, whose nodes the
 * kernel runs one after another on several vectors at once; or, where that would be long and the
 * processor can shuffle bytes, the table itself, looked up for a whole vector of cells at a time.
 *
 * All of it is read from life_rule_lives_stored(), so B0, the neighbourhoods and the spellings
 * need no cases of their own here. */

#include "core/rule/life-history-rule.h"
#include "engine/kernel/life-circuit-kernel.h"

#include <string.h>

#define CONWAY_BIRTH (1 << 3)
#define CONWAY_SURVIVAL (1 << 2 | 1 << 3)
#define MAX_LEVEL_NODES 64

static guint64
spread_bit (guint bits, guint index)
{
  return -(guint64) (bits >> index & 1);
}

static guint
count_neighbours (guint block)
{
  return __builtin_popcount (block & ~LIFE_BLOCK_CENTRE);
}

/* Bit n of counts[centre] is the commoner outcome with n live neighbours. */
static void
find_counts (const guint8 table[LIFE_N_BLOCKS], guint counts[2])
{
  int votes[2][LIFE_BLOCK_CELLS] = { 0 };

  for (guint block = 0; block < LIFE_N_BLOCKS; block++)
    votes[(block & LIFE_BLOCK_CENTRE) != 0][count_neighbours (block)] += table[block] ? 1 : -1;
  counts[0] = counts[1] = 0;
  for (guint centre = 0; centre < 2; centre++)
    for (guint count = 0; count < LIFE_BLOCK_CELLS; count++)
      counts[centre] |= (votes[centre][count] > 0) << count;
}

/* Adds the blocks with this @centre and @count that do not have the @usual outcome. FALSE if there
 * is no room. */
static gboolean
add_exceptions (LifeExceptions *self, const guint8 table[LIFE_N_BLOCKS], guint centre, guint count,
                gboolean usual)
{
  const gboolean names_dead = count > LIFE_MOST_NAMED;
  const guint first = self->n_named;

  for (guint block = 0; block < LIFE_N_BLOCKS; block++)
    if (table[block] != usual && count_neighbours (block) == count
        && ((block & LIFE_BLOCK_CENTRE) != 0) == centre)
      for (guint named = (names_dead ? block ^ (LIFE_N_BLOCKS - 1) : block) & ~LIFE_BLOCK_CENTRE;
           named; named &= named - 1)
        {
          if (self->n_named == G_N_ELEMENTS (self->named))
            return FALSE;
          self->named[self->n_named++] = LIFE_BLOCK_CELLS - 1 - __builtin_ctz (named);
        }
  if (self->n_named > first)
    self->groups[self->n_groups++] =
        (LifeExceptionGroup){ { ~spread_bit (count + centre, 0), ~spread_bit (count + centre, 1),
                                ~spread_bit (count + centre, 2), ~spread_bit (centre, 0) },
                              count,
                              self->n_named };
  return TRUE;
}

/* FALSE if there are too many. */
static gboolean
find_exceptions (LifeExceptions *self, const guint8 table[LIFE_N_BLOCKS], const guint counts[2])
{
  guint uneven[2] = { 0 };

  for (guint block = 0; block < LIFE_N_BLOCKS; block++)
    {
      const guint centre = (block & LIFE_BLOCK_CENTRE) != 0, count = count_neighbours (block);

      uneven[centre] |= (table[block] << count ^ counts[centre]) & 1U << count;
    }
  for (guint centre = 0; centre < 2; centre++)
    for (guint count = 0; count < LIFE_BLOCK_CELLS; count++)
      if (uneven[centre] >> count & 1
          && !add_exceptions (self, table, centre, count, counts[centre] >> count & 1))
        return FALSE;
  return TRUE;
}

static LifePolynomial
make_polynomial (guint birth, guint survival)
{
  LifePolynomial self = {
    .eight = spread_bit (birth, 8),
    .nine = spread_bit (birth, 8) ^ spread_bit (survival, 8) ^ spread_bit (survival, 0),
  };

  for (gsize total = 0; total < 8; total++)
    {
      self.terms[2 * total] = spread_bit (birth, total);
      self.terms[2 * total + 1] = spread_bit (survival << 1, total);
    }
  /* A live centre never has a total of 0, so that entry is free to serve the total of 8. */
  self.terms[1] = spread_bit (survival, 7) ^ self.eight;
  for (gsize i = 0; i < G_N_ELEMENTS (self.terms); i++)
    self.outcomes[i % 2] |= (self.terms[i] & 1) << i / 2;

  /* From values to coefficients: the Möbius transform. */
  for (guint bit = 1; bit < G_N_ELEMENTS (self.terms); bit *= 2)
    for (guint i = 0; i < G_N_ELEMENTS (self.terms); i++)
      if (i & bit)
        self.terms[i] ^= self.terms[i ^ bit];
  return self;
}

/* A diagram in the making: for each setting of the cells not yet used, the value that remains.
 * Values 0 and 1 are the constants, and value n + 2 is what node n gives. */
typedef struct
{
  guint8 values[LIFE_N_BLOCKS];
  LifeDiagramNode nodes[MAX_LEVEL_NODES];
  guint n_nodes;
} Level;

/* Uses up the cell that is @bit of the index into @values, with nodes numbered from @first. */
static void
make_level (Level *level, const guint8 *values, guint n_values, guint bit, guint first)
{
  const guint low_mask = (1U << bit) - 1;

  level->n_nodes = 0;
  for (guint i = 0; i < n_values / 2; i++)
    {
      const guint index = (i & ~low_mask) << 1 | (i & low_mask);
      const guint8 if_dead = values[index], if_live = values[index | 1U << bit];
      guint node = 0;

      level->values[i] = if_dead;
      if (if_dead == if_live)
        continue;

      while (node < level->n_nodes
             && (level->nodes[node].if_dead != if_dead || level->nodes[node].if_live != if_live))
        node++;
      if (node == level->n_nodes)
        level->nodes[level->n_nodes++] = (LifeDiagramNode){ if_dead, if_live, first + node };
      level->values[i] = first + node;
    }
}

/* Lets values share slots, so that those in use stay in the nearest cache. */
static void
assign_slots (LifeDiagram *self)
{
  guint8 last_reader[LIFE_MAX_SLOTS] = { 0 };
  guint8 slots[LIFE_MAX_SLOTS] = { 0, 1 };
  guint8 spare[LIFE_MAX_SLOTS];
  guint n_spare = 0, n_slots = 2;

  for (guint i = 0; i < self->n_nodes; i++)
    last_reader[self->nodes[i].if_dead] = last_reader[self->nodes[i].if_live] = i;

  for (guint i = 0; i < self->n_nodes; i++)
    {
      LifeDiagramNode *node = &self->nodes[i];
      const guint8 inputs[] = { node->if_dead, node->if_live };

      for (guint k = 0; k < G_N_ELEMENTS (inputs); k++)
        if (inputs[k] >= 2 && last_reader[inputs[k]] == i)
          spare[n_spare++] = slots[inputs[k]];
      slots[node->slot] = n_spare > 0 ? spare[--n_spare] : n_slots++;
      *node = (LifeDiagramNode){ slots[node->if_dead], slots[node->if_live], slots[node->slot] };
    }
  self->result = slots[self->result];
}

/* Each level takes the cell that needs the fewest nodes. */
static void
make_diagram (LifeDiagram *self, const guint8 table[LIFE_N_BLOCKS])
{
  guint8 cells[LIFE_BLOCK_CELLS] = { 8, 7, 6, 5, 4, 3, 2, 1, 0 };
  guint8 values[LIFE_N_BLOCKS];

  memcpy (values, table, sizeof values);
  for (guint depth = 0; depth < LIFE_BLOCK_CELLS; depth++)
    {
      const guint n_cells = LIFE_BLOCK_CELLS - depth;
      Level best = { .n_nodes = G_MAXUINT }, trial = { 0 };
      guint best_bit = 0;

      for (guint bit = 0; bit < n_cells; bit++)
        {
          make_level (&trial, values, 1U << n_cells, bit, self->n_nodes + 2);
          if (trial.n_nodes < best.n_nodes)
            {
              best = trial;
              best_bit = bit;
            }
        }

      self->levels[depth].cell = cells[best_bit];
      self->levels[depth].n_nodes = best.n_nodes;
      memcpy (self->nodes + self->n_nodes, best.nodes, best.n_nodes * sizeof (LifeDiagramNode));
      self->n_nodes += best.n_nodes;
      memcpy (values, best.values, sizeof values);
      memmove (cells + best_bit, cells + best_bit + 1, n_cells - best_bit - 1);
    }

  self->result = values[0];
  assign_slots (self);
}

static guint
get_cost (const LifeLogic *self, LifeLogicKind kind)
{
  const LifeExceptions *exceptions = &self->exceptions;

  if (kind == LIFE_LOGIC_EXCEPTIONS)
    return 60 + 6 * exceptions->n_groups + 2 * exceptions->n_named;
  if (kind == LIFE_LOGIC_DIAGRAM)
    return 40 + 7 * self->diagram.n_nodes;
  return kind == LIFE_LOGIC_LOOKUP ? 200 : kind == LIFE_LOGIC_TOTALISTIC ? 20 : 9;
}

static void
make_logic (LifeLogic *self, const LifeRule *rule, gboolean odd, gboolean has_lookup)
{
  guint8 table[LIFE_N_BLOCKS];
  guint counts[2];

  for (guint block = 0; block < LIFE_N_BLOCKS; block++)
    {
      table[block] = life_rule_lives_stored (rule, block, odd);
      self->lookup[block / 128][block % 16] |= table[block] << block / 16 % 8;
    }

  find_counts (table, counts);
  self->polynomial = make_polynomial (counts[0], counts[1]);

  const gboolean has_few = find_exceptions (&self->exceptions, table, counts);

  if (has_few && self->exceptions.n_groups == 0)
    {
      self->kind = counts[0] == CONWAY_BIRTH && counts[1] == CONWAY_SURVIVAL
                       ? LIFE_LOGIC_CONWAY
                       : LIFE_LOGIC_TOTALISTIC;
      return;
    }
  make_diagram (&self->diagram, table);
  self->kind = LIFE_LOGIC_DIAGRAM;
  if (has_lookup && get_cost (self, LIFE_LOGIC_LOOKUP) < get_cost (self, self->kind))
    self->kind = LIFE_LOGIC_LOOKUP;
  if (has_few && get_cost (self, LIFE_LOGIC_EXCEPTIONS) < get_cost (self, self->kind))
    self->kind = LIFE_LOGIC_EXCEPTIONS;
}

LifeCircuit *
life_circuit_new (const LifeRule *rule, LifeIsa isa)
{
  LifeCircuit *self = g_new0 (LifeCircuit, 1);

  self->kernel = LIFE_PICK_KERNEL (life_circuit_kernel, life_isa_resolve (isa));
  self->family = rule->class == &life_history_rule_class ? LIFE_FAMILY_HISTORY
                 : rule->states > 2                      ? LIFE_FAMILY_GENERATIONS
                                                         : LIFE_FAMILY_TWO_STATE;
  self->states = rule->states;
  self->neighbour_mask = life_rule_get_neighbour_mask (rule);
  self->planes = life_rule_get_planes (rule);

  make_logic (&self->logic[0], rule, FALSE, self->kernel->has_lookup);
  if (life_rule_alternates (rule))
    make_logic (&self->logic[1], rule, TRUE, self->kernel->has_lookup);
  else
    self->logic[1] = self->logic[0];
  return self;
}

void
life_circuit_free (LifeCircuit *self)
{
  g_aligned_free (self->scratch);
  g_free (self);
}

guint
life_circuit_get_cost (const LifeCircuit *self)
{
  const guint table = get_cost (&self->logic[0], self->logic[0].kind);

  return self->planes == 1 ? table : table + 16 * self->planes;
}

const LifePolynomial *
life_circuit_get_polynomial (const LifeCircuit *self, gboolean odd)
{
  const LifeLogic *logic = &self->logic[odd != FALSE];

  return self->planes == 1 && logic->kind <= LIFE_LOGIC_TOTALISTIC ? &logic->polynomial : NULL;
}

void
life_circuit_step_strip (LifeCircuit *self, gboolean odd, const guint64 *rows, guint64 *next,
                         gsize n_rows, gsize plane_stride)
{
  self->kernel->step_strip (self, odd != FALSE, rows, next, n_rows, plane_stride);
}
