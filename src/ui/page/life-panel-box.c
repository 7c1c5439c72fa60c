/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Its child is a scrolled window, which by itself would measure wrapped text as one line. */

#include "ui/page/life-panel-box.h"

struct _LifePanelBox
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (LifePanelBox, life_panel_box, ADW_TYPE_BIN)

static GtkWidget *
get_viewport (GtkWidget *widget)
{
  return gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (gtk_widget_get_first_child (widget)));
}

/* The scrolled window would be a stop for Tab, even with nothing in it. */
static gboolean
life_panel_box_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_child_focus (get_viewport (widget), direction);
}

static GtkSizeRequestMode
life_panel_box_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
life_panel_box_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  const gboolean vertical = orientation == GTK_ORIENTATION_VERTICAL;

  gtk_widget_measure (gtk_widget_get_first_child (get_viewport (widget)), orientation,
                      vertical ? for_size : -1, minimum, natural, NULL, NULL);
  if (vertical)
    *minimum = 0;
}

static void
life_panel_box_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gtk_widget_measure (gtk_widget_get_first_child (widget), GTK_ORIENTATION_VERTICAL, -1, NULL, NULL,
                      NULL, NULL);
  gtk_widget_allocate (gtk_widget_get_first_child (widget), width, height, -1, NULL);
}

static void
life_panel_box_class_init (LifePanelBoxClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  widget_class->focus = life_panel_box_focus;
  widget_class->get_request_mode = life_panel_box_get_request_mode;
  widget_class->measure = life_panel_box_measure;
  widget_class->size_allocate = life_panel_box_size_allocate;
}

static void
life_panel_box_init (LifePanelBox *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
}
