/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* "c/4 diagonal, p4" becomes "Moves diagonally, repeats every 4 steps (c/4)", translated. NULL for
 * a behaviour that is not notation. */
char *life_behaviour_to_plain_words (const char *behaviour);
