/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Plain words for the codes of a haul. */

#pragma once

#include <glib.h>

typedef enum
{
  LIFE_FIND_STILL_LIFE,
  LIFE_FIND_OSCILLATOR,
  LIFE_FIND_SPACESHIP,
  LIFE_FIND_NOTABLE, /* Not an object, but something that a soup did */
} LifeFindKind;

LifeFindKind life_find_get_kind (const char *code);
/* 1 for a still life, and 0 for what is no object. */
guint64 life_find_get_period (const char *code);
/* "14-cell still life" or "Diehard", for what has no name of its own. */
char *life_find_dup_title (const char *code);
/* "14 cells" or "Vanishes after over 500 steps" */
char *life_find_describe (const char *code);
/* "1 in 40,000" or "6.8 per soup". It has two digits, so that it holds still during a search. */
char *life_describe_rarity (guint64 count, guint64 n_soups);

/* Whether both note the same of a soup, such as large remains, in whatever measure. */
gboolean life_finds_differ_in_degree (const char *code, const char *other);
