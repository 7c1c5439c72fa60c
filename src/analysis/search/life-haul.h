/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What some soups of one root, rule and symmetry have left, and apgsearch's log of that. */

#pragma once

#include <glib.h>

#define LIFE_HAUL_SAMPLES 10
#define LIFE_MAX_SOUP_NUMBER G_GUINT64_CONSTANT (1000000000000000)
/* The code that a soup is counted under when it does not settle within its limit. */
#define LIFE_UNDECIDED_CODE "PATHOLOGICAL"

typedef struct
{
  char *code;
  guint64 count;
  guint64 samples[LIFE_HAUL_SAMPLES]; /* The lowest numbers of the soups that left one */
  guint n_samples;
} LifeFind;

typedef struct
{
  char *root, *rule, *symmetry;
  GArray *ranges;    /* Soup numbers in rising order: a first, one past its last, and so on */
  GHashTable *finds; /* LifeFind by code */
} LifeHaul;

LifeHaul *life_haul_new (const char *root, const char *rule, const char *symmetry);
void life_haul_free (LifeHaul *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeHaul, life_haul_free)

/* FALSE, and no change, if it has one of those soups already. */
gboolean life_haul_add_range (LifeHaul *self, guint64 first, guint64 end);
void life_haul_add_find (LifeHaul *self, const char *code, guint64 count, guint64 soup);
gboolean life_haul_merge (LifeHaul *self, const LifeHaul *other, GError **error);

guint64 life_haul_count_soups (const LifeHaul *self);
/* Its own LifeFind values, commonest first. */
GPtrArray *life_haul_list_finds (const LifeHaul *self);

char *life_haul_to_text (const LifeHaul *self);
LifeHaul *life_haul_from_text (const char *text, GError **error);
