/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/life-entry-dialog.h"

#include "core/life-text.h"
#include "ui/common/life-card-list.h"
#include "ui/common/life-dialogs.h"

#include <glib/gi18n.h>

/* So many can be seen at once, and need no search. */
#define FEW_ENTRIES 5

struct _LifeEntryDialog
{
  AdwWindow parent_instance;

  GTask *task; /* NULL once it has its answer */

  GPtrArray *entries;
  char *name; /* Of the file; may be NULL */

  AdwWindowTitle *title;
  GtkWidget *search_bar, *search, *nothing_found;
  GtkListView *list;
  LifeCardList *cards; /* Of LifeEntry */
};

G_DEFINE_FINAL_TYPE (LifeEntryDialog, life_entry_dialog, ADW_TYPE_WINDOW)

static void
answer (LifeEntryDialog *self, const LifeLoaded *loaded)
{
  g_autoptr (GTask) task = g_steal_pointer (&self->task);

  if (task)
    g_task_return_pointer (task, loaded ? life_loaded_copy (loaded) : NULL,
                           (GDestroyNotify) life_loaded_free);
}

static void
activate_cb (LifeEntryDialog *self, guint position)
{
  const LifeEntry *entry = life_card_list_get_value (self->cards, position);

  if (!entry)
    return;
  if (!entry->loaded)
    {
      life_show_error (GTK_WIDGET (self), _ ("Could Not Open the Pattern"), entry->error);
      return;
    }
  answer (self, entry->loaded);
  gtk_window_close (GTK_WINDOW (self));
}

static char *
describe (const LifeEntry *entry)
{
  g_autofree char *count = NULL;
  LIFE_NUMBER (population);

  if (!entry->loaded)
    return g_utf8_make_valid (entry->error->message, -1);
  life_cells_get_population (entry->loaded->pattern->cells, population);
  count = life_number_format_short (population);
  /* Translators: the second %s is a rule, such as B3/S23 */
  return g_strdup_printf (
      ngettext ("%s cell, %s", "%s cells, %s", life_number_to_plural (population)), count,
      life_rule_get_name (entry->loaded->pattern->rule));
}

static void
describe_cb (LifeEntryDialog *self, const LifeEntry *entry, guint position, LifeCardItem *item)
{
  g_autofree char *name =
      *entry->name ? g_strdup (entry->name) : g_strdup_printf (_ ("Pattern %u"), entry->number);
  g_autofree char *words = describe (entry);
  g_autofree char *title = life_text_shorten (name, LIFE_MAX_MESSAGE_LENGTH);
  g_autofree char *detail = life_text_shorten (words, LIFE_MAX_MESSAGE_LENGTH);

  life_card_item_set_face (item,
                           &(LifeCardFace){ entry->loaded ? entry->loaded->pattern : NULL, title,
                                            detail, .label = name, .marked = !entry->loaded });
}

static void
show_entries (LifeEntryDialog *self)
{
  g_autoptr (GPtrArray) found =
      life_entries_search (self->entries, gtk_editable_get_text (GTK_EDITABLE (self->search)));
  g_autofree char *number = life_number_format_int (found->len);
  g_autofree char *count =
      g_strdup_printf (ngettext ("%s pattern", "%s patterns", found->len), number);
  g_autofree char *subtitle = g_strjoin (" · ", count, self->name, NULL);

  adw_window_title_set_subtitle (self->title, subtitle);
  gtk_widget_set_visible (self->nothing_found, found->len == 0);
  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->list)), 0);
  life_card_list_set_values (self->cards, found);
}

/* The list lags a moment behind the typing. */
static void
search_activate_cb (LifeEntryDialog *self)
{
  show_entries (self);
  activate_cb (self, 0);
}

static GStrv
get_detail_classes (GtkListItem *item, gboolean is_unreadable)
{
  return g_strdupv ((char *[]){ is_unreadable ? "error" : "dim-label", NULL });
}

static gboolean
life_entry_dialog_close_request (GtkWindow *window)
{
  answer (LIFE_ENTRY_DIALOG (window), NULL);
  return GTK_WINDOW_CLASS (life_entry_dialog_parent_class)->close_request (window);
}

static void
life_entry_dialog_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), LIFE_TYPE_ENTRY_DIALOG);
  G_OBJECT_CLASS (life_entry_dialog_parent_class)->dispose (object);
}

static void
life_entry_dialog_finalize (GObject *object)
{
  g_clear_pointer (&LIFE_ENTRY_DIALOG (object)->entries, g_ptr_array_unref);
  g_free (LIFE_ENTRY_DIALOG (object)->name);
  G_OBJECT_CLASS (life_entry_dialog_parent_class)->finalize (object);
}

static void
life_entry_dialog_class_init (LifeEntryDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = life_entry_dialog_dispose;
  G_OBJECT_CLASS (class)->finalize = life_entry_dialog_finalize;
  GTK_WINDOW_CLASS (class)->close_request = life_entry_dialog_close_request;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, LIFE_APP_PATH "/life-entry-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeEntryDialog, title);
  gtk_widget_class_bind_template_child (widget_class, LifeEntryDialog, list);
  gtk_widget_class_bind_template_child (widget_class, LifeEntryDialog, search_bar);
  gtk_widget_class_bind_template_child (widget_class, LifeEntryDialog, search);
  gtk_widget_class_bind_template_child (widget_class, LifeEntryDialog, nothing_found);
  gtk_widget_class_bind_template_child (widget_class, LifeEntryDialog, cards);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
  gtk_widget_class_bind_template_callback (widget_class, describe_cb);
  gtk_widget_class_bind_template_callback (widget_class, show_entries);
  gtk_widget_class_bind_template_callback (widget_class, search_activate_cb);
  gtk_widget_class_bind_template_callback (widget_class, gtk_window_close);
  gtk_widget_class_bind_template_callback (widget_class, get_detail_classes);
}

static void
life_entry_dialog_init (LifeEntryDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
life_choose_entry_async (GtkWidget *parent, const LifeLoaded *loaded, const char *name,
                         GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (parent, NULL, callback, data);
  LifeEntryDialog *self;

  if (!loaded->entries || !life_widget_is_in_window (parent))
    {
      g_task_return_pointer (task, life_loaded_copy (loaded), (GDestroyNotify) life_loaded_free);
      return;
    }
  self = g_object_new (LIFE_TYPE_ENTRY_DIALOG, NULL);
  self->task = g_steal_pointer (&task);
  self->entries = g_ptr_array_ref (loaded->entries);
  self->name = g_strdup (name);
  show_entries (self);
  gtk_widget_set_visible (self->search_bar, self->entries->len > FEW_ENTRIES);
  life_dialog_fit (GTK_WINDOW (self), parent);
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (self->entries->len > FEW_ENTRIES ? self->search : GTK_WIDGET (self->list));
}

LifeLoaded *
life_choose_entry_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
