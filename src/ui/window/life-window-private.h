/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the files that make up the window share. */

#pragma once

#include "model/document/life-recovery.h"
#include "model/edit/life-editor.h"
#include "model/inspect/life-watcher.h"
#include "ui/library/life-sidebar.h"
#include "ui/page/life-canvas.h"
#include "ui/window/life-bottom-bar.h"
#include "ui/window/life-header-bar.h"
#include "ui/window/life-window.h"

struct _LifeWindow
{
  AdwApplicationWindow parent_instance;

  GSettings *settings;
  LifeModel *model;
  LifeEditor *editor;
  LifeWatcher *watcher;
  LifeDocument *document;
  LifeRecovery *recovery;

  GCancellable *transfer;  /* Of the latest pattern on its way in */
  GCancellable *saving;    /* Of the save under way, or NULL */
  gboolean expecting;      /* A file or recovered work was asked for */
  gboolean had_drawing;    /* The pattern on its way in replaces an untitled drawing */
  LifeLibraryItem *picked; /* Where in the library it comes from, or NULL */
  gboolean asking;         /* A question about unsaved work is open */
  gboolean closing;
  gboolean space_held;
  AdwToast *toast;           /* The one on show, or NULL */
  gboolean toast_goes_stale; /* It speaks of the pattern as it is now */

  LifeHeaderBar *header_bar;
  AdwToastOverlay *toasts;
  AdwFlap *sidebar_flap, *inspector_flap;
  LifeSidebar *sidebar;
  LifeCanvas *canvas;
  LifeBottomBar *bottom_bar;
  GtkWidget *gate_panel, *explain_key, *verdict_chip, *time_slider, *inspector;
};

/* life-window.c */

/* Calls @update at each emission of @signal, for as long as the window lives. */
void life_window_watch (LifeWindow *self, gpointer object, const char *signal,
                        void (*update) (LifeWindow *));
void life_window_focus_grid (LifeWindow *self);
/* Cancels the pattern that is on its way in, if any, and returns the cancellable for the next. */
GCancellable *life_window_begin_transfer (LifeWindow *self);
/* Ends whatever the progress bar shows. */
void life_window_cancel (LifeWindow *self);

/* life-window-actions.c */

void life_window_init_actions (LifeWindow *self);

/* life-window-keys.c */

void life_window_init_keys (LifeWindow *self);

/* life-window-toasts.c */

void life_window_init_toasts (LifeWindow *self);
/* Takes over @toast, which replaces the one on show. */
void life_window_show_toast (LifeWindow *self, AdwToast *toast);
/* @text is not markup. */
void life_window_toast (LifeWindow *self, const char *text);
/* The same with an Undo button, for the latest change. */
void life_window_offer_undo (LifeWindow *self, const char *text);

/* life-window-open.c */

void life_window_init_opening (LifeWindow *self);
void life_window_choose_and_open (LifeWindow *self);
/* Each asks first if it would replace a changed file. */
void life_window_pick (LifeWindow *self, LifeLibraryItem *item);
void life_window_load (LifeWindow *self, const LifePattern *pattern);
void life_window_open_gate (LifeWindow *self, guint gate);

/* life-window-save.c */

/* These two deal with every question and error. They finish with TRUE if the work was saved, or
 * for the second, if the user let it go. @callback may be NULL. */
void life_window_save_async (LifeWindow *self, gboolean save_as, GAsyncReadyCallback callback,
                             gpointer data);
void life_window_ask_to_save_async (LifeWindow *self, GAsyncReadyCallback callback, gpointer data);
gboolean life_window_save_finish (GAsyncResult *result);
/* The two kinds of unsaved work: with a file, and untitled. */
gboolean life_window_has_changed_file (LifeWindow *self);
gboolean life_window_has_drawing (LifeWindow *self);

/* life-window-clipboard.c */

void life_window_copy (LifeWindow *self, gboolean cut);
void life_window_paste (LifeWindow *self, gboolean as_new);
void life_window_paste_text (LifeWindow *self, const char *text, gboolean as_new);
/* Floats @pattern over the grid, ready to be placed. */
void life_window_stamp (LifeWindow *self, const LifePattern *pattern);
