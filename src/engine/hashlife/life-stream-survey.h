/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Whether a pattern is worth keeping in layers. */

#pragma once

#include "engine/hashlife/life-ship-lanes.h"

/* Whether much of it is streams that pass. Its @layers are quads of @level. */
gboolean life_layers_pay (const LifeStore *store, LifeShipLanes *lanes,
                          const LifeQuad layers[LIFE_N_LAYERS], guint level);
