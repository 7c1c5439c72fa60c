/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How cells look, and the colours that follow from it. */

#pragma once

#include "core/rule/life-rule.h"

#include <cairo.h>

typedef enum
{
  LIFE_LOOK_COLOUR, /* Colour by age, with fading trails */
  LIFE_LOOK_SIZE,   /* Size by age */
  LIFE_LOOK_CLASSIC,
} LifeLook;

/* A plain value; all zeroes is the default look on a light ground. In a widget, start from
 * life_widget_get_style() of ui/life-widget-style.h, which follows the desktop. */
typedef struct
{
  LifeLook look;
  gboolean dark, high_contrast;
  gboolean on_paper;      /* Every state is dark, on white, between lines that a copier keeps */
  gboolean hides_fates;   /* Explain gives only the counts */
  gboolean is_paused;     /* Trails are fainter */
  guint32 accent;         /* The desktop's own colour for cells, or 0 */
  const guint32 *colours; /* A script's own for each of LIFE_MAX_STATES, or NULL */
  gboolean grid_lines;
  gboolean strong_lines; /* A projector washes out the usual ones */
  gboolean major_lines;  /* A bolder one before every tenth row and column */
  gboolean edges;        /* Shade what lies outside a finite grid, and draw its border */
  int device_scale;      /* Screen pixels to each pixel of the viewport; 0 means 1 */

  /* Set by life_style_suit() */
  gboolean has_hexagons, has_own_ground;
  guint32 own_ground;
} LifeStyle;

/* 0xRRGGBB */
typedef guint32 LifeColour;

typedef struct
{
  LifeColour ground, outside, line, border, text;
  LifeColour live, newborn, trail;
  LifeColour birth, death; /* The marks of Explain */
  LifeColour accent;       /* Selections and the cursor */
  LifeColour highlight;    /* Lit objects and lamps */
} LifePalette;

/* "colour", "size" or "classic" */
gboolean life_look_parse (const char *name, LifeLook *look);

/* The style for the cells of @rule. Its own colours come with the ground that they were made for.
 */
LifeStyle life_style_suit (const LifeStyle *self, const LifeRule *rule);
LifePalette life_style_get_palette (const LifeStyle *self);
/* The colour of a cell of unknown age. State 0 is the ground. */
LifeColour life_style_get_state_colour (const LifeStyle *self, const LifeRule *rule, guint8 state);

/* @from at 0, and @to at 1. */
LifeColour life_colour_mix (LifeColour from, LifeColour to, double share);
void life_set_source (cairo_t *cr, LifeColour colour, double alpha);
/* Adds a rectangle with round corners to the path. */
void life_rounded_rectangle (cairo_t *cr, double x, double y, double width, double height,
                             double radius);
