/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/page/life-explain-key.h"

#include "commands/life-object.h"
#include "model/life-workspace.h"
#include "render/life-explain.h"
#include "ui/common/life-widget-style.h"
#include "ui/common/life-wrap-box.h"

#include <glib/gi18n.h>

#define SWATCH_SIZE 20

struct _LifeExplainKey
{
  AdwBin parent_instance;

  LifeWorkspace *workspace;
  guint update_id;
  GtkWidget *entries;
  GtkLabel *caption;
};

G_DEFINE_FINAL_TYPE (LifeExplainKey, life_explain_key, ADW_TYPE_BIN)

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer fate)
{
  LifeExplainKey *self =
      LIFE_EXPLAIN_KEY (gtk_widget_get_ancestor (GTK_WIDGET (area), LIFE_TYPE_EXPLAIN_KEY));
  const LifeStyle style = life_scene_get_style (life_workspace_get_scene (self->workspace),
                                                life_widget_get_style (GTK_WIDGET (area)));

  life_paint_fate (cr, GPOINTER_TO_UINT (fate), MIN (width, height), &style);
}

static GtkWidget *
make_entry (LifeFate fate, const char *meaning)
{
  GtkWidget *entry = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *swatch = g_object_new (
      GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, "content-width",
      SWATCH_SIZE, "content-height", SWATCH_SIZE, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (swatch), draw_swatch, GUINT_TO_POINTER (fate),
                                  NULL);
  gtk_widget_add_css_class (swatch, "swatch");
  life_widget_follow_style (swatch);
  gtk_box_append (GTK_BOX (entry), swatch);
  gtk_box_append (GTK_BOX (entry),
                  g_object_new (GTK_TYPE_LABEL, "label", meaning, "wrap", TRUE, NULL));
  return entry;
}

static void
redraw_swatches (LifeExplainKey *self)
{
  for (GtkWidget *entry = gtk_widget_get_first_child (self->entries); entry;
       entry = gtk_widget_get_next_sibling (entry))
    gtk_widget_queue_draw (gtk_widget_get_first_child (entry));
}

/* Far out there are no marks, and every live cell would pass for one that survives. The key keeps
 * its room, or the grid would change its size and with it the zoom. */
static gboolean
update (gpointer data)
{
  LifeExplainKey *self = data;
  const int size = life_viewport_get_cell_size (life_workspace_get_viewport (self->workspace));

  self->update_id = 0;
  gtk_widget_set_opacity (self->entries, size >= LIFE_EXPLAIN_MARK_SIZE);
  for (GtkWidget *entry = gtk_widget_get_first_child (self->entries); entry;
       entry = gtk_widget_get_next_sibling (entry))
    gtk_accessible_update_state (GTK_ACCESSIBLE (gtk_widget_get_last_child (entry)),
                                 GTK_ACCESSIBLE_STATE_HIDDEN, size < LIFE_EXPLAIN_MARK_SIZE, -1);
  gtk_label_set_text (
      self->caption,
      size < LIFE_EXPLAIN_MARK_SIZE ? _ ("Zoom in to see what each cell will do")
      : life_rule_has_small_counts (life_workspace_get_pattern (self->workspace)->rule)
          ? _ ("Numbers count live neighbours")
          : _ ("Point at a cell to see why"));
  return G_SOURCE_REMOVE;
}

/* The camera also moves in the middle of a layout. */
static void
update_soon (LifeExplainKey *self)
{
  if (!self->update_id)
    self->update_id = g_idle_add_full (G_PRIORITY_HIGH_IDLE, update, self, NULL);
}

static void
life_explain_key_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LifeExplainKey *self = LIFE_EXPLAIN_KEY (object);

  g_return_if_fail (!self->workspace);
  self->workspace = g_value_dup_object (value);
  g_object_bind_property (life_workspace_get_scene (self->workspace), "explain", self, "visible",
                          G_BINDING_SYNC_CREATE);
  life_listen (life_workspace_get_scene (self->workspace), "notify::look", redraw_swatches, self);
  life_listen (life_workspace_get_camera (self->workspace), "notify::viewport", update_soon, self);
  life_listen (life_workspace_get_model (self->workspace), "notify::pattern", update_soon, self);
  update (self);
}

static void
life_explain_key_dispose (GObject *object)
{
  LifeExplainKey *self = LIFE_EXPLAIN_KEY (object);

  g_clear_handle_id (&self->update_id, g_source_remove);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (life_explain_key_parent_class)->dispose (object);
}

static void
life_explain_key_class_init (LifeExplainKeyClass *class)
{
  G_OBJECT_CLASS (class)->set_property = life_explain_key_set_property;
  G_OBJECT_CLASS (class)->dispose = life_explain_key_dispose;
  g_object_class_install_property (G_OBJECT_CLASS (class), 1, life_param_spec_workspace ());
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (class), "lifeexplainkey");
}

static void
life_explain_key_init (LifeExplainKey *self)
{
  GtkBox *entries = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12));
  GtkWidget *caption =
      g_object_new (GTK_TYPE_LABEL, "hexpand", TRUE, "width-chars", 29, "max-width-chars", 29,
                    "ellipsize", PANGO_ELLIPSIZE_END, "xalign", 1.0, NULL);
  GtkWidget *rows = g_object_new (LIFE_TYPE_WRAP_BOX, NULL);

  gtk_box_append (entries, make_entry (LIFE_FATE_IS_BORN, _ ("Will be born")));
  gtk_box_append (entries, make_entry (LIFE_FATE_SURVIVES, _ ("Will survive")));
  gtk_box_append (entries, make_entry (LIFE_FATE_DIES, _ ("Will die")));
  self->caption = GTK_LABEL (caption);
  self->entries = GTK_WIDGET (entries);
  gtk_widget_add_css_class (caption, "dim-label");
  gtk_widget_set_margin_end (self->entries, 6);
  gtk_widget_set_parent (self->entries, rows);
  gtk_widget_set_parent (caption, rows);
  adw_bin_set_child (ADW_BIN (self), rows);
}
