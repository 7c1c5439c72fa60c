/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/help/life-help-window.h"

#include "ui/common/life-dialogs.h"
#include "ui/help/life-manual.h"
#include "ui/help/life-markdown.h"

#define MAX_WIDTH 720
#define HEIGHT 680
#define BLOCKS_A_FRAME 4

struct _LifeHelpWindow
{
  AdwWindow parent_instance;
  AdwLeaflet *pages; /* The way that the reader came */
  AdwBin *first_page;
  GtkEditable *search;
  GtkWidget *back_button;
};

G_DEFINE_FINAL_TYPE (LifeHelpWindow, life_help_window, ADW_TYPE_WINDOW)

/* Laying out a whole page at once would hold up a run, so it comes a few blocks a frame. */
static gboolean
unroll_cb (GtkWidget *column, GdkFrameClock *clock, gpointer anchor)
{
  GtkWidget *page = gtk_widget_get_ancestor (column, GTK_TYPE_SCROLLED_WINDOW);
  guint n_shown = 0;
  graphene_rect_t bounds;

  for (GtkWidget *block = gtk_widget_get_first_child (column); block && n_shown < BLOCKS_A_FRAME;
       block = gtk_widget_get_next_sibling (block))
    if (!gtk_widget_get_visible (block))
      {
        gtk_widget_set_visible (block, TRUE);
        n_shown++;
      }
    else if (g_strcmp0 (gtk_widget_get_name (block), anchor) == 0
             && gtk_widget_compute_bounds (block, gtk_widget_get_parent (column), &bounds))
      gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (page)),
                                bounds.origin.y);
  return n_shown > 0;
}

static void
drop_pages_ahead (LifeHelpWindow *self)
{
  GtkWidget *page;

  while ((page = adw_leaflet_get_adjacent_child (self->pages, ADW_NAVIGATION_DIRECTION_FORWARD)))
    adw_leaflet_remove (self->pages, page);
}

/* A page that the reader left by Back stays until it has slid away. */
static void
drop_pages_ahead_at_rest (LifeHelpWindow *self)
{
  if (self->pages && !adw_leaflet_get_child_transition_running (self->pages))
    drop_pages_ahead (self);
}

static gboolean open_link (LifeHelpWindow *self, const char *link);

/* @name is that of the page, and @anchor may be NULL. */
static GtkWidget *
make_page (LifeHelpWindow *self, const char *name, const char *text, const char *anchor)
{
  GtkWidget *column = life_markdown_new (text, G_CALLBACK (open_link), self);
  /* Its least height would leave the pictures none. */
  GtkWidget *viewport = g_object_new (
      GTK_TYPE_VIEWPORT, "vscroll-policy", GTK_SCROLL_NATURAL, "scroll-to-focus", TRUE, "child",
      g_object_new (ADW_TYPE_CLAMP, "maximum-size", MAX_WIDTH, "tightening-threshold", MAX_WIDTH,
                    "child", column, NULL),
      NULL);

  for (GtkWidget *block = gtk_widget_get_first_child (column); block;
       block = gtk_widget_get_next_sibling (block))
    gtk_widget_set_visible (block, FALSE);
  gtk_widget_add_tick_callback (column, unroll_cb, g_strdup (anchor), g_free);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "name", name, "hscrollbar-policy",
                       GTK_POLICY_NEVER, "child", viewport, NULL);
}

/* FALSE if @link is to no page of ours, which leaves it to the desktop. */
static gboolean
open_link (LifeHelpWindow *self, const char *link)
{
  g_auto (GStrv) parts = g_strsplit (link, "#", 2);
  const char *name =
      *parts[0] ? parts[0] : gtk_widget_get_name (adw_leaflet_get_visible_child (self->pages));
  g_autofree char *text = life_manual_dup_page (name);
  GtkWidget *page = text ? make_page (self, name, text, parts[1]) : NULL;

  if (!page)
    return FALSE;
  gtk_widget_set_visible (self->back_button, TRUE);
  drop_pages_ahead (self);
  adw_leaflet_append (self->pages, page);
  adw_leaflet_set_visible_child (self->pages, page);
  gtk_window_set_focus (GTK_WINDOW (self), page);
  return TRUE;
}

/* The first page has the contents, or what the search finds. */
static void
search_changed_cb (LifeHelpWindow *self)
{
  g_autofree char *query = g_strstrip (g_strdup (gtk_editable_get_text (self->search)));
  g_autofree char *text = *query ? life_manual_search (query) : life_manual_make_contents ();

  adw_bin_set_child (self->first_page, make_page (self, "contents", text, NULL));
  adw_leaflet_set_visible_child (self->pages, GTK_WIDGET (self->first_page));
  gtk_widget_set_visible (self->back_button, FALSE);
}

static void
focus_search (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_grab_focus (GTK_WIDGET (LIFE_HELP_WINDOW (widget)->search));
}

static void
go_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LifeHelpWindow *self = LIFE_HELP_WINDOW (widget);

  if (!adw_leaflet_navigate (self->pages, ADW_NAVIGATION_DIRECTION_BACK))
    return;
  gtk_widget_child_focus (adw_leaflet_get_visible_child (self->pages), GTK_DIR_TAB_FORWARD);
  drop_pages_ahead_at_rest (self);
  gtk_widget_set_visible (
      self->back_button,
      adw_leaflet_get_adjacent_child (self->pages, ADW_NAVIGATION_DIRECTION_BACK) != NULL);
}

static void
life_help_window_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), LIFE_TYPE_HELP_WINDOW);
  G_OBJECT_CLASS (life_help_window_parent_class)->dispose (object);
}

static void
life_help_window_class_init (LifeHelpWindowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = life_help_window_dispose;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_install_action (widget_class, "help.back", NULL, go_back);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "help.back", NULL);
  gtk_widget_class_install_action (widget_class, "help.search", NULL, focus_search);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_f, GDK_CONTROL_MASK, "help.search",
                                       NULL);
  gtk_widget_class_set_template_from_resource (widget_class, LIFE_APP_PATH "/life-help-window.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeHelpWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, LifeHelpWindow, back_button);
  gtk_widget_class_bind_template_child (widget_class, LifeHelpWindow, first_page);
  gtk_widget_class_bind_template_child (widget_class, LifeHelpWindow, search);
  gtk_widget_class_bind_template_callback (widget_class, search_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, gtk_window_close);
  gtk_widget_class_bind_template_callback (widget_class, drop_pages_ahead_at_rest);
}

static void
life_help_window_init (LifeHelpWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  search_changed_cb (self);
}

void
life_help_window_present (GtkWindow *owner)
{
  GtkWindow *self = life_take_side_window (owner, LIFE_TYPE_HELP_WINDOW);

  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    gtk_window_set_default_size (self, MIN (MAX_WIDTH, gtk_widget_get_width (GTK_WIDGET (owner))),
                                 HEIGHT);
  gtk_window_present (self);
}
