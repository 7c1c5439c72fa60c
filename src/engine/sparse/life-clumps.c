/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A row falls into stretches wherever two cells running are blank. Each stretch is joined with
 * those near it in its own row and the two above, as sets whose first stretch stands for them. */

#include "engine/sparse/life-clumps.h"

#define NEAR 2
#define FIRST_CAPACITY 256

typedef struct
{
  gint32 left, right, y;
  guint parent; /* An earlier stretch of its clump, or itself. In the end, the clump's number. */
  guint64 cells;
} Stretch;

struct _LifeClumps
{
  Stretch *stretches;
  LifePiece *pieces;
  LifeClump *clumps;
  guint n_stretches, n_clumps, capacity;
};

LifeClumps *
life_clumps_new (void)
{
  return g_new0 (LifeClumps, 1);
}

void
life_clumps_free (LifeClumps *self)
{
  g_free (self->stretches);
  g_free (self->pieces);
  g_free (self->clumps);
  g_free (self);
}

void
life_clumps_clear (LifeClumps *self)
{
  self->n_stretches = self->n_clumps = 0;
}

static inline void
append (LifeClumps *self, Stretch stretch)
{
  if (G_UNLIKELY (self->n_stretches == self->capacity))
    {
      self->capacity = MAX (2 * self->capacity, FIRST_CAPACITY);
      self->stretches = g_renew (Stretch, self->stretches, self->capacity);
      self->pieces = g_renew (LifePiece, self->pieces, self->capacity);
      self->clumps = g_renew (LifeClump, self->clumps, self->capacity);
    }
  self->stretches[self->n_stretches++] = stretch;
}

static guint
find_first (const Stretch *stretches, guint index)
{
  while (stretches[index].parent != index)
    index = stretches[index].parent;
  return index;
}

static void
join (Stretch *stretches, guint a, guint b)
{
  a = find_first (stretches, a);
  b = find_first (stretches, b);
  stretches[MAX (a, b)].parent = MIN (a, b);
}

/* Of stretches whose rows are near. */
static inline gboolean
is_near (const Stretch *a, const Stretch *b)
{
  return (a->left <= b->right + NEAR) & (b->left <= a->right + NEAR);
}

static void
add_stretch (LifeClumps *self, Stretch new)
{
  Stretch *stretches = self->stretches;
  guint lowest = new.parent, highest = 0;

  /* Nearly always those that are near have one parent, which is found with no branch. */
  for (guint i = self->n_stretches; i-- > 0 && stretches[i].y >= new.y - NEAR;)
    {
      const guint mask = -(guint) is_near (&stretches[i], &new);

      lowest = MIN (lowest, stretches[i].parent | ~mask);
      highest = MAX (highest, stretches[i].parent & mask);
    }
  new.parent = lowest;
  for (guint i = self->n_stretches; highest > lowest && i-- > 0 && stretches[i].y >= new.y - NEAR;)
    if (is_near (&stretches[i], &new))
      join (stretches, i, lowest);
  append (self, new);
}

void
life_clumps_add_row (LifeClumps *self, gint32 x, gint32 y, guint64 cells, guint64 reach)
{
  for (guint64 filled = reach | reach << 1; filled;)
    {
      const guint64 rest = filled & (filled + (filled & -filled));
      const int start = __builtin_ctzll (filled), end = 63 - __builtin_clzll (filled ^ rest);

      add_stretch (self, (Stretch){ x + start, x + end - 1, y, self->n_stretches,
                                    (cells & (filled ^ rest)) >> start });
      filled = rest;
    }
}

void
life_clumps_add_whole (LifeClumps *self, const LifeRect *box, const guint64 *rows)
{
  const guint first = self->n_stretches;

  for (gint32 y = 0; y < box->height; y++)
    append (self, (Stretch){ (gint32) box->x, 0, (gint32) box->y + y, first, rows[y] });
}

/* Numbers the clumps, and gives each its room among the pieces. */
static void
number_clumps (LifeClumps *self)
{
  const LifePiece *room = self->pieces;

  for (guint i = 0; i < self->n_stretches; i++)
    {
      Stretch *stretch = &self->stretches[i];
      const gboolean is_first = stretch->parent == i;

      self->clumps[self->n_clumps].n_pieces = 0;
      stretch->parent = is_first ? self->n_clumps : self->stretches[stretch->parent].parent;
      self->n_clumps += is_first;
      self->clumps[stretch->parent].n_pieces++;
    }
  for (LifeClump *clump = self->clumps; clump < self->clumps + self->n_clumps; clump++)
    {
      clump->pieces = room;
      room += clump->n_pieces;
      clump->n_pieces = 0;
    }
}

void
life_clumps_finish (LifeClumps *self)
{
  number_clumps (self);
  for (const Stretch *stretch = self->stretches; stretch < self->stretches + self->n_stretches;
       stretch++)
    if (stretch->cells)
      {
        LifeClump *clump = &self->clumps[stretch->parent];
        const int blanks = __builtin_ctzll (stretch->cells);

        clump->x = clump->n_pieces ? clump->x : stretch->left + blanks;
        clump->y = clump->n_pieces ? clump->y : stretch->y;
        self->pieces[clump->pieces - self->pieces + clump->n_pieces++] =
            (LifePiece){ stretch->left + blanks - clump->x, stretch->y - clump->y,
                         stretch->cells >> blanks };
      }
}

const LifeClump *
life_clumps_list (const LifeClumps *self, guint *n_clumps)
{
  *n_clumps = self->n_clumps;
  return self->clumps;
}
