/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/common/life-widget-names.h"

static void
set_name (GtkWidget *widget, const char *name)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
life_name_by_tooltips (GtkWidget *widget)
{
  const char *tooltip = gtk_widget_get_tooltip_text (widget);

  if (tooltip)
    set_name (widget, tooltip);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    life_name_by_tooltips (child);
}

static void
describe_choice (GtkDropDown *drop_down)
{
  GtkStringObject *choice = gtk_drop_down_get_selected_item (drop_down);

  if (choice)
    gtk_accessible_update_property (
        GTK_ACCESSIBLE (gtk_widget_get_first_child (GTK_WIDGET (drop_down))),
        GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, gtk_string_object_get_string (choice), -1);
}

void
life_name_drop_down (GtkDropDown *drop_down, const char *name)
{
  set_name (GTK_WIDGET (drop_down), name);
  set_name (gtk_widget_get_first_child (GTK_WIDGET (drop_down)), name);
  g_signal_connect (drop_down, "notify::selected", G_CALLBACK (describe_choice), NULL);
  describe_choice (drop_down);
}
