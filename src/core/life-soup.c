/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/life-soup.h"

#include "core/life-builder.h"
#include "core/life-edit.h"

#include <math.h>

#define DENSITY_BITS 10

/* Scrambles a counter, with the constants of SplitMix64. GRand would do, at a tenth of the speed.
 */
static guint64
next_word (guint64 *counter)
{
  guint64 word = *counter += 0x9e3779b97f4a7c15;

  word = (word ^ word >> 30) * 0xbf58476d1ce4e5b9;
  word = (word ^ word >> 27) * 0x94d049bb133111eb;
  return word ^ word >> 31;
}

/* 64 cells, each live with a chance of @odds in 2^DENSITY_BITS. Going up through the bits of the
 * odds, each fresh word halves the chance so far, and a set bit adds a half to it. */
static guint64
next_row (guint64 *counter, guint odds)
{
  guint64 row = 0;

  if (odds == 0 || odds >> DENSITY_BITS)
    return odds ? G_MAXUINT64 : 0;
  for (guint bit = __builtin_ctz (odds); bit < DENSITY_BITS; bit++)
    row = odds >> bit & 1 ? row | next_word (counter) : row & next_word (counter);
  return row;
}

static LifeCells *
fill (const LifeSoup *soup, const LifeRect *rect, const LifeJob *job, GError **error)
{
  const guint odds = lround (CLAMP (soup->density, 0, 1) * (1 << DENSITY_BITS));
  g_autoptr (LifeBuilder) builder = life_builder_new (rect->x, rect->y, job);
  const gboolean is_triangle = soup->symmetry >= LIFE_SYMMETRY_DIAGONAL;
  guint64 counter = soup->seed;

  for (gint64 y = 0; y < rect->height; y += LIFE_TILE_SIDE)
    {
      for (gint64 x = 0; x < rect->width; x += LIFE_TILE_SIDE)
        {
          guint64 *rows =
              life_builder_get_rows (builder, x / LIFE_TILE_SIDE, y / LIFE_TILE_SIDE, 1);

          if (!rows)
            return life_builder_finish (builder, error);
          for (gint64 row = 0; row < MIN (LIFE_TILE_SIDE, rect->height - y); row++)
            rows[row] = next_row (&counter, odds)
                        & life_row_mask (0, (is_triangle ? y + row + 1 : rect->width) - x);
        }
      life_job_report (job, (double) y / rect->height);
    }
  return life_builder_finish (builder, error);
}

/* Keeps only @part of @cells, and adds its images under @transform until they come round. */
static LifeCells *
repeat_part (const LifeCells *cells, const LifeRect *part, LifeTransform transform, LifeRect frame)
{
  g_autoptr (LifeCells) image = life_cells_crop (cells, part);
  LifeCells *whole = life_cells_ref (image);

  for (guint i = 0; i < (transform == LIFE_TRANSFORM_CLOCKWISE ? 3 : 1); i++)
    {
      g_autoptr (LifeCells) previous = image;
      g_autoptr (LifeCells) so_far = whole;

      image = life_cells_transform (previous, transform, &frame);
      whole = life_cells_overlay (so_far, image);
    }
  return whole;
}

/* Repeats two parts: with an odd side, no one rectangle covers its share of the frame. */
static LifeCells *
repeat_parts (const LifeCells *cells, LifeRect bulk, LifeRect middle, LifeTransform transform,
              LifeRect frame)
{
  g_autoptr (LifeCells) first = repeat_part (cells, &bulk, transform, frame);
  g_autoptr (LifeCells) second = repeat_part (cells, &middle, transform, frame);

  return life_cells_overlay (first, second);
}

static LifeCells *
make_symmetric (const LifeCells *cells, LifeSymmetry symmetry, LifeRect frame)
{
  const gint64 x = frame.x;
  const gint64 y = frame.y;
  const gint64 width = frame.width;
  const gint64 height = frame.height;

  if (symmetry == LIFE_SYMMETRY_NONE)
    return life_cells_ref (cells);
  if (symmetry == LIFE_SYMMETRY_HALF_TURN)
    return repeat_parts (cells, (LifeRect){ x, y, width, height / 2 },
                         (LifeRect){ x, y + height / 2, (width + 1) / 2, height % 2 },
                         LIFE_TRANSFORM_HALF_TURN, frame);
  if (symmetry == LIFE_SYMMETRY_QUARTER_TURN)
    return repeat_parts (cells, (LifeRect){ x, y, (width + 1) / 2, height / 2 },
                         (LifeRect){ x + width / 2, y + height / 2, width % 2, height % 2 },
                         LIFE_TRANSFORM_CLOCKWISE, frame);

  g_autoptr (LifeCells) square = symmetry >= LIFE_SYMMETRY_DIAGONAL
                                     ? repeat_part (cells, &frame, LIFE_TRANSFORM_TRANSPOSE, frame)
                                     : life_cells_ref (cells);

  if (symmetry == LIFE_SYMMETRY_DIAGONAL)
    return g_steal_pointer (&square);

  g_autoptr (LifeCells) mirrored = repeat_part (
      square, &(LifeRect){ x, y, (width + 1) / 2, height }, LIFE_TRANSFORM_FLIP_X, frame);

  if (symmetry == LIFE_SYMMETRY_MIRROR)
    return g_steal_pointer (&mirrored);
  return repeat_part (mirrored, &(LifeRect){ x, y, width, (height + 1) / 2 }, LIFE_TRANSFORM_FLIP_Y,
                      frame);
}

LifeCells *
life_soup_make (const LifeSoup *soup, const LifeRect *rect, const LifeJob *job, GError **error)
{
  const gsize budget = life_job_get_memory (job);
  /* Making a symmetry holds the soup, its images and the whole at once. */
  const guint copies = soup->symmetry == LIFE_SYMMETRY_NONE ? 1 : 3;
  LifeRect frame = life_rect_intersect (rect, &LIFE_RECT_REACH);

  if (soup->symmetry >= LIFE_SYMMETRY_QUARTER_TURN)
    {
      const gint64 side = MIN (frame.width, frame.height);

      frame = (LifeRect){ frame.x + (frame.width - side) / 2, frame.y + (frame.height - side) / 2,
                          side, side };
    }
  if (life_rect_is_empty (&frame))
    return life_cells_new_empty ();
  if ((double) MAX (frame.width, LIFE_TILE_SIDE) * MAX (frame.height, LIFE_TILE_SIDE) / 8 * copies
      > budget)
    {
      life_set_memory_error (error, budget);
      return NULL;
    }

  g_autoptr (LifeCells) cells = fill (soup, &frame, job, error);

  return cells ? make_symmetric (cells, soup->symmetry, frame) : NULL;
}
