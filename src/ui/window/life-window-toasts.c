/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/life-dialogs.h"
#include "ui/window/life-window-private.h"

#include <glib/gi18n.h>

#define ERROR_SECONDS 15

static void
dismiss (LifeWindow *self)
{
  if (self->toast)
    adw_toast_dismiss (self->toast);
}

/* After another change its words would be untrue, and its button would undo that one instead. */
static void
withdraw_stale (LifeWindow *self)
{
  if (self->toast_goes_stale)
    dismiss (self);
}

static void
dismissed_cb (LifeWindow *self, AdwToast *toast)
{
  if (self->toast == toast)
    g_clear_weak_pointer (&self->toast);
}

static void
add_button (AdwToast *toast, const char *label, const char *action)
{
  adw_toast_set_button_label (toast, label);
  adw_toast_set_action_name (toast, action);
}

static void
notice_cb (LifeWindow *self, LifeNotice kind, const char *text)
{
  AdwToast *toast = life_toast_new (text);

  if (kind == LIFE_NOTICE_CUT_OFF || kind == LIFE_NOTICE_GRID_CHANGED)
    add_button (toast, _ ("Undo"), "win.undo");
  else if (kind == LIFE_NOTICE_DIED_OUT && life_model_can_step_back (self->model))
    add_button (toast, _ ("Reset"), "win.reset");
  else if (kind == LIFE_NOTICE_ERROR)
    adw_toast_set_timeout (toast, ERROR_SECONDS);
  life_window_show_toast (self, toast);
  self->toast_goes_stale = kind != LIFE_NOTICE_ERROR && kind != LIFE_NOTICE_RULE_DIFFERS;
}

void
life_window_init_toasts (LifeWindow *self)
{
  g_signal_connect_object (self->model, "notice", G_CALLBACK (notice_cb), self, G_CONNECT_SWAPPED);
  life_window_watch (self, self->model, "edited", withdraw_stale);
  life_window_watch (self, self->model, "notify::running", withdraw_stale);
}

void
life_window_show_toast (LifeWindow *self, AdwToast *toast)
{
  dismiss (self);
  g_set_weak_pointer (&self->toast, toast);
  self->toast_goes_stale = FALSE;
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (dismissed_cb), self, G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast (self->toasts, toast);
}

void
life_window_toast (LifeWindow *self, const char *text)
{
  life_window_show_toast (self, life_toast_new (text));
}

void
life_window_offer_undo (LifeWindow *self, const char *text)
{
  AdwToast *toast = life_toast_new (text);

  add_button (toast, _ ("Undo"), "win.undo");
  life_window_show_toast (self, toast);
  self->toast_goes_stale = TRUE;
}
