/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/life-painter.h"

#define GLIDER "bo$2bo$3o!"
#define BLINKER "3o!"

/* RLE without its header, with its top left cell at (0, 0). @rule may name a grid. */
LifePattern *make_pattern (const char *rule, const char *rle);
cairo_surface_t *paint (const LifePattern *pattern, const LifeViewport *viewport,
                        const LifeStyle *style, LifeAges *ages);
LifeColour get_pixel (cairo_surface_t *image, double x, double y);

void add_viewport_tests (void);
void add_painter_tests (void);
void add_explain_tests (void);
void add_picture_tests (void);
