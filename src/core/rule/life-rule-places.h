/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where the file of a named rule is looked for: first in what was added here, then
 * in the user's rules folder and in Golly's folders. */

#pragma once

#include <glib.h>

#define LIFE_MAX_RULE_FILE_SIZE (64 << 20)

typedef struct LifeRulePlaces LifeRulePlaces;

/* With only the usual folders. */
LifeRulePlaces *life_rule_places_new (void);
void life_rule_places_free (LifeRulePlaces *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeRulePlaces, life_rule_places_free)

/* The file of the rule @name, already in memory, to be tried before all else. Messages call it
 * @label, and number its lines from @first_line. */
void life_rule_places_add_text (LifeRulePlaces *self, const char *name, const char *label,
                                guint first_line, GBytes *text);
void life_rule_places_add_folder (LifeRulePlaces *self, const char *path);
/* All that was added to @other, which may be NULL. */
void life_rule_places_add_all (LifeRulePlaces *self, const LifeRulePlaces *other);

/* Return FALSE to stop. */
typedef gboolean (*LifeRuleFileFunc) (GBytes *text, const char *label, guint first_line,
                                      gpointer data);
/* Visits the files of the rule @name in order, those of Golly only if @in_golly. @self may be NULL.
 * Fails if one cannot be read. */
gboolean life_rule_places_search (const LifeRulePlaces *self, const char *name, gboolean in_golly,
                                  LifeRuleFileFunc func, gpointer data, GError **error);
/* The folders, as a list for a message. */
char *life_rule_places_describe (const LifeRulePlaces *self);

/* Such as WireWorld.rule. It never names another folder. */
char *life_rule_get_file_name (const char *name);
/* The user's rules folder, which need not exist. */
char *life_rule_get_user_folder (void);
