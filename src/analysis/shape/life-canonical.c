/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/shape/life-canonical.h"

#include "analysis/shape/life-setting.h"
#include "formats/kinds/life-apgcode.h"

/* Catagolue's limits: on the area of a phase with a cell of margin, and on the body of its code */
#define MAX_AREA 40000
#define MAX_LENGTH 1280
#define CELLS_PER_CHARACTER 5
/* The area of all phases together, past which it takes too long to try each. */
#define MAX_SPENT 50000000

static gboolean
is_too_large (const LifeShape *shape)
{
  const LifeRect rect = life_shape_get_rect (shape);

  return MAX (rect.width, rect.height) > MAX_AREA
         || (rect.width + 2) * (rect.height + 2) > MAX_AREA;
}

/* Only such an orientation, of hexagons, can change the size of a shape's box. */
static gboolean
shears (LifeOrientation orientation)
{
  return orientation.xx * orientation.xy != 0 || orientation.yx * orientation.yy != 0;
}

static void
consider (LifeCanonical *self, const LifeShape *shape)
{
  g_autofree LifeCell *cells = g_new (LifeCell, shape->len);
  g_autofree char *body = NULL;

  for (gsize i = 0; i < shape->len; i++)
    cells[i] = (LifeCell){ shape->spots[i].x, shape->spots[i].y, shape->spots[i].state };
  body = life_apgcode_encode_list (cells, shape->len, self->stepper->rule);
  if (!self->body || strlen (body) < strlen (self->body)
      || (strlen (body) == strlen (self->body) && strcmp (body, self->body) < 0))
    {
      g_free (self->body);
      self->body = g_steal_pointer (&body);
    }
}

void
life_canonical_add_phase (LifeCanonical *self, const LifeShape *phase)
{
  const LifeOrientations *orientations = &self->stepper->orientations;
  const LifeRect rect = life_shape_get_rect (phase);
  const gboolean fits = !is_too_large (phase);

  self->population = phase->len;
  self->impossible |= life_shape_count_walls (phase, self->stepper) > 0;
  if (phase->len > (gsize) MAX_LENGTH * CELLS_PER_CHARACTER)
    return;
  if (fits)
    self->impossible |= (self->spent += rect.width * rect.height) > MAX_SPENT;
  for (guint i = 0; i < orientations->count && !self->impossible; i++)
    if (fits || shears (orientations->list[i]))
      {
        g_autoptr (LifeShape) turned = life_shape_orient (phase, orientations->list[i]);

        if (!is_too_large (turned))
          consider (self, turned);
      }
}

char *
life_canonical_finish (LifeCanonical *self, LifeKind kind, guint64 period)
{
  g_autofree char *body = g_steal_pointer (&self->body);
  const char *letter = kind == LIFE_KIND_STILL_LIFE ? "s" : kind == LIFE_KIND_SPACESHIP ? "q" : "p";
  const guint64 number = kind == LIFE_KIND_STILL_LIFE ? self->population : period;

  if (self->impossible || self->population == 0)
    return NULL;
  if (!body || strlen (body) > MAX_LENGTH)
    return g_strdup_printf ("ov_%s%" G_GUINT64_FORMAT, letter, number);
  return g_strdup_printf ("x%s%" G_GUINT64_FORMAT "_%s", letter, number, body);
}
