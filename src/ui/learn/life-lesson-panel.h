/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The task of a lesson and its buttons, above the grid. It shows only during one. */

#pragma once

#include <adwaita.h>

#define LIFE_TYPE_LESSON_PANEL (life_lesson_panel_get_type ())
G_DECLARE_FINAL_TYPE (LifeLessonPanel, life_lesson_panel, LIFE, LESSON_PANEL, AdwBin)

/* Room for the controls of the pattern itself, such as a gate's switches. */
AdwBin *life_lesson_panel_get_slot (LifeLessonPanel *self);
/* Speaks the task, and the keys that go with it. */
void life_lesson_panel_read_task (LifeLessonPanel *self);
