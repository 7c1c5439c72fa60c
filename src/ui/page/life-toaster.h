/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One tab's toasts, and its model's notices among them. Each replaces the one before. */
#pragma once

#include "model/life-model.h"

#include <adwaita.h>

#define LIFE_TYPE_TOASTER (life_toaster_get_type ())
G_DECLARE_FINAL_TYPE (LifeToaster, life_toaster, LIFE, TOASTER, GObject)

/* @overlay must outlive it. */
/* @slider lies beside @overlay, and gives up the room. */
LifeToaster *life_toaster_new (AdwToastOverlay *overlay, GtkWidget *slider, LifeModel *model);
/* Takes over @toast. */
void life_toaster_show (LifeToaster *self, AdwToast *toast);
