/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/life-soup-dialog.h"

#include "model/inspect/life-soup-lab.h"
#include "model/life-object.h"
#include "ui/common/life-gallery.h"

#include <glib/gi18n.h>

#define MAX_CARDS 200

struct _LifeSoupDialog
{
  AdwWindow parent_instance;
  LifeRule *rule;
  LifeSoupLab *lab;
  GBinding *searching;
  GHashTable *pictures; /* LifePattern by code */
  GPtrArray *finds;     /* Of the lab's haul, commonest first */
  guint64 first_new;    /* The soups before this one are from earlier visits */

  AdwWindowTitle *title;
  GtkDropDown *symmetry;
  GtkToggleButton *search_button;
  LifeGallery *gallery;
};

G_DEFINE_FINAL_TYPE (LifeSoupDialog, life_soup_dialog, ADW_TYPE_WINDOW)

static const LifeFind *
get_find (LifeSoupDialog *self, guint card)
{
  return self->finds->pdata[self->finds->len - 1 - card];
}

/* What is no object is shown by its soup. */
static const LifePattern *
get_picture (LifeSoupDialog *self, const LifeFind *find)
{
  if (!g_hash_table_contains (self->pictures, find->code))
    g_hash_table_insert (self->pictures, g_strdup (find->code),
                         life_find_make_object (find, self->rule)
                             ?: life_soup_lab_make_soup (self->lab, find));
  return g_hash_table_lookup (self->pictures, find->code);
}

static void
show_card (LifeSoupDialog *self, guint card, guint64 n_soups)
{
  const LifeFind *find = get_find (self, card);
  const LifePattern *picture = get_picture (self, find);
  g_autofree char *count = life_number_format_int ((gint64) find->count);
  g_autofree char *rarity = life_number_format_int ((gint64) (n_soups / MAX (find->count, 1)));
  /* Translators: how many were found, and that this is one for every so many soups */
  g_autofree char *detail = 2 * find->count <= n_soups
                                ? g_strdup_printf (_ ("%s × · 1 in %s"), count, rarity)
                                : g_strdup_printf ("%s ×", count);
  const char *title = g_str_equal (find->code, LIFE_UNDECIDED_CODE) ? _ ("Did not settle")
                      : *find->code == 'x' && *picture->name        ? _ (picture->name)
                                                                    : find->code;

  life_gallery_set_card (self->gallery, card,
                         &(LifeCard){ picture, title, detail,
                                      find->samples[0] >= self->first_new ? _ ("New") : NULL });
}

static void
update (LifeSoupDialog *self)
{
  const LifeHaul *haul = life_soup_lab_get_haul (self->lab);
  const GError *error = life_soup_lab_get_error (self->lab);
  const guint64 n_soups = haul ? life_haul_count_soups (haul) : 0;
  g_autofree char *count = life_number_format_int ((gint64) n_soups);
  g_autofree char *subtitle =
      g_strdup_printf (ngettext ("%s soup under %s", "%s soups under %s", n_soups), count,
                       life_rule_get_name (self->rule));

  if (haul && self->first_new == G_MAXUINT64)
    self->first_new = n_soups;
  g_ptr_array_unref (self->finds);
  self->finds = haul && !error ? life_haul_list_finds (haul) : g_ptr_array_new ();
  for (guint i = 0; i < MIN (self->finds->len, MAX_CARDS); i++)
    show_card (self, i, n_soups);
  life_gallery_trim (self->gallery, MIN (self->finds->len, MAX_CARDS),
                     error ? error->message
                           : _ ("A soup is a patch of random cells. Press Search to run thousands, "
                                "and see what they leave."));
  adw_window_title_set_subtitle (self->title, subtitle);
}

static void
close_lab (LifeSoupDialog *self)
{
  if (!self->lab)
    return;
  g_binding_unbind (self->searching);
  life_soup_lab_close (self->lab);
  g_clear_object (&self->lab);
}

static void
open_lab (LifeSoupDialog *self)
{
  if (!self->rule)
    return;
  close_lab (self);
  self->lab = life_soup_lab_new (
      self->rule, life_soup_symmetry_get (gtk_drop_down_get_selected (self->symmetry)));
  self->first_new = G_MAXUINT64;
  self->searching = g_object_bind_property (self->lab, "searching", self->search_button, "active",
                                            G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  g_hash_table_remove_all (self->pictures);
  life_listen (self->lab, "changed", update, self);
  update (self);
}

static void
toggled_cb (LifeSoupDialog *self)
{
  gtk_button_set_label (GTK_BUTTON (self->search_button),
                        gtk_toggle_button_get_active (self->search_button) ? _ ("Pause")
                                                                           : _ ("Search"));
}

static void
activated_cb (LifeSoupDialog *self, guint card)
{
  g_autoptr (LifePattern) soup = life_soup_lab_make_soup (self->lab, get_find (self, card));

  g_signal_emit_by_name (self, "picked", soup);
}

static void
life_soup_dialog_unrealize (GtkWidget *widget)
{
  close_lab (LIFE_SOUP_DIALOG (widget));
  GTK_WIDGET_CLASS (life_soup_dialog_parent_class)->unrealize (widget);
}

static void
life_soup_dialog_finalize (GObject *object)
{
  LifeSoupDialog *self = LIFE_SOUP_DIALOG (object);

  life_rule_unref (self->rule);
  g_hash_table_unref (self->pictures);
  g_ptr_array_unref (self->finds);
  G_OBJECT_CLASS (life_soup_dialog_parent_class)->finalize (object);
}

static void
life_soup_dialog_class_init (LifeSoupDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = life_soup_dialog_finalize;
  widget_class->unrealize = life_soup_dialog_unrealize;
  life_add_signal_with (class, "picked", G_TYPE_POINTER);
  g_type_ensure (LIFE_TYPE_GALLERY);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, LIFE_APP_PATH "/life-soup-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeSoupDialog, title);
  gtk_widget_class_bind_template_child (widget_class, LifeSoupDialog, symmetry);
  gtk_widget_class_bind_template_child (widget_class, LifeSoupDialog, search_button);
  gtk_widget_class_bind_template_child (widget_class, LifeSoupDialog, gallery);
  gtk_widget_class_bind_template_callback (widget_class, open_lab);
  gtk_widget_class_bind_template_callback (widget_class, toggled_cb);
  gtk_widget_class_bind_template_callback (widget_class, activated_cb);
}

static void
life_soup_dialog_init (LifeSoupDialog *self)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  self->pictures =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) life_pattern_unref);
  self->finds = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; life_soup_symmetry_get (i); i++)
    gtk_string_list_append (names, life_soup_symmetry_get_name (life_soup_symmetry_get (i)));
  gtk_drop_down_set_model (self->symmetry, G_LIST_MODEL (names));
}

LifeSoupDialog *
life_soup_dialog_new (GtkWindow *parent, const LifeRule *rule)
{
  LifeSoupDialog *self = g_object_new (LIFE_TYPE_SOUP_DIALOG, "transient-for", parent, NULL);

  self->rule = life_rule_ref (rule);
  open_lab (self);
  return self;
}
