/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The panels over a tab's grid. They get the height that their words need, and where a small window
 * cannot spare that, they scroll and leave the grid its room. */

#pragma once

#include <adwaita.h>

#define LIFE_TYPE_PANEL_BOX (life_panel_box_get_type ())
G_DECLARE_FINAL_TYPE (LifePanelBox, life_panel_box, LIFE, PANEL_BOX, AdwBin)
