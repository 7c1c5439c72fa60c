/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/life-wrap-layout.h"

#define COLUMN_GAP 6
#define ROW_GAP 4

struct _LifeWrapLayout
{
  GtkLayoutManager parent_instance;
};

G_DEFINE_FINAL_TYPE (LifeWrapLayout, life_wrap_layout, GTK_TYPE_LAYOUT_MANAGER)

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
life_wrap_layout_get_request_mode (GtkLayoutManager *layout, GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
life_wrap_layout_measure (GtkLayoutManager *layout, GtkWidget *widget, GtkOrientation orientation,
                          int for_size, int *minimum, int *natural, int *minimum_baseline,
                          int *natural_baseline)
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
life_wrap_layout_allocate (GtkLayoutManager *layout, GtkWidget *widget, int width, int height,
                           int baseline)
{
  lay_out (widget, width, TRUE);
}

static void
life_wrap_layout_class_init (LifeWrapLayoutClass *klass)
{
  GtkLayoutManagerClass *layout_class = GTK_LAYOUT_MANAGER_CLASS (klass);

  layout_class->get_request_mode = life_wrap_layout_get_request_mode;
  layout_class->measure = life_wrap_layout_measure;
  layout_class->allocate = life_wrap_layout_allocate;
}

static void
life_wrap_layout_init (LifeWrapLayout *self)
{
}
