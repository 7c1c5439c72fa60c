/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/grid/life-grid-pins.h"

#include <math.h>

#define PADDING 6
/* Pixels, at which a label wraps */
#define LABEL_WIDTH 320

/* At one pixel a cell, switches would cover each other and what they switch. */
static gboolean
is_shown (const LifePin *pin, LifeWorkspace *workspace)
{
  return pin->kind == LIFE_PIN_LAMP || life_workspace_get_viewport (workspace)->zoom > 0;
}

/* The width of what comes before the text, in a pin of this height. */
static double
get_sign_width (const LifePin *pin, double height)
{
  return pin->kind == LIFE_PIN_LAMP ? height : 1.55 * height;
}

static PangoLayout *
lay_out_pin (GtkWidget *area, LifeWorkspace *workspace, const LifePin *pin, LifeBox *box)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (area, pin->text);
  const LifeBox cell = life_viewport_get_box (life_workspace_get_viewport (workspace),
                                              &(LifeRect){ pin->x, pin->y, 1, 1 });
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
life_draw_pins (GtkWidget *area, cairo_t *cr, LifeWorkspace *workspace, const LifePalette *palette)
{
  const GArray *pins = life_scene_get_pins (life_workspace_get_scene (workspace));

  cairo_set_line_width (cr, 1.5);
  for (guint i = 0; i < pins->len; i++)
    {
      const LifePin *pin = &g_array_index (pins, LifePin, i);
      LifeBox box;
      g_autoptr (PangoLayout) layout = lay_out_pin (area, workspace, pin, &box);

      if (!is_shown (pin, workspace))
        continue;
      life_rounded_rectangle (cr, box.x, box.y, box.width, box.height, box.height);
      life_set_source (cr, palette->outside, 0.95);
      cairo_fill_preserve (cr);
      life_set_source (cr, palette->border, 0.4);
      cairo_stroke (cr);
      draw_sign (cr, pin, &box, palette);

      life_set_source (cr, palette->text, 1);
      cairo_move_to (cr, box.x + round (get_sign_width (pin, box.height)), box.y + PADDING);
      pango_cairo_show_layout (cr, layout);
      cairo_new_path (cr);
    }
}

static gboolean
overlaps_any (const GArray *boxes, LifeBox box)
{
  for (const LifeBox *other = (const LifeBox *) boxes->data;
       other < (const LifeBox *) boxes->data + boxes->len; other++)
    if (other->x < box.x + box.width && box.x < other->x + other->width
        && other->y < box.y + box.height && box.y < other->y + other->height)
      return TRUE;
  return FALSE;
}

/* One that would cover an earlier one waits until the view is closer. */
void
life_draw_labels (GtkWidget *area, cairo_t *cr, LifeWorkspace *workspace,
                  const LifePalette *palette)
{
  const GArray *labels = life_scene_get_labels (life_workspace_get_scene (workspace));
  const LifeViewport *viewport = life_workspace_get_viewport (workspace);
  g_autoptr (GArray) shown = g_array_new (FALSE, FALSE, sizeof (LifeBox));

  cairo_set_line_width (cr, 1);
  for (guint i = 0; i < labels->len; i++)
    {
      const LifeLabel *label = &g_array_index (labels, LifeLabel, i);
      const LifeBox cell =
          life_viewport_get_box (viewport, &(LifeRect){ label->x, label->y, 1, 1 });
      g_autoptr (PangoLayout) layout = NULL;
      int width, height;

      if (cell.x < -LABEL_WIDTH || cell.x > viewport->width + LABEL_WIDTH || cell.y < -LABEL_WIDTH
          || cell.y > viewport->height + LABEL_WIDTH
          || overlaps_any (shown, (LifeBox){ cell.x + cell.width / 2 - PADDING,
                                             cell.y + cell.height / 2 - PADDING, 2 * PADDING,
                                             2 * PADDING }))
        continue;
      layout = gtk_widget_create_pango_layout (area, label->text);
      pango_layout_set_width (layout, LABEL_WIDTH * PANGO_SCALE);
      pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
      pango_layout_set_auto_dir (layout, FALSE);
      pango_layout_get_pixel_size (layout, &width, &height);

      const double x = round (cell.x + (cell.width - width) / 2);
      const double y = round (cell.y + (cell.height - height) / 2);
      const LifeBox box = { x - PADDING / 2.0, y, width + PADDING, height };

      if (overlaps_any (shown, box))
        continue;
      g_array_append_val (shown, box);
      life_rounded_rectangle (cr, x - PADDING + 0.5, y - 1.5, width + 2 * PADDING - 1, height + 3,
                              PADDING);
      life_set_source (cr, palette->outside, 0.85);
      cairo_fill_preserve (cr);
      life_set_source (cr, palette->border, 0.4);
      cairo_stroke (cr);
      life_set_source (cr, palette->text, 1);
      cairo_move_to (cr, x, y);
      pango_cairo_show_layout (cr, layout);
      cairo_new_path (cr);
    }
}

gboolean
life_grid_find_switch (GtkWidget *area, LifeWorkspace *workspace, double x, double y, guint *index)
{
  const GArray *pins = life_scene_get_pins (life_workspace_get_scene (workspace));

  for (*index = 0; *index < pins->len; ++*index)
    {
      const LifePin *pin = &g_array_index (pins, LifePin, *index);
      LifeBox box;

      if (pin->kind != LIFE_PIN_SWITCH || !is_shown (pin, workspace))
        continue;
      g_object_unref (lay_out_pin (area, workspace, pin, &box));
      if (x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height)
        return TRUE;
    }
  return FALSE;
}
