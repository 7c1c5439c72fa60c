/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The actions of lessons and challenges, which act on a window's present tab. */

#pragma once

#include "ui/window/life-opener.h"

#define LIFE_TYPE_LESSON_ACTIONS (life_lesson_actions_get_type ())
G_DECLARE_FINAL_TYPE (LifeLessonActions, life_lesson_actions, LIFE, LESSON_ACTIONS, GObject)

LifeLessonActions *life_lesson_actions_new (GActionMap *window, LifeTabs *tabs, LifeOpener *opener,
                                            GSettings *settings);
