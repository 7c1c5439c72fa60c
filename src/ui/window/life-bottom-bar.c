/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/window/life-bottom-bar.h"

#include "core/life-text.h"
#include "core/rule/life-rule-names.h"
#include "model/life-workspace.h"
#include "ui/common/life-actions.h"
#include "ui/common/life-dialogs.h"
#include "ui/common/life-speech.h"
#include "ui/common/life-widget-names.h"
#include "ui/common/life-widget-style.h"
#include "ui/window/life-go-to.h"
#include "ui/window/life-grid-controls.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_SLACK 32
#define LEAST_WIDTH 348

struct _LifeBottomBar
{
  AdwBin parent_instance;

  LifeWorkspace *workspace;
  LifeModel *model; /* The workspace's */
  GSignalGroup *model_signals, *lesson_signals;
  gboolean narrow;
  LifeGridControls *grid_controls;

  GtkMenuButton *generation_button;
  GtkWidget *population_button, *rule_button, *counts, *speed_box, *speed_label, *grid_box,
      *size_box;
  GtkLabel *generation, *population, *speed_value, *rule;
  GtkRange *speed;
  GtkSpinButton *width, *height;
  GtkDropDown *edges;
};

enum
{
  PROP_WORKSPACE = 1,
  PROP_NARROW,
};

G_DEFINE_FINAL_TYPE (LifeBottomBar, life_bottom_bar, ADW_TYPE_BIN)

/* A label keeps the greatest width that it has needed, so that the bar stays still during a run,
 * until its text is much shorter. A narrow bar has no room for that. */
static void
set_steady_text (LifeBottomBar *self, GtkLabel *label, const char *text)
{
  int kept;
  int needed;

  gtk_label_set_text (label, text);
  gtk_widget_get_size_request (GTK_WIDGET (label), &kept, NULL);
  gtk_widget_set_size_request (GTK_WIDGET (label), -1, -1);
  if (self->narrow)
    return;
  gtk_widget_measure (GTK_WIDGET (label), GTK_ORIENTATION_HORIZONTAL, -1, NULL, &needed, NULL,
                      NULL);
  gtk_widget_set_size_request (GTK_WIDGET (label),
                               kept > needed + MAX_SLACK ? needed : MAX (kept, needed), -1);
}

static void
set_count (LifeBottomBar *self, GtkLabel *label, gpointer button, const char *format,
           mpz_srcptr count)
{
  g_autofree char *text = life_number_printf (format, count);

  if (!g_str_equal (text, gtk_label_get_text (label)))
    set_steady_text (self, label, text);
  /* A screen reader would speak each generation of a run. */
  if (!life_model_get_running (self->model)
      || !(gtk_widget_get_state_flags (button) & GTK_STATE_FLAG_FOCUS_WITHIN))
    life_set_accessible_name (button, text);
}

static void
update_counts (LifeBottomBar *self)
{
  const LifePattern *pattern = life_model_get_pattern (self->model);
  LIFE_NUMBER (population);

  life_cells_get_population (pattern->cells, population);
  set_count (self, self->generation, self->generation_button, _ ("Generation %s"),
             pattern->generation);
  set_count (self, self->population, self->population_button, _ ("Population %s"), population);
}

static void
speed_changed_cb (LifeBottomBar *self)
{
  life_model_set_speed (self->model, (int) lround (gtk_range_get_value (self->speed)));
}

/* The scale speaks for itself while it has the focus. */
static void
tell_speed (LifeBottomBar *self)
{
  g_autofree char *speed = life_speed_to_label (life_model_get_speed (self->model));
  g_autofree char *words = g_strjoin (" ", _ ("Speed"), speed, NULL);

  if (!gtk_widget_has_focus (GTK_WIDGET (self->speed)))
    life_speak (self, words);
}

static void
update_speed (LifeBottomBar *self)
{
  mpz_srcptr step =
      life_pacer_get_step (life_controller_get_pacer (life_model_get_controller (self->model)));
  g_autofree char *factor = mpz_cmp_ui (step, 1) > 0 ? life_number_format_short (step) : NULL;
  const int level = life_model_get_speed (self->model);
  g_autofree char *speed = life_speed_to_label (level);
  g_autofree char *asked = g_strjoin (" × ", speed, factor, NULL);
  g_autofree char *reached = NULL;

  g_object_get (self->model, "rate-label", &reached, NULL);
  g_signal_handlers_block_by_func (self->speed, speed_changed_cb, self);
  gtk_range_set_value (self->speed, level);
  g_signal_handlers_unblock_by_func (self->speed, speed_changed_cb, self);
  set_steady_text (self, self->speed_value, *reached ? reached : asked);
  /* GTK 4.8 gives a screen reader only the number, so that is the rate and not the level. */
  gtk_accessible_update_property (
      GTK_ACCESSIBLE (self->speed), GTK_ACCESSIBLE_PROPERTY_VALUE_NOW,
      ldexp (life_speed_get_steps_per_second (level), (int) life_speed_get_step_exponent (level)),
      GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, asked, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, asked, -1);
}

static void
update_rule (LifeBottomBar *self)
{
  const LifePattern *pattern = life_model_get_pattern (self->model);
  g_autofree char *whole = life_rule_and_grid_to_string (pattern->rule, &pattern->grid);
  g_autofree char *spelt = life_text_shorten (whole, LIFE_MAX_TITLE_LENGTH);
  g_autofree char *rule =
      life_text_shorten (life_rule_get_name (pattern->rule), LIFE_MAX_TITLE_LENGTH);
  g_autofree char *name = g_strdup_printf (_ ("Rule %s"), rule);
  g_autofree char *tooltip = g_strdup_printf (_ ("Change the Rule (%s)"), spelt);
  const LifeNamedRule *named;

  if (g_strcmp0 (tooltip, gtk_widget_get_tooltip_text (self->rule_button)) == 0)
    return;
  named = life_named_rule_for (pattern->rule);
  gtk_label_set_text (self->rule, named ? named->name : rule);
  gtk_widget_set_tooltip_text (self->rule_button, tooltip);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->rule_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  name, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  named ? named->name : "", -1);
}

/* A narrow bar has room for the size or for the edges, which are in Preferences too. */
static void
update_layout (LifeBottomBar *self)
{
  const gboolean has_size = life_model_get_edges (self->model) != LIFE_EDGES_ENDLESS;

  gtk_widget_set_visible (self->grid_box,
                          !life_lesson_get_exercise (life_workspace_get_lesson (self->workspace)));
  gtk_widget_set_visible (self->size_box, has_size);
  gtk_widget_set_visible (GTK_WIDGET (self->edges), !has_size || !self->narrow);
}

static void
set_narrow (LifeBottomBar *self, gboolean narrow)
{
  GtkLabel *labels[] = { self->generation, self->population, self->speed_value };

  self->narrow = narrow;
  life_widget_set_css_class (GTK_WIDGET (self), "narrow", narrow);
  gtk_widget_set_visible (self->speed_label, !narrow);
  for (guint i = 0; i < G_N_ELEMENTS (labels); i++)
    gtk_widget_set_size_request (GTK_WIDGET (labels[i]), -1, -1);
  if (self->workspace)
    update_layout (self);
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
    gtk_menu_button_set_popover (button, life_go_to_new (self->workspace, LIFE_GO_TO_GENERATION));
}

/* Takes back a size that was typed, which would count as soon as the focus left. The key goes on to
 * the window, where it cancels whatever is under way. */
static gboolean
escape_cb (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));
  GtkWidget *button = focus ? gtk_widget_get_ancestor (focus, GTK_TYPE_SPIN_BUTTON) : NULL;
  g_autofree char *side = NULL;

  if (!button)
    return GDK_EVENT_PROPAGATE;
  side = g_strdup_printf ("%d", gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (button)));
  gtk_editable_set_text (GTK_EDITABLE (button), side);
  life_focus_grid (widget);
  return GDK_EVENT_PROPAGATE;
}

/* It turns narrow only once the window has shrunk, so it must not keep the window wide. */
static void
life_bottom_bar_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  GtkWidget *rows = adw_bin_get_child (ADW_BIN (widget));
  int least;

  gtk_widget_measure (rows, GTK_ORIENTATION_HORIZONTAL, -1, &least, natural, NULL, NULL);
  *minimum = MIN (least, LEAST_WIDTH);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    gtk_widget_measure (rows, orientation, for_size < 0 ? -1 : MAX (for_size, least), minimum,
                        natural, NULL, NULL);
}

static GtkSizeRequestMode
life_bottom_bar_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
life_bottom_bar_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *rows = adw_bin_get_child (ADW_BIN (widget));
  int least;

  gtk_widget_measure (rows, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  gtk_widget_allocate (rows, MAX (width, least), height, baseline, NULL);
}

static void
life_bottom_bar_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LifeBottomBar *self = LIFE_BOTTOM_BAR (object);

  if (id == PROP_NARROW)
    {
      set_narrow (self, g_value_get_boolean (value));
      return;
    }
  gtk_menu_button_set_popover (self->generation_button, NULL);
  life_close_popovers (self->counts);
  life_close_popovers (self->speed_box);
  g_set_object (&self->workspace, g_value_get_object (value));
  self->model = life_workspace_get_model (self->workspace);
  g_signal_group_set_target (self->model_signals, self->model);
  g_signal_group_set_target (self->lesson_signals, life_workspace_get_lesson (self->workspace));
  life_grid_controls_set_model (self->grid_controls, self->model);
  update_layout (self);
  update_counts (self);
  update_speed (self);
  update_rule (self);
}

static void
life_bottom_bar_dispose (GObject *object)
{
  LifeBottomBar *self = LIFE_BOTTOM_BAR (object);

  g_clear_object (&self->model_signals);
  g_clear_object (&self->lesson_signals);
  g_clear_object (&self->grid_controls);
  gtk_widget_dispose_template (GTK_WIDGET (object), LIFE_TYPE_BOTTOM_BAR);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (life_bottom_bar_parent_class)->dispose (object);
}

static void
life_bottom_bar_class_init (LifeBottomBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = life_bottom_bar_set_property;
  G_OBJECT_CLASS (klass)->dispose = life_bottom_bar_dispose;
  g_object_class_install_property (G_OBJECT_CLASS (klass), PROP_WORKSPACE,
                                   life_param_spec_workspace ());
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_NARROW,
      g_param_spec_boolean ("narrow", NULL, NULL, FALSE, G_PARAM_WRITABLE));

  widget_class->measure = life_bottom_bar_measure;
  widget_class->get_request_mode = life_bottom_bar_get_request_mode;
  widget_class->size_allocate = life_bottom_bar_size_allocate;
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, escape_cb, NULL);
  gtk_widget_class_set_css_name (widget_class, "bottombar");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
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
  gtk_widget_class_bind_template_child (widget_class, LifeBottomBar, rule_button);
  gtk_widget_class_bind_template_child (widget_class, LifeBottomBar, rule);
  gtk_widget_class_bind_template_child (widget_class, LifeBottomBar, counts);
  gtk_widget_class_bind_template_child (widget_class, LifeBottomBar, speed_box);
  gtk_widget_class_bind_template_child (widget_class, LifeBottomBar, speed_label);
  gtk_widget_class_bind_template_child (widget_class, LifeBottomBar, grid_box);
  gtk_widget_class_bind_template_child (widget_class, LifeBottomBar, size_box);
  gtk_widget_class_bind_template_callback (widget_class, copy_population_cb);
  gtk_widget_class_bind_template_callback (widget_class, speed_changed_cb);
}

static void
life_bottom_bar_init (LifeBottomBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
  self->model_signals = g_signal_group_new (LIFE_TYPE_MODEL);
  g_signal_group_connect_swapped (self->model_signals, "notify::pattern",
                                  G_CALLBACK (update_counts), self);
  g_signal_group_connect_swapped (self->model_signals, "notify::speed", G_CALLBACK (tell_speed),
                                  self);
  g_signal_group_connect_swapped (self->model_signals, "notify::speed", G_CALLBACK (update_speed),
                                  self);
  g_signal_group_connect_swapped (self->model_signals, "notify::rate-label",
                                  G_CALLBACK (update_speed), self);
  g_signal_group_connect_swapped (self->model_signals, "notify::pattern", G_CALLBACK (update_rule),
                                  self);
  g_signal_group_connect_swapped (self->model_signals, "notify::running",
                                  G_CALLBACK (update_counts), self);
  g_signal_group_connect_swapped (self->model_signals, "notify::edges", G_CALLBACK (update_layout),
                                  self);
  self->lesson_signals = g_signal_group_new (LIFE_TYPE_LESSON);
  g_signal_group_connect_swapped (self->lesson_signals, "notify::exercise",
                                  G_CALLBACK (update_layout), self);
  gtk_menu_button_set_create_popup_func (self->generation_button, create_go_to, self, NULL);
  self->grid_controls = life_grid_controls_new (self->width, self->height, self->edges);
  gtk_adjustment_set_upper (gtk_range_get_adjustment (self->speed), LIFE_SPEED_FASTEST);
  g_signal_connect (gtk_editable_get_delegate (GTK_EDITABLE (self->width)), "activate",
                    G_CALLBACK (life_focus_grid), NULL);
  g_signal_connect (gtk_editable_get_delegate (GTK_EDITABLE (self->height)), "activate",
                    G_CALLBACK (life_focus_grid), NULL);
}

/* During a presentation the bar is hidden, and the question stands at the foot of the window. */
static void
ask (LifeBottomBar *self, LifeGoToKind kind, GtkWidget *anchor)
{
  GtkPopover *popover = GTK_POPOVER (life_go_to_new (self->workspace, kind));

  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    {
      anchor = gtk_widget_get_parent (GTK_WIDGET (self));
      gtk_popover_set_pointing_to (popover,
                                   &(GdkRectangle){ 0, gtk_widget_get_height (anchor) - 1, 1, 1 });
    }
  else if (anchor == self->counts)
    gtk_popover_set_pointing_to (
        popover,
        &(GdkRectangle){ 0, 0, gtk_widget_get_width (GTK_WIDGET (self->generation_button)), 1 });
  life_pop_up_once (popover, anchor);
}

void
life_bottom_bar_ask_generation (LifeBottomBar *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    gtk_menu_button_popup (self->generation_button);
  else
    ask (self, LIFE_GO_TO_GENERATION, NULL);
}

void
life_bottom_bar_ask_comparison (LifeBottomBar *self)
{
  ask (self, LIFE_GO_TO_COMPARISON, self->counts);
}

void
life_bottom_bar_ask_text (LifeBottomBar *self)
{
  ask (self, LIFE_GO_TO_TEXT, self->counts);
}

void
life_bottom_bar_ask_label (LifeBottomBar *self)
{
  ask (self, LIFE_GO_TO_LABEL, self->counts);
}

void
life_bottom_bar_ask_position (LifeBottomBar *self)
{
  ask (self, LIFE_GO_TO_POSITION, self->counts);
}

void
life_bottom_bar_ask_paste_position (LifeBottomBar *self)
{
  ask (self, LIFE_GO_TO_PASTE_POSITION, self->counts);
}

void
life_bottom_bar_ask_step (LifeBottomBar *self)
{
  ask (self, LIFE_GO_TO_STEP, self->speed_box);
}
