/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The figures of an identity in words, for the inspector and for a forum post. */

#pragma once

#include "analysis/life-identify.h"

/* All are translated. */
typedef struct
{
  const char *name;
  const char *meaning; /* May be NULL */
  char *value;         /* May have several lines */
  gboolean is_term;    /* Only experts know its name */
} LifeFact;

/* Of LifeFact, in the order to show them. */
GArray *life_identity_list_facts (const LifeIdentity *identity);
