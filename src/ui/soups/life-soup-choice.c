/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/soups/life-soup-choice.h"

#include "commands/life-object.h"
#include "core/rule/life-rule-names.h"
#include "model/soups/life-soup-lab.h"
#include "ui/common/life-dialogs.h"
#include "ui/common/life-widget-names.h"

#include <glib/gi18n.h>

struct _LifeSoupChoice
{
  GtkBox parent_instance;
  GPtrArray *rules; /* Those in the list, which ends with one more entry */
  guint chosen;
  GPtrArray *symmetries; /* Those in the list, which depend on the rule */
  gboolean is_listing;
  GSettings *settings;
  GtkDropDown *rule, *symmetry;
};

static GParamSpec *symmetry_property;

G_DEFINE_FINAL_TYPE (LifeSoupChoice, life_soup_choice, GTK_TYPE_BOX)

/* Under these, soups settle. */
static const char *const usual_rules[] = {
  "B3/S23", "B36/S23", "B3678/S34678", "B36/S125", "B368/S245", "B38/S23", "B3/S2-i34q", "12/34/3",
};

const LifeRule *
life_soup_choice_get_rule (LifeSoupChoice *self)
{
  return self->rules->pdata[self->chosen];
}

const LifeSoupSymmetry *
life_soup_choice_get_symmetry (LifeSoupChoice *self)
{
  return self->symmetries->pdata[gtk_drop_down_get_selected (self->symmetry)];
}

static const char *
describe_symmetry (const char *name)
{
  static const char *const words[][2] = {
    { "C1", N_ ("No symmetry") },  { "C2", N_ ("Half turn") },     { "C3", N_ ("Third turn") },
    { "C4", N_ ("Quarter turn") }, { "C6", N_ ("Sixth turn") },    { "D2", N_ ("One mirror") },
    { "D4", N_ ("Two mirrors") },  { "D6", N_ ("Three mirrors") }, { "D8", N_ ("Four mirrors") },
    { "D12", N_ ("Six mirrors") },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    if (g_str_has_prefix (name, words[i][0]))
      return _ (words[i][1]);
  return _ ("Strip");
}

/* Lists the rule's symmetries, and selects the one last chosen or else the first, with no notify.
 */
static void
list_symmetries (LifeSoupChoice *self)
{
  g_autofree char *last = g_settings_get_string (self->settings, "soup-symmetry");
  GtkStringList *list = GTK_STRING_LIST (gtk_drop_down_get_model (self->symmetry));
  const LifeSoupSymmetry *symmetry;
  guint index = 0;

  self->is_listing = TRUE;
  gtk_string_list_splice (list, 0, self->symmetries->len, NULL);
  g_ptr_array_set_size (self->symmetries, 0);
  for (guint i = 0; (symmetry = life_soup_symmetry_get (i)); i++)
    if (life_soup_lab_offers (life_soup_choice_get_rule (self), symmetry))
      {
        const char *name = life_soup_symmetry_get_name (symmetry);

        index = g_str_equal (name, last) ? self->symmetries->len : index;
        g_ptr_array_add (self->symmetries, (gpointer) symmetry);
        gtk_string_list_take (list, g_strdup_printf ("%s (%s)", describe_symmetry (name), name));
      }
  gtk_drop_down_set_selected (self->symmetry, index);
  self->is_listing = FALSE;
}

/* Returns its place in the list. */
static guint
add_rule (LifeSoupChoice *self, const LifeRule *rule)
{
  const LifeNamedRule *named = life_named_rule_for (rule);
  guint index;

  if (g_ptr_array_find_with_equal_func (self->rules, rule, (GEqualFunc) life_rule_equal, &index))
    return index;
  gtk_string_list_splice (
      GTK_STRING_LIST (gtk_drop_down_get_model (self->rule)), self->rules->len, 0,
      (const char *[]){ named ? named->name : life_rule_get_name (rule), NULL });
  g_ptr_array_add (self->rules, life_rule_ref (rule));
  return self->rules->len - 1;
}

void
life_soup_choice_set_rule (LifeSoupChoice *self, const LifeRule *rule)
{
  gtk_drop_down_set_selected (self->rule, add_rule (self, life_rule_without_history (rule)));
}

void
life_soup_choice_keep_symmetry (LifeSoupChoice *self, GSettings *settings)
{
  g_set_object (&self->settings, settings);
  list_symmetries (self);
}

static void
rule_typed_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree char *text = life_ask_name_finish (result);
  g_autoptr (GError) error = NULL;
  g_autoptr (LifeRule) rule = text ? life_rule_parse (text, NULL, &error) : NULL;

  if (rule && life_widget_is_in_window (GTK_WIDGET (source)))
    life_soup_choice_set_rule (LIFE_SOUP_CHOICE (source), rule);
  else if (error)
    life_ask_name_again (result, text, error->message);
}

static void
rule_selected_cb (LifeSoupChoice *self)
{
  const guint selected = gtk_drop_down_get_selected (self->rule);

  if (selected == self->rules->len)
    {
      gtk_drop_down_set_selected (self->rule, self->chosen);
      life_ask_name_async (GTK_WIDGET (self), _ ("Search Another Rule"), _ ("Rule"), _ ("_Choose"),
                           life_rule_get_name (life_soup_choice_get_rule (self)), rule_typed_cb,
                           NULL);
    }
  else if (selected != self->chosen)
    {
      self->chosen = selected;
      list_symmetries (self);
      g_object_notify_by_pspec (G_OBJECT (self), symmetry_property);
    }
}

static void
symmetry_selected_cb (LifeSoupChoice *self)
{
  if (self->is_listing)
    return;
  g_settings_set_string (self->settings, "soup-symmetry",
                         life_soup_symmetry_get_name (life_soup_choice_get_symmetry (self)));
  g_object_notify_by_pspec (G_OBJECT (self), symmetry_property);
}

/* Its button can shrink, while its list shows each entry whole. */
static GtkDropDown *
add_drop_down (LifeSoupChoice *self, const char *label)
{
  GtkWidget *drop_down = gtk_drop_down_new_from_strings ((const char *[]){ NULL });
  g_autoptr (GtkListItemFactory) button =
      gtk_builder_list_item_factory_new_from_resource (NULL, LIFE_APP_PATH "/life-short-entry.ui");

  gtk_drop_down_set_list_factory (GTK_DROP_DOWN (drop_down),
                                  gtk_drop_down_get_factory (GTK_DROP_DOWN (drop_down)));
  gtk_drop_down_set_factory (GTK_DROP_DOWN (drop_down), button);
  gtk_widget_set_tooltip_text (drop_down, label);
  life_name_drop_down (GTK_DROP_DOWN (drop_down), label);
  gtk_box_append (GTK_BOX (self), drop_down);
  return GTK_DROP_DOWN (drop_down);
}

static void
life_soup_choice_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_pointer (value, (gpointer) life_soup_choice_get_symmetry (LIFE_SOUP_CHOICE (object)));
}

static void
life_soup_choice_finalize (GObject *object)
{
  g_ptr_array_unref (LIFE_SOUP_CHOICE (object)->rules);
  g_ptr_array_unref (LIFE_SOUP_CHOICE (object)->symmetries);
  g_clear_object (&LIFE_SOUP_CHOICE (object)->settings);
  G_OBJECT_CLASS (life_soup_choice_parent_class)->finalize (object);
}

static void
life_soup_choice_class_init (LifeSoupChoiceClass *class)
{
  G_OBJECT_CLASS (class)->finalize = life_soup_choice_finalize;
  G_OBJECT_CLASS (class)->get_property = life_soup_choice_get_property;
  symmetry_property = g_param_spec_pointer ("symmetry", NULL, NULL, LIFE_PARAM_READ);
  g_object_class_install_property (G_OBJECT_CLASS (class), 1, symmetry_property);
}

static void
life_soup_choice_init (LifeSoupChoice *self)
{
  gtk_box_set_spacing (GTK_BOX (self), 6);
  self->rules = g_ptr_array_new_with_free_func ((GDestroyNotify) life_rule_unref);
  self->symmetries = g_ptr_array_new ();
  self->rule = add_drop_down (self, _ ("Rule"));
  self->symmetry = add_drop_down (self, _ ("Symmetry"));
  for (gsize i = 0; i < G_N_ELEMENTS (usual_rules); i++)
    {
      g_autoptr (LifeRule) rule = life_rule_parse (usual_rules[i], NULL, NULL);

      add_rule (self, rule);
    }
  gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (self->rule)),
                          _ ("Another Rule…"));
  life_listen (self->rule, "notify::selected", rule_selected_cb, self);
  life_listen (self->symmetry, "notify::selected", symmetry_selected_cb, self);
}
