/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The text of labels, and the names that GTK 4.8 does not work out for a screen reader. */

#pragma once

#include <gtk/gtk.h>

/* Takes over @text. */
void life_label_take_text (GtkLabel *label, char *text);
/* Hides @label while @text is NULL or empty. */
void life_label_set_optional_text (GtkLabel *label, const char *text);

void life_set_accessible_name (gpointer widget, const char *name);
/* Names @widget, and every widget in it, by its tooltip if it has one. */
void life_name_by_tooltips (GtkWidget *widget);
/* Names the button inside, which is what takes the focus. @drop_down must list strings. */
void life_name_drop_down (GtkDropDown *drop_down, const char *name);

/* Names the rows of libadwaita in @widget by their titles, and the fields in those that have one.
 */
void life_name_rows (GtkWidget *widget);
/* Names the buttons that close the tabs of an AdwTabBar. */
void life_name_tab_buttons (GtkWidget *bar);
/* For the stacks in @widget. A page without a name is read out as "GtkStackPage". */
void life_name_stack_pages (GtkWidget *widget, const char *name);

/* @shown is a child of a GtkStack. The others are hidden from screen readers too. */
void life_stack_show (gpointer shown);
