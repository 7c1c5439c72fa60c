/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Tabs, Find Placements, printing and the Soup Lab, each on something small and something large. */

#include "config.h"

#include "analysis/search/life-haul-file.h"
#include "benchmark-window.h"

#include "formats/life-format.h"
#include "ui/soups/life-soup-choice.h"

#define N_TABS 30
#define N_KINDS 50000
#define GLIDER "bo$2bo$3o!"
#define PIXELS_A_FRAME 60

static void
activate (Benchmark *self, const char *action)
{
  g_action_group_activate_action (G_ACTION_GROUP (self->window), action, NULL);
}

static GtkWidget *
look_for_window (const char *type_name)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *link = windows; link; link = link->next)
    if (g_str_equal (G_OBJECT_TYPE_NAME (link->data), type_name))
      return link->data;
  return NULL;
}

static void
load (Benchmark *self, const char *rle, int soup_side)
{
  g_autoptr (LifeLoaded) loaded = rle ? life_load_text (rle, NULL, NULL) : NULL;
  g_autoptr (LifePattern) soup = rle ? NULL : make_soup (soup_side);
  g_autoptr (LifePattern) endless = rle ? NULL : life_pattern_new (soup->cells, NULL, NULL);

  life_run_command (self->controller, "load",
                    &(LifeArgument){ .pattern = rle ? loaded->pattern : endless });
  spin (SETTLING_MS);
}

static void
measure_tabs (Benchmark *self)
{
  LifeTabs *tabs = LIFE_TABS (find_widget (GTK_WIDGET (self->window), LIFE_TYPE_TABS));
  LifePage *first = life_tabs_get_page (tabs);
  g_autoptr (GPtrArray) pages = g_ptr_array_new ();

  load (self, NULL, 2048);
  begin_trial (self);
  for (guint i = 0; i < N_TABS; i++)
    {
      activate (self, "new-tab");
      g_ptr_array_add (pages, life_tabs_get_page (tabs));
      spin (1);
      while (g_main_context_iteration (NULL, FALSE))
        continue;
    }
  life_page_present (first);
  end_trial (self, "Opening 30 tabs");
  life_page_present (pages->pdata[0]);
  spin (SETTLING_MS);
  begin_trial (self);
  life_page_present (first);
  end_trial (self, "Switching to a tab with a 2048x2048 soup");
  begin_trial (self);
  for (guint i = 0; i < N_TABS; i++)
    {
      life_tabs_close (tabs, pages->pdata[i]);
      spin (1);
    }
  end_trial (self, "Closing 30 tabs");
}

static void
measure_placements (Benchmark *self, const char *target)
{
  g_autoptr (LifeLoaded) glider = life_load_text (GLIDER, NULL, NULL);
  g_autofree char *searching = g_strdup_printf ("Find Placements beside %s, for 2 s", target);
  g_autofree char *stopping = g_strdup_printf ("Find Placements beside %s, stopping", target);
  GtkWidget *dialog;
  LifeRect rect;

  life_cells_get_rect (life_model_get_pattern (self->model)->cells, &rect);
  life_run_command (
      self->controller, "float",
      &(LifeArgument){ .pattern = glider->pattern, .cell = { rect.x - 8, rect.y - 8 } });
  spin (SETTLING_MS);
  begin_trial (self);
  activate (self, "find-placements");
  dialog = look_for_window ("LifePlacementsDialog");
  gtk_check_button_set_active (GTK_CHECK_BUTTON (find_widget (dialog, GTK_TYPE_CHECK_BUTTON)),
                               TRUE);
  spin (2000);
  end_trial (self, searching);
  begin_trial (self);
  gtk_window_close (GTK_WINDOW (dialog));
  life_run_command (self->controller, "drop-floating", NULL);
  measure_stop (self, stopping);
}

/* The dialog itself is GTK's, so the trial begins as its Print button is pressed. */
static gboolean
press_print_cb (gpointer data)
{
  GtkWidget *dialog = look_for_window ("GtkPrintUnixDialog");
  GtkWidget *printers = dialog ? find_widget (dialog, GTK_TYPE_COLUMN_VIEW)
                                     ?: find_widget (dialog, GTK_TYPE_TREE_VIEW)
                               : NULL;

  if (!printers || !gtk_widget_get_mapped (printers))
    return G_SOURCE_CONTINUE;
  gtk_widget_child_focus (printers, GTK_DIR_TAB_FORWARD);
  if (GTK_IS_COLUMN_VIEW (printers))
    gtk_selection_model_select_item (gtk_column_view_get_model (GTK_COLUMN_VIEW (printers)), 0,
                                     TRUE);
  spin (SETTLING_MS);
  begin_trial (data);
  gtk_dialog_response (GTK_DIALOG (dialog), GTK_RESPONSE_OK);
  return G_SOURCE_REMOVE;
}

static void
measure_printing (Benchmark *self, const char *action, const char *title)
{
  g_autoptr (GFile) output = g_file_new_build_filename (g_get_home_dir (), "output.pdf", NULL);

  activate (self, action);
  spin (1000);
  g_timeout_add (500, press_print_cb, self);
  gtk_widget_activate (GTK_WIDGET (gtk_widget_get_template_child (
      look_for_window ("LifePrintDialog"), g_type_from_name ("LifePrintDialog"), "print_button")));
  while (!g_file_query_exists (output, NULL))
    spin (1);
  end_trial (self, title);
  g_file_delete (output, NULL, NULL);
}

static gboolean
scroll_cb (GtkWidget *view, GdkFrameClock *clock, gpointer data)
{
  GtkAdjustment *scrolling = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view));

  gtk_adjustment_set_value (scrolling, gtk_adjustment_get_value (scrolling) + PIXELS_A_FRAME);
  return G_SOURCE_CONTINUE;
}

static GtkWidget *
open_lab (Benchmark *self, const char *symmetry)
{
  GtkWidget *lab;
  guint index = 0;

  for (guint i = 0; life_soup_symmetry_get (i) != life_soup_symmetry_find (symmetry, NULL); i++)
    index += life_soup_symmetry_check (life_soup_symmetry_get (i), life_rule_conway (), NULL, NULL);
  activate (self, "soup-lab");
  lab = look_for_window ("LifeSoupDialog");
  gtk_drop_down_set_selected (
      GTK_DROP_DOWN (gtk_widget_get_last_child (find_widget (lab, LIFE_TYPE_SOUP_CHOICE))), index);
  return lab;
}

static guint64
count_soups (GtkWidget *lab)
{
  const char *subtitle =
      adw_window_title_get_subtitle (ADW_WINDOW_TITLE (find_widget (lab, ADW_TYPE_WINDOW_TITLE)));
  guint64 count = 0;

  for (const char *c = subtitle; *c && *c != ' '; c++)
    count = *c == ',' ? count : 10 * count + g_ascii_digit_value (*c);
  return count;
}

/* Then it opens the rarest find, in place of the pattern on show. */
void
measure_search_of_soups (Benchmark *self, const char *symmetry, guint64 n_soups)
{
  g_autofree char *number = life_number_format_int ((gint64) n_soups);
  g_autofree char *searching = g_strdup_printf ("Soup Lab, %s %s soups", number, symmetry);
  GtkWidget *lab = open_lab (self, symmetry), *search = find_widget (lab, GTK_TYPE_BUTTON);

  spin (SETTLING_MS);
  begin_trial (self);
  g_signal_emit_by_name (search, "clicked");
  while (count_soups (lab) < n_soups)
    g_main_context_iteration (NULL, TRUE);
  end_trial (self, searching);
  begin_trial (self);
  g_signal_emit_by_name (search, "clicked");
  measure_stop (self, "Soup Lab, pausing");
  begin_trial (self);
  g_signal_emit_by_name (find_widget (lab, GTK_TYPE_GRID_VIEW), "activate", 0);
  end_trial (self, "Soup Lab, opening the rarest find");
  gtk_window_close (GTK_WINDOW (lab));
}

/* Its codes are only well formed, so it is for a rule whose objects are not looked up by name. */
static void
measure_large_collection (Benchmark *self)
{
  g_autoptr (LifeHaul) haul = life_haul_new ("k_bench", "b36s23", "C1");
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_user_data_dir (), GETTEXT_PACKAGE,
                                                      "soups", "B36%2FS23-C1.haul", NULL);
  GtkWidget *lab, *view;

  life_haul_add_range (haul, 0, N_KINDS);
  for (guint i = 0; i < N_KINDS; i++)
    {
      g_autofree char *code = g_strdup_printf ("xs20_v%xv", i);

      life_haul_add_find (haul, code, 1, i);
    }
  if (!life_haul_save (haul, file, NULL, NULL))
    g_error ("The collection was not saved");
  load (self, "x = 1, y = 1, rule = B36/S23\no!", 0);

  begin_trial (self);
  lab = open_lab (self, "C1");
  view = find_widget (lab, GTK_TYPE_GRID_VIEW);
  while (count_soups (lab) == 0)
    g_main_context_iteration (NULL, TRUE);
  end_trial (self, "Soup Lab, opening 50,000 kinds");
  begin_trial (self);
  gtk_widget_add_tick_callback (view, scroll_cb, NULL, NULL);
  g_signal_emit_by_name (find_widget (lab, GTK_TYPE_BUTTON), "clicked");
  spin (2000);
  end_trial (self, "Soup Lab, searching and scrolling them for 2 s");
  begin_trial (self);
  gtk_window_close (GTK_WINDOW (lab));
  measure_stop (self, "Soup Lab, closing it then");
}

void
measure_dialogs (Benchmark *self)
{
  g_object_set (gtk_settings_get_default (), "gtk-print-backends", "file",
                "gtk-recent-files-enabled", FALSE, NULL);
  measure_tabs (self);
  measure_printing (self, "print-strip", "Printing six generations of a 2048x2048 soup");
  measure_placements (self, "a 2048x2048 soup");
  load (self, NULL, 90);
  measure_printing (self, "print-strip", "Printing six generations of a 90x90 soup");
  load (self, "b2o$2o$bo!", 0);
  measure_placements (self, "the R-pentomino");
  measure_printing (self, "print-worksheet", "Printing a worksheet");
  measure_search_of_soups (self, "C1", 50000);
  measure_search_of_soups (self, "D8_1", 50000);
  measure_large_collection (self);

  begin_trial (self);
  activate (self, "help");
  end_trial (self, "Opening Help");
  gtk_window_close (GTK_WINDOW (look_for_window ("LifeHelpWindow")));
}
