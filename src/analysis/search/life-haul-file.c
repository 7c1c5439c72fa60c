/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "analysis/search/life-haul-file.h"

#include "analysis/search/life-named-soup.h"
#include "core/life-csv.h"
#include "core/life-error.h"
#include "formats/life-file-error.h"
#include "formats/life-format.h"
#include "formats/life-input.h"

#include <glib/gi18n.h>

#define VERSION_PREFIX "game-of-life-"

char *
life_haul_to_csv (const LifeHaul *self)
{
  g_autoptr (GPtrArray) finds = life_haul_list_finds (self);
  GString *csv = g_string_new ("apgcode,name,count,soups,rule,symmetry,samples\n");
  const guint64 n_soups = life_haul_count_soups (self);

  for (guint i = 0; i < finds->len; i++)
    {
      const LifeFind *find = finds->pdata[i];
      g_autofree char *object = life_haul_name_find (self, find);
      g_autoptr (GString) samples = g_string_new (NULL);

      for (guint j = 0; j < find->n_samples; j++)
        {
          g_autofree char *name = life_find_name_sample (find, j);

          g_string_append_printf (samples, "%s%s", j ? " " : "", name);
        }
      life_csv_append (csv, find->code, ',');
      life_csv_append (csv, object, ',');
      g_string_append_printf (csv, "%lu,%lu,", find->count, n_soups);
      life_csv_append (csv, self->rule, ',');
      life_csv_append (csv, self->symmetry, ',');
      life_csv_append (csv, samples->str, '\n');
    }
  return g_string_free (csv, FALSE);
}

/* The log is apgsearch's, with three more kinds of line. @RANGES tells which soups of @ROOT it
 * holds, and each @MERGED tells the same of another root, whose samples are written ROOT:NUMBER.
 *
 * @LATTICE says that the soups of a hexagonal rule were laid on hexagons. Release 1.1 did not write
 * it, and laid all soups on squares, so each root in such a haul gains the prefix that says so. */

static void
append_ranges (GString *text, const GArray *ranges)
{
  for (guint i = 0; i < ranges->len; i++)
    g_string_append_printf (text, " %lu", life_ranges_get_bound (ranges, i));
  g_string_append_c (text, '\n');
}

char *
life_haul_to_text (const LifeHaul *self)
{
  g_autoptr (GPtrArray) finds = life_haul_list_finds (self);
  g_autofree char *md5 = g_compute_checksum_for_string (G_CHECKSUM_MD5, self->root, -1);
  GString *text = g_string_new ("testing\n@VERSION " VERSION_PREFIX LIFE_VERSION "\n");

  if (life_haul_rule_is_hexagonal (self->rule))
    g_string_append (text, "@LATTICE hexagonal\n");
  g_string_append_printf (
      text, "@MD5 %s\n@ROOT %s\n@RULE %s\n@SYMMETRY %s\n@NUM_SOUPS %lu\n@NUM_OBJECTS %lu\n@RANGES",
      md5, self->root, self->rule, self->symmetry, life_haul_count_soups (self),
      life_haul_count_objects (self));
  append_ranges (text, self->ranges);
  LIFE_FOR_EACH_ROOT (node, self)
    if (g_tree_node_key (node) != self->root)
      {
        g_string_append_printf (text, "@MERGED %s", (const char *) g_tree_node_key (node));
        append_ranges (text, g_tree_node_value (node));
      }

  g_string_append (text, "\n@CENSUS TABLE\n");
  for (guint i = 0; i < finds->len; i++)
    {
      const LifeFind *find = finds->pdata[i];

      g_string_append_printf (text, "%s %lu\n", find->code, find->count);
    }

  g_string_append (text, "\n@SAMPLE_SOUPIDS\n");
  for (guint i = 0; i < finds->len; i++)
    {
      const LifeFind *find = finds->pdata[i];

      g_string_append (text, find->code);
      for (guint j = 0; j < find->n_samples; j++)
        if (find->roots[j] == self->root)
          g_string_append_printf (text, " %lu", find->samples[j]);
        else
          g_string_append_printf (text, " %s:%lu", find->roots[j], find->samples[j]);
      g_string_append_c (text, '\n');
    }
  return g_string_free (text, FALSE);
}

gboolean
life_haul_save (const LifeHaul *self, GFile *file, const LifeJob *job, GError **error)
{
  g_autofree char *text = life_haul_to_text (self);
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  return life_save_bytes (bytes, file, job, error);
}

typedef enum
{
  KEY_ROOT,
  KEY_RULE,
  KEY_SYMMETRY,
  KEY_SOUPS,
  KEY_OBJECTS,
  KEY_VERSION,
  KEY_LATTICE,
  N_KEYS,
} Key;

typedef struct
{
  LifeInput input;
  GPtrArray *words; /* Of the line, which has at least one unless the file has ended */
  gboolean is_cut;  /* The last line had no end */
  const char *root_prefix;
} Reader;

static void
reader_clear (Reader *self)
{
  life_input_clear (&self->input);
  g_ptr_array_unref (self->words);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reader, reader_clear)

static gboolean
read_line (Reader *self)
{
  LifeSpan line;

  g_ptr_array_set_size (self->words, 0);
  while (self->words->len == 0 && life_input_read_filled_line (&self->input, &line))
    {
      self->is_cut = !life_is_line_end (self->input.unread.start[-1]);
      for (LifeSpan word; life_span_length (word = life_span_take_word (&line)) > 0;)
        g_ptr_array_add (self->words, g_utf8_make_valid (word.start, life_span_length (word)));
    }
  return self->words->len > 0;
}

static const char *
get_word (const Reader *self, guint index)
{
  return index < self->words->len ? self->words->pdata[index] : "";
}

static gboolean
is_at (const Reader *self, const char *key)
{
  return g_ascii_strcasecmp (get_word (self, 0), key) == 0;
}

static gboolean
refuse_line (Reader *self, GError **error)
{
  return life_refuse (error, _ ("the haul is damaged at line %lu"),
                      life_input_get_line_number (&self->input));
}

static gboolean
read_number (const char *word, guint64 most, guint64 *number)
{
  return word && g_ascii_string_to_unsigned (word, 10, 0, most, number, NULL);
}

/* Takes what it counts from @left. */
static gboolean
read_ranges (const Reader *self, guint from, GArray *ranges, guint64 *left)
{
  guint64 first, end;

  for (guint i = from; i < self->words->len; i += 2)
    {
      if (!read_number (get_word (self, i), LIFE_MAX_SOUP_NUMBER, &first)
          || !read_number (get_word (self, i + 1), MIN (first + *left, LIFE_MAX_SOUP_NUMBER), &end)
          || (ranges->len > 0 && first < life_ranges_get_bound (ranges, ranges->len - 1))
          || !life_ranges_add (ranges, first, end))
        return FALSE;
      *left -= end - first;
    }
  return TRUE;
}

/* Stops at the first line after the keys that apgsearch has too. */
static LifeHaul *
read_head (Reader *self, guint64 *n_soups, guint64 *n_objects)
{
  static const char *const keys[] = { "@ROOT",        "@RULE",    "@SYMMETRY", "@NUM_SOUPS",
                                      "@NUM_OBJECTS", "@VERSION", "@LATTICE" };
  g_autoptr (GPtrArray) kept = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *root = NULL;
  char **values;

  g_ptr_array_set_size (kept, N_KEYS);
  values = (char **) kept->pdata;
  while (read_line (self) && !is_at (self, "@RANGES") && !is_at (self, "@CENSUS"))
    for (Key key = 0; key < N_KEYS; key++)
      if (is_at (self, keys[key]) && self->words->len == 2 && !values[key])
        values[key] = g_strdup (get_word (self, 1));
  if (!values[KEY_ROOT] || !values[KEY_RULE] || !values[KEY_SYMMETRY]
      || !read_number (values[KEY_SOUPS], LIFE_MAX_SOUP_NUMBER, n_soups)
      || !read_number (values[KEY_OBJECTS], LIFE_MAX_HAUL_OBJECTS, n_objects))
    return NULL;
  self->root_prefix = g_str_has_prefix (values[KEY_VERSION] ?: "", VERSION_PREFIX)
                              && !values[KEY_LATTICE]
                              && life_haul_rule_is_hexagonal (values[KEY_RULE])
                          ? LIFE_SQUARE_SOUP_PREFIX
                          : "";
  root = g_strconcat (self->root_prefix, values[KEY_ROOT], NULL);
  return life_haul_new (root, values[KEY_RULE], values[KEY_SYMMETRY]);
}

static gboolean
read_roots (Reader *self, LifeHaul *haul, guint64 *left, GError **error)
{
  const char *root;

  /* apgsearch's own hauls start at 0 */
  if (!is_at (self, "@RANGES"))
    {
      life_haul_add_range (haul, 0, *left);
      *left = 0;
      return TRUE;
    }
  if (!read_ranges (self, 1, haul->ranges, left))
    return refuse_line (self, error);
  while (read_line (self) && is_at (self, "@MERGED"))
    {
      g_autofree char *name = g_strconcat (self->root_prefix, get_word (self, 1), NULL);

      if (self->words->len < 2
          || !read_ranges (self, 2, life_haul_add_root (haul, name, &root), left))
        return refuse_line (self, error);
    }
  return TRUE;
}

static gboolean
read_counts (Reader *self, LifeHaul *haul, guint64 *left, GError **error)
{
  guint64 count;

  while (read_line (self) && *get_word (self, 0) != '@')
    {
      if (self->words->len != 2 || !read_number (get_word (self, 1), *left, &count))
        return refuse_line (self, error);
      life_haul_add_count (haul, get_word (self, 0), count);
      *left -= count;
    }
  return TRUE;
}

static gboolean
read_sample (const Reader *self, const LifeHaul *haul, LifeFind *find, const char *word)
{
  const char *colon = strrchr (word, ':');
  g_autofree char *root =
      colon ? g_strdup_printf ("%s%.*s", self->root_prefix, (int) (colon - word), word)
            : g_strdup (haul->root);
  GTreeNode *node = g_tree_lookup_node (haul->roots, root);
  guint64 soup;

  if (!node || !read_number (colon ? colon + 1 : word, LIFE_MAX_SOUP_NUMBER, &soup))
    return FALSE;
  life_find_add_sample (find, g_tree_node_key (node), soup);
  return TRUE;
}

/* Sets @last to the find of the last line. */
static gboolean
read_samples (Reader *self, const LifeHaul *haul, const LifeFind **last, GError **error)
{
  while (read_line (self))
    {
      LifeFind *find = g_hash_table_lookup (haul->finds, get_word (self, 0));

      if (!(*last = find))
        return refuse_line (self, error);
      for (guint i = 1; i < self->words->len; i++)
        if (!read_sample (self, haul, find, get_word (self, i)))
          return refuse_line (self, error);
    }
  return TRUE;
}

/* A file may lack its last line end, but half a number would name the wrong soup. */
static gboolean
is_whole (const Reader *self, const LifeHaul *haul, const LifeFind *last)
{
  g_autoptr (GPtrArray) finds = life_haul_list_finds (haul);

  return !self->is_cut || finds->len == 0 || last == finds->pdata[finds->len - 1];
}

static LifeHaul *
read_haul (Reader *self, GError **error)
{
  guint64 n_soups, n_objects;
  g_autoptr (LifeHaul) haul = read_head (self, &n_soups, &n_objects);
  const LifeFind *last = NULL;

  if (!haul)
    life_refuse (error, _ ("this is not a haul"));
  else if (read_roots (self, haul, &n_soups, error) && read_counts (self, haul, &n_objects, error)
           && read_samples (self, haul, &last, error))
    {
      if (n_soups == 0 && n_objects == 0 && is_whole (self, haul, last))
        return g_steal_pointer (&haul);
      life_refuse (error, _ ("the haul is damaged or cut short: its numbers do not add up"));
    }
  return NULL;
}

LifeHaul *
life_haul_read (GInputStream *stream, const LifeJob *job, GError **error)
{
  g_auto (Reader) reader = { .words = g_ptr_array_new_with_free_func (g_free) };
  g_autoptr (LifeHaul) haul = NULL;

  life_input_init (&reader.input, stream, 0, job);
  haul = read_haul (&reader, error);
  if (!reader.input.error)
    return g_steal_pointer (&haul);
  g_clear_error (error);
  g_propagate_error (error, g_steal_pointer (&reader.input.error));
  return NULL;
}

LifeHaul *
life_haul_load (GFile *file, const LifeJob *job, GError **error)
{
  g_autofree char *name = life_file_get_shown_name (file);
  g_autoptr (GFileInputStream) stream = g_file_read (file, job ? job->cancellable : NULL, error);
  LifeHaul *haul = stream ? life_haul_read (G_INPUT_STREAM (stream), job, error) : NULL;

  if (!haul)
    life_file_error_name (error, name);
  return haul;
}
