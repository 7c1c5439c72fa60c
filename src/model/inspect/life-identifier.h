/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Works out what the selection, or else the whole grid, is: only while that is wanted.
 *
 * Signal: changed ()   It has begun afresh, or has an answer */

#pragma once

#include "analysis/life-identify.h"
#include "model/edit/life-editor.h"
#include "model/inspect/life-watcher.h"

#define LIFE_TYPE_IDENTIFIER (life_identifier_get_type ())
G_DECLARE_FINAL_TYPE (LifeIdentifier, life_identifier, LIFE, IDENTIFIER, GObject)

/* It looks as far ahead as the limit of @watcher says. */
LifeIdentifier *life_identifier_new (LifeEditor *editor, LifeWatcher *watcher);
void life_identifier_set_wanted (LifeIdentifier *self, gboolean wanted);

/* Such as "The whole grid, at generation 30". */
const char *life_identifier_get_subject (LifeIdentifier *self);
/* Both are NULL until there is an answer on that subject. */
const LifeIdentity *life_identifier_get_identity (LifeIdentifier *self);
const GError *life_identifier_get_error (LifeIdentifier *self);

/* The pattern as RLE in a forum's code tags, with what is known of it as comments. */
char *life_identifier_make_post (LifeIdentifier *self, GError **error);
