/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/kernel/life-walker.h"

#define CHUNK 16

static guint
count_chunks (guint n_bytes)
{
  return (n_bytes + CHUNK - 1) / CHUNK;
}

static gboolean
are_alike (const LifeTree *tree, guint level, guint a, guint b)
{
  for (guint32 node = tree->starts[level]; node < tree->starts[level + 1]; node += tree->states)
    if (tree->entries[node + a] != tree->entries[node + b])
      return FALSE;
  return TRUE;
}

/* Sets @members to a state of each class, and returns their number. */
static guint
find_classes (const LifeTree *tree, guint level, guint n_nodes, LifeByteTable *classes,
              guint8 *members)
{
  guint n = 0;

  for (guint state = 0; state < tree->states; state++)
    {
      guint class = 0;

      while (class < n && !are_alike (tree, level, members[class], state))
        class ++;
      if (class == n)
        members[n++] = state;
      classes->bytes[state] = class;
    }
  classes->n_chunks = count_chunks (tree->states);
  if (n_nodes * tree->states > 256
      || classes->n_chunks + count_chunks (n_nodes * n) < count_chunks (n_nodes * tree->states))
    return n;

  classes->n_chunks = 0;
  for (guint state = 0; state < tree->states; state++)
    members[state] = state;
  return tree->states;
}

/* FALSE if some level is too large. */
static gboolean
make_tables (LifeWalker *self)
{
  const LifeTree *tree = self->tree;
  guint classes_below = 0, n_chunks = 0;

  for (guint level = tree->n_levels; level-- > 0;)
    {
      const guint n_nodes = (tree->starts[level + 1] - tree->starts[level]) / tree->states;
      guint8 members[256];
      const guint n =
          n_nodes <= 256 ? find_classes (tree, level, n_nodes, &self->classes[level], members) : 1;

      if (n_nodes * n > 256)
        return FALSE;
      for (guint i = 0; i < n_nodes * n; i++)
        {
          const guint32 entry =
              tree->entries[tree->starts[level] + i / n * tree->states + members[i % n]];

          self->entries[level].bytes[i] =
              classes_below ? (entry - tree->starts[level + 1]) / tree->states * classes_below
                            : entry;
        }
      self->entries[level].n_chunks = count_chunks (n_nodes * n);
      n_chunks += self->entries[level].n_chunks + self->classes[level].n_chunks;
      classes_below = n;
    }
  self->least_cells = 2 + n_chunks / MAX (tree->n_levels, 1);
  return TRUE;
}

void
life_walker_init (LifeWalker *self, const LifeTree *tree, gsize stride, LifeIsa isa)
{
  *self = (LifeWalker){ LIFE_PICK_KERNEL (life_walker_kernel, isa), tree, (gssize) stride };
  for (guint level = 0; level < tree->n_levels; level++)
    self->offsets[level] = (tree->cells[level] / 3 - 1) * self->stride + tree->cells[level] % 3 - 1;
  self->shuffles = self->kernel->has_shuffles && make_tables (self);
  if (!self->shuffles)
    self->least_cells = LIFE_WALK_CELLS + 1;
}
