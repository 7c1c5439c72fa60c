/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "analysis/search/life-haul.h"

#include "analysis/census/life-census.h"
#include "analysis/life-identify.h"
#include "analysis/search/life-named-soup.h"
#include "core/life-csv.h"
#include "core/life-error.h"
#include "formats/life-file-error.h"
#include "formats/life-format.h"
#include "formats/life-input.h"

#include <glib/gi18n.h>

#define NAMING_MEMORY (64 << 20)
#define VERSION_PREFIX "game-of-life-"
#define MAX_COUNT G_GUINT64_CONSTANT (1000000000000000000)

static void
find_free (gpointer data)
{
  g_free (((LifeFind *) data)->code);
  g_free (data);
}

static int
compare_roots (gconstpointer first, gconstpointer second, gpointer unused)
{
  return strcmp (first, second);
}

/* The haul's own copy of @root, and its ranges, which are empty if it is new. */
static GArray *
add_root (LifeHaul *self, const char *root, const char **kept)
{
  GTreeNode *node = g_tree_lookup_node (self->roots, root)
                        ?: g_tree_insert_node (self->roots, g_strdup (root),
                                               g_array_new (FALSE, FALSE, sizeof (guint64)));

  *kept = g_tree_node_key (node);
  return g_tree_node_value (node);
}

LifeHaul *
life_haul_new (const char *root, const char *rule, const char *symmetry)
{
  LifeHaul *self = g_new (LifeHaul, 1);

  self->rule = g_strdup (rule);
  self->symmetry = g_strdup (symmetry);
  self->finds = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, find_free);
  self->roots = g_tree_new_full (compare_roots, NULL, g_free, (GDestroyNotify) g_array_unref);
  self->ranges = add_root (self, root, (const char **) &self->root);
  return self;
}

void
life_haul_free (LifeHaul *self)
{
  g_free (self->rule);
  g_free (self->symmetry);
  g_hash_table_unref (self->finds);
  g_tree_unref (self->roots);
  g_free (self);
}

#define FOR_EACH_ROOT(node, haul)                                                                  \
  for (GTreeNode * (node) = g_tree_node_first ((haul)->roots); (node);                             \
       (node) = g_tree_node_next (node))

static guint64
get_bound (const GArray *ranges, guint index)
{
  return g_array_index (ranges, guint64, index);
}

/* The index of the first range that ends after @soup. */
static guint
find_range (const GArray *ranges, guint64 soup)
{
  guint low = 0, high = ranges->len / 2;

  while (low < high)
    {
      const guint middle = (low + high) / 2;

      if (get_bound (ranges, 2 * middle + 1) <= soup)
        low = middle + 1;
      else
        high = middle;
    }
  return 2 * low;
}

static gboolean
has_any (const GArray *ranges, guint64 first, guint64 end)
{
  const guint at = find_range (ranges, first);

  return first < end && at < ranges->len && get_bound (ranges, at) < end;
}

static gboolean
add_range (GArray *ranges, guint64 first, guint64 end)
{
  const guint at = find_range (ranges, first);

  if (first >= end || has_any (ranges, first, end))
    return first == end;
  g_array_insert_vals (ranges, at, (guint64[]){ first, end }, 2);
  if (at + 2 < ranges->len && get_bound (ranges, at + 2) == end)
    g_array_remove_range (ranges, at + 1, 2);
  if (at > 0 && get_bound (ranges, at - 1) == first)
    g_array_remove_range (ranges, at - 1, 2);
  return TRUE;
}

gboolean
life_haul_add_range (LifeHaul *self, guint64 first, guint64 end)
{
  return add_range (self->ranges, first, end);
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

/* @root is the haul's own copy. */
static void
add_sample (LifeFind *find, const char *root, guint64 soup)
{
  guint at = find->n_samples;

  while (at > 0
         && (find->samples[at - 1] > soup
             || (find->samples[at - 1] == soup && strcmp (find->roots[at - 1], root) > 0)))
    at--;
  if (at == LIFE_HAUL_SAMPLES
      || (at > 0 && find->samples[at - 1] == soup && find->roots[at - 1] == root))
    return;
  find->n_samples = MIN (find->n_samples + 1, LIFE_HAUL_SAMPLES);
  for (guint i = find->n_samples - 1; i > at; i--)
    {
      find->samples[i] = find->samples[i - 1];
      find->roots[i] = find->roots[i - 1];
    }
  find->samples[at] = soup;
  find->roots[at] = root;
}

void
life_haul_add_find (LifeHaul *self, const char *code, guint64 count, guint64 soup)
{
  add_sample (add_count (self, code, count), self->root, soup);
}

guint64
life_haul_get_end (const LifeHaul *self, const char *root)
{
  const GArray *ranges = g_tree_lookup (self->roots, root);

  return ranges && ranges->len > 0 ? get_bound (ranges, ranges->len - 1) : 0;
}

guint64
life_haul_count_soups (const LifeHaul *self)
{
  guint64 count = 0;

  FOR_EACH_ROOT (node, self)
    {
      const GArray *ranges = g_tree_node_value (node);

      for (guint i = 0; i < ranges->len; i += 2)
        count += get_bound (ranges, i + 1) - get_bound (ranges, i);
    }
  return count;
}

static guint64
count_objects (const LifeHaul *self)
{
  guint64 count = 0;
  GHashTableIter iter;
  gpointer find;

  for (g_hash_table_iter_init (&iter, self->finds); g_hash_table_iter_next (&iter, NULL, &find);)
    count += ((const LifeFind *) find)->count;
  return count;
}

/* Whether @ranges has a soup whose number is @lead followed by the digits of one in @tails. */
static gboolean
has_any_after (const GArray *ranges, guint64 lead, const GArray *tails)
{
  for (guint64 least = 0, scale = 10; lead <= LIFE_MAX_SOUP_NUMBER / scale;
       least = scale, scale *= 10)
    for (guint i = 0; i < tails->len; i += 2)
      if (has_any (ranges, lead * scale + MAX (get_bound (tails, i), least),
                   lead * scale + MIN (get_bound (tails, i + 1), scale)))
        return TRUE;
  return FALSE;
}

/* A soup is known by its name alone, so soup 0 of “run11” is soup 10 of “run1”. This looks for
 * each root of @self in @other, and for whatever is left of it without some last digits. */
static gboolean
reaches_into (const LifeHaul *self, const LifeHaul *other)
{
  FOR_EACH_ROOT (node, self)
    {
      g_autofree char *root = g_strdup (g_tree_node_key (node));
      const GArray *ours = g_tree_node_value (node), *theirs = g_tree_lookup (other->roots, root);
      guint64 lead = 0, scale = 1;

      for (guint i = 0; theirs && i < ours->len; i += 2)
        if (has_any (theirs, get_bound (ours, i), get_bound (ours, i + 1)))
          return TRUE;
      for (char *end = strchr (root, '\0');
           end > root && g_ascii_isdigit (end[-1]) && scale < LIFE_MAX_SOUP_NUMBER; scale *= 10)
        {
          const int digit = g_ascii_digit_value (*--end);

          lead += digit * scale;
          *end = '\0';
          theirs = g_tree_lookup (other->roots, root);
          if (digit != 0 && theirs && has_any_after (theirs, lead, ours))
            return TRUE;
        }
    }
  return FALSE;
}

gboolean
life_hauls_overlap (const LifeHaul *a, const LifeHaul *b)
{
  return reaches_into (a, b) || reaches_into (b, a);
}

/* NULL unless @text spells out a rule. */
static LifeRule *
parse_rule (const char *text)
{
  return life_rule_text_is_notation (text) ? life_rule_parse (text, NULL, NULL) : NULL;
}

static gboolean
is_hexagonal (const char *text)
{
  g_autoptr (LifeRule) rule = parse_rule (text);

  return rule && life_rule_get_lattice (rule) == LIFE_LATTICE_HEXAGONAL;
}

static gboolean
are_one_rule (const char *first, const char *second)
{
  g_autoptr (LifeRule) a = g_str_equal (first, second) ? NULL : parse_rule (first);
  g_autoptr (LifeRule) b = a ? parse_rule (second) : NULL;

  return b ? life_rule_equal (a, b) : g_str_equal (first, second);
}

static gboolean
are_one_symmetry (const char *first, const char *second)
{
  const LifeSoupSymmetry *a =
      g_str_equal (first, second) ? NULL : life_soup_symmetry_find (first, NULL);

  return a ? a == life_soup_symmetry_find (second, NULL) : g_str_equal (first, second);
}

gboolean
life_haul_check_alike (const LifeHaul *self, const LifeHaul *other, GError **error)
{
  return (are_one_rule (self->rule, other->rule)
          && are_one_symmetry (self->symmetry, other->symmetry))
         || life_refuse (
             error,
             /* Translators: a rule and a symmetry, such as "b3s23 C1", twice. */
             _ ("this haul has another rule or symmetry than the first: %s %s, not %s %s"),
             other->rule, other->symmetry, self->rule, self->symmetry);
}

gboolean
life_haul_merge (LifeHaul *self, const LifeHaul *other, GError **error)
{
  g_autoptr (GPtrArray) finds = life_haul_list_finds (other);
  const char *root;

  if (!life_haul_check_alike (self, other, error))
    return FALSE;
  if (life_hauls_overlap (self, other))
    return life_refuse (error, _ ("some of its soups are in another haul too"));
  if (life_haul_count_soups (self) + life_haul_count_soups (other) > LIFE_MAX_SOUP_NUMBER
      || count_objects (self) + count_objects (other) > MAX_COUNT)
    return life_refuse (error, _ ("together the hauls have too many soups or objects to count"));

  FOR_EACH_ROOT (node, other)
    {
      const GArray *theirs = g_tree_node_value (node);
      GArray *ours = add_root (self, g_tree_node_key (node), &root);

      for (guint i = 0; i < theirs->len; i += 2)
        add_range (ours, get_bound (theirs, i), get_bound (theirs, i + 1));
    }
  for (guint i = 0; i < finds->len; i++)
    {
      const LifeFind *theirs = finds->pdata[i];
      LifeFind *ours = add_count (self, theirs->code, theirs->count);

      for (guint j = 0; j < theirs->n_samples; j++)
        {
          add_root (self, theirs->roots[j], &root);
          add_sample (ours, root, theirs->samples[j]);
        }
    }
  return TRUE;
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
life_find_name_sample (const LifeFind *find, guint index)
{
  return index < find->n_samples
             ? g_strdup_printf ("%s%lu", find->roots[index], find->samples[index])
             : NULL;
}

LifePattern *
life_find_make_object (const LifeFind *find, const LifeRule *rule)
{
  const LifeJob job = { .memory = NAMING_MEMORY, .threads = 1 };
  g_autoptr (LifeLoaded) loaded =
      *find->code == 'x' ? life_load_text (find->code, &job, NULL) : NULL;
  g_autoptr (LifePattern) object =
      loaded ? life_pattern_new (loaded->pattern->cells, rule, NULL) : NULL;
  g_autoptr (LifeIdentity) identity = object && life_rule_is_conway (rule)
                                          ? life_identify (object, LIFE_CENSUS_HORIZON, &job, NULL)
                                          : NULL;

  return object ? life_pattern_with_notes (object, identity ? identity->name : NULL, NULL, NULL)
                : NULL;
}

char *
life_haul_name_find (const LifeHaul *self, const LifeFind *find)
{
  g_autoptr (LifePattern) object =
      are_one_rule (self->rule, "b3s23") ? life_find_make_object (find, life_rule_conway ()) : NULL;

  return object && *object->name ? g_strdup (object->name) : NULL;
}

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
    g_string_append_printf (text, " %lu", get_bound (ranges, i));
  g_string_append_c (text, '\n');
}

char *
life_haul_to_text (const LifeHaul *self)
{
  g_autoptr (GPtrArray) finds = life_haul_list_finds (self);
  g_autofree char *md5 = g_compute_checksum_for_string (G_CHECKSUM_MD5, self->root, -1);
  GString *text = g_string_new ("testing\n@VERSION " VERSION_PREFIX LIFE_VERSION "\n");

  if (is_hexagonal (self->rule))
    g_string_append (text, "@LATTICE hexagonal\n");
  g_string_append_printf (
      text, "@MD5 %s\n@ROOT %s\n@RULE %s\n@SYMMETRY %s\n@NUM_SOUPS %lu\n@NUM_OBJECTS %lu\n@RANGES",
      md5, self->root, self->rule, self->symmetry, life_haul_count_soups (self),
      count_objects (self));
  append_ranges (text, self->ranges);
  FOR_EACH_ROOT (node, self)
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
          || (ranges->len > 0 && first < get_bound (ranges, ranges->len - 1))
          || !add_range (ranges, first, end))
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
      || !read_number (values[KEY_OBJECTS], MAX_COUNT, n_objects))
    return NULL;
  self->root_prefix = g_str_has_prefix (values[KEY_VERSION] ?: "", VERSION_PREFIX)
                              && !values[KEY_LATTICE] && is_hexagonal (values[KEY_RULE])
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

      if (self->words->len < 2 || !read_ranges (self, 2, add_root (haul, name, &root), left))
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
      add_count (haul, get_word (self, 0), count);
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
  add_sample (find, g_tree_node_key (node), soup);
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
