/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The Markdown of docs/ as widgets: headings, paragraphs, lists, tables, code and pictures. */

#pragma once

#include <gtk/gtk.h>

char *life_markdown_make_anchor (const char *heading);
/* A column of blocks. Each heading's widget name is its anchor. @link_cb is connected, swapped
 * with @data, to "activate-link" of every label. */
GtkWidget *life_markdown_new (const char *text, GCallback link_cb, gpointer data);
