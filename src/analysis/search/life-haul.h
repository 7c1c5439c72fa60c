/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What some soups of one rule and symmetry have left. */

#pragma once

#include "analysis/search/life-ranges.h"
#include "core/life-job.h"
#include "core/life-pattern.h"

#define LIFE_HAUL_SAMPLES 10
#define LIFE_MAX_HAUL_OBJECTS G_GUINT64_CONSTANT (1000000000000000000)
/* The code for the part of a soup that neither settles within its limit nor grows. */
#define LIFE_UNDECIDED_CODE "PATHOLOGICAL"

typedef struct
{
  char *code;
  guint64 count;
  guint64 samples[LIFE_HAUL_SAMPLES];   /* The lowest numbers of the soups that left one */
  const char *roots[LIFE_HAUL_SAMPLES]; /* The root of each, which the haul owns */
  guint n_samples;                      /* May be 0 in a haul of apgsearch's */
} LifeFind;

typedef struct
{
  char *root, *rule, *symmetry;
  GArray *ranges;    /* Of its own root: see life-ranges.h */
  GHashTable *finds; /* LifeFind by code */
  GTree *roots;      /* Such ranges by root: those above, and those of hauls merged in */
} LifeHaul;

#define LIFE_FOR_EACH_ROOT(node, haul)                                                             \
  for (GTreeNode * (node) = g_tree_node_first ((haul)->roots); (node);                             \
       (node) = g_tree_node_next (node))

LifeHaul *life_haul_new (const char *root, const char *rule, const char *symmetry);
void life_haul_free (LifeHaul *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeHaul, life_haul_free)

/* These two are for soups of its own root. FALSE, and no change, if it has one of them already. */
gboolean life_haul_add_range (LifeHaul *self, guint64 first, guint64 end);
void life_haul_add_find (LifeHaul *self, const char *code, guint64 count, guint64 soup);
/* The ranges of @root, which are empty if it is new. Sets @kept to the haul's own copy of it. */
GArray *life_haul_add_root (LifeHaul *self, const char *root, const char **kept);
LifeFind *life_haul_add_count (LifeHaul *self, const char *code, guint64 count);
/* @root is the haul's own copy. */
void life_find_add_sample (LifeFind *find, const char *root, guint64 soup);

/* For a rule as a haul spells it. */
gboolean life_haul_rule_is_hexagonal (const char *text);
/* Fails unless both have one rule and one symmetry. */
gboolean life_haul_check_alike (const LifeHaul *self, const LifeHaul *other, GError **error);
/* Whether some soup is in both. */
gboolean life_hauls_overlap (const LifeHaul *a, const LifeHaul *b);
/* @other may have other roots. A failure changes nothing. */
gboolean life_haul_merge (LifeHaul *self, const LifeHaul *other, GError **error);

/* The number after the last of its soups of @root, or 0. */
guint64 life_haul_get_end (const LifeHaul *self, const char *root);
guint64 life_haul_count_soups (const LifeHaul *self);
guint64 life_haul_count_objects (const LifeHaul *self);
/* Its own LifeFind values, commonest first. */
GPtrArray *life_haul_list_finds (const LifeHaul *self);

/* The name of one of its soups, or NULL past the last. */
char *life_find_name_sample (const LifeFind *find, guint index);
/* The object, with its English name if it has one. NULL if the code is not an object's. */
LifePattern *life_find_make_object (const LifeFind *find, const LifeRule *rule);
/* Just that name, or NULL. */
char *life_haul_name_find (const LifeHaul *self, const LifeFind *find);
