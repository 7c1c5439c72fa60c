/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An object is kept if the same cells make up an object with and without the collision. A part of
 * a machine, such as an eater at work, is no object by itself. It is kept if it is seen intact at
 * some point of the machine's period, and for long enough to be no chance likeness. */

#include "analysis/workbench/life-changes.h"

#include "analysis/settle/life-probe.h"
#include "analysis/shape/life-plain.h"
#include "analysis/workbench/life-direction.h"
#include "core/life-edit.h"

#define MAX_GLANCES 256
/* The generations running for which an oscillator must be intact. A still life needs one. */
#define OSCILLATOR_GLANCES 3
/* A spaceship that is not itself again within this many generations is lost. */
#define SHIP_GLANCES 16

/* For each census, the LifeObject that have no counterpart. */
typedef struct
{
  LifeChanges *changes;
  const LifeSolo *const *solos;
  LifeCensus *censuses[LIFE_N_RUNS];
  GPtrArray *unmatched[LIFE_N_RUNS];
  GPtrArray *working; /* LifeObject: the old ones that are parts of a machine */
} Comparison;

static void
comparison_clear (Comparison *self)
{
  g_ptr_array_unref (self->working);
  for (guint i = 0; i < G_N_ELEMENTS (self->unmatched); i++)
    {
      g_clear_pointer (&self->unmatched[i], g_ptr_array_unref);
      g_clear_pointer (&self->censuses[i], life_census_unref);
    }
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Comparison, comparison_clear)

void
life_changes_free (LifeChanges *self)
{
  g_clear_pointer (&self->made, g_ptr_array_unref);
  g_clear_pointer (&self->destroyed, g_ptr_array_unref);
  g_clear_pointer (&self->remains, g_ptr_array_unref);
  g_clear_pointer (&self->made_cells, life_cells_unref);
  g_clear_pointer (&self->left, g_ptr_array_unref);
  g_free (self);
}

static gboolean
has_cells_of (const LifePattern *pattern, const LifeObject *object)
{
  for (const LifeCell *cell = object->cells; cell < object->cells + object->n_cells; cell++)
    if (life_cells_get (pattern->cells, cell->x, cell->y) != cell->state)
      return FALSE;
  return TRUE;
}

gboolean
life_census_has_object (const LifeCensus *census, const LifeObject *object)
{
  const LifeObject *owner = life_census_find_object (census, object->cells->x, object->cells->y);

  if (!owner || owner->n_cells != object->n_cells || !has_cells_of (census->pattern, object))
    return FALSE;
  for (const LifeCell *cell = object->cells; cell < object->cells + object->n_cells; cell++)
    if (life_census_find_object (census, cell->x, cell->y) != owner)
      return FALSE;
  return TRUE;
}

static GPtrArray *
list_unmatched (const LifeCensus *census, const LifeCensus *first, const LifeCensus *second)
{
  GPtrArray *objects = g_ptr_array_new ();

  for (guint i = 0; i < census->objects->len; i++)
    {
      const LifeObject *object = &g_array_index (census->objects, LifeObject, i);

      if (!life_census_has_object (first, object)
          && !(second && life_census_has_object (second, object)))
        g_ptr_array_add (objects, (gpointer) object);
    }
  return objects;
}

static gboolean
may_be_machinery (const LifeObject *object)
{
  return object->row->kind == LIFE_KIND_OTHER
         || (object->row->kind == LIFE_KIND_OSCILLATOR && object->row->period > 2);
}

static gboolean
overlap (const LifeObject *a, const LifeObject *b)
{
  const LifeRect around = life_rect_grow (&a->rect, 2);

  return life_rects_overlap (&around, &b->rect);
}

/* Runs @start, and @object by itself beside it. For each of @n generations, tells whether that is
 * intact in the whole. */
static GArray *
glance_at (const LifeObject *object, const LifePattern *start, guint n, const LifeJob *job)
{
  g_autoptr (LifeCells) cells = life_cells_new_from_list (object->cells, object->n_cells);
  g_autoptr (LifePattern) alone = life_pattern_with_cells (start, cells);
  g_autoptr (LifeEngine) whole = life_engine_new_for_single_steps (start);
  g_autoptr (LifeEngine) own =
      object->row->period > 1 ? life_engine_new_for_single_steps (alone) : NULL;
  GArray *glances = g_array_new (FALSE, FALSE, sizeof (gboolean));

  for (guint time = 0; time < n; time++)
    {
      g_autoptr (LifePattern) now = life_plain_step (whole, time > 0, job, NULL);
      g_autoptr (LifePattern) phase =
          own ? life_plain_step (own, time > 0, job, NULL) : life_pattern_ref (alone);
      const gboolean is_intact = now && phase && life_is_intact (now, phase->cells);

      g_array_append_val (glances, is_intact);
    }
  return glances;
}

gboolean
life_has_lost_ship (const LifePattern *alone, const LifePattern *both, const LifeJob *job)
{
  g_autoptr (LifeCensus) census = life_census_take (alone, job, NULL);

  for (guint i = 0; census && i < census->objects->len; i++)
    {
      const LifeObject *object = &g_array_index (census->objects, LifeObject, i);
      g_autoptr (GArray) glances = NULL;
      gboolean is_lost = FALSE;

      if (object->row->kind == LIFE_KIND_SPACESHIP && !has_cells_of (both, object))
        {
          glances = glance_at (object, both, SHIP_GLANCES, job);
          is_lost = TRUE;
        }
      for (guint time = 0; is_lost && time < glances->len; time++)
        is_lost = !g_array_index (glances, gboolean, time);
      if (is_lost)
        return TRUE;
    }
  return FALSE;
}

/* Whether the old @object goes on within a machine of this @period. */
static gboolean
is_seen (const Comparison *self, const LifeObject *object, guint64 period, const LifeJob *job)
{
  const guint needed = object->row->kind == LIFE_KIND_OSCILLATOR ? OSCILLATOR_GLANCES : 1;
  g_autoptr (GArray) glances = NULL;
  guint running = 0;

  if (object->row->kind == LIFE_KIND_OTHER)
    return has_cells_of (self->censuses[LIFE_RUN_BOTH]->pattern, object);
  glances = glance_at (object, self->censuses[LIFE_RUN_BOTH]->pattern,
                       MIN (period, MAX_GLANCES) + needed - 1, job);
  for (guint time = 0; time < glances->len && running < needed; time++)
    running = g_array_index (glances, gboolean, time) ? running + 1 : 0;
  return running == needed;
}

/* Whether @object was a part of a machine on @side that is lost, such as the eater of a wrecked
 * gun. A part is intact for most of the period, and what the machine makes in passing is not. */
static gboolean
is_left_over (const Comparison *self, const LifeObject *object, guint side, const LifeJob *job)
{
  g_autoptr (GArray) glances = NULL;
  guint n_intact = 0;

  if (object->row->kind == LIFE_KIND_SPACESHIP || object->row->kind == LIFE_KIND_OTHER)
    return FALSE;
  for (guint i = 0; i < self->unmatched[side]->len && !glances; i++)
    if (may_be_machinery (self->unmatched[side]->pdata[i])
        && overlap (self->unmatched[side]->pdata[i], object))
      glances = glance_at (object, self->censuses[side]->pattern,
                           MIN (self->solos[side]->period, MAX_GLANCES), job);
  for (guint time = 0; glances && time < glances->len; time++)
    n_intact += g_array_index (glances, gboolean, time);
  return glances && 2 * n_intact > glances->len;
}

/* Takes the old objects that are parts of @machinery off the lists. FALSE if there are none. */
static gboolean
find_working_parts (Comparison *self, const LifeObject *machinery, const LifeJob *job)
{
  const guint64 period = machinery->row->period ?: self->solos[LIFE_RUN_BOTH]->period;
  const guint n_before = self->working->len;

  for (guint side = LIFE_RUN_PATTERN; side <= LIFE_RUN_PIECE; side++)
    for (guint i = self->unmatched[side]->len; i-- > 0;)
      {
        const LifeObject *object = self->unmatched[side]->pdata[i];

        if (object->row->kind != LIFE_KIND_SPACESHIP && overlap (machinery, object)
            && is_seen (self, object, period, job))
          g_ptr_array_add (self->working, g_ptr_array_remove_index (self->unmatched[side], i));
      }
  return self->working->len > n_before;
}

/* The census of a machine may list the blocks of a shuttle apart from it, though they are not new.
 */
static gboolean
is_in_working_part (const Comparison *self, const LifeObject *object)
{
  for (guint side = LIFE_RUN_PATTERN; side <= LIFE_RUN_PIECE; side++)
    if (has_cells_of (self->censuses[side]->pattern, object)
        && g_ptr_array_find (
            self->working,
            life_census_find_object (self->censuses[side], object->cells->x, object->cells->y),
            NULL))
      return TRUE;
  return FALSE;
}

/* Whether the cells of @object and those around it do just the same without the collision, on
 * @side, through the periods of both runs. */
static gboolean
goes_on_as_before (const Comparison *self, const LifeObject *object, guint side, const LifeJob *job)
{
  const guint64 period = life_lcm (self->solos[side]->period, self->solos[LIFE_RUN_BOTH]->period);
  const LifeRect around = life_rect_grow (&object->rect, 1);

  if (!has_cells_of (self->censuses[side]->pattern, object))
    return FALSE;

  g_autoptr (LifeEngine) alone = life_engine_new_for_single_steps (self->censuses[side]->pattern);
  g_autoptr (LifeEngine) both =
      life_engine_new_for_single_steps (self->censuses[LIFE_RUN_BOTH]->pattern);

  for (guint time = 0; time < MIN (period, MAX_GLANCES); time++)
    {
      g_autoptr (LifePattern) old = life_plain_step (alone, time > 0, job, NULL);
      g_autoptr (LifePattern) new = life_plain_step (both, time > 0, job, NULL);

      if (!old || !new || !life_cells_equal_within (old->cells, new->cells, &around))
        return FALSE;
    }
  return TRUE;
}

/* One census may take apart what another counts as one object, such as a gun with its eater. */
static void
drop_unchanged (Comparison *self, const LifeJob *job)
{
  GPtrArray *made = self->unmatched[LIFE_RUN_BOTH];

  for (guint i = made->len; i-- > 0;)
    if (is_in_working_part (self, made->pdata[i])
        || (self->changes->is_machine
            && (goes_on_as_before (self, made->pdata[i], LIFE_RUN_PATTERN, job)
                || goes_on_as_before (self, made->pdata[i], LIFE_RUN_PIECE, job))))
      g_ptr_array_remove_index (made, i);
    else if (is_left_over (self, made->pdata[i], LIFE_RUN_PATTERN, job)
             || is_left_over (self, made->pdata[i], LIFE_RUN_PIECE, job))
      {
        g_ptr_array_remove_index (made, i);
        self->changes->has_leftovers = TRUE;
      }
}

static void
drop_kind (Comparison *self, guint side, LifeKind kind)
{
  for (guint i = self->unmatched[side]->len; i-- > 0;)
    if (((const LifeObject *) self->unmatched[side]->pdata[i])->row->kind == kind)
      g_ptr_array_remove_index (self->unmatched[side], i);
}

/* Spaceships in something that stays in place as a whole are the signals of a loop. */
static gboolean
is_loop (const LifeSolo *solo, const LifeCensus *census)
{
  const LifeIdentity *identity = solo->identity;

  if ((identity->fate ? identity->fate->kind : identity->kind) != LIFE_KIND_OSCILLATOR
      || !life_grid_is_endless (&solo->pattern->grid))
    return FALSE;
  for (guint i = 0; i < census->rows->len; i++)
    if (((const LifeCensusRow *) census->rows->pdata[i])->kind == LIFE_KIND_SPACESHIP)
      return TRUE;
  return FALSE;
}

static void
set_machinery_aside (Comparison *self, const LifeJob *job)
{
  LifeChanges *changes = self->changes;
  GPtrArray *made = self->unmatched[LIFE_RUN_BOTH];
  const gboolean loops = is_loop (self->solos[LIFE_RUN_BOTH], self->censuses[LIFE_RUN_BOTH]);

  changes->is_machine = loops || !self->solos[LIFE_RUN_BOTH]->settles;
  for (guint i = made->len; i-- > 0;)
    if (may_be_machinery (made->pdata[i]) && find_working_parts (self, made->pdata[i], job))
      {
        g_ptr_array_remove_index (made, i);
        changes->is_machine = TRUE;
      }
  drop_unchanged (self, job);

  for (guint side = LIFE_RUN_PATTERN; side <= LIFE_RUN_BOTH && changes->is_machine; side++)
    {
      if (side == LIFE_RUN_BOTH || self->solos[side]->identity->machine)
        drop_kind (self, side, LIFE_KIND_OTHER);
      if (self->solos[LIFE_RUN_BOTH]->settles && (loops || side == LIFE_RUN_PATTERN))
        drop_kind (self, side, LIFE_KIND_SPACESHIP);
    }
  if (changes->is_machine && self->solos[LIFE_RUN_PIECE]->identity->machine)
    drop_kind (self, LIFE_RUN_PIECE, LIFE_KIND_SPACESHIP);
  changes->stops_growth = self->solos[LIFE_RUN_PATTERN]->identity->machine && !changes->is_machine;
  if (changes->stops_growth)
    g_ptr_array_set_size (self->unmatched[LIFE_RUN_PATTERN], 0);
}

static void
sum_up (Comparison *self)
{
  LifeChanges *changes = self->changes;
  const LifeCensus *piece = self->censuses[LIFE_RUN_PIECE];
  g_autoptr (GPtrArray) remains = g_ptr_array_new ();

  changes->survives = piece->objects->len > 0 && self->unmatched[LIFE_RUN_PIECE]->len == 0;
  for (guint i = 0; i < piece->objects->len && !changes->survives; i++)
    {
      const LifeObject *object = &g_array_index (piece->objects, LifeObject, i);

      if (life_census_has_object (self->censuses[LIFE_RUN_BOTH], object)
          && !life_census_has_object (self->censuses[LIFE_RUN_PATTERN], object))
        g_ptr_array_add (remains, (gpointer) object);
    }
  for (guint i = 0; i < self->unmatched[LIFE_RUN_BOTH]->len; i++)
    {
      const LifeObject *object = self->unmatched[LIFE_RUN_BOTH]->pdata[i];

      if (object->row->kind == LIFE_KIND_SPACESHIP)
        changes->directions |=
            1U << life_direction_of_shift (piece->pattern->rule, object->dx, object->dy);
      else
        changes->ash = life_rect_enclose (&changes->ash, &object->rect);
    }
  changes->made = life_rows_from_objects (self->unmatched[LIFE_RUN_BOTH]);
  changes->destroyed = life_rows_from_objects (self->unmatched[LIFE_RUN_PATTERN]);
  changes->remains = life_rows_from_objects (remains);
  changes->left = life_rows_from_census (self->censuses[LIFE_RUN_BOTH]);
  changes->made_cells = life_objects_to_cells (self->unmatched[LIFE_RUN_BOTH]);
}

static LifeChanges *
compare_at (const LifeSolo *const solos[LIFE_N_RUNS], guint64 age, const LifeJob *job)
{
  g_autoptr (LifeChanges) changes = g_new0 (LifeChanges, 1);
  g_auto (Comparison) self = { changes, solos, .working = g_ptr_array_new () };
  LifeCensus **censuses = self.censuses;

  for (guint side = LIFE_RUN_PATTERN; side <= LIFE_RUN_BOTH; side++)
    if (!(censuses[side] = life_solo_take_census (solos[side], age, job)))
      return NULL;
  self.unmatched[LIFE_RUN_PATTERN] =
      list_unmatched (censuses[LIFE_RUN_PATTERN], censuses[LIFE_RUN_BOTH], NULL);
  self.unmatched[LIFE_RUN_PIECE] =
      list_unmatched (censuses[LIFE_RUN_PIECE], censuses[LIFE_RUN_BOTH], NULL);
  self.unmatched[LIFE_RUN_BOTH] = list_unmatched (
      censuses[LIFE_RUN_BOTH], censuses[LIFE_RUN_PATTERN], censuses[LIFE_RUN_PIECE]);
  set_machinery_aside (&self, job);
  sum_up (&self);
  return g_steal_pointer (&changes);
}

LifeChanges *
life_changes_find (const LifeSolo *pattern, const LifeSolo *piece, const LifeSolo *both,
                   guint64 age, const LifeJob *job)
{
  const LifeSolo *const solos[] = { pattern, piece, both };
  g_autoptr (LifeChanges) self = compare_at (solos, age, job);
  g_autoptr (LifeChanges) later = NULL;
  guint64 period = 1;

  if (!self || !self->is_machine
      || self->made->len + self->destroyed->len + self->remains->len == 0)
    return g_steal_pointer (&self);

  /* What a machine goes on making or destroying has another count a period later. */
  for (guint side = LIFE_RUN_PATTERN; side <= LIFE_RUN_BOTH; side++)
    if (solos[side]->identity->machine)
      period = life_lcm (period, solos[side]->period);
  if (period > 1 && (later = compare_at (solos, age + MIN (period, LIFE_OUTCOME_LIMIT), job)))
    {
      life_rows_keep_shared (self->made, later->made);
      life_rows_keep_shared (self->destroyed, later->destroyed);
      life_rows_keep_shared (self->remains, later->remains);
    }
  return g_steal_pointer (&self);
}
