/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Saving a table or other short text to a file that the user chooses. */

#pragma once

#include <gtk/gtk.h>

/* Translated, static texts. */
typedef struct
{
  const char *title, *file_name; /* For the file chooser */
  const char *success, *failure; /* A toast, and the heading of an error */
} LifeTextExport;

/* Takes over @text. */
void life_export_text (GtkWidget *parent, const LifeTextExport *words, char *text);
