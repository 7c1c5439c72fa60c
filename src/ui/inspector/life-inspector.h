/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The pane that says what the pattern has come to, what is in it, and what it is. */

#pragma once

#include "model/edit/life-editor.h"
#include "model/inspect/life-watcher.h"
#include "ui/grid/life-grid-view.h"

#include <adwaita.h>

#define LIFE_TYPE_INSPECTOR (life_inspector_get_type ())
G_DECLARE_FINAL_TYPE (LifeInspector, life_inspector, LIFE, INSPECTOR, AdwBin)

/* Call once. It also has @view name the object under the pointer, whether or not the pane shows. */
void life_inspector_attach (LifeInspector *self, LifeEditor *editor, LifeWatcher *watcher,
                            LifeGridView *view);
