/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The text field holds the rule. The toggles and presets only write to it, and everything on show
 * is worked out from it, so the parts cannot disagree. */

#include "config.h"

#include "ui/rules/life-rule-editor.h"

#include "core/life-builder.h"
#include "core/rule/life-rule-names.h"
#include "ui/common/life-dialogs.h"
#include "ui/common/life-widget-names.h"
#include "ui/common/life-widget-style.h"
#include "ui/rules/life-preview.h"

#include <glib/gi18n.h>

#define N_COUNTS 9

static const LifeGrid preview_grid = { LIFE_TOPOLOGY_TORUS, 128, 64 };
static const LifeSoup preview_recipe = { .density = 0.35, .seed = 1 };
static const LifeRect preview_soup = { -24, -12, 48, 24 };
static const LifeRect preview_rect = { -32, -18, 64, 36 };

struct _LifeRuleEditor
{
  AdwWindow parent_instance;

  GtkWidget *apply, *counts;
  LifePreview *preview;
  GtkLabel *sentence, *mistake;
  AdwComboRow *presets;
  GtkEditable *entry;
  GtkBox *birth_box, *survival_box;
  GtkToggleButton *birth[N_COUNTS], *survival[N_COUNTS];

  LifeController *controller;
  LifeRule *rule; /* The last valid one that was typed */
  LifeGrid grid;
  LifeRulePlaces *places; /* With the tab's own rule, which may have no file */
  gboolean showing;       /* The controls are being set to match the text */
};

G_DEFINE_FINAL_TYPE (LifeRuleEditor, life_rule_editor, ADW_TYPE_WINDOW)

/* From the colon on; NULL if the text names no grid. */
static const char *
get_suffix (LifeRuleEditor *self)
{
  return strchr (gtk_editable_get_text (self->entry), ':');
}

static void
write_rule (LifeRuleEditor *self, const char *name)
{
  g_autofree char *text = g_strconcat (name, get_suffix (self), NULL);

  gtk_editable_set_text (self->entry, text);
}

static void
toggled_cb (LifeRuleEditor *self)
{
  g_autoptr (LifeRule) rule = NULL;
  guint16 birth = 0;
  guint16 survival = 0;

  if (self->showing)
    return;

  for (guint count = 0; count < N_COUNTS; count++)
    {
      birth |= gtk_toggle_button_get_active (self->birth[count]) << count;
      survival |= gtk_toggle_button_get_active (self->survival[count]) << count;
    }
  rule = life_rule_with_counts (self->rule, birth, survival);
  if (!rule)
    rule = life_rule_with_counts (self->rule, birth & ~1U, survival);
  write_rule (self, life_rule_get_name (rule));
}

/* The presets are the named rules, and then one entry that stands for all others. */
static void
preset_chosen_cb (LifeRuleEditor *self)
{
  gsize n_named;
  const LifeNamedRule *named = life_named_rules (&n_named);
  guint chosen;

  if (self->showing)
    return;
  chosen = adw_combo_row_get_selected (self->presets);
  if (chosen < n_named)
    write_rule (self, named[chosen].rule);
  else
    adw_action_row_set_subtitle (ADW_ACTION_ROW (self->presets), "");
}

static void
show_preset (LifeRuleEditor *self)
{
  gsize n_named;
  const LifeNamedRule *first = life_named_rules (&n_named);
  const LifeNamedRule *named = life_named_rule_for (self->rule);
  g_autofree char *subtitle = g_markup_escape_text (named ? _ (named->description) : "", -1);

  adw_combo_row_set_selected (self->presets, named ? (gsize) (named - first) : n_named);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->presets), subtitle);
}

static void
show_counts (LifeRuleEditor *self, GtkToggleButton **toggles, guint counts)
{
  const guint most = __builtin_popcount (life_rule_get_neighbour_mask (self->rule));

  for (guint count = 0; count < N_COUNTS; count++)
    {
      gtk_widget_set_sensitive (GTK_WIDGET (toggles[count]), count <= most);
      gtk_toggle_button_set_active (toggles[count], counts >> count & 1);
    }
}

/* A soup of all states, since a rule table may do nothing with only state 1. */
static LifeCells *
make_mixed_soup (const LifeRule *rule)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (preview_recipe.seed);
  g_autofree guint8 *states = g_malloc (preview_soup.width * preview_soup.height);

  for (gint64 i = 0; i < preview_soup.width * preview_soup.height; i++)
    states[i] = g_rand_boolean (random)
                    ? g_rand_int_range (random, 0, (int) life_rule_get_states (rule))
                    : 0;
  return life_cells_new_from_states (&preview_soup, states);
}

/* Always the same soup, so that any difference is the rule's doing. */
static void
show_preview (LifeRuleEditor *self)
{
  g_autoptr (LifeCells) soup = life_rule_has_arbitrary_states (self->rule)
                                   ? make_mixed_soup (self->rule)
                                   : life_soup_make (&preview_recipe, &preview_soup, NULL, NULL);
  LifeGrid grid = preview_grid;

  life_rule_fit_grid (self->rule, &grid, NULL);

  g_autoptr (LifePattern) pattern = life_pattern_new (soup, self->rule, &grid);

  life_preview_show (self->preview, pattern, &preview_rect);
}

static void
show_rule (LifeRuleEditor *self)
{
  g_autofree char *sentence = life_rule_describe (self->rule);
  guint16 birth, survival;
  const gboolean has_counts = life_rule_get_counts (self->rule, &birth, &survival);

  self->showing = TRUE;
  show_preset (self);
  show_counts (self, self->birth, birth);
  show_counts (self, self->survival, survival);
  self->showing = FALSE;

  gtk_widget_set_sensitive (self->counts, has_counts);
  gtk_label_set_text (self->sentence, sentence);
  show_preview (self);
}

static void
text_changed_cb (LifeRuleEditor *self)
{
  const char *text = gtk_editable_get_text (self->entry);
  g_autoptr (GError) error = NULL;
  /* An empty field is no mistake: it is where typing begins. */
  g_autoptr (LifeRule) rule =
      *text ? life_rule_and_grid_parse (text, self->places, &self->grid, &error) : NULL;
  const gboolean valid = rule != NULL;

  gtk_widget_set_sensitive (self->apply, valid);
  gtk_widget_set_visible (GTK_WIDGET (self->mistake), error != NULL);
  gtk_label_set_text (self->mistake, error ? error->message : "");
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->entry), GTK_ACCESSIBLE_STATE_INVALID,
                               error ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE,
                               -1);
  life_widget_set_css_class (GTK_WIDGET (self->entry), "error", error != NULL);

  if (valid)
    {
      life_rule_set (&self->rule, rule);
      show_rule (self);
    }
}

static void
apply_cb (LifeRuleEditor *self)
{
  if (!gtk_widget_get_sensitive (self->apply))
    return;
  life_run_command (self->controller, "set-rule",
                    &(LifeArgument){ .rule = self->rule,
                                     .grid = self->grid,
                                     .has_grid = get_suffix (self) != NULL });
  gtk_window_close (GTK_WINDOW (self));
}

static GtkToggleButton *
add_toggle (LifeRuleEditor *self, GtkBox *box, guint count, const char *name_format)
{
  g_autofree char *digit = g_strdup_printf ("%u", count);
  g_autofree char *name = g_strdup_printf (name_format, count);
  GtkWidget *toggle = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", gtk_label_new (digit),
                                    "tooltip-text", name, NULL);

  life_set_accessible_name (toggle, name);
  g_signal_connect_swapped (toggle, "toggled", G_CALLBACK (toggled_cb), self);
  gtk_box_append (box, toggle);
  return GTK_TOGGLE_BUTTON (toggle);
}

static void
show_name_cb (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (
      item, gtk_label_new (gtk_string_object_get_string (gtk_list_item_get_item (item))));
}

static void
add_presets (LifeRuleEditor *self)
{
  gsize n_named;
  const LifeNamedRule *named = life_named_rules (&n_named);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  g_autoptr (GtkListItemFactory) whole_name = gtk_signal_list_item_factory_new ();

  /* The row's own label would shrink to an ellipsis beside a long description. */
  g_signal_connect (whole_name, "bind", G_CALLBACK (show_name_cb), NULL);
  adw_combo_row_set_list_factory (self->presets, adw_combo_row_get_factory (self->presets));
  adw_combo_row_set_factory (self->presets, whole_name);

  for (gsize i = 0; i < n_named; i++)
    gtk_string_list_append (names, named[i].name);
  /* Translators: a rule that is none of the presets. */
  gtk_string_list_append (names, _ ("Custom"));
  adw_combo_row_set_model (self->presets, G_LIST_MODEL (names));
  g_signal_connect_swapped (self->presets, "notify::selected", G_CALLBACK (preset_chosen_cb), self);
}

static void
life_rule_editor_dispose (GObject *object)
{
  LifeRuleEditor *self = LIFE_RULE_EDITOR (object);

  /* The combo row loses its selection as it goes. */
  self->showing = TRUE;
  g_clear_object (&self->controller);
  g_clear_pointer (&self->places, life_rule_places_free);
  g_clear_pointer (&self->rule, life_rule_unref);
  gtk_widget_dispose_template (GTK_WIDGET (self), LIFE_TYPE_RULE_EDITOR);
  G_OBJECT_CLASS (life_rule_editor_parent_class)->dispose (object);
}

static void
life_rule_editor_class_init (LifeRuleEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = life_rule_editor_dispose;

  g_type_ensure (LIFE_TYPE_PREVIEW);
  gtk_widget_class_set_template_from_resource (widget_class, LIFE_APP_PATH "/life-rule-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeRuleEditor, apply);
  gtk_widget_class_bind_template_child (widget_class, LifeRuleEditor, counts);
  gtk_widget_class_bind_template_child (widget_class, LifeRuleEditor, preview);
  gtk_widget_class_bind_template_child (widget_class, LifeRuleEditor, sentence);
  gtk_widget_class_bind_template_child (widget_class, LifeRuleEditor, mistake);
  gtk_widget_class_bind_template_child (widget_class, LifeRuleEditor, presets);
  gtk_widget_class_bind_template_child (widget_class, LifeRuleEditor, entry);
  gtk_widget_class_bind_template_child (widget_class, LifeRuleEditor, birth_box);
  gtk_widget_class_bind_template_child (widget_class, LifeRuleEditor, survival_box);
  gtk_widget_class_bind_template_callback (widget_class, text_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, apply_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
life_rule_editor_init (LifeRuleEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_presets (self);
  for (guint count = 0; count < N_COUNTS; count++)
    {
      self->birth[count] =
          add_toggle (self, self->birth_box, count,
                      ngettext ("Born with %u neighbour", "Born with %u neighbours", count));
      self->survival[count] = add_toggle (
          self, self->survival_box, count,
          ngettext ("Survives with %u neighbour", "Survives with %u neighbours", count));
    }
}

void
life_rule_editor_present (LifePage *page)
{
  LifeController *controller = life_page_get_controller (page);
  LifeRuleEditor *self = g_object_new (LIFE_TYPE_RULE_EDITOR, NULL);
  const LifePattern *pattern = life_controller_get_pattern (controller);
  /* The window's own controls show the plainer grids; only this field can show the others. */
  g_autofree char *text = life_rule_and_grid_to_string (
      pattern->rule, life_grid_get_edges (&pattern->grid) == LIFE_EDGES_OTHER ? &pattern->grid
                                                                              : &LIFE_GRID_ENDLESS);

  self->controller = g_object_ref (controller);
  self->places = life_rule_places_new ();
  life_rule_add_to_places (pattern->rule, self->places);
  gtk_editable_set_text (self->entry, text);
  life_dialog_fit (GTK_WINDOW (self), GTK_WIDGET (page));
  gtk_window_present (GTK_WINDOW (self));
}
