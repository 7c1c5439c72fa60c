/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Builds a window's models and joins its widgets to them. The other life-window-*.c files each add
 * one concern. */

#include "config.h"

#include "ui/inspector/life-inspector.h"
#include "ui/learn/life-gate-panel.h"
#include "ui/page/life-explain-key.h"
#include "ui/page/life-time-slider.h"
#include "ui/page/life-verdict-chip.h"
#include "ui/window/life-window-private.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (LifeWindow, life_window, ADW_TYPE_APPLICATION_WINDOW)

static void
update_title (LifeWindow *self)
{
  const char *name = life_document_get_title (self->document);
  const char *author = life_model_get_pattern (self->model)->author;
  g_autofree char *title =
      g_strconcat (life_document_get_modified (self->document) ? "• " : "", name, NULL);

  if (life_window_is_untouched (self))
    {
      gtk_window_set_title (GTK_WINDOW (self), _ ("Game of Life"));
      life_header_bar_set_title (self->header_bar, _ ("Game of Life"),
                                 _ ("Draw cells or pick a pattern, then press Start"));
      return;
    }
  gtk_window_set_title (GTK_WINDOW (self), title);
  life_header_bar_set_title (self->header_bar, title, author);
}

static void
update_progress (LifeWindow *self)
{
  LifeProgress *progress = life_canvas_get_progress (self->canvas);
  gboolean transferring;
  double fraction;
  const char *text = NULL;

  g_object_get (self->document, "busy", &transferring, "progress", &fraction, NULL);
  if (transferring)
    {
      life_progress_show (progress, self->saving ? _ ("Saving…") : _ ("Opening…"), fraction);
      return;
    }
  switch (life_model_get_activity (self->model))
    {
    case LIFE_ACTIVITY_NONE:
      life_progress_hide (progress);
      return;
    case LIFE_ACTIVITY_JUMPING:
      text = _ ("Going to the generation…");
      break;
    case LIFE_ACTIVITY_SETTLING:
      text = _ ("Running until it settles…");
      break;
    case LIFE_ACTIVITY_EDITING:
      text = _ ("Changing the cells…");
      break;
    }
  life_progress_show (progress, text, life_model_get_progress (self->model));
}

/* The inspector gives the verdict too, and a first launch should not open with one. */
static void
update_verdict (LifeWindow *self)
{
  gtk_widget_set_visible (self->verdict_chip, !adw_flap_get_reveal_flap (self->inspector_flap)
                                                  && !life_window_is_untouched (self));
}

/* In a narrow window the panes lie over the grid, so only one at a time makes sense. */
static void
pane_revealed_cb (LifeWindow *self, GParamSpec *pspec, AdwFlap *flap)
{
  if (adw_flap_get_reveal_flap (flap) && adw_flap_get_folded (self->sidebar_flap))
    adw_flap_set_reveal_flap (
        flap == self->sidebar_flap ? self->inspector_flap : self->sidebar_flap, FALSE);
}

/* A closed pane would still be there for a screen reader. */
static void
update_pane (AdwFlap *flap, GParamSpec *pspec, GtkWidget *contents)
{
  gtk_widget_set_visible (contents, adw_flap_get_reveal_flap (flap)
                                        || adw_flap_get_reveal_progress (flap) > 0);
}

static void
hide_when_closed (AdwFlap *flap, GtkWidget *contents)
{
  g_signal_connect_object (flap, "notify::reveal-flap", G_CALLBACK (update_pane), contents, 0);
  g_signal_connect_object (flap, "notify::reveal-progress", G_CALLBACK (update_pane), contents, 0);
  update_pane (flap, NULL, contents);
}

static gboolean
percent_to_fraction (GValue *value, GVariant *variant, gpointer data)
{
  g_value_set_double (value, g_variant_get_int32 (variant) / 100.0);
  return TRUE;
}

static void
bind_settings (LifeWindow *self)
{
  GSettings *settings = self->settings;
  LifeGridView *view = life_canvas_get_view (self->canvas);

  gtk_window_set_default_size (GTK_WINDOW (self), g_settings_get_int (settings, "window-width"),
                               g_settings_get_int (settings, "window-height"));
  if (g_settings_get_boolean (settings, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));

  g_settings_bind (settings, "cell-look", view, "look", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "grid-lines", view, "grid-lines", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "memory-budget", self->model, "memory", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "pause-when-settled", self->watcher, "pause-when-settled",
                   G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "settle-limit", self->watcher, "limit", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind_with_mapping (settings, "random-density", self->model, "density",
                                G_SETTINGS_BIND_GET, percent_to_fraction, NULL, NULL, NULL);
}

static void
bind_widgets (LifeWindow *self)
{
  LifeGridView *view = life_canvas_get_view (self->canvas);

  life_header_bar_set_model (self->header_bar, self->model);
  life_bottom_bar_set_model (self->bottom_bar, self->model);
  g_object_set (self->canvas, "editor", self->editor, NULL);
  g_object_set (self->time_slider, "model", self->model, NULL);
  g_object_set (self->explain_key, "view", view, NULL);
  g_object_set (self->gate_panel, "model", self->model, "view", view, NULL);
  life_verdict_chip_attach (LIFE_VERDICT_CHIP (self->verdict_chip), self->model, self->watcher);
  life_inspector_attach (LIFE_INSPECTOR (self->inspector), self->editor, self->watcher, view);

  life_window_watch (self, self->document, "notify::title", update_title);
  life_window_watch (self, self->document, "notify::modified", update_title);
  life_window_watch (self, self->model, "edited", update_title);
  life_window_watch (self, self->model, "notify::can-undo", update_title);
  life_window_watch (self, self->document, "notify::busy", update_progress);
  life_window_watch (self, self->document, "notify::progress", update_progress);
  life_window_watch (self, self->model, "notify::activity", update_progress);
  life_window_watch (self, self->model, "notify::progress", update_progress);
  life_window_watch (self, self->model, "notify::can-undo", update_verdict);
  life_window_watch (self, self->document, "notify::file", update_verdict);
  life_window_watch (self, self->inspector_flap, "notify::reveal-flap", update_verdict);
  update_title (self);
  update_verdict (self);
}

static gboolean
life_window_close_request (GtkWindow *window)
{
  life_window_close (LIFE_WINDOW (window), LIFE_CLOSE_WINDOW);
  return GDK_EVENT_STOP;
}

static void
life_window_dispose (GObject *object)
{
  LifeWindow *self = LIFE_WINDOW (object);

  g_clear_weak_pointer (&self->toast);
  gtk_widget_dispose_template (GTK_WIDGET (self), LIFE_TYPE_WINDOW);
  G_OBJECT_CLASS (life_window_parent_class)->dispose (object);
}

static void
life_window_finalize (GObject *object)
{
  LifeWindow *self = LIFE_WINDOW (object);

  g_object_unref (self->recovery);
  g_object_unref (self->document);
  g_object_unref (self->watcher);
  g_object_unref (self->editor);
  g_object_unref (self->model);
  g_object_unref (self->settings);
  g_object_unref (self->transfer);
  g_clear_object (&self->picked);
  G_OBJECT_CLASS (life_window_parent_class)->finalize (object);
}

static void
life_window_class_init (LifeWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = life_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = life_window_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = life_window_close_request;

  g_type_ensure (LIFE_TYPE_BOTTOM_BAR);
  g_type_ensure (LIFE_TYPE_CANVAS);
  g_type_ensure (LIFE_TYPE_EXPLAIN_KEY);
  g_type_ensure (LIFE_TYPE_GATE_PANEL);
  g_type_ensure (LIFE_TYPE_HEADER_BAR);
  g_type_ensure (LIFE_TYPE_INSPECTOR);
  g_type_ensure (LIFE_TYPE_SIDEBAR);
  g_type_ensure (LIFE_TYPE_TIME_SLIDER);
  g_type_ensure (LIFE_TYPE_VERDICT_CHIP);

  gtk_widget_class_set_template_from_resource (widget_class, LIFE_APP_PATH "/life-window.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeWindow, header_bar);
  gtk_widget_class_bind_template_child (widget_class, LifeWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, LifeWindow, sidebar_flap);
  gtk_widget_class_bind_template_child (widget_class, LifeWindow, sidebar);
  gtk_widget_class_bind_template_child (widget_class, LifeWindow, inspector_flap);
  gtk_widget_class_bind_template_child (widget_class, LifeWindow, inspector);
  gtk_widget_class_bind_template_child (widget_class, LifeWindow, gate_panel);
  gtk_widget_class_bind_template_child (widget_class, LifeWindow, explain_key);
  gtk_widget_class_bind_template_child (widget_class, LifeWindow, canvas);
  gtk_widget_class_bind_template_child (widget_class, LifeWindow, verdict_chip);
  gtk_widget_class_bind_template_child (widget_class, LifeWindow, time_slider);
  gtk_widget_class_bind_template_child (widget_class, LifeWindow, bottom_bar);
  gtk_widget_class_bind_template_callback (widget_class, life_window_pick);
  gtk_widget_class_bind_template_callback (widget_class, life_window_stamp);
  gtk_widget_class_bind_template_callback (widget_class, life_window_show_toast);
  gtk_widget_class_bind_template_callback (widget_class, pane_revealed_cb);
}

static void
life_window_init (LifeWindow *self)
{
  self->transfer = g_cancellable_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  /* The sidebar itself stays, since its width decides when the flap folds */
  hide_when_closed (self->sidebar_flap, adw_bin_get_child (ADW_BIN (self->sidebar)));
  hide_when_closed (self->inspector_flap, self->inspector);
}

LifeWindow *
life_window_new (LifeApplication *application, const LifePattern *pattern)
{
  LifeWindow *self = g_object_new (LIFE_TYPE_WINDOW, "application", application, NULL);
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  /* So that a modal dialog blocks only its own window */
  gtk_window_group_add_window (group, GTK_WINDOW (self));

  self->settings = g_object_ref (life_application_get_settings (application));
  self->model = life_model_new (pattern);
  self->editor = life_editor_new (self->model);
  self->watcher = life_watcher_new (self->model);
  self->document = life_document_new (self->model);
  self->recovery = life_recovery_new (self->document);

  bind_widgets (self);
  bind_settings (self);
  life_window_init_actions (self);
  life_window_init_keys (self);
  life_window_init_toasts (self);
  life_window_init_opening (self);
  life_window_focus_grid (self);
  return self;
}

gboolean
life_window_is_untouched (LifeWindow *self)
{
  return !self->expecting && !self->closing && !life_model_can_undo (self->model)
         && !life_model_can_redo (self->model) && !life_document_get_file (self->document);
}

void
life_window_focus_grid (LifeWindow *self)
{
  if (adw_flap_get_folded (self->sidebar_flap))
    adw_flap_set_reveal_flap (self->sidebar_flap, FALSE);
  gtk_widget_grab_focus (GTK_WIDGET (life_canvas_get_view (self->canvas)));
}

GCancellable *
life_window_begin_transfer (LifeWindow *self)
{
  g_cancellable_cancel (self->transfer);
  g_object_unref (self->transfer);
  self->transfer = g_cancellable_new ();
  return self->transfer;
}

void
life_window_cancel (LifeWindow *self)
{
  g_cancellable_cancel (self->saving);
  g_cancellable_cancel (self->transfer);
  life_model_cancel (self->model);
}

void
life_window_watch (LifeWindow *self, gpointer object, const char *signal,
                   void (*update) (LifeWindow *))
{
  g_signal_connect_object (object, signal, G_CALLBACK (update), self, G_CONNECT_SWAPPED);
}
