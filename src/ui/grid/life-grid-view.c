/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/life-widget-style.h"
#include "ui/grid/life-grid-view-private.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (LifeGridView, life_grid_view, GTK_TYPE_DRAWING_AREA)

enum
{
  PROP_EDITOR = 1,
  PROP_LOOK,
  PROP_GRID_LINES,
  PROP_EXPLAIN,
  PROP_FOLLOW,
  PROP_TOOL,
  PROP_PEN,
  PROP_HINT,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static const char *const tool_names[] = {
  [LIFE_TOOL_DRAW] = "draw",
  [LIFE_TOOL_SELECT] = "select",
  [LIFE_TOOL_PAN] = "pan",
};

static LifeTool
parse_tool (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (tool_names); i++)
    if (g_strcmp0 (tool_names[i], name) == 0)
      return i;
  return LIFE_TOOL_DRAW;
}

const LifeViewport *
life_grid_view_get_viewport (LifeGridView *self)
{
  return self->viewport;
}

const LifeAges *
life_grid_view_get_ages (LifeGridView *self)
{
  return self->ages;
}

LifeStyle
life_grid_view_get_style (LifeGridView *self)
{
  LifeStyle style = life_widget_get_style (GTK_WIDGET (self));

  style.look = self->look;
  style.grid_lines = self->grid_lines;
  style.edges = TRUE;
  return style;
}

void
life_grid_view_set_highlight (LifeGridView *self, const LifeCells *cells)
{
  LifeCells *lit = cells ? life_cells_ref (cells) : NULL;

  g_clear_pointer (&self->highlight, life_cells_unref);
  self->highlight = lit;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
pattern_changed_cb (LifeGridView *self)
{
  g_autoptr (LifePattern) old = self->pattern;
  LIFE_NUMBER (leap);

  self->pattern = life_pattern_ref (life_model_get_pattern (self->model));

  /* After a jump, trails would show cells that died long ago. */
  mpz_sub (leap, self->pattern->generation, old->generation);
  if (!life_model_get_running (self->model) && mpz_cmp_ui (leap, LIFE_TRAIL_LENGTH) > 0)
    life_ages_forget (self->ages);

  if (self->pen >= life_rule_get_states (self->pattern->rule))
    g_object_set (self, "pen", 1, NULL);

  if (self->follow)
    life_grid_view_keep_up (self);
  else if (self->framed && life_grid_is_finite (&self->pattern->grid)
           && !life_grid_equal (&old->grid, &self->pattern->grid))
    life_grid_view_fit (self);

  life_grid_view_update_hint (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
replaced_cb (LifeGridView *self)
{
  life_ages_forget (self->ages);
  self->has_cursor = FALSE;
  life_grid_view_fit (self);
}

static void
arrived_cb (LifeGridView *self)
{
  life_ages_forget (self->ages);
  if (!life_grid_view_shows_pattern (self))
    life_grid_view_fit (self);
}

void
life_grid_view_refresh (LifeGridView *self)
{
  life_grid_view_update_pointer_shape (self);
  life_grid_view_update_hint (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
floating_changed_cb (LifeGridView *self)
{
  self->ghost_is_pinned = FALSE;
  /* Arrows, Enter and Escape should reach the paste, wherever it was asked for. */
  if (life_editor_get_floating (self->editor, NULL))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
set_editor (LifeGridView *self, LifeEditor *editor)
{
  g_return_if_fail (!self->editor);

  self->editor = g_object_ref (editor);
  self->model = life_editor_get_model (editor);
  self->pattern = life_pattern_ref (life_model_get_pattern (self->model));

  g_signal_connect_swapped (self->model, "notify::pattern", G_CALLBACK (pattern_changed_cb), self);
  g_signal_connect_swapped (self->model, "replaced", G_CALLBACK (replaced_cb), self);
  g_signal_connect_swapped (self->model, "arrived", G_CALLBACK (arrived_cb), self);
  g_signal_connect_swapped (editor, "changed", G_CALLBACK (life_grid_view_refresh), self);
  g_signal_connect_swapped (editor, "notify::floating", G_CALLBACK (floating_changed_cb), self);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), life_grid_view_draw, NULL, NULL);
  g_signal_connect (self, "resize", G_CALLBACK (life_grid_view_resize), NULL);
  life_grid_view_init_dropping (self);
  life_grid_view_init_keys (self);
  life_grid_view_init_pointer (self);
  life_grid_view_init_scrolling (self);
  life_grid_view_fit (self);
}

static void
life_grid_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LifeGridView *self = LIFE_GRID_VIEW (object);

  switch (id)
    {
    case PROP_EDITOR:
      g_value_set_object (value, self->editor);
      break;
    case PROP_LOOK:
      g_value_set_static_string (value, life_look_to_name (self->look));
      break;
    case PROP_GRID_LINES:
      g_value_set_boolean (value, self->grid_lines);
      break;
    case PROP_EXPLAIN:
      g_value_set_boolean (value, self->explain);
      break;
    case PROP_FOLLOW:
      g_value_set_boolean (value, self->follow);
      break;
    case PROP_TOOL:
      g_value_set_static_string (value, tool_names[self->tool]);
      break;
    case PROP_PEN:
      g_value_set_uint (value, self->pen);
      break;
    case PROP_HINT:
      g_value_set_string (value, self->hint);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
life_grid_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LifeGridView *self = LIFE_GRID_VIEW (object);

  switch (id)
    {
    case PROP_EDITOR:
      set_editor (self, g_value_get_object (value));
      break;
    case PROP_LOOK:
      life_look_parse (g_value_get_string (value), &self->look);
      break;
    case PROP_GRID_LINES:
      self->grid_lines = g_value_get_boolean (value);
      break;
    case PROP_EXPLAIN:
      self->explain = g_value_get_boolean (value);
      life_ages_forget (self->ages);
      break;
    case PROP_FOLLOW:
      self->follow = g_value_get_boolean (value);
      if (self->follow && self->editor)
        life_grid_view_fit_pattern (self);
      break;
    case PROP_TOOL:
      self->tool = parse_tool (g_value_get_string (value));
      break;
    case PROP_PEN:
      self->pen = g_value_get_uint (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
  if (self->editor)
    life_grid_view_refresh (self);
}

static void
life_grid_view_dispose (GObject *object)
{
  LifeGridView *self = LIFE_GRID_VIEW (object);

  if (self->editor)
    {
      g_signal_handlers_disconnect_by_data (self->model, self);
      g_signal_handlers_disconnect_by_data (self->editor, self);
    }
  self->finder = NULL;

  G_OBJECT_CLASS (life_grid_view_parent_class)->dispose (object);
}

static void
life_grid_view_finalize (GObject *object)
{
  LifeGridView *self = LIFE_GRID_VIEW (object);

  g_clear_object (&self->editor);
  g_clear_pointer (&self->pattern, life_pattern_unref);
  g_clear_pointer (&self->framed, life_bounds_free);
  g_clear_pointer (&self->highlight, life_cells_unref);
  g_clear_pointer (&self->pins, g_array_unref);
  life_ages_free (self->ages);
  life_viewport_free (self->viewport);
  g_free (self->hint);
  g_free (self->description);

  G_OBJECT_CLASS (life_grid_view_parent_class)->finalize (object);
}

static void
life_grid_view_class_init (LifeGridViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = life_grid_view_get_property;
  object_class->set_property = life_grid_view_set_property;
  object_class->dispose = life_grid_view_dispose;
  object_class->finalize = life_grid_view_finalize;

  properties[PROP_EDITOR] = g_param_spec_object ("editor", NULL, NULL, LIFE_TYPE_EDITOR, flags);
  properties[PROP_LOOK] = g_param_spec_string ("look", NULL, NULL, "colour", flags);
  properties[PROP_GRID_LINES] = g_param_spec_boolean ("grid-lines", NULL, NULL, TRUE, flags);
  properties[PROP_EXPLAIN] = g_param_spec_boolean ("explain", NULL, NULL, FALSE, flags);
  properties[PROP_FOLLOW] = g_param_spec_boolean ("follow", NULL, NULL, FALSE, flags);
  properties[PROP_TOOL] = g_param_spec_string ("tool", NULL, NULL, "draw", flags);
  properties[PROP_PEN] = g_param_spec_uint ("pen", NULL, NULL, 1, G_MAXUINT8, 1, flags);
  properties[PROP_HINT] = g_param_spec_string ("hint", NULL, NULL, NULL, flags & ~G_PARAM_WRITABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_signal_new ("moved", LIFE_TYPE_GRID_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_signal_new ("pin-activated", LIFE_TYPE_GRID_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_UINT);

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "lifegrid");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
life_grid_view_init (LifeGridView *self)
{
  self->ages = life_ages_new ();
  self->viewport = life_viewport_new (1, 1);
  self->grid_lines = TRUE;
  self->pen = 1;

  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Grid"),
                                  -1);
  life_widget_follow_style (GTK_WIDGET (self));
}
