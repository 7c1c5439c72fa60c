/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/inspect/life-population-record.h"

#include "engine/life-engine.h"

#include <glib/gi18n.h>

#define MAX_STEPS 2000
/* Shorter periods are common. */
#define LEAST_PRIME_STEP 7
/* The bits of a step's prime factor, for a pattern of up to so many cells and for a larger one. */
#define SMALL_POPULATION 10000
#define SMALL_PRIME_BITS 24
#define LARGE_PRIME_BITS 7
#define OFFER_INTERVAL (G_USEC_PER_SEC / 5)

/* A generation to count, and the edit from which the rule alone leads there. */
typedef struct
{
  mpz_t generation;
  LifePattern *edit;
} Stop;

typedef struct
{
  GArray *stops;
  GPtrArray *known;
} Route;

static void
stop_clear (gpointer data)
{
  Stop *stop = data;

  mpz_clear (stop->generation);
  life_pattern_unref (stop->edit);
}

static void
route_clear (gpointer data)
{
  Route *route = data;

  g_array_unref (route->stops);
  g_ptr_array_unref (route->known);
}

/* Leaves out a generation whose edits have been forgotten. */
static void
add_stop (GArray *stops, const LifeTimeline *timeline, mpz_srcptr generation)
{
  Stop stop;
  LIFE_NUMBER (known);

  mpz_set (known, generation);
  life_timeline_snap (timeline, known);
  if (mpz_cmp (known, generation) != 0)
    return;
  mpz_init_set (stop.generation, generation);
  stop.edit = life_pattern_ref (life_timeline_get_edit (timeline, generation));
  g_array_append_val (stops, stop);
}

/* In steps of its own period a pattern looks constant, so the step is a prime. A long one is a
 * prime times a power of two, without which HashLife would crawl. */
static void
choose_step (const LifeTimeline *timeline, mpz_ptr step)
{
  g_autoptr (GPtrArray) known = life_timeline_dup_series (timeline);
  gsize bits, shift;
  LIFE_NUMBER (least);
  LIFE_NUMBER (greatest);

  mpz_sub (step, life_timeline_get_last (timeline), life_timeline_get_first (timeline));
  if (mpz_cmp_ui (step, MAX_STEPS) <= 0)
    {
      mpz_set_ui (step, 1);
      return;
    }
  life_population_series_get_range (known, least, greatest);
  bits = mpz_cmp_ui (greatest, SMALL_POPULATION) <= 0 ? SMALL_PRIME_BITS : LARGE_PRIME_BITS;
  mpz_cdiv_q_ui (step, step, MAX_STEPS);
  shift = MAX (mpz_sizeinbase (step, 2), bits) - bits;
  mpz_cdiv_q_2exp (step, step, shift);
  mpz_set_ui (step, MAX (mpz_get_ui (step), LEAST_PRIME_STEP) - 1);
  mpz_nextprime (step, step);
  mpz_mul_2exp (step, step, shift);
}

char *
life_population_record_describe_step (const LifeTimeline *timeline)
{
  LIFE_NUMBER (step);

  choose_step (timeline, step);
  if (mpz_cmp_ui (step, 1) == 0)
    return NULL;
  return life_number_printf (ngettext ("Counted every %s generation",
                                       "Counted every %s generations",
                                       life_number_to_plural (step)),
                             step);
}

static GArray *
list_stops (const LifeTimeline *timeline)
{
  GArray *stops = g_array_new (FALSE, FALSE, sizeof (Stop));
  mpz_srcptr last = life_timeline_get_last (timeline);
  LIFE_NUMBER (generation);
  LIFE_NUMBER (step);

  g_array_set_clear_func (stops, stop_clear);
  mpz_set (generation, life_timeline_get_first (timeline));
  choose_step (timeline, step);
  for (; mpz_cmp (generation, last) < 0; mpz_add (generation, generation, step))
    add_stop (stops, timeline, generation);
  add_stop (stops, timeline, last);
  return stops;
}

static gboolean
count_at (LifeEngine *engine, mpz_srcptr generation, GPtrArray *series, const LifeJob *job,
          GError **error)
{
  g_autoptr (LifePattern) pattern = NULL;
  LIFE_NUMBER (distance);
  LIFE_NUMBER (population);

  mpz_sub (distance, generation, life_engine_get_generation (engine));
  if (!life_job_check (job, error) || !life_engine_advance (engine, distance, job, error))
    return FALSE;
  pattern = life_engine_get_pattern (engine, job, error);
  if (!pattern)
    return FALSE;
  life_cells_get_population (pattern->cells, population);
  life_population_series_add (series, generation, population);
  return TRUE;
}

static GPtrArray *
join_series (GPtrArray *counted, GPtrArray *known)
{
  GPtrArray *joined = life_population_series_copy (counted);
  GPtrArray *rest = life_population_series_copy (known);
  LIFE_NUMBER (next);

  mpz_add_ui (next, life_population_series_get_last (counted), 1);
  life_population_series_drop_before (rest, next);
  g_ptr_array_extend_and_steal (joined, rest);
  return joined;
}

static gpointer
record (const LifeQuestion *question, const LifeJob *job, GError **error)
{
  const Route *route = question->options;
  const LifePattern *edit = question->pattern;
  g_autoptr (LifeEngine) engine = life_engine_new (edit, NULL);
  g_autoptr (GPtrArray) series = life_population_series_new ();
  gint64 offered = g_get_monotonic_time ();

  for (guint i = 0; i < route->stops->len; i++)
    {
      const Stop *stop = &g_array_index (route->stops, Stop, i);

      if (stop->edit != edit)
        life_engine_restart (engine, stop->edit);
      edit = stop->edit;
      if (!count_at (engine, stop->generation, series, job, error))
        return NULL;
      if (g_get_monotonic_time () - offered > OFFER_INTERVAL)
        {
          life_question_offer (question, join_series (series, route->known));
          offered = g_get_monotonic_time ();
        }
    }
  return g_steal_pointer (&series);
}

void
life_ask_population_record (LifeQuery *query, const LifeTimeline *timeline)
{
  static const LifeQuestionKind kind = { record, (GDestroyNotify) g_ptr_array_unref,
                                         LIFE_SHARE_ANALYSIS, .options_size = sizeof (Route),
                                         .clear_options = route_clear };
  const Route route = { list_stops (timeline), life_timeline_dup_series (timeline) };

  life_query_ask (query, &kind,
                  life_timeline_get_edit (timeline, life_timeline_get_first (timeline)), &route);
}

char *
life_population_record_to_csv (const GPtrArray *series)
{
  GString *csv = g_string_new ("generation,population\n");

  for (guint i = 0; i < series->len; i++)
    {
      const LifeSample *sample = series->pdata[i];
      g_autofree char *generation = life_number_to_digits (sample->generation);
      g_autofree char *population = life_number_to_digits (sample->population);

      g_string_append_printf (csv, "%s,%s\n", generation, population);
    }
  return g_string_free (csv, FALSE);
}

char *
life_population_record_describe (const GPtrArray *series)
{
  g_autofree char *fewest = NULL;
  g_autofree char *most = NULL;
  LIFE_NUMBER (least);
  LIFE_NUMBER (greatest);

  life_population_series_get_range (series, least, greatest);
  fewest = life_number_format_short (least);
  most = life_number_format_short (greatest);
  if (mpz_cmp (least, greatest) == 0)
    return g_strdup_printf (ngettext ("%s cell", "%s cells", life_number_to_plural (greatest)),
                            most);
  return g_strdup_printf (
      ngettext ("%s to %s cell", "%s to %s cells", life_number_to_plural (greatest)), fewest, most);
}

char *
life_describe_population_at (mpz_srcptr generation, mpz_srcptr population)
{
  g_autofree char *when = life_number_format_short (generation);
  g_autofree char *cells = life_number_format_short (population);

  return g_strdup_printf (ngettext ("%s cell at generation %s", "%s cells at generation %s",
                                    life_number_to_plural (population)),
                          cells, when);
}
