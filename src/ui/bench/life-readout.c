/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/bench/life-readout.h"

#include <glib/gi18n.h>

struct _LifeReadout
{
  LifeFollower parent_instance;
  GtkLabel *forecast, *place;
  LifeRect start; /* Of the selection, before it was moved */
};

G_DEFINE_FINAL_TYPE (LifeReadout, life_readout, LIFE_TYPE_FOLLOWER)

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
show_text (GtkLabel *label, const char *text)
{
  gtk_widget_set_visible (GTK_WIDGET (label), text && *text);
  if (text && !g_str_equal (text, gtk_label_get_text (label)))
    gtk_label_set_text (label, text);
}

static void
update (LifeReadout *self)
{
  LifeWorkspace *workspace = life_follower_get_workspace (self);
  LifeHand *hand = life_follower_get_hand (self);
  LifeHistory *history = life_model_get_history (life_follower_get_model (self));
  g_autoptr (GString) text = g_string_new (NULL);
  LifeRect rect;
  const LifeCells *floating = life_hand_get_floating (hand, &rect);
  g_autoptr (LifePattern) piece =
      floating || life_hand_get_selection (hand, &rect) ? life_hand_dup_piece (hand) : NULL;
  const gboolean is_moving = !floating && life_history_get_gesture (history) == LIFE_GESTURE_MOVE;
  LifeCell cell;

  if (!piece || !is_moving || life_rect_is_empty (&self->start))
    self->start = piece ? rect : (LifeRect){ 0 };
  if (piece)
    append_frame (self, text, &rect, piece->cells);
  if (floating)
    g_string_append_printf (text, " · x %ld, y %ld", rect.x, rect.y);
  else if ((piece
            || life_scene_get_style (life_workspace_get_scene (workspace), (LifeStyle){ 0 })
                   .major_lines)
           && life_cursor_get_pointed_cell (life_workspace_get_cursor (workspace), &cell))
    g_string_append_printf (text, "%sx %ld, y %ld", text->len ? " · " : "", cell.x, cell.y);
  show_text (self->place, text->str);
  show_text (self->forecast,
             life_forecaster_get_sentence (life_workspace_get_forecaster (workspace)));
}

static void
life_readout_arrive (LifeFollower *follower)
{
  LifeWorkspace *workspace = life_follower_get_workspace (follower);

  life_follow (follower, life_follower_get_hand (follower), "changed", update);
  life_follow (follower, life_follower_get_model (follower), "notify::pattern", update);
  life_follow (follower, life_workspace_get_cursor (workspace), "changed", update);
  life_follow (follower, life_workspace_get_forecaster (workspace), "changed", update);
  update (LIFE_READOUT (follower));
}

static void
life_readout_class_init (LifeReadoutClass *class)
{
  LIFE_FOLLOWER_CLASS (class)->arrive = life_readout_arrive;
}

static GtkLabel *
add_label (GtkBox *box, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER,
                                   "halign", GTK_ALIGN_CENTER, "visible", FALSE, "css-classes",
                                   (const char *[]){ "readout", style, NULL }, NULL);

  gtk_box_append (box, label);
  return GTK_LABEL (label);
}

static void
life_readout_init (LifeReadout *self)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 3));

  self->forecast = add_label (box, "heading");
  self->place = add_label (box, "numeric");
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (box));
}
