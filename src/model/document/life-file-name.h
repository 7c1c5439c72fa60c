/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/life-pattern.h"

#include <gio/gio.h>

/* A file name for @name, without extension: never empty, hidden, too long or a path. */
char *life_file_stem_from_name (const char *name);
/* The base name of @file as text, without the extension of a pattern format. */
char *life_file_get_stem (GFile *file);
/* ".rle", or ".mc" for a pattern that is far quicker to write so. Either keeps all of it. */
const char *life_file_choose_extension (const LifePattern *pattern);
