/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the selection, or else the whole grid, is. It works only while it is on screen. */

#pragma once

#include "model/edit/life-editor.h"
#include "model/inspect/life-watcher.h"

#include <adwaita.h>

#define LIFE_TYPE_IDENTITY_VIEW (life_identity_view_get_type ())
G_DECLARE_FINAL_TYPE (LifeIdentityView, life_identity_view, LIFE, IDENTITY_VIEW, AdwBin)

/* Call once. It looks as far ahead as the limit of @watcher says. */
void life_identity_view_attach (LifeIdentityView *self, LifeEditor *editor, LifeWatcher *watcher);
