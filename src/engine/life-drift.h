/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Ships that HashLife cannot run, as arithmetic. */

#pragma once

#include "core/life-pattern.h"

typedef struct _LifeDrift LifeDrift;

/* If @later is @earlier with its pieces moved, and they are sure to go on so for a good while.
 * Otherwise NULL. */
LifeDrift *life_drift_find (const LifePattern *earlier, const LifePattern *later);
void life_drift_free (LifeDrift *self);

/* Whether it can tell of no generation after this one. */
gboolean life_drift_is_over (const LifeDrift *self, mpz_srcptr generation);
/* Whether a piece would leave LIFE_REACH by this generation. */
gboolean life_drift_overreaches (const LifeDrift *self, mpz_srcptr generation);
/* The last pattern that it can tell of after @from and up to @to, or NULL. */
LifePattern *life_drift_jump (const LifeDrift *self, mpz_srcptr from, mpz_srcptr to);
