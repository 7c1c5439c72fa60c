/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/workbench/life-readout.h"

#include "analysis/workbench/life-outcome-text.h"
#include "commands/life-object.h"
#include "model/life-workspace.h"
#include "ui/common/life-widget-names.h"

#include <glib/gi18n.h>

struct _LifeReadout
{
  AdwBin parent_instance;
  LifeWorkspace *workspace;
  GtkWidget *forecast, *stepper;
  GtkLabel *sentence, *detail, *place, *way;
  LifeRect start; /* Of the selection, before it was moved */
};

G_DEFINE_FINAL_TYPE (LifeReadout, life_readout, ADW_TYPE_BIN)

static void
append_frame (LifeReadout *self, GString *text, const LifeRect *rect, const LifeCells *cells)
{
  g_autofree char *count = NULL;
  LIFE_NUMBER (population);

  life_cells_get_population (cells, population);
  count = life_number_format_short (population);
  g_string_append_printf (text, "%ld × %ld · ", rect->width, rect->height);
  g_string_append_printf (
      text, ngettext ("%s cell", "%s cells", life_number_to_plural (population)), count);
  if (rect->x != self->start.x || rect->y != self->start.y)
    /* Translators: how far the selection has been moved, to the right and down */
    g_string_append_printf (g_string_append (text, " · "), _ ("moved by %ld, %ld"),
                            rect->x - self->start.x, rect->y - self->start.y);
}

static void
update_forecast (LifeReadout *self)
{
  const LifeOutcome *outcome =
      life_query_get_result (life_workspace_get_forecast (self->workspace));
  g_autofree char *detail = outcome ? life_outcome_describe_further (outcome) : NULL;

  gtk_widget_set_visible (self->forecast, outcome != NULL);
  life_label_set_optional_text (self->sentence, outcome ? outcome->sentence : NULL);
  life_label_set_optional_text (self->detail, detail);
}

static void
update_stepper (LifeReadout *self)
{
  guint index;
  const LifePlacements *placements =
      life_alternatives_get (life_workspace_get_alternatives (self->workspace), &index);
  g_autofree char *text = NULL;

  gtk_widget_set_visible (self->stepper, placements != NULL);
  /* Anything else here lets clicks through to the grid. */
  gtk_widget_set_can_target (GTK_WIDGET (self), placements != NULL);
  if (!placements)
    return;
  text = g_strdup_printf (index >= placements->from_afar && placements->from_afar > 0
                              ? _ ("Way %u of %u, not from afar")
                              : _ ("Way %u of %u"),
                          index + 1, placements->ways->len);
  life_label_set_optional_text (self->way, text);
}

static void
update (LifeReadout *self)
{
  LifeController *controller = life_workspace_get_controller (self->workspace);
  LifeUndoStack *undo_stack = life_controller_get_undo_stack (controller);
  g_autoptr (GString) text = g_string_new (NULL);
  LifeRect rect;
  const LifeCells *floating = life_controller_get_floating (controller, &rect);
  g_autoptr (LifePattern) piece = floating || life_controller_get_selection (controller, &rect)
                                      ? life_controller_dup_piece (controller)
                                      : NULL;
  const gboolean is_moving =
      !floating && life_undo_stack_get_gesture (undo_stack) == LIFE_GESTURE_MOVE;
  LifeCell cell;

  if (!piece || !is_moving || life_rect_is_empty (&self->start))
    self->start = piece ? rect : (LifeRect){ 0 };
  if (piece)
    append_frame (self, text, &rect, piece->cells);
  if (floating)
    g_string_append_printf (text, " · x %ld, y %ld", rect.x, rect.y);
  else if ((piece
            || life_scene_get_style (life_workspace_get_scene (self->workspace), (LifeStyle){ 0 })
                   .major_lines)
           && life_cursor_get_pointed_cell (life_workspace_get_cursor (self->workspace), &cell))
    g_string_append_printf (text, "%sx %ld, y %ld", text->len ? " · " : "", cell.x, cell.y);
  life_label_set_optional_text (self->place, text->str);
}

static void
life_readout_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LifeReadout *self = LIFE_READOUT (object);

  g_return_if_fail (!self->workspace);
  self->workspace = g_value_dup_object (value);
  life_listen (life_workspace_get_controller (self->workspace), "notify::piece", update, self);
  life_listen (life_workspace_get_model (self->workspace), "notify::pattern", update, self);
  life_listen (life_workspace_get_cursor (self->workspace), "notify", update, self);
  life_listen (life_workspace_get_forecast (self->workspace), "notify::result", update_forecast,
               self);
  life_listen (life_workspace_get_alternatives (self->workspace), "notify::way", update_stepper,
               self);
  update (self);
}

static void
life_readout_dispose (GObject *object)
{
  g_clear_object (&LIFE_READOUT (object)->workspace);
  gtk_widget_dispose_template (GTK_WIDGET (object), LIFE_TYPE_READOUT);
  G_OBJECT_CLASS (life_readout_parent_class)->dispose (object);
}

static void
life_readout_class_init (LifeReadoutClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->set_property = life_readout_set_property;
  G_OBJECT_CLASS (class)->dispose = life_readout_dispose;
  g_object_class_install_property (G_OBJECT_CLASS (class), 1, life_param_spec_workspace ());
  gtk_widget_class_set_template_from_resource (widget_class, LIFE_APP_PATH "/life-readout.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeReadout, forecast);
  gtk_widget_class_bind_template_child (widget_class, LifeReadout, sentence);
  gtk_widget_class_bind_template_child (widget_class, LifeReadout, detail);
  gtk_widget_class_bind_template_child (widget_class, LifeReadout, stepper);
  gtk_widget_class_bind_template_child (widget_class, LifeReadout, way);
  gtk_widget_class_bind_template_child (widget_class, LifeReadout, place);
}

static void
life_readout_init (LifeReadout *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  life_name_by_tooltips (GTK_WIDGET (self));
}
