/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/life-model.h"
#include "ui/grid/life-grid-view.h"

/* Lets @view, for as long as it lives, name the object under the pointer and pick it up. */
void life_name_objects_in (LifeGridView *view, LifeModel *model);
