/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The users' pages of docs/, which are built in. Every text here is Markdown. */

#pragma once

#include <glib.h>

/* @name is such as "rules.md". NULL if it is no page of the manual. */
char *life_manual_dup_page (const char *name);
/* Links to each page and to its sections. */
char *life_manual_make_contents (void);
/* Links to the sections that have every word of @query, those with them in the heading first. */
char *life_manual_search (const char *query);
