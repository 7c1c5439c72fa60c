/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "analysis/search/life-haul.h"

#include "core/life-error.h"

#include <glib/gi18n.h>

#define MAX_COUNT G_GUINT64_CONSTANT (1000000000000000000)

static void
find_free (gpointer data)
{
  g_free (((LifeFind *) data)->code);
  g_free (data);
}

LifeHaul *
life_haul_new (const char *root, const char *rule, const char *symmetry)
{
  const LifeHaul haul = { g_strdup (root), g_strdup (rule), g_strdup (symmetry),
                          g_array_new (FALSE, FALSE, sizeof (guint64)),
                          g_hash_table_new_full (g_str_hash, g_str_equal, NULL, find_free) };

  return g_memdup2 (&haul, sizeof haul);
}

void
life_haul_free (LifeHaul *self)
{
  g_free (self->root);
  g_free (self->rule);
  g_free (self->symmetry);
  g_array_unref (self->ranges);
  g_hash_table_unref (self->finds);
  g_free (self);
}

static guint64
get_bound (const LifeHaul *self, guint index)
{
  return g_array_index (self->ranges, guint64, index);
}

gboolean
life_haul_add_range (LifeHaul *self, guint64 first, guint64 end)
{
  guint at = 0;

  if (first >= end)
    return first == end;
  while (at < self->ranges->len && get_bound (self, at + 1) <= first)
    at += 2;
  if (at < self->ranges->len && get_bound (self, at) < end)
    return FALSE;
  g_array_insert_vals (self->ranges, at, (guint64[]){ first, end }, 2);
  if (at + 2 < self->ranges->len && get_bound (self, at + 2) == end)
    g_array_remove_range (self->ranges, at + 1, 2);
  if (at > 0 && get_bound (self, at - 1) == first)
    g_array_remove_range (self->ranges, at - 1, 2);
  return TRUE;
}

static LifeFind *
add_count (LifeHaul *self, const char *code, guint64 count)
{
  LifeFind *find = g_hash_table_lookup (self->finds, code);

  if (!find)
    {
      find = g_new0 (LifeFind, 1);
      find->code = g_strdup (code);
      g_hash_table_insert (self->finds, find->code, find);
    }
  find->count += count;
  return find;
}

static void
add_sample (LifeFind *find, guint64 soup)
{
  guint at = 0;

  while (at < find->n_samples && find->samples[at] < soup)
    at++;
  if (at == LIFE_HAUL_SAMPLES || (at < find->n_samples && find->samples[at] == soup))
    return;
  find->n_samples = MIN (find->n_samples + 1, LIFE_HAUL_SAMPLES);
  memmove (find->samples + at + 1, find->samples + at, (find->n_samples - at - 1) * sizeof soup);
  find->samples[at] = soup;
}

void
life_haul_add_find (LifeHaul *self, const char *code, guint64 count, guint64 soup)
{
  add_sample (add_count (self, code, count), soup);
}

static gboolean
refuse (GError **error, const char *message)
{
  g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_INVALID, message);
  return FALSE;
}

gboolean
life_haul_merge (LifeHaul *self, const LifeHaul *other, GError **error)
{
  g_autoptr (GPtrArray) finds = life_haul_list_finds (other);

  if (!g_str_equal (self->rule, other->rule) || !g_str_equal (self->symmetry, other->symmetry)
      || !g_str_equal (self->root, other->root))
    return refuse (error, _ ("this haul has another rule, symmetry or root than the first"));
  for (guint i = 0; i < other->ranges->len; i += 2)
    if (!life_haul_add_range (self, get_bound (other, i), get_bound (other, i + 1)))
      return refuse (error, _ ("some of its soups are in another haul too"));
  for (guint i = 0; i < finds->len; i++)
    {
      const LifeFind *theirs = finds->pdata[i];
      LifeFind *ours = add_count (self, theirs->code, theirs->count);

      for (guint j = 0; j < theirs->n_samples; j++)
        add_sample (ours, theirs->samples[j]);
    }
  return TRUE;
}

guint64
life_haul_count_soups (const LifeHaul *self)
{
  guint64 count = 0;

  for (guint i = 0; i < self->ranges->len; i += 2)
    count += get_bound (self, i + 1) - get_bound (self, i);
  return count;
}

static int
compare_finds (gconstpointer first, gconstpointer second)
{
  const LifeFind *a = *(const LifeFind *const *) first, *b = *(const LifeFind *const *) second;

  return (a->count < b->count) - (a->count > b->count) ?: strcmp (b->code, a->code);
}

GPtrArray *
life_haul_list_finds (const LifeHaul *self)
{
  GPtrArray *finds = g_ptr_array_new ();
  GHashTableIter iter;
  gpointer find;

  for (g_hash_table_iter_init (&iter, self->finds); g_hash_table_iter_next (&iter, NULL, &find);)
    g_ptr_array_add (finds, find);
  g_ptr_array_sort (finds, compare_finds);
  return finds;
}

char *
life_haul_to_text (const LifeHaul *self)
{
  g_autoptr (GPtrArray) finds = life_haul_list_finds (self);
  g_autoptr (GString) counts = g_string_new (NULL);
  g_autoptr (GString) samples = g_string_new (NULL);
  g_autoptr (GString) ranges = g_string_new (NULL);
  g_autofree char *md5 = g_compute_checksum_for_string (G_CHECKSUM_MD5, self->root, -1);
  guint64 n_objects = 0;

  for (guint i = 0; i < self->ranges->len; i++)
    g_string_append_printf (ranges, " %lu", get_bound (self, i));
  for (guint i = 0; i < finds->len; i++)
    {
      const LifeFind *find = finds->pdata[i];

      n_objects += find->count;
      g_string_append_printf (counts, "%s %lu\n", find->code, find->count);
      g_string_append (samples, find->code);
      for (guint j = 0; j < find->n_samples; j++)
        g_string_append_printf (samples, " %lu", find->samples[j]);
      g_string_append_c (samples, '\n');
    }
  return g_strdup_printf ("testing\n@VERSION game-of-life-" LIFE_VERSION
                          "\n@MD5 %s\n@ROOT %s\n@RULE %s\n"
                          "@SYMMETRY %s\n@NUM_SOUPS %lu\n@NUM_OBJECTS %lu\n@RANGES%s\n\n"
                          "@CENSUS TABLE\n%s\n@SAMPLE_SOUPIDS\n%s",
                          md5, self->root, self->rule, self->symmetry, life_haul_count_soups (self),
                          n_objects, ranges->str, counts->str, samples->str);
}

/* What follows @key on its line, or NULL. */
static const char *
find_value (char *const *lines, const char *key)
{
  const gsize length = strlen (key);

  for (; *lines; lines++)
    if (g_str_has_prefix (*lines, key) && strchr (" ", (*lines)[length]))
      return *lines + length + ((*lines)[length] == ' ');
  return NULL;
}

static gboolean
read_number (const char *word, guint64 most, guint64 *number)
{
  return word && g_ascii_string_to_unsigned (word, 10, 0, most, number, NULL);
}

static gboolean
read_ranges (LifeHaul *self, const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  guint64 first, end;

  for (char **word = words; *word; word += 2)
    if (!read_number (word[0], LIFE_MAX_SOUP_NUMBER, &first)
        || !read_number (word[1], LIFE_MAX_SOUP_NUMBER, &end)
        || !life_haul_add_range (self, first, end))
      return FALSE;
  return TRUE;
}

/* Takes what it counts from @left. */
static gboolean
read_tables (LifeHaul *self, char *const *lines, guint64 *left)
{
  const char *section = "";

  for (; *lines; lines++)
    {
      g_auto (GStrv) words = g_strsplit (*lines, " ", -1);
      guint64 number;

      if (**lines == '@')
        section = *lines;
      else if (*words && g_str_equal (section, "@CENSUS TABLE"))
        {
          if (!read_number (words[1], *left, &number))
            return FALSE;
          add_count (self, words[0], number);
          *left -= number;
        }
      else if (*words && g_str_equal (section, "@SAMPLE_SOUPIDS"))
        for (char **word = words + 1; *word; word++)
          {
            if (!g_hash_table_contains (self->finds, words[0])
                || !read_number (*word, LIFE_MAX_SOUP_NUMBER, &number))
              return FALSE;
            life_haul_add_find (self, words[0], 0, number);
          }
    }
  return TRUE;
}

LifeHaul *
life_haul_from_text (const char *text, GError **error)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  guint64 n_soups, n_objects;

  for (char **line = lines; *line; line++)
    g_strchomp (*line);

  const char *root = find_value (lines, "@ROOT"), *rule = find_value (lines, "@RULE");
  const char *symmetry = find_value (lines, "@SYMMETRY"), *ranges = find_value (lines, "@RANGES");

  if (!root || !rule || !symmetry || !g_utf8_validate (text, -1, NULL)
      || !read_number (find_value (lines, "@NUM_SOUPS"), LIFE_MAX_SOUP_NUMBER, &n_soups)
      || !read_number (find_value (lines, "@NUM_OBJECTS"), MAX_COUNT, &n_objects))
    {
      refuse (error, _ ("this is not a haul"));
      return NULL;
    }

  g_autoptr (LifeHaul) self = life_haul_new (root, rule, symmetry);

  /* apgsearch's own hauls start at 0 */
  if ((ranges ? read_ranges (self, ranges) : life_haul_add_range (self, 0, n_soups))
      && life_haul_count_soups (self) == n_soups && read_tables (self, lines, &n_objects)
      && n_objects == 0)
    return g_steal_pointer (&self);
  refuse (error, _ ("the haul is damaged or cut short: its numbers do not add up"));
  return NULL;
}
