/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/rules/life-rules-dialog.h"

#include "commands/life-object.h"
#include "core/rule/life-rule-names.h"
#include "engine/life-engine.h"
#include "model/learn/life-gate.h"
#include "ui/common/life-dialogs.h"
#include "ui/common/life-speech.h"
#include "ui/common/life-widget-names.h"
#include "ui/common/life-widget-style.h"
#include "ui/rules/life-preview.h"
#include "ui/rules/life-rule-picture.h"

#include <glib/gi18n.h>

struct _LifeRulesDialog
{
  AdwWindow parent_instance;

  AdwViewStack *pages;
  GtkWidget *other_rule;
  GtkLabel *other_rule_title, *other_rule_sentence, *colour_key;
  GtkFlowBox *cards;
  LifePreview *collision;
  AdwPreferencesGroup *gates;
};

typedef struct
{
  const char *block, *picture, *title, *text;
} Rule;

static const Rule rules[] = {
  { "O...O....", N_ ("A live cell with one neighbour dies"), N_ ("Underpopulation"),
    N_ ("A live cell with fewer than two live neighbours dies.") },
  { ".O..OO...", N_ ("A live cell with two neighbours lives on"), N_ ("Survival"),
    N_ ("A live cell with two or three live neighbours lives on.") },
  { "O.O.O.OO.", N_ ("A live cell with four neighbours dies"), N_ ("Overpopulation"),
    N_ ("A live cell with more than three live neighbours dies.") },
  { "O.O....O.", N_ ("A dead cell with three neighbours comes alive"), N_ ("Birth"),
    N_ ("A dead cell with exactly three live neighbours comes alive.") },
};

G_DEFINE_FINAL_TYPE (LifeRulesDialog, life_rules_dialog, ADW_TYPE_WINDOW)

static void
speak_page (LifeRulesDialog *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self)) && self->pages)
    life_speak_labels (adw_view_stack_get_visible_child (self->pages));
}

static void
pattern_changed_cb (LifeRulesDialog *self, GParamSpec *pspec, LifeModel *model)
{
  const LifeRule *rule = life_model_get_pattern (model)->rule;
  const LifeNamedRule *named = NULL;
  g_autofree char *title = NULL;
  g_autofree char *sentence = NULL;

  gtk_widget_set_visible (self->other_rule, !life_rule_is_conway (rule));
  if (life_rule_is_conway (rule))
    return;

  named = life_named_rule_for (rule);
  title = g_strdup_printf (_ ("Another rule is in force: %s"),
                           named ? named->name : life_rule_get_name (rule));
  sentence = life_rule_describe (rule);
  gtk_label_set_text (self->other_rule_title, title);
  gtk_label_set_text (self->other_rule_sentence, sentence);
}

static void
add_rule_card (LifeRulesDialog *self, const Rule *rule)
{
  GtkBox *card =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
  GtkWidget *picture = life_rule_picture_new (rule->block);

  gtk_widget_add_css_class (GTK_WIDGET (card), "card");
  gtk_widget_add_css_class (GTK_WIDGET (card), "rule-card");
  gtk_widget_set_margin_bottom (picture, 6);
  life_set_accessible_name (picture, _ (rule->picture));
  gtk_box_append (card, picture);
  gtk_box_append (card, g_object_new (GTK_TYPE_LABEL, "label", _ (rule->title), "css-classes",
                                      (const char *[]){ "heading", NULL }, NULL));
  gtk_box_append (card, g_object_new (GTK_TYPE_LABEL, "label", _ (rule->text), "wrap", TRUE,
                                      "justify", GTK_JUSTIFY_CENTER, "max-width-chars", 24, NULL));
  gtk_box_append (card,
                  g_object_new (GTK_TYPE_BUTTON, "label", _ ("Try It"), "halign", GTK_ALIGN_CENTER,
                                "valign", GTK_ALIGN_END, "vexpand", TRUE, "margin-top", 6,
                                "action-target", g_variant_new_string (rule->block), "action-name",
                                "win.try-block", NULL));
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_last_child (GTK_WIDGET (card))),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, _ (rule->text), -1);
  gtk_flow_box_append (
      self->cards, g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "focusable", FALSE, "child", card, NULL));
}

static void
add_gate_row (LifeRulesDialog *self, LifeGate gate)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", life_gate_get_name (gate),
                                 "subtitle", life_gate_get_summary (gate), NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", "media-playback-start-symbolic",
                                    "valign", GTK_ALIGN_CENTER, NULL);
  /* Translators: %s is a name, such as "NAND gate". */
  g_autofree char *label = g_strdup_printf (_ ("Try the %s"), life_gate_get_name (gate));

  gtk_widget_add_css_class (button, "circular");
  gtk_widget_set_tooltip_text (button, label);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", gate);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.open-gate");
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (row), button);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  life_set_accessible_name (button, label);
  adw_preferences_group_add (self->gates, row);
}

/* The top of the NOT gate with its input on: two streams that wipe each other out. */
static void
show_collision (LifeRulesDialog *self)
{
  g_autoptr (LifePattern) gate = life_gate_build (LIFE_GATE_NOT, NULL);
  g_autoptr (LifeCells) cells = NULL;
  g_autoptr (LifePattern) opened = NULL;
  g_autoptr (LifePattern) colliding = NULL;

  if (gate == NULL)
    return;
  cells = life_gate_set_input (LIFE_GATE_NOT, gate->cells, 0, TRUE);
  opened = life_pattern_with_cells (gate, cells);
  colliding = life_advance (opened, LIFE_GATE_DELAY, NULL, NULL);
  if (colliding)
    life_preview_show (self->collision, colliding, &(LifeRect){ -2, -3, 93, 40 });
}

static void
show_colour_key (LifeRulesDialog *self)
{
  const LifeStyle style = life_widget_get_style (GTK_WIDGET (self));
  const LifePalette palette = life_style_get_palette (&style);
  g_autofree char *markup = g_markup_printf_escaped (
      "<span color='#%06x'>■</span> %s    <span color='#%06x'>■</span> %s    <span "
      "color='#%06x'>●</span> %s",
      palette.newborn, _ ("Just born"), palette.live, _ ("Older"), palette.trail, _ ("Just died"));

  gtk_label_set_markup (self->colour_key, markup);
}

static void
life_rules_dialog_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), LIFE_TYPE_RULES_DIALOG);
  G_OBJECT_CLASS (life_rules_dialog_parent_class)->dispose (object);
}

static void
life_rules_dialog_class_init (LifeRulesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = life_rules_dialog_dispose;
  g_type_ensure (LIFE_TYPE_PREVIEW);
  gtk_widget_class_set_template_from_resource (widget_class, LIFE_APP_PATH "/life-rules-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeRulesDialog, other_rule);
  gtk_widget_class_bind_template_child (widget_class, LifeRulesDialog, other_rule_title);
  gtk_widget_class_bind_template_child (widget_class, LifeRulesDialog, other_rule_sentence);
  gtk_widget_class_bind_template_child (widget_class, LifeRulesDialog, cards);
  gtk_widget_class_bind_template_child (widget_class, LifeRulesDialog, collision);
  gtk_widget_class_bind_template_child (widget_class, LifeRulesDialog, colour_key);
  gtk_widget_class_bind_template_child (widget_class, LifeRulesDialog, gates);
  gtk_widget_class_bind_template_child (widget_class, LifeRulesDialog, pages);

  gtk_widget_class_install_action (widget_class, "win.open-gate", "u", life_hand_over_action);
  gtk_widget_class_install_action (widget_class, "win.try-block", "s", life_hand_over_action);
  gtk_widget_class_install_action (widget_class, "win.edit-rule", NULL, life_hand_over_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
life_rules_dialog_init (LifeRulesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++)
    add_rule_card (self, &rules[i]);
  for (LifeGate gate = 0; gate < LIFE_N_GATES; gate++)
    add_gate_row (self, gate);
  show_collision (self);
  show_colour_key (self);
}

void
life_rules_dialog_present (LifePage *page)
{
  LifeModel *model = life_workspace_get_model (life_page_get_workspace (page));
  LifeRulesDialog *self = g_object_new (LIFE_TYPE_RULES_DIALOG, NULL);

  g_signal_connect_object (model, "notify::pattern", G_CALLBACK (pattern_changed_cb), self,
                           G_CONNECT_SWAPPED);
  pattern_changed_cb (self, NULL, model);
  life_dialog_fit (GTK_WINDOW (self), GTK_WIDGET (page));
  gtk_window_present (GTK_WINDOW (self));
  life_listen (self->pages, "notify::visible-child", speak_page, self);
  speak_page (self);
}
