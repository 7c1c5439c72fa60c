/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/page/life-float-box.h"

struct _LifeFloatBox
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (LifeFloatBox, life_float_box, GTK_TYPE_WIDGET)

static int
align (GtkAlign alignment, gboolean mirrored, int size, int room)
{
  if (alignment == GTK_ALIGN_CENTER)
    return (room - size) / 2;
  return (alignment == GTK_ALIGN_END) != mirrored ? room - size : 0;
}

static GdkRectangle
find_own_place (GtkWidget *child, int width, int height)
{
  GdkRectangle place;
  int least;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &place.width, NULL, NULL);
  place.width = MAX (least, MIN (place.width, width));
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, place.width, NULL, &place.height, NULL,
                      NULL);
  place.x = align (gtk_widget_get_halign (child),
                   gtk_widget_get_direction (child) == GTK_TEXT_DIR_RTL, place.width, width);
  place.y = align (gtk_widget_get_valign (child), FALSE, place.height, height);
  return place;
}

static gboolean
is_free (const GArray *taken, const GdkRectangle *place, int height)
{
  for (guint i = 0; i < taken->len; i++)
    if (gdk_rectangle_intersect (place, &g_array_index (taken, GdkRectangle, i), NULL))
      return FALSE;
  return place->y >= 0 && place->y + place->height <= height;
}

/* Moves @place up or down as little as frees it. */
static gboolean
find_room (const GArray *taken, GdkRectangle *place, int height)
{
  const int wanted = place->y;
  gboolean found = is_free (taken, place, height);

  for (guint i = 0; i < 2 * taken->len; i++)
    {
      const GdkRectangle *other = &g_array_index (taken, GdkRectangle, i / 2);
      GdkRectangle tried = *place;

      tried.y = i % 2 ? other->y + other->height : other->y - place->height;
      if (is_free (taken, &tried, height)
          && (!found || ABS (tried.y - wanted) < ABS (place->y - wanted)))
        {
          *place = tried;
          found = TRUE;
        }
    }
  return found;
}

static void
life_float_box_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *child = gtk_widget_get_first_child (widget);
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (GdkRectangle));

  gtk_widget_allocate (child, width, height, -1, NULL);
  while ((child = gtk_widget_get_next_sibling (child)))
    if (GTK_IS_POPOVER (child))
      gtk_popover_present (GTK_POPOVER (child));
    else if (gtk_widget_get_visible (child))
      {
        GdkRectangle place = find_own_place (child, width, height);
        const gboolean fits = find_room (taken, &place, height);

        gtk_widget_set_child_visible (child, fits);
        gtk_accessible_update_state (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_STATE_HIDDEN, !fits,
                                     -1);
        gtk_widget_size_allocate (child, &place, -1);
        if (fits)
          g_array_append_val (taken, place);
      }
}

static void
life_float_box_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (gtk_widget_get_first_child (widget), orientation, for_size, minimum, natural,
                      NULL, NULL);
}

static void
life_float_box_dispose (GObject *object)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (object)));)
    gtk_widget_unparent (child);
  G_OBJECT_CLASS (life_float_box_parent_class)->dispose (object);
}

static void
life_float_box_class_init (LifeFloatBoxClass *class)
{
  G_OBJECT_CLASS (class)->dispose = life_float_box_dispose;
  GTK_WIDGET_CLASS (class)->measure = life_float_box_measure;
  GTK_WIDGET_CLASS (class)->size_allocate = life_float_box_size_allocate;
}

static void
life_float_box_init (LifeFloatBox *self)
{
}
