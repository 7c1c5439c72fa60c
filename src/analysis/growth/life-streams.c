/* SPDX-License-Identifier: GPL-3.0-or-later */

/* In each period a stream grows by one stretch, as long as its two hubs draw apart. The census of
 * one stretch from the middle of each stream is thus what the pattern gains. */

#include "analysis/growth/life-streams.h"

#include "analysis/census/life-census.h"
#include "analysis/settle/life-probe.h"
#include "analysis/shape/life-periods.h"
#include "analysis/shape/life-plain.h"
#include "analysis/shape/life-shape.h"

#include <math.h>

/* So much of a stream is taken along at each end of a stretch, lest an object be cut. */
#define OVERHANG 384

typedef struct
{
  guint ends[2]; /* Hubs */
  LifeCell middle;
  gint64 dx, dy; /* From the start of the stretch to its end */
  gint64 cells;  /* In the stretch, and not yet known to belong to an object */
} Stream;

typedef struct
{
  const LifeSurvey *survey;
  gint64 radius;
  LifeMotion hubs[LIFE_MAX_HUBS]; /* Each with its shortest period */
  guint32 machines;               /* The hubs from which something comes */
  Stream streams[LIFE_MAX_REGIONS];
  guint n_streams;
} Reading;

static gboolean
shorten_hubs (Reading *self, const LifeJob *job)
{
  const LifeSurvey *survey = self->survey;

  for (guint i = 0; i < survey->n_hubs; i++)
    {
      const LifeCell place = life_survey_locate (survey, &survey->hubs[i]);
      const LifeRect window = life_window_around (&(LifeRect){ place.x, place.y, 1, 1 },
                                                  self->radius, &survey->now->grid);

      self->hubs[i] = life_motion_over (&survey->hubs[i], survey->period);
      if (!life_window_shorten_motion (survey->now, &window, &self->hubs[i], job))
        return FALSE;
    }
  return TRUE;
}

/* Whether (x, y) is in the stretch, with @overhang cells added at each end. */
static gboolean
is_in_stretch (const Reading *self, const Stream *stream, gint64 x, gint64 y, gint64 overhang)
{
  const gint64 square = stream->dx * stream->dx + stream->dy * stream->dy;
  const double length = sqrt ((double) square);
  const gint64 slack = overhang * (gint64) length;
  const gint64 east = x - stream->middle.x;
  const gint64 south = y - stream->middle.y;
  gint64 along;

  if (MAX (ABS (east), ABS (south)) > LIFE_MAX_GRID_SIDE)
    return FALSE;
  along = east * stream->dx + south * stream->dy + square / 2;
  return along >= -slack && along < square + slack
         && (!life_grid_is_endless (&self->survey->now->grid)
             || fabs ((double) (east * stream->dy - south * stream->dx))
                    <= length * (double) self->radius / 2);
}

/* Adds the cells of its stretch, and the overhang, to @sample. */
static void
add_stream (Reading *self, guint32 hubs, LifeShape *sample)
{
  const LifeSurvey *survey = self->survey;
  const guint first = __builtin_ctz (hubs);
  const guint last = g_bit_storage (hubs) - 1;
  const LifeMotion a = life_motion_over (&survey->hubs[first], survey->period);
  const LifeMotion b = life_motion_over (&survey->hubs[last], survey->period);
  const LifeCell from = life_survey_locate (survey, &a);
  const LifeCell to = life_survey_locate (survey, &b);
  Stream stream = { { first, last },
                    { from.x + (to.x - from.x) / 2, from.y + (to.y - from.y) / 2 },
                    b.dx - a.dx,
                    b.dy - a.dy };
  const LifeRect window = life_window_around (
      &(LifeRect){ stream.middle.x, stream.middle.y, 1, 1 },
      MAX (ABS (stream.dx), ABS (stream.dy)) + OVERHANG + self->radius / 2, &survey->now->grid);
  g_autoptr (GArray) cells = life_cells_list (survey->now->cells, &window);
  const gint64 overhang = MIN (OVERHANG, MAX (ABS (to.x - from.x), ABS (to.y - from.y)) / 4);

  for (guint i = 0; i < cells->len; i++)
    {
      const LifeCell *cell = &g_array_index (cells, LifeCell, i);

      if (is_in_stretch (self, &stream, cell->x, cell->y, overhang))
        life_shape_append (sample, (LifeSpot){ cell->x, cell->y, 0, cell->state });
      stream.cells += is_in_stretch (self, &stream, cell->x, cell->y, 0);
    }
  if (stream.cells > 0)
    self->streams[self->n_streams++] = stream;
}

/* Positive if what has @motion travels from hub @from towards hub @to. */
static double
get_heading (const LifeMotion *motion, const LifeMotion *from, const LifeMotion *to)
{
  return (double) (motion->dx * from->period - from->dx * motion->period)
             * (double) (to->dx * from->period - from->dx * to->period)
         + (double) (motion->dy * from->period - from->dy * motion->period)
               * (double) (to->dy * from->period - from->dy * to->period);
}

/* What the streams carry of one kind of object. */
typedef struct
{
  double made; /* In the survey's period */
  gboolean is_kept;
} Traffic;

/* If @object is one of those in a stretch, notes the hub that it comes from, and adds to @traffic.
 * An end that it travels towards destroys it. The other end then makes more than the stream gains:
 * as many times more as the object draws away from it faster than that end does. */
static void
claim_object (Reading *self, const LifeObject *object, Traffic *traffic)
{
  const LifeMotion motion = { object->row->period, object->dx, object->dy };

  for (Stream *stream = self->streams; stream < self->streams + self->n_streams; stream++)
    if (is_in_stretch (self, stream, object->cells[0].x, object->cells[0].y, 0))
      {
        double made = 1;

        for (guint i = 0; i < 2; i++)
          {
            const LifeMotion *end = &self->hubs[stream->ends[i]];
            const LifeMotion *other = &self->hubs[stream->ends[!i]];

            if (get_heading (&motion, end, other) > 0)
              self->machines |= 1U << stream->ends[i];
            if (get_heading (&motion, other, end) < 0)
              made = get_heading (&motion, end, other) / (double) motion.period
                     / (get_heading (other, end, other) / (double) other->period);
          }
        traffic->made += made;
        traffic->is_kept |= made == 1;
        stream->cells -= (gint64) object->n_cells;
        return;
      }
}

/* The objects of each row that are made in the survey's period. What comes as far as the ends of
 * the sample may be a piece of something endless. */
static void
count_outputs (Reading *self, const LifeCensus *census, LifeMachine *machine)
{
  g_autofree Traffic *traffic = g_new0 (Traffic, census->rows->len);
  guint index;

  for (guint i = 0; i < census->objects->len; i++)
    {
      const LifeObject *object = &g_array_index (census->objects, LifeObject, i);

      if (object->row->kind != LIFE_KIND_OTHER
          && g_ptr_array_find (census->rows, object->row, &index))
        claim_object (self, object, &traffic[index]);
    }
  for (guint i = 0; i < census->rows->len; i++)
    {
      const LifeCensusRow *row = census->rows->pdata[i];
      const LifeOutput output = { row->kind,
                                  row->apgcode,
                                  row->name,
                                  llround (traffic[i].made),
                                  self->survey->period,
                                  !traffic[i].is_kept };

      if (output.count > 0)
        life_machine_add_output (machine, &output);
    }
}

/* A trail is left behind by one end only if the other is plainly idle: it stays in place, and has
 * the shorter period. Otherwise there is no telling, and both count. */
static void
note_wicks (Reading *self, LifeMachine *machine)
{
  for (const Stream *stream = self->streams; stream < self->streams + self->n_streams; stream++)
    for (guint i = 0; i < 2 && stream->cells != 0; i++)
      {
        const LifeMotion *end = &self->hubs[stream->ends[i]];

        machine->has_wick = TRUE;
        if (end->dx != 0 || end->dy != 0 || end->period >= self->hubs[stream->ends[!i]].period)
          self->machines |= 1U << stream->ends[i];
      }
}

/* The cells gained in a generation, over all phases. The cells of a stretch are as many again
 * after the period of either end, and so after their common divisor. Negative on failure. */
static double
find_mean_gain (const Reading *self, const LifeJob *job)
{
  const LifeSurvey *survey = self->survey;
  g_autoptr (LifeEngine) early = life_engine_new_for_single_steps (survey->before);
  g_autoptr (LifeEngine) late = life_engine_new_for_single_steps (survey->now);
  guint64 sum = life_cells_count (survey->now->cells) - life_cells_count (survey->before->cells);
  guint64 phases = 1;

  for (const Stream *stream = self->streams; stream < self->streams + self->n_streams; stream++)
    phases = life_lcm (
        phases, life_gcd (self->hubs[stream->ends[0]].period, self->hubs[stream->ends[1]].period));
  for (guint64 phase = 1; phase < phases; phase++)
    {
      g_autoptr (LifePattern) before = life_plain_step (early, 1, job, NULL);
      g_autoptr (LifePattern) now = life_plain_step (late, 1, job, NULL);

      if (!before || !now)
        return -1;
      sum += life_cells_count (now->cells) - life_cells_count (before->cells);
    }
  return (double) sum / (double) phases;
}

static void
set_period (const Reading *self, LifeMachine *machine)
{
  machine->period = 1;
  for (guint32 rest = self->machines; rest; rest &= rest - 1)
    machine->period = life_lcm (machine->period, self->hubs[__builtin_ctz (rest)].period);
}

/* What a machine sends out may repeat sooner than the machine itself. */
static guint64
find_output_period (const Reading *self, const LifeMachine *machine, const LifeJob *job)
{
  guint64 period = 1;

  for (const Stream *stream = self->streams; stream < self->streams + self->n_streams; stream++)
    {
      const LifeRect window = life_window_around (
          &(LifeRect){ stream->middle.x, stream->middle.y, 1, 1 },
          MAX (ABS (stream->dx), ABS (stream->dy)) + self->radius / 2, &self->survey->now->grid);
      LifeMotion motion = life_motion_get_cycle (&self->hubs[__builtin_ctz (self->machines)],
                                                 self->survey->now->rule);

      if (__builtin_popcount (self->machines) > 1
          || !life_window_shorten_motion (self->survey->now, &window, &motion, job))
        return machine->period;
      period = life_lcm (period, motion.period);
    }
  return period;
}

/* Whether there is one stream, whose ends travel the same way. If so, sets the faster. */
static gboolean
find_front_and_tail (const Reading *self, LifeMotion *front, LifeMotion *tail)
{
  const LifeMotion still = { 1 };
  const LifeMotion *a = &self->hubs[self->streams[0].ends[0]];
  const LifeMotion *b = &self->hubs[self->streams[0].ends[1]];

  if (self->n_streams != 1 || a->dx * b->dy != a->dy * b->dx || get_heading (a, &still, b) <= 0)
    return FALSE;
  *front = get_heading (&still, a, b) > 0 ? *a : *b;
  *tail = get_heading (&still, a, b) > 0 ? *b : *a;
  return TRUE;
}

static void
classify (const Reading *self, LifeMachine *machine, const LifeJob *job)
{
  const LifeMotion *hub = &self->hubs[__builtin_ctz (self->machines)];
  gboolean only_ships = !machine->has_wick;
  gboolean leaves_nothing = TRUE;
  LifeMotion front;
  guint64 rhythm;

  set_period (self, machine);
  rhythm = find_output_period (self, machine, job);
  for (guint i = 0; i < machine->outputs->len; i++)
    {
      LifeOutput *output = &g_array_index (machine->outputs, LifeOutput, i);
      const guint64 common = life_gcd (output->count, output->every / rhythm);

      output->count /= common;
      output->every /= common;
      only_ships &= output->kind == LIFE_KIND_SPACESHIP;
      leaves_nothing &= output->is_consumed;
    }

  if (leaves_nothing && find_front_and_tail (self, &front, &machine->tail))
    {
      machine->growth = LIFE_GROWTH_SPACESHIP;
      machine->period = front.period;
      machine->dx = front.dx;
      machine->dy = front.dy;
    }
  else if (__builtin_popcount (self->machines) > 1)
    machine->growth = LIFE_GROWTH_STEADY;
  else if (hub->dx == 0 && hub->dy == 0)
    machine->growth = LIFE_GROWTH_GUN;
  else
    {
      machine->growth = only_ships ? LIFE_GROWTH_RAKE : LIFE_GROWTH_PUFFER;
      machine->dx = hub->dx;
      machine->dy = hub->dy;
    }
}

static gboolean
read_linear (Reading *self, const LifeGrowthProof *proof, gint64 gain, LifeMachine *machine,
             const LifeJob *job)
{
  g_autoptr (LifeShape) sample = life_shape_new ();
  g_autoptr (LifeCells) cells = NULL;
  g_autoptr (LifePattern) pattern = NULL;
  g_autoptr (LifeCensus) census = NULL;
  double mean;

  for (guint i = 0; i < proof->n_regions; i++)
    if (__builtin_popcount (proof->regions[i]) == 2)
      add_stream (self, proof->regions[i], sample);
  for (guint i = 0; i < self->n_streams; i++)
    gain -= self->streams[i].cells;
  if (gain != 0 || !shorten_hubs (self, job))
    return FALSE;

  cells = life_shape_to_cells (sample);
  pattern = life_pattern_with_cells (self->survey->now, cells);
  if (!(census = life_census_take_expecting (pattern, self->hubs, self->survey->n_hubs, job, NULL))
      || (mean = find_mean_gain (self, job)) < 0)
    return FALSE;
  count_outputs (self, census, machine);
  note_wicks (self, machine);
  classify (self, machine, job);
  machine->cells = mean * (double) machine->period / (double) self->survey->period;
  return TRUE;
}

static gboolean
read_quadratic (Reading *self, LifeMachine *machine, const LifeJob *job)
{
  self->machines = (1U << self->survey->n_hubs) - 1;
  if (!shorten_hubs (self, job))
    return FALSE;
  machine->growth = LIFE_GROWTH_QUADRATIC;
  set_period (self, machine);
  return TRUE;
}

LifeMachine *
life_streams_read (const LifeSurvey *survey, const LifeGrowthProof *proof, const LifeJob *job)
{
  g_autofree Reading *self = g_new0 (Reading, 1);
  g_autoptr (LifeMachine) machine = life_machine_new ();
  const guint64 now = life_cells_count (survey->now->cells);
  const guint64 gain = now - life_cells_count (survey->before->cells);
  const gboolean linear = life_cells_count (survey->after->cells) - now == gain;

  self->survey = survey;
  self->radius = proof->radius;
  if (linear ? read_linear (self, proof, (gint64) gain, machine, job)
             : read_quadratic (self, machine, job))
    return g_steal_pointer (&machine);
  return NULL;
}
