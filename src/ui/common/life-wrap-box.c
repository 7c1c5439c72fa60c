/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/common/life-wrap-box.h"

#define COLUMN_GAP 6
#define ROW_GAP 4

struct _LifeWrapBox
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (LifeWrapBox, life_wrap_box, GTK_TYPE_WIDGET)

typedef struct
{
  GtkWidget *first, *end;
  int width, height, n_children, n_expanding;
} Row;

static int
get_width (GtkWidget *child, int room)
{
  int minimum, natural;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, &natural, NULL, NULL);
  return MAX (minimum, MIN (natural, room));
}

static Row
fill_row (GtkWidget *first, int room)
{
  Row row = { .first = first, .width = -COLUMN_GAP };

  for (row.end = first; row.end; row.end = gtk_widget_get_next_sibling (row.end))
    {
      const int width = row.width + COLUMN_GAP + get_width (row.end, room);
      int height;

      if (!gtk_widget_should_layout (row.end))
        continue;
      if (width > room && row.n_children > 0)
        break;
      gtk_widget_measure (row.end, GTK_ORIENTATION_VERTICAL, -1, NULL, &height, NULL, NULL);
      row.width = width;
      row.height = MAX (row.height, height);
      row.n_children++;
      row.n_expanding += gtk_widget_get_hexpand (row.end);
    }
  return row;
}

static void
place_row (const Row *row, int y, int room, gboolean mirrored)
{
  const int spare = MAX (0, room - row->width);
  const int gap = COLUMN_GAP + (row->n_expanding ? 0 : spare / MAX (1, row->n_children - 1));
  int x = 0;

  for (GtkWidget *child = row->first; child != row->end;
       child = gtk_widget_get_next_sibling (child))
    {
      if (!gtk_widget_should_layout (child))
        continue;

      const int width = get_width (child, room)
                        + (gtk_widget_get_hexpand (child) ? spare / MAX (1, row->n_expanding) : 0);

      gtk_widget_size_allocate (
          child, &(GtkAllocation){ mirrored ? room - x - width : x, y, width, row->height }, -1);
      x += width + gap;
    }
}

/* Returns the height. */
static int
lay_out (GtkWidget *widget, int room, gboolean place)
{
  int y = 0;

  for (GtkWidget *first = gtk_widget_get_first_child (widget); first;)
    {
      const Row row = fill_row (first, room);

      if (place)
        place_row (&row, y, room, gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL);
      y += row.height + ROW_GAP;
      first = row.end;
    }
  return MAX (0, y - ROW_GAP);
}

static GtkSizeRequestMode
life_wrap_box_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
life_wrap_box_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_VERTICAL)
    {
      *minimum = *natural = lay_out (widget, for_size < 0 ? G_MAXINT : for_size, FALSE);
      return;
    }
  *minimum = 0;
  *natural = fill_row (gtk_widget_get_first_child (widget), G_MAXINT).width;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    *minimum = MAX (*minimum, get_width (child, 0));
}

static void
life_wrap_box_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  lay_out (widget, width, TRUE);
}

static void
life_wrap_box_dispose (GObject *object)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (object)));)
    gtk_widget_unparent (child);
  G_OBJECT_CLASS (life_wrap_box_parent_class)->dispose (object);
}

static void
life_wrap_box_class_init (LifeWrapBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = life_wrap_box_dispose;
  widget_class->get_request_mode = life_wrap_box_get_request_mode;
  widget_class->measure = life_wrap_box_measure;
  widget_class->size_allocate = life_wrap_box_allocate;
}

static void
life_wrap_box_init (LifeWrapBox *self)
{
}
