/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A heading of the sidebar. */

#pragma once

#include <adwaita.h>

#define LIFE_TYPE_GROUP_ROW (life_group_row_get_type ())
G_DECLARE_FINAL_TYPE (LifeGroupRow, life_group_row, LIFE, GROUP_ROW, GtkBox)

/* @row holds a LifeLibraryGroup. */
GtkWidget *life_group_row_new (GtkTreeListRow *row);
