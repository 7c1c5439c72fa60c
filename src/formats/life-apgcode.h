/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The body of an apgcode: the part after the underscore in xq4_153. */

#pragma once

#include "core/life-cells.h"
#include "core/life-job.h"

/* Encodes the cells that are not in state 0, as they stand; the canonical code is the best of all
 * phases and orientations. It costs the area of their bounding box, which is within LIFE_REACH. */
char *life_apgcode_encode (const LifeCells *cells);
/* The same from a list in any order. */
char *life_apgcode_encode_list (const LifeCell *cells, gsize n_cells);

/* Takes a whole code or only its body. The top left corner is (0, 0). */
LifeCells *life_apgcode_decode (const char *code, const LifeJob *job, GError **error);
