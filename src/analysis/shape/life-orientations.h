/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The turns and mirror images that a rule treats alike: up to 8 on squares, and 12 on hexagons. */

#pragma once

#include "analysis/shape/life-shape.h"
#include "core/rule/life-rule.h"

/* (x, y) goes to (xx * x + xy * y, yx * x + yy * y). */
typedef struct
{
  gint8 xx, xy, yx, yy;
} LifeOrientation;

typedef struct
{
  LifeOrientation list[12];
  guint count;
} LifeOrientations;

void life_orientations_init (LifeOrientations *self, const LifeRule *rule);

LifeShape *life_shape_orient (const LifeShape *shape, LifeOrientation orientation);
