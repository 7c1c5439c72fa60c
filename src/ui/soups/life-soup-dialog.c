/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/soups/life-soup-dialog.h"

#include "commands/life-object.h"
#include "model/soups/life-find-words.h"
#include "model/soups/life-soup-lab.h"
#include "ui/common/life-card.h"
#include "ui/common/life-dialogs.h"
#include "ui/common/life-inhibitor.h"
#include "ui/common/life-widget-names.h"
#include "ui/common/life-widget-style.h"
#include "ui/page/life-toaster.h"
#include "ui/soups/life-soup-choice.h"

#include <glib/gi18n.h>

/* For this long after the pointer has moved over them, cards hold still to be clicked. */
#define AIMING_MICROSECONDS (2 * G_USEC_PER_SEC)

struct _LifeSoupDialog
{
  AdwWindow parent_instance;
  GtkWindow *owner;
  LifeSoupFunc open;
  LifeBudget *budget;
  LifeSoupLab *lab;
  LifeInhibitor *inhibitor;
  LifeCollection *collection; /* In the gallery */
  LifeToaster *toaster;
  graphene_point_t pointer;
  gint64 aimed;

  AdwWindowTitle *title;
  LifeSoupChoice *choice;
  GtkDropDown *filter, *order;
  GtkWidget *search_button, *aside_button, *spinner, *gallery, *view, *message;
  AdwToastOverlay *toasts;
  AdwStatusPage *status;
  LifeCardList *cards; /* Of the LifeSpecimen in @collection */
};

G_DEFINE_FINAL_TYPE (LifeSoupDialog, life_soup_dialog, ADW_TYPE_WINDOW)

static void
describe_cb (LifeSoupDialog *self, const LifeSpecimen *specimen, guint position, LifeCardItem *item)
{
  g_autoptr (LifePattern) soup =
      specimen->object ? NULL : life_collection_make_soup (self->collection, specimen);
  g_autofree char *title = life_specimen_dup_title (specimen);
  g_autofree char *detail = life_find_describe (specimen->code);
  g_autofree char *count = life_number_format_int ((gint64) specimen->count);
  g_autofree char *rarity = life_describe_rarity (specimen->count, self->collection->n_soups);
  g_autofree char *figures = g_strdup_printf ("%s× · %s", count, rarity);
  g_autofree char *tooltip = g_strjoin ("\n", title, detail, figures, specimen->code, NULL);

  life_card_item_set_gallery_face (item,
                                   (LifeCardFace){ specimen->object ?: soup, title, detail, figures,
                                                   specimen->is_new ? _ ("New") : NULL, tooltip });
}

/* Notable soups come in degrees, such as diehards of 500 and of 700 steps. "All Finds" shows only
 * the rarest of each sort. @notes holds the codes of those shown so far. */
static gboolean
is_lesser_note (GPtrArray *notes, const LifeSpecimen *specimen)
{
  if (!life_finds_differ_in_degree (specimen->code, specimen->code))
    return FALSE;
  if (g_ptr_array_find_with_equal_func (notes, specimen->code,
                                        (GEqualFunc) life_finds_differ_in_degree, NULL))
    return TRUE;
  g_ptr_array_add (notes, specimen->code);
  return FALSE;
}

static void
update_gallery (LifeSoupDialog *self)
{
  const LifeCollection *collection = life_soup_lab_get_collection (self->lab);
  /* The first entry is for everything, and the others are in the order of LifeFindKind */
  const guint filter = gtk_drop_down_get_selected (self->filter);
  g_autoptr (GPtrArray) notes = g_ptr_array_new ();
  g_autoptr (GPtrArray) shown = g_ptr_array_new ();

  g_clear_pointer (&self->collection, life_collection_unref);
  self->collection = collection ? life_collection_ref (collection) : NULL;
  for (guint i = 0; collection && i < collection->specimens->len; i++)
    {
      LifeSpecimen *specimen = &g_array_index (collection->specimens, LifeSpecimen, i);

      if (filter == 0 ? !is_lesser_note (notes, specimen)
                      : life_find_get_kind (specimen->code) == filter - 1)
        g_ptr_array_add (shown, specimen);
    }
  life_sort_specimens (shown, gtk_drop_down_get_selected (self->order));
  life_card_list_set_values (self->cards, shown);
  gtk_widget_set_visible (self->message, shown->len == 0);
}

static void
show_status (LifeSoupDialog *self, const char *icon, const char *title, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *markup = g_markup_escape_text (valid, -1);

  g_object_set (self->status, "icon-name", icon, "title", title, "description", markup, NULL);
}

static void
update_status (LifeSoupDialog *self, guint64 n_soups)
{
  const GError *error = life_soup_lab_get_error (self->lab);
  const gboolean is_read = error || life_soup_lab_get_collection (self->lab);

  if (error)
    show_status (self, "dialog-warning-symbolic",
                 life_soup_lab_is_damaged (self->lab) ? _ ("The Collection Cannot Be Read")
                                                      : _ ("Cannot Search"),
                 error->message);
  else if (!is_read)
    show_status (self, NULL, "", "");
  else if (life_soup_lab_is_searching (self->lab))
    show_status (self, "life-random-symbolic", _ ("Searching…"),
                 _ ("Under a rule whose soups keep growing, each takes a long time."));
  else
    show_status (self, "life-random-symbolic", _ ("Nothing Found Yet"),
                 _ ("A soup is a patch of random cells. Press Search to run thousands, and see "
                    "what they leave."));
  gtk_widget_set_visible (GTK_WIDGET (self->status), n_soups == 0);
  gtk_widget_set_visible (self->aside_button, life_soup_lab_is_damaged (self->lab));
  gtk_widget_set_visible (self->gallery, n_soups > 0);
  g_object_set (self->spinner, "spinning",
                !is_read || (life_soup_lab_is_searching (self->lab) && n_soups == 0), NULL);
}

static void
update_header (LifeSoupDialog *self, guint64 n_soups, guint n_kinds)
{
  const gboolean searching = life_soup_lab_is_searching (self->lab);
  g_autofree char *soups =
      life_number_printf_int (ngettext ("%s soup", "%s soups", n_soups), (gint64) n_soups);
  g_autofree char *kinds =
      life_number_printf_int (ngettext ("%s kind", "%s kinds", n_kinds), n_kinds);
  g_autofree char *subtitle = g_strjoin (" · ", soups, kinds, NULL);
  g_autoptr (GError) misfit = NULL;

  adw_window_title_set_subtitle (self->title, n_soups > 0 ? subtitle : "");
  gtk_button_set_label (GTK_BUTTON (self->search_button), searching ? _ ("Pause") : _ ("Search"));
  life_widget_set_css_class (self->search_button, "suggested-action",
                             !searching && !life_soup_lab_get_error (self->lab));
  gtk_widget_set_sensitive (self->search_button,
                            life_soup_symmetry_check (life_soup_choice_get_symmetry (self->choice),
                                                      life_soup_choice_get_rule (self->choice),
                                                      NULL, &misfit));
  gtk_widget_set_tooltip_text (self->search_button, misfit ? misfit->message : NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "lab.export", n_soups > 0);
}

static void
update (LifeSoupDialog *self)
{
  const LifeCollection *collection = life_soup_lab_get_collection (self->lab);

  life_inhibitor_set_active (self->inhibitor, life_soup_lab_is_searching (self->lab));
  update_header (self, collection ? collection->n_soups : 0,
                 collection ? collection->specimens->len : 0);
  update_status (self, collection ? collection->n_soups : 0);
  if (collection != self->collection
      && (!life_card_list_get_value (self->cards, 0) || !life_soup_lab_is_searching (self->lab)
          || g_get_monotonic_time () - self->aimed > AIMING_MICROSECONDS))
    update_gallery (self);
}

/* GTK also reports motion when the widgets move under a pointer that is still. */
static void
motion_cb (LifeSoupDialog *self, double x, double y)
{
  const graphene_point_t pointer = { (float) x, (float) y };

  if (!graphene_point_equal (&pointer, &self->pointer))
    self->aimed = g_get_monotonic_time ();
  self->pointer = pointer;
}

static void
filter_cb (LifeSoupDialog *self)
{
  if (!self->lab)
    return;
  gtk_widget_activate_action (self->view, "list.scroll-to-item", "u", 0);
  update_gallery (self);
}

static void
open_lab (LifeSoupDialog *self)
{
  g_clear_object (&self->lab);
  self->lab = life_soup_lab_new (life_soup_choice_get_rule (self->choice),
                                 life_soup_choice_get_symmetry (self->choice), self->budget);
  life_listen (self->lab, "notify", update, self);
  update (self);
}

static void
search_cb (LifeSoupDialog *self)
{
  life_soup_lab_set_searching (self->lab, !life_soup_lab_is_searching (self->lab));
}

static void
set_aside_cb (LifeSoupDialog *self)
{
  life_soup_lab_set_aside (self->lab);
}

static void
activated_cb (LifeSoupDialog *self, guint card)
{
  const LifeSpecimen *specimen = life_card_list_get_value (self->cards, card);
  g_autoptr (LifePattern) soup = life_collection_make_soup (self->collection, specimen);

  if (soup || specimen->object)
    self->open (self->owner, soup, specimen);
  else
    life_toaster_show (self->toaster, life_toast_new (_ ("The collection names no soup for this")));
}

/* Exporting */

static void
exported_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LifeSoupDialog) self = data;
  g_autoptr (GError) error = NULL;

  if (!life_soup_lab_export_finish (result, &error))
    life_show_error (GTK_WIDGET (self), _ ("Could Not Export the Collection"), error);
  else if (self->lab)
    life_toaster_show (self->toaster, life_toast_new (_ ("Collection exported")));
}

static void
file_chosen_cb (GObject *source, GAsyncResult *result, gpointer as_csv)
{
  LifeSoupDialog *self = LIFE_SOUP_DIALOG (source);
  g_autoptr (GFile) file = life_choose_file_finish (result);

  if (file && self->lab)
    life_soup_lab_export_async (self->lab, file, GPOINTER_TO_INT (as_csv), exported_cb,
                                g_object_ref (self));
}

static void
export_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LifeSoupChoice *choice = LIFE_SOUP_DIALOG (widget)->choice;
  const char *extension = g_variant_get_string (parameter, NULL);
  GtkFileChooser *chooser =
      life_file_chooser_new (widget, _ ("Export the Collection"), GTK_FILE_CHOOSER_ACTION_SAVE);
  g_autofree char *name = g_strdup_printf (
      "%s-%s.%s", life_rule_get_name (life_soup_choice_get_rule (choice)),
      life_soup_symmetry_get_name (life_soup_choice_get_symmetry (choice)), extension);

  gtk_file_chooser_set_current_name (chooser, g_strdelimit (name, "/", '-'));
  life_choose_file_async (widget, chooser, file_chosen_cb,
                          GINT_TO_POINTER (g_str_equal (extension, "csv")));
}

/* However the dialog goes away, the search stops with it. */
static void
life_soup_dialog_unrealize (GtkWidget *widget)
{
  g_clear_object (&LIFE_SOUP_DIALOG (widget)->lab);
  GTK_WIDGET_CLASS (life_soup_dialog_parent_class)->unrealize (widget);
}

static void
life_soup_dialog_dispose (GObject *object)
{
  LifeSoupDialog *self = LIFE_SOUP_DIALOG (object);

  g_clear_pointer (&self->collection, life_collection_unref);
  g_clear_object (&self->budget);
  g_clear_object (&self->toaster);
  gtk_widget_dispose_template (GTK_WIDGET (object), LIFE_TYPE_SOUP_DIALOG);
  G_OBJECT_CLASS (life_soup_dialog_parent_class)->dispose (object);
}

static void
life_soup_dialog_class_init (LifeSoupDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = life_soup_dialog_dispose;
  widget_class->unrealize = life_soup_dialog_unrealize;
  g_type_ensure (LIFE_TYPE_SOUP_CHOICE);
  gtk_widget_class_install_action (widget_class, "lab.export", "s", export_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, LIFE_APP_PATH "/life-soup-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeSoupDialog, title);
  gtk_widget_class_bind_template_child (widget_class, LifeSoupDialog, choice);
  gtk_widget_class_bind_template_child (widget_class, LifeSoupDialog, filter);
  gtk_widget_class_bind_template_child (widget_class, LifeSoupDialog, order);
  gtk_widget_class_bind_template_child (widget_class, LifeSoupDialog, search_button);
  gtk_widget_class_bind_template_child (widget_class, LifeSoupDialog, aside_button);
  gtk_widget_class_bind_template_child (widget_class, LifeSoupDialog, spinner);
  gtk_widget_class_bind_template_child (widget_class, LifeSoupDialog, toasts);
  gtk_widget_class_bind_template_child (widget_class, LifeSoupDialog, status);
  gtk_widget_class_bind_template_child (widget_class, LifeSoupDialog, gallery);
  gtk_widget_class_bind_template_child (widget_class, LifeSoupDialog, view);
  gtk_widget_class_bind_template_child (widget_class, LifeSoupDialog, cards);
  gtk_widget_class_bind_template_child (widget_class, LifeSoupDialog, message);
  gtk_widget_class_bind_template_callback (widget_class, open_lab);
  gtk_widget_class_bind_template_callback (widget_class, filter_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_cb);
  gtk_widget_class_bind_template_callback (widget_class, set_aside_cb);
  gtk_widget_class_bind_template_callback (widget_class, describe_cb);
  gtk_widget_class_bind_template_callback (widget_class, activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, motion_cb);
}

static void
life_soup_dialog_init (LifeSoupDialog *self)
{
  self->inhibitor =
      life_inhibitor_new (GTK_WIDGET (self), GTK_APPLICATION_INHIBIT_IDLE, _ ("Searching soups"));
  gtk_widget_init_template (GTK_WIDGET (self));
  self->toaster = life_toaster_new (self->toasts);
  life_name_drop_down (self->filter, _ ("Show"));
  life_name_drop_down (self->order, _ ("Order"));
}

void
life_soup_dialog_present (GtkWindow *owner, GSettings *settings, LifeBudget *budget,
                          const LifeRule *rule, LifeSoupFunc open)
{
  LifeSoupDialog *self = life_take_side_window (owner, LIFE_TYPE_SOUP_DIALOG);

  self->owner = owner;
  self->open = open;
  g_set_object (&self->budget, budget);
  if (!self->lab)
    {
      gtk_window_set_default_size (GTK_WINDOW (self),
                                   MIN (780, gtk_widget_get_width (GTK_WIDGET (owner))), 680);
      g_settings_bind (settings, "soup-order", self->order, "selected", G_SETTINGS_BIND_DEFAULT);
      life_soup_choice_keep_symmetry (self->choice, settings);
      life_soup_choice_set_rule (self->choice, rule);
    }
  if (!self->lab)
    open_lab (self);
  gtk_window_present (GTK_WINDOW (self));
}
