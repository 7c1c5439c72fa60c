/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a collision makes and destroys: the objects that are there afterwards, set against those
 * that the pattern and the piece would each have had alone. */

#pragma once

#include "analysis/workbench/life-rows.h"
#include "analysis/workbench/life-solo.h"

/* A collision is judged from three runs: the pattern alone, the piece alone, and the two together.
 */
enum
{
  LIFE_RUN_PATTERN,
  LIFE_RUN_PIECE,
  LIFE_RUN_BOTH,
  LIFE_N_RUNS,
};

/* Read the fields freely; never write them. The lists hold LifeCensusRow. The first three leave out
 * what a gun makes without end, and the working parts of a machine. */
typedef struct
{
  GPtrArray *made;
  GPtrArray *destroyed; /* Of the pattern */
  GPtrArray *remains;   /* Of the piece, unless it survives */
  GPtrArray *left;      /* All that is there */
  LifeCells *made_cells;
  LifeRect ash;        /* Around what is made and stays in place */
  guint directions;    /* Bit d is set if a new spaceship flies in LifeDirection d */
  gboolean survives;   /* All of the piece goes on */
  gboolean is_machine; /* The whole grows, or goes through a cycle in which old objects take part */
  gboolean stops_growth;  /* The pattern grew, and is wrecked */
  gboolean has_leftovers; /* Parts of a destroyed machine stay. They are on no list but @left. */
} LifeChanges;

/* @both has settled or grows, and all three have come to their ends by @age. NULL if objects cannot
 * be told apart. */
LifeChanges *life_changes_find (const LifeSolo *pattern, const LifeSolo *piece,
                                const LifeSolo *both, guint64 age, const LifeJob *job);
void life_changes_free (LifeChanges *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeChanges, life_changes_free)

/* Whether a spaceship of @alone is gone from @both, which is the same generation with a piece. */
gboolean life_has_lost_ship (const LifePattern *alone, const LifePattern *both, const LifeJob *job);
/* Whether the cells of @object make up one object of @census too, whose pattern has no history. */
gboolean life_census_has_object (const LifeCensus *census, const LifeObject *object);
