/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/rule/life-range-rule.h"

#include "core/life-error.h"
#include "core/rule/life-range-shape.h"
#include "core/rule/life-rule-class.h"

#include <glib/gi18n.h>
#include <string.h>

/* Above any count, and far from overflow. */
#define TOO_LARGE ((gint64) 1 << 40)
#define DIGITS "0123456789"

typedef struct
{
  LifeRule rule;
  LifeRangeShape shape;
  gboolean counts_itself;
  guint8 state_weights[LIFE_MAX_STATES];
  GArray *counts[2]; /* For birth and for survival: LifeCountRange values, in order and apart */
  LifeCountRange limits;
  gint64 total; /* Of the weights */
} RangeRule;

static const LifeRuleClass range_rule_class;

static const RangeRule *
cast (const LifeRule *rule)
{
  g_assert (life_rule_is_range_rule (rule));
  return (const RangeRule *) rule;
}

gboolean
life_rule_is_range_rule (const LifeRule *rule)
{
  return rule->class == &range_rule_class;
}

gboolean
life_range_rule_is_square (const LifeRule *rule)
{
  return cast (rule)->shape.letter == 'M';
}

/* Counting */

int
life_range_rule_get_weight (const LifeRule *rule, int dx, int dy)
{
  const RangeRule *self = cast (rule);

  return life_range_shape_get_weight (&self->shape, dx, dy)
         + (self->counts_itself && dx == 0 && dy == 0);
}

guint
life_range_rule_get_state_weight (const LifeRule *rule, guint8 state)
{
  return cast (rule)->state_weights[state];
}

LifeCountRange
life_range_rule_get_limits (const LifeRule *rule)
{
  return cast (rule)->limits;
}

static int
get_weight_for (const LifeRule *rule, int dx, int dy, LifeParity parity)
{
  return life_range_rule_get_weight (rule, dx,
                                     parity & rule->parities & LIFE_PARITY_CELL ? -dy : dy);
}

static gboolean
lives (const RangeRule *self, guint8 state, gint64 count)
{
  for (guint i = 0; i < self->counts[state]->len; i++)
    {
      const LifeCountRange *range = &g_array_index (self->counts[state], LifeCountRange, i);

      if (count >= range->low && count <= range->high)
        return TRUE;
    }
  return FALSE;
}

static void
add_range (GArray *ranges, gint64 low, gint64 high)
{
  const LifeCountRange range = { low, high };

  if (low <= high)
    g_array_append_val (ranges, range);
}

GArray *
life_range_rule_list_stored (const LifeRule *rule, guint8 state, gboolean odd)
{
  const RangeRule *self = cast (rule);
  const GArray *written = self->counts[state ^ rule->inverted[odd]];
  GArray *ranges = g_array_new (FALSE, FALSE, sizeof (LifeCountRange));
  gint64 gap = self->limits.low;

  for (guint i = 0; i < written->len; i++)
    {
      const LifeCountRange *range = &g_array_index (written, LifeCountRange, i);

      if (rule->inverted[!odd])
        add_range (ranges, gap, range->low - 1);
      else
        add_range (ranges, range->low, range->high);
      gap = range->high + 1;
    }
  if (rule->inverted[!odd])
    add_range (ranges, gap, self->limits.high);

  for (guint i = 0; rule->inverted[odd] && i < ranges->len; i++)
    {
      LifeCountRange *range = &g_array_index (ranges, LifeCountRange, i);

      *range = (LifeCountRange){ self->total - range->high, self->total - range->low };
    }
  return ranges;
}

/* The true count of the window's middle cell, and its true state. */
static gint64
count_window (const RangeRule *self, const guint8 *window, LifeParity parity, guint8 *state)
{
  const int reach = (int) self->rule.range, side = 2 * reach + 1;
  const guint8 flip = self->rule.inverted[parity & LIFE_PARITY_GENERATION];
  const guint8 *middle = window + side * side / 2;
  gint64 count = 0;

  for (int dy = -reach; dy <= reach; dy++)
    for (int dx = -reach; dx <= reach; dx++)
      {
        const gint64 weight = self->state_weights[middle[dy * side + dx] ^ flip];

        if (weight)
          count += weight * get_weight_for (&self->rule, dx, dy, parity);
      }
  *state = *middle ^ flip;
  return count;
}

/* The class */

static guint8
next_state (const LifeRule *rule, const guint8 *window, LifeParity parity)
{
  guint8 state;
  const gint64 count = count_window (cast (rule), window, parity, &state);
  const guint8 flip = rule->inverted[!(parity & LIFE_PARITY_GENERATION)];

  if (state <= 1 && lives (cast (rule), state, count))
    return 1 ^ flip;
  return (state == 0 ? 0 : (state + 1) % rule->states) ^ flip;
}

static void
append_ranges (GString *text, const GArray *ranges, const char *dash, const char *comma)
{
  for (guint i = 0; i < ranges->len; i++)
    {
      const LifeCountRange *range = &g_array_index (ranges, LifeCountRange, i);

      g_string_append_printf (text, "%s%" G_GINT64_FORMAT, i > 0 ? comma : "", range->low);
      if (range->high > range->low)
        g_string_append_printf (text, "%s%" G_GINT64_FORMAT, dash, range->high);
    }
}

static void
add_counts (GString *text, const GArray *ranges, const char *format, const char *never)
{
  g_autoptr (GString) list = g_string_new (NULL);

  append_ranges (list, ranges, "–", ", ");
  g_string_append_c (text, ' ');
  if (ranges->len > 0)
    g_string_append_printf (text, format, list->str);
  else
    g_string_append (text, never);
}

static char *
describe (const LifeRule *rule)
{
  const RangeRule *self = cast (rule);
  const guint fading = rule->states - 2;
  GString *text = g_string_new (NULL);

  g_string_printf (
      text,
      life_range_shape_is_weighted (&self->shape)
          /* Translators: %s is a shape, such as "a circle" */
          ? _ ("Each cell adds up the cells in %s of range %d, each with its weight.")
          : self->counts_itself
                /* Translators: %s is a shape, such as "a circle" */
                ? _ ("Each cell counts the live cells in %s of range %d, itself included.")
                /* Translators: %s is a shape, such as "a circle" */
                : _ ("Each cell counts its live neighbours in %s of range %d."),
      life_range_shape_describe (&self->shape), self->shape.range);
  /* Translators: %s is a list of counts, such as "3, 34–45" */
  add_counts (text, self->counts[0], _ ("A dead cell comes alive with a count of %s."),
              _ ("No cell is ever born."));
  /* Translators: %s is a list of counts, such as "3, 34–45" */
  add_counts (text, self->counts[1], _ ("A live cell survives with a count of %s."),
              _ ("No live cell survives."));
  if (fading > 0)
    g_string_append_printf (g_string_append_c (text, ' '),
                            ngettext ("A dying cell takes %u generation to fade away.",
                                      "A dying cell takes %u generations to fade away.", fading),
                            fading);
  return g_string_free (text, FALSE);
}

static const char *
describe_fate (const RangeRule *self, guint8 state, gint64 count)
{
  const GArray *survivals = self->counts[1];

  if (state == 0)
    return lives (self, 0, count) ? _ ("is born") : _ ("stays empty");
  if (lives (self, 1, count))
    return _ ("survives");
  if (survivals->len == 0)
    return _ ("dies, as every cell does under this rule");
  if (count < g_array_index (survivals, LifeCountRange, 0).low)
    return _ ("dies of underpopulation");
  if (count > g_array_index (survivals, LifeCountRange, survivals->len - 1).high)
    return _ ("dies of overpopulation");
  return _ ("dies");
}

static char *
explain (const LifeRule *rule, const guint8 *window, LifeParity parity)
{
  const RangeRule *self = cast (rule);
  guint8 state;
  const int count = (int) count_window (self, window, parity, &state);
  const char *format;

  if (state > 1)
    return g_strdup (_ ("Dying: fades away, whatever its neighbours do"));

  if (life_range_shape_is_weighted (&self->shape))
    /* Translators: %s is what becomes of the cell, such as "survives" */
    format = _ ("A weighted count of %d within range %d: %s");
  else if (self->counts_itself && state == 1)
    /* Translators: %s is what becomes of the cell, such as "survives" */
    format = ngettext ("%d live cell within range %d, itself included: %s",
                       "%d live cells within range %d, itself included: %s", count);
  else
    /* Translators: %s is what becomes of the cell, such as "survives" */
    format =
        ngettext ("%d neighbour within range %d: %s", "%d neighbours within range %d: %s", count);
  return g_strdup_printf (format, count, self->shape.range, describe_fate (self, state, count));
}

static gboolean
has_neighbour (const LifeRule *rule, int dx, int dy, LifeParity parity)
{
  return get_weight_for (rule, dx, dy, parity) != 0;
}

static guint
get_symmetries (const LifeRule *rule)
{
  return life_range_shape_get_symmetries (&cast (rule)->shape);
}

static gboolean
fit_grid (const LifeRule *rule, LifeGrid *grid, GError **error)
{
  const gint64 least = 2 * (gint64) rule->range;

  if (life_grid_is_endless (grid))
    return TRUE;
  if (!life_grid_is_plain (grid))
    return life_fail (error, LIFE_ERROR_UNSUPPORTED,
                      _ ("Larger than Life runs only on the endless grid, between walls or "
                         "on a torus with no shift"));
  grid->width = MAX (grid->width, least);
  grid->height = MAX (grid->height, least);
  return TRUE;
}

static void
clear (LifeRule *rule)
{
  RangeRule *self = (RangeRule *) rule;

  life_range_shape_clear (&self->shape);
  g_array_unref (self->counts[0]);
  g_array_unref (self->counts[1]);
}

static const LifeRuleClass range_rule_class = {
  .next_state = next_state,
  .describe = describe,
  .explain = explain,
  .has_neighbour = has_neighbour,
  .get_symmetries = get_symmetries,
  .fit_grid = fit_grid,
  .clear = clear,
  .is_beyond_golly_hashing = TRUE,
};

/* Reading */

/* What the text says, beside the counts. */
typedef struct
{
  gint64 range, states, middle;
  gboolean classic;
  const char *shape, *state_weights;
} Spelling;

static gboolean
skip (char **text, const char *prefix)
{
  if (!g_str_has_prefix (*text, prefix))
    return FALSE;
  *text += strlen (prefix);
  return TRUE;
}

/* Moves on only if @prefix and a number are both there. */
static gboolean
read_number (char **text, const char *prefix, gint64 *number)
{
  if (!g_str_has_prefix (*text, prefix) || !g_ascii_isdigit ((*text)[strlen (prefix)]))
    return FALSE;
  *number = 0;
  for (*text += strlen (prefix); g_ascii_isdigit (**text); (*text)++)
    *number = MIN (*number * 10 + (**text - '0'), TOO_LARGE);
  return TRUE;
}

/* A list such as 2,5-7, which may be empty. */
static gboolean
read_list (char **text, const char *label, GArray *ranges)
{
  LifeCountRange range;

  if (!skip (text, label))
    return FALSE;
  while (read_number (text, ranges->len > 0 ? "," : "", &range.low))
    {
      if (!read_number (text, "-", &range.high) && !read_number (text, "..", &range.high))
        range.high = range.low;
      g_array_append_val (ranges, range);
    }
  return TRUE;
}

static gboolean
read_short (RangeRule *self, char *text, Spelling *spelling)
{
  spelling->classic = TRUE;
  spelling->middle = 1;
  if (!read_number (&text, "", &spelling->range))
    return FALSE;
  for (guint state = 0; state < 2; state++)
    {
      LifeCountRange range;

      if (!read_number (&text, ",", &range.low) || !read_number (&text, ",", &range.high))
        return FALSE;
      g_array_append_val (self->counts[state], range);
    }
  return !*text;
}

static gboolean
read_labelled (RangeRule *self, char *text, Spelling *spelling)
{
  char *comma;

  if (!read_number (&text, "R", &spelling->range) || !read_number (&text, ",C", &spelling->states))
    return FALSE;
  spelling->classic = read_number (&text, ",M", &spelling->middle);
  if (!read_list (&text, ",S", self->counts[1]) || !read_list (&text, ",B", self->counts[0])
      || (spelling->classic && (self->counts[0]->len != 1 || self->counts[1]->len != 1)))
    return FALSE;
  if (!skip (&text, ",N"))
    return !*text;

  spelling->shape = text;
  comma = strchr (text, ',');
  if (comma && *text == 'W')
    {
      *comma = '\0';
      spelling->state_weights = comma + 1;
    }
  return TRUE;
}

static gboolean
set_states (RangeRule *self, const Spelling *spelling, GError **error)
{
  const char *digits = spelling->state_weights;

  if (spelling->states > LIFE_MAX_STATES)
    return life_refuse (error, _ ("the number of states must be from 2 to 256"));
  self->rule.states = MAX (2, spelling->states);
  self->state_weights[1] = 1;
  if (digits
      && (strspn (digits, DIGITS "ABCDEF") != self->rule.states || digits[self->rule.states]))
    return life_refuse (error, _ ("the weights of the states must be %u hexadecimal digits"),
                        self->rule.states);
  for (guint state = 0; digits && state < self->rule.states; state++)
    self->state_weights[state] = g_ascii_xdigit_value (digits[state]);
  return TRUE;
}

static gboolean
set_shape (RangeRule *self, const Spelling *spelling, GError **error)
{
  guint8 heaviest = 0;

  if (spelling->middle > 1)
    return life_refuse (error, _ ("M must be followed by 0 or 1"));
  if (!life_range_shape_init (&self->shape, spelling->shape, (int) MIN (spelling->range, G_MAXINT),
                              error))
    return FALSE;

  const int reach = life_range_shape_get_reach (&self->shape);

  self->counts_itself = spelling->middle && self->shape.letter != 'W';
  self->rule.range = reach;
  self->rule.lattice = self->shape.lattice;
  if (self->shape.lattice == LIFE_LATTICE_TRIANGULAR)
    self->rule.parities = LIFE_PARITY_CELL;

  for (guint state = 0; state < self->rule.states; state++)
    heaviest = MAX (heaviest, self->state_weights[state]);
  for (int dy = -reach; dy <= reach; dy++)
    for (int dx = -reach; dx <= reach; dx++)
      {
        const gint64 weight = life_range_rule_get_weight (&self->rule, dx, dy);

        self->total += weight;
        *(weight < 0 ? &self->limits.low : &self->limits.high) += weight * heaviest;
      }
  return TRUE;
}

static int
compare_ranges (gconstpointer a, gconstpointer b)
{
  const LifeCountRange *first = a, *second = b;

  return (first->low > second->low) - (first->low < second->low);
}

/* Checks the ranges, sorts them, and joins those that touch. */
static gboolean
tidy_counts (GArray *counts, char label, gint64 most, GError **error)
{
  LifeCountRange *ranges = (LifeCountRange *) counts->data;
  guint kept = 0;

  g_array_sort (counts, compare_ranges);
  for (guint i = 0; i < counts->len; i++)
    if (ranges[i].low > ranges[i].high)
      return life_refuse (error, _ ("a range of %c counts must go from low to high"), label);
    else if (ranges[i].high > most)
      return life_refuse (error, _ ("the %c count %.0f exceeds %d, the most that a cell can count"),
                          label, (double) ranges[i].high, (int) most);
    else if (kept > 0 && ranges[i].low <= ranges[kept - 1].high + 1)
      ranges[kept - 1].high = MAX (ranges[kept - 1].high, ranges[i].high);
    else
      ranges[kept++] = ranges[i];
  g_array_set_size (counts, kept);
  return TRUE;
}

static gboolean
set_background (RangeRule *self, GError **error)
{
  LifeRule *rule = &self->rule;

  if (!lives (self, 0, self->total * self->state_weights[0]))
    return TRUE;
  if (rule->states > 2)
    return life_refuse (error, _ ("birth with no neighbours needs two states"));
  if (self->state_weights[0] != 0 || self->state_weights[1] != 1)
    return life_refuse (error,
                        _ ("birth with no neighbours cannot be combined with weighted states"));

  rule->inverted[0] = lives (self, 1, self->total);
  rule->inverted[1] = TRUE;
  if (!rule->inverted[0])
    rule->parities |= LIFE_PARITY_GENERATION;
  return TRUE;
}

static char *
spell (const RangeRule *self, const Spelling *spelling)
{
  GString *name = g_string_new (NULL);

  g_string_printf (name, "R%d,C%u", self->shape.range,
                   self->rule.states > 2 ? self->rule.states : 0);
  if (spelling->classic)
    g_string_append_printf (name, ",M%d", (int) spelling->middle);
  for (int state = 1; state >= 0; state--)
    {
      const LifeCountRange *first = (const LifeCountRange *) self->counts[state]->data;

      g_string_append (name, state ? ",S" : ",B");
      if (spelling->classic)
        g_string_append_printf (name, "%d..%d", (int) first->low, (int) first->high);
      else
        append_ranges (name, self->counts[state], "-", ",");
    }
  if (spelling->classic || self->shape.letter != 'M')
    g_string_append_printf (name, ",N%s", self->shape.name);
  if (spelling->state_weights)
    g_string_append_printf (name, ",%s", spelling->state_weights);
  return g_string_free (name, FALSE);
}

gboolean
life_range_rule_is_meant (const char *text)
{
  const gboolean labelled = g_ascii_toupper (*text) == 'R';
  const char *rest = text + labelled + strspn (text + labelled, DIGITS " ");

  return g_ascii_isdigit (text[labelled]) && *rest == ','
         && (labelled || !rest[strspn (rest, DIGITS ", ")]);
}

LifeRule *
life_range_rule_parse (const char *text, GError **error)
{
  RangeRule *self = life_rule_alloc (&range_rule_class, sizeof *self, NULL, 2, NULL);
  g_autoptr (LifeRule) rule = &self->rule;
  g_autoptr (GString) tight = g_string_new (NULL);
  Spelling spelling = { .shape = "M" };

  for (guint state = 0; state < 2; state++)
    self->counts[state] = g_array_new (FALSE, FALSE, sizeof (LifeCountRange));
  for (; *text; text++)
    if (!g_ascii_isspace (*text))
      g_string_append_c (tight, g_ascii_toupper (*text));

  if (strstr (tight->str, ",NF") || strstr (tight->str, ",P"))
    life_fail (error, LIFE_ERROR_UNSUPPORTED,
               _ ("LifeViewer’s far corners (NF) and chances (P) are not supported"));
  else if (!(*tight->str == 'R' ? read_labelled : read_short) (self, tight->str, &spelling))
    life_refuse (error, _ ("a Larger than Life rule looks like R5,C0,M1,S34..58,B34..45,NM or "
                           "R5,C2,S33-57,B34-45"));
  else if (set_states (self, &spelling, error) && set_shape (self, &spelling, error)
           && tidy_counts (self->counts[1], 'S', self->limits.high, error)
           && tidy_counts (self->counts[0], 'B', self->limits.high, error)
           && set_background (self, error))
    {
      rule->name = spell (self, &spelling);
      rule->is_beyond_golly_3 =
          !spelling.classic || !strchr ("MNC", self->shape.letter) || rule->inverted[1];
      /* The counts and weights take no more than this for each character that gave them. */
      rule->size += sizeof (LifeCountRange) / 2 * tight->len;
      return g_steal_pointer (&rule);
    }
  return NULL;
}
