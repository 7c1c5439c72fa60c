/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/life-ages.h"

#define MARGIN LIFE_RASTER_MARGIN
/* In place of an age that was not seen. */
#define UNSEEN (-1)

/* A comparison gives -1 where it holds, which serves as a mask. */
typedef gint8 Bytes __attribute__ ((vector_size (16)));

struct _LifeAges
{
  LifeRaster *raster; /* NULL when nothing is known */
  mpz_t generation;
};

LifeAges *
life_ages_new (void)
{
  LifeAges *self = g_new0 (LifeAges, 1);

  mpz_init (self->generation);
  return self;
}

void
life_ages_free (LifeAges *self)
{
  life_ages_forget (self);
  mpz_clear (self->generation);
  g_free (self);
}

void
life_ages_forget (LifeAges *self)
{
  g_clear_pointer (&self->raster, life_raster_free);
}

static LifeRect
get_extent (const LifeRaster *raster, gint64 x, gint64 y)
{
  return (LifeRect){ x - MARGIN, y - MARGIN, raster->width + 2 * MARGIN,
                     raster->height + 2 * MARGIN };
}

static void
copy_overlap (LifeRaster *to, const LifeRaster *from, gint64 dx, gint64 dy)
{
  const LifeRect source = get_extent (from, dx, dy);
  const LifeRect target = get_extent (to, 0, 0);
  const LifeRect overlap = life_rect_intersect (&source, &target);

  for (gint64 y = overlap.y; overlap.width > 0 && y < overlap.y + overlap.height; y++)
    memcpy (to->samples + y * to->stride + overlap.x,
            from->samples + (y - dy) * from->stride + overlap.x - dx, overlap.width);
}

LifeAges *
life_ages_copy (const LifeAges *self)
{
  LifeAges *copy = life_ages_new ();

  mpz_set (copy->generation, self->generation);
  if (self->raster)
    {
      copy->raster = life_raster_new_like (self->raster);
      copy_overlap (copy->raster, self->raster, 0, 0);
    }
  return copy;
}

/* Makes the ages lie where @cells do. */
static void
move_to (LifeAges *self, const LifeRaster *cells)
{
  g_autoptr (LifeRaster) old = g_steal_pointer (&self->raster);
  LIFE_NUMBER (dx);
  LIFE_NUMBER (dy);

  if (old)
    {
      mpz_sub (dx, old->x, cells->x);
      mpz_sub (dy, old->y, cells->y);
      if (!mpz_sgn (dx) && !mpz_sgn (dy) && old->width == cells->width
          && old->height == cells->height)
        {
          self->raster = g_steal_pointer (&old);
          return;
        }
    }

  self->raster = life_raster_new_like (cells);
  memset (self->raster->samples - MARGIN * (cells->stride + 1), UNSEEN,
          (cells->height + 2 * MARGIN) * cells->stride);
  if (old && mpz_fits_sint_p (dx) && mpz_fits_sint_p (dy))
    copy_overlap (self->raster, old, mpz_get_si (dx), mpz_get_si (dy));
}

static inline Bytes
choose (Bytes mask, Bytes yes, Bytes no)
{
  return (yes & mask) | (no & ~mask);
}

static inline Bytes
get_next_ages (Bytes ages, Bytes live, gboolean stepped)
{
  const Bytes old = (Bytes){ 0 } + LIFE_AGE_OLD;
  const Bytes lived = (ages > 0) & (ages <= old);

  /* A cell that was drawn or pasted has no birth, and one that was erased leaves no trail. */
  if (!stepped)
    return choose (live, choose (lived, ages, old), ages & (ages > old));
  return choose (live,
                 choose (lived, ages - (ages < old), choose (ages < 0, old, (Bytes){ 0 } + 1)),
                 choose (lived, old + LIFE_TRAIL_LENGTH, (ages - 1) & (ages > old + 1)));
}

const LifeRaster *
life_ages_update (LifeAges *self, const LifeRaster *cells, mpz_srcptr generation)
{
  const int direction = mpz_cmp (generation, self->generation);

  if (direction < 0)
    life_ages_forget (self);
  mpz_set (self->generation, generation);
  move_to (self, cells);

  for (gssize y = -MARGIN; y < cells->height + MARGIN; y++)
    {
      const guint8 *states_row = cells->samples + y * cells->stride;
      guint8 *ages_row = self->raster->samples + y * cells->stride;
      const int end = cells->width + MARGIN;

      for (int x = -MARGIN; x < end; x += sizeof (Bytes))
        {
          Bytes states;
          Bytes ages;

          memcpy (&states, states_row + x, sizeof states);
          memcpy (&ages, ages_row + x, sizeof ages);
          ages = get_next_ages (ages, states != 0, direction > 0);
          memcpy (ages_row + x, &ages, sizeof ages);
        }
    }
  return self->raster;
}
