/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reading a rule in any spelling. The rule editor shows these messages as someone types. */

#include "config.h"

#include "core/life-error.h"
#include "core/rule/life-history-rule.h"
#include "core/rule/life-life-like-rule.h"
#include "core/rule/life-range-rule.h"
#include "core/rule/life-rule-names.h"

#include <glib/gi18n.h>
#include <string.h>

#define HISTORY_SUFFIX "History"
#define MAX_QUOTED 160

typedef struct
{
  gboolean lives[LIFE_N_BLOCKS];
  LifeNeighbourhood neighbourhood;
  guint states;
} Draft;

typedef enum
{
  PART_BIRTH,
  PART_SURVIVAL,
  PART_STATES,
  N_PARTS,
} Part;

/* How a list gives a count: not at all, as 2, as 2a or as 2-a. */
typedef enum
{
  FORM_ABSENT,
  FORM_ALL,
  FORM_ONLY,
  FORM_ALL_BUT,
} Form;

G_GNUC_PRINTF (2, 3)
static gboolean
mistake (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (LIFE_ERROR, LIFE_ERROR_INVALID, format, arguments));
  va_end (arguments);
  return FALSE;
}

static gboolean
misplaced (const char *text, GError **error)
{
  return mistake (error, _ ("“%.*s” does not belong there; a rule looks like B3/S23"),
                  (int) (g_utf8_next_char (text) - text), text);
}

static gboolean
parse_states (const char *text, Draft *draft, GError **error)
{
  guint64 states;

  if (!g_ascii_string_to_unsigned (text, 10, 2, LIFE_MAX_STATES, &states, NULL))
    return mistake (error, _ ("the number of states must be from 2 to 256"));
  draft->states = states;
  return TRUE;
}

static gboolean
parse_map (const char *text, Draft *draft, GError **error)
{
  const gsize length =
      strspn (text, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/");

  /* The slash before a number of states is also a base64 digit, so only lengths tell them apart. */
  for (LifeNeighbourhood each = 0; each <= LIFE_NEIGHBOURHOOD_VON_NEUMANN; each++)
    {
      const gsize needed = life_map_length (each);
      const char *rest = text + MIN (needed, length);

      rest += strspn (rest, "=");
      if (length < needed || (*rest && (*rest != '/' || strlen (rest) > strlen ("/C256"))))
        continue;
      if (*rest && !parse_states (rest + 1 + strspn (rest + 1, "Cc"), draft, error))
        return FALSE;

      g_autofree char *base64 = g_strdup_printf ("%.*s==", (int) needed, text);
      gsize size;
      const guchar *data = g_base64_decode_inplace (base64, &size);

      draft->neighbourhood = each;
      for (guint block = 0; block < LIFE_N_BLOCKS; block++)
        {
          const guint index = life_map_index (block, each, draft->states);

          draft->lives[block] = data[index / 8] >> (7 - index % 8) & 1;
        }
      return TRUE;
    }
  return mistake (error, _ ("MAP must be followed by 86, 22 or 6 characters of base64"));
}

static gboolean
parse_wolfram (const char *text, Draft *draft, GError **error)
{
  guint64 number;

  if (!g_ascii_string_to_unsigned (text, 10, 0, 254, &number, NULL) || number % 2)
    return mistake (error, _ ("a Wolfram rule needs an even number from 0 to 254"));
  for (guint block = 0; block < LIFE_N_BLOCKS; block++)
    draft->lives[block] = life_wolfram_lives (number, block);
  return TRUE;
}

/* Reads a list such as 2-a34q into a set of letters for each count. */
static gboolean
parse_counts (const char *text, LifeNeighbourhood neighbourhood, guint letters[9], GError **error)
{
  const guint most = life_neighbourhood_count (neighbourhood, LIFE_N_BLOCKS - 1);
  Form forms[9] = { FORM_ABSENT };

  while (*text)
    {
      if (!g_ascii_isdigit (*text))
        return misplaced (text, error);

      const guint count = *text++ - '0';
      const gboolean negated = *text == '-';
      guint listed = 0;

      if (count > most)
        return mistake (error, _ ("a cell has only %u neighbours, so %u cannot occur"), most,
                        count);
      for (text += negated; g_ascii_isalpha (*text); text++)
        {
          const char *letter = strchr (LIFE_HENSEL_LETTERS, *text);

          if (!letter)
            return misplaced (text, error);
          if (neighbourhood != LIFE_NEIGHBOURHOOD_MOORE)
            return mistake (error, _ ("letters for shapes cannot be combined with H or V"));
          listed |= 1U << (letter - LIFE_HENSEL_LETTERS);
          if (count % 8 == 0 || listed & ~life_hensel_letters (count))
            return mistake (error, _ ("“%u%c” is not a shape that neighbours can form"), count,
                            *text);
        }
      if (negated && !listed)
        return mistake (error, _ ("“-” must be followed by the letters to leave out"));

      const Form form = negated ? FORM_ALL_BUT : listed ? FORM_ONLY : FORM_ALL;

      /* 33 and 2a2c are plain enough. Golly runs 3a3 or 2-a2c as one rule and names another. */
      if (forms[count] != FORM_ABSENT && (forms[count] != form || negated))
        return mistake (error, _ ("“%c” comes twice"), '0' + count);
      forms[count] = form;
      letters[count] |= form == FORM_ONLY ? listed : life_hensel_letters (count) & ~listed;
    }
  return TRUE;
}

/* Lower case, with a slash for each kind of separator and before each label. */
static char *
normalise_lists (const char *text)
{
  GString *result = g_string_new (NULL);
  char previous = '/';

  for (; *text; text++)
    {
      const char c = *text == '_' ? '/' : g_ascii_tolower (*text);

      if (g_ascii_isspace (c))
        continue;
      if (strchr ("bsg", c) && previous != '/')
        g_string_append_c (result, '/');
      g_string_append_c (result, c);
      previous = c;
    }
  return g_string_free (result, FALSE);
}

static Part
find_label (const char *field)
{
  switch (*field)
    {
    case 'b':
      return PART_BIRTH;
    case 's':
      return PART_SURVIVAL;
    case 'c':
    case 'g':
      return PART_STATES;
    default:
      return N_PARTS;
    }
}

/* Labelled fields go where they say. The others fill what is left: survival, birth, states. */
static gboolean
assign_parts (char *const *fields, const char *parts[N_PARTS], GError **error)
{
  static const Part order[] = { PART_SURVIVAL, PART_BIRTH, PART_STATES };
  guint next = 0;

  for (char *const *field = fields; *field; field++)
    {
      const Part part = find_label (*field);

      if (part == N_PARTS)
        continue;
      if (parts[part])
        return mistake (error, _ ("“%c” comes twice"), g_ascii_toupper (**field));
      parts[part] = *field + 1;
    }
  for (char *const *field = fields; *field; field++)
    {
      if (find_label (*field) != N_PARTS)
        continue;
      while (next < N_PARTS && parts[order[next]])
        next++;
      if (next == N_PARTS)
        return mistake (error, _ ("it has too many parts; a rule looks like B3/S23 or 345/2/4"));
      parts[order[next]] = *field;
    }
  return TRUE;
}

static gboolean
parse_lists (const char *text, Draft *draft, GError **error)
{
  g_autofree char *lists = normalise_lists (text);
  char *last = lists + strlen (lists) - 1;
  const char *parts[N_PARTS] = { NULL };
  guint letters[2][9] = { 0 };
  g_auto (GStrv) fields = NULL;

  if (*last == 'h' || *last == 'v')
    {
      draft->neighbourhood =
          *last == 'h' ? LIFE_NEIGHBOURHOOD_HEXAGONAL : LIFE_NEIGHBOURHOOD_VON_NEUMANN;
      *last = '\0';
    }
  fields = g_strsplit (lists, "/", N_PARTS + 1);
  if (!assign_parts (fields, parts, error))
    return FALSE;
  for (Part part = PART_BIRTH; part <= PART_SURVIVAL; part++)
    if (parts[part] && !parse_counts (parts[part], draft->neighbourhood, letters[part], error))
      return FALSE;
  if (!fields[1] && !parts[PART_BIRTH] && find_label (fields[0]) != PART_SURVIVAL)
    return mistake (error, _ ("it needs B for birth and S for survival, as in B3/S23"));
  if (parts[PART_STATES] && !parse_states (parts[PART_STATES], draft, error))
    return FALSE;

  for (guint block = 0; block < LIFE_N_BLOCKS; block++)
    {
      const guint count = life_neighbourhood_count (draft->neighbourhood, block);
      const guint set = letters[block & LIFE_BLOCK_CENTRE ? PART_SURVIVAL : PART_BIRTH][count];

      draft->lives[block] =
          set && (set == life_hensel_letters (count) || set & life_hensel_letter (block));
    }
  return TRUE;
}

/* Tells lists of counts, even mistaken ones, from the name of a rule table. */
static gboolean
looks_like_lists (const char *text)
{
  const gsize labels = strspn (text, "BbSs");

  if (labels > 0)
    return !g_ascii_isalpha (text[labels]) || strchr (text, '/')
           || !text[strspn (text, "BbSsHhVv")];
  if (*text == 'G' || *text == 'g')
    text++;
  return g_ascii_isdigit (*text) || strchr (text, '/');
}

static gboolean
has_suffix (const char *text, const char *suffix)
{
  return strlen (text) > strlen (suffix)
         && g_ascii_strcasecmp (text + strlen (text) - strlen (suffix), suffix) == 0;
}

/* @text has no History suffix; @quoted is the whole rule, for messages. */
static gboolean
parse_draft (const char *text, const char *quoted, Draft *draft, GError **error)
{
  const LifeNamedRule *named = life_named_rule_find (text);
  const char first = g_ascii_toupper (*text);
  gboolean parsed;

  if (named)
    parsed = parse_lists (named->rule, draft, error);
  else if (g_ascii_strncasecmp (text, "MAP", 3) == 0)
    parsed = parse_map (text + 3, draft, error);
  else if (first == 'W' && g_ascii_isdigit (text[1]))
    parsed = parse_wolfram (text + 1, draft, error);
  else if (looks_like_lists (text) && !has_suffix (text, "Super"))
    parsed = parse_lists (text, draft, error);
  else
    {
      g_set_error (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED,
                   _ ("“%s” is not a known rule, and rule tables are not supported"), quoted);
      return FALSE;
    }

  if (!parsed)
    /* Translators: the reason follows, starting in lower case. */
    g_prefix_error (error, _ ("“%s” is not a rule: "), quoted);
  return parsed;
}

static gboolean
parse_family (const char *text, LifeRule **rule, GError **error)
{
  g_autofree char *base = g_strstrip (g_utf8_make_valid (text, -1));
  g_autofree char *quoted = g_utf8_substring (base, 0, MIN (g_utf8_strlen (base, -1), MAX_QUOTED));
  const gboolean history = has_suffix (base, HISTORY_SUFFIX);
  Draft draft = { .states = 2 };
  LifeBlockTable table;

  if (!*base)
    return mistake (error, _ ("The rule is empty; a rule looks like B3/S23"));
  if (life_range_rule_is_meant (base))
    {
      *rule = life_range_rule_parse (base, error);
      if (!*rule)
        g_prefix_error (error, _ ("“%s” is not a rule: "), quoted);
      return *rule != NULL;
    }
  if (history)
    base[strlen (base) - strlen (HISTORY_SUFFIX)] = '\0';
  if (!parse_draft (base, quoted, &draft, error))
    return FALSE;

  if (history && draft.states > 2)
    return mistake (error, _ ("“%s” is not a rule: only two-state rules can have a history"),
                    quoted);
  if (draft.lives[0] && (history || draft.states > 2))
    return mistake (error, _ ("“%s” is not a rule: birth with no neighbours needs two states"),
                    quoted);

  life_block_table_init (&table, draft.lives, draft.neighbourhood);
  *rule = history ? life_history_rule_new (&table) : life_life_like_rule_new (&table, draft.states);
  return TRUE;
}

LifeRule *
life_rule_parse (const char *text, const LifeRulePlaces *places, GError **error)
{
  LifeRule *rule = NULL;

  parse_family (text, &rule, error);
  return rule;
}

LifeRule *
life_rule_and_grid_parse (const char *text, const LifeRulePlaces *places, LifeGrid *grid,
                          GError **error)
{
  const char *suffix = text + strcspn (text, ":");
  g_autofree char *rule_text = g_strndup (text, suffix - text);
  g_autoptr (LifeRule) rule = life_rule_parse (rule_text, places, error);
  LifeGrid parsed;

  if (!rule || !life_grid_parse (*suffix ? suffix + 1 : suffix, &parsed, error)
      || !life_rule_fit_grid (rule, &parsed, error))
    return NULL;
  *grid = parsed;
  return g_steal_pointer (&rule);
}

char *
life_rule_and_grid_to_string (const LifeRule *rule, const LifeGrid *grid)
{
  GString *text = g_string_new (rule->name);

  life_grid_append_suffix (grid, text);
  return g_string_free (text, FALSE);
}
