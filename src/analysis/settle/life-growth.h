/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "analysis/life-identify.h"
#include "analysis/settle/life-probe.h"

/* Whether the population rises steadily through the second half of @probe and far beyond. If so,
 * fills in the growth, period and shift of @identity. */
gboolean life_find_growth (const LifeProbe *probe, LifeIdentity *identity, const LifeJob *job);
