/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The questions to ask of a plain LifeQuery. Each copies what it is given. */

#pragma once

#include "analysis/workbench/life-outcome.h"
#include "analysis/workbench/life-placements.h"
#include "commands/work/life-query.h"
#include "model/life-model.h"
#include "render/life-paper.h"
#include "render/life-picture.h"

typedef struct
{
  LifePaper *paper;
  GPtrArray *previews; /* An image surface of each page */
} LifePrintout;

/* The result is a LifePattern. It uses one thread, so @pattern should be small. */
void life_ask_later_generation (LifeQuery *query, const LifePattern *pattern, guint generations);
/* The result is a LifePrintout, for sheets of this size in points. A preview's longer side has so
 * many @pixels. */
void life_ask_printout (LifeQuery *query, const LifePattern *pattern,
                        const LifePaperOptions *options, double width, double height, int pixels);
/* These two write @file. They have no result, and have succeeded unless there is an error. */
void life_ask_pattern_file (LifeQuery *query, const LifePattern *pattern, GFile *file);
void life_ask_picture_file (LifeQuery *query, const LifePattern *pattern,
                            const LifePictureOptions *options, GFile *file);
/* The result is the LifeOutcome of dropping the floating piece where it is. It only clears @query
 * if no piece floats, the model is running, or the pattern is too large. */
void life_ask_forecast (LifeQuery *query, LifeModel *model);
/* What the floating piece can do near where it is. Pauses the run, and starts afresh. A piece must
 * be floating. The result is a GPtrArray of LifePlacements, and grows during the search. */
void life_ask_placements (LifeQuery *query, LifeController *controller, gboolean turn,
                          gboolean survives, LifeDirection direction);

/* The next generation, which is right within @area, or everywhere if that is NULL. A quick step is
 * taken at once. Any other is NULL until the query has finished, and so is one that fails, with
 * @error. It lasts until the next call. */
const LifePattern *life_lookahead_get (LifeQuery *query, const LifePattern *pattern,
                                       const LifeRect *area, GError **error);
