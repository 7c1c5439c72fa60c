/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Names what a tab is compared with, and counts the differences.
 *
 * Property: workspace (LifeWorkspace, write only) */

#pragma once

#include <adwaita.h>

#define LIFE_TYPE_COMPARE_PANEL (life_compare_panel_get_type ())
G_DECLARE_FINAL_TYPE (LifeComparePanel, life_compare_panel, LIFE, COMPARE_PANEL, AdwBin)
