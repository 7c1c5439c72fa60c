/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/page/life-page.h"

#include "commands/life-object.h"
#include "core/life-text.h"
#include "formats/life-file-error.h"
#include "ui/common/life-actions.h"
#include "ui/common/life-dialogs.h"
#include "ui/common/life-inhibitor.h"
#include "ui/common/life-speech.h"
#include "ui/learn/life-gate-panel.h"
#include "ui/learn/life-lesson-panel.h"
#include "ui/learn/life-next-view.h"
#include "ui/learn/life-predict-panel.h"
#include "ui/page/life-canvas.h"
#include "ui/page/life-explain-key.h"
#include "ui/page/life-panel-box.h"
#include "ui/page/life-time-slider.h"
#include "ui/page/life-toaster.h"
#include "ui/solve/life-solve-panel.h"
#include "ui/soups/life-find-panel.h"
#include "ui/workbench/life-compare-panel.h"

#include <glib/gi18n.h>

struct _LifePage
{
  AdwBin parent_instance;

  LifeWorkspace *workspace;
  LifeToaster *toaster;
  LifeInhibitor *logout_inhibitor;
  GCancellable *cancellable;
  LifePageSetting setting;
  gboolean is_untouched; /* As last announced */

  GtkWidget *slider;
  AdwToastOverlay *toasts;
  LifeCanvas *canvas;
  LifeLessonPanel *lesson_panel;
  LifeFindPanel *find_panel;
  GtkWidget *gate_panel;
  AdwBin *gate_slot;
};

enum
{
  PROP_WORKSPACE = 1,
  PROP_TITLE,
  N_PROPERTIES
};

static GParamSpec *properties[N_PROPERTIES];

G_DEFINE_FINAL_TYPE (LifePage, life_page, ADW_TYPE_BIN)

LifeWorkspace *
life_page_get_workspace (LifePage *self)
{
  return self->workspace;
}

LifeController *
life_page_get_controller (LifePage *self)
{
  return life_workspace_get_controller (self->workspace);
}

LifePattern *
life_page_get_pattern (LifePage *self)
{
  return life_workspace_get_pattern (self->workspace);
}

LifeDocument *
life_page_get_document (LifePage *self)
{
  return life_workspace_get_document (self->workspace);
}

/* Names and verdicts would give the answer away. */
static gboolean
is_predicting (LifePage *self)
{
  return life_prediction_is_active (life_workspace_get_prediction (self->workspace));
}

gboolean
life_page_sets_task (LifePage *self)
{
  return is_predicting (self) || life_document_get_exercise (life_page_get_document (self));
}

char *
life_page_dup_title (LifePage *self)
{
  LifeDocument *document = life_page_get_document (self);

  return g_strconcat (life_document_get_modified (document) ? "• " : "",
                      is_predicting (self) ? _ ("Predict") : life_document_get_title (document),
                      NULL);
}

char *
life_page_dup_subtitle (LifePage *self)
{
  GFile *file = life_document_get_file (life_page_get_document (self));
  g_autofree char *author =
      life_text_shorten (life_page_get_pattern (self)->author, LIFE_MAX_TITLE_LENGTH);
  g_autofree char *name = file ? life_file_get_shown_name (file) : NULL;

  if (is_predicting (self))
    return g_strdup ("");
  return name ? g_strjoin (" · ", name, *author ? author : NULL, NULL) : g_strdup (author);
}

/* The verdict is hidden in an untouched tab, and during a task, which has its own Check button. */
static void
update_mode (LifePage *self)
{
  const gboolean is_untouched = life_workspace_is_untouched (self->workspace);
  const gboolean sets_task = life_page_sets_task (self);

  life_canvas_set_mode (
      self->canvas,
      (LifeCanvasMode){ .shows_verdict =
                            !self->setting.has_inspector && !sets_task && !is_untouched,
                        .welcomes = is_untouched && !sets_task && !self->setting.is_presented,
                        .offers_lessons = !self->setting.has_sidebar,
                        .sets_task = sets_task });
  g_object_set (life_workspace_get_narrator (self->workspace), "discreet", is_predicting (self),
                NULL);
}

/* In a lesson a gate's switches join its panel, and make no bar of their own. */
static void
place_gate_panel (LifePage *self)
{
  const gboolean in_lesson = life_document_get_exercise (life_page_get_document (self)) != NULL;
  AdwBin *lesson_slot = life_lesson_panel_get_slot (self->lesson_panel);
  AdwBin *slot = in_lesson ? lesson_slot : self->gate_slot;
  g_autoptr (GtkWidget) panel = g_object_ref (self->gate_panel);

  if (adw_bin_get_child (slot) != panel)
    {
      adw_bin_set_child (ADW_BIN (gtk_widget_get_parent (panel)), NULL);
      adw_bin_set_child (slot, panel);
    }
  gtk_widget_set_visible (GTK_WIDGET (lesson_slot), in_lesson && gtk_widget_get_visible (panel));
}

static void
speak (LifePage *self, const char *text)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self->canvas)))
    life_speak (self, text);
}

/* Whatever counts the generations would be read out at each one. */
static void
running_changed (LifePage *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root ? gtk_root_get_focus (root) : NULL;

  if (focus && life_model_get_running (life_workspace_get_model (self->workspace))
      && gtk_widget_is_ancestor (focus, self->slider))
    life_page_focus_grid (self);
}

static void
document_changed (LifePage *self)
{
  self->is_untouched = life_workspace_is_untouched (self->workspace);
  update_mode (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TITLE]);
}

/* The first step of a run leaves the document as it is, but must replace the welcome title. */
static void
notice_first_change (LifePage *self)
{
  if (self->is_untouched != life_workspace_is_untouched (self->workspace))
    document_changed (self);
}

static void
update_progress (LifePage *self)
{
  static const char *const activities[] = {
    [LIFE_ACTIVITY_JUMPING] = N_ ("Going to the generation…"),
    [LIFE_ACTIVITY_SETTLING] = N_ ("Running until it settles…"),
    [LIFE_ACTIVITY_EDITING] = N_ ("Changing the cells…"),
    [LIFE_ACTIVITY_FINDING_BREAK] = N_ ("Looking for a break…"),
  };
  LifeProgress *progress = life_canvas_get_progress (self->canvas);
  LifeDocument *document = life_page_get_document (self);
  LifePlayer *player = life_workspace_get_player (self->workspace);
  const LifeActivity activity = life_player_get_activity (player);
  double fraction;

  g_object_get (document, "progress", &fraction, NULL);
  if (life_document_get_busy (document))
    life_progress_show (
        progress, life_document_is_saving (document) ? _ ("Saving…") : _ ("Opening…"), fraction);
  else if (activity != LIFE_ACTIVITY_NONE)
    life_progress_show (progress, _ (activities[activity]), life_player_get_progress (player));
  else
    life_progress_hide (progress);
}

void
life_page_set_shown (LifePage *self, gboolean shown)
{
  /* A screen reader would find a page that is only out of sight */
  gtk_widget_set_visible (adw_bin_get_child (ADW_BIN (self)), shown);
  life_workspace_set_shown (self->workspace, shown);
}

void
life_page_set_setting (LifePage *self, LifePageSetting setting)
{
  if (setting.is_presented != self->setting.is_presented)
    g_object_set (life_workspace_get_scene (self->workspace), "projected", setting.is_presented,
                  NULL);
  self->setting = setting;
  update_mode (self);
}

void
life_page_present (LifePage *self)
{
  AdwTabView *view = ADW_TAB_VIEW (gtk_widget_get_ancestor (GTK_WIDGET (self), ADW_TYPE_TAB_VIEW));

  if (view)
    adw_tab_view_set_selected_page (view, adw_tab_view_get_page (view, GTK_WIDGET (self)));
}

void
life_page_focus_grid (LifePage *self)
{
  life_canvas_focus_grid (self->canvas);
}

void
life_page_show_toast (LifePage *self, AdwToast *toast)
{
  life_toaster_show (self->toaster, toast);
}

void
life_page_toast (LifePage *self, const char *text)
{
  life_page_show_toast (self, life_toast_new (text));
}

LifePage *
life_page_stamp (LifePage *self, const LifePattern *pattern)
{
  life_cursor_float (life_workspace_get_cursor (self->workspace), pattern);
  life_focus_grid (GTK_WIDGET (self));
  return self;
}

void
life_page_read_task (LifePage *self)
{
  life_lesson_panel_read_task (self->lesson_panel);
}

void
life_page_show_find (LifePage *self, const LifePattern *soup, const LifeSpecimen *find)
{
  life_find_panel_show (self->find_panel, soup, find);
}

GCancellable *
life_page_get_cancellable (LifePage *self)
{
  return self->cancellable;
}

void
life_page_cancel (LifePage *self)
{
  g_autoptr (GCancellable) old = self->cancellable;

  self->cancellable = g_cancellable_new ();
  g_cancellable_cancel (old);
  life_player_cancel (life_workspace_get_player (self->workspace));
  life_solution_finder_stop (life_workspace_get_solution_finder (self->workspace));
}

static void
risk_changed (LifePage *self, GParamSpec *pspec, LifeRecovery *recovery)
{
  life_inhibitor_set_active (self->logout_inhibitor, life_recovery_is_at_risk (recovery));
}

static void
show_break (LifePage *self, LifeQuery *finder)
{
  g_autofree char *words = life_describe_break (finder);

  life_go_to_break (finder, life_page_get_controller (self),
                    life_workspace_get_camera (self->workspace));
  if (words)
    life_page_toast (self, words);
  else
    life_show_error (GTK_WIDGET (self), _ ("Could Not Look for a Break"),
                     life_query_get_error (finder));
  /* The question holds patterns that the undo stack may want to free. */
  life_query_clear (finder);
}

static void
connect_workspace (LifePage *self)
{
  LifeModel *model = life_workspace_get_model (self->workspace);
  LifeDocument *document = life_page_get_document (self);

  self->toaster = life_toaster_new (self->toasts);
  life_toaster_serve_tab (self->toaster, self->slider, model);
  life_listen (document, "notify::title", document_changed, self);
  life_listen (document, "notify::modified", document_changed, self);
  life_listen (document, "notify::file", document_changed, self);
  life_listen (life_workspace_get_prediction (self->workspace), "notify::active", document_changed,
               self);
  life_listen (life_page_get_controller (self), "edited", place_gate_panel, self);
  life_listen (life_workspace_get_narrator (self->workspace), "told", speak, self);
  life_listen (life_workspace_get_narrator (self->workspace), "described", life_page_toast, self);
  life_listen (model, "notify::running", running_changed, self);
  life_listen (life_page_get_controller (self), "edited", document_changed, self);
  life_listen (model, "notify::timeline", notice_first_change, self);
  life_listen (document, "notify::busy", update_progress, self);
  life_listen (document, "notify::progress", update_progress, self);
  life_listen (model, "notify::activity", update_progress, self);
  life_listen (model, "notify::progress", update_progress, self);
  life_listen (life_workspace_get_break_finder (self->workspace), "finished", show_break, self);
  life_listen (life_workspace_get_recovery (self->workspace), "notify::at-risk", risk_changed,
               self);
  place_gate_panel (self);
  document_changed (self);
}

static void
life_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_WORKSPACE)
    g_value_set_object (value, LIFE_PAGE (object)->workspace);
  else
    g_value_take_string (value, life_page_dup_title (LIFE_PAGE (object)));
}

static void
life_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LIFE_PAGE (object)->workspace = g_value_dup_object (value);
}

static void
life_page_dispose (GObject *object)
{
  g_clear_object (&LIFE_PAGE (object)->toaster);
  gtk_widget_dispose_template (GTK_WIDGET (object), LIFE_TYPE_PAGE);
  G_OBJECT_CLASS (life_page_parent_class)->dispose (object);
}

/* The workspace emits signals as it goes, so it outlasts the widgets that listen to it. */
static void
life_page_finalize (GObject *object)
{
  g_object_unref (LIFE_PAGE (object)->workspace);
  g_object_unref (LIFE_PAGE (object)->cancellable);
  G_OBJECT_CLASS (life_page_parent_class)->finalize (object);
}

static void
life_page_class_init (LifePageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->get_property = life_page_get_property;
  G_OBJECT_CLASS (class)->set_property = life_page_set_property;
  G_OBJECT_CLASS (class)->dispose = life_page_dispose;
  G_OBJECT_CLASS (class)->finalize = life_page_finalize;
  properties[PROP_WORKSPACE] = g_param_spec_object ("workspace", NULL, NULL, LIFE_TYPE_WORKSPACE,
                                                    LIFE_PARAM_WRITE | G_PARAM_CONSTRUCT_ONLY);
  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, LIFE_PARAM_READ);
  g_object_class_install_properties (G_OBJECT_CLASS (class), N_PROPERTIES, properties);

  g_type_ensure (LIFE_TYPE_CANVAS);
  g_type_ensure (LIFE_TYPE_COMPARE_PANEL);
  g_type_ensure (LIFE_TYPE_EXPLAIN_KEY);
  g_type_ensure (LIFE_TYPE_FIND_PANEL);
  g_type_ensure (LIFE_TYPE_GATE_PANEL);
  g_type_ensure (LIFE_TYPE_LESSON_PANEL);
  g_type_ensure (LIFE_TYPE_NEXT_VIEW);
  g_type_ensure (LIFE_TYPE_PANEL_BOX);
  g_type_ensure (LIFE_TYPE_PREDICT_PANEL);
  g_type_ensure (LIFE_TYPE_SOLVE_PANEL);
  g_type_ensure (LIFE_TYPE_TIME_SLIDER);
  gtk_widget_class_set_template_from_resource (widget_class, LIFE_APP_PATH "/life-page.ui");
  gtk_widget_class_bind_template_child (widget_class, LifePage, slider);
  gtk_widget_class_bind_template_child (widget_class, LifePage, toasts);
  gtk_widget_class_bind_template_child (widget_class, LifePage, canvas);
  gtk_widget_class_bind_template_child (widget_class, LifePage, lesson_panel);
  gtk_widget_class_bind_template_child (widget_class, LifePage, find_panel);
  gtk_widget_class_bind_template_child (widget_class, LifePage, gate_panel);
  gtk_widget_class_bind_template_child (widget_class, LifePage, gate_slot);
}

static void
life_page_init (LifePage *self)
{
  self->cancellable = g_cancellable_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  self->logout_inhibitor = life_inhibitor_new (GTK_WIDGET (self), GTK_APPLICATION_INHIBIT_LOGOUT,
                                               _ ("Unsaved work could not be kept safe."));
}

LifePage *
life_page_new (LifeWorkspace *workspace)
{
  LifePage *self = g_object_new (LIFE_TYPE_PAGE, "workspace", workspace, NULL);

  /* The bindings give the children the workspace only once construction is over */
  connect_workspace (self);
  return self;
}
