/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The walk goes down the quadtree only where it meets the picture, and stops at a node the size
 * of a sample. Positions are big numbers near the root, and plain ones once nodes are small.
 * A node that the tree shares is worked out once, and copied from where it first fell. */

#include "render/life-raster.h"

#include "render/life-picks.h"

#include <math.h>

/* Room around the margin, so that a tile is always written whole. */
#define GUARD (LIFE_RASTER_MARGIN + LIFE_TILE_SIDE)
#define NEAR_SPAN_LEVEL 30
#define MIN_COPY_SPAN 4
#define SEEN_BITS 12
#define CACHE_LINE 64
#define EACH_BYTE G_GUINT64_CONSTANT (0x0101010101010101)

typedef struct
{
  const LifeNode *node;
  const guint8 *samples;
} Seen;

typedef struct
{
  LifeRaster *raster;
  gboolean picks, odd_first; /* See life_raster_new_picks() */
  guint64 from_byte[256];    /* What eight cells of a row add to their 8, 4 or 2 samples */
  Seen seen[1 << SEEN_BITS];
} Walk;

static LifeRaster *
allocate_raster (guint level, int width, int height)
{
  LifeRaster *self = g_new (LifeRaster, 1);

  *self = (LifeRaster){ .level = level, .width = width, .height = height };
  mpz_inits (self->x, self->y, NULL);
  self->stride = width + 2 * GUARD;
  self->samples =
      (guint8 *) g_malloc0_n (height + 2 * GUARD, self->stride) + GUARD * (self->stride + 1);
  return self;
}

LifeRaster *
life_raster_new_like (const LifeRaster *other)
{
  LifeRaster *self = allocate_raster (other->level, other->width, other->height);

  mpz_set (self->x, other->x);
  mpz_set (self->y, other->y);
  return self;
}

void
life_raster_free (LifeRaster *self)
{
  g_free (self->samples - GUARD * (self->stride + 1));
  mpz_clears (self->x, self->y, NULL);
  g_free (self);
}

static void
fill_byte_table (Walk *walk, guint level)
{
  const guint weight = level == 0 ? 1 : LIFE_RASTER_FULL >> 2 * level;

  for (guint byte = 0; byte < 256; byte++)
    for (guint bit = 0; bit < 8; bit++)
      walk->from_byte[byte] += (guint64) ((byte >> bit & 1) * weight) << 8 * (bit >> level);
}

static void
write_states (const Walk *walk, const LifeNode *tile, guint8 *out)
{
  for (guint y = 0; y < LIFE_TILE_SIDE; y++, out += walk->raster->stride)
    for (guint plane = 0; plane < tile->planes; plane++)
      {
        guint8 *eight = out;

        for (guint64 row = life_node_row (tile, plane, y); row; row >>= 8, eight += 8)
          {
            guint64 states;

            memcpy (&states, eight, 8);
            states |= GUINT64_TO_LE (walk->from_byte[row & 0xff] << plane);
            memcpy (eight, &states, 8);
          }
      }
}

/* For samples of 2x2 and 4x4 cells. Inlined, so that each level gets its own unrolled loops. */
G_ALWAYS_INLINE static inline void
write_fine_densities (const Walk *walk, const LifeNode *tile, guint8 *out, guint level)
{
  const guint side = 1 << level;
  const guint per_byte = 8 >> level;

  for (guint y = 0; y < LIFE_TILE_SIDE; y += side, out += walk->raster->stride)
    {
      guint64 words[4] = { 0 };

      for (guint i = 0; i < side; i++)
        {
          const guint64 row = life_node_occupied (tile, y + i);

#pragma GCC unroll 8
          for (guint byte = 0; byte < 8; byte++)
            words[byte / side] += walk->from_byte[row >> 8 * byte & 0xff]
                                  << 8 * per_byte * (byte % side);
        }
      for (guint i = 0; i < per_byte; i++)
        words[i] = GUINT64_TO_LE (words[i]);
      memcpy (out, words, 8 * per_byte);
    }
}

static inline guint64
count_each_byte (guint64 bits)
{
  bits -= bits >> 1 & 0x55 * EACH_BYTE;
  bits = (bits & 0x33 * EACH_BYTE) + (bits >> 2 & 0x33 * EACH_BYTE);
  return (bits + (bits >> 4)) & 0x0f * EACH_BYTE;
}

/* For samples of 8x8 to 32x32 cells. Each count is summed in the bits that its cells had. */
static void
write_coarse_densities (const Walk *walk, const LifeNode *tile, guint8 *out)
{
  const guint level = walk->raster->level;
  const guint side = 1 << level;
  guint64 bytes[LIFE_TILE_SIDE] = { 0 };

  for (guint plane = 0; plane < tile->planes; plane++)
    for (gsize y = 0; y < LIFE_TILE_SIDE; y++)
      bytes[y] |= life_node_rows (tile)[(gsize) plane * LIFE_TILE_SIDE + y];
  for (guint y = 0; y < LIFE_TILE_SIDE; y++)
    bytes[y] = count_each_byte (bytes[y]);

  for (guint top = 0; top < LIFE_TILE_SIDE; top += side, out += walk->raster->stride)
    {
      guint64 counts = 0;

      for (const guint64 *band = bytes + top; band < bytes + top + side; band += 8)
        {
          guint64 sums = 0;

#pragma GCC unroll 8
          for (guint y = 0; y < 8; y++)
            sums += band[y];
          counts += side > 8 ? (sums + (sums >> 8)) & 0x00ff00ff00ff00ff : sums;
        }
      if (side > 16)
        counts = (counts + (counts >> 16)) & 0x0000ffff0000ffff;
      for (int x = 0; x < LIFE_TILE_SIDE >> level; x++, counts >>= side)
        out[x] =
            ((counts & life_row_mask (0, side)) * LIFE_RASTER_FULL + side * side - 1) >> 2 * level;
    }
}

G_ALWAYS_INLINE static inline void
spread_picks (const Walk *walk, const LifePicks *picks, guint planes, guint8 *out)
{
  const guint side = LIFE_TILE_SIDE >> walk->raster->level;
  const gssize stride = walk->raster->stride;

  for (guint y = 0; y < side; y++, out += stride)
    for (guint x = 0; x < side; x += 8)
      {
        guint64 states = 0;

#pragma GCC unroll 3
        for (guint plane = 0; plane < planes; plane++)
          states |= walk->from_byte[picks->rows[plane][y] >> x & 0xff] << plane;
        states = GUINT64_TO_LE (states);
        if (side >= 8)
          memcpy (out + x, &states, 8);
        else if (side == 4)
          memcpy (out, &states, 4);
        else
          memcpy (out, &states, 2);
      }
}

/* For samples smaller than a tile. */
static void
write_picks (const Walk *walk, const LifeNode *tile, guint8 *out)
{
  LifePicks picks;

  life_pick_from_tile (tile, walk->raster->level, walk->odd_first, &picks);
  if (tile->planes == 2)
    spread_picks (walk, &picks, 2, out);
  else
    spread_picks (walk, &picks, tile->planes, out);
}

static void
write_tile (const Walk *walk, const LifeNode *tile, guint8 *out)
{
  if (walk->picks && walk->raster->level > 0)
    {
      write_picks (walk, tile, out);
      return;
    }
  switch (walk->raster->level)
    {
    case 0:
      write_states (walk, tile, out);
      break;
    case 1:
      write_fine_densities (walk, tile, out, 1);
      break;
    case 2:
      write_fine_densities (walk, tile, out, 2);
      break;
    default:
      write_coarse_densities (walk, tile, out);
    }
}

/* For a @node that is 2^@span_level samples wide, which is one at most. */
static inline guint8
get_sample (const Walk *walk, const LifeNode *node, int span_level)
{
  if (walk->picks)
    return life_pick_from_node (node, walk->odd_first);

  const float density = life_node_density (node);

  return 1
         + (guint8) ((span_level ? ldexpf (density, 2 * span_level) : density)
                     * (LIFE_RASTER_FULL - 0.5F));
}

/* Copies @node from where it was last written. If it was not, notes that it is about to be. */
static gboolean
copy_seen (Walk *walk, const LifeNode *node, guint8 *out, gint64 span)
{
  Seen *seen =
      &walk->seen[(guintptr) node * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) >> (64 - SEEN_BITS)];
  const gssize stride = walk->raster->stride;

  if (seen->node != node)
    {
      *seen = (Seen){ node, out };
      return FALSE;
    }
  for (gint64 y = 0; y < span; y++)
    memcpy (out + y * stride, seen->samples + y * stride, span);
  return TRUE;
}

/* Far out, a large pattern's tiles are not in the cache, and their waits had better overlap. */
static void
prefetch_tiles (const LifeNode *branch)
{
  for (guint quadrant = 0; quadrant < 4; quadrant++)
    {
      const char *tile = (const char *) life_node_child (branch, quadrant);
      const gsize size = sizeof (LifeTile) + sizeof (guint64) * LIFE_TILE_SIDE * branch->planes;

      for (gsize i = 0; tile && i < size; i += CACHE_LINE)
        __builtin_prefetch (tile + i);
    }
}

/* (x, y) is the node's first sample. */
static void
walk_near (Walk *walk, const LifeNode *node, gint64 x, gint64 y)
{
  const LifeRaster *raster = walk->raster;
  const gint64 span = (gint64) 1 << (node->level - raster->level);
  const gint64 start = -LIFE_RASTER_MARGIN;
  const gint64 right = raster->width + LIFE_RASTER_MARGIN;
  const gint64 bottom = raster->height + LIFE_RASTER_MARGIN;
  const gboolean is_tile = node->level == LIFE_TILE_LEVEL;

  if (x >= right || y >= bottom || x + span <= start || y + span <= start)
    return;

  if (is_tile || (x >= start && y >= start && x + span <= right && y + span <= bottom))
    {
      guint8 *out = raster->samples + y * raster->stride + x;

      if (span == 1)
        {
          if (!walk->picks || !copy_seen (walk, node, out, 1))
            *out = get_sample (walk, node, 0);
          return;
        }
      if ((is_tile || span >= MIN_COPY_SPAN) && copy_seen (walk, node, out, span))
        return;
      if (is_tile)
        {
          write_tile (walk, node, out);
          return;
        }
    }

  if (node->level == LIFE_TILE_LEVEL + 1 && raster->level < LIFE_TILE_LEVEL)
    prefetch_tiles (node);
  for (guint quadrant = 0; quadrant < 4; quadrant++)
    {
      const LifeNode *child = life_node_child (node, quadrant);

      if (child)
        walk_near (walk, child, x + (quadrant & 1) * span / 2, y + (quadrant >> 1) * span / 2);
    }
}

/* Sets @start for one half of a node whose middle is at @middle. FALSE if that half is far from
 * the @length samples that show. */
static gboolean
place_half (mpz_ptr start, mpz_srcptr middle, gboolean second, mpz_srcptr span, int length)
{
  mpz_set (start, middle);
  if (second)
    {
      LIFE_NUMBER (end);

      mpz_add (end, middle, span);
      return mpz_cmp_si (start, length + GUARD) < 0 && mpz_cmp_si (end, -GUARD) > 0;
    }
  mpz_sub (start, middle, span);
  return mpz_cmp_si (start, length + GUARD) < 0 && mpz_cmp_si (middle, -GUARD) > 0;
}

/* A branch that is still to be walked. (x, y) is the first sample of its south-east quadrant. */
typedef struct
{
  const LifeNode *branch;
  mpz_t x, y;
} Far;

static void
add_far (GArray *waiting, const LifeNode *branch, mpz_srcptr x, mpz_srcptr y)
{
  Far far = { branch };

  mpz_init_set (far.x, x);
  mpz_init_set (far.y, y);
  g_array_append_val (waiting, far);
}

/* Walks the children that are small enough, and adds the others to @waiting. */
static void
split_far (Walk *walk, const Far *far, GArray *waiting)
{
  const LifeRaster *raster = walk->raster;
  const int span_level = far->branch->level - 1 - (int) raster->level;
  LIFE_NUMBER (span);
  LIFE_NUMBER (left);
  LIFE_NUMBER (top);

  mpz_setbit (span, MAX (span_level, 0));
  for (guint quadrant = 0; quadrant < 4; quadrant++)
    {
      const LifeNode *child = life_node_child (far->branch, quadrant);

      if (!child || !place_half (left, far->x, (quadrant & 1) != 0, span, raster->width)
          || !place_half (top, far->y, quadrant >= LIFE_SW, span, raster->height))
        continue;

      if (span_level < 0)
        raster->samples[mpz_get_si (top) * raster->stride + mpz_get_si (left)] =
            get_sample (walk, child, span_level);
      else if (span_level <= NEAR_SPAN_LEVEL)
        walk_near (walk, child, mpz_get_si (left), mpz_get_si (top));
      else
        {
          LIFE_NUMBER (half);

          mpz_setbit (half, span_level - 1);
          mpz_add (left, left, half);
          mpz_add (top, top, half);
          add_far (waiting, child, left, top);
        }
    }
}

static void
walk_far (Walk *walk, const LifeNode *root, mpz_srcptr x, mpz_srcptr y)
{
  g_autoptr (GArray) waiting = g_array_new (FALSE, FALSE, sizeof (Far));

  add_far (waiting, root, x, y);
  while (waiting->len > 0)
    {
      Far far = g_array_index (waiting, Far, waiting->len - 1);

      g_array_set_size (waiting, waiting->len - 1);
      split_far (walk, &far, waiting);
      mpz_clears (far.x, far.y, NULL);
    }
}

/* Moves @corner back onto the tree's lattice, and sets @sample to where the origin then falls. */
static void
align_corner (mpz_ptr corner, gint64 origin, guint level, mpz_ptr sample)
{
  LIFE_NUMBER (cells);

  mpz_set_si (sample, origin);
  mpz_sub (sample, sample, corner);
  mpz_cdiv_q_2exp (sample, sample, level);
  mpz_mul_2exp (cells, sample, level);
  mpz_set_si (corner, origin);
  mpz_sub (corner, corner, cells);
}

static void
fill (Walk *walk, const LifeCells *cells)
{
  LifeRaster *raster = walk->raster;
  LIFE_NUMBER (x);
  LIFE_NUMBER (y);

  align_corner (raster->x, cells->origin_x, raster->level, x);
  align_corner (raster->y, cells->origin_y, raster->level, y);
  if (!cells->root)
    return;
  if (walk->picks || raster->level < 3)
    fill_byte_table (walk, walk->picks ? 0 : raster->level);
  walk_far (walk, cells->root, x, y);
}

LifeRaster *
life_raster_new (const LifeCells *cells, const LifeViewport *viewport, int device_scale)
{
  const guint level = (guint) fmax (0, ceil (-viewport->zoom - log2 (device_scale) - 1e-9));
  const double sample_size = exp2 (viewport->zoom + level);
  LifeRaster *self = allocate_raster (level, (int) (viewport->width / sample_size) + 2,
                                      (int) (viewport->height / sample_size) + 2);
  g_autofree Walk *walk = g_new0 (Walk, 1);

  life_viewport_get_far_cell (viewport, 0, 0, self->x, self->y);
  walk->raster = self;
  fill (walk, cells);
  return self;
}

LifeRaster *
life_raster_new_picks (const LifeCells *cells, const LifeRaster *densities, gboolean odd_first)
{
  LifeRaster *self =
      allocate_raster (densities->level - 1, 2 * densities->width, 2 * densities->height);
  g_autofree Walk *walk = g_new0 (Walk, 1);

  mpz_set (self->x, densities->x);
  mpz_set (self->y, densities->y);
  walk->raster = self;
  walk->picks = TRUE;
  walk->odd_first = odd_first;
  fill (walk, cells);
  return self;
}
