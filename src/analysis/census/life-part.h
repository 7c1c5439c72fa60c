/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "analysis/shape/life-orbit.h"

/* Some cells of a pattern, at time 0. */
typedef struct
{
  LifeShape *cells; /* Where they are on the grid */
  LifeOrbit *orbit; /* NULL unless they repeat when alone. Shared with others of the same shape. */
  gint64 x, y;      /* The orbit's origin */
  gboolean restless;
} LifePart;
