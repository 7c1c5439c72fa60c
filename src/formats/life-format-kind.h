/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The formats of pattern files. */

#pragma once

#include <glib.h>

/* The most that is read, once unpacked, or written. */
#define LIFE_MAX_FILE_SIZE ((gsize) 1 << 30)

typedef enum
{
  LIFE_FORMAT_RLE,
  LIFE_FORMAT_PLAINTEXT,
  LIFE_FORMAT_MACROCELL,
  LIFE_FORMAT_LIFE_106,
  LIFE_FORMAT_LIFE_105,
  LIFE_FORMAT_MCELL,
  LIFE_FORMAT_APGCODE,
} LifeFormat;

#define LIFE_N_FORMATS 7
