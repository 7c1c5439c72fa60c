/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A picture over a few lines of plain text. It is one widget of a fixed size that does its work
 * only when drawn, since a GtkGridView makes hundreds at once. */

#pragma once

#include "core/life-pattern.h"

#include <gtk/gtk.h>

/* Only the title is needed. */
typedef struct
{
  const LifePattern *pattern;
  const char *title, *detail, *figures, *badge, *tooltip;
  gboolean warns; /* The badge is a caution */
} LifeCardFace;

#define LIFE_TYPE_CARD (life_card_get_type ())
G_DECLARE_FINAL_TYPE (LifeCard, life_card, LIFE, CARD, GtkWidget)

/* Copies @face. */
void life_card_show (LifeCard *self, const LifeCardFace *face);
