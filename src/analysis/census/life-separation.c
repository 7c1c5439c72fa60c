/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every island of touching cells gets a label, and the whole runs for a few generations while the
 * stepper joins the labels that interact. That keeps a pulsar whole and a bi-block apart. Each
 * part is then run alone, once for each shape, to find its orbit.
 *
 * Nearly all of a settled pattern is done by then. What is still restless is run again with its
 * surroundings, for four times as long in each round. Now parts are merged only if together they
 * repeat, so a block stays a block until the chaos beside it really arrives.
 *
 * A spark dies without touching anything, so no label leads to it. But the rest of its object,
 * run alone, falls into an orbit that shows where the spark must be. */

#include "analysis/census/life-separation.h"

#include "analysis/census/life-screening.h"
#include "analysis/census/life-split.h"
#include "analysis/census/life-surroundings.h"
#include "analysis/shape/life-seams.h"
#include "core/life-dying.h"

#define FIRST_HORIZON 4
#define BYTES_PER_CELL 512
/* How far from an edge an object that depends on it may be, in some phase. */
#define EDGE_REACH 8
#define SPARK_REACH 3
#define SMALLEST_SURROUNDINGS 16
/* With more parts that do not repeat, the pattern is far from settled. */
#define MOST_TANGLES 8

typedef struct
{
  LifeOrbit *orbit;
  guint horizon;
} Memory;

static void
part_free (gpointer data)
{
  LifePart *part = data;

  if (!part)
    return;
  life_shape_free (part->cells);
  g_free (part);
}

void
life_separation_free (LifeSeparation *self)
{
  g_ptr_array_unref (self->parts);
  life_stepper_free (self->stepper);
  life_shape_free (self->cells);
  g_hash_table_unref (self->memo);
  g_ptr_array_unref (self->orbits);
  g_free (self);
}

guint64
life_separation_get_capacity (const LifeJob *job)
{
  return MIN (LIFE_MAX_SEPARATED_CELLS, life_job_get_memory (job) / BYTES_PER_CELL);
}

static LifeOrbit *
keep_orbit (LifeSeparation *self, LifeOrbit *orbit)
{
  if (orbit)
    g_ptr_array_add (self->orbits, orbit);
  return orbit;
}

/* Sets the orbit that the cells of @part fall into on the plane. */
static void
recall_orbit (LifeSeparation *self, LifePart *part, guint horizon)
{
  g_autoptr (LifeShape) shape = life_shape_unfold (part->cells, &self->stepper->grid);
  Memory *memory;

  part->x = shape->spots[0].x;
  part->y = shape->spots[0].y;
  life_shape_translate (shape, -part->x, -part->y);

  memory = g_hash_table_lookup (self->memo, shape);
  if (!memory)
    {
      memory = g_new0 (Memory, 1);
      g_hash_table_insert (self->memo, life_shape_copy (shape), memory);
    }
  if (!memory->orbit && memory->horizon < horizon)
    {
      memory->orbit =
          keep_orbit (self, life_orbit_find_screened (self->stepper, shape, NULL, horizon));
      memory->horizon = horizon;
    }
  part->orbit = memory->orbit;
}

static LifeShape *
predict_part (const LifeSeparation *self, const LifePart *part, gint64 time)
{
  LifeShape *shape = life_shape_new ();

  life_orbit_place (part->orbit, part->x, part->y, time, 0, shape);
  life_shape_fold (shape, &self->stepper->grid);
  return shape;
}

/* Whether the grid's edges let a part follow its orbit on the plane for one period. On a tiny
 * torus two of its phases may fold into one, and it then has another period. */
static gboolean
suits_grid (LifeSeparation *self, const LifePart *part)
{
  const LifeOrbit *orbit = part->orbit;
  const LifeGrid *grid = &self->stepper->grid;
  const LifeRect box = life_orbit_get_box (orbit, part->x, part->y);
  g_autoptr (LifeShape) first = NULL;

  if (life_grid_holds (grid, &box, 1 + MAX (ABS (orbit->dx), ABS (orbit->dy))))
    return TRUE;
  first = predict_part (self, part, 0);
  for (guint time = 0; time < orbit->period; time++)
    {
      g_autoptr (LifeShape) shape = predict_part (self, part, time);
      g_autoptr (LifeShape) expected = predict_part (self, part, time + 1);
      const gboolean is_due_back =
          !life_orbit_moves (orbit) && (time + 1) % orbit->shortest.period == 0;

      if (life_shape_overlaps_itself (shape) || (!is_due_back && life_shape_equal (expected, first))
          || !life_stepper_step (self->stepper, shape, time, grid, NULL)
          || !life_shape_equal (shape, expected))
        return FALSE;
    }
  return TRUE;
}

/* Whether every cell that the orbit of @part has at time 0 is really there, and the part's own
 * cells are among them. */
static gboolean
orbit_is_present (const LifeSeparation *self, const LifePart *part)
{
  g_autoptr (LifeShape) shape = predict_part (self, part, 0);

  if (shape->len == part->cells->len)
    return life_shape_equal (shape, part->cells);
  return life_shape_contains (shape, part->cells, 0, 0)
         && life_shape_contains (self->cells, shape, 0, 0);
}

/* Sets the orbit that @part is in, though perhaps only together with some sparks. */
static void
find_orbit (LifeSeparation *self, LifePart *part, guint horizon)
{
  const LifeGrid *grid = &self->stepper->grid;
  const LifeRect rect = life_shape_get_rect (part->cells);

  recall_orbit (self, part, horizon);
  if (part->orbit && orbit_is_present (self, part) && suits_grid (self, part))
    return;

  part->orbit = NULL;
  if (life_grid_is_endless (grid) || life_grid_holds (grid, &rect, EDGE_REACH))
    return;
  part->x = part->y = 0;
  part->orbit =
      keep_orbit (self, life_orbit_find_screened (self->stepper, part->cells, grid, horizon));
  if (part->orbit && !orbit_is_present (self, part))
    part->orbit = NULL;
}

static guint32
owner_of (const LifeSeparation *self, const LifeSpot *spot)
{
  return life_shape_find (self->cells, spot->x, spot->y)->label;
}

/* Makes one part of @model's cells, if they are all the cells of some present parts. */
static void
merge (LifeSeparation *self, const LifePart *model)
{
  const LifeShape *cells = model->cells;
  const guint32 label = owner_of (self, &cells->spots[0]);
  gsize owned = 0;
  LifePart *part = self->parts->pdata[label];

  if (life_shape_equal (cells, part->cells))
    {
      *part = (LifePart){ part->cells, model->orbit, model->x, model->y };
      return;
    }

  /* Counting each part at its first cell adds up to all cells only if none is cut. */
  for (gsize i = 0; i < cells->len; i++)
    {
      const LifePart *owner = self->parts->pdata[owner_of (self, &cells->spots[i])];

      if (life_spot_precedes (&owner->cells->spots[0], &cells->spots[i]))
        continue;
      if (!life_shape_contains (cells, owner->cells, 0, 0))
        return;
      owned += owner->cells->len;
    }
  if (owned != cells->len)
    return;

  part = g_memdup2 (model, sizeof *model);
  part->cells = life_shape_copy (cells);
  for (gsize i = 0; i < part->cells->len; i++)
    {
      const LifeSpot *spot = &part->cells->spots[i];
      const gsize index = life_shape_find (self->cells, spot->x, spot->y) - self->cells->spots;

      g_clear_pointer (&self->parts->pdata[self->cells->spots[index].label], part_free);
      self->cells->spots[index].label = label;
    }
  self->parts->pdata[label] = part;
}

static gboolean
is_recognised (const LifeSeparation *self, const LifeShape *cells)
{
  return self->options.recognise
         && life_name_on_grid (cells, self->options.recognise, self->stepper);
}

/* A gun has no orbit to show where its sparks are, so it takes what is loose within its bounds. */
static LifeShape *
with_loose_parts (const LifeSeparation *self, const LifeShape *cells)
{
  g_autoptr (LifeShape) whole = life_shape_unfold (cells, &self->stepper->grid);
  g_autoptr (LifeShape) places = life_shape_new ();
  const LifeRect rect = life_shape_get_rect (whole);
  LifeShape *result = life_shape_copy (cells);

  for (gint64 y = rect.y - SPARK_REACH; y < rect.y + rect.height + SPARK_REACH; y++)
    for (gint64 x = rect.x - SPARK_REACH; x < rect.x + rect.width + SPARK_REACH; x++)
      life_shape_append (places, (LifeSpot){ x, y });
  life_shape_fold (places, &self->stepper->grid);

  for (gsize i = 0; i < places->len; i++)
    {
      const LifeSpot *spot = life_shape_find (self->cells, places->spots[i].x, places->spots[i].y);
      const LifePart *part = spot ? self->parts->pdata[spot->label] : NULL;

      if (part && !part->orbit && !life_shape_find (result, spot->x, spot->y))
        {
          life_shape_add (result, part->cells, 0, 0, 0);
          life_shape_sort (result);
        }
    }
  return result;
}

/* Makes one part of @cells and their sparks, if they repeat or are recognised. */
static void
try_together (LifeSeparation *self, LifeShape *cells, guint horizon)
{
  LifePart model = { cells };

  find_orbit (self, &model, horizon);
  if (model.orbit)
    {
      g_autoptr (LifeShape) with_sparks = predict_part (self, &model, 0);

      model.cells = with_sparks;
      merge (self, &model);
    }
  else if (horizon > FIRST_HORIZON && is_recognised (self, cells))
    {
      g_autoptr (LifeShape) with_sparks = with_loose_parts (self, cells);

      if (with_sparks->len > cells->len && is_recognised (self, with_sparks))
        model.cells = with_sparks;
      merge (self, &model);
    }
}

/* Drops the parts that were merged away, and numbers the others anew. */
static void
compact (LifeSeparation *self)
{
  g_autofree guint32 *numbers = g_new (guint32, self->parts->len);
  guint kept = 0;

  for (guint i = 0; i < self->parts->len; i++)
    {
      numbers[i] = kept;
      if (self->parts->pdata[i])
        {
          gpointer part = g_steal_pointer (&self->parts->pdata[i]);

          self->parts->pdata[kept++] = part;
        }
    }
  g_ptr_array_set_size (self->parts, (int) kept);
  for (gsize i = 0; i < self->cells->len; i++)
    self->cells->spots[i].label = numbers[self->cells->spots[i].label];
}

/* Joins the labels that interact within @horizon. FALSE if the stepper halts. */
static gboolean
run_labelled (LifeSeparation *self, const LifeShape *cells, guint horizon, LifeLabels *labels)
{
  g_autoptr (LifeShape) shape = life_shape_copy (cells);

  for (guint time = 0; time < horizon; time++)
    {
      /* Two oscillators may touch in one phase only, and must not count differently in each. */
      if (horizon == FIRST_HORIZON && time < 2)
        life_stepper_join (self->stepper, shape, &self->stepper->grid, LIFE_JOIN_TOUCHING, labels);
      if (!life_stepper_step (self->stepper, shape, time, &self->stepper->grid, labels))
        return FALSE;
    }
  return TRUE;
}

static void
take_first_look (LifeSeparation *self)
{
  LifeShape *cells = self->cells;
  g_autoptr (LifeLabels) labels = life_labels_new (cells->len);

  for (gsize i = 0; i < cells->len; i++)
    cells->spots[i].label = i;
  if (!run_labelled (self, cells, FIRST_HORIZON, labels))
    return;

  for (gsize i = 0; i < cells->len; i++)
    {
      const guint32 first = life_labels_find (labels, i);

      if (first == i)
        {
          LifePart *part = g_new0 (LifePart, 1);

          part->cells = life_shape_new ();
          g_ptr_array_add (self->parts, part);
        }
      cells->spots[i].label = first == i ? self->parts->len - 1 : cells->spots[first].label;
      life_shape_append (((LifePart *) self->parts->pdata[cells->spots[i].label])->cells,
                         cells->spots[i]);
    }

  for (guint i = 0; i < self->parts->len && !life_stepper_is_halted (self->stepper); i++)
    {
      const LifePart *part = self->parts->pdata[i];

      if (part && !part->orbit)
        try_together (self, part->cells, FIRST_HORIZON);
    }
  compact (self);
}

/* FALSE if there are none. */
static gboolean
mark_restless (LifeSeparation *self, guint horizon)
{
  gboolean any = FALSE;

  for (guint i = 0; i < self->parts->len; i++)
    {
      LifePart *part = self->parts->pdata[i];

      part->restless = !part->orbit;
      any |= part->restless;
    }
  any |= life_parts_find_friction (self->parts, self->stepper);
  any |= life_parts_find_collision (self->parts, self->stepper, 0, horizon) != LIFE_NEVER;
  return any;
}

static gboolean
can_afford (const LifeSeparation *self, const LifeShape *cells, guint horizon)
{
  return 2 * (gint64) cells->len * horizon <= self->stepper->budget;
}

/* FALSE if the effort does not suffice. */
static gboolean
take_longer_look (LifeSeparation *self, guint horizon)
{
  const LifeGrid *grid = &self->stepper->grid;
  g_autoptr (LifeShape) cells = life_gather_surroundings (self->cells, self->parts, grid,
                                                          MAX (horizon / 2, SMALLEST_SURROUNDINGS));
  g_autoptr (LifeLabels) labels = life_labels_new (self->parts->len);
  g_autoptr (GPtrArray) groups = g_ptr_array_new_with_free_func ((GDestroyNotify) life_shape_free);
  g_autofree guint32 *next = NULL;

  if (!can_afford (self, cells, horizon))
    {
      life_shape_free (cells);
      cells = life_gather_surroundings (self->cells, self->parts, grid, SMALLEST_SURROUNDINGS);
    }
  if (!can_afford (self, cells, horizon) || !run_labelled (self, cells, horizon, labels))
    return FALSE;

  next = life_labels_chain (labels, self->parts->len);
  for (guint first = 0; first < self->parts->len; first++)
    if (life_labels_find (labels, first) == first
        && (next[first] != LIFE_NO_LABEL || !((const LifePart *) self->parts->pdata[first])->orbit))
      {
        LifeShape *group = life_shape_new ();

        for (guint32 i = first; i != LIFE_NO_LABEL; i = next[i])
          life_shape_add (group, ((const LifePart *) self->parts->pdata[i])->cells, 0, 0, 0);
        life_shape_sort (group);
        g_ptr_array_add (groups, group);
      }
  for (guint i = 0; i < groups->len && !life_stepper_is_halted (self->stepper); i++)
    try_together (self, groups->pdata[i], horizon);
  compact (self);
  return TRUE;
}

/* Labels are joined all at once wherever three or more meet, which now and then takes in a
 * bystander. Part numbers in self->cells go stale here. */
static void
split_parts (LifeSeparation *self)
{
  for (guint i = 0; i < self->parts->len; i++)
    {
      LifePart *part = self->parts->pdata[i];

      while (part->orbit && !part->orbit->on_grid && !part->orbit->indivisible)
        {
          LifePart halves[2] = { { life_shape_new () }, { life_shape_new () } };
          gboolean split =
              life_orbit_split (part->orbit, self->stepper, halves[0].cells, halves[1].cells);

          for (guint j = 0; j < 2 && split; j++)
            {
              life_shape_translate (halves[j].cells, part->x, part->y);
              life_shape_fold (halves[j].cells, &self->stepper->grid);
              find_orbit (self, &halves[j], part->orbit->period);
              split = halves[j].orbit
                      && life_orbit_get_phase (halves[j].orbit, 0)->len == halves[j].cells->len;
            }
          if (split)
            {
              life_shape_free (part->cells);
              *part = halves[0];
              g_ptr_array_add (self->parts, g_memdup2 (&halves[1], sizeof (LifePart)));
            }
          else
            {
              life_shape_free (halves[0].cells);
              life_shape_free (halves[1].cells);
              part->orbit->indivisible = TRUE;
            }
        }
    }
}

static LifeSeparation *
separate (const LifePattern *pattern, const LifeSeparationOptions *options, const LifeJob *job)
{
  g_autoptr (LifeSeparation) self = g_new0 (LifeSeparation, 1);
  /* Orbits keep their phases, so stepping costs memory too. */
  const gint64 effort =
      MIN (options->effort, (gint64) (life_job_get_memory (job) / (4 * sizeof (LifeSpot))));

  self->options = *options;
  self->parts = g_ptr_array_new_with_free_func (part_free);
  self->stepper = life_stepper_new (pattern, G_MAXINT64, job);
  self->cells = life_shape_new_from_cells (pattern->cells);
  self->memo = life_shape_table_new (g_free);
  self->orbits = g_ptr_array_new_with_free_func ((GDestroyNotify) life_orbit_free);

  take_first_look (self);
  self->stepper->budget = effort;
  for (guint horizon = FIRST_HORIZON; horizon < options->horizon;)
    {
      horizon = MIN (4 * horizon, options->horizon);
      if (!mark_restless (self, options->horizon) || !take_longer_look (self, horizon))
        break;
    }
  self->stepper->budget = effort;
  split_parts (self);
  self->stepper->budget = effort;
  return life_job_check (job, NULL) ? g_steal_pointer (&self) : NULL;
}

/* The objects that the cells of @tangle are now, if those are just what they later come apart into.
 * Empty if not. */
static GPtrArray *
untangle (LifeSeparation *self, const LifeShape *tangle, const LifePattern *world,
          const LifeJob *job)
{
  const LifeSeparationOptions options = { self->options.horizon,
                                          self->options.effort / MOST_TANGLES };
  const LifeRect rect = life_shape_get_rect (tangle);
  const gint64 wait = 2 * (rect.width + rect.height);
  GPtrArray *objects = g_ptr_array_new_with_free_func (part_free);
  g_autoptr (LifeShape) shape = life_shape_copy (tangle);

  self->stepper->budget = options.effort;
  for (gint64 time = 0; time < wait; time++)
    if (!life_stepper_step (self->stepper, shape, time, NULL, NULL))
      return objects;

  g_autoptr (LifeCells) cells = life_shape_to_cells (shape);
  g_autoptr (LifePattern) pattern = life_pattern_with_cells (world, cells);
  g_autoptr (LifeSeparation) later = separate (pattern, &options, job);
  g_autoptr (LifeShape) now = later ? life_parts_predict (later->parts, &world->grid, -wait) : NULL;
  gboolean holds = now && life_shape_equal (now, tangle);

  for (guint i = 0; holds && i < later->parts->len; i++)
    {
      const LifePart *grown = later->parts->pdata[i];
      LifePart *part;

      if (!(holds = grown->orbit != NULL))
        break;
      part = g_memdup2 (&(LifePart){ predict_part (later, grown, -wait) }, sizeof (LifePart));
      g_ptr_array_add (objects, part);
      find_orbit (self, part, grown->orbit->period);
      holds = part->orbit != NULL;
    }
  if (!holds)
    g_ptr_array_set_size (objects, 0);
  return objects;
}

/* A dying cell is no neighbour, so ships that have nothing more to do with each other may still
 * touch by their tails. They are then one part, which does not repeat. */
static void
untangle_tails (LifeSeparation *self, const LifePattern *pattern, const LifeJob *job)
{
  const gint64 budget = self->stepper->budget;
  g_autoptr (GPtrArray) tangles = g_ptr_array_new ();

  for (guint i = 0; i < self->parts->len; i++)
    if (!((const LifePart *) self->parts->pdata[i])->orbit)
      g_ptr_array_add (tangles, self->parts->pdata[i]);
  for (guint i = 0; i < tangles->len && tangles->len <= MOST_TANGLES; i++)
    {
      GPtrArray *objects =
          untangle (self, ((const LifePart *) tangles->pdata[i])->cells, pattern, job);

      if (objects->len > 0)
        g_ptr_array_remove (self->parts, tangles->pdata[i]);
      g_ptr_array_extend_and_steal (self->parts, objects);
    }
  self->stepper->budget = budget;
}

LifeSeparation *
life_separate (const LifePattern *pattern, const LifeSeparationOptions *options, const LifeJob *job)
{
  g_autoptr (LifeSeparation) self = separate (pattern, options, job);

  if (self && life_rule_has_dying_states (pattern->rule) && life_grid_is_endless (&pattern->grid)
      && !life_rule_is_long_range (pattern->rule))
    untangle_tails (self, pattern, job);
  return life_job_check (job, NULL) ? g_steal_pointer (&self) : NULL;
}
