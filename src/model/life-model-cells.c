/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Changes to the cells: strokes, Clear and Random. */

#include "config.h"

#include "model/life-model-private.h"

#include "core/life-edit.h"

#include <glib/gi18n.h>

/* Zoomed far out, a line is drawn as this many dots. */
#define MAX_LINE_CELLS 16384
#define MAX_QUICK_SOUP (1 << 21)
/* Short enough to read out and type in. */
#define N_SEEDS 1000000

typedef struct
{
  LifeSoup soup;
  LifeRect rect;
} Fill;

static void
apply_cells (LifeModel *self, const LifeCells *cells, LifeGesture gesture)
{
  g_autoptr (LifePattern) pattern = life_pattern_with_cells (self->state.pattern, cells);

  life_model_apply (self, pattern, &(LifeEdit){ .gesture = gesture });
}

void
life_model_set_cells (LifeModel *self, const LifeCells *cells)
{
  apply_cells (self, cells, LIFE_GESTURE_NONE);
}

/* @from + @length * @i / @n, rounded to the nearest. */
static gint64
interpolate (gint64 from, gint64 length, gint64 i, gint64 n)
{
  const __int128 distance = ((__int128) ABS (length) * i * 2 + n) / ((__int128) n * 2);

  return from + (gint64) (length < 0 ? -distance : distance);
}

static void
draw_line (LifeModel *self, LifeCell from, LifeCell to, LifeGesture gesture)
{
  const LifePattern *pattern = self->state.pattern;
  const LifeRect grid = life_grid_get_rect (&pattern->grid);
  const gint64 dx = to.x - from.x, dy = to.y - from.y;
  const gint64 n = CLAMP (MAX (ABS (dx), ABS (dy)), 1, MAX_LINE_CELLS);
  g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (LifeCell));
  g_autoptr (LifeCells) cells = NULL;

  for (gint64 i = 0; i <= n; i++)
    {
      const LifeCell cell = { interpolate (from.x, dx, i, n), interpolate (from.y, dy, i, n),
                              MIN (to.state, life_rule_get_states (pattern->rule) - 1) };

      if (life_rect_contains (&grid, cell.x, cell.y)
          && life_cells_get (pattern->cells, cell.x, cell.y) != cell.state)
        g_array_append_val (changes, cell);
    }
  if (changes->len == 0)
    return;

  cells = life_cells_set (pattern->cells, &g_array_index (changes, LifeCell, 0), changes->len);
  apply_cells (self, cells, gesture);
}

static LifeCell
within_reach (gint64 x, gint64 y, guint8 state)
{
  return (LifeCell){ CLAMP (x, -LIFE_REACH - 1, LIFE_REACH), CLAMP (y, -LIFE_REACH - 1, LIFE_REACH),
                     state };
}

void
life_model_begin_stroke (LifeModel *self, gint64 x, gint64 y, guint8 state)
{
  life_model_end_stroke (self);
  self->stroking = TRUE;
  self->pen = within_reach (x, y, state);
  draw_line (self, self->pen, self->pen, LIFE_GESTURE_STROKE);
}

void
life_model_continue_stroke (LifeModel *self, gint64 x, gint64 y)
{
  const LifeCell from = self->pen;

  if (!self->stroking || (x == from.x && y == from.y))
    return;
  self->pen = within_reach (x, y, from.state);
  draw_line (self, from, self->pen, LIFE_GESTURE_STROKE);
}

void
life_model_end_stroke (LifeModel *self)
{
  self->stroking = FALSE;
  if (self->gesture == LIFE_GESTURE_STROKE)
    self->gesture = LIFE_GESTURE_NONE;
}

void
life_model_cancel_stroke (LifeModel *self)
{
  if (self->stroking && self->gesture == LIFE_GESTURE_STROKE)
    life_model_take_back (self);
  life_model_end_stroke (self);
}

void
life_model_toggle_cell (LifeModel *self, gint64 x, gint64 y, guint8 state)
{
  LifeCell cell = within_reach (x, y, state);

  if (life_cells_get (self->state.pattern->cells, cell.x, cell.y) == state)
    cell.state = 0;
  draw_line (self, cell, cell, LIFE_GESTURE_NONE);
}

void
life_model_clear (LifeModel *self)
{
  const LifePattern *pattern = self->state.pattern;
  g_autoptr (LifePattern) blank = life_pattern_new (NULL, pattern->rule, &pattern->grid);

  life_model_halt (self);
  life_model_apply (self, blank, &(LifeEdit){ .kind = LIFE_EDIT_RUN });
}

static LifePattern *
make_soup (const LifePattern *pattern, gconstpointer data, const LifeJob *job, GError **error)
{
  const Fill *fill = data;
  g_autoptr (LifeCells) cells = life_soup_make (&fill->soup, &fill->rect, job, error);
  g_autoptr (LifePattern) soup = NULL;
  g_autofree char *name = NULL;

  if (!cells)
    return NULL;
  soup = life_pattern_new (cells, pattern->rule, &pattern->grid);
  /* Translators: the name of a random pattern; the number is the seed that makes it again. */
  name = g_strdup_printf (_ ("Random soup %u"), fill->soup.seed);
  return life_pattern_with_notes (soup, name, NULL, NULL);
}

static LifePattern *
fill_with_soup (const LifePattern *pattern, gconstpointer data, const LifeJob *job, GError **error)
{
  const Fill *fill = data;
  g_autoptr (LifeCells) soup = life_soup_make (&fill->soup, &fill->rect, job, error);
  g_autoptr (LifeCells) around = NULL;
  g_autoptr (LifeCells) cells = NULL;

  if (!soup)
    return NULL;
  around = life_cells_erase (pattern->cells, &fill->rect);
  cells = life_cells_overlay (around, soup);
  return life_pattern_with_cells (pattern, cells);
}

static void
order_soup (LifeModel *self, const LifeRect *rect, LifeEditKind kind, LifeEditFunc func)
{
  const Fill fill = { self->soup, *rect };

  life_model_edit (self, &(LifeEdit){ .kind = kind },
                   (double) rect->width * (double) rect->height > MAX_QUICK_SOUP, func,
                   g_memdup2 (&fill, sizeof fill), g_free);
}

static void
pick_seed (LifeModel *self)
{
  self->soup.seed = g_random_int_range (1, N_SEEDS);
  life_model_notify (self, LIFE_MODEL_SEED);
}

void
life_model_repeat_soup (LifeModel *self)
{
  const LifeRect rect =
      life_grid_get_rect (&(LifeGrid){ .width = self->width, .height = self->height });

  order_soup (self, &rect, LIFE_EDIT_RUN, make_soup);
}

void
life_model_randomise (LifeModel *self)
{
  pick_seed (self);
  life_model_repeat_soup (self);
}

void
life_model_fill (LifeModel *self, const LifeRect *rect)
{
  pick_seed (self);
  order_soup (self, rect, LIFE_EDIT_FUTURE, fill_with_soup);
}
