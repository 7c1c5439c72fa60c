/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/workbench/life-target.h"

#include "core/life-edit.h"
#include "core/life-error.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_PLACES (1 << 18)
#define MAX_TARGET_SIDE 64
/* The widest gap within a cluster. */
#define GAP 8
#define MAX_AUTOMATIC_REACH 64
/* A piece starts at least this far from the pattern. */
#define CLEARANCE 3

static gboolean
has_cells_within (const LifeCells *cells, const LifeCell *place, gint64 distance)
{
  const LifeRect square = life_rect_grow (&(LifeRect){ place->x, place->y, 1, 1 }, distance);

  return life_cells_has_any_within (cells, &square);
}

/* Halves the smallest square around @place that has any cells, until one is left. */
static LifeCell
find_nearest (const LifeCells *cells, const LifeCell *place)
{
  gint64 low = 0, high = 2 * LIFE_REACH;
  g_autoptr (LifeCells) rim = NULL;
  LifeRect rect;

  while (low < high)
    if (has_cells_within (cells, place, low + (high - low) / 2))
      high = low + (high - low) / 2;
    else
      low += (high - low) / 2 + 1;
  rect = life_rect_grow (&(LifeRect){ place->x, place->y, 1, 1 }, low);
  rim = life_cells_crop (cells, &rect);
  life_cells_get_rect (rim, &rect);
  rect.height = 1;

  g_autoptr (LifeCells) row = life_cells_crop (rim, &rect);

  life_cells_get_rect (row, &rect);
  return (LifeCell){ rect.x, rect.y };
}

LifeCells *
life_find_target (const LifeCells *cells, const LifeCell *place)
{
  g_autoptr (LifeCells) cluster = NULL;
  LifeRect rect, limit;
  LifeCell nearest;
  guint64 count;

  life_cells_get_rect (cells, &rect);
  if (MAX (rect.width, rect.height) <= MAX_TARGET_SIDE)
    return life_cells_ref (cells);

  nearest = find_nearest (cells, place);
  rect = (LifeRect){ nearest.x, nearest.y, 1, 1 };
  limit = life_rect_grow (&rect, MAX_TARGET_SIDE / 2);
  cluster = life_cells_new_empty ();
  do
    {
      count = life_cells_count (cluster);
      rect = life_rect_grow (&rect, GAP);
      rect = life_rect_intersect (&rect, &limit);
      life_cells_unref (cluster);
      cluster = life_cells_crop (cells, &rect);
      life_cells_get_rect (cluster, &rect);
    }
  while (life_cells_count (cluster) > count);
  return g_steal_pointer (&cluster);
}

/* How much wider or taller than now it can be in another phase. */
static gint64
get_swell (const LifeSolo *solo)
{
  const LifeDetails *details = solo->identity->details;
  LifeRect rect;

  life_cells_get_rect (solo->pattern->cells, &rect);
  return details ? MAX (
             MAX ((gint64) details->width - rect.width, (gint64) details->height - rect.height), 0)
                 : 0;
}

static double
get_speed (const LifeSolo *solo)
{
  return (double) MAX (ABS (solo->identity->dx), ABS (solo->identity->dy)) / (double) solo->period;
}

/* The two close in on each other by some distance in a period of the target. Places all along that
 * distance give every timing. On hexagons, a turn can make the piece twice as wide. */
static gint64
choose_reach (const LifeCells *cells, const LifeSolo *piece, const LifeJob *job)
{
  /* An area around more than this is refused anyway. */
  g_autoptr (LifeSolo) target = life_cells_count (cells) <= MAX_PLACES
                                    ? life_solo_new (piece->pattern, cells, job, NULL)
                                    : NULL;
  const gboolean hexagonal = life_rule_get_lattice (piece->pattern->rule) == LIFE_LATTICE_HEXAGONAL;
  const gint64 clearance = life_rule_get_reach (piece->pattern->rule, CLEARANCE);
  gint64 closing;

  if (!target)
    return LIFE_DEFAULT_REACH;
  closing = (gint64) ceil ((get_speed (target) + get_speed (piece)) * (double) target->period);
  return CLAMP (closing + clearance + get_swell (target) + get_swell (piece) / 2
                    + (hexagonal ? life_cells_get_side (piece->pattern->cells) / 2 : 0),
                LIFE_DEFAULT_REACH, MAX_AUTOMATIC_REACH);
}

LifeRect
life_area_around_target (const LifeCells *target, const LifeSolo *piece, int reach,
                         const LifeJob *job)
{
  LifeRect rect;

  life_cells_get_rect (target, &rect);
  return life_rect_grow (&rect,
                         (reach == LIFE_AUTOMATIC_REACH ? choose_reach (target, piece, job) : reach)
                             + life_cells_get_side (piece->pattern->cells) / 2);
}

LifeRect
life_area_around_place (const LifeCell *place, const LifeSolo *piece, int reach)
{
  return life_rect_grow (&(LifeRect){ place->x, place->y, 1, 1 },
                         (reach == LIFE_AUTOMATIC_REACH ? LIFE_DEFAULT_REACH : reach)
                             + life_cells_get_side (piece->pattern->cells) / 2);
}

gboolean
life_check_area (const LifeRule *rule, const LifeRect *area, GError **error)
{
  const double range = (double) life_rule_get_reach (rule, 1);

  if (((double) area->width + 4 * range) * ((double) area->height + 4 * range) * range * range
      <= MAX_PLACES)
    return TRUE;
  return life_fail (error, LIFE_ERROR_LIMIT,
                    _ ("There are too many places to try; the limit is about 500 by 500 cells"));
}
