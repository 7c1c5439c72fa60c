/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A step of undo is the whole state before it, which is cheap because patterns share their cells.
 */

#include "commands/life-undo-stack.h"

/* Steps further away keep only what cannot be worked out again. */
#define STEPS_WITH_CHECKPOINTS 3
/* Bytes. Measuring a document takes as long as a change of it all, so only such a change does. */
#define LARGE_CHANGE (1 << 20)

typedef struct
{
  LifeMoment *moment;
  LifeSelection *selection;
  LifeDocumentOrigin *origin;
  LifePattern *work; /* The document, if it was unsaved work when another replaced it */
} Step;

struct _LifeUndoStack
{
  LifePattern *pattern;
  LifeSelection *selection;
  LifeDocumentOrigin *origin;
  LifeTimeline *timeline;
  GQueue undo, redo; /* Newest first */
  LifeGesture gesture;
  gboolean in_transaction, transaction_has_step;
  LifeBudget *budget;

  /* The timeline counts each pattern by how it differs from one before, which may have been trimmed
   * since. So these bytes are counted instead, when they are more. */
  gsize kept_size;     /* The document, its original and one step of undo */
  gsize shown_size;    /* A later generation that is on show */
  gsize timeline_size; /* When the first was measured */
};

static void
step_free (gpointer data)
{
  Step *step = data;

  g_clear_pointer (&step->moment, life_moment_free);
  life_selection_set (&step->selection, NULL);
  life_document_origin_unref (step->origin);
  life_pattern_set (&step->work, NULL);
  g_free (step);
}

static void
set_origin (LifeUndoStack *self, LifeDocumentOrigin *origin)
{
  G_GNUC_UNUSED g_autoptr (LifeDocumentOrigin) old = self->origin;

  self->origin = life_document_origin_ref (origin);
}

static void
push_state (LifeUndoStack *self, GQueue *steps)
{
  Step *step = g_new (Step, 1);
  const Step *old;

  *step = (Step){ life_timeline_save (self->timeline, self->pattern), NULL,
                  life_document_origin_ref (self->origin) };
  life_selection_set (&step->selection, self->selection);
  g_queue_push_head (steps, step);
  old = g_queue_peek_nth (steps, STEPS_WITH_CHECKPOINTS);
  if (old)
    life_moment_drop_checkpoints (old->moment);
}

/* A save that was under way may have ended since. */
static gboolean
holds_work (const Step *step)
{
  return step->work && life_document_origin_differs (step->origin, step->work);
}

/* To be called when the newest step of undo is the present state, which @next is to replace. Clear
 * is how a drawing is thrown away, but says nothing of a file. */
static void
note_replaced_work (LifeUndoStack *self, const LifeDocumentOrigin *next)
{
  g_autoptr (LifePattern) document = life_undo_stack_dup_document (self);
  const gboolean is_drawing = !self->origin->file;
  Step *newest = g_queue_peek_head (&self->undo);

  if (next == self->origin || self->origin->is_lesson
      || (is_drawing
          && (!(next->random || next->scripted) || life_cells_is_empty (document->cells)))
      || !life_document_origin_differs (self->origin, document))
    return;
  for (GList *link = self->undo.head; link && is_drawing; link = link->next)
    if (!((Step *) link->data)->origin->file)
      life_pattern_set (&((Step *) link->data)->work, NULL);
  life_pattern_set (&newest->work, document);
}

/* To be called before each change. */
static void
record (LifeUndoStack *self, LifeGesture gesture)
{
  const gboolean goes_on =
      self->transaction_has_step || (gesture != LIFE_GESTURE_NONE && gesture == self->gesture);

  self->gesture = gesture;
  self->transaction_has_step = self->in_transaction;
  if (goes_on)
    return;
  g_queue_clear_full (&self->redo, step_free);
  push_state (self, &self->undo);
}

static void
forget_steps (LifeUndoStack *self)
{
  g_queue_clear_full (&self->undo, step_free);
  g_queue_clear_full (&self->redo, step_free);
  life_undo_stack_set_in_transaction (self, FALSE);
}

static void
drop_checkpoints (GQueue *steps)
{
  guint n = 0;

  for (GList *link = steps->head; link && n < STEPS_WITH_CHECKPOINTS; link = link->next, n++)
    life_moment_drop_checkpoints (((Step *) link->data)->moment);
}

static gboolean
drop_oldest_undo (LifeUndoStack *self)
{
  for (GList *link = self->undo.tail; link != self->undo.head; link = link->prev)
    if (!holds_work (link->data))
      {
        step_free (link->data);
        g_queue_delete_link (&self->undo, link);
        return TRUE;
      }
  return FALSE;
}

/* What costs only time goes first. One step of undo stays, however large. */
void
life_undo_stack_trim (LifeUndoStack *self, gboolean replaying)
{
  const gsize room = life_budget_get_room (self->budget, self);
  LifeTimeline *timeline = self->timeline;

  if (life_timeline_get_size (timeline) > room)
    {
      drop_checkpoints (&self->undo);
      drop_checkpoints (&self->redo);
    }
  while (life_timeline_get_size (timeline) > room && life_timeline_drop_checkpoint (timeline))
    continue;
  while (life_timeline_get_size (timeline) > room && drop_oldest_undo (self))
    continue;
  while (life_timeline_get_size (timeline) > room && self->redo.length > 1)
    step_free (g_queue_pop_tail (&self->redo));
  while (life_timeline_get_size (timeline) > room && !replaying
         && life_timeline_drop_past (timeline, self->pattern->generation))
    continue;
  life_budget_count_held (
      self->budget, self,
      MAX (life_timeline_get_size (timeline), self->kept_size + self->shown_size));
}

static void
measure_kept (LifeUndoStack *self)
{
  const LifeCells *document = life_timeline_get_latest_edit (self->timeline)->cells;
  const LifeCells *original = self->origin->original ? self->origin->original->cells : document;
  const Step *step = g_queue_peek_head (&self->undo);
  const LifeCells *before = step ? life_moment_get_pattern (step->moment)->cells : document;

  self->kept_size =
      life_rule_get_size (self->pattern->rule) + life_cells_get_size (document, NULL)
      + life_cells_get_size (original, document)
      + MIN (life_cells_get_size (before, document), life_cells_get_size (before, original));
  self->shown_size = life_cells_get_size (self->pattern->cells, document);
}

static gboolean
is_large_change (gsize a, gsize b)
{
  return MAX (a, b) - MIN (a, b) > LARGE_CHANGE;
}

static void
trim_after_change (LifeUndoStack *self)
{
  const gsize untrimmed = life_timeline_get_size (self->timeline);

  life_undo_stack_trim (self, FALSE);
  if (!is_large_change (untrimmed, self->timeline_size)
      && !is_large_change (untrimmed, life_timeline_get_size (self->timeline)))
    return;
  measure_kept (self);
  self->timeline_size = life_timeline_get_size (self->timeline);
  life_undo_stack_trim (self, FALSE);
}

LifeUndoStack *
life_undo_stack_new (const LifePattern *pattern, LifeBudget *budget)
{
  LifeUndoStack *self = g_new0 (LifeUndoStack, 1);

  self->pattern = life_pattern_ref (pattern);
  self->origin = life_document_origin_new (pattern);
  self->timeline = life_timeline_new (pattern);
  self->budget = g_object_ref (budget);
  return self;
}

void
life_undo_stack_free (LifeUndoStack *self)
{
  life_budget_count_held (self->budget, self, 0);
  forget_steps (self);
  life_timeline_free (self->timeline);
  life_pattern_unref (self->pattern);
  life_selection_set (&self->selection, NULL);
  life_document_origin_unref (self->origin);
  g_object_unref (self->budget);
  g_free (self);
}

LifePattern *
life_undo_stack_get_pattern (const LifeUndoStack *self)
{
  return self->pattern;
}

LifeDocumentOrigin *
life_undo_stack_get_origin (const LifeUndoStack *self)
{
  return self->origin;
}

const LifeSelection *
life_undo_stack_get_selection (const LifeUndoStack *self)
{
  return self->selection;
}

const LifeTimeline *
life_undo_stack_get_timeline (const LifeUndoStack *self)
{
  return self->timeline;
}

LifePattern *
life_undo_stack_dup_document (const LifeUndoStack *self)
{
  return life_pattern_with_notes_of (life_timeline_get_latest_edit (self->timeline), self->pattern);
}

void
life_undo_stack_select (LifeUndoStack *self, const LifeSelection *selection)
{
  life_selection_set (&self->selection, selection);
}

LifeGesture
life_undo_stack_get_gesture (const LifeUndoStack *self)
{
  return self->gesture;
}

void
life_undo_stack_end_gesture (LifeUndoStack *self, LifeGesture gesture)
{
  if (self->gesture == gesture)
    self->gesture = LIFE_GESTURE_NONE;
}

gboolean
life_undo_stack_is_in_transaction (const LifeUndoStack *self)
{
  return self->in_transaction;
}

void
life_undo_stack_set_in_transaction (LifeUndoStack *self, gboolean in_transaction)
{
  self->in_transaction = in_transaction;
  self->transaction_has_step = FALSE;
  self->gesture = LIFE_GESTURE_NONE;
}

static void
restart (LifeUndoStack *self, const LifePattern *pattern, LifeDocumentOrigin *origin)
{
  life_pattern_set (&self->pattern, pattern);
  life_selection_set (&self->selection, NULL);
  set_origin (self, origin);
  life_timeline_restart (self->timeline, pattern);
}

void
life_undo_stack_begin (LifeUndoStack *self, const LifePattern *pattern, LifeDocumentOrigin *origin)
{
  life_undo_stack_set_in_transaction (self, FALSE);
  record (self, LIFE_GESTURE_NONE);
  note_replaced_work (self, origin);
  restart (self, pattern, origin);
  trim_after_change (self);
}

void
life_undo_stack_edit (LifeUndoStack *self, const LifePattern *pattern, LifeGesture gesture)
{
  record (self, gesture);
  if (mpz_cmp (pattern->generation, self->pattern->generation) < 0)
    life_timeline_restart (self->timeline, pattern);
  else
    life_timeline_add_edit (self->timeline, pattern, FALSE);
  life_pattern_set (&self->pattern, pattern);
  trim_after_change (self);
}

void
life_undo_stack_begin_earlier (LifeUndoStack *self, const LifePattern *past,
                               const LifePattern *future, LifeGesture gesture)
{
  record (self, gesture);
  life_timeline_restart (self->timeline, past);
  life_timeline_add_present (self->timeline, future);
  life_pattern_set (&self->pattern, past);
  trim_after_change (self);
}

void
life_undo_stack_revise_rule (LifeUndoStack *self)
{
  const LifeRule *rule = self->pattern->rule;
  g_autoptr (GArray) milestones = life_timeline_dup_milestones (self->timeline);

  for (guint i = 0; i < milestones->len; i++)
    {
      const LifeMilestone *old = &g_array_index (milestones, LifeMilestone, i);
      LifeGrid grid = old->pattern->grid;
      const gboolean is_outdated =
          old->pattern->rule != rule
          && g_str_equal (life_rule_get_name (old->pattern->rule), life_rule_get_name (rule))
          && life_rule_fit_grid (rule, &grid, NULL);
      g_autoptr (LifePattern) pattern = is_outdated ? life_pattern_with_rule (old->pattern, rule)
                                                    : life_pattern_ref (old->pattern);

      if (i == 0)
        life_timeline_restart (self->timeline, pattern);
      else
        life_timeline_add_edit (self->timeline, pattern, old->follows_gap);
    }
}

static void
show (LifeUndoStack *self, const LifePattern *pattern, const LifePattern *noted)
{
  g_autoptr (LifePattern) shown = life_pattern_with_notes_of (pattern, noted);

  life_pattern_set (&self->pattern, shown);
}

void
life_undo_stack_set_notes (LifeUndoStack *self, const LifePattern *noted)
{
  record (self, LIFE_GESTURE_NONE);
  show (self, self->pattern, noted);
  trim_after_change (self);
}

gboolean
life_undo_stack_pass_time (LifeUndoStack *self, const LifeFrame *frame, mpz_srcptr anchor,
                           LifeGesture gesture)
{
  mpz_srcptr generation = frame->pattern->generation;
  gboolean shown;

  record (self, gesture);
  /* What was on show may belong to the run that is set aside. */
  shown = life_timeline_branch (self->timeline, anchor, generation) || frame->show;
  life_timeline_add_sample (self->timeline, generation, frame->population);
  if (frame->work > 0)
    life_timeline_add_checkpoint (self->timeline, frame->pattern, frame->work, frame->size);
  if (shown && frame->work > 0)
    self->shown_size = frame->size;
  if (shown)
    show (self, frame->pattern, self->pattern);
  life_undo_stack_trim (self, !frame->final);
  return shown;
}

gboolean
life_undo_stack_has_past (const LifeUndoStack *self)
{
  return mpz_cmp (self->pattern->generation, life_timeline_get_first (self->timeline)) > 0;
}

gboolean
life_undo_stack_can_reset (const LifeUndoStack *self)
{
  return life_undo_stack_has_past (self) || life_timeline_has_aside (self->timeline);
}

void
life_undo_stack_reset (LifeUndoStack *self)
{
  LIFE_NUMBER (before);

  if (!life_undo_stack_can_reset (self))
    return;
  record (self, LIFE_GESTURE_NONE);
  mpz_sub_ui (before, self->pattern->generation, 1);
  show (self, life_timeline_get_edit (self->timeline, before), self->pattern);
  life_timeline_rejoin (self->timeline);
  trim_after_change (self);
}

void
life_undo_stack_resume (LifeUndoStack *self, LifeDocumentOrigin *origin, const GArray *milestones,
                        guint base, const LifePattern *present)
{
  const LifeMilestone *all = &g_array_index (milestones, LifeMilestone, 0);

  forget_steps (self);
  restart (self, all[0].pattern, origin);
  for (guint i = 1; i < milestones->len; i++)
    life_timeline_add_edit (self->timeline, all[i].pattern, all[i].follows_gap);
  life_timeline_branch (self->timeline, all[base].pattern->generation, present->generation);
  life_timeline_add_present (self->timeline, present);
  life_pattern_set (&self->pattern, present);
  trim_after_change (self);
}

/* Goes to the newest of @steps, and leaves the present on @others unless that is NULL. */
static void
go_to_step (LifeUndoStack *self, GQueue *steps, GQueue *others)
{
  Step *step = g_queue_pop_head (steps);

  if (!step)
    return;
  if (others)
    push_state (self, others);
  if (others == &self->undo)
    note_replaced_work (self, step->origin);
  life_pattern_unref (self->pattern);
  self->pattern = life_timeline_restore (self->timeline, g_steal_pointer (&step->moment));
  life_selection_set (&self->selection, step->selection);
  set_origin (self, step->origin);
  life_undo_stack_set_in_transaction (self, FALSE);
  step_free (step);
  trim_after_change (self);
}

gboolean
life_undo_stack_can_undo (const LifeUndoStack *self)
{
  return self->undo.length > 0;
}

gboolean
life_undo_stack_can_redo (const LifeUndoStack *self)
{
  return self->redo.length > 0;
}

void
life_undo_stack_undo (LifeUndoStack *self)
{
  go_to_step (self, &self->undo, &self->redo);
}

void
life_undo_stack_redo (LifeUndoStack *self)
{
  go_to_step (self, &self->redo, &self->undo);
}

gboolean
life_undo_stack_cancel_transaction (LifeUndoStack *self)
{
  const gboolean had_step = self->transaction_has_step;

  if (had_step)
    go_to_step (self, &self->undo, NULL);
  life_undo_stack_set_in_transaction (self, FALSE);
  return had_step;
}

/* Nothing is known of the generations that lead up to it. */
static void
add_foreign_edit (LifeUndoStack *self, const LifePattern *edit)
{
  g_autoptr (LifePattern) pattern = life_document_origin_drop_borrowed_notes (self->origin, edit);

  if (mpz_cmp (pattern->generation, life_timeline_get_first (self->timeline)) < 0)
    life_timeline_restart (self->timeline, pattern);
  else
    life_timeline_add_edit (self->timeline, pattern,
                            mpz_cmp (pattern->generation, self->pattern->generation) != 0);
  life_pattern_set (&self->pattern, pattern);
}

static void
add_foreign_run (LifeUndoStack *self, const LifePattern *base, const LifePattern *present)
{
  LifeFrame frame = { .pattern = (LifePattern *) present, .show = TRUE, .final = TRUE };

  mpz_init (frame.population);
  life_cells_get_population (present->cells, frame.population);
  life_undo_stack_pass_time (self, &frame, base->generation, LIFE_GESTURE_NONE);
  life_timeline_add_present (self->timeline, self->pattern);
  mpz_clear (frame.population);
}

void
life_undo_stack_rewrite (LifeUndoStack *self, const LifeRewrite *rewrite)
{
  life_undo_stack_cancel_transaction (self);
  life_undo_stack_set_in_transaction (self, TRUE);
  for (guint i = 0; i < G_N_ELEMENTS (rewrite->edits) && rewrite->edits[i]; i++)
    {
      record (self, LIFE_GESTURE_NONE);
      if (i > 0 || !rewrite->origin)
        add_foreign_edit (self, rewrite->edits[i]);
      else
        {
          note_replaced_work (self, rewrite->origin);
          restart (self, rewrite->edits[i], rewrite->origin);
        }
    }
  if (!rewrite->is_as_lent && (!rewrite->edits[0] || rewrite->present != rewrite->base))
    add_foreign_run (self, rewrite->base, rewrite->present);
  if (rewrite->name && !g_str_equal (rewrite->name, self->pattern->name))
    {
      g_autoptr (LifePattern) named = life_pattern_with_notes (
          self->pattern, rewrite->name, self->pattern->author, self->pattern->comments);

      life_undo_stack_set_notes (self, named);
    }
  trim_after_change (self);
}

GArray *
life_undo_stack_list_replaced_work (const LifeUndoStack *self)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (LifeReplacedWork));

  for (const GList *link = self->undo.tail; link; link = link->prev)
    {
      const Step *step = link->data;

      if (holds_work (step))
        g_array_append_vals (list, &(LifeReplacedWork){ step->work, step->origin }, 1);
    }
  return list;
}

guint
life_undo_stack_return_to_work (LifeUndoStack *self)
{
  guint n_steps = 0;

  for (gboolean found = FALSE; !found && self->undo.head; n_steps++)
    {
      found = holds_work (self->undo.head->data);
      life_undo_stack_undo (self);
    }
  return n_steps;
}
