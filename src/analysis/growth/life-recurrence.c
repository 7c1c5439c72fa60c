/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A generation is searched for one distinctive patch of the window, a whole row of a tile at a
 * time. Only where the patch turns up is the window itself compared.
 *
 * To make a generation costs far more than to step it, so most are never made. If the window comes
 * back at some time, then a few generations later its middle is as it was a few generations after
 * the start. So only one generation in each stride is searched, for each of those first middles.
 * One that turns up tells which generation may hold the window, and only that is made. */

#include "analysis/growth/life-recurrence.h"

#include "analysis/settle/life-probe.h"
#include "analysis/shape/life-plain.h"
#include "analysis/shape/life-shape.h"

#define FIRST_HORIZON 32
#define HORIZON_FACTOR 8
#define STRIDE 8
#define PATCH_REACH 2
#define PATCH_CELLS ((2 * PATCH_REACH + 1) * (2 * PATCH_REACH + 1))
#define N_SAMPLES 16
#define MAX_ANCHORS 512
/* In tiles: what a generation costs however small it is, and what a comparison of windows does. */
#define STEP_COST 8
#define COMPARISON_COST 64

typedef struct
{
  int dx, dy;
  gboolean occupied;
} PatchCell;

/* What is looked for in place of a window. */
typedef struct
{
  LifeSpot anchor; /* The middle of the patch */
  PatchCell patch[PATCH_CELLS];
  LifeSpot samples[N_SAMPLES];
} Clue;

typedef struct
{
  const LifePattern *pattern;
  LifeRect window;
  LifeCells *inside;
  Clue clues[STRIDE]; /* For each of the first generations, */
  guint n_clues;      /* as far as the middle of the window has any cells */
  gint64 *budget;

  const LifeCells *later;
  LifeMotion motion;
} Search;

LifeRect
life_window_around (const LifeRect *rect, gint64 margin, const LifeGrid *grid)
{
  const LifeRect all = life_grid_get_rect (grid);

  return (LifeRect){ grid->width ? all.x : rect->x - margin,
                     grid->height ? all.y : rect->y - margin,
                     grid->width ? all.width : rect->width + 2 * margin,
                     grid->height ? all.height : rect->height + 2 * margin };
}

/* Whether the rule and the grid look the same after @motion. */
static gboolean
is_possible (const LifePattern *pattern, const LifeMotion *motion)
{
  const gint64 reach = life_rule_get_reach (pattern->rule, motion->period);

  return ABS (motion->dx) <= (pattern->grid.width ? 0 : reach)
         && ABS (motion->dy) <= (pattern->grid.height ? 0 : reach)
         && life_rule_allows_motion (pattern->rule, motion->period, motion->dx, motion->dy);
}

static gboolean
is_back (const LifeCells *inside, const LifeRect *window, const LifeCells *later,
         const LifeMotion *motion)
{
  g_autoptr (LifeCells) moved = life_cells_translate (later, -motion->dx, -motion->dy);
  g_autoptr (LifeCells) seen = life_cells_crop (moved, window);

  return life_cells_equal (inside, seen);
}

/* Keeps the cells that can affect the window within @horizon, wherever it moves in that time. */
static LifePattern *
crop_to_light_cone (const LifePattern *pattern, const LifeRect *window, gint64 horizon)
{
  const LifeRect cone =
      life_window_around (window, life_rule_get_reach (pattern->rule, 2 * horizon), &pattern->grid);
  g_autoptr (LifeCells) cells = life_cells_crop (pattern->cells, &cone);

  return life_pattern_with_cells (pattern, cells);
}

/* Lists the live cells first, since they reject the most places. Returns how many there are. */
static guint
read_patch (const LifeShape *shape, const LifeSpot *middle, PatchCell patch[PATCH_CELLS])
{
  guint n_live = 0;
  guint n_dead = 0;

  for (int dy = -PATCH_REACH; dy <= PATCH_REACH; dy++)
    for (int dx = -PATCH_REACH; dx <= PATCH_REACH; dx++)
      {
        const gboolean occupied = life_shape_find (shape, middle->x + dx, middle->y + dy) != NULL;

        patch[occupied ? n_live++ : PATCH_CELLS - ++n_dead] = (PatchCell){ dx, dy, occupied };
      }
  return n_live;
}

/* A patch that is about half full is seldom a common still life, or the inside of a solid. */
static gboolean
choose_clue (Clue *clue, const LifeCells *inside, const LifeRect *window, const LifeGrid *grid)
{
  g_autoptr (LifeShape) shape = life_shape_new_from_cells (inside);
  const LifeRect inner = life_window_around (window, -PATCH_REACH, grid);
  int best = G_MAXINT;

  for (gsize i = 0; i < shape->len && best > 0; i += shape->len / MAX_ANCHORS + 1)
    {
      const LifeSpot *spot = &shape->spots[i];
      PatchCell patch[PATCH_CELLS];
      const int imbalance = abs ((int) read_patch (shape, spot, patch) - PATCH_CELLS / 2);

      if (imbalance < best && life_rect_contains (&inner, spot->x, spot->y))
        {
          best = imbalance;
          clue->anchor = *spot;
          memcpy (clue->patch, patch, sizeof patch);
        }
    }
  for (guint i = 0; i < N_SAMPLES && shape->len > 0; i++)
    clue->samples[i] = shape->spots[(i * 7 % N_SAMPLES) * (shape->len - 1) / (N_SAMPLES - 1)];
  return best != G_MAXINT;
}

/* Adds clues from the generations after the first, each from the part of the window that nothing
 * outside can have reached yet. */
static void
add_later_clues (Search *self, const LifeJob *job)
{
  g_autoptr (LifePattern) alone = life_pattern_with_cells (self->pattern, self->inside);
  g_autoptr (LifeEngine) engine = life_engine_new_for_single_steps (alone);

  for (; self->n_clues < STRIDE; self->n_clues++)
    {
      const LifeRect middle = life_window_around (
          &self->window, -life_rule_get_reach (alone->rule, self->n_clues), &alone->grid);
      g_autoptr (LifePattern) later =
          life_rect_is_empty (&middle) ? NULL : life_plain_step (engine, 1, job, NULL);
      g_autoptr (LifeCells) inside = later ? life_cells_crop (later->cells, &middle) : NULL;

      if (!inside || !choose_clue (&self->clues[self->n_clues], inside, &middle, &alone->grid))
        return;
    }
}

static gboolean
has_samples (const Search *self, const Clue *clue, const LifeMotion *motion)
{
  if (!is_possible (self->pattern, motion))
    return FALSE;
  for (const LifeSpot *spot = clue->samples; spot < clue->samples + N_SAMPLES; spot++)
    if (life_cells_get (self->later, spot->x + motion->dx, spot->y + motion->dy) != spot->state)
      return FALSE;
  return TRUE;
}

/* Is told where a clue may have moved to. TRUE ends the search for that clue. */
typedef gboolean (*ShiftFunc) (Search *self, guint age, gint64 dx, gint64 dy);

static gboolean
try_window (Search *self, guint age, gint64 dx, gint64 dy)
{
  self->motion.dx = dx;
  self->motion.dy = dy;
  if (!has_samples (self, &self->clues[0], &self->motion))
    return FALSE;
  *self->budget -= COMPARISON_COST;
  return *self->budget >= 0 && is_back (self->inside, &self->window, self->later, &self->motion);
}

static gboolean
try_middle (Search *self, guint age, gint64 dx, gint64 dy)
{
  return has_samples (self, &self->clues[age], &(LifeMotion){ self->motion.period - age, dx, dy });
}

/* The cells of row @y around which the patch fits, as far as the tile shows. */
static guint64
match_row (const Clue *clue, const guint64 rows[LIFE_TILE_SIDE], int y)
{
  guint64 matches = rows[y];

  for (const PatchCell *cell = clue->patch; matches && cell < clue->patch + PATCH_CELLS; cell++)
    if (y + cell->dy >= 0 && y + cell->dy < LIFE_TILE_SIDE)
      {
        const guint64 wrong = cell->occupied ? ~rows[y + cell->dy] : rows[y + cell->dy];

        matches &= ~(cell->dx < 0 ? wrong << -cell->dx : wrong >> cell->dx);
      }
  return matches;
}

typedef struct
{
  Search *search;
  ShiftFunc func;
  guint32 sought; /* A bit for each clue */
} Scan;

static gboolean
scan_tile (const LifeNode *tile, gint64 left, gint64 top, gpointer data)
{
  Scan *scan = data;
  guint64 rows[LIFE_TILE_SIDE];

  for (int y = 0; y < LIFE_TILE_SIDE; y++)
    rows[y] = life_node_occupied (tile, y);
  for (int y = 0; y < LIFE_TILE_SIDE; y++)
    for (guint32 ages = rows[y] ? scan->sought : 0; ages; ages &= ages - 1)
      {
        const guint age = __builtin_ctz (ages);
        const Clue *clue = &scan->search->clues[age];
        guint64 matches = match_row (clue, rows, y);

        while (matches
               && !scan->func (scan->search, age, left + __builtin_ctzll (matches) - clue->anchor.x,
                               top + y - clue->anchor.y))
          matches &= matches - 1;
        scan->sought &= ~((guint32) (matches != 0) << age);
      }
  return scan->sought != 0;
}

/* Searches @later, at @time, for the first @n_clues. Returns a bit for each that @func took. */
static guint32
find_clues (Search *self, const LifePattern *later, gint64 time, guint n_clues, ShiftFunc func)
{
  const guint32 all = (1U << n_clues) - 1;
  Scan scan = { self, func, all };
  LifeRect anchors = { 0 }, reach;

  self->later = later->cells;
  self->motion.period = time;
  for (guint age = 0; age < n_clues; age++)
    {
      const LifeSpot *anchor = &self->clues[age].anchor;

      anchors = life_rect_enclose (&anchors, &(LifeRect){ anchor->x, anchor->y, 1, 1 });
      scan.sought &= ~((guint32) func (self, age, 0, 0) << age);
    }
  reach = life_window_around (&anchors, time * life_rule_get_reach (later->rule, 1), &later->grid);
  if (scan.sought != 0)
    life_cells_foreach_tile (later->cells, &reach, scan_tile, &scan);
  return all & ~scan.sought;
}

/* An engine that makes the generations which are asked for, in order. */
typedef struct
{
  LifeEngine *engine;
  gint64 time;
} Run;

static LifePattern *
run_to (Run *run, gint64 time, const LifeJob *job)
{
  const gint64 generations = time - run->time;

  run->time = time;
  return life_plain_step (run->engine, generations, job, NULL);
}

static gboolean
search_generations (Search *self, gint64 seen, gint64 horizon, const LifeJob *job)
{
  g_autoptr (LifePattern) near = crop_to_light_cone (self->pattern, &self->window, horizon);
  g_autoptr (LifeEngine) leader = life_engine_new_for_single_steps (near);
  g_autoptr (LifeEngine) follower = life_engine_new_for_single_steps (near);
  Run ahead = { leader }, behind = { follower };
  gint64 cost = 0, priced = 0;

  while (seen < horizon && *self->budget >= 0)
    {
      /* A stride ends at each generation that sets the cost. */
      const gint64 due = priced ? MIN (priced + FIRST_HORIZON, horizon) : seen + 1;
      const gint64 end = MIN (seen + self->n_clues, due);
      g_autoptr (LifePattern) last = run_to (&ahead, end, job);
      guint32 suspects;

      if (!last)
        return FALSE;
      suspects = end - seen > 1 ? find_clues (self, last, end, end - seen, try_middle) : 1;
      while (seen < end && *self->budget >= 0)
        {
          g_autoptr (LifePattern) later = NULL;

          if (++seen == due)
            {
              cost = STEP_COST + life_estimate_step_cost (last);
              priced = due;
            }
          *self->budget -= cost;
          if (!(suspects >> (end - seen) & 1))
            continue;
          later = seen == end ? life_pattern_ref (last) : run_to (&behind, seen, job);
          if (!later)
            return FALSE;
          if (find_clues (self, later, seen, 1, try_window))
            return TRUE;
        }
    }
  return FALSE;
}

gboolean
life_pattern_find_motion_within (const LifePattern *pattern, const LifeRect *window, gint64 horizon,
                                 gint64 *budget, LifeMotion *motion, const LifeJob *job)
{
  g_autoptr (LifeCells) inside = life_cells_crop (pattern->cells, window);
  Search search = {
    .pattern = pattern, .window = *window, .inside = inside, .n_clues = 1, .budget = budget
  };

  if (!choose_clue (&search.clues[0], inside, window, &pattern->grid))
    return FALSE;
  for (gint64 seen = 0; seen < horizon && *budget >= 0;)
    {
      const gint64 next = MIN (MAX (seen * HORIZON_FACTOR, FIRST_HORIZON), horizon);

      /* Most windows come back too soon for more clues to pay. */
      if (seen == FIRST_HORIZON)
        add_later_clues (&search, job);
      if (search_generations (&search, seen, next, job))
        {
          *motion = search.motion;
          return TRUE;
        }
      seen = next;
    }
  return FALSE;
}

gboolean
life_window_shorten_cycle (const LifePattern *pattern, const LifeRect *window, LifeMotion *motion,
                           const LifeJob *job)
{
  g_autoptr (LifeCells) inside = life_cells_crop (pattern->cells, window);
  gint64 rest = motion->period;

  for (gint64 factor = 2; rest > 1; factor = factor * factor > rest ? rest : factor + 1)
    for (gboolean shorter = TRUE; rest % factor == 0; rest /= factor)
      {
        const LifeMotion part = { motion->period / factor, motion->dx / factor,
                                  motion->dy / factor };
        g_autoptr (LifePattern) near = NULL;
        g_autoptr (LifePattern) later = NULL;

        if (!shorter || motion->dx % factor != 0 || motion->dy % factor != 0
            || !is_possible (pattern, &part))
          continue;
        near = crop_to_light_cone (pattern, window, part.period);
        if (!(later = life_plain_advance (near, part.period, job, NULL)))
          return FALSE;
        shorter = is_back (inside, window, later->cells, &part);
        if (shorter)
          *motion = part;
      }
  return TRUE;
}

gboolean
life_window_shorten_motion (const LifePattern *pattern, const LifeRect *window, LifeMotion *motion,
                            const LifeJob *job)
{
  if (!life_window_shorten_cycle (pattern, window, motion, job))
    return FALSE;
  if (life_rule_alternates (pattern->rule))
    {
      g_autoptr (LifePattern) near = crop_to_light_cone (pattern, window, motion->period);

      *motion = life_halve_cycle (near, window, motion, job);
    }
  return TRUE;
}
