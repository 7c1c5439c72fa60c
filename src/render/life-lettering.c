/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/life-lettering.h"

#include "core/life-edit.h"
#include "core/life-error.h"

#include <glib/gi18n.h>
#include <pango/pangocairo.h>

#define FONT "Sans 12px"
#define HALF_INK 128

static PangoLayout *
lay_out (const char *text)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (FONT);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  cairo_font_options_t *options = cairo_font_options_create ();
  PangoLayout *layout;

  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_NONE);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_FULL);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_ON);
  pango_cairo_context_set_font_options (context, options);
  cairo_font_options_destroy (options);

  layout = pango_layout_new (context);
  g_object_unref (context);
  pango_attr_list_insert (attributes, pango_attr_font_features_new ("kern 0, liga 0"));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_text (layout, text, -1);
  return layout;
}

static GArray *
list_inked_cells (PangoLayout *layout)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (LifeCell));
  cairo_surface_t *surface;
  PangoRectangle ink;
  cairo_t *cr;

  pango_layout_get_pixel_extents (layout, &ink, NULL);
  surface = cairo_image_surface_create (CAIRO_FORMAT_A8, ink.width + 2, ink.height + 2);
  cr = cairo_create (surface);
  cairo_move_to (cr, 1 - ink.x, 1 - ink.y);
  pango_cairo_show_layout (cr, layout);
  cairo_destroy (cr);
  cairo_surface_flush (surface);

  for (gint64 y = 0; y < cairo_image_surface_get_height (surface); y++)
    for (gint64 x = 0; x < cairo_image_surface_get_width (surface); x++)
      if (cairo_image_surface_get_data (surface)[y * cairo_image_surface_get_stride (surface) + x]
          >= HALF_INK)
        g_array_append_vals (list, &(LifeCell){ x, y, 1 }, 1);
  cairo_surface_destroy (surface);
  return list;
}

LifeCells *
life_cells_new_from_text (const char *text, GError **error)
{
  g_autoptr (PangoLayout) layout = NULL;
  g_autoptr (GArray) list = NULL;

  if (g_utf8_strlen (text, -1) > LIFE_MAX_LETTERING_LENGTH)
    {
      life_fail (error, LIFE_ERROR_LIMIT, _ ("The text can have at most %d characters"),
                 LIFE_MAX_LETTERING_LENGTH);
      return NULL;
    }
  layout = lay_out (text);
  list = list_inked_cells (layout);
  if (list->len > 0)
    return life_cells_new_from_list ((const LifeCell *) list->data, list->len);
  life_refuse (error, "%s", _ ("Type some letters first"));
  return NULL;
}
