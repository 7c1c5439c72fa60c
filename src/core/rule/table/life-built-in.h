/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The named rules that need no file. Their states have the numbers that Golly gives them.
 *
 * Each function fills in @parts and returns the canonical name, or returns NULL if it has no rule
 * that is called @name. */

#pragma once

#include "core/rule/table/life-logic.h"

/* WireWorld, HPP, Ed-rep and Banks-I. */
const char *life_make_simple_rule (const char *name, LifeLogicParts *parts);
/* Langton's ant and its relatives, whose names spell out what they do. */
const char *life_make_turmite_rule (const char *name, LifeLogicParts *parts);
/* JvN29, Nobili32 and Hutton32. */
const char *life_make_constructor_rule (const char *name, LifeLogicParts *parts);
