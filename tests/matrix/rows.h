/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each action of the window, and what it must do. */

#pragma once

#include "stage.h"

/* A few cells, a selection that cuts through them, and all that any row can reach. */
#define SAMPLE ((LifeRect){ -3, -2, 6, 5 })
#define SELECTION ((LifeRect){ -1, -4, 8, 6 })
#define WORLD ((LifeRect){ -12, -12, 24, 24 })
#define WAYS ((LifeRect){ 6, 8, 3, 1 })
#define GENERATIONS_RUN 2
#define ZOOMED_AWAY_SIZE 8

/* What is done to the sample before the action. */
typedef enum
{
  AS_OPENED,
  SELECTED,
  ALL_SELECTED,
  FLOATING,
  PLACED, /* In the first of the ways, each of which is one cell of WAYS */
  COPIED,
  RUN,
  JUMPING,
  EDITED, /* And it has a file */
  UNDONE,
  ZOOMED_AWAY,
  TAB_CLOSED,
  TWO_TABS,
  REPEATING, /* The sample is a selected still life, oscillator or ship, if the rule has one */
} Setup;

/* The job is done once all of the four tests that a row has are passed. */
typedef struct /* NOLINT(clang-analyzer-optin.performance.Padding): the order suits the table */
{
  const char *action;
  Setup setup;
  guint8 (*cell) (const LifePattern *before, gint64 x, gint64 y); /* What each cell becomes */
  gboolean (*is_done) (Stage *stage);
  const char *dialog;
  const char *state; /* Of the action, in GVariant's text form */

  const char *parameter;                              /* In the same form */
  gboolean (*may_refuse) (const LifePattern *before); /* If NULL, it never may */
  gboolean ignores_grid; /* It is slow, so by default it is tried on one grid for each rule */
} Row;

/* Ended by a row of zeroes. */
extern const Row rows[];

/* The period of the live cells by the naive reference, or 0 if none is found soon. */
guint find_period (const LifePattern *pattern);
