/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reading @TREE. */

#pragma once

#include "core/rule/table/life-logic.h"

gboolean life_read_tree (const LifeSection *section, LifeLogicParts *parts, GError **error);
