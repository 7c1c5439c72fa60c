/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/soups/life-find-panel.h"

#include "commands/life-object.h"
#include "model/soups/life-find-place.h"
#include "model/soups/life-find-words.h"
#include "ui/common/life-widget-names.h"

#include <glib/gi18n.h>

#define MARGIN_CELLS 12

struct _LifeFindPanel
{
  AdwBin parent_instance;
  LifeWorkspace *workspace;
  LifeQuery *query;
  LifePattern *object, *soup; /* Either may be NULL */

  GtkLabel *title, *words;
  GtkWidget *soup_button, *light_button, *go_button;
};

G_DEFINE_FINAL_TYPE (LifeFindPanel, life_find_panel, ADW_TYPE_BIN)

static LifeScene *
get_scene (LifeFindPanel *self)
{
  return life_workspace_get_scene (self->workspace);
}

static gboolean
is_lit (LifeFindPanel *self)
{
  const LifeFindPlace *place = life_query_get_result (self->query);

  return place && place->cells && life_scene_get_highlight (get_scene (self)) == place->cells;
}

/* The census may have taken over the highlight. */
static void
update_light_button (LifeFindPanel *self)
{
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->light_button), is_lit (self));
}

static gboolean
shows (LifeFindPanel *self, const LifePattern *pattern)
{
  g_autoptr (LifePattern) start = life_undo_stack_dup_document (
      life_controller_get_undo_stack (life_workspace_get_controller (self->workspace)));

  return pattern && life_pattern_equal (start, pattern);
}

/* The collection keeps both, so neither is unsaved work. */
static void
show (LifeFindPanel *self, const LifePattern *pattern)
{
  g_autoptr (LifeDocumentOrigin) origin = life_document_origin_new (NULL);

  origin->borrowed = life_pattern_ref (pattern);
  life_run_command (life_workspace_get_controller (self->workspace), "borrow",
                    &(LifeArgument){ .pattern = pattern, .origin = origin });
}

static void
soup_cb (LifeFindPanel *self)
{
  show (self, shows (self, self->soup) ? self->object : self->soup);
}

/* Lights the place, and brings it into view together with @also. */
static void
light (LifeFindPanel *self, const LifeRect *also)
{
  const LifeFindPlace *place = life_query_get_result (self->query);
  LifeRect rect;

  life_scene_set_highlight (get_scene (self), place->cells);
  life_cells_get_rect (place->cells, &rect);
  rect = life_rect_enclose (&rect, also);
  rect = life_rect_grow (&rect, MARGIN_CELLS);
  life_camera_show_rect (life_workspace_get_camera (self->workspace), &rect);
}

static void
light_cb (LifeFindPanel *self)
{
  LifeRect soup;

  if (is_lit (self))
    life_scene_set_highlight (get_scene (self), NULL);
  else
    {
      if (!shows (self, self->soup))
        show (self, self->soup);
      life_cells_get_rect (self->soup->cells, &soup);
      light (self, &soup);
    }
}

static void
go_cb (LifeFindPanel *self)
{
  const LifeFindPlace *place = life_query_get_result (self->query);
  LifePlayer *player = life_workspace_get_player (self->workspace);
  LIFE_NUMBER (generation);

  if (!shows (self, self->soup))
    show (self, self->soup);
  mpz_set_ui (generation, place->generation);
  life_player_set_running (player, FALSE);
  life_player_jump (player, place->cells ? generation : place->verdict->generation);
  if (place->cells)
    light (self, &(LifeRect){ 0 });
}

static void
end (LifeFindPanel *self)
{
  if (is_lit (self))
    life_scene_set_highlight (get_scene (self), NULL);
  life_query_clear (self->query);
  life_pattern_set (&self->object, NULL);
  life_pattern_set (&self->soup, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

/* The panel is about the find as it was. An edit hides it, and Undo shows it again. */
static void
edited_cb (LifeFindPanel *self)
{
  const gboolean is_soup = shows (self, self->soup);
  LifeCamera *camera = life_workspace_get_camera (self->workspace);

  if (!is_soup && is_lit (self))
    life_scene_set_highlight (get_scene (self), NULL);
  if (is_soup && !life_camera_shows_pattern (camera))
    life_camera_fit (camera);
  gtk_widget_set_visible (GTK_WIDGET (self), is_soup || shows (self, self->object));
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->soup_button), is_soup);
}

static char *
describe (LifeFindPanel *self, const LifeFindPlace *place)
{
  if (place->cells)
    return life_number_printf_int (_ ("Its soup makes it by generation %s"),
                                   (gint64) place->generation);
  if (self->object)
    return g_strdup (_ ("Its place was not found"));
  return place->verdict ? life_verdict_describe (place->verdict)
                        : g_strdup (_ ("Press Start to watch it run"));
}

static void
found_cb (LifeFindPanel *self)
{
  const LifeFindPlace *place = life_query_get_result (self->query);
  g_autofree char *words =
      place ? describe (self, place) : g_strdup (life_query_get_error (self->query)->message);

  gtk_label_set_text (self->words, words);
  gtk_widget_set_sensitive (self->light_button, place && place->cells);
  gtk_widget_set_sensitive (self->go_button,
                            place && (place->cells || (!self->object && place->verdict)));
}

void
life_find_panel_show (LifeFindPanel *self, const LifePattern *soup, const LifeSpecimen *find)
{
  g_autofree char *name = life_specimen_dup_title (find);
  g_autofree char *detail = life_find_describe (find->code);
  /* Translators: %s is a find, such as "Pulsar" */
  g_autofree char *soup_name = g_strdup_printf (_ ("%s (soup)"), name);

  end (self);
  if (find->object)
    self->object = life_pattern_with_notes (find->object, name, NULL, find->code);
  if (soup)
    self->soup = life_pattern_with_notes (soup, soup_name, NULL, soup->comments);
  life_label_take_text (self->title, g_strjoin (" · ", name, detail, NULL));
  gtk_label_set_text (self->words,
                      soup ? _ ("Running ahead…") : _ ("The collection names no soup for this"));
  gtk_widget_set_visible (self->soup_button, self->object && soup);
  gtk_widget_set_visible (self->light_button, self->object && soup);
  gtk_widget_set_visible (self->go_button, soup != NULL);
  gtk_widget_set_sensitive (self->light_button, FALSE);
  gtk_widget_set_sensitive (self->go_button, FALSE);
  show (self, self->object ?: self->soup);
  if (soup)
    life_ask_find_place (self->query, soup, find->code);
}

static void
life_find_panel_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LifeFindPanel *self = LIFE_FIND_PANEL (object);

  g_return_if_fail (!self->workspace);
  self->workspace = g_value_dup_object (value);
  self->query = life_query_new (life_workspace_get_budget (self->workspace), NULL);
  life_listen (self->query, "finished", found_cb, self);
  life_listen (life_workspace_get_controller (self->workspace), "edited", edited_cb, self);
  life_listen (get_scene (self), "notify::highlight", update_light_button, self);
}

static void
life_find_panel_dispose (GObject *object)
{
  LifeFindPanel *self = LIFE_FIND_PANEL (object);

  g_clear_object (&self->workspace);
  g_clear_object (&self->query);
  life_pattern_set (&self->object, NULL);
  life_pattern_set (&self->soup, NULL);
  gtk_widget_dispose_template (GTK_WIDGET (object), LIFE_TYPE_FIND_PANEL);
  G_OBJECT_CLASS (life_find_panel_parent_class)->dispose (object);
}

static void
life_find_panel_class_init (LifeFindPanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->set_property = life_find_panel_set_property;
  G_OBJECT_CLASS (class)->dispose = life_find_panel_dispose;
  g_object_class_install_property (G_OBJECT_CLASS (class), 1, life_param_spec_workspace ());
  gtk_widget_class_set_template_from_resource (widget_class, LIFE_APP_PATH "/life-find-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeFindPanel, title);
  gtk_widget_class_bind_template_child (widget_class, LifeFindPanel, words);
  gtk_widget_class_bind_template_child (widget_class, LifeFindPanel, light_button);
  gtk_widget_class_bind_template_child (widget_class, LifeFindPanel, go_button);
  gtk_widget_class_bind_template_child (widget_class, LifeFindPanel, soup_button);
  gtk_widget_class_bind_template_callback (widget_class, soup_cb);
  gtk_widget_class_bind_template_callback (widget_class, light_cb);
  gtk_widget_class_bind_template_callback (widget_class, go_cb);
  gtk_widget_class_bind_template_callback (widget_class, end);
}

static void
life_find_panel_init (LifeFindPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  life_name_by_tooltips (GTK_WIDGET (self));
}
