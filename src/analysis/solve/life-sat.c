/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/solve/life-sat.h"

#include <ccadical.h>

/* Literals that never reach the solver. */
#define ALWAYS 1
#define NEVER (-1)

/* For a cell and the two beside it: at least so many of those two, and of all three, are live. */
typedef struct
{
  int west, centre, east;
  int sides[2], all[3];
} Row;

struct LifeSat
{
  CCaDiCaL *solver;
  const LifePuzzle *puzzle;
  const guint8 *cells;
  LifeSatWatch watch;
  int last_variable;
  GHashTable *variables; /* By the index of a cell */
  GHashTable *rows;      /* By the index of the middle cell */
  int *at_least;         /* [n] is true if more than n of the counted cells are live */
};

static int
must_stop (void *data)
{
  const LifeSat *self = data;

  return !self->watch.carry_on (self->watch.data);
}

LifeSat *
life_sat_new (const LifePuzzle *puzzle, const guint8 *cells, guint style, const LifeSatWatch *watch)
{
  LifeSat *self = g_new (LifeSat, 1);

  *self = (LifeSat){
    .solver = ccadical_init (),
    .puzzle = puzzle,
    .cells = cells,
    .watch = *watch,
    .last_variable = ALWAYS,
    .variables = g_hash_table_new (NULL, NULL),
    .rows = g_hash_table_new_full (NULL, NULL, NULL, g_free),
  };
  ccadical_set_option (self->solver, "quiet", 1);
  /* Trying dead first gives sparse answers, and trying all live at the start would not. */
  ccadical_set_option (self->solver, "phase", 0);
  ccadical_set_option (self->solver, "lucky", 0);
  ccadical_set_option (self->solver, "stabilizeonly", (style & LIFE_STYLE_STEADY) != 0);
  ccadical_set_option (self->solver, "rephase", !(style & LIFE_STYLE_STEADY));
  ccadical_set_option (self->solver, "reverse", (style & LIFE_STYLE_REVERSED) != 0);
  ccadical_set_option (self->solver, "seed", (int) style);
  ccadical_set_terminate (self->solver, self, must_stop);
  return self;
}

void
life_sat_free (LifeSat *self)
{
  ccadical_release (self->solver);
  g_hash_table_unref (self->variables);
  g_hash_table_unref (self->rows);
  g_free (self->at_least);
  g_free (self);
}

static int
get_literal (LifeSat *self, guint layer, int site)
{
  const gsize index = life_puzzle_index (self->puzzle, layer, MAX (site, 0));
  int variable;

  if (site < 0 || self->cells[index] == LIFE_CELL_DEAD)
    return NEVER;
  if (self->cells[index] == LIFE_CELL_LIVE)
    return ALWAYS;
  variable = GPOINTER_TO_INT (g_hash_table_lookup (self->variables, GSIZE_TO_POINTER (index)));
  if (variable == 0)
    {
      variable = ++self->last_variable;
      g_hash_table_insert (self->variables, GSIZE_TO_POINTER (index), GINT_TO_POINTER (variable));
    }
  return variable;
}

static void
add_clause (LifeSat *self, const int *literals, guint length)
{
  for (guint i = 0; i < length; i++)
    if (literals[i] == ALWAYS)
      return;
  for (guint i = 0; i < length; i++)
    if (literals[i] != NEVER)
      ccadical_add (self->solver, literals[i]);
  ccadical_add (self->solver, 0);
}

#define ADD(self, ...)                                                                             \
  add_clause (self, (const int[]){ __VA_ARGS__ }, G_N_ELEMENTS (((const int[]){ __VA_ARGS__ })))

/* A literal for "@enough, or both @nearly and @cell", where @enough implies @nearly. This is one
 * step of counting in unary. */
static int
count_on (LifeSat *self, int enough, int nearly, int cell)
{
  int sum;

  if (enough == ALWAYS || nearly == NEVER || cell == NEVER)
    return enough;
  if (cell == ALWAYS)
    return nearly;
  if (enough == NEVER && nearly == ALWAYS)
    return cell;
  sum = ++self->last_variable;
  ADD (self, -enough, sum);
  ADD (self, -nearly, -cell, sum);
  ADD (self, nearly, -sum);
  ADD (self, enough, cell, -sum);
  return sum;
}

/* @sites are three in a row. */
static Row
count_row (LifeSat *self, guint layer, const int *sites)
{
  Row row = { get_literal (self, layer, sites[0]), get_literal (self, layer, sites[1]),
              get_literal (self, layer, sites[2]) };
  gpointer key = GSIZE_TO_POINTER (life_puzzle_index (self->puzzle, layer, MAX (sites[1], 0)));
  const Row *known = g_hash_table_lookup (self->rows, key);

  /* Across a twisted edge, a cell may be the middle of another row. */
  if (known && known->west == row.west && known->centre == row.centre && known->east == row.east)
    return *known;
  row.sides[0] = count_on (self, row.west, ALWAYS, row.east);
  row.sides[1] = count_on (self, NEVER, row.west, row.east);
  row.all[0] = count_on (self, row.sides[0], ALWAYS, row.centre);
  row.all[1] = count_on (self, row.sides[1], row.sides[0], row.centre);
  row.all[2] = count_on (self, NEVER, row.sides[1], row.centre);
  if (!known && sites[1] >= 0)
    g_hash_table_insert (self->rows, key, g_memdup2 (&row, sizeof row));
  return row;
}

static void
get_inputs (LifeSat *self, guint layer, const int *around, int inputs[LIFE_N_INPUTS])
{
  if (self->puzzle->clauses->counts_rows)
    {
      const Row top = count_row (self, layer, around);
      const Row middle = count_row (self, layer, around + 3);
      const Row bottom = count_row (self, layer, around + 6);

      memcpy (inputs, top.all, sizeof top.all);
      memcpy (inputs + 3, middle.sides, sizeof middle.sides);
      inputs[5] = middle.centre;
      memcpy (inputs + 6, bottom.all, sizeof bottom.all);
    }
  else
    for (int k = 0; k < LIFE_N_INPUTS; k++)
      inputs[k] = get_literal (self, layer, around[k]);
}

static void
tie_cell (LifeSat *self, guint layer, int site)
{
  const LifePuzzle *puzzle = self->puzzle;
  const int cell = get_literal (self, layer, site);
  int inputs[LIFE_N_INPUTS];

  get_inputs (self, (layer > 0 ? layer : puzzle->n_layers) - 1, puzzle->board->sites[site].around,
              inputs);
  for (guint i = 0; i < puzzle->clauses->length; i++)
    {
      const LifeClause *clause = &puzzle->clauses->list[i];
      int literals[LIFE_N_INPUTS + 1] = { clause->lives ? cell : -cell };
      guint length = 1;

      for (guint k = 0, bit = LIFE_N_BLOCKS / 2; k < LIFE_N_INPUTS; k++, bit >>= 1)
        if (clause->mask & bit)
          literals[length++] = clause->bits & bit ? -inputs[k] : inputs[k];
      add_clause (self, literals, length);
    }
}

void
life_sat_tie (LifeSat *self, const GArray *sites)
{
  for (guint layer = 0; layer < self->puzzle->n_layers; layer++)
    for (guint i = 0; i < sites->len && !must_stop (self); i++)
      if (life_puzzle_is_tied (self->puzzle, layer, life_sites_get (sites, i)))
        tie_cell (self, layer, life_sites_get (sites, i));
}

static void
demand_change (LifeSat *self, guint layer)
{
  g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (int));

  for (int site = 0; site < (int) self->puzzle->board->length; site++)
    {
      const int before = get_literal (self, 0, site), after = get_literal (self, layer, site);
      int change;

      if (before == -after || must_stop (self))
        return;
      if (before == after)
        continue;
      change = ++self->last_variable;
      ADD (self, -change, before, after);
      ADD (self, -change, -before, -after);
      g_array_append_val (changes, change);
    }
  add_clause (self, (const int *) changes->data, changes->len);
}

void
life_sat_demand_whole (LifeSat *self)
{
  const LifePuzzle *puzzle = self->puzzle;

  for (guint period = 1; puzzle->kind == LIFE_PUZZLE_CYCLE && period < puzzle->n_layers; period++)
    if (puzzle->n_layers % period == 0)
      demand_change (self, period);
  for (guint i = 0; puzzle->avoid && i < puzzle->avoid->len; i++)
    {
      const GArray *sites = puzzle->avoid->pdata[i];
      g_autofree int *literals = g_new (int, sites->len);

      for (guint k = 0; k < sites->len; k++)
        literals[k] = -get_literal (self, 0, life_sites_get (sites, k));
      add_clause (self, literals, sites->len);
    }
}

void
life_sat_demand_fewer (LifeSat *self, const GArray *sites, guint count)
{
  if (!self->at_least)
    {
      int *sums = self->at_least = g_new (int, count);

      for (guint n = 0; n < count; n++)
        sums[n] = NEVER;
      for (guint i = 0; i < sites->len && !must_stop (self); i++)
        for (guint n = count; n-- > 0;)
          sums[n] = count_on (self, sums[n], n > 0 ? sums[n - 1] : ALWAYS,
                              get_literal (self, 0, life_sites_get (sites, i)));
    }
  ADD (self, -self->at_least[count - 1]);
}

void
life_sat_assume (LifeSat *self, guint layer, int site, gboolean is_live)
{
  ccadical_assume (self->solver, (is_live ? 1 : -1) * get_literal (self, layer, site));
}

gboolean
life_sat_is_to_blame (LifeSat *self, guint layer, int site, gboolean is_live)
{
  return ccadical_failed (self->solver, (is_live ? 1 : -1) * get_literal (self, layer, site));
}

LifeSatAnswer
life_sat_solve (LifeSat *self, int conflicts)
{
  /* Clauses may have been left out. */
  if (must_stop (self))
    return LIFE_SAT_UNDECIDED;
  ccadical_limit (self->solver, "conflicts", conflicts);
  switch (ccadical_solve (self->solver))
    {
    case 10:
      return LIFE_SAT_YES;
    case 20:
      return LIFE_SAT_NO;
    default:
      return LIFE_SAT_UNDECIDED;
    }
}

void
life_sat_read (LifeSat *self, guint8 *cells)
{
  GHashTableIter iter;
  gpointer index, variable;

  g_hash_table_iter_init (&iter, self->variables);
  while (g_hash_table_iter_next (&iter, &index, &variable))
    cells[GPOINTER_TO_SIZE (index)] = ccadical_val (self->solver, GPOINTER_TO_INT (variable)) > 0
                                          ? LIFE_CELL_LIVE
                                          : LIFE_CELL_DEAD;
}
