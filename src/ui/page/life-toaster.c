/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/page/life-toaster.h"

#include "commands/life-object.h"
#include "ui/common/life-dialogs.h"
#include "ui/common/life-speech.h"

#include <glib/gi18n.h>

#define ERROR_SECONDS 15

struct _LifeToaster
{
  GObject parent_instance;

  AdwToastOverlay *overlay;
  AdwToast *toast;     /* The one on show, or NULL */
  gboolean goes_stale; /* It speaks of the pattern as it is now */
};

G_DEFINE_FINAL_TYPE (LifeToaster, life_toaster, G_TYPE_OBJECT)

static void
dismissed_cb (LifeToaster *self, AdwToast *toast)
{
  if (self->toast == toast)
    g_clear_weak_pointer (&self->toast);
}

/* @toast may be NULL. libadwaita 1.2 frees a toast that has faded out even if it is still sliding
 * in, and then crashes. A hidden overlay skips its animations, so these toasts never slide. */
static void
replace_toast (LifeToaster *self, AdwToast *toast)
{
  gtk_widget_set_visible (GTK_WIDGET (self->overlay), FALSE);
  if (self->toast)
    adw_toast_dismiss (self->toast);
  g_set_weak_pointer (&self->toast, toast);
  if (toast)
    adw_toast_overlay_add_toast (self->overlay, toast);
  gtk_widget_set_visible (GTK_WIDGET (self->overlay), TRUE);
  /* Or a page that is not yet laid out leaves the toast no room */
  gtk_widget_queue_resize (GTK_WIDGET (self->overlay));
}

void
life_toaster_show (LifeToaster *self, AdwToast *toast)
{
  self->goes_stale = FALSE;
  life_listen (toast, "dismissed", dismissed_cb, self);
  replace_toast (self, toast);
  if (gtk_widget_get_mapped (gtk_widget_get_parent (GTK_WIDGET (self->overlay))))
    life_speak_labels (GTK_WIDGET (self->overlay));
}

/* After another change, the toast would be out of date and its Undo would undo the wrong step. */
static void
withdraw_stale (LifeToaster *self)
{
  if (self->toast && self->goes_stale)
    replace_toast (self, NULL);
}

static void
notice_cb (LifeToaster *self, LifeNotice kind, const char *text, LifeController *controller)
{
  AdwToast *toast = life_toast_new (text);

  if (kind == LIFE_NOTICE_CUT_OFF || kind == LIFE_NOTICE_RULE_CHANGED
      || kind == LIFE_NOTICE_GRID_CHANGED)
    g_object_set (toast, "button-label", _ ("Undo"), "action-name", "win.undo", NULL);
  else if (kind == LIFE_NOTICE_DIED_OUT
           && life_undo_stack_can_reset (life_controller_get_undo_stack (controller)))
    g_object_set (toast, "button-label", _ ("Reset"), "action-name", "win.reset", NULL);
  else if (kind == LIFE_NOTICE_ERROR || kind == LIFE_NOTICE_WARNING)
    adw_toast_set_timeout (toast, ERROR_SECONDS);
  life_toaster_show (self, toast);
  self->goes_stale = kind != LIFE_NOTICE_ERROR && kind != LIFE_NOTICE_WARNING;
}

/* The slider takes back a toast's room only once the pointer has left it, or a drag would jump. */
static void
keep_room (LifeToaster *self, GParamSpec *pspec, GtkEventControllerMotion *motion)
{
  GtkWidget *room = GTK_WIDGET (self->overlay);

  gtk_widget_set_size_request (
      room,
      gtk_event_controller_motion_contains_pointer (motion) ? gtk_widget_get_width (room) : -1, -1);
}

static void
life_toaster_dispose (GObject *object)
{
  g_clear_weak_pointer (&LIFE_TOASTER (object)->toast);
  G_OBJECT_CLASS (life_toaster_parent_class)->dispose (object);
}

static void
life_toaster_class_init (LifeToasterClass *class)
{
  G_OBJECT_CLASS (class)->dispose = life_toaster_dispose;
}

static void
life_toaster_init (LifeToaster *self)
{
}

LifeToaster *
life_toaster_new (AdwToastOverlay *overlay)
{
  LifeToaster *self = g_object_new (LIFE_TYPE_TOASTER, NULL);

  self->overlay = overlay;
  return self;
}

void
life_toaster_serve_tab (LifeToaster *self, GtkWidget *slider, LifeModel *model)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();

  life_listen (motion, "notify::contains-pointer", keep_room, self);
  gtk_widget_add_controller (slider, motion);
  life_listen (life_model_get_controller (model), "notice", notice_cb, self);
  life_listen (life_model_get_controller (model), "edited", withdraw_stale, self);
  life_listen (model, "notify::running", withdraw_stale, self);
}
