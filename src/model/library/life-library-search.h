/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Matching what is typed in the sidebar against a pattern's words. */

#pragma once

#include <glib.h>

/* @text as lower-case words without accents, each between spaces. */
char *life_search_fold (const char *text);
/* The periods and speeds that @text speaks of, as words that a search finds. */
char *life_search_find_behaviours (const char *text);
/* What a folded text must contain, all of it, to match @query. */
GStrv life_search_parse (const char *query);
gboolean life_search_matches (const char *const *terms, const char *folded);
