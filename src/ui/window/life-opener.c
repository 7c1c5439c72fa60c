/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/window/life-opener.h"

#include "commands/life-object.h"
#include "core/life-error.h"
#include "formats/life-file-error.h"
#include "model/document/life-opening.h"
#include "model/learn/life-gate.h"
#include "model/learn/life-lesson.h"
#include "script/life-script.h"
#include "ui/common/life-actions.h"
#include "ui/common/life-dialogs.h"
#include "ui/common/life-files.h"
#include "ui/dialogs/life-entry-dialog.h"
#include "ui/dialogs/life-image-dialog.h"
#include "ui/page/life-pasting.h"
#include "ui/window/life-rule-offers.h"

#include <glib/gi18n.h>

typedef struct
{
  GFile *file; /* NULL if work is to be restored */
  char *id;    /* Of that work */
} Arrival;

struct _LifeOpener
{
  GObject parent_instance;

  LifeTabs *tabs;           /* NULL once it is stopped */
  GQueue arrivals;          /* The first is under way */
  gboolean present_is_new;  /* One of these took the present tab, so the rest get their own */
  LifeWorkspace *restoring; /* It is not shown until it is whole */
  GCancellable *picking;
  LifeRuleFolder *rules;
  GFile *chosen_rule_folder; /* It serves later patterns too */
};

G_DEFINE_FINAL_TYPE (LifeOpener, life_opener, G_TYPE_OBJECT)

static void start_next (LifeOpener *self);

static void
arrival_free (gpointer data)
{
  Arrival *arrival = data;

  g_clear_object (&arrival->file);
  g_free (arrival->id);
  g_free (arrival);
}

/* The page for a pattern, which becomes the present one. @file may be NULL. */
static LifePage *
take_page (LifeOpener *self, GFile *file, gboolean may_take_present)
{
  g_autoptr (GPtrArray) pages = life_tabs_dup_pages (self->tabs);
  g_autoptr (GPtrArray) workspaces = g_ptr_array_new ();
  LifePage *page = life_tabs_get_page (self->tabs);
  int index;

  for (guint i = 0; i < pages->len; i++)
    g_ptr_array_add (workspaces, life_page_get_workspace (pages->pdata[i]));
  index = life_choose_workspace (workspaces,
                                 may_take_present ? life_page_get_workspace (page) : NULL, file);
  page = index < 0 ? life_tabs_add_new (self->tabs, life_blank_pattern_new) : pages->pdata[index];
  life_page_present (page);
  self->present_is_new = TRUE;
  life_focus_grid (GTK_WIDGET (page));
  return page;
}

static void
finish_arrival (LifeOpener *self)
{
  arrival_free (g_queue_pop_head (&self->arrivals));
  if (self->arrivals.head)
    start_next (self);
}

static GFile *
get_arriving_file (LifeOpener *self)
{
  return ((const Arrival *) self->arrivals.head->data)->file;
}

/* Presents the first lesson whose document @matches, in any window. NULL if there is none. */
static LifePage *
present_lesson (LifeOpener *self, GEqualFunc matches, gconstpointer data)
{
  g_autoptr (GPtrArray) pages = life_tabs_dup_pages_of_all_windows (self->tabs);

  for (guint i = 0; i < pages->len; i++)
    {
      LifePage *page = pages->pdata[i];

      if (life_document_get_exercise (life_page_get_document (page))
          && matches (life_page_get_document (page), data))
        {
          life_page_present (page);
          gtk_window_present (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (page))));
          return page;
        }
    }
  return NULL;
}

static gboolean
has_file (gconstpointer document, gconstpointer file)
{
  GFile *own = life_document_get_file ((LifeDocument *) document);

  return own && g_file_equal (own, (GFile *) file);
}

/* The answers of two pupils are two lessons. */
static gboolean
sets_same_task (gconstpointer document, gconstpointer data)
{
  const LifeExercise *own = life_document_get_exercise ((LifeDocument *) document), *other = data;

  return !own->is_answer && !other->is_answer && life_exercise_equal (own, other);
}

static gboolean
is_up_to_date (LifePage *page, const LifeLoaded *loaded)
{
  const LifeUndoStack *stack = life_controller_get_undo_stack (life_page_get_controller (page));

  return g_strcmp0 (life_undo_stack_get_origin (stack)->etag, loaded->etag) == 0;
}

/* A lesson never opens twice. Its tab is only filled again if the file has changed. */
static void
open_loaded (LifeOpener *self, const LifeLoaded *loaded, GFile *file)
{
  g_autoptr (LifeExercise) exercise = life_exercise_read (loaded->pattern, NULL);
  LifePage *page = exercise ? present_lesson (self, has_file, file) : NULL;

  if (page ? is_up_to_date (page, loaded)
           : exercise && present_lesson (self, sets_same_task, exercise))
    self->present_is_new = TRUE;
  else
    life_document_open (
        life_page_get_document (page ?: take_page (self, file, !self->present_is_new)), loaded,
        file);
}

/* @loaded is NULL if the user chose none. */
static void
show_loaded (LifeOpener *self, const LifeLoaded *loaded)
{
  GFile *file = get_arriving_file (self);

  if (loaded)
    {
      open_loaded (self, loaded, file);
      life_recent_add (file);
    }
  finish_arrival (self);
}

static void
entry_chosen_cb (GObject *tabs, GAsyncResult *result, gpointer data)
{
  g_autoptr (LifeOpener) self = data;
  g_autoptr (LifeLoaded) loaded = life_choose_entry_finish (result);

  if (self->tabs)
    show_loaded (self, loaded);
}

static void
cells_made_cb (GObject *tabs, GAsyncResult *result, gpointer data)
{
  g_autoptr (LifeOpener) self = data;
  g_autoptr (LifePattern) pattern = life_ask_for_cells_finish (result);

  if (!self->tabs)
    return;
  if (pattern)
    life_run_command (life_page_get_controller (take_page (self, NULL, !self->present_is_new)),
                      "load", &(LifeArgument){ .pattern = pattern });
  finish_arrival (self);
}

static void
rule_pasted_cb (GObject *rules, GAsyncResult *result, gpointer data)
{
  g_autoptr (LifeOpener) self = data;

  if (self->tabs)
    life_tell_of_added_rules (life_tabs_get_page (self->tabs), self->rules, result);
}

void
life_opener_add_rules (LifeOpener *self, const char *text)
{
  life_rule_folder_add_text_async (self->rules, text, rule_pasted_cb, g_object_ref (self));
}

static void
rule_added_cb (GObject *rules, GAsyncResult *result, gpointer data)
{
  g_autoptr (LifeOpener) self = data;

  if (!self->tabs)
    return;
  life_tell_of_added_rules (life_tabs_get_page (self->tabs), self->rules, result);
  finish_arrival (self);
}

static void
rule_folder_chosen_cb (GObject *tabs, GAsyncResult *result, gpointer data)
{
  g_autoptr (LifeOpener) self = data;
  g_autoptr (GFile) folder = life_ask_for_rule_folder_finish (result);

  if (self->tabs && folder)
    {
      g_set_object (&self->chosen_rule_folder, folder);
      start_next (self);
    }
  else if (self->tabs)
    finish_arrival (self);
}

static void
rule_refused_cb (LifeOpener *self, const char *message)
{
  /* Translators: %s is such as "Foo.rule:7: too few entries". */
  g_autofree char *text = g_strdup_printf (_ ("The rule is unchanged. %s"), message);

  if (self->tabs)
    life_controller_give_notice (life_page_get_controller (life_tabs_get_page (self->tabs)),
                                 LIFE_NOTICE_ERROR, text);
}

static void
file_read_cb (GObject *document, GAsyncResult *result, gpointer data)
{
  g_autoptr (LifeOpener) self = data;
  g_autoptr (GError) error = NULL;
  LifeOpening *opening;
  const gboolean read = life_open_file_finish (result, &opening, &error);
  g_autofree char *name = life_file_get_shown_name (opening->file);
  GtkWidget *parent = GTK_WIDGET (self->tabs);

  if (!parent)
    return;
  if (g_error_matches (error, LIFE_ERROR, LIFE_ERROR_NO_RULE))
    life_ask_for_rule_folder_async (parent, opening->file, error, rule_folder_chosen_cb,
                                    g_object_ref (self));
  else if (!read)
    {
      life_show_error (parent,
                       opening->kind == LIFE_FILE_IMAGE ? _ ("Could Not Open the Image")
                                                        : _ ("Could Not Open the File"),
                       error);
      finish_arrival (self);
    }
  else if (opening->kind == LIFE_FILE_PATTERN)
    show_loaded (self, opening->loaded);
  else if (opening->kind == LIFE_FILE_PATTERNS)
    life_choose_entry_async (parent, opening->loaded, name, entry_chosen_cb, g_object_ref (self));
  else if (opening->kind == LIFE_FILE_IMAGE)
    life_ask_for_cells_async (parent, g_steal_pointer (&opening->image), life_rule_conway (),
                              cells_made_cb, g_object_ref (self));
  else
    life_rule_folder_add_async (self->rules, opening->file, rule_added_cb, g_object_ref (self));
}

static void
show_restored (LifeOpener *self, LifeWorkspace *workspace)
{
  LifePage *before = life_tabs_get_page (self->tabs);
  LifePage *page = life_tabs_add (self->tabs, workspace);

  if (!life_page_sets_task (page))
    life_page_toast (page, _ ("Your unsaved work is back"));
  self->present_is_new = TRUE;
  if (life_workspace_is_untouched (life_page_get_workspace (before)))
    life_tabs_close (self->tabs, before);
}

static void
restored_cb (GObject *recovery, GAsyncResult *result, gpointer data)
{
  g_autoptr (LifeOpener) self = data;
  g_autoptr (LifeWorkspace) workspace = g_steal_pointer (&self->restoring);
  g_autoptr (GError) error = NULL;

  if (!self->tabs)
    return;
  if (life_recovery_restore_finish (LIFE_RECOVERY (recovery), result, &error))
    show_restored (self, workspace);
  else
    life_show_error (GTK_WIDGET (self->tabs), _ ("Could Not Restore Unsaved Work"), error);
  finish_arrival (self);
}

static void
start_next (LifeOpener *self)
{
  const Arrival *arrival = self->arrivals.head->data;
  LifePage *page = life_tabs_get_page (self->tabs);

  if (arrival->file)
    {
      life_open_file_async (arrival->file, self->chosen_rule_folder, life_page_get_document (page),
                            life_page_get_cancellable (page), file_read_cb, g_object_ref (self));
      return;
    }
  self->restoring = life_tabs_make_workspace (self->tabs, life_blank_pattern_new);
  life_recovery_restore_async (life_workspace_get_recovery (self->restoring), arrival->id,
                               restored_cb, g_object_ref (self));
}

static void
add_arrival (LifeOpener *self, Arrival arrival)
{
  g_queue_push_tail (&self->arrivals, g_memdup2 (&arrival, sizeof arrival));
  if (self->tabs && self->arrivals.length == 1)
    {
      self->present_is_new = FALSE;
      start_next (self);
    }
}

/* Opening a file never runs it. */
static void
offer_to_run (LifeOpener *self, GFile *file)
{
  g_autofree char *name = life_file_get_shown_name (file);
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *text = g_strdup_printf (_ ("“%s” is a script, not a pattern"), name);
  AdwToast *toast = life_toast_new (text);

  adw_toast_set_button_label (toast, _ ("_Run"));
  adw_toast_set_action_name (toast, "win.run-script-file");
  adw_toast_set_action_target (toast, "s", uri);
  life_page_show_toast (life_tabs_get_page (self->tabs), toast);
}

void
life_opener_open (LifeOpener *self, GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  if (!name || !life_language_from_name (name, NULL))
    add_arrival (self, (Arrival){ .file = g_object_ref (file) });
  else if (self->tabs)
    offer_to_run (self, file);
}

void
life_opener_restore (LifeOpener *self, const char *id)
{
  add_arrival (self, (Arrival){ .id = g_strdup (id) });
}

static void
chosen_cb (GObject *tabs, GAsyncResult *result, gpointer data)
{
  g_autoptr (LifeOpener) self = data;
  g_autoptr (GListModel) files = life_choose_files_finish (result);

  for (guint i = 0; files && i < g_list_model_get_n_items (files); i++)
    {
      g_autoptr (GFile) file = g_list_model_get_item (files, i);

      life_opener_open (self, file);
    }
}

void
life_opener_choose (LifeOpener *self)
{
  GtkWidget *parent = GTK_WIDGET (self->tabs);
  GtkFileChooser *chooser =
      life_file_chooser_new (parent, _ ("Open Pattern"), GTK_FILE_CHOOSER_ACTION_OPEN);

  gtk_file_chooser_set_select_multiple (chooser, TRUE);
  life_chooser_add_open_filters (chooser);
  life_chooser_start_beside (
      chooser, life_document_get_file (life_page_get_document (life_tabs_get_page (self->tabs))));
  life_choose_file_async (parent, chooser, chosen_cb, g_object_ref (self));
}

static void
item_loaded_cb (GObject *object, GAsyncResult *result, gpointer data)
{
  g_autoptr (LifeOpener) self = data;
  LifeLibraryItem *item = LIFE_LIBRARY_ITEM (object);
  g_autoptr (GError) error = NULL;
  g_autoptr (LifePattern) pattern = life_library_item_load_finish (item, result, &error);
  g_autoptr (LifeDocumentOrigin) origin =
      pattern ? life_library_item_make_origin (item, pattern) : NULL;

  if (!self->tabs)
    return;
  if (pattern)
    life_run_command (life_page_get_controller (take_page (self, NULL, TRUE)), "pick",
                      &(LifeArgument){ .pattern = pattern, .origin = origin });
  else
    life_show_error (GTK_WIDGET (self->tabs), _ ("Could Not Open the Pattern"), error);
}

void
life_opener_pick (LifeOpener *self, LifeLibraryItem *item)
{
  LifeWorkspace *workspace = life_page_get_workspace (life_tabs_get_page (self->tabs));

  g_cancellable_cancel (self->picking);
  g_clear_object (&self->picking);
  self->picking = g_cancellable_new ();
  life_library_item_load_async (item, life_workspace_get_budget (workspace), FALSE, self->picking,
                                item_loaded_cb, g_object_ref (self));
}

static LifePage *
load_pattern (gpointer data, const LifePattern *pattern)
{
  LifeOpener *self = data;
  LifePage *page = self->tabs ? take_page (self, NULL, TRUE) : NULL;

  if (page)
    life_run_command (life_page_get_controller (page), "load",
                      &(LifeArgument){ .pattern = pattern });
  return page;
}

void
life_opener_paste (LifeOpener *self)
{
  life_paste_for_page (life_tabs_get_page (self->tabs), NULL, load_pattern, self);
}

void
life_opener_open_gate (LifeOpener *self, guint gate)
{
  g_autoptr (GError) error = NULL;

  if (gate < LIFE_N_GATES
      && !life_gate_open (gate, life_page_get_controller (take_page (self, NULL, TRUE)), &error))
    life_show_error (GTK_WIDGET (self->tabs), _ ("Could Not Open the Pattern"), error);
}

static gboolean
is_in_course (gconstpointer document, gconstpointer data)
{
  guint index;

  return life_course_find (life_document_get_exercise ((LifeDocument *) document), &index);
}

gboolean
life_opener_return_to_course (LifeOpener *self)
{
  return present_lesson (self, is_in_course, NULL) != NULL;
}

void
life_opener_open_lesson (LifeOpener *self, guint index)
{
  LifeWorkspace *present = life_page_get_workspace (life_tabs_get_page (self->tabs));
  LifePage *page = present_lesson (self, is_in_course, NULL)
                       ?: take_page (self, NULL, life_workspace_is_untouched (present));
  LifeLesson *lesson = life_workspace_get_lesson (life_page_get_workspace (page));
  guint shown;

  if (!life_lesson_get_index (lesson, &shown) || shown != index)
    life_lesson_begin (lesson, index);
}

void
life_opener_try (LifeOpener *self, const char *block)
{
  g_autoptr (LifePattern) pattern = life_block_pattern_new (block);
  LifePage *page = pattern ? load_pattern (self, pattern) : NULL;

  if (page)
    g_object_set (life_workspace_get_scene (life_page_get_workspace (page)), "explain", TRUE, NULL);
}

void
life_opener_open_soup (LifeOpener *self, const LifePattern *soup, const LifeSpecimen *find)
{
  if (!find)
    load_pattern (self, soup);
  else if (self->tabs)
    life_page_show_find (take_page (self, NULL, TRUE), soup, find);
}

void
life_opener_stop (LifeOpener *self)
{
  self->tabs = NULL;
  g_cancellable_cancel (self->picking);
}

static void
life_opener_finalize (GObject *object)
{
  LifeOpener *self = LIFE_OPENER (object);

  g_queue_clear_full (&self->arrivals, arrival_free);
  g_clear_object (&self->picking);
  g_clear_object (&self->chosen_rule_folder);
  g_object_unref (self->rules);
  G_OBJECT_CLASS (life_opener_parent_class)->finalize (object);
}

static void
life_opener_class_init (LifeOpenerClass *class)
{
  G_OBJECT_CLASS (class)->finalize = life_opener_finalize;
}

static void
life_opener_init (LifeOpener *self)
{
  self->rules = g_object_new (LIFE_TYPE_RULE_FOLDER, NULL);
  life_listen (self->rules, "refused", rule_refused_cb, self);
}

LifeOpener *
life_opener_new (LifeTabs *tabs)
{
  LifeOpener *self = g_object_new (LIFE_TYPE_OPENER, NULL);

  self->tabs = tabs;
  return self;
}
