/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Soups by the names that people pass around. */

#pragma once

#include "analysis/search/life-named-soup.h"
#include "core/life-pattern.h"

/* At generation 0, with notes that say how to make it again. */
LifePattern *life_soup_pattern_new (const char *name, const LifeSoupSymmetry *symmetry,
                                    const LifeRule *rule);

/* Whether @text is "k_test123", that with a symmetry or a rule beside it, or the address of a soup
 * on Catagolue. Quick, however long the text. */
gboolean life_text_names_soup (const char *text);
/* For such a text. Unless it says otherwise, the symmetry is C1 and the rule is @rule. */
LifePattern *life_soup_parse (const char *text, const LifeRule *rule, GError **error);
