/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a family of rules provides. Only src/core/rule and src/engine include this. */

#pragma once

#include "core/rule/life-block-table.h"
#include "core/rule/life-rule-forms.h"

/* The methods of life-rule.h have the same names. */
typedef struct
{
  char *(*describe) (const LifeRule *self);
  char *(*explain) (const LifeRule *self, const guint8 *window, LifeParity parity);

  /* The others may be NULL, for what the comment says. */

  /* The answer of @tree. */
  guint8 (*next_state) (const LifeRule *self, const guint8 *window, LifeParity parity);
  /* State 1 is alive, and those above it are dying. */
  LifeRole (*get_state_role) (const LifeRule *self, guint8 state);
  /* Only state 1, or the odd states if it keeps a history. */
  gboolean (*state_is_live) (const LifeRule *self, guint8 state);
  /* The role's name, as when this returns NULL. */
  char *(*get_state_name) (const LifeRule *self, guint8 state);
  /* None. */
  gboolean (*get_state_colour) (const LifeRule *self, guint8 state, guint32 *colour);
  gboolean (*get_state_icon) (const LifeRule *self, guint8 state, guint size, LifeIcon *icon);
  /* Those of the neighbourhood in @table. */
  gboolean (*has_neighbour) (const LifeRule *self, int dx, int dy, LifeParity parity);
  /* Those of @table. */
  guint (*get_symmetries) (const LifeRule *self);
  /* Every grid fits. */
  gboolean (*fit_grid) (const LifeRule *self, LifeGrid *grid, GError **error);
  /* The name says it all. This is asked of two rules of one class and one name. */
  gboolean (*equal) (const LifeRule *a, const LifeRule *b);
  /* The same rule over another table, or NULL if it cannot have that one. */
  LifeRule *(*with_table) (const LifeRule *self, const LifeBlockTable *table);
  /* Nothing more to free. */
  void (*clear) (LifeRule *self);

  gboolean keeps_foreign_states; /* When a pattern changes to it from a rule of another class */
  gboolean is_beyond_golly_hashing;
} LifeRuleClass;

/* A class's own struct starts with this, and its constructor fills it in. */
struct LifeRule
{
  const LifeRuleClass *class;
  char *name, *source;
  char *path;
  char *revision;   /* A checksum of what any files said */
  gsize size;       /* Bytes held, but for @name, @plain, @table and @tree */
  char *golly_name; /* If Golly may not know the name */
  char *golly_text; /* A rule file, if it is built in here and not there */
  gboolean is_beyond_golly, is_beyond_golly_3;
  guint states, range;
  LifeLattice lattice;
  gboolean has_third_turns;
  LifeParity parities;
  gboolean inverted[2]; /* In even and in odd generations */
  LifeRule *plain;
  LifeBlockTable *table; /* If one decides which cells are live next */
  LifeTree *tree;
};

/* Zeroed, with range 1. It takes over @name, and copies @table, which may be NULL. */
gpointer life_rule_alloc (const LifeRuleClass *class, gsize size, char *name, guint states,
                          const LifeBlockTable *table);
/* The cells of a 3x3 window whose states are live. */
guint life_rule_get_live_block (const LifeRule *self, const guint8 window[9]);

/* The same for a rule such as LifeHistory. */
LifeRule *life_rule_alloc_suffixed (const LifeRuleClass *class, const char *suffix, guint states,
                                    const LifeBlockTable *table);
/* Such as "Wire → Electron head". */
char *life_rule_describe_change (const LifeRule *self, guint8 state, guint8 next);
