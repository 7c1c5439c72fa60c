/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/rule/life-rule.h"

#include "core/life-error.h"
#include "core/rule/life-rule-class.h"

#include <glib/gi18n.h>

/* How much longer a step takes with a tree or a long range. */
#define SLOW_STEP_COST 8
/* Golly has 2,000 bytes for a rule and its grid. */
#define GOLLY_MAX_NAME 1960

gpointer
life_rule_alloc (const LifeRuleClass *class, gsize size, char *name, guint states,
                 const LifeBlockTable *table)
{
  LifeRule *self = g_atomic_rc_box_alloc0 (size);

  self->class = class;
  self->name = name;
  self->states = states;
  self->range = 1;
  self->size = size;
  if (table)
    {
      self->table = g_memdup2 (table, sizeof *table);
      if (table->neighbourhood == LIFE_NEIGHBOURHOOD_HEXAGONAL)
        self->lattice = LIFE_LATTICE_HEXAGONAL;
      self->has_third_turns = life_block_table_has_third_turns (table);
    }
  return self;
}

LifeRule *
life_rule_alloc_suffixed (const LifeRuleClass *class, const char *suffix, guint states,
                          const LifeBlockTable *table)
{
  LifeRule *self = life_rule_alloc (
      class, sizeof *self, life_block_table_to_string (table, 2, suffix, FALSE), states, table);

  self->golly_name = life_block_table_to_string (table, 2, suffix, TRUE);
  self->is_beyond_golly_3 = !g_str_equal (self->golly_name, "LifeHistory");
  return self;
}

LifeRule *
life_rule_ref (const LifeRule *self)
{
  return g_atomic_rc_box_acquire ((LifeRule *) self);
}

static void
clear_rule (gpointer data)
{
  LifeRule *self = data;

  if (self->class->clear)
    self->class->clear (self);
  g_clear_pointer (&self->plain, life_rule_unref);
  g_free (self->table);
  g_free (self->tree);
  g_free (self->golly_name);
  g_free (self->golly_text);
  g_free (self->source);
  g_free (self->path);
  g_free (self->revision);
  g_free (self->name);
}

void
life_rule_unref (LifeRule *self)
{
  g_atomic_rc_box_release_full (self, clear_rule);
}

void
life_rule_set (LifeRule **holder, const LifeRule *rule)
{
  LifeRule *old = *holder;

  *holder = life_rule_ref (rule);
  if (old)
    life_rule_unref (old);
}

gboolean
life_rule_equal (const LifeRule *a, const LifeRule *b)
{
  return a == b
         || (a->class == b->class && g_str_equal (a->name, b->name)
             && (!a->class->equal || a->class->equal (a, b)));
}

gboolean
life_rule_is_conway (const LifeRule *self)
{
  return life_rule_equal (self, life_rule_conway ());
}

const char *
life_rule_get_name (const LifeRule *self)
{
  return self->name;
}

const char *
life_rule_get_source (const LifeRule *self)
{
  return self->source;
}

const char *
life_rule_get_embedded_text (const LifeRule *self)
{
  return self->source ?: self->golly_text;
}

gboolean
life_rule_golly_can_run (const LifeRule *self)
{
  const char *name = self->golly_name ?: self->name;

  /* Golly ends a name at a space. */
  return !self->is_beyond_golly && !strpbrk (name, " \t") && strlen (name) <= GOLLY_MAX_NAME;
}

gboolean
life_rule_golly_3_can_run (const LifeRule *self)
{
  return life_rule_golly_can_run (self) && !self->is_beyond_golly_3;
}

gboolean
life_rule_golly_can_hash (const LifeRule *self)
{
  return !self->class->is_beyond_golly_hashing
         && life_rule_is_inverted (self, FALSE) == life_rule_is_inverted (self, TRUE);
}

const char *
life_rule_get_path (const LifeRule *self)
{
  return self->path;
}

gboolean
life_rule_is_identical (const LifeRule *a, const LifeRule *b)
{
  return g_strcmp0 (a->revision, b->revision) == 0 && life_rule_equal (a, b);
}

char *
life_rule_describe_rival (const LifeRule *own, const LifeRule *filed, const GError *fault)
{
  if (fault && !g_error_matches (fault, LIFE_ERROR, LIFE_ERROR_NO_RULE))
    /* Translators: a rule's name, and a message such as "Foo.rule:7: too few entries". */
    return g_strdup_printf (_ ("The pattern’s own table for “%s” is used, not the faulty file %s"),
                            own->name, fault->message);
  if (!filed || !filed->source || !filed->path || life_rule_equal (own, filed))
    return NULL;

  g_autofree char *file = g_filename_display_name (filed->path);

  /* Translators: a rule's name, and a file. */
  return g_strdup_printf (
      _ ("The pattern’s own table for “%s” is used, not the different one in %s"), own->name, file);
}

gsize
life_rule_get_size (const LifeRule *self)
{
  return self->size + strlen (self->name) + (self->table ? sizeof *self->table : 0)
         + (self->tree ? self->tree->starts[self->tree->n_levels] * sizeof (guint32) : 0)
         + (self->plain ? life_rule_get_size (self->plain) : 0);
}

void
life_rule_add_to_places (const LifeRule *self, LifeRulePlaces *places)
{
  g_autoptr (GBytes) text = self->source ? g_bytes_new (self->source, strlen (self->source)) : NULL;
  g_autofree char *label = life_rule_get_file_name (self->name);

  if (text)
    life_rule_places_add_text (places, self->name, label, 1, text);
}

char *
life_rule_describe (const LifeRule *self)
{
  return self->class->describe (self);
}

char *
life_rule_describe_for_print (const LifeRule *self)
{
  return self->tree ? g_strdup (self->name) : life_rule_describe (self);
}

guint
life_rule_get_range (const LifeRule *self)
{
  return self->range;
}

gint64
life_rule_get_reach (const LifeRule *self, gint64 generations)
{
  return generations * self->range;
}

gboolean
life_rule_is_long_range (const LifeRule *self)
{
  return self->range > 1;
}

LifeLattice
life_rule_get_lattice (const LifeRule *self)
{
  return self->lattice;
}

gboolean
life_rule_has_neighbour (const LifeRule *self, int dx, int dy, LifeParity parity)
{
  if ((guint) MAX (ABS (dx), ABS (dy)) > self->range || (dx == 0 && dy == 0))
    return FALSE;
  if (self->class->has_neighbour)
    return self->class->has_neighbour (self, dx, dy, parity);
  return life_neighbourhood_get_mask (self->table->neighbourhood) >> (4 - 3 * dy - dx) & 1;
}

guint
life_rule_get_neighbour_mask (const LifeRule *self)
{
  guint mask = 0;

  if (self->table)
    return life_neighbourhood_get_mask (self->table->neighbourhood);
  for (int i = 0; i < 9; i++)
    mask = mask << 1 | life_rule_has_neighbour (self, i % 3 - 1, i / 3 - 1, 0);
  return mask;
}

guint
life_rule_get_symmetries (const LifeRule *self)
{
  return self->class->get_symmetries ? self->class->get_symmetries (self)
                                     : life_block_table_get_symmetries (self->table);
}

gboolean
life_rule_has_third_turns (const LifeRule *self)
{
  return self->has_third_turns;
}

LifeParity
life_rule_get_parities (const LifeRule *self)
{
  return self->parities;
}

gboolean
life_rule_alternates (const LifeRule *self)
{
  return (self->parities & LIFE_PARITY_GENERATION) != 0;
}

gboolean
life_rule_allows_motion (const LifeRule *self, gint64 generations, gint64 dx, gint64 dy)
{
  return (self->parities
          & ((generations & 1 ? LIFE_PARITY_GENERATION : 0)
             | ((dx ^ dy) & 1 ? LIFE_PARITY_CELL : 0)))
         == 0;
}

gboolean
life_rule_fit_grid (const LifeRule *self, LifeGrid *grid, GError **error)
{
  return !self->class->fit_grid || self->class->fit_grid (self, grid, error);
}

guint
life_rule_get_states (const LifeRule *self)
{
  return self->states;
}

guint
life_rule_get_planes (const LifeRule *self)
{
  return g_bit_storage (self->states - 1);
}

LifeRole
life_rule_get_state_role (const LifeRule *self, guint8 state)
{
  if (state == 0)
    return LIFE_ROLE_EMPTY;
  if (self->class->get_state_role)
    return self->class->get_state_role (self, state);
  return state == 1 ? LIFE_ROLE_ALIVE : LIFE_ROLE_DYING;
}

gboolean
life_rule_state_is_live (const LifeRule *self, guint8 state)
{
  if (self->class->state_is_live)
    return self->class->state_is_live (self, state);
  return life_rule_keeps_history (self) ? state % 2 : state == 1;
}

char *
life_rule_get_state_name (const LifeRule *self, guint8 state)
{
  static const char *const names[] = {
    [LIFE_ROLE_EMPTY] = N_ ("Empty"),
    [LIFE_ROLE_ALIVE] = N_ ("Alive"),
    [LIFE_ROLE_TRAIL] = N_ ("Once alive"),
    [LIFE_ROLE_MARKED_ALIVE] = N_ ("Marked and alive"),
    [LIFE_ROLE_MARKED_EMPTY] = N_ ("Marked and empty"),
    [LIFE_ROLE_FIRST_ALIVE] = N_ ("Alive at the start"),
    [LIFE_ROLE_WALL] = N_ ("Wall"),
  };
  const LifeRole role = life_rule_get_state_role (self, state);
  char *name = self->class->get_state_name ? self->class->get_state_name (self, state) : NULL;

  if (name)
    return name;
  if (role == LIFE_ROLE_DYING)
    return g_strdup_printf (_ ("Dying, state %u"), state);
  if (role == LIFE_ROLE_OTHER)
    return g_strdup_printf (_ ("State %u"), state);
  return g_strdup (_ (names[role]));
}

gboolean
life_rule_get_state_colour (const LifeRule *self, guint8 state, guint32 *colour)
{
  return self->class->get_state_colour && self->class->get_state_colour (self, state, colour);
}

gboolean
life_rule_get_state_icon (const LifeRule *self, guint8 state, guint size, LifeIcon *icon)
{
  return self->class->get_state_icon && self->class->get_state_icon (self, state, size, icon);
}

guint8
life_rule_convert_state (const LifeRule *self, const LifeRule *source, guint8 state)
{
  if (state >= source->states)
    return 0;

  const LifeRole role = life_rule_get_state_role (source, state);

  if (state < self->states
      && (self->class == source->class || self->class->keeps_foreign_states
          || (role != LIFE_ROLE_OTHER && role == life_rule_get_state_role (self, state))))
    return state;
  return life_rule_state_is_live (source, state);
}

gboolean
life_rule_has_named_states (const LifeRule *self)
{
  return self->tree != NULL;
}

gboolean
life_rule_has_arbitrary_states (const LifeRule *self)
{
  return self->tree && !self->plain;
}

gboolean
life_rule_keeps_history (const LifeRule *self)
{
  return self->plain != NULL;
}

const LifeRule *
life_rule_without_history (const LifeRule *self)
{
  return self->plain ?: self;
}

gboolean
life_rule_is_inverted (const LifeRule *self, gboolean odd)
{
  return self->inverted[odd != FALSE];
}

guint8
life_rule_next_state (const LifeRule *self, const guint8 *window, LifeParity parity)
{
  return self->tree ? life_tree_get_next (self->tree, window)
                    : self->class->next_state (self, window, parity);
}

const LifeTree *
life_rule_get_tree (const LifeRule *self)
{
  return self->tree;
}

guint
life_rule_get_step_cost (const LifeRule *self)
{
  return self->tree || self->range > 1 ? SLOW_STEP_COST : 1;
}

gboolean
life_rule_fills_space (const LifeRule *self)
{
  return self->tree && life_tree_get_next (self->tree, (const guint8[LIFE_N_CELLS]){ 0 }) != 0;
}

char *
life_rule_describe_change (const LifeRule *self, guint8 state, guint8 next)
{
  g_autofree char *from = life_rule_get_state_name (self, state);
  g_autofree char *to = life_rule_get_state_name (self, next);

  /* Translators: %s is the name of a state, such as "Wire" */
  return state == next ? g_strdup_printf (_ ("%s: stays as it is"), from)
                       : g_strdup_printf ("%s → %s", from, to);
}

char *
life_rule_explain (const LifeRule *self, const guint8 *window, LifeParity parity)
{
  g_autofree char *sentence = self->class->explain (self, window, parity);

  if (self->inverted[parity & LIFE_PARITY_GENERATION])
    /* Translators: %s is a sentence such as "3 neighbours: survives" */
    return g_strdup_printf (_ ("%s (in this generation the blank cells are the live ones)"),
                            sentence);
  return g_steal_pointer (&sentence);
}

guint
life_rule_get_live_block (const LifeRule *self, const guint8 window[9])
{
  guint block = 0;

  for (guint i = 0; i < 9; i++)
    block = block << 1 | life_rule_state_is_live (self, window[i]);
  return block;
}

gboolean
life_rule_lives_stored (const LifeRule *self, guint block, gboolean odd)
{
  guint8 window[9];

  if (self->table)
    return self->table->lives[self->inverted[odd] ? block ^ LIFE_FULL_BLOCK : block]
           != self->inverted[!odd];
  g_assert (self->range == 1);
  for (guint i = 0; i < 9; i++)
    window[i] = block >> (8 - i) & 1;
  return life_rule_next_state (self, window, odd) == 1;
}

gboolean
life_rule_lives (const LifeRule *self, guint block)
{
  return life_rule_lives_stored (self, self->inverted[0] ? block ^ LIFE_FULL_BLOCK : block, FALSE)
         != self->inverted[1];
}

gboolean
life_rule_is_simple (const LifeRule *self)
{
  return self->states == 2 && life_rule_has_small_counts (self) && !self->inverted[TRUE]
         && !self->parities;
}

gboolean
life_rule_has_small_counts (const LifeRule *self)
{
  return self->tree ? self->plain != NULL : self->range == 1;
}

gboolean
life_rule_get_counts (const LifeRule *self, guint16 *birth, guint16 *survival)
{
  *birth = self->table ? self->table->birth : 0;
  *survival = self->table ? self->table->survival : 0;
  return self->table && self->table->totalistic;
}

LifeRule *
life_rule_with_counts (const LifeRule *self, guint16 birth, guint16 survival)
{
  LifeBlockTable table;

  if (!self->class->with_table)
    return NULL;
  life_block_table_init_counts (&table, birth, survival, self->table->neighbourhood);
  return self->class->with_table (self, &table);
}
