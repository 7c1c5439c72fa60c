/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/solve/life-clauses.h"

#define ALL_INPUTS (LIFE_N_BLOCKS - 1)

/* What some inputs may lead to, as flags. Those that no block gives have neither. */
enum
{
  DIES = 1,
  LIVES = 2,
};

/* As many bits as @cells has, from the top of a field of @width bits. */
static guint
count_in_unary (guint cells, guint width)
{
  const guint count = __builtin_popcount (cells);

  return ((1U << count) - 1) << (width - count);
}

static guint
count_rows (guint block)
{
  return count_in_unary (block & 0700, 3) << 6 | count_in_unary (block & 0050, 2) << 4
         | (block & LIFE_BLOCK_CENTRE) >> 1 | count_in_unary (block & 0007, 3);
}

/* FALSE if such inputs do not decide the cell. */
static gboolean
fill_table (guint8 fates[LIFE_N_BLOCKS], const LifeRule *rule, gboolean counts_rows)
{
  memset (fates, 0, LIFE_N_BLOCKS);
  for (guint block = 0; block < LIFE_N_BLOCKS; block++)
    fates[counts_rows ? count_rows (block) : block] |= life_rule_lives (rule, block) ? LIVES : DIES;
  return memchr (fates, LIVES | DIES, LIFE_N_BLOCKS) == NULL;
}

/* Every clause that holds and can lose no input. @fates is indexed by mask and then by bits. */
static GArray *
list_primes (guint8 (*fates)[LIFE_N_BLOCKS])
{
  GArray *primes = g_array_new (FALSE, FALSE, sizeof (LifeClause));

  for (int mask = ALL_INPUTS - 1; mask >= 0; mask--)
    {
      const int open = ~mask & (mask + 1);

      for (int bits = 0; bits <= mask; bits++)
        if (!(bits & ~mask))
          fates[mask][bits] = fates[mask | open][bits] | fates[mask | open][bits | open];
    }
  for (guint mask = 0; mask <= ALL_INPUTS; mask++)
    for (guint bits = 0; bits <= mask; bits++)
      {
        const guint8 fate = fates[mask][bits];
        gboolean is_prime = fate == LIVES || fate == DIES;

        for (guint input = 1; is_prime && input <= mask; input <<= 1)
          is_prime = !(mask & input) || fates[mask & ~input][bits & ~input] != fate;
        if (is_prime)
          g_array_append_val (primes, ((LifeClause){ mask, bits, fate == LIVES }));
      }
  return primes;
}

/* Counts the rows of the table that @clause covers, and with @strikes takes them out. */
static guint
cover (guint8 fates[LIFE_N_BLOCKS], const LifeClause *clause, gboolean strikes)
{
  const guint open = ALL_INPUTS & ~clause->mask;
  guint count = 0, rest = 0;

  do
    {
      count += fates[clause->bits | rest] != 0;
      if (strikes)
        fates[clause->bits | rest] = 0;
      rest = (rest - open) & open;
    }
  while (rest != 0);
  return count;
}

void
life_clauses_init (LifeClauses *self, const LifeRule *rule)
{
  g_autofree gpointer memory = g_malloc0_n (LIFE_N_BLOCKS, LIFE_N_BLOCKS);
  guint8 (*fates)[LIFE_N_BLOCKS] = memory;
  guint8 *table = fates[ALL_INPUTS];
  g_autoptr (GArray) primes = NULL;

  self->length = 0;
  self->counts_rows = fill_table (table, rule, TRUE);
  if (!self->counts_rows)
    fill_table (table, rule, FALSE);
  primes = list_primes (fates);

  /* Each time, the prime that covers most of what is left. */
  for (;;)
    {
      const LifeClause *best = NULL;
      guint most = 0;

      for (guint i = 0; i < primes->len; i++)
        {
          const LifeClause *prime = &g_array_index (primes, LifeClause, i);
          const guint count = cover (table, prime, FALSE);

          if (count > most)
            {
              most = count;
              best = prime;
            }
        }
      if (!best)
        return;
      cover (table, best, TRUE);
      self->list[self->length++] = *best;
    }
}
