/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Writes extended RLE straight from tile rows. The tree is cut into bands one tile high; within a
 * row, the places where the state changes are found a word at a time, and each run's text comes
 * from a table. Lines are broken afterwards, which keeps that test out of the inner loop. */

#include "core/life-labels.h"
#include "formats/kinds/life-rle.h"

#include <string.h>

#define LINE_LENGTH 70
#define N_SHORT_RUNS 128
#define N_COMMON_STATES 8
#define TEXT_SIZE 16384
/* One row of a tile, after a jump down and a jump across. */
#define MAX_TEXT_PER_WORD 512
/* A full tile adds almost nothing to the file but still takes time, so it counts as this much. */
#define MIN_BYTES_PER_TILE 64

typedef struct
{
  char text[7];
  guint8 length;
} ShortRun;

typedef struct
{
  gint64 x;
  const LifeNode *node;
} Square;

typedef struct
{
  LifeWriter *writer;
  LifeRect box;
  gboolean two_state;
  gint64 y; /* The row that the text has reached */
  gsize memory, memory_used;
  ShortRun short_runs[N_COMMON_STATES][N_SHORT_RUNS];
  char *end;
  char text[TEXT_SIZE + MAX_TEXT_PER_WORD];
} Encoder;

static double
measure_node (const LifeNode *node, GHashTable *known)
{
  if (!node)
    return 0;

  if (node->level == LIFE_TILE_LEVEL)
    {
      guint bytes = 0;

      /* A letter for each run that ends inside the tile, and a digit if it is not one cell. */
      for (guint y = 0; y < LIFE_TILE_SIDE; y++)
        {
          const guint64 row = life_node_occupied (node, y);
          const guint64 ends = (row ^ row << 1) & ~(guint64) 1;

          if (ends)
            bytes +=
                __builtin_popcountll (ends) + __builtin_popcountll (ends & ~(ends << 1) & ~2UL);
        }
      return MAX (bytes, MIN (node->population, MIN_BYTES_PER_TILE));
    }

  double *bytes = g_hash_table_lookup (known, node);

  if (!bytes)
    {
      bytes = g_new0 (double, 1);
      for (guint quadrant = 0; quadrant < 4; quadrant++)
        *bytes += measure_node (life_node_child (node, quadrant), known);
      g_hash_table_insert (known, (gpointer) node, bytes);
    }
  return *bytes;
}

double
life_measure_rle (const LifeCells *cells, const LifeRect *box)
{
  g_autoptr (GHashTable) known = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  /* This much cannot fill a file, so spare the walk. */
  if (2.0 * box->width * box->height <= LIFE_MAX_FILE_SIZE)
    return 0;
  return measure_node (cells->root, known);
}

/* Passes on whole lines, which end only after a run, and keeps the rest. */
static void
put_lines (Encoder *self)
{
  const char *line = self->text;

  while (self->end - line > LINE_LENGTH)
    {
      char *cut = (char *) line + LINE_LENGTH;

      while (g_ascii_isdigit (cut[-1]) || cut[-1] >= 'p')
        cut--;

      const char next = *cut;

      *cut = '\n';
      life_writer_put (self->writer, line, cut + 1 - line);
      *cut = next;
      line = cut;
    }
  memmove (self->text, line, self->end - line);
  self->end -= line - self->text;
}

static char *
add_count (char *end, guint64 count)
{
  return count > 1 ? life_put_digits (end, count) : end;
}

static char *
add_any_run (char *end, guint64 length, guint state, gboolean two_state)
{
  if (length == 0)
    return end;
  end = add_count (end, length);
  if (two_state)
    *end++ = state ? 'o' : 'b';
  else if (state == 0)
    *end++ = '.';
  else
    {
      if (state > 24)
        *end++ = 'p' + (state - 25) / 24;
      *end++ = 'A' + (state - 1) % 24;
    }
  return end;
}

static inline char *
add_run (const Encoder *self, char *end, guint64 length, guint state)
{
  if (G_UNLIKELY (length >= N_SHORT_RUNS || state >= N_COMMON_STATES))
    return add_any_run (end, length, state, self->two_state);

  const ShortRun *run = &self->short_runs[state][length];
  const guint used = run->length;

  memcpy (end, run, sizeof *run);
  return end + used;
}

/* The cells of a tile's row whose state is not that of the cell before. */
static inline guint64
find_changes (const LifeNode *tile, guint y, guint state_before)
{
  guint64 changes = state_before >> tile->planes != 0;

  for (guint plane = 0; plane < tile->planes; plane++)
    {
      const guint64 row = life_node_rows (tile)[plane * LIFE_TILE_SIDE + y];

      changes |= row ^ (row << 1 | (state_before >> plane & 1));
    }
  return changes;
}

static void
add_row (Encoder *self, const Square *tiles, gsize n_tiles, gint64 top, guint y)
{
  gint64 start = self->box.x;
  guint state = 0;

  for (gsize i = 0; i < n_tiles; i++)
    {
      const LifeNode *tile = tiles[i].node;
      const gint64 left = tiles[i].x;
      guint64 changes = find_changes (tile, y, state);
      char *end = self->end;

      if (changes && self->y < top + y)
        {
          end = add_count (end, top + y - self->y);
          *end++ = '$';
          self->y = top + y;
        }

      const gboolean toggles = tile->planes == 1 && state <= 1;

      for (; changes; changes &= changes - 1)
        {
          const guint x = __builtin_ctzll (changes);

          end = add_run (self, end, left + x - start, state);
          start = left + x;
          state = toggles ? state ^ 1 : life_node_state (tile, x, y);
        }
      if (state && (i + 1 == n_tiles || tiles[i + 1].x != left + LIFE_TILE_SIDE))
        {
          end = add_run (self, end, left + LIFE_TILE_SIDE - start, state);
          start = left + LIFE_TILE_SIDE;
          state = 0;
        }
      self->end = end;
      if (end - self->text >= TEXT_SIZE)
        put_lines (self);
    }
}

/* @squares lie side by side from left to right, with their top at @top. */
static void
add_band (Encoder *self, const Square *squares, gsize n_squares, gint64 top)
{
  if (n_squares == 0
      || !life_writer_continue (self->writer, (double) (self->y - self->box.y) / self->box.height))
    return;

  if (squares->node->level == LIFE_TILE_LEVEL)
    {
      for (guint y = 0; y < LIFE_TILE_SIDE; y++)
        add_row (self, squares, n_squares, top, y);
      return;
    }

  const gint64 half = (gint64) 1 << (squares->node->level - 1);
  const gsize size = 2 * n_squares * sizeof (Square);
  g_autofree Square *halves = self->memory_used + size <= self->memory ? g_try_malloc (size) : NULL;

  if (!halves)
    {
      life_set_memory_error (&self->writer->error, self->memory);
      return;
    }
  self->memory_used += size;
  for (guint south = 0; south < 2; south++)
    {
      gsize n_halves = 0;

      for (gsize i = 0; i < 2 * n_squares; i++)
        {
          const LifeNode *child = life_node_child (squares[i / 2].node, south * 2 + i % 2);

          if (child)
            halves[n_halves++] = (Square){ squares[i / 2].x + (gint64) (i % 2) * half, child };
        }
      add_band (self, halves, n_halves, top + south * half);
    }
  self->memory_used -= size;
}

static void
put_runs (LifeWriter *writer, const LifeRect *box)
{
  const LifeCells *cells = writer->pattern->cells;
  g_autofree Encoder *self = g_new0 (Encoder, 1);

  self->writer = writer;
  self->box = *box;
  self->two_state = life_rule_get_states (writer->pattern->rule) == 2;
  self->y = box->y;
  self->memory = life_job_get_memory (writer->job);
  self->end = self->text;
  for (guint state = 0; state < MIN (life_rule_get_states (writer->pattern->rule), N_COMMON_STATES);
       state++)
    for (guint length = 0; length < N_SHORT_RUNS; length++)
      {
        ShortRun *run = &self->short_runs[state][length];

        run->length = add_any_run (run->text, length, state, self->two_state) - run->text;
      }

  if (cells->root)
    {
      const gint64 half = (gint64) 1 << (cells->root->level - 1);

      add_band (self, &(Square){ cells->origin_x - half, cells->root }, 1, cells->origin_y - half);
    }
  *self->end++ = '!';
  put_lines (self);
  *self->end++ = '\n';
  life_writer_put (writer, self->text, self->end - self->text);
}

/* Golly heeds this line only as the first. */
static void
put_extensions (LifeWriter *writer, const LifeRect *box)
{
  const LifePattern *pattern = writer->pattern;
  const gboolean centred = !life_grid_is_endless (&pattern->grid);
  const gboolean moved =
      box->x != (centred ? -(box->width / 2) : 0) || box->y != (centred ? -(box->height / 2) : 0);
  const gboolean aged = mpz_sgn (pattern->generation) != 0;
  g_autofree char *generation = life_number_to_digits (pattern->generation);

  if (moved || aged)
    life_writer_printf (writer, "#CXRLE Pos=%" G_GINT64_FORMAT ",%" G_GINT64_FORMAT "%s%s\n",
                        box->x, box->y, aged ? " Gen=" : "", aged ? generation : "");
}

void
life_write_rle (LifeWriter *writer)
{
  const LifePattern *pattern = writer->pattern;
  g_autofree char *rule = life_rule_and_grid_to_file_text (pattern->rule, &pattern->grid);
  LifeRect box;

  if (writer->frame)
    box = *writer->frame;
  else
    {
      g_autoptr (LifePattern) noted = NULL;

      life_cells_get_rect (pattern->cells, &box);
      noted = life_pattern_move_labels (pattern, -box.x, -box.y);
      put_extensions (writer, &box);
      life_writer_put_tagged_notes (writer, noted);
    }
  life_writer_printf (writer, "x = %" G_GINT64_FORMAT ", y = %" G_GINT64_FORMAT ", rule = %s\n",
                      box.width, box.height, rule);
  put_runs (writer, &box);
  if (!writer->frame && life_rule_get_embedded_text (pattern->rule))
    life_writer_printf (writer, "\n%s", life_rule_get_embedded_text (pattern->rule));
}
