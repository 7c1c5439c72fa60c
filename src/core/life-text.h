/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A file's text may be megabytes on one line, which would take Pango minutes to lay out. */

#pragma once

#include <glib.h>

/* Characters. These are more than any title or message needs. */
#define LIFE_MAX_TITLE_LENGTH 200
#define LIFE_MAX_MESSAGE_LENGTH 2000

/* @text as valid UTF-8, with an ellipsis in place of whatever follows @max_length characters. */
char *life_text_shorten (const char *text, glong max_length);

/* UTF-8 @text with its very long lines broken, in a way that the second call undoes. */
char *life_text_fold (const char *text, gsize length);
char *life_text_unfold (const char *text);
