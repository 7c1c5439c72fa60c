/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One thing that a front end can ask of a controller. The rows are listed in life-commands.h. */

#pragma once

#include "commands/life-draft.h"
#include "commands/life-edges.h"

typedef struct _LifeController LifeController;

/* Which fields of its argument a command reads. */
typedef enum
{
  LIFE_PARAMETER_NONE,
  LIFE_PARAMETER_STATE,     /* cell.state */
  LIFE_PARAMETER_CELL,      /* cell */
  LIFE_PARAMETER_PLACE,     /* cell.x and cell.y */
  LIFE_PARAMETER_OFFSET,    /* The same, as a distance */
  LIFE_PARAMETER_LINE,      /* from and cell */
  LIFE_PARAMETER_RECT,      /* rect */
  LIFE_PARAMETER_FILL,      /* cell and rect */
  LIFE_PARAMETER_SIZE,      /* rect.width and rect.height */
  LIFE_PARAMETER_EDGES,     /* edges */
  LIFE_PARAMETER_TRANSFORM, /* transform */
  LIFE_PARAMETER_CORNERS,   /* corners */
  LIFE_PARAMETER_CELLS,     /* cells */
  LIFE_PARAMETER_RULE,      /* rule, and grid if has_grid */
  LIFE_PARAMETER_PATTERN,   /* pattern, and cell, future or origin where the command says so */
} LifeParameter;

/* The controller copies what it must keep. */
typedef struct
{
  LifeCell cell, from;
  LifeRect rect;
  LifeEdges edges;
  LifeTransform transform;
  const GArray *corners; /* Of LifeCell */
  const LifeCells *cells;
  const LifeRule *rule;
  LifeGrid grid;
  gboolean has_grid;
  const LifePattern *pattern;
  const LifePattern *future;  /* What the pattern becomes, where the command says so; or NULL */
  LifeDocumentOrigin *origin; /* May be NULL. Only the controller reads it. */
} LifeArgument;

/* What must be so for a command to apply. life_controller_check() has the reason for each. */
typedef enum
{
  LIFE_NEEDS_SELECTION = 1 << 0,
  LIFE_NEEDS_FLOATING = 1 << 1,
  LIFE_NEEDS_PIECE = 1 << 2, /* Either of those */
  LIFE_NEEDS_MANY_STATES = 1 << 3,
  LIFE_NEEDS_HISTORY_RULE = 1 << 4,
  LIFE_NEEDS_UNDO = 1 << 5,
  LIFE_NEEDS_REDO = 1 << 6,
  LIFE_NEEDS_PAST = 1 << 7,
  LIFE_NEEDS_RUN = 1 << 8,
  LIFE_NEEDS_ACTIVITY = 1 << 9,
  LIFE_NEEDS_CONTROL = 1 << 10, /* It is not lent. No row says so, for they all need it. */
} LifeNeeds;

/* What the time of an edit grows with. A costly one is made on the runner. "The piece" is the
 * floating cells, or else the selected ones, or else all. */
typedef enum
{
  LIFE_COST_UNKNOWN, /* As when it runs an engine: always on the runner */
  LIFE_COST_NONE,    /* It visits only the outline of the tree, or a few cells */
  LIFE_COST_AREA,    /* That of its rectangle, the selection or a new document */
  LIFE_COST_CELLS,   /* Those of the piece, one by one */
  LIFE_COST_TILES,   /* Those of the piece */
  LIFE_COST_MOVE,    /* The same, but a floating piece moves at no cost */
  LIFE_COST_PATTERN, /* The tiles of the whole pattern */
} LifeCost;

typedef enum
{
  LIFE_COMMAND_PAUSES = 1 << 0,
  LIFE_COMMAND_PAUSES_UNLESS_FLOATING = 1 << 1,
  LIFE_COMMAND_PICKS_SEED = 1 << 2,
} LifeCommandFlags;

/* The kind of document that an edit begins. Undo brings the old one back, file and all. */
typedef enum
{
  LIFE_BEGINS_NOTHING,
  LIFE_BEGINS_BLANK,
  LIFE_BEGINS_SOUP,
  LIFE_BEGINS_GIVEN,    /* That of the argument's origin; without one, it is kept nowhere else */
  LIFE_BEGINS_BORROWED, /* The same, on a grid that lasts only for this pattern */
} LifeBeginning;

/* May be called on any thread, so it touches nothing but @draft. */
typedef gboolean (*LifeEditFunc) (LifeDraft *draft, const LifeArgument *argument,
                                  const LifeJob *job, GError **error);

typedef struct
{
  const char *name; /* Also that of its action in the window, if it has no parameter */
  LifeEditFunc edit;
  LifeCost cost;
  LifeParameter parameter;
  LifeNeeds needs;
  LifeCommandFlags flags;
  LifeBeginning begins;
  LifeArgument argument; /* For a command with no parameter, so that rows can share a function */
  /* In place of @edit, for time and undo. It is called at once, and never waits. */
  void (*control) (LifeController *controller, const LifeArgument *argument);
} LifeCommand;
