/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Cairo images as the frames of a GIF that loops for ever. */

#pragma once

#include <cairo.h>
#include <glib.h>

typedef struct _LifeGif LifeGif;

/* Takes the next bytes of the file, or fails and is then asked no more. */
typedef gboolean (*LifeGifWriteFunc) (gpointer data, const guint8 *bytes, gsize length);

/* NULL if there is no memory for it. */
LifeGif *life_gif_new (int width, int height, LifeGifWriteFunc write, gpointer data);
/* Writes the end of the file. */
void life_gif_free (LifeGif *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeGif, life_gif_free)

/* @image is opaque, and of the GIF's size. */
gboolean life_gif_add_frame (LifeGif *self, cairo_surface_t *image, guint centiseconds);
