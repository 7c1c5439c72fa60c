/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/common/life-gallery.h"

#include "render/life-painter.h"
#include "ui/common/life-widget-style.h"

#define PICTURE_SIZE 96

struct _LifeGallery
{
  AdwBin parent_instance;
  GtkFlowBox *cards;
  GtkLabel *message;
};

G_DEFINE_FINAL_TYPE (LifeGallery, life_gallery, ADW_TYPE_BIN)

static void
draw_picture (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer pattern)
{
  const LifeStyle style = life_widget_get_style (GTK_WIDGET (area));

  life_paint_thumbnail (cr, pattern, width, height, &style);
}

static GtkWidget *
label_new (const char *style, int lines)
{
  return g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "lines",
                       lines, "ellipsize", PANGO_ELLIPSIZE_END, "justify", GTK_JUSTIFY_CENTER,
                       "width-chars", 14, "max-width-chars", 14, "css-classes",
                       (const char *[]){ style, NULL }, NULL);
}

static GtkWidget *
card_new (void)
{
  GtkBox *box =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 3, NULL);

  gtk_box_append (box, g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", PICTURE_SIZE,
                                     "content-height", PICTURE_SIZE, "halign", GTK_ALIGN_CENTER,
                                     "overflow", GTK_OVERFLOW_HIDDEN, "css-classes",
                                     (const char *[]){ "thumbnail", NULL }, NULL));
  gtk_box_append (box, label_new ("heading", 3));
  gtk_box_append (box, label_new ("dim-label", 2));
  gtk_box_append (box, label_new ("accent", 1));
  return GTK_WIDGET (box);
}

void
life_gallery_set_card (LifeGallery *self, guint index, const LifeCard *card)
{
  const char *const texts[] = { card->title, card->detail, card->badge };
  GtkFlowBoxChild *child;
  GtkWidget *part;

  if (!gtk_flow_box_get_child_at_index (self->cards, (int) index))
    gtk_flow_box_append (self->cards, card_new ());
  child = gtk_flow_box_get_child_at_index (self->cards, (int) index);
  part = gtk_widget_get_first_child (gtk_flow_box_child_get_child (child));
  if (g_object_get_data (G_OBJECT (part), "pattern") != card->pattern)
    {
      g_object_set_data_full (G_OBJECT (part), "pattern", life_pattern_ref (card->pattern),
                              (GDestroyNotify) life_pattern_unref);
      gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (part), draw_picture,
                                      (gpointer) card->pattern, NULL);
      gtk_accessible_update_property (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      card->title, -1);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      part = gtk_widget_get_next_sibling (part);
      gtk_widget_set_visible (part, texts[i] != NULL);
      if (texts[i] && !g_str_equal (texts[i], gtk_label_get_text (GTK_LABEL (part))))
        gtk_label_set_text (GTK_LABEL (part), texts[i]);
    }
}

void
life_gallery_trim (LifeGallery *self, guint n_cards, const char *message)
{
  for (GtkFlowBoxChild *child;
       (child = gtk_flow_box_get_child_at_index (self->cards, (int) n_cards));)
    gtk_flow_box_remove (self->cards, GTK_WIDGET (child));
  gtk_label_set_text (self->message, message);
  gtk_widget_set_visible (GTK_WIDGET (self->message), n_cards == 0);
}

static void
activated_cb (LifeGallery *self, GtkFlowBoxChild *child)
{
  g_signal_emit_by_name (self, "activated", (guint) gtk_flow_box_child_get_index (child));
}

static void
life_gallery_class_init (LifeGalleryClass *class)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (class), "lifegallery");
  g_signal_new ("activated", LIFE_TYPE_GALLERY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_UINT);
}

static void
life_gallery_init (LifeGallery *self)
{
  GtkWidget *overlay = gtk_overlay_new ();

  self->cards =
      g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous", TRUE,
                    "valign", GTK_ALIGN_START, "max-children-per-line", 20, NULL);
  self->message =
      g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, "can-target",
                    FALSE, "css-classes", (const char *[]){ "dim-label", NULL }, NULL);
  gtk_overlay_set_child (GTK_OVERLAY (overlay),
                         g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                       GTK_POLICY_NEVER, "vexpand", TRUE, "child", self->cards,
                                       NULL));
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), GTK_WIDGET (self->message));
  g_signal_connect_swapped (self->cards, "child-activated", G_CALLBACK (activated_cb), self);
  adw_bin_set_child (ADW_BIN (self), overlay);
}
