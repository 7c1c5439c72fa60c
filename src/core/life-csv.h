/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Appends @text, which may be NULL, as a field that no spreadsheet will run, and then @end. */
void life_csv_append (GString *csv, const char *text, char end);
