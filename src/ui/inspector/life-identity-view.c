/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/inspector/life-identity-view.h"

#include "model/life-workspace.h"
#include "ui/common/life-actions.h"
#include "ui/common/life-widget-names.h"

#include <glib/gi18n.h>

/* An answer that comes sooner replaces the last with no "Identifying…" in between. */
#define PATIENCE_MS 200
#define MAX_OUTPUTS 5

struct _LifeIdentityView
{
  AdwBin parent_instance;
  GtkLabel *subject, *message, *title, *detail, *apgcode;
  GtkGrid *facts;
  GtkWidget *identity, *apgcode_box;

  LifeIdentifier *identifier;
  GSignalGroup *identifier_signals;
  guint waiting;
  int n_facts;
};

G_DEFINE_FINAL_TYPE (LifeIdentityView, life_identity_view, ADW_TYPE_BIN)

/* Takes over @value. */
static void
add_fact (LifeIdentityView *self, const char *name, const char *meaning, char *value)
{
  GtkWidget *key = g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "yalign", 0.0,
                                 "tooltip-text", meaning, NULL);
  GtkWidget *text = g_object_new (
      GTK_TYPE_LABEL, "label", value, "xalign", 1.0, "justify", GTK_JUSTIFY_RIGHT, "wrap", TRUE,
      "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, "hexpand", TRUE, NULL);

  gtk_widget_add_css_class (key, "dim-label");
  gtk_widget_add_css_class (text, "numeric");
  gtk_grid_attach (self->facts, key, 0, self->n_facts, 1, 1);
  gtk_grid_attach (self->facts, text, 1, self->n_facts++, 1, 1);
  g_free (value);
}

/* The same for a word that only experts know, with its @meaning on show. */
static void
add_term (LifeIdentityView *self, const char *name, const char *meaning, char *value)
{
  add_fact (self, name, NULL, value);
  gtk_grid_attach (self->facts,
                   g_object_new (GTK_TYPE_LABEL, "label", meaning, "xalign", 0.0, "wrap", TRUE,
                                 "max-width-chars", 1, "css-classes",
                                 (const char *[]){ "caption", "dim-label", "meaning", NULL }, NULL),
                   0, self->n_facts++, 2, 1);
}

/* With up to two decimals. */
static char *
format_mean (double mean)
{
  const gint64 hundredths = (gint64) (mean * 100 + 0.5);

  if (hundredths % 100 == 0)
    return life_number_format_int (hundredths / 100);
  return g_strdup_printf ("%'.*f", hundredths % 10 == 0 ? 1 : 2, mean);
}

static void
add_measures (LifeIdentityView *self, const LifeIdentity *identity)
{
  g_autofree char *fewest = life_number_format_int ((gint64) identity->min_population);
  g_autofree char *most = life_number_format_int ((gint64) identity->max_population);

  if (identity->kind != LIFE_KIND_STILL_LIFE)
    {
      if (identity->mod != 0)
        add_term (self, _ ("Mod"), _ ("Generations until it returns, perhaps turned or mirrored"),
                  life_number_format_int ((gint64) identity->mod));
      add_term (self, _ ("Heat"), _ ("Births and deaths in each generation, on average"),
                format_mean (identity->heat));
    }
  if (identity->kind == LIFE_KIND_OSCILLATOR)
    add_term (self, _ ("Volatility"), _ ("The share of its cells that change"),
              format_mean (life_identity_get_volatility (identity)));
  add_fact (self, _ ("Cells"), _ ("The population, at its lowest and highest"),
            identity->min_population == identity->max_population
                ? g_strdup (most)
                /* Translators: a range of numbers */
                : g_strdup_printf (_ ("%s to %s"), fewest, most));
}

static void
add_details (LifeIdentityView *self, const LifeIdentity *identity)
{
  const LifeDetails *details = identity->details;

  add_fact (self, _ ("Bounding box"), _ ("The room that its phases take"),
            g_strdup_printf ("%ld × %ld", details->width, details->height));
  if (identity->kind == LIFE_KIND_OSCILLATOR)
    add_term (self, _ ("Strict volatility"),
              _ ("The share of its cells that need the whole period"),
              format_mean (details->strict_volatility));
  if (!details->min_rule)
    return;
  add_fact (self, _ ("Least rule"),
            _ ("It behaves the same in every isotropic rule from this one to the greatest"),
            g_strdup (details->min_rule));
  add_fact (self, _ ("Greatest rule"), NULL, g_strdup (details->max_rule));
}

static void
add_outputs (LifeIdentityView *self, const LifeMachine *machine)
{
  g_autofree char *yield = life_machine_describe_yield (machine);
  g_autoptr (GString) lines = g_string_new (yield);

  for (guint i = 0; i < MIN (machine->outputs->len, MAX_OUTPUTS) && machine->outputs->len > 1; i++)
    {
      const LifeOutput *output = &g_array_index (machine->outputs, LifeOutput, i);
      g_autofree char *line = life_output_describe (output);

      g_string_append_printf (lines, "\n%s", line);
    }
  add_fact (self, _ ("Growth per period"), _ ("Cells gained in each period, on average"),
            format_mean (machine->cells));
  add_fact (self, _ ("Makes"), _ ("What it sends out or leaves behind, commonest first"),
            g_strdup (lines->str));
}

static void
show_facts (LifeIdentityView *self, const LifeIdentity *identity)
{
  while (self->n_facts > 0)
    gtk_grid_remove_row (self->facts, --self->n_facts);

  if (mpz_sgn (identity->period) > 0)
    add_fact (self, _ ("Period"), _ ("Generations until it repeats"),
              life_number_format_short (identity->period));
  if (identity->dx != 0 || identity->dy != 0)
    add_fact (self, _ ("Speed"), _ ("c is one cell in each generation"),
              life_velocity_describe (identity->dx, identity->dy, mpz_get_ui (identity->period)));
  if (identity->machine && identity->machine->growth == LIFE_GROWTH_SPACESHIP)
    add_fact (self, _ ("Speed of the tail"),
              _ ("The back end, which destroys what the front makes"),
              life_velocity_describe (identity->machine->tail.dx, identity->machine->tail.dy,
                                      identity->machine->tail.period));
  if (identity->is_measured)
    add_measures (self, identity);
  if (identity->details)
    add_details (self, identity);
  if (identity->machine && identity->machine->growth != LIFE_GROWTH_QUADRATIC)
    add_outputs (self, identity->machine);
  if (identity->fate)
    {
      add_fact (self, _ ("Settles at generation"),
                _ ("The first generation from which nothing new happens"),
                life_number_format_short (identity->fate->generation));
      add_fact (self, _ ("Outcome"), NULL, life_verdict_describe_outcome (identity->fate));
    }
  gtk_widget_set_visible (GTK_WIDGET (self->facts), self->n_facts > 0);
}

static void
show_identity (LifeIdentityView *self, const LifeIdentity *identity)
{
  g_autofree char *sentence = life_identity_describe (identity);

  gtk_label_set_text (self->title, identity->name ? _ (identity->name) : sentence);
  gtk_label_set_text (self->detail, sentence);
  gtk_widget_set_visible (GTK_WIDGET (self->detail), identity->name != NULL);
  gtk_label_set_text (self->apgcode, identity->apgcode ? identity->apgcode : "");
  gtk_widget_set_visible (self->apgcode_box, identity->apgcode != NULL);
  show_facts (self, identity);
  life_stack_show (self->identity);
}

static void
show_message (LifeIdentityView *self, const char *message)
{
  gtk_label_set_text (self->message, message);
  life_stack_show (self->message);
}

static void
lose_patience (gpointer data)
{
  LifeIdentityView *self = data;

  self->waiting = 0;
  show_message (self, _ ("Identifying…"));
}

static void
update (LifeIdentityView *self)
{
  const LifeIdentity *identity = life_query_get_result (LIFE_QUERY (self->identifier));
  const GError *error = life_query_get_error (LIFE_QUERY (self->identifier));

  gtk_label_set_text (self->subject, life_identifier_get_subject (self->identifier));
  if (identity || error)
    g_clear_handle_id (&self->waiting, g_source_remove);
  if (identity)
    show_identity (self, identity);
  else if (error)
    show_message (self, error->message);
  else if (self->waiting == 0)
    self->waiting = g_timeout_add_once (PATIENCE_MS, lose_patience, self);
}

static void
start (LifeIdentityView *self)
{
  show_message (self, "");
  life_identifier_set_wanted (self->identifier, gtk_widget_get_mapped (GTK_WIDGET (self)));
}

static void
stop (LifeIdentityView *self)
{
  if (self->identifier)
    life_identifier_set_wanted (self->identifier, FALSE);
  g_clear_handle_id (&self->waiting, g_source_remove);
}

static void
copy_cb (LifeIdentityView *self)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)),
                          gtk_label_get_text (self->apgcode));
  life_show_toast (GTK_WIDGET (self), _ ("Copied to the clipboard"));
}

static void
copy_post_cb (LifeIdentityView *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *post = life_identifier_make_post (self->identifier, &error);

  if (post)
    gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), post);
  life_show_toast (GTK_WIDGET (self), post ? _ ("Copied to the clipboard") : error->message);
}

static void
life_identity_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LifeIdentityView *self = LIFE_IDENTITY_VIEW (object);

  stop (self);
  g_set_object (&self->identifier, life_workspace_get_identifier (g_value_get_object (value)));
  g_signal_group_set_target (self->identifier_signals, self->identifier);
  start (self);
}

static void
life_identity_view_dispose (GObject *object)
{
  LifeIdentityView *self = LIFE_IDENTITY_VIEW (object);

  stop (self);
  g_clear_object (&self->identifier_signals);
  g_clear_object (&self->identifier);
  gtk_widget_dispose_template (GTK_WIDGET (object), LIFE_TYPE_IDENTITY_VIEW);
  G_OBJECT_CLASS (life_identity_view_parent_class)->dispose (object);
}

static void
life_identity_view_class_init (LifeIdentityViewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->set_property = life_identity_view_set_property;
  G_OBJECT_CLASS (class)->dispose = life_identity_view_dispose;
  g_object_class_install_property (G_OBJECT_CLASS (class), 1, life_param_spec_workspace ());
  gtk_widget_class_set_template_from_resource (widget_class,
                                               LIFE_APP_PATH "/life-identity-view.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeIdentityView, identity);
  gtk_widget_class_bind_template_child (widget_class, LifeIdentityView, subject);
  gtk_widget_class_bind_template_child (widget_class, LifeIdentityView, message);
  gtk_widget_class_bind_template_child (widget_class, LifeIdentityView, title);
  gtk_widget_class_bind_template_child (widget_class, LifeIdentityView, detail);
  gtk_widget_class_bind_template_child (widget_class, LifeIdentityView, facts);
  gtk_widget_class_bind_template_child (widget_class, LifeIdentityView, apgcode);
  gtk_widget_class_bind_template_child (widget_class, LifeIdentityView, apgcode_box);
  gtk_widget_class_bind_template_callback (widget_class, copy_cb);
  gtk_widget_class_bind_template_callback (widget_class, copy_post_cb);
}

static void
life_identity_view_init (LifeIdentityView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  life_name_by_tooltips (GTK_WIDGET (self));
  self->identifier_signals = g_signal_group_new (LIFE_TYPE_IDENTIFIER);
  g_signal_group_connect_swapped (self->identifier_signals, "notify::busy", G_CALLBACK (update),
                                  self);
  g_signal_connect_after (self, "map", G_CALLBACK (start), NULL);
  g_signal_connect (self, "unmap", G_CALLBACK (stop), NULL);
}
