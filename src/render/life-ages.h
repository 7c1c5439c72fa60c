/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How long the cells on show have lived, or been dead.
 *
 * Engines know nothing of age. It is counted here, in frames, for just the cells in and near the
 * picture, so it costs nothing while they run at full speed. A cell whose past was not seen
 * counts as old. */

#pragma once

#include "render/life-raster.h"

/* A live cell counts from 1 up to LIFE_AGE_OLD. A dead one then counts down from LIFE_AGE_DIED to
 * LIFE_AGE_OLD + 1, and becomes 0. */
#define LIFE_AGE_OLD 16
#define LIFE_TRAIL_LENGTH 8
#define LIFE_AGE_DIED (LIFE_AGE_OLD + LIFE_TRAIL_LENGTH)

typedef struct _LifeAges LifeAges;

LifeAges *life_ages_new (void);
LifeAges *life_ages_copy (const LifeAges *self);
void life_ages_free (LifeAges *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeAges, life_ages_free)

/* Call this when the next pattern does not follow from the last. Going back in time needs none. */
void life_ages_forget (LifeAges *self);
/* Takes in the two-state cells of a frame, and returns their ages until the next call. */
const LifeRaster *life_ages_update (LifeAges *self, const LifeRaster *cells, mpz_srcptr generation);
