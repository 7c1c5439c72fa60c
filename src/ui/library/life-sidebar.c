/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One list holds the headings and the patterns, so that only the rows near the screen exist however
 * many files there are. The list still asks for 200 at once, which takes a tenth of a second, so
 * the rows past a screenful stay blank until they come near the screen. */

#include "config.h"

#include "ui/library/life-sidebar.h"

#include "commands/life-object.h"
#include "model/learn/life-course.h"
#include "model/library/life-library-view.h"
#include "ui/common/life-actions.h"
#include "ui/common/life-dialogs.h"
#include "ui/common/life-speech.h"
#include "ui/common/life-widget-names.h"
#include "ui/library/life-group-row.h"
#include "ui/library/life-pattern-row.h"

#include <glib/gi18n.h>

#define ROWS_AT_ONCE 20
#define ROWS_A_FRAME 8
#define BLANK_ROW_HEIGHT 54

struct _LifeSidebar
{
  AdwBin parent_instance;

  LifeWorkspace *workspace;
  GSignalGroup *controller_signals;
  LifeLibrary *library;
  LifeLibraryEditor *editor;
  LifeLibraryView *view;
  GtkTreeListModel *tree;
  GHashTable *open_groups; /* Those that the user has open when there is no search */
  LifeLibraryItem *current;
  guint fill_id;
  GQueue blank_rows; /* GtkListItem values, while they are bound */
  guint n_new_rows;  /* Made in this frame */
  guint rows_id;
  gboolean stirred; /* Rows were bound or scrolled in this frame */

  GtkEditable *search;
  GtkStack *stack;
  AdwStatusPage *empty_page;
  GtkWidget *list, *add_button;
  GtkWidget *learn_button;
};

enum
{
  PICKED,
  STAMPED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (LifeSidebar, life_sidebar, ADW_TYPE_BIN)

enum
{
  PROP_WORKSPACE = 1,
  PROP_CURRENT,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static gboolean fill (gpointer data);

static gboolean
has_search (LifeSidebar *self)
{
  return *gtk_editable_get_text (self->search) != '\0';
}

static GtkAdjustment *
get_scrolling (LifeSidebar *self)
{
  return gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->list));
}

static guint
count_groups (LifeSidebar *self)
{
  return g_list_model_get_n_items (life_library_view_get_groups (self->view));
}

static void
update_groups (LifeSidebar *self)
{
  gboolean searching;

  for (guint i = 0; i < count_groups (self); i++)
    {
      g_autoptr (GtkTreeListRow) row = gtk_tree_list_model_get_child_row (self->tree, i);
      g_autoptr (GObject) group = gtk_tree_list_row_get_item (row);

      gtk_tree_list_row_set_expanded (row, has_search (self)
                                               || g_hash_table_contains (self->open_groups, group));
    }
  g_object_get (self->view, "searching", &searching, NULL);
  adw_status_page_set_title (self->empty_page,
                             searching ? _ ("Searching…") : _ ("No Patterns Found"));
  gtk_widget_set_visible (GTK_WIDGET (self->empty_page), count_groups (self) == 0);
  if (has_search (self) && !searching)
    life_speak_instead (self, count_groups (self) > 0 ? _ ("Down leads to the patterns found")
                                                      : _ ("No Patterns Found"));
  gtk_stack_set_visible_child (self->stack, count_groups (self) > 0
                                                ? gtk_widget_get_parent (self->list)
                                                : GTK_WIDGET (self->empty_page));
}

static void
search_changed_cb (LifeSidebar *self)
{
  GtkNoSelection *rows;

  fill (self);
  if (g_str_equal (life_library_view_get_search (self->view), gtk_editable_get_text (self->search)))
    return;
  rows = GTK_NO_SELECTION (gtk_list_view_get_model (GTK_LIST_VIEW (self->list)));
  /* Left attached, the list would make its rows anew for each group that changes */
  gtk_no_selection_set_model (rows, NULL);
  life_library_view_set_search (self->view, gtk_editable_get_text (self->search));
  update_groups (self);
  gtk_no_selection_set_model (rows, G_LIST_MODEL (self->tree));
  /* Setting the adjustment instead would warn when the list has just become empty */
  gtk_widget_activate_action (self->list, "list.scroll-to-item", "u", 0);
}

static void
stop_search_cb (LifeSidebar *self)
{
  gtk_editable_set_text (self->search, "");
  life_focus_grid (GTK_WIDGET (self));
}

static void
activate_cb (LifeSidebar *self, guint position)
{
  g_autoptr (GtkTreeListRow) row = gtk_tree_list_model_get_row (self->tree, position);
  g_autoptr (GObject) object = row ? gtk_tree_list_row_get_item (row) : NULL;

  if (LIFE_IS_LIBRARY_ITEM (object))
    {
      g_signal_emit (self, signals[PICKED], 0, object);
      return;
    }
  if (!object)
    return;
  gtk_tree_list_row_set_expanded (row, !gtk_tree_list_row_get_expanded (row));
  if (!has_search (self) && !g_hash_table_remove (self->open_groups, object))
    g_hash_table_add (self->open_groups, g_object_ref (object));
}

/* The first pattern whose name begins with the search, or else the one after the first heading. */
static guint
find_best_match (LifeSidebar *self)
{
  g_autofree char *wanted = g_utf8_casefold (gtk_editable_get_text (self->search), -1);
  const guint n_rows = g_list_model_get_n_items (G_LIST_MODEL (self->tree));

  for (guint i = 0; i < n_rows; i++)
    {
      g_autoptr (GtkTreeListRow) row = gtk_tree_list_model_get_row (self->tree, i);
      g_autoptr (GObject) object = gtk_tree_list_row_get_item (row);

      if (!LIFE_IS_LIBRARY_ITEM (object))
        continue;

      g_autofree char *name =
          g_utf8_casefold (life_library_item_get_name (LIFE_LIBRARY_ITEM (object)), -1);

      if (g_str_has_prefix (name, wanted))
        return i;
    }
  return 1;
}

static void
search_activate_cb (LifeSidebar *self)
{
  search_changed_cb (self);
  if (has_search (self))
    activate_cb (self, find_best_match (self));
}

static void
show_pattern (LifeSidebar *self, GtkListItem *list_item)
{
  g_autoptr (LifeLibraryItem) item =
      gtk_tree_list_row_get_item (gtk_list_item_get_item (list_item));

  if (!LIFE_IS_PATTERN_ROW (gtk_list_item_get_child (list_item)))
    {
      GtkWidget *row =
          life_pattern_row_new (life_library_get_budget (self->library), get_scrolling (self));

      g_object_bind_property (self, "current", row, "current", G_BINDING_SYNC_CREATE);
      gtk_list_item_set_child (list_item, row);
    }
  life_pattern_row_set_item (LIFE_PATTERN_ROW (gtk_list_item_get_child (list_item)), item);
}

static gboolean
is_near_sight (LifeSidebar *self, GtkWidget *row)
{
  const float height = (float) gtk_widget_get_height (self->list);
  graphene_rect_t bounds;

  return gtk_widget_get_height (row) > 0 && gtk_widget_get_mapped (row)
         && gtk_widget_compute_bounds (row, self->list, &bounds) && bounds.origin.y > -height
         && bounds.origin.y < 2 * height;
}

static gboolean
fill_blank_rows (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  LifeSidebar *self = LIFE_SIDEBAR (widget);
  const gboolean stirred = self->stirred;

  self->stirred = FALSE;
  self->n_new_rows = 0;
  for (GList *link = self->blank_rows.head, *next; link && self->n_new_rows < ROWS_A_FRAME;
       link = next)
    {
      next = link->next;
      if (!is_near_sight (self, gtk_list_item_get_child (link->data)))
        continue;
      self->n_new_rows++;
      show_pattern (self, link->data);
      g_queue_delete_link (&self->blank_rows, link);
    }
  /* A change shows where the rows are only a frame later */
  if (stirred || self->n_new_rows > 0)
    return G_SOURCE_CONTINUE;
  self->rows_id = 0;
  return G_SOURCE_REMOVE;
}

static void
fill_soon (LifeSidebar *self)
{
  self->stirred = TRUE;
  if (!self->rows_id)
    self->rows_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), fill_blank_rows, NULL, NULL);
}

static void
bind_cb (LifeSidebar *self, GtkListItem *list_item)
{
  GtkTreeListRow *row = gtk_list_item_get_item (list_item);
  g_autoptr (GObject) object = gtk_tree_list_row_get_item (row);

  if (!LIFE_IS_LIBRARY_ITEM (object))
    gtk_list_item_set_child (list_item, life_group_row_new (row));
  else if (LIFE_IS_PATTERN_ROW (gtk_list_item_get_child (list_item))
           || self->n_new_rows++ < ROWS_AT_ONCE)
    show_pattern (self, list_item);
  else
    {
      GtkWidget *blank = g_object_new (ADW_TYPE_BIN, "height-request", BLANK_ROW_HEIGHT, NULL);

      gtk_list_item_set_child (list_item, blank);
      life_set_accessible_name (gtk_widget_get_parent (blank),
                                life_library_item_get_name (LIFE_LIBRARY_ITEM (object)));
      g_queue_push_tail (&self->blank_rows, list_item);
    }
  fill_soon (self);
}

static void
unbind_cb (LifeSidebar *self, GtkListItem *list_item)
{
  GtkWidget *child = gtk_list_item_get_child (list_item);

  g_queue_remove (&self->blank_rows, list_item);
  if (LIFE_IS_PATTERN_ROW (child))
    life_pattern_row_set_item (LIFE_PATTERN_ROW (child), NULL);
  else
    gtk_list_item_set_child (list_item, NULL);
}

static GListModel *
get_children (gpointer object, gpointer data)
{
  return LIFE_IS_LIBRARY_GROUP (object) ? g_object_ref (object) : NULL;
}

/* The library is read once the sidebar has been drawn, so that the window need not wait for it. */
static gboolean
fill (gpointer data)
{
  LifeSidebar *self = data;

  if (self->view)
    return G_SOURCE_REMOVE;
  g_clear_handle_id (&self->fill_id, g_source_remove);
  self->view = life_library_view_new (self->library);
  self->tree = gtk_tree_list_model_new (g_object_ref (life_library_view_get_groups (self->view)),
                                        FALSE, FALSE, get_children, NULL, NULL);
  self->open_groups = g_hash_table_new_full (NULL, NULL, g_object_unref, NULL);
  g_hash_table_add (self->open_groups,
                    g_list_model_get_item (life_library_view_get_groups (self->view), 0));
  g_signal_connect_object (life_library_view_get_groups (self->view), "items-changed",
                           G_CALLBACK (update_groups), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  life_listen (self->view, "notify::searching", update_groups, self);
  update_groups (self);

  g_autoptr (GtkNoSelection) rows = gtk_no_selection_new (G_LIST_MODEL (g_object_ref (self->tree)));

  life_listen (get_scrolling (self), "changed", fill_soon, self);
  life_listen (get_scrolling (self), "value-changed", fill_soon, self);
  gtk_list_view_set_model (GTK_LIST_VIEW (self->list), GTK_SELECTION_MODEL (rows));
  return G_SOURCE_REMOVE;
}

/* Clears the search and opens the group of this kind that was added last. */
static void
show_group (LifeSidebar *self, LifeGroupKind kind)
{
  gtk_editable_set_text (self->search, "");
  search_changed_cb (self);
  for (guint i = count_groups (self); i-- > 0;)
    {
      g_autoptr (GtkTreeListRow) row = gtk_tree_list_model_get_child_row (self->tree, i);
      g_autoptr (LifeLibraryGroup) group = gtk_tree_list_row_get_item (row);

      if (life_library_group_get_kind (group) != kind)
        continue;
      /* With the others closed, it is sure to be in sight */
      g_hash_table_remove_all (self->open_groups);
      g_hash_table_add (self->open_groups, g_steal_pointer (&group));
      update_groups (self);
      return;
    }
}

static void
stamp_read_cb (GObject *item, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) sidebar = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (LifePattern) pattern =
      life_library_item_load_finish (LIFE_LIBRARY_ITEM (item), result, &error);
  g_autoptr (LifePattern) part =
      pattern ? life_library_item_make_part (LIFE_LIBRARY_ITEM (item), pattern) : NULL;

  if (!part)
    life_show_error (sidebar, _ ("Could Not Open the Pattern"), error);
  else if (life_widget_is_in_window (sidebar))
    g_signal_emit (sidebar, signals[STAMPED], 0, part);
}

static void
item_action_cb (GtkWidget *widget, const char *action, GVariant *uri)
{
  LifeSidebar *self = LIFE_SIDEBAR (widget);
  LifeLibraryItem *item = life_library_find_item (self->library, g_variant_get_string (uri, NULL));

  if (!item)
    return;
  if (g_str_equal (action, "library.rename"))
    life_library_editor_rename (self->editor, item);
  else if (g_str_equal (action, "library.remove"))
    life_library_editor_remove (self->editor, item);
  else
    life_library_item_load_async (item, life_library_get_budget (self->library), FALSE, NULL,
                                  stamp_read_cb, g_object_ref (self));
}

static void
remove_folder_cb (GtkWidget *widget, const char *action, GVariant *uri)
{
  g_autoptr (GFile) folder = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  life_library_remove_folder (LIFE_SIDEBAR (widget)->library, folder);
}

/* Once it is edited, it is no longer the library's pattern. */
static void
update_current (LifeSidebar *self)
{
  const LifeDocumentOrigin *origin = life_undo_stack_get_origin (
      life_controller_get_undo_stack (life_workspace_get_controller (self->workspace)));
  const gboolean edited = life_document_has_work (life_workspace_get_document (self->workspace));
  LifeLibraryItem *item = edited ? NULL : LIFE_LIBRARY_ITEM (origin->item);

  if (g_set_object (&self->current, item))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CURRENT]);
}

/* Tab visits the buttons of one row and then leaves the list; the arrow keys move within it. */
static gboolean
life_sidebar_focus (GtkWidget *widget, GtkDirectionType direction)
{
  LifeSidebar *self = LIFE_SIDEBAR (widget);
  GtkWidget *row = gtk_widget_get_focus_child (self->list);

  if (row && direction == GTK_DIR_TAB_FORWARD)
    return gtk_widget_child_focus (row, direction)
           || gtk_widget_child_focus (self->learn_button, direction);
  if (row && direction == GTK_DIR_TAB_BACKWARD)
    return gtk_widget_child_focus (row, direction) || gtk_widget_grab_focus (self->add_button);
  return GTK_WIDGET_CLASS (life_sidebar_parent_class)->focus (widget, direction);
}

static void
life_sidebar_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LifeSidebar *self = LIFE_SIDEBAR (widget);

  if (!self->view && !self->fill_id)
    self->fill_id = g_idle_add_full (G_PRIORITY_DEFAULT, fill, self, NULL);
  GTK_WIDGET_CLASS (life_sidebar_parent_class)->snapshot (widget, snapshot);
}

static void
life_sidebar_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, LIFE_SIDEBAR (object)->current);
}

static void
life_sidebar_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LifeSidebar *self = LIFE_SIDEBAR (object);

  g_set_object (&self->workspace, g_value_get_object (value));
  g_signal_group_set_target (self->controller_signals,
                             life_workspace_get_controller (self->workspace));
  update_current (self);
}

static void
life_sidebar_dispose (GObject *object)
{
  LifeSidebar *self = LIFE_SIDEBAR (object);

  g_clear_object (&self->controller_signals);
  g_clear_handle_id (&self->fill_id, g_source_remove);
  /* The rows are unbound while all that they use is still there */
  if (self->list)
    gtk_list_view_set_model (GTK_LIST_VIEW (self->list), NULL);
  g_clear_pointer (&self->open_groups, g_hash_table_unref);
  g_clear_object (&self->current);
  g_clear_object (&self->tree);
  g_clear_object (&self->view);
  g_clear_object (&self->editor);
  g_clear_object (&self->library);
  gtk_widget_dispose_template (GTK_WIDGET (object), LIFE_TYPE_SIDEBAR);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (life_sidebar_parent_class)->dispose (object);
}

static void
life_sidebar_class_init (LifeSidebarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->get_property = life_sidebar_get_property;
  G_OBJECT_CLASS (klass)->set_property = life_sidebar_set_property;
  G_OBJECT_CLASS (klass)->dispose = life_sidebar_dispose;
  widget_class->snapshot = life_sidebar_snapshot;
  widget_class->focus = life_sidebar_focus;

  properties[PROP_WORKSPACE] = life_param_spec_workspace ();
  properties[PROP_CURRENT] =
      g_param_spec_object ("current", NULL, NULL, LIFE_TYPE_LIBRARY_ITEM, LIFE_PARAM_READ);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);
  signals[PICKED] = life_add_signal_with (klass, "picked", LIFE_TYPE_LIBRARY_ITEM);
  signals[STAMPED] = life_add_signal_with (klass, "stamped", LIFE_TYPE_PATTERN);

  gtk_widget_class_install_action (widget_class, "library.stamp", "s", item_action_cb);
  gtk_widget_class_install_action (widget_class, "library.rename", "s", item_action_cb);
  gtk_widget_class_install_action (widget_class, "library.remove", "s", item_action_cb);
  gtk_widget_class_install_action (widget_class, "library.remove-folder", "s", remove_folder_cb);

  gtk_widget_class_set_template_from_resource (widget_class, LIFE_APP_PATH "/life-sidebar.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeSidebar, search);
  gtk_widget_class_bind_template_child (widget_class, LifeSidebar, add_button);
  gtk_widget_class_bind_template_child (widget_class, LifeSidebar, stack);
  gtk_widget_class_bind_template_child (widget_class, LifeSidebar, list);
  gtk_widget_class_bind_template_child (widget_class, LifeSidebar, empty_page);
  gtk_widget_class_bind_template_child (widget_class, LifeSidebar, learn_button);
  gtk_widget_class_bind_template_callback (widget_class, search_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_activate_cb);
  gtk_widget_class_bind_template_callback (widget_class, stop_search_cb);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_cb);
  gtk_widget_class_bind_template_callback (widget_class, unbind_cb);
}

static void
life_sidebar_init (LifeSidebar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  life_name_stack_pages (GTK_WIDGET (self->stack), _ ("Patterns"));
  self->controller_signals = g_signal_group_new (LIFE_TYPE_CONTROLLER);
  g_signal_group_connect_swapped (self->controller_signals, "edited", G_CALLBACK (update_current),
                                  self);
}

void
life_sidebar_focus_search (LifeSidebar *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
  gtk_editable_select_region (self->search, 0, -1);
}

void
life_sidebar_save (LifeSidebar *self)
{
  g_autoptr (LifePattern) pattern =
      life_controller_dup_selected (life_workspace_get_controller (self->workspace));

  life_library_editor_save (self->editor, pattern);
}

LifeLibraryEditor *
life_sidebar_get_editor (LifeSidebar *self)
{
  return self->editor;
}

static void
update_learn_button (LifeSidebar *self, const char *key, GSettings *settings)
{
  gtk_widget_set_visible (self->learn_button,
                          life_course_find_unsolved_lesson (settings) < LIFE_N_LESSONS);
}

LifeSidebar *
life_sidebar_new (LifeLibrary *library, GSettings *settings)
{
  LifeSidebar *self = g_object_new (LIFE_TYPE_SIDEBAR, NULL);

  self->library = g_object_ref (library);
  self->editor = life_library_editor_new (library, GTK_WIDGET (self));
  life_listen (self->editor, "added", show_group, self);
  life_listen (settings, "changed::best-scores", update_learn_button, self);
  update_learn_button (self, NULL, settings);
  return self;
}
