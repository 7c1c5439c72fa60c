/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The 3x3 cells that most rules look at. */

#pragma once

#include <glib.h>

/* A block is 3x3 cells. Its live ones are the bits NW N NE W C E SW S SE of a number, from high to
 * low. */
#define LIFE_N_BLOCKS 512
#define LIFE_BLOCK_CENTRE 0x10

typedef enum
{
  LIFE_NEIGHBOURHOOD_MOORE,
  LIFE_NEIGHBOURHOOD_HEXAGONAL,
  LIFE_NEIGHBOURHOOD_VON_NEUMANN,
} LifeNeighbourhood;
