/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each action that the window adds to the commands, and what it must do. */

#pragma once

#include "samples.h"
#include "stage.h"

#define WAYS ((LifeRect){ 6, 8, 3, 1 })
#define ZOOMED_AWAY_SIZE 8

/* What is done to the sample before the action. */
typedef enum
{
  AS_OPENED,
  SELECTED,
  FLOATING,
  PLACED, /* In the first of the ways, each of which is one cell of WAYS */
  COPIED,
  RUN,
  JUMPING,
  EDITED, /* And it has a file */
  ZOOMED_AWAY,
  TAB_CLOSED,
  IN_LESSON,  /* The second, with one cell added */
  PAST_FOUND, /* For the cells of that lesson */
  TWO_TABS,
  REPEATING, /* The sample is a selected still life, oscillator or ship, if the rule has one */
} Setup;

/* The job is done once all of the four tests that a row has are passed. */
typedef struct /* NOLINT(clang-analyzer-optin.performance.Padding): the order suits the table */
{
  const char *action;
  Setup setup;
  CellFunc cell;
  gboolean (*is_done) (Stage *stage);
  const char *dialog;
  const char *state; /* Of the action, in GVariant's text form */

  const char *parameter;                              /* In the same form */
  gboolean (*may_refuse) (const LifePattern *before); /* If NULL, it never may */
  gboolean ignores_grid; /* It is slow, so by default it is tried on one grid for each rule */
} Row;

/* Ended by a row of zeroes. */
extern const Row rows[];
