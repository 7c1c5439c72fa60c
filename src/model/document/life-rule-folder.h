/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Adding a rule file to the user's rules folder. */

#pragma once

#include "core/rule/life-rule.h"

#include <gio/gio.h>

/* Only a file that makes sense is added. One that it replaces is kept, with ~ after its name. */
void life_add_rule_file_async (GFile *file, GAsyncReadyCallback callback, gpointer data);
LifeRule *life_add_rule_file_finish (GAsyncResult *result, GError **error);
