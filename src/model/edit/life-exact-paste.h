/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Floating a piece at an exact place. It is brought into view, and does not follow the pointer. */

#pragma once

#include "model/life-workspace.h"

/* Where its cells are, which for a copy is where they were taken from. */
void life_float_in_place (LifeWorkspace *workspace, const LifePattern *pattern);
/* Moves the top left corner of the floating piece to the cell (@x, @y). */
gboolean life_float_at (LifeWorkspace *workspace, mpz_srcptr x, mpz_srcptr y, GError **error);
