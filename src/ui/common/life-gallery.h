/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Any number of cards, in as many columns as fit. Only those near the screen exist.
 *
 * Signals:
 *   fill (guint index, LifeCard *card)   Asks for life_card_show()
 *   activated (guint index) */

#pragma once

#include "ui/common/life-card.h"

#include <adwaita.h>

#define LIFE_TYPE_GALLERY (life_gallery_get_type ())
G_DECLARE_FINAL_TYPE (LifeGallery, life_gallery, LIFE, GALLERY, AdwBin)

/* Has the cards filled again in place, so the focus and the scrolling stay. With none it shows
 * @message. */
void life_gallery_update (LifeGallery *self, guint n_cards, const char *message);
void life_gallery_scroll_to_top (LifeGallery *self);
