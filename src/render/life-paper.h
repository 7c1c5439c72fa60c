/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Pages for a printer or a PDF. They are dark on white whatever the look and the rule's colours. */

#pragma once

#include "core/life-job.h"
#include "core/life-pattern.h"

#include <cairo.h>

#define LIFE_MAX_PAPER_FRAMES 48
#define LIFE_MAX_WORKSHEET_SIDE 40

typedef struct
{
  const LifeRect *rect; /* NULL for room enough for every frame, or for what fits a worksheet */
  guint frames;         /* 0 is 1, and for a worksheet 5, in which a glider comes back */
  guint step;           /* 0 is 1 */
  gboolean explain;
  gboolean worksheet;   /* The start and blank grids, then the answers on pages of their own */
  const char *question; /* For a worksheet, in place of the usual one. It may be NULL or empty. */
} LifePaperOptions;

typedef struct _LifePaper LifePaper;

LifePaper *life_paper_new (const LifePattern *pattern, const LifePaperOptions *options,
                           const LifeJob *job, GError **error);
void life_paper_free (LifePaper *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifePaper, life_paper_free)

guint life_paper_count_frames (const LifePaper *self);
guint life_paper_count_pages (const LifePaper *self);
/* The size is the whole sheet's, in points. */
void life_paper_draw (const LifePaper *self, cairo_t *cr, guint page, double width, double height);
