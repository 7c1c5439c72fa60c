/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A look at the next generations of a whole pattern, with the real engine. */

#pragma once

#include "analysis/settle/life-summary.h"
#include "analysis/shape/life-periods.h"
#include "engine/life-engine.h"

/* The most cells that are examined at all. */
#define LIFE_MAX_EXAMINED_CELLS 16000000

#define LIFE_PROBE_STRIDE 64

typedef struct
{
  guint period; /* After which the pattern came back, or 0. Even, under a rule that alternates. */
  gint64 dx, dy;
  guint length; /* The generations from the first pattern to the last */
  /* guint64, from the pattern's own on, until any are skipped. States above 1 count for more. */
  GArray *populations;
  LifePattern *first, *last;
  LifeEngine *engine;
  guint64 spent;
  LifeSummary summary; /* Of the latest pattern that needed one */

  /* For skimming */
  guint64 digests[LIFE_PROBE_STRIDE]; /* Of the first generations */
  guint beat_at;                      /* When their populations were first seen again, or 0 */
} LifeProbe;

/* Fails with LIFE_ERROR_LIMIT if @pattern has more than @max_cells, or some beyond reach. */
gboolean life_check_examinable (const LifePattern *pattern, guint64 max_cells, GError **error);
/* Counting stops at @enough. */
gint64 life_count_tiles (const LifeCells *cells, gint64 enough);
/* The work in a step of @pattern, in tiles of Life. */
gint64 life_estimate_step_cost (const LifePattern *pattern);
/* Whether @later is dear to examine, and has grown so much that it is unlikely to have settled. */
gboolean life_is_swelling (const LifePattern *earlier, const LifePattern *later);
LifeEngine *life_engine_new_for_single_steps (const LifePattern *pattern);

/* The cells of @pattern that are in @window, or all for NULL, are known to repeat with @cycle. This
 * is half of that if they repeat so too, as they may under a rule that alternates. */
LifeMotion life_halve_cycle (const LifePattern *pattern, const LifeRect *window,
                             const LifeMotion *cycle, const LifeJob *job);

/* Is shown each generation after the first, without its history. FALSE ends the search. */
typedef gboolean (*LifePhaseFunc) (const LifePattern *phase, guint age, gpointer data);

/* Steps @pattern until its live cells come back, moved or not, whatever history they leave. The
 * period in @motion is 0 if they have not after @max_period generations or about @effort cells, or
 * if @func, which may be NULL, ended the search. */
gboolean life_find_period (const LifePattern *pattern, guint max_period, guint64 effort,
                           LifePhaseFunc func, gpointer data, LifeMotion *motion,
                           const LifeJob *job, GError **error);

/* @pattern must be examinable, and a result of life_plain_pattern(). */
LifeProbe *life_probe_new (const LifePattern *pattern);
void life_probe_free (LifeProbe *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeProbe, life_probe_free)

/* Goes on until the pattern comes back, @horizon generations have been seen in all, or about
 * @effort cells have. */
gboolean life_probe_run (LifeProbe *self, guint horizon, guint64 effort, const LifeJob *job,
                         GError **error);

/* The same result several times sooner, but for the populations. A probe does one or the other. */
gboolean life_probe_skim (LifeProbe *self, guint horizon, guint64 effort, const LifeJob *job,
                          GError **error);

/* Whether the population has gone through some cycle at least twice, as far as it was seen. */
gboolean life_probe_has_rhythm (const LifeProbe *self);
