/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/shape/life-canonical.h"

#include "formats/life-apgcode.h"

/* Nobody copies a code for more than this. */
#define MAX_CELLS 10000
#define MAX_SIDE 1000
/* The area of all phases together. */
#define MAX_AREA 50000000

static void
consider (LifeCanonical *self, const LifeShape *shape)
{
  g_autofree LifeCell *cells = g_new (LifeCell, shape->len);
  g_autofree char *body = NULL;

  for (gsize i = 0; i < shape->len; i++)
    {
      cells[i] = (LifeCell){ shape->spots[i].x, shape->spots[i].y, 1 };
      self->impossible |= shape->spots[i].state != 1;
    }
  body = life_apgcode_encode_list (cells, shape->len);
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
  const LifeRect rect = life_shape_get_rect (phase);

  self->population = phase->len;
  self->impossible |= phase->len > MAX_CELLS || MAX (rect.width, rect.height) > MAX_SIDE
                      || (self->spent += rect.width * rect.height) > MAX_AREA;
  for (guint i = 0; i < self->orientations->count && !self->impossible; i++)
    {
      g_autoptr (LifeShape) turned = life_shape_orient (phase, self->orientations->list[i]);

      consider (self, turned);
    }
}

char *
life_canonical_finish (LifeCanonical *self, LifeKind kind, guint64 period)
{
  g_autofree char *body = g_steal_pointer (&self->body);

  if (self->impossible || !body)
    return NULL;
  if (kind == LIFE_KIND_STILL_LIFE)
    return g_strdup_printf ("xs%" G_GSIZE_FORMAT "_%s", self->population, body);
  return g_strdup_printf ("x%c%" G_GUINT64_FORMAT "_%s", kind == LIFE_KIND_SPACESHIP ? 'q' : 'p',
                          period, body);
}
