/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/workbench/life-label-list.h"

#include "commands/life-object.h"
#include "ui/common/life-dialogs.h"
#include "ui/common/life-widget-names.h"

#include <glib/gi18n.h>

struct _LifeLabelList
{
  AdwWindow parent_instance;

  LifeWorkspace *workspace;
  GtkListBox *list;
  GtkWidget *scroller, *empty_page;
};

G_DEFINE_FINAL_TYPE (LifeLabelList, life_label_list, ADW_TYPE_WINDOW)

static const GArray *
get_labels (LifeLabelList *self)
{
  return life_scene_get_labels (life_workspace_get_scene (self->workspace));
}

static void
activated_cb (LifeLabelList *self, GtkListBoxRow *row)
{
  const LifeLabel *label =
      &g_array_index (get_labels (self), LifeLabel, gtk_list_box_row_get_index (row));
  LIFE_NUMBER (x);
  LIFE_NUMBER (y);

  mpz_set_si (x, label->x);
  mpz_set_si (y, label->y);
  life_camera_go_to (life_workspace_get_camera (self->workspace), x, y);
  life_cursor_set_cell (life_workspace_get_cursor (self->workspace),
                        &(LifeCell){ label->x, label->y });
  gtk_window_close (GTK_WINDOW (self));
}

static void
remove_cb (LifeLabelList *self, GtkWidget *button)
{
  GtkWidget *row = gtk_widget_get_ancestor (button, GTK_TYPE_LIST_BOX_ROW);
  g_autoptr (LifePattern) noted =
      life_pattern_remove_label (life_workspace_get_pattern (self->workspace),
                                 gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row)));

  life_run_command (life_workspace_get_controller (self->workspace), "set-notes",
                    &(LifeArgument){ .pattern = noted });
}

static GtkWidget *
make_row (LifeLabelList *self, const LifeLabel *label)
{
  g_autofree char *place = g_strdup_printf (_ ("column %ld, row %ld"), label->x, label->y);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title-lines", 2,
                                 "subtitle", place, "activatable", TRUE, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "has-frame", FALSE,
                    "valign", GTK_ALIGN_CENTER, "tooltip-text", _ ("Remove the Label"), NULL);

  /* Only now is it taken as plain text. */
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), label->text);
  life_name_by_tooltips (button);
  life_listen (button, "clicked", remove_cb, self);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);
  return row;
}

static void
fill (LifeLabelList *self)
{
  const GArray *labels = get_labels (self);

  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (self->list, 0));)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
  for (guint i = 0; i < labels->len; i++)
    gtk_list_box_append (self->list, make_row (self, &g_array_index (labels, LifeLabel, i)));
  gtk_widget_set_visible (self->scroller, labels->len > 0);
  gtk_widget_set_visible (self->empty_page, labels->len == 0);
}

void
life_label_list_present (LifePage *page)
{
  LifeLabelList *self = g_object_new (LIFE_TYPE_LABEL_LIST, NULL);

  self->workspace = g_object_ref (life_page_get_workspace (page));
  life_listen (life_page_get_controller (page), "edited", fill, self);
  fill (self);
  life_dialog_fit (GTK_WINDOW (self), GTK_WIDGET (page));
  gtk_window_present (GTK_WINDOW (self));
}

static void
life_label_list_dispose (GObject *object)
{
  LifeLabelList *self = LIFE_LABEL_LIST (object);

  if (self->workspace)
    g_signal_handlers_disconnect_by_data (life_workspace_get_controller (self->workspace), self);
  gtk_widget_dispose_template (GTK_WIDGET (object), LIFE_TYPE_LABEL_LIST);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (life_label_list_parent_class)->dispose (object);
}

static void
life_label_list_class_init (LifeLabelListClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = life_label_list_dispose;
  gtk_widget_class_install_action (widget_class, "win.add-label", NULL, life_hand_over_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, LIFE_APP_PATH "/life-label-list.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeLabelList, list);
  gtk_widget_class_bind_template_child (widget_class, LifeLabelList, scroller);
  gtk_widget_class_bind_template_child (widget_class, LifeLabelList, empty_page);
  gtk_widget_class_bind_template_callback (widget_class, activated_cb);
}

static void
life_label_list_init (LifeLabelList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
