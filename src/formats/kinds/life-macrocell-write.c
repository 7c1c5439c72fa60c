/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Writes each different square once. A node that the tree shares is known by its address, so it is
 * walked once; squares that are merely equal are known by their content. */

#include "config.h"

#include "core/life-descent.h"
#include "core/life-edit.h"
#include "formats/kinds/life-macrocell.h"

#include <string.h>

#define LEAF_LEVEL 3

/* No line of the file has these levels. */
enum
{
  KEY_ADDRESS = LIFE_MAX_LEVEL * 2,
  KEY_LEAF,
};

typedef struct
{
  guint32 level;
  guint32 parts[4];
} Key;

typedef struct
{
  Key key;
  guint32 number; /* 0 in a free slot */
} Slot;

/* GHashTable would abort when memory runs out, and need an allocation for each key. */
typedef struct
{
  LifeWriter *writer;
  gboolean two_state;
  Slot *slots;
  gsize n_slots, n_used, memory;
  guint32 n_lines;
  double progress;
} Encoder;

static Key
make_key (guint32 kind, guint64 content)
{
  return (Key){ kind, { content, content >> 32 } };
}

static Slot *
find_slot (const Encoder *self, const Key *key)
{
  guint64 hash = key->level;

  for (guint i = 0; i < 4; i++)
    hash = (hash ^ hash >> 29 ^ key->parts[i]) * 0x9e3779b97f4a7c15;
  for (gsize i = hash >> 32;; i++)
    {
      Slot *slot = &self->slots[i & (self->n_slots - 1)];

      if (!slot->number || memcmp (&slot->key, key, sizeof *key) == 0)
        return slot;
    }
}

static void
grow (Encoder *self)
{
  const gsize n_old = self->n_slots;
  Slot *slots = 3 * n_old * sizeof (Slot) <= self->memory ? g_try_new0 (Slot, 2 * n_old) : NULL;

  if (!slots)
    {
      life_set_memory_error (&self->writer->error, self->memory);
      return;
    }

  g_autofree Slot *old = self->slots;

  self->slots = slots;
  self->n_slots *= 2;
  for (gsize i = 0; i < n_old; i++)
    if (old[i].number)
      *find_slot (self, &old[i].key) = old[i];
}

static guint32
remember (Encoder *self, const Key *key, guint32 number)
{
  if (self->writer->error)
    return 0;
  *find_slot (self, key) = (Slot){ *key, number };
  if (++self->n_used > self->n_slots / 4 * 3)
    grow (self);
  return number;
}

/* Each put call returns the number of the square's line, or 0 if the square is empty. */

static guint32
put_leaf (Encoder *self, guint64 leaf)
{
  const Key key = make_key (KEY_LEAF, leaf);
  const guint32 known = leaf ? find_slot (self, &key)->number : 0;
  char text[8 * 9 + 1], *end = text;

  if (known || !leaf)
    return known;
  for (; leaf; leaf >>= 8)
    {
      for (guint row = leaf & 0xff; row; row >>= 1)
        *end++ = ".*"[row & 1];
      *end++ = '$';
    }
  *end++ = '\n';
  life_writer_put (self->writer, text, end - text);
  return remember (self, &key, ++self->n_lines);
}

static guint32
put_branch (Encoder *self, const Key *key)
{
  if (!(key->parts[0] | key->parts[1] | key->parts[2] | key->parts[3]))
    return 0;

  const guint32 known = find_slot (self, key)->number;

  if (known)
    return known;
  life_writer_put_number (self->writer, key->level, ' ');
  for (guint quadrant = 0; quadrant < 4; quadrant++)
    life_writer_put_number (self->writer, key->parts[quadrant], quadrant < 3 ? ' ' : '\n');
  return remember (self, key, ++self->n_lines);
}

/* The square of @level at (x, y) in @tile. At level 0 it returns the state. */
static guint32
put_part (Encoder *self, const LifeNode *tile, guint level, guint x, guint y)
{
  if (level == 0)
    return life_node_state (tile, x, y);

  if (level == LEAF_LEVEL)
    {
      guint64 leaf = 0;

      for (guint i = 0; i < 8; i++)
        leaf |= (life_node_occupied (tile, y + i) >> x & 0xff) << 8 * i;
      if (self->two_state || !leaf)
        return put_leaf (self, leaf);
    }

  const guint half = 1U << (level - 1);
  Key key = { level };

  for (guint quadrant = 0; quadrant < 4; quadrant++)
    key.parts[quadrant] =
        put_part (self, tile, level - 1, x + quadrant % 2 * half, y + quadrant / 2 * half);
  return put_branch (self, &key);
}

typedef struct
{
  const LifeNode *node;
  double share; /* Of the progress */
} Square;

static gboolean
put_whole (gpointer question, LifeAnswer *line, gpointer data)
{
  const Square *square = question;
  const LifeNode *node = square->node;
  const Key address = make_key (KEY_ADDRESS, (guintptr) node);
  Encoder *self = data;

  line->number = node ? find_slot (self, &address)->number : 0;
  if (node && !line->number && life_writer_continue (self->writer, self->progress))
    {
      if (node->level > LIFE_TILE_LEVEL)
        return FALSE;
      line->number = remember (self, &address, put_part (self, node, LIFE_TILE_LEVEL, 0, 0));
    }
  self->progress += node ? square->share : 0;
  return TRUE;
}

static void
narrow_square (gconstpointer question, guint quadrant, gpointer part, gpointer data)
{
  const Square *square = question;
  guint n_children = 0;

  for (guint i = 0; i < 4; i++)
    n_children += life_node_child (square->node, i) != NULL;
  *(Square *) part =
      (Square){ life_node_child (square->node, quadrant), square->share / n_children };
}

static LifeAnswer
put_joined (gconstpointer question, const LifeAnswer lines[4], gpointer self)
{
  const LifeNode *node = ((const Square *) question)->node;
  const Key address = make_key (KEY_ADDRESS, (guintptr) node);
  const Key key = { node->level,
                    { lines[0].number, lines[1].number, lines[2].number, lines[3].number } };

  return (LifeAnswer){ .number = remember (self, &address, put_branch (self, &key)) };
}

/* As comments, since Golly takes no other text in a macrocell file. */
static void
put_rule_file (LifeWriter *writer, const char *source)
{
  for (int length; source && *source; source += length)
    {
      length = (int) strcspn (source, "\n") + 1;
      life_writer_printf (writer, "#@%.*s", length, source);
    }
}

void
life_write_macrocell (LifeWriter *writer)
{
  static const LifeDescent descent = { sizeof (Square), put_whole, narrow_square, put_joined };
  const LifePattern *pattern = writer->pattern;
  g_autofree char *rule = life_rule_and_grid_to_file_text (pattern->rule, &pattern->grid);
  g_autofree char *generation = life_number_to_digits (pattern->generation);
  /* The format puts the centre of the tree at (0, 1). */
  g_autoptr (LifeCells) cells = life_cells_align (pattern->cells, 0, 1);
  Encoder self = { .writer = writer,
                   .two_state = life_rule_get_states (pattern->rule) == 2
                                && !life_rule_has_named_states (pattern->rule),
                   .n_slots = 1024,
                   .memory = life_job_get_memory (writer->job) };

  if (!life_macrocell_check_extent (cells, &writer->error))
    return;
  life_writer_printf (writer, "[M2] (game-of-life %s)\n", LIFE_VERSION);
  put_rule_file (writer, life_rule_get_embedded_text (pattern->rule));
  life_writer_printf (writer, "#R %s\n", rule);
  if (mpz_sgn (pattern->generation))
    life_writer_printf (writer, "#G %s\n", generation);
  life_writer_put_tagged_notes (writer, writer->pattern);

  self.slots = g_new0 (Slot, self.n_slots);
  if (cells->root)
    life_descend (&descent, &(Square){ cells->root, 1 }, cells->root->level, &self);
  g_free (self.slots);
}
