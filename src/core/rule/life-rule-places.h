/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where the file of a named rule is looked for: first in what was added here, in that order, then
 * in the user's rules folder and in Golly's folders. */

#pragma once

#include <glib.h>

typedef struct LifeRulePlaces LifeRulePlaces;

/* With only the usual folders. */
LifeRulePlaces *life_rule_places_new (void);
void life_rule_places_free (LifeRulePlaces *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeRulePlaces, life_rule_places_free)

/* The file of the rule @name, already in memory. Messages call it @label, and number its lines
 * from @first_line. */
void life_rule_places_add_text (LifeRulePlaces *self, const char *name, const char *label,
                                guint first_line, GBytes *text);
void life_rule_places_add_folder (LifeRulePlaces *self, const char *path);
/* All that was added to @other, which may be NULL. */
void life_rule_places_add_all (LifeRulePlaces *self, const LifeRulePlaces *other);

/* The user's rules folder, which need not exist. */
char *life_rule_get_user_folder (void);
