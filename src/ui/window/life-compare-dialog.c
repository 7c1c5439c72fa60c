/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/window/life-compare-dialog.h"

#include "commands/life-object.h"
#include "core/life-text.h"
#include "ui/common/life-dialogs.h"
#include "ui/common/life-widget-names.h"

#include <glib/gi18n.h>

#define OTHERS "life-other-workspaces"
#define MAX_TITLE_LENGTH 20

static void
compare (LifeWorkspace *own, LifeWorkspace *other)
{
  g_autofree char *name = g_strdup_printf (
      _ ("Compared with “%s”"), life_document_get_title (life_workspace_get_document (other)));

  life_comparison_begin (life_workspace_get_comparison (own), life_workspace_get_model (other),
                         life_workspace_get_pattern (other)->generation, name);
}

static void
chosen_cb (LifeWorkspace *own, const char *response, AdwMessageDialog *dialog)
{
  const GPtrArray *others = g_object_get_data (G_OBJECT (dialog), OTHERS);
  GtkDropDown *choice = GTK_DROP_DOWN (adw_message_dialog_get_extra_child (dialog));

  compare (own, others->pdata[gtk_drop_down_get_selected (choice)]);
}

/* Several may be "Untitled". */
static char *
describe (LifeWorkspace *workspace)
{
  g_autofree char *title = life_text_shorten (
      life_document_get_title (life_workspace_get_document (workspace)), MAX_TITLE_LENGTH);
  g_autofree char *cells = NULL;
  LIFE_NUMBER (count);

  life_cells_get_population (life_workspace_get_pattern (workspace)->cells, count);
  cells =
      life_number_printf (ngettext ("%s cell", "%s cells", life_number_to_plural (count)), count);
  return g_strjoin (" · ", title, cells, NULL);
}

static void
ask (LifePage *page, GPtrArray *others)
{
  AdwMessageDialog *dialog = life_question_new (GTK_WIDGET (page), _ ("Compare with a Tab"), NULL);
  GtkStringList *titles = gtk_string_list_new (NULL);
  GtkWidget *choice;

  for (guint i = 0; i < others->len; i++)
    gtk_string_list_take (titles, describe (others->pdata[i]));
  choice = gtk_drop_down_new (G_LIST_MODEL (titles), NULL);
  life_name_drop_down (GTK_DROP_DOWN (choice), _ ("Compare with a Tab"));
  g_object_set_data_full (G_OBJECT (dialog), OTHERS, g_ptr_array_ref (others),
                          (GDestroyNotify) g_ptr_array_unref);
  adw_message_dialog_set_extra_child (dialog, choice);
  adw_message_dialog_add_response (dialog, "compare", _ ("C_ompare"));
  adw_message_dialog_set_response_appearance (dialog, "compare", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "compare");
  life_listen (dialog, "response::compare", chosen_cb, life_page_get_workspace (page));
  gtk_window_present (GTK_WINDOW (dialog));
}

void
life_compare_with_tab (LifeTabs *tabs)
{
  LifePage *page = life_tabs_get_page (tabs);
  g_autoptr (GPtrArray) pages = life_tabs_dup_pages_of_all_windows (tabs);
  g_autoptr (GPtrArray) others = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < pages->len; i++)
    if (pages->pdata[i] != page)
      g_ptr_array_add (others, g_object_ref (life_page_get_workspace (pages->pdata[i])));
  if (others->len == 0)
    life_page_toast (page, _ ("Open the other pattern in a tab first"));
  else if (others->len == 1)
    compare (life_page_get_workspace (page), others->pdata[0]);
  else
    ask (page, others);
}
