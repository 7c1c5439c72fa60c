/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/learn/life-gate-panel.h"

#include "commands/life-object.h"
#include "model/learn/life-gate.h"
#include "model/life-workspace.h"
#include "ui/common/life-speech.h"

#include <glib/gi18n.h>

struct _LifeGatePanel
{
  AdwBin parent_instance;

  LifeWorkspace *workspace;
  LifeModel *model; /* The workspace's */
  GtkLabel *title, *summary, *output;
  GtkSwitch *switch_a, *switch_b;
  GtkWidget *input_b;
  GtkImage *lamp;

  gboolean has_gate;
  LifeGate gate;
};

G_DEFINE_FINAL_TYPE (LifeGatePanel, life_gate_panel, ADW_TYPE_BIN)

static const LifeCells *
get_cells (LifeGatePanel *self)
{
  return life_model_get_pattern (self->model)->cells;
}

static gboolean
in_lesson (LifeGatePanel *self)
{
  return life_document_get_exercise (life_workspace_get_document (self->workspace)) != NULL;
}

static void
set_input (LifeGatePanel *self, guint input, gboolean on)
{
  g_autoptr (LifeCells) cells = NULL;

  if (life_gate_read_input (self->gate, get_cells (self), input) == on)
    return;
  cells = life_gate_set_input (self->gate, get_cells (self), input, on);
  life_run_command (life_workspace_get_controller (self->workspace), "set-cells",
                    &(LifeArgument){ .cells = cells });
}

static void
switched_cb (LifeGatePanel *self, GParamSpec *pspec, GtkSwitch *flipped)
{
  set_input (self, flipped == self->switch_b, gtk_switch_get_active (flipped));
}

static void
pin_activated_cb (LifeGatePanel *self, guint input)
{
  set_input (self, input, !life_gate_read_input (self->gate, get_cells (self), input));
}

static const char *
describe_output (gboolean lit)
{
  return lit ? _ ("Output: on") : _ ("Output: off");
}

static void
show_output (LifeGatePanel *self, gboolean lit)
{
  const char *text = describe_output (lit);

  if (g_str_equal (gtk_label_get_text (self->output), text))
    return;
  if (*gtk_label_get_text (self->output) && gtk_widget_get_mapped (GTK_WIDGET (self)))
    life_speak (self, text);
  gtk_label_set_text (self->output, text);
  gtk_image_set_from_icon_name (self->lamp,
                                lit ? "life-lamp-on-symbolic" : "life-lamp-off-symbolic");
  gtk_widget_set_css_classes (GTK_WIDGET (self->lamp),
                              (const char *[]){ "gate-lamp", lit ? "lit" : NULL, NULL });
}

/* The switches follow the cells, so they stay true through Undo and the time slider. */
static void
read_cells (LifeGatePanel *self)
{
  GtkSwitch *switches[LIFE_GATE_MAX_INPUTS] = { self->switch_a, self->switch_b };
  const char *names[LIFE_GATE_MAX_INPUTS] = { "A", "B" }; /* Longer ones would overlap */
  const guint n_inputs = life_gate_count_inputs (self->gate);
  LifePin pins[LIFE_GATE_MAX_INPUTS + 1];
  LifeCell at;
  gboolean lit;

  if (!self->has_gate)
    return;

  g_assert (n_inputs <= LIFE_GATE_MAX_INPUTS);
  for (guint input = 0; input < n_inputs; input++)
    {
      at = life_gate_locate_input (self->gate, input);
      lit = life_gate_read_input (self->gate, get_cells (self), input);
      pins[input] = (LifePin){ LIFE_PIN_SWITCH, at.x, at.y, names[input], lit };
      /* Even setting what it has would end a switch's slide, before the click has counted */
      if (gtk_switch_get_active (switches[input]) != lit)
        gtk_switch_set_active (switches[input], lit);
    }

  at = life_gate_locate_output (self->gate);
  lit = life_gate_read_output (self->gate, get_cells (self));
  pins[n_inputs] =
      (LifePin){ LIFE_PIN_LAMP, at.x, at.y, in_lesson (self) ? _ ("Lamp") : _ ("Output"), lit };
  show_output (self, lit);
  /* A lesson shows each switch once, where the keyboard can reach it too. */
  life_scene_set_pins (life_workspace_get_scene (self->workspace),
                       pins + (in_lesson (self) ? n_inputs : 0),
                       in_lesson (self) ? 1 : n_inputs + 1);
}

static void
update_summary (LifeGatePanel *self)
{
  gtk_label_set_text (self->summary, life_model_get_running (self->model)
                                         ? life_gate_get_summary (self->gate)
                                         : _ ("Press Start to let the gliders fly"));
}

static void
look_for_gate (LifeGatePanel *self)
{
  const gboolean had_gate = self->has_gate;

  self->has_gate = life_gate_recognise (life_model_get_pattern (self->model), &self->gate);
  gtk_widget_set_visible (GTK_WIDGET (self), self->has_gate);
  if (self->has_gate)
    {
      gtk_label_set_text (self->title, life_gate_get_name (self->gate));
      gtk_widget_set_visible (self->input_b, life_gate_count_inputs (self->gate) > 1);
      gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->title)), !in_lesson (self));
      gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->output)), !in_lesson (self));
      update_summary (self);
      read_cells (self);
    }
  else if (had_gate)
    life_scene_set_pins (life_workspace_get_scene (self->workspace), NULL, 0);
}

static void
replaced_cb (LifeGatePanel *self)
{
  look_for_gate (self);
  if (self->has_gate && !in_lesson (self))
    {
      const LifeRect rect = life_gate_get_rect (self->gate);

      life_camera_show_rect (life_workspace_get_camera (self->workspace), &rect);
    }
}

static void
life_gate_panel_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LifeGatePanel *self = LIFE_GATE_PANEL (object);

  g_return_if_fail (!self->workspace);
  self->workspace = g_value_dup_object (value);
  self->model = life_workspace_get_model (self->workspace);
  life_listen (self->model, "notify::pattern", read_cells, self);
  life_listen (self->model, "notify::running", update_summary, self);
  life_listen (life_model_get_controller (self->model), "edited", look_for_gate, self);
  life_listen (life_model_get_controller (self->model), "replaced", replaced_cb, self);
  life_listen (life_workspace_get_scene (self->workspace), "pin-activated", pin_activated_cb, self);
  look_for_gate (self);
}

static void
life_gate_panel_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), LIFE_TYPE_GATE_PANEL);
  g_clear_object (&LIFE_GATE_PANEL (object)->workspace);
  G_OBJECT_CLASS (life_gate_panel_parent_class)->dispose (object);
}

static void
life_gate_panel_class_init (LifeGatePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = life_gate_panel_set_property;
  G_OBJECT_CLASS (klass)->dispose = life_gate_panel_dispose;
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, life_param_spec_workspace ());

  gtk_widget_class_set_template_from_resource (widget_class, LIFE_APP_PATH "/life-gate-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeGatePanel, title);
  gtk_widget_class_bind_template_child (widget_class, LifeGatePanel, summary);
  gtk_widget_class_bind_template_child (widget_class, LifeGatePanel, output);
  gtk_widget_class_bind_template_child (widget_class, LifeGatePanel, switch_a);
  gtk_widget_class_bind_template_child (widget_class, LifeGatePanel, switch_b);
  gtk_widget_class_bind_template_child (widget_class, LifeGatePanel, input_b);
  gtk_widget_class_bind_template_child (widget_class, LifeGatePanel, lamp);
  gtk_widget_class_bind_template_callback (widget_class, switched_cb);
}

static void
life_gate_panel_init (LifeGatePanel *self)
{
  const long longest =
      MAX (g_utf8_strlen (describe_output (TRUE), -1), g_utf8_strlen (describe_output (FALSE), -1));

  gtk_widget_init_template (GTK_WIDGET (self));
  /* Room for either text, so that the switches stay under the pointer. */
  gtk_label_set_width_chars (self->output, (int) longest - 1);
}
