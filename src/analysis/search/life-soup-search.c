/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "analysis/search/life-soup-search.h"

#include "analysis/census/life-census.h"
#include "analysis/life-identify.h"
#include "analysis/settle/life-settle-search.h"
#include "core/life-error.h"
#include "engine/life-team.h"
#include "formats/life-format.h"

#include <glib/gi18n.h>

#define BATCH 128
#define ROOT_LETTERS "abcdefghijkmnpqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ23456789"
/* The same on every machine, so that it cannot change a result. */
#define SOUP_MEMORY (64 << 20)

/* From where Catagolue takes note of a soup of Life */
#define LONG_LIFE 25000
#define LONG_DEATH 500
#define LARGE_ASH 3000

struct _LifeSoupSearch
{
  LifeHaul *haul;
  LifeRule *rule;
  const LifeSoupSymmetry *symmetry;
  LifeTeam *team;
  GCancellable *cancellable;

  guint64 first;            /* Of the batch */
  LifeCensus *ashes[BATCH]; /* NULL for a soup that is undecided */
};

/* "B3/S23" is "b3s23" in a haul. */
static char *
spell_rule (const LifeRule *rule)
{
  g_autofree char *lower = g_ascii_strdown (life_rule_get_name (rule), -1);
  g_auto (GStrv) parts = g_strsplit (lower, "/", -1);

  return parts[1] && *lower == 'b' ? g_strjoinv ("", parts) : g_strdup (life_rule_get_name (rule));
}

static char *
make_root (void)
{
  char *root = g_strdup ("k_123456789012");

  for (char *letter = root + 2; *letter; letter++)
    *letter = ROOT_LETTERS[g_random_int_range (0, sizeof ROOT_LETTERS - 1)];
  return root;
}

LifeSoupSearch *
life_soup_search_new (const char *root, const LifeRule *rule, const LifeSoupSymmetry *symmetry,
                      const LifeJob *job, GError **error)
{
  g_autofree char *rule_name = spell_rule (rule);
  g_autofree char *random_root = make_root ();
  LifeSoupSearch *self;

  if (life_rule_get_states (rule) != 2 || !life_rule_has_small_counts (rule)
      || life_rule_is_inverted (rule, TRUE) || life_rule_get_parities (rule))
    {
      g_set_error_literal (
          error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED,
          _ ("a search needs a rule with two states and a range of 1, without B0"));
      return NULL;
    }
  self = g_new0 (LifeSoupSearch, 1);
  self->haul =
      life_haul_new (root ?: random_root, rule_name, life_soup_symmetry_get_name (symmetry));
  self->rule = life_rule_ref (rule);
  self->symmetry = symmetry;
  g_set_object (&self->cancellable, job->cancellable);
  self->team = life_team_new (life_job_get_threads (job));
  return self;
}

void
life_soup_search_free (LifeSoupSearch *self)
{
  g_clear_object (&self->cancellable);
  life_team_free (self->team);
  life_rule_unref (self->rule);
  life_haul_free (self->haul);
  g_free (self);
}

const LifeHaul *
life_soup_search_get_haul (const LifeSoupSearch *self)
{
  return self->haul;
}

static void
run_soup (gsize index, guint worker, gpointer data)
{
  LifeSoupSearch *self = data;
  const LifeJob job = { self->cancellable, .memory = SOUP_MEMORY, .threads = 1 };
  g_autofree char *name = g_strdup_printf ("%s%lu", self->haul->root, self->first + index);
  g_autoptr (LifeCells) cells = life_named_soup_new (name, self->symmetry);
  g_autoptr (LifePattern) soup = life_pattern_new (cells, self->rule, NULL);
  g_autoptr (LifeVerdict) verdict = NULL;
  g_autoptr (LifePattern) ash =
      life_run_until_settled (soup, LIFE_SOUP_LIMIT, &verdict, &job, NULL);

  self->ashes[index] = ash && verdict && !verdict->machine
                           ? life_census_take_settled (ash, verdict, &job, NULL)
                           : NULL;
}

static gboolean
is_named_whole (const LifeCensus *census)
{
  for (guint i = 0; i < census->rows->len; i++)
    if (!((const LifeCensusRow *) census->rows->pdata[i])->apgcode)
      return FALSE;
  return TRUE;
}

static void
take_note (LifeHaul *haul, const char *format, guint64 amount, guint64 soup)
{
  g_autofree char *code = g_strdup_printf (format, amount);

  life_haul_add_find (haul, code, 1, soup);
}

static void
add_ash (LifeSoupSearch *self, const LifeCensus *census, guint64 soup)
{
  const guint64 lifespan = mpz_get_ui (census->pattern->generation);

  for (guint i = 0; i < census->rows->len; i++)
    {
      const LifeCensusRow *row = census->rows->pdata[i];

      life_haul_add_find (self->haul, row->apgcode, row->count, soup);
    }
  if (!life_rule_is_conway (self->rule))
    return;
  if (lifespan >= LONG_LIFE)
    take_note (self->haul, "methuselah_%luk", lifespan / 1000, soup);
  if (census->population == 0 && lifespan >= LONG_DEATH)
    take_note (self->haul, "messless_%luh", lifespan / 100, soup);
  if (census->population >= LARGE_ASH)
    take_note (self->haul, "megasized_%luh", census->population / 100, soup);
}

guint64
life_soup_search_continue (LifeSoupSearch *self, guint64 first, guint64 end)
{
  const guint64 n = MIN (end - first, BATCH);

  if (!life_haul_add_range (self->haul, first, first + n))
    g_return_val_if_reached (end);
  self->first = first;
  life_team_run (self->team, n, run_soup, self);
  for (guint64 i = 0; i < n; i++)
    {
      g_autoptr (LifeCensus) census = self->ashes[i];

      if (census && is_named_whole (census))
        add_ash (self, census, first + i);
      else
        life_haul_add_find (self->haul, LIFE_UNDECIDED_CODE, 1, first + i);
    }
  return first + n;
}

LifePattern *
life_find_make_object (const LifeFind *find, const LifeRule *rule)
{
  const LifeJob job = { .memory = SOUP_MEMORY, .threads = 1 };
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
