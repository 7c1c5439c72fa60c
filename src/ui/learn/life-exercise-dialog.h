/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Gives the pattern on show a task, saves that as a file, and opens it to be tried. */

#pragma once

#include "ui/page/life-page.h"

#define LIFE_TYPE_EXERCISE_DIALOG (life_exercise_dialog_get_type ())
G_DECLARE_FINAL_TYPE (LifeExerciseDialog, life_exercise_dialog, LIFE, EXERCISE_DIALOG, AdwWindow)

void life_exercise_dialog_present (LifePage *page);
