/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Brings patterns into a window. Each takes over the present tab if nothing there would be lost,
 * and else gets a new one. It shows its own errors. */
#pragma once

#include "model/library/life-library-item.h"
#include "ui/window/life-tabs.h"

#define LIFE_TYPE_OPENER (life_opener_get_type ())
G_DECLARE_FINAL_TYPE (LifeOpener, life_opener, LIFE, OPENER, GObject)

LifeOpener *life_opener_new (LifeTabs *tabs);
/* For a window that goes: drops whatever is on its way. */
void life_opener_stop (LifeOpener *self);

/* These wait their turn. Those that wait together get a tab each. */
void life_opener_open (LifeOpener *self, GFile *file);
/* @id is one of life_recovery_store_list(). */
void life_opener_restore (LifeOpener *self, const char *id);

void life_opener_choose (LifeOpener *self);
/* Only the latest pick arrives. */
void life_opener_pick (LifeOpener *self, LifeLibraryItem *item);
void life_opener_paste (LifeOpener *self);
/* Adds the rule files in @text to the rules folder. */
void life_opener_add_rules (LifeOpener *self, const char *text);
void life_opener_open_gate (LifeOpener *self, guint gate);
/* @find, which may be NULL, is what it is known to leave. The tab is then named after that. */
void life_opener_open_soup (LifeOpener *self, const LifePattern *soup, const LifeSpecimen *find);
/* The course has one tab, in whichever window. The first is FALSE if it has none yet. */
gboolean life_opener_return_to_course (LifeOpener *self);
void life_opener_open_lesson (LifeOpener *self, guint index);
/* Shows a card of the rules on the grid, explained. @block is for life_block_pattern_new(). */
void life_opener_try (LifeOpener *self, const char *block);
