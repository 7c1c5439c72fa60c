/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Brent's method finds a period. A second run then follows that far behind the first, until the two
 * differ. Neither keeps more than a few generations. */

#include "analysis/bench/life-breakage.h"

#include "analysis/settle/life-probe.h"
#include "analysis/shape/life-plain.h"
#include "core/life-edit.h"

/* A likeness that does not last a whole period, and this long, was chance. */
#define SHORTEST_CYCLE 8

typedef struct
{
  const GPtrArray *edits;
  guint next_edit;
  LifeRect frame;
  LifeEngine *engine;
  guint64 age;
  LifeCells *cells; /* Within the frame */
} Replay;

static void
replay_clear (Replay *self)
{
  g_clear_pointer (&self->engine, life_engine_free);
  g_clear_pointer (&self->cells, life_cells_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Replay, replay_clear)

static gboolean
replay_to (Replay *self, guint64 age, const LifeJob *job, GError **error)
{
  g_autoptr (LifePattern) pattern = NULL;
  LIFE_NUMBER (goal);

  mpz_add_ui (goal, ((const LifePattern *) self->edits->pdata[0])->generation, age);
  for (; self->next_edit < self->edits->len
         && mpz_cmp (((const LifePattern *) self->edits->pdata[self->next_edit])->generation, goal)
                <= 0;
       self->next_edit++)
    {
      g_clear_pointer (&self->engine, life_engine_free);
      self->engine = life_engine_new_for_single_steps (self->edits->pdata[self->next_edit]);
    }
  mpz_sub (goal, goal, life_engine_get_generation (self->engine));
  pattern = life_plain_step (self->engine, mpz_get_ui (goal), job, error);
  if (!pattern)
    return FALSE;
  g_clear_pointer (&self->cells, life_cells_unref);
  self->cells = life_cells_crop (pattern->cells, &self->frame);
  self->age = age;
  return life_job_check (job, error);
}

static LifeCells *
find_differences (const LifeCells *a, const LifeCells *b)
{
  g_autoptr (LifeCells) either = life_cells_overlay (a, b);
  g_autoptr (GArray) list = life_cells_list (either, NULL);

  for (LifeCell *cell = (LifeCell *) list->data; cell < (LifeCell *) list->data + list->len; cell++)
    cell->state = life_cells_get (a, cell->x, cell->y) != life_cells_get (b, cell->x, cell->y);
  return life_cells_set (either, (LifeCell *) list->data, list->len);
}

/* Takes @lead on for as long as it repeats with @period, and notes that in @self if it is long. */
static gboolean
follow_cycle (LifeBreakage *self, Replay *lead, guint64 period, guint64 end, const LifeJob *job,
              GError **error)
{
  g_auto (Replay) behind = { lead->edits, .frame = lead->frame };
  const guint64 since = lead->age;
  gboolean same = TRUE;

  while (same && lead->age < end)
    {
      if (!replay_to (lead, lead->age + 1, job, error)
          || !replay_to (&behind, lead->age - period, job, error))
        return FALSE;
      same = life_cells_equal (lead->cells, behind.cells);
    }
  if (same || lead->age - since > MAX (period, SHORTEST_CYCLE))
    {
      self->period = period;
      self->cells = same ? NULL : find_differences (lead->cells, behind.cells);
    }
  return TRUE;
}

void
life_breakage_free (LifeBreakage *self)
{
  g_clear_pointer (&self->cells, life_cells_unref);
  g_free (self);
}

LifeBreakage *
life_find_breakage (const GPtrArray *edits, guint64 generations, const LifeJob *job, GError **error)
{
  const LifeJob quiet = life_job_without_progress (job);
  const guint64 end = MIN (generations, LIFE_MAX_BREAKAGE_GENERATIONS);
  const LifePattern *start = edits->pdata[0];
  g_autoptr (LifeBreakage) self = g_new0 (LifeBreakage, 1);
  g_autoptr (LifeCells) anchor = NULL;
  g_auto (Replay) lead = { edits };
  guint64 anchor_age = 0;

  if (!life_check_examinable (start, LIFE_MAX_EXAMINED_CELLS, error))
    return NULL;
  life_cells_get_rect (start->cells, &lead.frame);
  lead.frame = life_rect_grow (&lead.frame, 1);
  for (guint64 age = 0; age <= end && self->period == 0; age = lead.age + 1)
    {
      if (!replay_to (&lead, age, &quiet, error)
          || (anchor && life_cells_equal (anchor, lead.cells)
              && !follow_cycle (self, &lead, age - anchor_age, end, &quiet, error)))
        return NULL;
      if (lead.age >= anchor_age + anchor_age / 2 + (anchor ? 32 : 0))
        {
          g_clear_pointer (&anchor, life_cells_unref);
          anchor = life_cells_ref (lead.cells);
          anchor_age = lead.age;
        }
      life_job_report (job, (double) lead.age / (double) MAX (end, 1));
    }
  self->age = lead.age;
  return g_steal_pointer (&self);
}
