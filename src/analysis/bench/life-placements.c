/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/bench/life-placements.h"

#include "analysis/bench/life-contacts.h"
#include "engine/life-team.h"

/* Placements between two reports, for each thread. */
#define BATCH 4
/* After the first touch, by which a piece that survives has done so several times. */
#define TRIAL_GENERATIONS 300

typedef struct
{
  const LifePattern *pattern;
  LifeJob job; /* For each thread */
  const LifeContact *contacts;
  LifeTrial *trials;
  const guint *batch; /* Indices of contacts */
  LifeOutcome **outcomes;
} Work;

static void
clear_placement (gpointer placement)
{
  life_outcome_unref (((LifePlacement *) placement)->outcome);
}

GArray *
life_placements_copy (const GArray *placements)
{
  GArray *copy = g_array_new (FALSE, FALSE, sizeof (LifePlacement));

  g_array_set_clear_func (copy, clear_placement);
  for (guint i = 0; placements && i < placements->len; i++)
    {
      life_outcome_ref (g_array_index (placements, LifePlacement, i).outcome);
      g_array_append_val (copy, g_array_index (placements, LifePlacement, i));
    }
  return copy;
}

static void
try_lasting (gsize index, guint worker, gpointer data)
{
  const Work *work = data;
  const LifeContact *contact = &work->contacts[index];

  work->trials[index] = life_job_check (&work->job, NULL)
                            ? life_try_piece (work->pattern, contact->piece,
                                              contact->time + TRIAL_GENERATIONS, &work->job)
                            : LIFE_TRIAL_PASSES;
}

static void
find_outcome (gsize index, guint worker, gpointer data)
{
  const Work *work = data;

  work->outcomes[index] =
      life_outcome_find (work->pattern, work->contacts[work->batch[index]].piece, &work->job, NULL);
}

static gboolean
are_alike (const LifeOutcome *a, const LifeOutcome *b)
{
  if (a->survives != b->survives || !g_str_equal (a->title, b->title)
      || a->is_of_objects != b->is_of_objects)
    return FALSE;
  if (a->is_of_objects && a->census->rows->len != b->census->rows->len)
    return FALSE;
  for (guint i = 0; a->is_of_objects && i < a->census->rows->len; i++)
    {
      const LifeCensusRow *first = a->census->rows->pdata[i], *second = b->census->rows->pdata[i];

      if (first->count != second->count || g_strcmp0 (first->apgcode, second->apgcode) != 0)
        return FALSE;
    }
  return TRUE;
}

static void
add_outcome (GArray *placements, const LifeOutcome *outcome)
{
  for (guint i = 0; i < placements->len; i++)
    if (are_alike (g_array_index (placements, LifePlacement, i).outcome, outcome))
      {
        g_array_index (placements, LifePlacement, i).count++;
        return;
      }
  g_array_append_vals (placements, &(LifePlacement){ life_outcome_ref (outcome), 1 }, 1);
}

GArray *
life_find_placements (const LifePattern *pattern, const LifeCells *piece,
                      const LifePlacementOptions *options, const LifeJob *job, GError **error)
{
  const LifeJob quiet = life_job_without_progress (job);
  g_autoptr (GArray) contacts =
      life_list_contacts (pattern, piece, &options->area, options->turn, &quiet, error);

  if (!contacts)
    return NULL;

  const guint batch = BATCH * quiet.threads;
  g_autoptr (LifeTeam) team = life_team_new (quiet.threads);
  g_autoptr (GArray) placements = life_placements_copy (NULL);
  g_autoptr (GArray) order = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autofree LifeTrial *trials = g_new (LifeTrial, contacts->len);
  g_autofree LifeOutcome **outcomes = g_new (LifeOutcome *, batch);
  Work work = { pattern,
                { quiet.cancellable, quiet.memory / quiet.threads, 1 },
                (LifeContact *) contacts->data,
                trials,
                NULL,
                outcomes };

  life_team_run (team, contacts->len, try_lasting, &work);
  for (gboolean lasting = TRUE; lasting >= options->survives; lasting--)
    for (guint i = 0; i < contacts->len; i++)
      if (trials[i] == (lasting ? LIFE_TRIAL_LASTS : LIFE_TRIAL_BREAKS))
        g_array_append_val (order, i);

  for (guint done = 0, n; done < order->len && life_job_check (job, NULL); done += n)
    {
      n = MIN (batch, order->len - done);
      work.batch = &g_array_index (order, guint, done);
      life_team_run (team, n, find_outcome, &work);
      for (guint i = 0; i < n; i++)
        {
          g_autoptr (LifeOutcome) outcome = outcomes[i];

          if (outcome && outcome->kind != LIFE_OUTCOME_MISS
              && outcome->survives >= options->survives)
            add_outcome (placements, outcome);
        }
      life_job_report (job, (double) (done + n) / order->len);
      if (options->found)
        options->found (placements, (double) (done + n) / order->len, options->data);
    }
  return life_job_check (job, error) ? g_steal_pointer (&placements) : NULL;
}
