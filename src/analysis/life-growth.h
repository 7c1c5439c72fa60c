/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "analysis/life-identify.h"
#include "analysis/life-probe.h"

/* If the population rises steadily through the second half of @probe, fills in the growth, period
 * and shift of @identity. It is a gun or a puffer only if what makes the cells is seen to repeat.
 */
void life_find_growth (const LifeProbe *probe, LifeIdentity *identity, const LifeJob *job);
