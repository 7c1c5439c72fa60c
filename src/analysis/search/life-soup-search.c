/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each worker takes the next soup that nobody has, and adds its ash to a haul of its own. Counts
 * add up in any order, and the samples are the lowest numbers, so the sum is the same however the
 * soups were shared. */

#include "analysis/search/life-soup-search.h"

#include "core/life-error.h"
#include "engine/life-thread-pool.h"
#include "engine/sparse/life-soup-runner.h"

#include <glib/gi18n.h>
#include <semaphore.h>
#include <stdatomic.h>

#define ROUND_MICROSECONDS 40000
/* A soup that the ash cache gives up at this age most likely grows for ever. HashLife shows that in
 * a few hundredths of a second, unless the growth is chaotic. */
#define GROWING_AGE 4096
#define GROWING_MICROSECONDS 200000
#define ROOT_LETTERS "abcdefghijkmnpqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ23456789"

typedef struct
{
  LifeAshCache *cache;
  LifeHaul *found; /* In this round */
} Worker;

struct _LifeSoupSearch
{
  LifeHaul *haul;
  LifeRule *rule;
  const LifeSoupSymmetry *symmetry;
  LifeIsa isa;
  GCancellable *cancellable;
  LifeThreadPool *pool;
  Worker *workers;
  guint n_workers;
  gsize cache_memory;
  guint n_slow_places;
  sem_t slow_places; /* For the soups that go the slow way, which takes far more memory */

  /* Of the round */
  atomic_uint_fast64_t next;
  guint64 end;
  gint64 deadline;
  atomic_uint n_slow; /* Soups that hold it up, so that the other workers may as well go on */
};

static char *
make_root (void)
{
  char *root = g_strdup ("k_123456789012");

  for (char *letter = root + 2; *letter; letter++)
    *letter = ROOT_LETTERS[g_random_int_range (0, sizeof ROOT_LETTERS - 1)];
  return root;
}

gboolean
life_soup_search_check_rule (const LifeRule *rule, GError **error)
{
  if (life_soup_runner_supports (rule))
    return TRUE;
  return life_fail (
      error, LIFE_ERROR_UNSUPPORTED,
      _ ("a search needs a Life-like or Generations rule with a range of 1, without B0"));
}

LifeHaul *
life_soup_search_begin_haul (const char *root, const LifeRule *rule,
                             const LifeSoupSymmetry *symmetry)
{
  g_autofree char *rule_name = life_rule_to_catagolue_name (rule);
  g_autofree char *random_root = make_root ();

  return life_haul_new (root ?: random_root, rule_name ?: life_rule_get_name (rule),
                        life_soup_symmetry_get_name (symmetry));
}

/* Up to half is for slow soups. What is left sets the number of workers, and their caches. */
static void
share_memory (LifeSoupSearch *self, const LifeJob *job)
{
  const gsize memory = MAX (life_job_get_memory (job), LIFE_SOUP_SEARCH_LEAST_MEMORY);
  const gsize n_threads = life_job_get_threads (job);
  gsize rest;

  self->n_slow_places = CLAMP (memory / 2 / LIFE_SOUP_MEMORY, 1, n_threads);
  rest = memory - (gsize) self->n_slow_places * LIFE_SOUP_MEMORY;
  self->n_workers = MIN (rest / LIFE_ASH_CACHE_LEAST_MEMORY, n_threads);
  self->cache_memory = MIN (rest / self->n_workers, LIFE_ASH_CACHE_MOST_MEMORY);
  sem_init (&self->slow_places, 0, self->n_slow_places);
}

gsize
life_soup_search_get_memory (const LifeSoupSearch *self)
{
  return (gsize) self->n_slow_places * LIFE_SOUP_MEMORY + self->n_workers * self->cache_memory;
}

LifeSoupSearch *
life_soup_search_new (const char *root, const LifeRule *rule, const LifeSoupSymmetry *symmetry,
                      const LifeJob *job, GError **error)
{
  LifeSoupSearch *self;

  if (!life_soup_search_check_rule (rule, error)
      || !life_soup_symmetry_check (symmetry, rule, root, error))
    return NULL;
  self = g_new0 (LifeSoupSearch, 1);
  self->haul = life_soup_search_begin_haul (root, rule, symmetry);
  self->rule = life_rule_ref (rule);
  self->symmetry = symmetry;
  g_set_object (&self->cancellable, job->cancellable);
  share_memory (self, job);
  self->workers = g_new0 (Worker, self->n_workers);
  self->pool = life_thread_pool_new (self->n_workers);
  return self;
}

void
life_soup_search_free (LifeSoupSearch *self)
{
  life_thread_pool_free (self->pool);
  for (guint i = 0; i < self->n_workers; i++)
    g_clear_pointer (&self->workers[i].cache, life_ash_cache_free);
  g_free (self->workers);
  sem_destroy (&self->slow_places);
  g_clear_object (&self->cancellable);
  life_rule_unref (self->rule);
  life_haul_free (self->haul);
  g_free (self);
}

const LifeHaul *
life_soup_search_get_haul (const LifeSoupSearch *self)
{
  return self->haul;
}

static LifeHaul *
make_empty_haul (const LifeSoupSearch *self)
{
  return life_haul_new (self->haul->root, self->haul->rule, self->haul->symmetry);
}

LifeHaul *
life_soup_search_take_haul (LifeSoupSearch *self)
{
  LifeHaul *haul = self->haul;

  self->haul = make_empty_haul (self);
  return haul;
}

void
life_soup_search_set_isa (LifeSoupSearch *self, LifeIsa isa)
{
  self->isa = isa;
}

/* Only the census finds the generation of settling, on which the notes on a soup rest. */
static gboolean
may_be_notable (const LifeSoupSearch *self, const LifeSoupOutcome *outcome)
{
  return life_rule_is_conway (self->rule)
         && (outcome->age >= LIFE_LONG_LIFE || outcome->most_cells >= LIFE_LARGE_ASH
             || (outcome->most_cells == 0 && outcome->age >= LIFE_LONG_DEATH));
}

static void
run_soup_slowly (LifeSoupSearch *self, LifeHaul *found, const char *name, guint64 number,
                 gboolean may_grow)
{
  const gboolean holds_up_round = g_get_monotonic_time () < self->deadline;
  g_autoptr (LifePattern) soup = life_named_soup_new (name, self->symmetry, self->rule);

  self->n_slow += holds_up_round;
  while (sem_wait (&self->slow_places) != 0)
    continue;
  if (!may_grow
      || !life_soup_census_add_growing (
          found, soup, number, g_get_monotonic_time () + GROWING_MICROSECONDS, self->cancellable))
    life_soup_census_add (found, soup, number, self->cancellable);
  sem_post (&self->slow_places);
  self->n_slow -= holds_up_round;
}

static void
run_soup (LifeSoupSearch *self, const Worker *worker, guint64 number)
{
  g_autofree char *name = g_strdup_printf ("%s%lu", self->haul->root, number);
  LifeCell cells[LIFE_MOST_SOUP_CELLS];
  const gsize n_cells = life_named_soup_list (name, self->symmetry, self->rule, cells);
  LifeSoupOutcome outcome;
  const LifeSoupFate fate =
      life_ash_cache_run_soup (worker->cache, cells, n_cells, LIFE_SOUP_LIMIT, &outcome);

  if (fate == LIFE_SOUP_UNSURE || (fate == LIFE_SOUP_SETTLED && may_be_notable (self, &outcome)))
    run_soup_slowly (self, worker->found, name, number,
                     fate == LIFE_SOUP_UNSURE && outcome.age >= GROWING_AGE);
  else
    life_ash_cache_add_to_haul (worker->cache, worker->found, number);
  if (fate == LIFE_SOUP_WILD)
    life_haul_add_find (worker->found, outcome.growth, 1, number);
}

static void
work (gsize task, guint index, gpointer data)
{
  LifeSoupSearch *self = data;
  Worker *worker = &self->workers[index];
  guint64 number;

  worker->cache =
      worker->cache
          ?: life_ash_cache_new (self->rule, self->isa, self->cache_memory, self->cancellable);
  worker->found = worker->found ?: make_empty_haul (self);
  while ((g_get_monotonic_time () < self->deadline || self->n_slow > 0)
         && !g_cancellable_is_cancelled (self->cancellable) && (number = self->next++) < self->end)
    run_soup (self, worker, number);
}

guint64
life_soup_search_continue (LifeSoupSearch *self, guint64 first, guint64 end)
{
  self->next = first;
  self->end = end;
  self->deadline = g_get_monotonic_time () + ROUND_MICROSECONDS;
  life_thread_pool_run (self->pool, self->n_workers, work, self);
  /* A soup that was cut short has left finds that mean nothing. */
  end = g_cancellable_is_cancelled (self->cancellable) ? first : MIN (self->next, end);

  for (guint i = 0; i < self->n_workers; i++)
    {
      g_autoptr (LifeHaul) found = g_steal_pointer (&self->workers[i].found);

      if (found && end > first)
        life_haul_merge (self->haul, found, NULL);
    }
  if (!life_haul_add_range (self->haul, first, end))
    g_warn_if_reached ();
  return end;
}
