/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Catagolue's codes for what grows at a steady rate, such as a switch engine or a gun. */

#pragma once

#include "analysis/census/life-census.h"

/* The code of each object in @census. What does not repeat is run alone, and gets a "yl" code from
 * its populations. NULL if all repeats, or if some of the rest does not grow so. */
GPtrArray *life_list_codes_with_growth (const LifeCensus *census, const LifeJob *job);
