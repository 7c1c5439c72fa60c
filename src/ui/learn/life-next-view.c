/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/learn/life-next-view.h"

#include "ui/common/life-pixel-bin.h"
#include "ui/common/life-widget-style.h"

#include <glib/gi18n.h>

struct _LifeNextView
{
  LifeFollower parent_instance;
  LifeLookahead *lookahead;
  const LifePattern *next; /* The lookahead's; NULL while it is hidden or not known */
  GtkWidget *area;
  GtkLabel *caption;
};

G_DEFINE_FINAL_TYPE (LifeNextView, life_next_view, LIFE_TYPE_FOLLOWER)

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  LifeNextView *self = data;
  LifeWorkspace *workspace = life_follower_get_workspace (self);
  const LifeStyle style = life_scene_get_style (life_workspace_get_scene (workspace),
                                                life_widget_get_style (self->area));

  if (self->next)
    life_paint (cr, self->next, life_camera_get_viewport (life_workspace_get_camera (workspace)),
                &style, NULL);
}

static void
redraw (LifeNextView *self)
{
  gtk_widget_queue_draw (self->area);
}

static void
update (LifeNextView *self)
{
  g_autoptr (GError) error = NULL;

  self->next = NULL;
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    {
      life_lookahead_forget (self->lookahead);
      return;
    }
  self->next = life_classroom_step (self->lookahead, life_follower_get_pattern (self), &error);
  gtk_label_set_text (self->caption,
                      error ? _ ("This pattern is too large to predict") : _ ("One step later"));
  redraw (self);
}

static void
life_next_view_arrive (LifeFollower *follower)
{
  LifeNextView *self = LIFE_NEXT_VIEW (follower);
  LifeWorkspace *workspace = life_follower_get_workspace (follower);
  LifeScene *scene = life_workspace_get_scene (workspace);

  self->lookahead = life_lookahead_new (life_model_get_budget (life_follower_get_model (self)));
  life_follow (follower, self->lookahead, "finished", update);
  life_follower_bind (follower, scene, "shows-next", follower, "visible", G_BINDING_DEFAULT);
  life_follow (follower, scene, "notify::shows-next", update);
  life_follow (follower, life_follower_get_model (follower), "notify::pattern", update);
  life_follow (follower, scene, "changed", redraw);
  life_follow (follower, life_workspace_get_camera (workspace), "moved", redraw);
}

static void
life_next_view_leave (LifeFollower *follower)
{
  LifeNextView *self = LIFE_NEXT_VIEW (follower);

  self->next = NULL;
  life_lookahead_forget (self->lookahead);
  g_clear_object (&self->lookahead);
}

static void
life_next_view_class_init (LifeNextViewClass *class)
{
  LIFE_FOLLOWER_CLASS (class)->arrive = life_next_view_arrive;
  LIFE_FOLLOWER_CLASS (class)->leave = life_next_view_leave;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (class), "lifenextview");
}

static void
life_next_view_init (LifeNextView *self)
{
  GtkOverlay *overlay = GTK_OVERLAY (gtk_overlay_new ());

  self->area = g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role",
                             GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  self->caption = g_object_new (GTK_TYPE_LABEL, "halign", GTK_ALIGN_CENTER, "valign",
                                GTK_ALIGN_START, "margin-top", 12, "css-classes",
                                (const char *[]){ "readout", "title-2", NULL }, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->area), draw, self, NULL);
  life_widget_follow_style (self->area);
  gtk_overlay_set_child (overlay, life_pixel_bin_new (self->area));
  gtk_overlay_add_overlay (overlay, GTK_WIDGET (self->caption));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (overlay));
}
