/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/range/life-range-plan.h"

/* Filling a table takes as long as this many taps. */
#define TABLE_COST 4
#define CACHE_LINE 64

static const struct
{
  int dx, dy;
} directions[LIFE_N_SUMS] = {
  [LIFE_SUMS_SOUTH] = { 0, 1 },
  [LIFE_SUMS_SOUTH_EAST] = { 1, 1 },
  [LIFE_SUMS_SOUTH_WEST] = { -1, 1 },
  [LIFE_SUMS_EAST] = { 1, 0 },
};

/* What each of the rows' sums adds to a count, and is not yet covered by a tap. It has a blank
 * border, so that lines end by themselves. */
typedef struct
{
  int radius, side;
  int *factors;
} Outline;

/* A cell's own weight only moves the counts at which it survives. Giving it that of the cell
 * beside it leaves no hole in the outline. */
static int
choose_own_weight (const LifeRangePlan *self, const LifeRule *rule)
{
  for (guint state = 0; state < self->states; state++)
    if (self->state_weights[state] != (state == 1))
      return life_range_rule_get_weight (rule, 0, 0);
  return life_range_rule_get_weight (rule, -1, 0);
}

static Outline
trace_outline (const LifeRule *rule, int own_weight, gboolean upside_down)
{
  const int reach = (int) life_rule_get_range (rule), radius = reach + LIFE_RANGE_SLACK;
  const int side = 2 * radius + 1;
  const Outline outline = { radius, side, g_new0 (int, (gsize) side *side) };

  for (int dy = -reach; dy <= reach; dy++)
    for (int dx = -reach; dx <= reach; dx++)
      {
        const int at = (dy + radius) * side + dx + radius;
        const int weight =
            dx || dy ? life_range_rule_get_weight (rule, dx, upside_down ? -dy : dy) : own_weight;

        outline.factors[at] += weight;
        outline.factors[at - 1] -= weight;
      }
  return outline;
}

static void
add_tap (LifeRangePlan *self, GArray *taps, const Outline *outline, LifeSums sums, int at,
         int factor, gsize table_size)
{
  const gssize dx = at % outline->side - outline->radius, dy = at / outline->side - outline->radius;

  if (self->tables[sums] < 0)
    {
      self->tables[sums] = (gssize) self->tables_size;
      self->tables_size += table_size;
    }

  const LifeTap tap = {
    self->tables[sums] + dy * (gssize) self->stride + dx * (gssize) self->lane_size, factor
  };

  g_array_append_val (taps, tap);
}

/* The length of the line of equal factors that starts at @at, or 0 if none does. */
static int
measure_line (const Outline *outline, int at, int step)
{
  const int factor = outline->factors[at];
  int length = 0;

  if (factor != 0 && outline->factors[at - step] != factor)
    while (outline->factors[at + length * step] == factor)
      length++;
  return length;
}

/* Moves the lines of one direction from @outline to @taps, if that pays for their table. */
static void
cover_lines (LifeRangePlan *self, GArray *taps, const Outline *outline, LifeSums sums,
             gsize table_size)
{
  const int step = directions[sums].dy * outline->side + directions[sums].dx;
  const int n_places = outline->side * outline->side;
  int saved = 0;

  for (int at = 0; at < n_places; at++)
    saved += MAX (measure_line (outline, at, step), 2) - 2;
  if (saved <= (self->tables[sums] < 0 && self->tables_size > 0 ? TABLE_COST : 0))
    return;

  for (int at = 0; at < n_places; at++)
    {
      const int length = measure_line (outline, at, step), factor = outline->factors[at];

      if (length <= 2)
        continue;
      add_tap (self, taps, outline, sums, at + (length - 1) * step, factor, table_size);
      add_tap (self, taps, outline, sums, at - step, -factor, table_size);
      for (int i = 0; i < length; i++)
        outline->factors[at + i * step] = 0;
    }
}

static int
rank_tap (const LifeTap *tap)
{
  return tap->factor == 1 ? 0 : tap->factor == -1 ? 1 : 2;
}

static int
compare_taps (gconstpointer a, gconstpointer b)
{
  return rank_tap (a) - rank_tap (b);
}

static LifeTaps
cover_outline (LifeRangePlan *self, const Outline *outline, gsize table_size)
{
  GArray *taps = g_array_new (FALSE, FALSE, sizeof (LifeTap));
  LifeTaps shape = { 0 };

  for (LifeSums sums = LIFE_SUMS_ROW + 1; sums < LIFE_N_SUMS; sums++)
    cover_lines (self, taps, outline, sums, table_size);
  for (int at = 0; at < outline->side * outline->side; at++)
    if (outline->factors[at])
      add_tap (self, taps, outline, LIFE_SUMS_ROW, at, outline->factors[at], table_size);

  g_array_sort (taps, compare_taps);
  shape.n_taps = taps->len;
  shape.taps = (LifeTap *) g_array_free (taps, FALSE);
  for (gsize i = 0; i < shape.n_taps; i++)
    {
      shape.n_adding += rank_tap (&shape.taps[i]) == 0;
      shape.n_plain += rank_tap (&shape.taps[i]) <= 1;
    }
  return shape;
}

static GArray *
list_counts (const LifeRule *rule, guint8 state, gboolean odd, int own_weight)
{
  GArray *counts = life_range_rule_list_stored (rule, state, odd);
  const int shift = state * (own_weight - life_range_rule_get_weight (rule, 0, 0));

  for (guint i = 0; i < counts->len; i++)
    {
      g_array_index (counts, LifeCountRange, i).low += shift;
      g_array_index (counts, LifeCountRange, i).high += shift;
    }
  return counts;
}

LifeRangePlan *
life_range_plan_new (const LifeRule *rule, gsize width, gsize height)
{
  LifeRangePlan *self = g_new0 (LifeRangePlan, 1);
  const LifeCountRange limits = life_range_rule_get_limits (rule);
  const gint64 span = limits.high - limits.low;

  self->states = life_rule_get_states (rule);
  self->planes = life_rule_get_planes (rule);
  self->alternates = life_rule_alternates (rule);
  self->reach = life_rule_get_range (rule);
  self->lane_size = span <= G_MAXUINT8 ? 1 : span <= G_MAXUINT16 ? 2 : 4;
  self->n_shapes = life_rule_get_parities (rule) & LIFE_PARITY_CELL ? 2 : 1;
  for (guint state = 0; state < self->states; state++)
    {
      self->state_weights[state] = life_range_rule_get_state_weight (rule, state);
      self->layers = MAX (self->layers, g_bit_storage (self->state_weights[state]));
    }

  const LifeRect window =
      life_range_plan_get_window (self, &(LifeRect){ 0, 0, (gint64) width, (gint64) height });
  const int own_weight = choose_own_weight (self, rule);

  /* With an odd number of cache lines in a row, a column is spread over the whole cache. */
  self->stride = window.width * self->lane_size | CACHE_LINE;
  for (LifeSums sums = 0; sums < LIFE_N_SUMS; sums++)
    self->tables[sums] = -1;
  for (guint odd = 0; odd < self->n_shapes; odd++)
    {
      const Outline outline = trace_outline (rule, own_weight, odd == 1);

      self->shapes[odd] =
          cover_outline (self, &outline, self->stride * (window.height + LIFE_RANGE_SLACK));
      g_free (outline.factors);
    }
  for (guint i = 0; i < 4; i++)
    self->counts[i / 2][i % 2] = list_counts (rule, i % 2, i >= 2, own_weight);
  return self;
}

void
life_range_plan_free (LifeRangePlan *self)
{
  for (guint i = 0; i < 2; i++)
    {
      g_free (self->shapes[i].taps);
      g_array_unref (self->counts[i][0]);
      g_array_unref (self->counts[i][1]);
    }
  g_free (self);
}
