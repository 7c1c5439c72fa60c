/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Spaceships that have been lifted out of a field, and cost next to nothing while they fly alone.
 * For two-state rules on the endless plane. */

#pragma once

#include "core/life-cells.h"
#include "engine/life-circuit.h"
#include "engine/life-field.h"

/* The fleet is inspected before each round whose number is a multiple of this. */
#define LIFE_FLEET_INTERVAL 4

typedef struct _LifeFleet LifeFleet;

/* @field and @circuit must outlive it. Rounds start in generations that are @odd or not. */
LifeFleet *life_fleet_new (LifeField *field, LifeCircuit *circuit, gboolean odd);
void life_fleet_free (LifeFleet *self);

gsize life_fleet_count (const LifeFleet *self);
/* Puts back the ships that come near anything, and now and then looks for more. After a failure it
 * may be called again. */
gboolean life_fleet_inspect (LifeFleet *self, GError **error);
/* With every tile asleep, for how many rounds the ships need no inspection. */
guint64 life_fleet_get_free_rounds (const LifeFleet *self);
/* Adds the ships to a picture taken @generations after the start of the field's present round. */
LifeCells *life_fleet_add_to (const LifeFleet *self, const LifeCells *picture, guint generations,
                              GError **error);
