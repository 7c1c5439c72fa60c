/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Lamps and switches pinned to cells. */

#include "ui/grid/life-grid-view-private.h"

#include <math.h>

#define PADDING 6

static void
clear_pin (gpointer data)
{
  g_free ((char *) ((LifePin *) data)->text);
}

void
life_grid_view_set_pins (LifeGridView *self, const LifePin *pins, guint n_pins)
{
  g_clear_pointer (&self->pins, g_array_unref);
  self->pins = g_array_sized_new (FALSE, FALSE, sizeof (LifePin), n_pins);
  g_array_set_clear_func (self->pins, clear_pin);
  for (guint i = 0; i < n_pins; i++)
    {
      LifePin pin = pins[i];

      pin.text = g_strdup (pin.text);
      g_array_append_val (self->pins, pin);
    }
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* The width of what comes before the text, in a pin of this height. */
static double
get_sign_width (const LifePin *pin, double height)
{
  return pin->kind == LIFE_PIN_LAMP ? height : 1.55 * height;
}

static PangoLayout *
lay_out_pin (LifeGridView *self, const LifePin *pin, LifeBox *box)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), pin->text);
  const LifeBox cell = life_viewport_get_box (self->viewport, &(LifeRect){ pin->x, pin->y, 1, 1 });
  int width;
  int height;

  pango_layout_get_pixel_size (layout, &width, &height);
  box->height = height + 2 * PADDING;
  box->width = round (get_sign_width (pin, box->height)) + width + 2 * PADDING;
  box->x = round (cell.x + (cell.width - box->width) / 2);
  box->y = round (cell.y + (cell.height - box->height) / 2);
  return layout;
}

/* A lamp is a disc when lit and a ring when not; a switch also has its knob on one side. */
static void
draw_sign (cairo_t *cr, const LifePin *pin, const LifeBox *box, const LifePalette *palette)
{
  const double height = box->height - 2 * PADDING;
  const double width = get_sign_width (pin, box->height) - 2 * PADDING;
  const double x = box->x + PADDING;
  const double y = box->y + PADDING;

  life_rounded_rectangle (cr, x, y, width, height, height);
  if (pin->lit)
    {
      life_set_source (cr, pin->kind == LIFE_PIN_LAMP ? palette->highlight : palette->accent, 1);
      cairo_fill_preserve (cr);
    }
  life_set_source (cr, palette->border, 1);
  cairo_stroke (cr);

  if (pin->kind == LIFE_PIN_SWITCH)
    {
      cairo_arc (cr, pin->lit ? x + width - height / 2 : x + height / 2, y + height / 2,
                 height / 2 - 2.5, 0, 2 * G_PI);
      life_set_source (cr, pin->lit ? palette->ground : palette->border, 1);
      cairo_fill (cr);
    }
}

void
life_grid_view_draw_pins (LifeGridView *self, cairo_t *cr)
{
  const LifeStyle style = life_grid_view_get_style (self);
  const LifePalette palette = life_style_get_palette (&style);

  cairo_set_line_width (cr, 1.5);
  for (guint i = 0; self->pins && i < self->pins->len; i++)
    {
      const LifePin *pin = &g_array_index (self->pins, LifePin, i);
      LifeBox box;
      g_autoptr (PangoLayout) layout = lay_out_pin (self, pin, &box);

      life_rounded_rectangle (cr, box.x, box.y, box.width, box.height, box.height);
      life_set_source (cr, palette.outside, 0.95);
      cairo_fill_preserve (cr);
      life_set_source (cr, palette.border, 0.4);
      cairo_stroke (cr);
      draw_sign (cr, pin, &box, &palette);

      life_set_source (cr, palette.text, 1);
      cairo_move_to (cr, box.x + round (get_sign_width (pin, box.height)), box.y + PADDING);
      pango_cairo_show_layout (cr, layout);
      cairo_new_path (cr);
    }
}

gboolean
life_grid_view_find_switch (LifeGridView *self, double x, double y, guint *index)
{
  for (*index = 0; self->pins && *index < self->pins->len; ++*index)
    {
      const LifePin *pin = &g_array_index (self->pins, LifePin, *index);
      LifeBox box;

      if (pin->kind != LIFE_PIN_SWITCH)
        continue;
      g_object_unref (lay_out_pin (self, pin, &box));
      if (x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height)
        return TRUE;
    }
  return FALSE;
}
