/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/window/life-command-search.h"

#include "ui/common/life-actions.h"
#include "ui/common/life-dialogs.h"
#include "ui/common/life-speech.h"
#include "ui/window/life-command-list.h"

#include <glib/gi18n.h>

#define MAX_WIDTH 460
#define MAX_HEIGHT 380
#define MARGIN 18
/* Laying out every row at once would hold up a run. */
#define ROWS_A_FRAME 10

/* How well a command fits the search, best first. */
typedef enum
{
  FIT_EXACT,
  FIT_START,
  FIT_TITLE,
  FIT_WORDS,
  FIT_NONE,
} Fit;

typedef struct
{
  const LifeListedCommand *command, *group;
  const char *obstacle; /* Why it does not apply now, or NULL */
  Fit fit;
  GtkWidget *row; /* NULL until it is first shown */
} Entry;

struct _LifeCommandSearch
{
  AdwBin parent_instance;

  GtkWindow *window;
  gboolean has_groups;
  GArray *entries; /* In the order that they are shown */
  guint n_shown, fill_id;

  GtkEditable *entry;
  GtkScrolledWindow *scroller;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (LifeCommandSearch, life_command_search, ADW_TYPE_BIN)

static Entry *
get_entry (LifeCommandSearch *self, GtkListBoxRow *row)
{
  return &g_array_index (self->entries, Entry, gtk_list_box_row_get_index (row));
}

static GStrv
list_keys (const LifeListedCommand *command)
{
  g_autofree char *listed = g_strndup (command->keys ?: "", strcspn (command->keys ?: "", "|"));

  return g_strsplit (g_strchomp (listed), " ", -1);
}

/* Takes over @words, and adds what a row shows besides its title. */
static char *
add_spoken_detail (GString *words, const Entry *entry)
{
  g_auto (GStrv) keys = list_keys (entry->command);

  for (char **key = keys; *key; key++)
    {
      g_autofree char *label = NULL;
      GdkModifierType modifiers;
      guint keyval;

      gtk_accelerator_parse (*key, &keyval, &modifiers);
      label = gtk_accelerator_get_label (keyval, modifiers);
      g_string_append_printf (words, "%s%s", words->len ? ", " : "", label);
    }
  if (entry->obstacle)
    g_string_append_printf (words, "%s%s", words->len ? ". " : "", entry->obstacle);
  return g_string_free (words, FALSE);
}

static GtkWidget *
make_label (const char *text, const char *style)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "hexpand", TRUE,
                       "css-classes", (const char *[]){ style, NULL }, NULL);
}

static GtkWidget *
make_row (const Entry *entry)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 9));
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
  g_autofree char *detail = add_spoken_detail (g_string_new (NULL), entry);
  g_auto (GStrv) keys = list_keys (entry->command);

  gtk_box_append (box,
                  make_label (_ (entry->command->title), entry->obstacle ? "dim-label" : NULL));
  for (char **key = keys; *key; key++)
    gtk_box_append (box, g_object_new (GTK_TYPE_SHORTCUT_LABEL, "accelerator", *key, "valign",
                                       GTK_ALIGN_CENTER, NULL));
  gtk_widget_set_tooltip_text (row, entry->obstacle);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (entry->command->title), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  detail, -1);
  return g_object_ref_sink (row);
}

static gboolean
fill_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  LifeCommandSearch *self = LIFE_COMMAND_SEARCH (widget);

  for (guint i = 0; i < ROWS_A_FRAME; i++, self->n_shown++)
    {
      Entry *entry = &g_array_index (self->entries, Entry, self->n_shown);

      if (self->n_shown == self->entries->len || entry->fit == FIT_NONE)
        {
          self->fill_id = 0;
          return G_SOURCE_REMOVE;
        }
      entry->row = entry->row ?: make_row (entry);
      gtk_list_box_append (self->list, entry->row);
    }
  return G_SOURCE_CONTINUE;
}

static void
select_row (LifeCommandSearch *self, int index)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->list, index);
  g_autofree char *words = NULL;
  graphene_rect_t bounds;

  if (!row)
    return;
  gtk_list_box_select_row (self->list, row);
  if (index > 0 && gtk_widget_compute_bounds (GTK_WIDGET (row), GTK_WIDGET (self->list), &bounds))
    gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (self->scroller),
                               bounds.origin.y, bounds.origin.y + bounds.size.height + MARGIN);
  else
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  words = add_spoken_detail (g_string_new (_ (get_entry (self, row)->command->title)),
                             get_entry (self, row));
  life_speak_instead (self, words);
}

/* The English title and the action's name count too, for those who know them from the docs. */
static Fit
find_fit (const LifeListedCommand *command, const char *text)
{
  g_autofree char *title = g_utf8_casefold (_ (command->title), -1);
  g_autofree char *wanted = g_strstrip (g_utf8_casefold (text, -1));
  g_autofree char *words =
      g_strjoin (" ", title, command->title, command->action ? strchr (command->action, '.') : "",
                 command->words ? g_dpgettext2 (NULL, "search", command->words) : NULL, NULL);

  if (!*wanted || g_str_equal (title, wanted))
    return FIT_EXACT;
  if (g_str_has_prefix (title, wanted))
    return FIT_START;
  if (g_str_match_string (wanted, title, TRUE))
    return FIT_TITLE;
  return g_str_match_string (wanted, words, TRUE) ? FIT_WORDS : FIT_NONE;
}

static int
compare_entries (gconstpointer first, gconstpointer second, gpointer self)
{
  const Entry *a = first, *b = second;
  const int unfit = (a->fit == FIT_NONE) - (b->fit == FIT_NONE);
  const int rank = (int) a->fit - (int) b->fit ?: (a->obstacle != NULL) - (b->obstacle != NULL);

  return (LIFE_COMMAND_SEARCH (self)->has_groups ? unfit : rank) ?: (int) (a->command - b->command);
}

static void
search_changed_cb (LifeCommandSearch *self)
{
  gtk_list_box_unselect_all (self->list);
  for (; self->n_shown > 0; self->n_shown--)
    gtk_list_box_remove (self->list, g_array_index (self->entries, Entry, self->n_shown - 1).row);
  for (guint i = 0; i < self->entries->len; i++)
    {
      Entry *entry = &g_array_index (self->entries, Entry, i);

      entry->fit = find_fit (entry->command, gtk_editable_get_text (self->entry));
    }
  g_array_sort_with_data (self->entries, compare_entries, self);
  if (self->fill_id)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->fill_id);
  if (fill_cb (GTK_WIDGET (self), NULL, NULL))
    self->fill_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), fill_cb, NULL, NULL);
  if (self->n_shown == 0)
    life_speak_instead (self, _ ("No command has that name"));
  select_row (self, 0);
}

static void
add_heading (GtkListBoxRow *row, GtkListBoxRow *before, gpointer self)
{
  const LifeListedCommand *group = get_entry (self, row)->group;

  gtk_list_box_row_set_header (row, before && get_entry (self, before)->group == group
                                        ? NULL
                                        : make_label (_ (group->title), "heading"));
}

static void
dismiss (LifeCommandSearch *self)
{
  GtkNative *native = gtk_widget_get_native (GTK_WIDGET (self));

  if (GTK_IS_POPOVER (native))
    gtk_popover_popdown (GTK_POPOVER (native));
  else
    gtk_window_close (GTK_WINDOW (native));
}

/* Closes first, so that whatever the command shows belongs to the main window. */
static void
row_activated_cb (LifeCommandSearch *self, GtkListBoxRow *row)
{
  const Entry entry = *get_entry (self, row);
  GtkWidget *window = GTK_WIDGET (self->window);

  if (!entry.command->action)
    return;
  dismiss (self);
  if (entry.obstacle)
    life_show_toast (window, entry.obstacle);
  else
    gtk_widget_activate_action (window, entry.command->action, entry.command->target ? "s" : NULL,
                                entry.command->target);
}

static void
entry_activate_cb (LifeCommandSearch *self)
{
  if (gtk_list_box_get_selected_row (self->list))
    row_activated_cb (self, gtk_list_box_get_selected_row (self->list));
}

/* The keyboard stays with the search box. */
static gboolean
key_pressed_cb (LifeCommandSearch *self, guint key)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->list);
  const int step = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);

  if (step != 0 && row)
    select_row (self, gtk_list_box_row_get_index (row) + step);
  return step != 0;
}

static void
life_command_search_dispose (GObject *object)
{
  LifeCommandSearch *self = LIFE_COMMAND_SEARCH (object);

  if (self->list)
    gtk_list_box_set_header_func (self->list, NULL, NULL, NULL);
  adw_bin_set_child (ADW_BIN (self), NULL);
  gtk_widget_dispose_template (GTK_WIDGET (self), LIFE_TYPE_COMMAND_SEARCH);
  g_clear_pointer (&self->entries, g_array_unref);
  G_OBJECT_CLASS (life_command_search_parent_class)->dispose (object);
}

static void
life_command_search_class_init (LifeCommandSearchClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = life_command_search_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               LIFE_APP_PATH "/life-command-search.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeCommandSearch, entry);
  gtk_widget_class_bind_template_child (widget_class, LifeCommandSearch, scroller);
  gtk_widget_class_bind_template_child (widget_class, LifeCommandSearch, list);
  gtk_widget_class_bind_template_callback (widget_class, search_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, entry_activate_cb);
  gtk_widget_class_bind_template_callback (widget_class, dismiss);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
}

static void
entry_clear (gpointer data)
{
  g_clear_object (&((Entry *) data)->row);
}

static void
life_command_search_init (LifeCommandSearch *self)
{
  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_array_set_clear_func (self->entries, entry_clear);
  gtk_widget_init_template (GTK_WIDGET (self));
}

static LifeCommandSearch *
command_search_new (GtkWindow *window, gboolean has_groups)
{
  LifeCommandSearch *self = g_object_new (LIFE_TYPE_COMMAND_SEARCH, NULL);
  const LifeListedCommand *group = NULL;

  self->window = window;
  self->has_groups = has_groups;
  for (const LifeListedCommand *command = life_get_command_list (); command->title; command++)
    if (!command->keys && !command->action)
      group = command;
    else if (has_groups ? command->keys : command->action)
      g_array_append_vals (
          self->entries,
          &(Entry){ command, group,
                    has_groups ? NULL : life_get_obstacle (window, command->action) },
          1);
  if (has_groups)
    gtk_list_box_set_header_func (self->list, add_heading, self, NULL);
  return self;
}

void
life_command_search_pop_up (GtkWidget *content)
{
  LifeCommandSearch *self = command_search_new (GTK_WINDOW (gtk_widget_get_root (content)), FALSE);
  GtkPopover *popover =
      g_object_new (GTK_TYPE_POPOVER, "child", self, "has-arrow", FALSE, "css-classes",
                    (const char *[]){ "background", "commands", NULL }, NULL);
  const int width = gtk_widget_get_width (content);

  gtk_widget_set_size_request (GTK_WIDGET (self), MIN (MAX_WIDTH, width - 2 * MARGIN),
                               MIN (MAX_HEIGHT, gtk_widget_get_height (content) - 5 * MARGIN));
  gtk_popover_set_pointing_to (popover, &(GdkRectangle){ width / 2, 3 * MARGIN, 1, 1 });
  life_pop_up_once (popover, content);
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  search_changed_cb (self);
}

void
life_show_shortcuts (GtkWindow *owner)
{
  LifeCommandSearch *self = command_search_new (owner, TRUE);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkWindow *window = g_object_new (ADW_TYPE_WINDOW, "title", _ ("Keyboard Shortcuts"), "content",
                                    box, "modal", TRUE, "destroy-with-parent", TRUE, NULL);

  gtk_box_append (box, adw_header_bar_new ());
  gtk_box_append (box, GTK_WIDGET (self));
  gtk_window_set_default_size (window, MAX_WIDTH, 2 * MAX_HEIGHT);
  life_dialog_fit (window, GTK_WIDGET (owner));
  gtk_window_present (window);
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  search_changed_cb (self);
}
