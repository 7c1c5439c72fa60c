/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Cards, each with a picture and two lines of plain text, in as many columns as fit.
 *
 * Signal: activated (guint index) */

#pragma once

#include "core/life-pattern.h"

#include <adwaita.h>

typedef struct
{
  const LifePattern *pattern;
  const char *title, *detail;
  const char *badge; /* May be NULL */
} LifeCard;

#define LIFE_TYPE_GALLERY (life_gallery_get_type ())
G_DECLARE_FINAL_TYPE (LifeGallery, life_gallery, LIFE, GALLERY, AdwBin)

/* Cards are changed in place, so the focus and the scrolling stay. @index is at most their number.
 */
void life_gallery_set_card (LifeGallery *self, guint index, const LifeCard *card);
/* Drops the cards from @n_cards on. With none left it shows @message. */
void life_gallery_trim (LifeGallery *self, guint n_cards, const char *message);
