/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds and names the object at a cell, for the pointer.
 *
 * Signal: changed ()   It has learnt more, so ask again */

#pragma once

#include "model/inspect/life-census-taker.h"

#define LIFE_TYPE_OBJECT_FINDER (life_object_finder_get_type ())
G_DECLARE_FINAL_TYPE (LifeObjectFinder, life_object_finder, LIFE, OBJECT_FINDER, GObject)

LifeObjectFinder *life_object_finder_new (LifeModel *model);
/* The cells of the object at or beside (x, y) in the pattern on show, or NULL; and its name if it
 * has one. It answers at once from what it knows, and sets about learning the rest. */
LifeCells *life_object_finder_find (LifeObjectFinder *self, gint64 x, gint64 y, char **name);
void life_object_finder_stop (LifeObjectFinder *self);
