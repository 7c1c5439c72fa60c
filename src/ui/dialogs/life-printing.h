/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/life-model.h"
#include "render/life-paper.h"

#include <gtk/gtk.h>

/* Lays out the pages off the main loop, and then asks for the printer. */
void life_print (GtkWindow *parent, const LifePattern *pattern, const LifePaperOptions *options,
                 LifeBudget *budget);
