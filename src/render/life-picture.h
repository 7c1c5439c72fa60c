/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Patterns as PNG, SVG and animated GIF files. Safe on any thread. */

#pragma once

#include "core/life-job.h"
#include "render/life-loop.h"
#include "render/life-painter.h"

#define LIFE_MAX_PICTURE_SIDE 16384
#define LIFE_MAX_PICTURE_CELL_SIZE 128

typedef enum
{
  LIFE_PICTURE_PNG,
  LIFE_PICTURE_SVG,
  LIFE_PICTURE_GIF,
  LIFE_PICTURE_PDF,
} LifePictureFormat;

/* All zeroes is a PNG of the whole pattern. */
typedef struct
{
  LifePictureFormat format;
  LifeStyle style;
  gboolean explain;

  /* What is shown: @viewport as it is, else @rect, else the whole pattern. */
  const LifeViewport *viewport;
  const LifeRect *rect;
  const LifeAges *ages; /* May be NULL */
  int cell_size;        /* Without a viewport. 0 picks one, under a pixel if need be. */

  gboolean worksheet;   /* For a PDF, which takes @frames and @step as life-paper.h does */
  const char *question; /* On a worksheet; may be NULL */

  /* For a GIF. */
  guint frames;            /* 0 is one period of what repeats, and otherwise 100 */
  guint step;              /* Generations from one frame to the next; 0 is 1 */
  guint frames_per_second; /* 0 is 10 */
  gboolean lingers;        /* The last frame stays for some seconds */
} LifePictureOptions;

typedef struct
{
  int width, height;
  guint frames;
} LifePictureSize;

/* "png", "svg", "gif" or "pdf" */
const char *life_picture_format_get_extension (LifePictureFormat format);
/* By the extension, in any case. */
gboolean life_picture_format_from_name (const char *name, LifePictureFormat *format,
                                        GError **error);

/* The contents of the file. @size may be NULL. */
GBytes *life_picture_render (const LifePattern *pattern, const LifePictureOptions *options,
                             LifePictureSize *size, const LifeJob *job, GError **error);
