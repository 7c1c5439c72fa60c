/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/inspector/life-identity-view.h"

#include "model/inspect/life-identity-facts.h"
#include "model/life-workspace.h"
#include "ui/common/life-actions.h"
#include "ui/common/life-widget-names.h"

#include <glib/gi18n.h>

/* An answer that comes sooner replaces the last with no "Identifying…" in between. */
#define PATIENCE_MS 200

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

static void
add_fact (LifeIdentityView *self, const LifeFact *fact)
{
  GtkWidget *key = g_object_new (GTK_TYPE_LABEL, "label", fact->name, "xalign", 0.0, "yalign", 0.0,
                                 "tooltip-text", fact->is_term ? NULL : fact->meaning, NULL);
  GtkWidget *text = g_object_new (
      GTK_TYPE_LABEL, "label", fact->value, "xalign", 1.0, "justify", GTK_JUSTIFY_RIGHT, "wrap",
      TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, "hexpand", TRUE, NULL);

  gtk_widget_add_css_class (key, "dim-label");
  gtk_widget_add_css_class (text, "numeric");
  gtk_grid_attach (self->facts, key, 0, self->n_facts, 1, 1);
  gtk_grid_attach (self->facts, text, 1, self->n_facts++, 1, 1);
  if (fact->is_term)
    gtk_grid_attach (self->facts,
                     g_object_new (GTK_TYPE_LABEL, "label", fact->meaning, "xalign", 0.0, "wrap",
                                   TRUE, "max-width-chars", 1, "css-classes",
                                   (const char *[]){ "caption", "dim-label", "meaning", NULL },
                                   NULL),
                     0, self->n_facts++, 2, 1);
}

static void
show_facts (LifeIdentityView *self, const LifeIdentity *identity)
{
  g_autoptr (GArray) facts = life_identity_list_facts (identity);

  while (self->n_facts > 0)
    gtk_grid_remove_row (self->facts, --self->n_facts);
  for (guint i = 0; i < facts->len; i++)
    add_fact (self, &g_array_index (facts, LifeFact, i));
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
