/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A puzzle, or some of its sites, in the hands of CaDiCaL. Nothing else calls that library. */

#pragma once

#include "analysis/solve/life-puzzle.h"

/* Asked often, while clauses are added too. Once it says FALSE, it must go on saying so. */
typedef struct
{
  gboolean (*carry_on) (gpointer data);
  gpointer data;
} LifeSatWatch;

typedef enum
{
  LIFE_SAT_UNDECIDED,
  LIFE_SAT_YES,
  LIFE_SAT_NO,
} LifeSatAnswer;

#define LIFE_SAT_NO_LIMIT (-1)
/* A solver of up to so many cells is freed too quickly to hold up a cancel. */
#define LIFE_SAT_SMALL 5000

/* Flags of a style. */
enum
{
  LIFE_STYLE_STEADY = 1 << 0,   /* It builds on its best attempt: quick at a yes, slow at a no */
  LIFE_STYLE_REVERSED = 1 << 1, /* It starts from the other end */
  LIFE_STYLE_SEED = 1 << 2,     /* Multiples of this are seeds */
};

typedef struct LifeSat LifeSat;

/* It reads @cells in place of the puzzle's own, until the last clause is added. Solvers of
 * different @style search in different ways. */
LifeSat *life_sat_new (const LifePuzzle *puzzle, const guint8 *cells, guint style,
                       const LifeSatWatch *watch);
void life_sat_free (LifeSat *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeSat, life_sat_free)

/* Every layer of @sites must follow the rule. */
void life_sat_tie (LifeSat *self, const GArray *sites);
/* Adds what holds of an answer as a whole: its exact period, and that it is none to avoid. */
void life_sat_demand_whole (LifeSat *self);
/* From now on, fewer than @count of @sites are live in layer 0. A later call has the same sites and
 * a lower count. */
void life_sat_demand_fewer (LifeSat *self, const GArray *sites, guint count);

/* For the next life_sat_solve() only. The cell is free. */
void life_sat_assume (LifeSat *self, guint layer, int site, gboolean is_live);
/* After a no: whether the proof used that assumption. */
gboolean life_sat_is_to_blame (LifeSat *self, guint layer, int site, gboolean is_live);

LifeSatAnswer life_sat_solve (LifeSat *self, int conflicts);
/* After a yes: writes the free cells that any clause spoke of. */
void life_sat_read (LifeSat *self, guint8 *cells);
