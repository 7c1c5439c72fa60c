/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Tells how a search for a past or a stabilisation stands, and steers it.
 *
 * Property: workspace (LifeWorkspace, write only) */

#pragma once

#include <adwaita.h>

#define LIFE_TYPE_SOLVE_PANEL (life_solve_panel_get_type ())
G_DECLARE_FINAL_TYPE (LifeSolvePanel, life_solve_panel, LIFE, SOLVE_PANEL, AdwBin)
