/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The list of lessons and challenges, with what has been solved. */

#pragma once

#include <adwaita.h>

#define LIFE_TYPE_COURSE_DIALOG (life_course_dialog_get_type ())
G_DECLARE_FINAL_TYPE (LifeCourseDialog, life_course_dialog, LIFE, COURSE_DIALOG, AdwWindow)

/* The keyboard starts on the row of @index in the course. */
void life_course_dialog_present (GtkWidget *parent, GSettings *settings, guint index);
