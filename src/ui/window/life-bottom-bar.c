/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/window/life-bottom-bar.h"

#include "ui/common/life-widget-names.h"
#include "ui/common/life-wrap-layout.h"
#include "ui/window/life-go-to.h"

#include <glib/gi18n.h>
#include <math.h>

#define MIN_SIDE_DIGITS 3
#define MAX_SLACK 32

struct _LifeBottomBar
{
  GtkWidget parent_instance;

  LifeModel *model;
  gboolean updating; /* The widgets are being set from the model */

  GtkMenuButton *generation_button;
  GtkWidget *population_button, *rule_button;
  GtkLabel *generation, *population, *speed_value, *rule;
  GtkRange *speed;
  GtkSpinButton *width, *height;
  GtkDropDown *edges;
  GtkStringList *edge_names;
};

G_DEFINE_FINAL_TYPE (LifeBottomBar, life_bottom_bar, GTK_TYPE_WIDGET)

/* A label keeps the greatest width that it has needed, so that the bar stays still during a run,
 * until its text is much shorter. */
static void
set_steady_text (GtkLabel *label, const char *text)
{
  int kept;
  int needed;

  gtk_label_set_text (label, text);
  gtk_widget_get_size_request (GTK_WIDGET (label), &kept, NULL);
  gtk_widget_set_size_request (GTK_WIDGET (label), -1, -1);
  gtk_widget_measure (GTK_WIDGET (label), GTK_ORIENTATION_HORIZONTAL, -1, NULL, &needed, NULL,
                      NULL);
  gtk_widget_set_size_request (GTK_WIDGET (label),
                               kept > needed + MAX_SLACK ? needed : MAX (kept, needed), -1);
}

static void
set_count (GtkLabel *label, gpointer button, const char *format, mpz_srcptr count)
{
  g_autofree char *number = life_number_format_short (count);
  g_autofree char *text = g_strdup_printf (format, number);

  if (g_str_equal (text, gtk_label_get_text (label)))
    return;
  set_steady_text (label, text);
  gtk_accessible_update_property (button, GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
}

static void
update_counts (LifeBottomBar *self)
{
  const LifePattern *pattern = life_model_get_pattern (self->model);
  LIFE_NUMBER (population);

  life_cells_get_population (pattern->cells, population);
  set_count (self->generation, self->generation_button, _ ("Generation %s"), pattern->generation);
  set_count (self->population, self->population_button, _ ("Population %s"), population);
}

static void
update_speed (LifeBottomBar *self)
{
  g_autofree char *asked = NULL;
  g_autofree char *reached = NULL;

  g_object_get (self->model, "speed-label", &asked, "rate-label", &reached, NULL);
  gtk_range_set_value (self->speed, life_model_get_speed (self->model));
  set_steady_text (self->speed_value, *reached ? reached : asked);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->speed), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT,
                                  asked, -1);
}

/* A file may bring a size that the buttons do not otherwise reach. */
static void
show_side (GtkSpinButton *button, int side, gboolean endless)
{
  const int digits = MAX (MIN_SIDE_DIGITS, (int) log10 (MAX (side, 1)) + 1);

  gtk_editable_set_width_chars (GTK_EDITABLE (button), digits);
  gtk_editable_set_max_width_chars (GTK_EDITABLE (button), digits);
  gtk_spin_button_set_range (button, MIN (side, LIFE_MIN_SIDE), MAX (side, LIFE_MAX_SIDE));
  gtk_spin_button_set_value (button, side);
  gtk_widget_set_tooltip_text (GTK_WIDGET (button),
                               endless ? _ ("The grid is endless. Change this to give it edges.")
                                       : NULL);
  if (endless)
    gtk_widget_add_css_class (GTK_WIDGET (button), "unused");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (button), "unused");
}

static void
update_grid (LifeBottomBar *self)
{
  const LifeEdges edges = life_model_get_edges (self->model);
  const gboolean lists_other =
      gtk_string_list_get_string (self->edge_names, LIFE_EDGES_OTHER) != NULL;
  int width, height;

  g_object_get (self->model, "width", &width, "height", &height, NULL);
  self->updating = TRUE;
  show_side (self->width, width, edges == LIFE_EDGES_ENDLESS);
  show_side (self->height, height, edges == LIFE_EDGES_ENDLESS);
  if (edges == LIFE_EDGES_OTHER && !lists_other)
    /* Translators: edges that join in some other way, such as those of a Klein bottle. */
    gtk_string_list_append (self->edge_names, _ ("Special"));
  gtk_drop_down_set_selected (self->edges, edges);
  if (edges != LIFE_EDGES_OTHER && lists_other)
    gtk_string_list_remove (self->edge_names, LIFE_EDGES_OTHER);
  self->updating = FALSE;
}

static void
update_rule (LifeBottomBar *self)
{
  const LifePattern *pattern = life_model_get_pattern (self->model);
  g_autofree char *whole = life_rule_and_grid_to_string (pattern->rule, &pattern->grid);
  g_autofree char *name = g_strdup_printf (_ ("Rule %s"), life_rule_get_name (pattern->rule));
  g_autofree char *tooltip = g_strdup_printf (_ ("Change the Rule (%s)"), whole);

  gtk_label_set_text (self->rule, life_rule_get_name (pattern->rule));
  gtk_widget_set_tooltip_text (self->rule_button, tooltip);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->rule_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  name, -1);
}

static void
speed_changed_cb (LifeBottomBar *self)
{
  life_model_set_speed (self->model, (int) lround (gtk_range_get_value (self->speed)));
}

static void
size_changed_cb (LifeBottomBar *self)
{
  if (!self->updating)
    life_model_resize (self->model, gtk_spin_button_get_value_as_int (self->width),
                       gtk_spin_button_get_value_as_int (self->height));
}

static void
edges_changed_cb (LifeBottomBar *self)
{
  if (self->model && !self->updating)
    life_model_set_edges (self->model, gtk_drop_down_get_selected (self->edges));
}

static void
copy_population_cb (LifeBottomBar *self)
{
  LIFE_NUMBER (population);

  life_cells_get_population (life_model_get_pattern (self->model)->cells, population);
  life_copy_number (GTK_WIDGET (self), population);
}

static void
create_go_to (GtkMenuButton *button, gpointer data)
{
  LifeBottomBar *self = data;

  if (!gtk_menu_button_get_popover (button))
    gtk_menu_button_set_popover (button, life_go_to_new (self->model));
}

static void
life_bottom_bar_dispose (GObject *object)
{
  LifeBottomBar *self = LIFE_BOTTOM_BAR (object);

  if (self->model)
    g_signal_handlers_disconnect_by_data (self->model, self);
  g_clear_object (&self->model);
  gtk_widget_dispose_template (GTK_WIDGET (self), LIFE_TYPE_BOTTOM_BAR);
  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (self)));)
    gtk_widget_unparent (child);
  G_OBJECT_CLASS (life_bottom_bar_parent_class)->dispose (object);
}

static void
life_bottom_bar_class_init (LifeBottomBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = life_bottom_bar_dispose;

  gtk_widget_class_set_css_name (widget_class, "bottombar");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_layout_manager_type (widget_class, LIFE_TYPE_WRAP_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class, LIFE_APP_PATH "/life-bottom-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeBottomBar, generation_button);
  gtk_widget_class_bind_template_child (widget_class, LifeBottomBar, generation);
  gtk_widget_class_bind_template_child (widget_class, LifeBottomBar, population_button);
  gtk_widget_class_bind_template_child (widget_class, LifeBottomBar, population);
  gtk_widget_class_bind_template_child (widget_class, LifeBottomBar, speed);
  gtk_widget_class_bind_template_child (widget_class, LifeBottomBar, speed_value);
  gtk_widget_class_bind_template_child (widget_class, LifeBottomBar, width);
  gtk_widget_class_bind_template_child (widget_class, LifeBottomBar, height);
  gtk_widget_class_bind_template_child (widget_class, LifeBottomBar, edges);
  gtk_widget_class_bind_template_child (widget_class, LifeBottomBar, edge_names);
  gtk_widget_class_bind_template_child (widget_class, LifeBottomBar, rule_button);
  gtk_widget_class_bind_template_child (widget_class, LifeBottomBar, rule);
  gtk_widget_class_bind_template_callback (widget_class, copy_population_cb);
  gtk_widget_class_bind_template_callback (widget_class, speed_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, size_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, edges_changed_cb);
}

static void
side_entered_cb (GtkWidget *button)
{
  gtk_widget_activate_action (button, "win.focus-grid", NULL);
}

static void
set_up_side (GtkSpinButton *button)
{
  /* Leaves Ctrl+Z to the window, which undoes the resize */
  gtk_editable_set_enable_undo (GTK_EDITABLE (button), FALSE);
  g_signal_connect (gtk_editable_get_delegate (GTK_EDITABLE (button)), "activate",
                    G_CALLBACK (side_entered_cb), NULL);
}

static void
life_bottom_bar_init (LifeBottomBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->generation_button, create_go_to, self, NULL);
  life_name_drop_down (self->edges, _ ("Edges"));
  gtk_adjustment_set_upper (gtk_range_get_adjustment (self->speed), LIFE_SPEED_FASTEST);
  set_up_side (self->width);
  set_up_side (self->height);
}

void
life_bottom_bar_set_model (LifeBottomBar *self, LifeModel *model)
{
  static const struct
  {
    const char *signal;
    void (*update) (LifeBottomBar *self);
  } updates[] = {
    { "notify::pattern", update_counts },
    { "notify::speed-label", update_speed },
    { "notify::rate-label", update_speed },
    { "notify::width", update_grid },
    { "notify::height", update_grid },
    { "notify::edges", update_grid },
    { "edited", update_rule },
    { "replaced", update_rule },
  };

  self->model = g_object_ref (model);
  for (guint i = 0; i < G_N_ELEMENTS (updates); i++)
    {
      g_signal_connect_swapped (model, updates[i].signal, G_CALLBACK (updates[i].update), self);
      updates[i].update (self);
    }
}

void
life_bottom_bar_ask_generation (LifeBottomBar *self)
{
  gtk_menu_button_popup (self->generation_button);
}
