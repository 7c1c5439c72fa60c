/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/inspect/life-identity-facts.h"

#include <glib/gi18n.h>

#define MAX_OUTPUTS 5

static void
fact_clear (gpointer fact)
{
  g_free (((LifeFact *) fact)->value);
}

/* Both take over @value. */
static void
add_fact (GArray *facts, const char *name, const char *meaning, char *value)
{
  g_array_append_vals (facts, &(LifeFact){ name, meaning, value, FALSE }, 1);
}

static void
add_term (GArray *facts, const char *name, const char *meaning, char *value)
{
  g_array_append_vals (facts, &(LifeFact){ name, meaning, value, TRUE }, 1);
}

/* With up to two decimals. */
static char *
format_mean (double mean)
{
  const gint64 hundredths = (gint64) (mean * 100 + 0.5);

  if (hundredths % 100 == 0)
    return life_number_format_int (hundredths / 100);
  return g_strdup_printf ("%'.*f", hundredths % 10 == 0 ? 1 : 2, mean);
}

static void
add_measures (GArray *facts, const LifeIdentity *identity)
{
  g_autofree char *fewest = life_number_format_int ((gint64) identity->min_population);
  g_autofree char *most = life_number_format_int ((gint64) identity->max_population);

  if (identity->kind != LIFE_KIND_STILL_LIFE)
    {
      if (identity->mod != 0)
        add_term (facts, _ ("Mod"), _ ("Generations until it returns, perhaps turned or mirrored"),
                  life_number_format_int ((gint64) identity->mod));
      add_term (facts, _ ("Heat"), _ ("Births and deaths in each generation, on average"),
                format_mean (identity->heat));
    }
  if (identity->kind == LIFE_KIND_OSCILLATOR)
    add_term (facts, _ ("Volatility"), _ ("The share of its cells that change"),
              format_mean (life_identity_get_volatility (identity)));
  add_fact (facts, _ ("Cells"), _ ("The population, at its lowest and highest"),
            identity->min_population == identity->max_population
                ? g_strdup (most)
                /* Translators: a range of numbers */
                : g_strdup_printf (_ ("%s to %s"), fewest, most));
}

static void
add_details (GArray *facts, const LifeIdentity *identity)
{
  const LifeDetails *details = identity->details;

  add_fact (facts, _ ("Bounding box"), _ ("The room that its phases take"),
            g_strdup_printf ("%ld × %ld", details->width, details->height));
  if (identity->kind == LIFE_KIND_OSCILLATOR)
    add_term (facts, _ ("Strict volatility"),
              _ ("The share of its cells that need the whole period"),
              format_mean (details->strict_volatility));
  if (!details->min_rule)
    return;
  add_fact (facts, _ ("Least rule"),
            _ ("It behaves the same in every isotropic rule from this one to the greatest"),
            g_strdup (details->min_rule));
  add_fact (facts, _ ("Greatest rule"), NULL, g_strdup (details->max_rule));
}

static void
add_outputs (GArray *facts, const LifeMachine *machine)
{
  g_autofree char *yield = life_machine_describe_yield (machine);
  g_autoptr (GString) lines = g_string_new (yield);

  for (guint i = 0; i < MIN (machine->outputs->len, MAX_OUTPUTS) && machine->outputs->len > 1; i++)
    {
      const LifeOutput *output = &g_array_index (machine->outputs, LifeOutput, i);
      g_autofree char *line = life_output_describe (output);

      g_string_append_printf (lines, "\n%s", line);
    }
  add_fact (facts, _ ("Growth per period"), _ ("Cells gained in each period, on average"),
            format_mean (machine->cells));
  add_fact (facts, _ ("Makes"), _ ("What it sends out or leaves behind, commonest first"),
            g_strdup (lines->str));
}

GArray *
life_identity_list_facts (const LifeIdentity *identity)
{
  GArray *facts = g_array_new (FALSE, FALSE, sizeof (LifeFact));

  g_array_set_clear_func (facts, fact_clear);
  if (mpz_sgn (identity->period) > 0)
    add_fact (facts, _ ("Period"), _ ("Generations until it repeats"),
              life_number_format_short (identity->period));
  if (identity->dx != 0 || identity->dy != 0)
    add_fact (facts, _ ("Speed"), _ ("c is one cell in each generation"),
              life_velocity_describe (identity->dx, identity->dy, mpz_get_ui (identity->period)));
  if (identity->machine && identity->machine->growth == LIFE_GROWTH_SPACESHIP)
    add_fact (facts, _ ("Speed of the tail"),
              _ ("The back end, which destroys what the front makes"),
              life_velocity_describe (identity->machine->tail.dx, identity->machine->tail.dy,
                                      identity->machine->tail.period));
  if (identity->is_measured)
    add_measures (facts, identity);
  if (identity->details)
    add_details (facts, identity);
  if (identity->machine && identity->machine->growth != LIFE_GROWTH_QUADRATIC)
    add_outputs (facts, identity->machine);
  if (identity->fate)
    {
      add_fact (facts, _ ("Settles at generation"),
                _ ("The first generation from which nothing new happens"),
                life_number_format_short (identity->fate->generation));
      add_fact (facts, _ ("Outcome"), NULL, life_verdict_describe_outcome (identity->fate));
    }
  return facts;
}
