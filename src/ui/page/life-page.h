/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One tab: a workspace with its grid, its time slider and its toasts.
 *
 * Properties:
 *   workspace   Construct only. The template binds it to the widgets inside.
 *   title       Read only. It is also notified when the subtitle or the task may have changed. */
#pragma once

#include "model/life-workspace.h"
#include "model/soups/life-collection.h"

#include <adwaita.h>

/* What the window around a page is doing. */
typedef struct
{
  gboolean has_inspector; /* That gives the verdict, so the page does not */
  gboolean has_sidebar;   /* That offers the lessons */
  gboolean is_presented;
} LifePageSetting;

#define LIFE_TYPE_PAGE (life_page_get_type ())
G_DECLARE_FINAL_TYPE (LifePage, life_page, LIFE, PAGE, AdwBin)

LifePage *life_page_new (LifeWorkspace *workspace);
LifeWorkspace *life_page_get_workspace (LifePage *self);
LifeController *life_page_get_controller (LifePage *self);
LifePattern *life_page_get_pattern (LifePage *self);
LifeDocument *life_page_get_document (LifePage *self);

/* The title, after a dot while there are unsaved changes. */
char *life_page_dup_title (LifePage *self);
/* The file's name and the author, as far as there are any. */
char *life_page_dup_subtitle (LifePage *self);
/* During a lesson or a prediction. */
gboolean life_page_sets_task (LifePage *self);

void life_page_set_shown (LifePage *self, gboolean shown);
void life_page_set_setting (LifePage *self, LifePageSetting setting);
/* Makes it the present tab of its window. */
void life_page_present (LifePage *self);
void life_page_focus_grid (LifePage *self);

/* Takes over @toast. */
void life_page_show_toast (LifePage *self, AdwToast *toast);
/* @text is not markup. */
void life_page_toast (LifePage *self, const char *text);

/* Floats @pattern over the grid, ready to be placed. Returns @self. */
LifePage *life_page_stamp (LifePage *self, const LifePattern *pattern);

/* Speaks the task of its lesson. */
void life_page_read_task (LifePage *self);
/* Opens @find, and offers the @soup that leaves it. */
void life_page_show_find (LifePage *self, const LifePattern *soup, const LifeSpecimen *find);

/* For reading and writing on its behalf. life_page_cancel() ends that, and any activity. */
GCancellable *life_page_get_cancellable (LifePage *self);
void life_page_cancel (LifePage *self);
