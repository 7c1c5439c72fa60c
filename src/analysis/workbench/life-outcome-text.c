/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "analysis/workbench/life-outcome-text.h"

#include "analysis/census/life-names.h"
#include "analysis/workbench/life-direction.h"
#include "formats/life-format.h"

#include <glib/gi18n.h>

#define MAX_LISTED 4
#define SEPARATOR " · "

char *
life_census_row_put_in_words (const LifeCensusRow *row)
{
  g_autofree char *speed = NULL;

  if (row->name || row->kind == LIFE_KIND_OTHER)
    return g_strdup (life_census_row_get_title (row));
  if (row->kind == LIFE_KIND_STILL_LIFE)
    return g_strdup_printf (_ ("%u-cell still life"), (guint) life_cells_count (row->picture));
  if (row->kind == LIFE_KIND_OSCILLATOR)
    return g_strdup_printf (_ ("Period %u oscillator"), row->period);
  speed = life_velocity_describe (row->dx, row->dy, row->period);
  /* Translators: %s is a speed, such as "c/4 diagonal" */
  return g_strdup_printf (C_ ("speed", "%s spaceship"), speed);
}

/* Objects that go by one name when they stand together just so. */
static const char *const constellations[][2] = {
  { N_ ("Traffic light"), "2b3o2$o5bo$o5bo$o5bo2$2b3o!" },
  { N_ ("Traffic light"), "4bo$4bo$4bo2$3o3b3o2$4bo$4bo$4bo!" },
  { N_ ("Honey farm"), "6bo$5bobo$5bobo$6bo2$b2o7b2o$o2bo5bo2bo$b2o7b2o2$6bo$5bobo$5bobo$6bo!" },
};

/* In English. */
static const char *
name_constellation (const LifeOutcome *self)
{
  g_autoptr (LifePattern) made = NULL;

  if (!self->changes || life_rows_count_objects (self->changes->made) != 4
      || !life_rule_has_names (self->result->rule))
    return NULL;
  made = life_pattern_new (self->changes->made_cells, NULL, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (constellations); i++)
    {
      g_autoptr (LifeLoaded) loaded = life_load_text (constellations[i][1], NULL, NULL);
      gint64 dx, dy;

      if (life_pattern_find_shift (loaded->pattern, made, &dx, &dy))
        return constellations[i][0];
    }
  return NULL;
}

/* Kinds of object that have the same words are counted together. NULL if there are none. */
static char *
list_objects (const GPtrArray *rows)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autofree guint *counts = g_new0 (guint, rows->len);
  GString *list;

  for (guint i = 0; i < rows->len; i++)
    {
      const LifeCensusRow *row = rows->pdata[i];
      g_autofree char *name = life_census_row_put_in_words (row);
      guint index;

      if (!g_ptr_array_find_with_equal_func (names, name, g_str_equal, &index))
        {
          index = names->len;
          g_ptr_array_add (names, g_steal_pointer (&name));
        }
      counts[index] += row->count;
    }

  list = g_string_new (NULL);
  for (guint i = 0; i < MIN (names->len, MAX_LISTED); i++)
    {
      g_string_append (list, i > 0 ? ", " : "");
      /* A line must not break between a count and its name. */
      if (counts[i] > 1)
        g_string_append_printf (list, "%u\u00a0×\u00a0", counts[i]);
      g_string_append (list, names->pdata[i]);
    }
  if (names->len > MAX_LISTED)
    /* Translators: this ends a list of objects that is cut short */
    g_string_append (list, _ (" and more"));
  return g_string_free (list, names->len == 0);
}

/* @format takes @text. With no text it adds nothing. */
static void
add_phrase (GString *phrases, const char *format, const char *text)
{
  if (text)
    g_string_append_printf (g_string_append (phrases, phrases->len ? SEPARATOR : ""), format, text);
}

/* Whether an oscillator stays behind while spaceships escape. */
static gboolean
sheds_ships (const LifeSolo *both)
{
  const LifeVerdict *fate = both->identity->fate;

  return fate && fate->kind == LIFE_KIND_OTHER && !fate->circling && both->period > 1;
}

/* What the whole has become, in one phrase. It leaves out the number of ships beside an oscillator,
 * so that a capped gun is one outcome, however long its stream. */
static char *
describe_whole (const LifeSolo *both)
{
  const LifeVerdict *fate = both->identity->fate;

  if (sheds_ships (both))
    return life_number_printf_int (_ ("Period %s, with spaceships escaping"),
                                   (gint64) both->period);
  return fate ? life_verdict_describe_outcome (fate) : life_identity_describe (both->identity);
}

static char *
describe_with_population (const LifeOutcome *self, const LifeSolo *both)
{
  const guint64 population = life_cells_count (self->result->cells);
  g_autofree char *whole = describe_whole (both);
  g_autofree char *number = life_number_format_int ((gint64) population);
  g_autofree char *cells = g_strdup_printf (ngettext ("%s cell", "%s cells", population), number);

  return g_strconcat (whole, SEPARATOR, cells, NULL);
}

static char *
describe_yield (const LifeSolo *solo)
{
  return solo->identity->machine ? life_machine_describe_yield (solo->identity->machine) : NULL;
}

static void
word_reaction (LifeOutcome *self, const LifeSolo *pattern, const LifeSolo *both, GString *detail)
{
  const LifeChanges *changes = self->changes;
  const char *constellation = name_constellation (self);
  g_autofree char *generation = life_number_format_short (self->result->generation);
  g_autofree char *made = constellation ? g_strdup (_ (constellation))
                          : changes     ? list_objects (changes->made)
                                        : NULL;
  g_autofree char *destroyed = !changes                ? NULL
                               : changes->stops_growth ? life_identity_describe (pattern->identity)
                                                       : list_objects (changes->destroyed);
  g_autofree char *remains = changes ? list_objects (changes->remains) : NULL;
  g_autofree char *yield = describe_yield (both);
  g_autofree char *old_yield = describe_yield (pattern);

  if (!both->settles || (changes && changes->is_machine))
    self->title = describe_whole (both);
  else if (life_cells_is_empty (self->result->cells))
    self->title = g_strdup (_ ("Nothing is left"));
  else if (!changes)
    self->title = describe_with_population (self, both);
  else if (!made)
    self->title = g_strdup (_ ("Makes nothing"));
  else
    {
      self->title = g_steal_pointer (&made);
      /* Translators: the first %s is a list of objects, such as "Pond" or "2 × Block, Glider" */
      self->sentence = g_strdup_printf (_ ("Makes: %s, at generation %s"), self->title, generation);
    }
  if (!self->sentence && both->settles && both->age > 0)
    /* Translators: the first %s is such as "Nothing is left" or "Oscillator, period 120" */
    self->sentence = g_strdup_printf (_ ("%s, from generation %s"), self->title, generation);

  add_phrase (detail, "%s", g_strcmp0 (yield, old_yield) != 0 ? yield : NULL);
  /* Translators: in these three, %s is a list of objects */
  add_phrase (detail, _ ("Makes: %s"), made);
  add_phrase (detail, _ ("Destroys: %s"), destroyed);
  add_phrase (detail, _ ("Left of the piece: %s"), remains);
}

static int
compare_texts (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

static void
add_entries (GPtrArray *entries, const char *list, const GPtrArray *rows)
{
  for (guint i = 0; i < rows->len; i++)
    {
      const LifeCensusRow *row = rows->pdata[i];
      g_autofree char *key = life_census_row_make_key (row);

      g_ptr_array_add (entries, g_strdup_printf ("%s %lu %s", list, row->count, key));
    }
}

/* The words are cut short, and are the same for many objects. So each object has its code here. */
static char *
make_key (const LifeOutcome *self, const LifeSolo *pattern, const LifeSolo *piece)
{
  const gboolean has_gun = pattern->identity->machine || piece->identity->machine;
  const LifeChanges *changes = self->changes;
  g_autoptr (GPtrArray) entries = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  if (changes)
    {
      add_entries (entries, "made", changes->made);
      add_entries (entries, "destroyed", changes->destroyed);
      add_entries (entries, "remains", changes->remains);
    }
  /* The three lists do not tell machines apart, nor what is kept of a pattern that does not settle,
   * so those add all that is left. A gun does not, so that the length of its stream is ignored. */
  if (changes && self->objects
      && (changes->is_machine ? !has_gun : !pattern->settles || changes->has_leftovers))
    add_entries (entries, "left", self->objects);
  g_ptr_array_sort (entries, compare_texts);
  g_ptr_array_add (entries, g_strdup_printf ("%u %d %s\n%s", self->kind, self->survives,
                                             self->title, self->detail));
  return g_strjoinv ("\n", (GStrv) entries->pdata);
}

void
life_outcome_put_in_words (LifeOutcome *self, const LifeSolo *pattern, const LifeSolo *piece,
                           const LifeSolo *both)
{
  static const char *const titles[] = {
    [LIFE_OUTCOME_UNKNOWN] = N_ ("Not known: it does not settle soon"),
    [LIFE_OUTCOME_MISS] = N_ ("Misses everything"),
    [LIFE_OUTCOME_NO_TRACE] = N_ ("Touches, but leaves no trace"),
    [LIFE_OUTCOME_ABSORBED] = N_ ("Is absorbed"),
  };
  GString *detail = g_string_new (NULL);

  if (self->kind < G_N_ELEMENTS (titles))
    self->title = g_strdup (_ (titles[self->kind]));
  else
    word_reaction (self, pattern, both, detail);
  if (self->stops_ship)
    add_phrase (detail, "%s", _ ("Destroys a spaceship that would not have lasted"));
  self->sentence = self->sentence ?: g_strdup (self->title);
  self->detail = g_string_free (detail, FALSE);
  self->key = make_key (self, pattern, piece);
}

char *
life_outcome_describe_further (const LifeOutcome *self)
{
  GString *text = g_string_new (self->detail);
  g_autoptr (GString) headings = g_string_new (NULL);

  if (self->survives && self->kind >= LIFE_OUTCOME_SETTLES)
    add_phrase (text, "%s", _ ("The piece survives"));
  for (LifeDirection each = 0; self->changes && each < LIFE_N_DIRECTIONS; each++)
    if (self->changes->directions >> each & 1)
      g_string_append (g_string_append (headings, headings->len ? ", " : ""),
                       life_direction_describe (each));
  /* Translators: %s is where new spaceships fly to, such as "North-east, South" */
  add_phrase (text, _ ("Output: %s"), headings->len ? headings->str : NULL);
  return g_string_free (text, FALSE);
}

static gboolean
is_called (gconstpointer english, gconstpointer folded)
{
  g_autofree char *own = english ? g_utf8_casefold (english, -1) : NULL;
  g_autofree char *translated = english ? g_utf8_casefold (_ (english), -1) : NULL;

  return english && (g_str_equal (own, folded) || g_str_equal (translated, folded));
}

gboolean
life_is_object_name (const char *name)
{
  g_autofree char *folded = g_utf8_casefold (name, -1);

  for (gsize i = 0; i < G_N_ELEMENTS (constellations); i++)
    if (is_called (constellations[i][0], folded))
      return TRUE;
  return life_names_find (is_called, folded);
}

gboolean
life_outcome_has_object (const LifeOutcome *self, const char *name)
{
  /* What grows has no census of the whole. */
  const GPtrArray *rows = self->objects ?: self->changes ? self->changes->made : NULL;
  g_autofree char *folded = g_utf8_casefold (name, -1);

  for (guint i = 0; rows && i < rows->len; i++)
    {
      const LifeCensusRow *row = rows->pdata[i];

      if (g_strcmp0 (row->apgcode, name) == 0 || is_called (row->name, folded))
        return TRUE;
    }
  return is_called (name_constellation (self), folded);
}
