/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/common/life-widget-names.h"

#include <adwaita.h>
#include <glib/gi18n.h>

void
life_label_take_text (GtkLabel *label, char *text)
{
  gtk_label_set_text (label, text);
  g_free (text);
}

void
life_label_set_optional_text (GtkLabel *label, const char *text)
{
  gtk_widget_set_visible (GTK_WIDGET (label), text && *text);
  if (g_strcmp0 (text, gtk_label_get_text (label)) != 0)
    gtk_label_set_text (label, text ?: "");
}

void
life_set_accessible_name (gpointer widget, const char *name)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
life_name_by_tooltips (GtkWidget *widget)
{
  const char *tooltip = gtk_widget_get_tooltip_text (widget);

  if (tooltip)
    life_set_accessible_name (widget, tooltip);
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
  life_set_accessible_name (GTK_WIDGET (drop_down), name);
  life_set_accessible_name (gtk_widget_get_first_child (GTK_WIDGET (drop_down)), name);
  g_signal_connect (drop_down, "notify::selected", G_CALLBACK (describe_choice), NULL);
  describe_choice (drop_down);
}

static void
describe_row_choice (AdwComboRow *row)
{
  GtkStringObject *choice = adw_combo_row_get_selected_item (row);

  if (choice)
    gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    gtk_string_object_get_string (choice), -1);
}

void
life_name_rows (GtkWidget *widget)
{
  if (ADW_IS_COMBO_ROW (widget))
    {
      g_signal_connect (widget, "notify::selected", G_CALLBACK (describe_row_choice), NULL);
      describe_row_choice (ADW_COMBO_ROW (widget));
    }
  if (ADW_IS_ENTRY_ROW (widget))
    life_set_accessible_name (gtk_editable_get_delegate (GTK_EDITABLE (widget)),
                              adw_preferences_row_get_title (ADW_PREFERENCES_ROW (widget)));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    life_name_rows (child);
}

void
life_name_tab_buttons (GtkWidget *bar)
{
  if (gtk_widget_has_css_class (bar, "tab-close-button"))
    life_set_accessible_name (bar, _ ("Close Tab"));
  for (GtkWidget *child = gtk_widget_get_first_child (bar); child;
       child = gtk_widget_get_next_sibling (child))
    life_name_tab_buttons (child);
}

void
life_name_stack_pages (GtkWidget *widget, const char *name)
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_STACK (widget))
      life_set_accessible_name (gtk_stack_get_page (GTK_STACK (widget), child), name);
    else
      life_name_stack_pages (child, name);
}

void
life_stack_show (gpointer shown)
{
  GtkWidget *stack = gtk_widget_get_parent (shown);

  gtk_widget_show (shown);
  gtk_stack_set_visible_child (GTK_STACK (stack), shown);
  for (GtkWidget *child = gtk_widget_get_first_child (stack); child;
       child = gtk_widget_get_next_sibling (child))
    gtk_widget_set_visible (child, child == shown);
}
