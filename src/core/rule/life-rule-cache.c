/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/rule/life-rule-cache.h"

#include "core/life-job.h"

/* A failure is kept too, since it may have taken a second to find. */
typedef struct
{
  LifeRule *rule;
  GError *error;
} Result;

struct LifeRuleCache
{
  GHashTable *results; /* By the text and the places that it was looked for in */
  gsize size;
};

static void
result_free (gpointer data)
{
  Result *result = data;

  g_clear_pointer (&result->rule, life_rule_unref);
  g_clear_error (&result->error);
  g_free (result);
}

LifeRuleCache *
life_rule_cache_new (void)
{
  LifeRuleCache *self = g_new0 (LifeRuleCache, 1);

  self->results = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, result_free);
  return self;
}

void
life_rule_cache_free (LifeRuleCache *self)
{
  g_hash_table_unref (self->results);
  g_free (self);
}

LifeRule *
life_rule_cache_parse (LifeRuleCache *self, const char *text, const LifeRulePlaces *places,
                       gsize budget, GError **error)
{
  g_autofree char *key = g_strjoin ("\n", life_rule_places_get_checksum (places), text, NULL);
  Result *result = g_hash_table_lookup (self->results, key);

  if (!result && self->size > budget)
    {
      life_set_memory_error (error, budget);
      return NULL;
    }
  if (!result)
    {
      result = g_new0 (Result, 1);
      result->rule = life_rule_parse (text, places, &result->error);
      self->size +=
          strlen (key)
          + (result->rule ? life_rule_get_size (result->rule) : strlen (result->error->message));
      g_hash_table_insert (self->results, g_steal_pointer (&key), result);
    }
  if (result->rule)
    return life_rule_ref (result->rule);
  g_propagate_error (error, g_error_copy (result->error));
  return NULL;
}

gsize
life_rule_cache_get_size (const LifeRuleCache *self)
{
  return self->size;
}
