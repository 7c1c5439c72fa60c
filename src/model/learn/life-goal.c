/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/learn/life-goal.h"

#include "analysis/census/life-census.h"
#include "analysis/life-identify.h"
#include "analysis/solve/life-solution.h"
#include "core/life-edit.h"
#include "core/life-error.h"
#include "engine/life-engine.h"
#include "model/learn/life-gate.h"

#include <glib/gi18n.h>

/* More than anyone draws by hand. */
#define MAX_CELLS 100000

struct _LifeTrial
{
  const LifePattern *start, *answer;
  guint period;
  const LifeJob *job;
  guint64 score;

  /* Once find_end() has been called */
  LifeIdentity *identity;
  LifeVerdict *end;
};

static gboolean
refuse (GError **error, const char *reason)
{
  return life_refuse (error, "%s", reason);
}

static gboolean
give_up (GError **error)
{
  return refuse (error,
                 _ ("There is no telling what this will do. Press Start Over, and change less."));
}

static guint
count_neighbours (const LifeCells *cells, const LifeCell *cell)
{
  guint count = 0;

  for (int i = 0; i < 9; i++)
    count += i != 4 && life_cells_get (cells, cell->x + i % 3 - 1, cell->y + i / 3 - 1);
  return count;
}

static guint64
count_missing (const LifeCells *wanted, const LifeCells *cells)
{
  g_autoptr (LifeCells) missing = life_cells_subtract (wanted, cells);

  return life_cells_count (missing);
}

static gboolean
test_survival (LifeTrial *self, GError **error)
{
  g_autoptr (LifePattern) next = life_advance (self->answer, 1, self->job, error);
  g_autoptr (LifeCells) lost = next ? life_cells_subtract (self->start->cells, next->cells) : NULL;
  g_autoptr (GArray) list = next ? life_cells_list (lost, NULL) : NULL;

  if (!next)
    return FALSE;
  if (count_missing (self->start->cells, self->answer->cells) > 0)
    return refuse (error, _ ("A cell that was given is gone. Press Start Over to bring it back."));
  if (list->len == 0)
    return TRUE;
  if (!life_rule_is_conway (self->answer->rule) || life_cells_count (self->start->cells) > 1)
    return refuse (error, _ ("Not yet: a cell that was given still dies."));
  return refuse (error, count_neighbours (self->answer->cells, (LifeCell *) list->data) < 2
                            ? _ ("Not yet: it has too few neighbours.")
                            : _ ("Not yet: it has too many neighbours."));
}

static gboolean
test_birth (LifeTrial *self, GError **error)
{
  g_autoptr (LifePattern) next = life_advance (self->answer, 1, self->job, error);

  return next
         && (count_missing (next->cells, self->answer->cells) > 0
             || refuse (error, life_rule_is_conway (self->answer->rule)
                                   ? _ ("Not yet: no empty square touches exactly three cells.")
                                   : _ ("Not yet: no cell is born.")));
}

static gboolean
test_crowding (LifeTrial *self, GError **error)
{
  g_autoptr (GArray) list = life_cells_list (self->answer->cells, NULL);

  for (guint i = 0; i < list->len; i++)
    if (count_neighbours (self->answer->cells, &g_array_index (list, LifeCell, i)) > 3)
      return TRUE;
  return refuse (error, _ ("Not yet: no cell has four neighbours."));
}

static gboolean
identify (LifeTrial *self, GError **error)
{
  self->identity = life_identify (self->answer, LIFE_DEFAULT_IDENTIFY_LIMIT, self->job, error);
  return self->identity != NULL;
}

static gboolean
test_period (const LifeTrial *self, mpz_srcptr period, GError **error)
{
  g_autofree char *found = life_number_format_short (period);

  return self->period == 0 || mpz_cmp_ui (period, self->period) == 0
         || life_refuse (error, _ ("Not yet: its period is %s, and should be %u."), found,
                         self->period);
}

static gboolean
test_kind (LifeTrial *self, LifeKind wanted, GError **error)
{
  static const char *const reasons[] = {
    [LIFE_KIND_OTHER] = N_ ("Not yet: this shape changes and does not come back."),
    [LIFE_KIND_EMPTY] = N_ ("There are no cells left. Press Start Over to try again."),
    [LIFE_KIND_STILL_LIFE] = N_ ("Not yet: this shape never changes."),
    [LIFE_KIND_OSCILLATOR] = N_ ("Not yet: this shape blinks in one place."),
    [LIFE_KIND_SPACESHIP] = N_ ("Not yet: this shape travels."),
  };

  return identify (self, error)
         && (self->identity->kind == wanted || refuse (error, _ (reasons[self->identity->kind])))
         && test_period (self, self->identity->period, error);
}

static gboolean
test_stillness (LifeTrial *self, GError **error)
{
  return test_kind (self, LIFE_KIND_STILL_LIFE, error);
}

static gboolean
test_blinking (LifeTrial *self, GError **error)
{
  return test_kind (self, LIFE_KIND_OSCILLATOR, error);
}

static gboolean
test_travel (LifeTrial *self, GError **error)
{
  return test_kind (self, LIFE_KIND_SPACESHIP, error);
}

/* Sets the verdict on the whole run, even of what repeats or grows from the start. */
static gboolean
find_end (LifeTrial *self, GError **error)
{
  if (!identify (self, error))
    return FALSE;
  if (self->identity->gave_up_after)
    return give_up (error);
  self->end = self->identity->fate ? life_verdict_ref (self->identity->fate) : life_verdict_new ();
  if (self->identity->fate)
    return TRUE;
  self->end->kind = self->identity->kind;
  self->end->machine = g_steal_pointer (&self->identity->machine);
  self->end->dx = self->identity->dx;
  self->end->dy = self->identity->dy;
  mpz_set (self->end->period, self->identity->period);
  mpz_set (self->end->generation, self->answer->generation);
  return TRUE;
}

/* Unless the end @is_right, says what it is. */
static gboolean
judge_end (const LifeTrial *self, gboolean is_right, GError **error)
{
  g_autofree char *outcome = life_verdict_describe_outcome (self->end);

  /* Translators: %s is such as "Still life", "Dies out" or "6 gliders escape" */
  return is_right || life_refuse (error, _ ("Not yet. This is how it ends: %s"), outcome);
}

static gboolean
settles (LifeTrial *self, GError **error)
{
  return find_end (self, error)
         && (!self->end->machine || refuse (error, _ ("Not yet: it grows for ever.")));
}

static gboolean
has_ships (const LifeTrial *self)
{
  return self->end->kind == LIFE_KIND_SPACESHIP || self->end->ships > 0;
}

static gboolean
test_stopping (LifeTrial *self, GError **error)
{
  if (!find_end (self, error))
    return FALSE;
  if (self->end->machine)
    return refuse (error, _ ("Not yet: it still fires."));
  /* Once it has run, the wreck may be of any size */
  return mpz_cmp (self->answer->generation, self->start->generation) != 0
         || 2 * life_cells_count (self->answer->cells) > life_cells_count (self->start->cells)
         || refuse (error, _ ("That rubs it out. Press Start Over, and change less."));
}

static gboolean
test_growth (LifeTrial *self, GError **error)
{
  return find_end (self, error) && judge_end (self, self->end->machine != NULL, error);
}

static gboolean
test_vanishing (LifeTrial *self, GError **error)
{
  return settles (self, error) && judge_end (self, self->end->kind == LIFE_KIND_EMPTY, error);
}

static gboolean
test_calm (LifeTrial *self, GError **error)
{
  return settles (self, error) && judge_end (self, !has_ships (self), error);
}

static gboolean
test_escape (LifeTrial *self, GError **error)
{
  return settles (self, error) && judge_end (self, has_ships (self), error);
}

static gboolean
test_pulse (LifeTrial *self, GError **error)
{
  return settles (self, error) && judge_end (self, self->end->kind == LIFE_KIND_OSCILLATOR, error)
         && test_period (self, self->end->period, error);
}

static guint64
count_generations (const LifeTrial *self)
{
  LIFE_NUMBER (age);

  mpz_sub (age, self->end->generation, self->answer->generation);
  return mpz_get_ui (age);
}

static gboolean
measure_life (LifeTrial *self, GError **error)
{
  if (!settles (self, error))
    return FALSE;
  self->score = count_generations (self);
  return TRUE;
}

static gboolean
measure_dying (LifeTrial *self, GError **error)
{
  return measure_life (self, error) && judge_end (self, self->end->kind == LIFE_KIND_EMPTY, error);
}

static LifePattern *
run_to_end (LifeTrial *self, GError **error)
{
  return settles (self, error)
             ? life_advance (self->answer, count_generations (self), self->job, error)
             : NULL;
}

static gboolean
measure_remains (LifeTrial *self, GError **error)
{
  g_autoptr (LifePattern) last = run_to_end (self, error);

  self->score = last ? life_cells_count (last->cells) : 0;
  return last != NULL;
}

static gboolean
measure_fleet (LifeTrial *self, GError **error)
{
  g_autoptr (LifePattern) last = run_to_end (self, error);
  g_autoptr (LifeCensus) census =
      last ? life_census_take_settled (last, self->end, self->job, error) : NULL;

  self->score = 0;
  for (guint i = 0; census && i < census->objects->len; i++)
    self->score += g_array_index (census->objects, LifeObject, i).row->kind == LIFE_KIND_SPACESHIP;
  return census != NULL;
}

static gboolean
test_past (LifeTrial *self, GError **error)
{
  g_autoptr (LifeEngine) engine = life_engine_new (self->answer, &(LifeEngineOptions){ 0 });

  for (guint i = 0; i < LIFE_MAX_SOLVE_GENERATIONS; i++)
    {
      g_autoptr (LifePattern) later = life_engine_step (engine, 1, self->job, error);

      if (!later || life_cells_equal (later->cells, self->start->cells))
        return later != NULL;
    }
  return refuse (error, _ ("Not yet: these cells do not turn into the ones that were given."));
}

static gboolean
test_lamp (LifeTrial *self, GError **error)
{
  g_autoptr (LifePattern) later = life_advance (self->answer, LIFE_GATE_DELAY, self->job, error);
  LifeGate gate;

  return later
         && (life_gate_recognise (self->answer, &gate)
             || refuse (error, _ ("The gate is broken. Press Start Over to mend it.")))
         && (life_gate_read_output (gate, later->cells)
             || refuse (error, _ ("Not yet: the lamp stays dark.")));
}

static const LifeGoal goals[] = {
  { "still", N_ ("Be a still life"), test_stillness },
  { "oscillator", N_ ("Be an oscillator"), test_blinking, .takes_period = TRUE },
  { "spaceship", N_ ("Be a spaceship"), test_travel, .reward = LIFE_REWARD_FOLLOW },
  { "survive", N_ ("Keep the given cells alive"), test_survival, .reward = LIFE_REWARD_EXPLAIN },
  { "birth", N_ ("Cause a birth"), test_birth, .reward = LIFE_REWARD_EXPLAIN },
  { "crowd", N_ ("Crowd a cell out"), test_crowding, .reward = LIFE_REWARD_EXPLAIN },
  { "vanish", N_ ("Die out"), test_vanishing },
  { "pulse", N_ ("End as an oscillator"), test_pulse, .takes_period = TRUE },
  { "calm", N_ ("End with no spaceship"), test_calm },
  { "escape", N_ ("Send out a spaceship"), test_escape, .reward = LIFE_REWARD_FOLLOW },
  { "grow", N_ ("Grow for ever"), test_growth },
  { "stop", N_ ("Stop growing"), test_stopping },
  { "last", N_ ("Keep changing for long"), measure_life, .measure = LIFE_MEASURE_GENERATIONS },
  { "diehard", N_ ("Die out late"), measure_dying, .measure = LIFE_MEASURE_GENERATIONS },
  { "remains", N_ ("Leave many cells"), measure_remains, .measure = LIFE_MEASURE_CELLS },
  { "fleet", N_ ("Send out many spaceships"), measure_fleet, .measure = LIFE_MEASURE_SPACESHIPS },
  { "past", N_ ("Turn into the given cells"), test_past },
  { "gate", NULL, test_lamp },
  { 0 },
};

const LifeGoal *
life_list_goals (void)
{
  return goals;
}

const LifeGoal *
life_find_goal (const char *name)
{
  for (const LifeGoal *goal = goals; goal->name; goal++)
    if (g_ascii_strcasecmp (goal->name, name) == 0)
      return goal;
  return NULL;
}

/* An edit in a later generation is set against what the start would be by then. */
static gboolean
check_changes (const LifeTerms *self, LifeTrial *trial, GError **error)
{
  g_autoptr (LifePattern) given = NULL;
  guint64 n_removed;
  LIFE_NUMBER (age);

  mpz_sub (age, trial->answer->generation, trial->start->generation);
  if (mpz_sgn (age) < 0 || !mpz_fits_uint_p (age))
    return give_up (error);
  if (!(given = life_advance (trial->start, mpz_get_ui (age), trial->job, error)))
    return FALSE;
  n_removed = count_missing (given->cells, trial->answer->cells);
  trial->score = n_removed + count_missing (trial->answer->cells, given->cells);
  if (self->keeps_cells && n_removed > 0)
    return refuse (error, _ ("A cell that was given is gone. Press Start Over to bring it back."));
  return self->max_changes == 0 || trial->score <= self->max_changes
         || life_refuse (error, _ ("Too many cells have changed: %lu, where the limit is %u."),
                         trial->score, self->max_changes);
}

gboolean
life_terms_check (const LifeTerms *self, const LifePattern *start, const LifePattern *answer,
                  guint64 *score, const LifeJob *job, GError **error)
{
  LifeTrial trial = { start, answer, self->period, job };
  gboolean is_met;

  if (!life_rule_equal (answer->rule, start->rule)
      || !life_grid_equal (&answer->grid, &start->grid))
    return refuse (error, _ ("The rule or the grid has changed. Press Start Over to get it back."));
  if (life_cells_is_empty (answer->cells))
    return refuse (error, life_cells_is_empty (start->cells)
                              ? _ ("Not yet: click some squares first.")
                              : _ ("There are no cells left. Press Start Over to try again."));
  if (life_cells_count (answer->cells) > MAX_CELLS)
    return give_up (error);
  is_met = check_changes (self, &trial, error) && self->goal->test (&trial, error);
  *score = trial.score;
  g_clear_pointer (&trial.identity, life_identity_free);
  g_clear_pointer (&trial.end, life_verdict_unref);
  return is_met;
}

char *
life_terms_describe (const LifeTerms *self)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  const gboolean counts_changes = self->goal->measure == LIFE_MEASURE_CHANGES;
  g_autofree char *score = life_score_describe (
      self->goal->measure, self->to_beat - (counts_changes && self->to_beat > 0));

  if (self->keeps_cells)
    g_ptr_array_add (parts, g_strdup (_ ("Only add cells")));
  if (self->max_changes > 0)
    g_ptr_array_add (parts,
                     g_strdup_printf (ngettext ("Change at most %u cell", "Change at most %u cells",
                                                self->max_changes),
                                      self->max_changes));
  if (self->to_beat > 0)
    /* Translators: %s is a score, such as "7 cells" */
    g_ptr_array_add (parts, g_strdup_printf (counts_changes ? _ ("To win: change at most %s")
                                                            : _ ("To win: more than %s"),
                                             score));
  return g_strjoinv (" · ", (GStrv) parts->pdata);
}

gboolean
life_score_is_better (LifeMeasure measure, guint64 score, guint64 other)
{
  return measure == LIFE_MEASURE_CHANGES ? score < other : score > other;
}

char *
life_score_describe (LifeMeasure measure, guint64 score)
{
  return life_number_printf_int (
      measure == LIFE_MEASURE_GENERATIONS  ? ngettext ("%s generation", "%s generations", score)
      : measure == LIFE_MEASURE_SPACESHIPS ? ngettext ("%s spaceship", "%s spaceships", score)
                                           : ngettext ("%s cell", "%s cells", score),
      (gint64) score);
}
