/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The census of the generation on show, kept up to date for as long as this is on screen. */

#pragma once

#include "model/life-model.h"
#include "ui/grid/life-grid-view.h"

#include <adwaita.h>

#define LIFE_TYPE_CENSUS_VIEW (life_census_view_get_type ())
G_DECLARE_FINAL_TYPE (LifeCensusView, life_census_view, LIFE, CENSUS_VIEW, AdwBin)

/* Call once. The objects of the chosen row are lit in @grid. */
void life_census_view_attach (LifeCensusView *self, LifeModel *model, LifeGridView *grid);
