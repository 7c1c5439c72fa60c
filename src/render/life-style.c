/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/life-style.h"

#include <math.h>

/* The inks are GNOME's palette, or close to it. */
static const LifePalette light_palette = {
  .ground = 0xffffff,
  .outside = 0xf1f1f3,
  .line = 0xececef,
  .border = 0x77767b,
  .text = 0x3d3846,
  .live = 0x1c71d8,
  .newborn = 0x26b574,
  .trail = 0xcbd9f7,
  .birth = 0x1b8553,
  .death = 0xd3332f,
  .accent = 0x3584e4,
  .highlight = 0xe66100,
};

static const LifePalette dark_palette = {
  .ground = 0x1d1d20,
  .outside = 0x141416,
  .line = 0x2a2a2e,
  .border = 0x9a9996,
  .text = 0xdeddda,
  .live = 0x62a0ea,
  .newborn = 0x7deba5,
  .trail = 0x303c66,
  .birth = 0x57e389,
  .death = 0xff7b63,
  .accent = 0x78aeed,
  .highlight = 0xffbe6f,
};

static const char *const look_names[] = { "colour", "size", "classic" };

gboolean
life_look_parse (const char *name, LifeLook *look)
{
  for (guint i = 0; i < G_N_ELEMENTS (look_names); i++)
    if (g_strcmp0 (name, look_names[i]) == 0)
      {
        *look = i;
        return TRUE;
      }
  return FALSE;
}

static gboolean
get_own_colour (const LifeStyle *self, const LifeRule *rule, guint8 state, LifeColour *colour)
{
  if (!self->colours)
    return life_rule_get_state_colour (rule, state, colour);
  *colour = self->colours[state];
  return TRUE;
}

LifeStyle
life_style_suit (const LifeStyle *self, const LifeRule *rule)
{
  LifeStyle style = *self;

  style.has_hexagons = life_rule_get_lattice (rule) == LIFE_LATTICE_HEXAGONAL;
  style.has_own_ground = !self->on_paper && get_own_colour (self, rule, 0, &style.own_ground);
  if (style.has_own_ground)
    style.dark =
        (style.own_ground >> 16) + 2 * (style.own_ground >> 8 & 0xff) + (style.own_ground & 0xff)
        < 512;
  return style;
}

LifePalette
life_style_get_palette (const LifeStyle *self)
{
  LifePalette palette = self->dark ? dark_palette : light_palette;
  const LifeColour ink = self->dark ? 0xffffff : 0x000000;

  if (self->accent)
    {
      palette.accent = palette.live =
          life_colour_mix (self->accent, 0xffffff, self->dark ? 0.2 : 0);
      palette.newborn = life_colour_mix (palette.live, 0xffffff, 0.4);
      palette.trail = life_colour_mix (palette.ground, palette.live, 0.25);
    }
  if (self->colours)
    palette.live = palette.newborn = self->colours[1];
  if (self->high_contrast)
    {
      palette.ground = ink ^ 0xffffff;
      palette.outside = life_colour_mix (palette.ground, ink, 0.15);
      palette.line = life_colour_mix (palette.ground, ink, self->on_paper ? 0.7 : 0.3);
      palette.border = palette.text = ink;
      /* A page of greys prints with one ink, and is a third as much to compress. */
      palette.live = life_colour_mix (palette.live, ink, self->on_paper ? 1 : 0.45);
      palette.newborn = life_colour_mix (palette.newborn, ink, 0.45);
      palette.birth = life_colour_mix (palette.birth, ink, 0.3);
      palette.death = life_colour_mix (palette.death, ink, 0.3);
      palette.accent = life_colour_mix (palette.accent, ink, 0.3);
    }
  if (self->has_own_ground)
    {
      palette.ground = self->own_ground;
      palette.line = life_colour_mix (palette.ground, ink, self->high_contrast ? 0.3 : 0.07);
    }
  if (self->strong_lines)
    palette.line = life_colour_mix (palette.ground, ink, 0.38);
  if (self->look == LIFE_LOOK_CLASSIC)
    palette.live = palette.newborn = ink;
  return palette;
}

/* Dying cells pale as they go, so that their order shows without colour too. */
static LifeColour
get_dying_colour (const LifeStyle *self, const LifePalette *palette, guint state, guint states)
{
  const double progress = (state - 2.0) / MAX (states - 3.0, 1);
  const LifeColour hue = self->look == LIFE_LOOK_CLASSIC
                             ? palette->live
                             : life_colour_mix (0xc061cb, 0xff7800, progress);

  return life_colour_mix (hue, palette->ground, 0.35 + 0.4 * progress);
}

static LifeColour
get_history_colour (const LifeStyle *self, const LifePalette *palette, LifeRole role)
{
  switch (role)
    {
    case LIFE_ROLE_TRAIL:
      return palette->trail;
    case LIFE_ROLE_MARKED_ALIVE:
      return self->dark ? 0xdc8add : 0x813d9c;
    case LIFE_ROLE_MARKED_EMPTY:
      return life_colour_mix (0xe01b24, palette->ground, 0.55);
    case LIFE_ROLE_FIRST_ALIVE:
      return self->dark ? 0xf8e45c : 0xc88800;
    default: /* A wall */
      return 0x77767b;
    }
}

LifeColour
life_style_get_state_colour (const LifeStyle *self, const LifeRule *rule, guint8 state)
{
  const LifePalette palette = life_style_get_palette (self);
  const LifeRole role = life_rule_get_state_role (rule, state);
  LifeColour colour;

  if (get_own_colour (self, rule, state, &colour))
    return !self->on_paper ? colour : state ? life_colour_mix (colour, 0, 0.5) : palette.ground;
  if (state < 2)
    return state ? palette.live : palette.ground;
  if (role != LIFE_ROLE_DYING)
    return get_history_colour (self, &palette, role);
  return get_dying_colour (self, &palette, state, life_rule_get_states (rule));
}

LifeColour
life_colour_mix (LifeColour from, LifeColour to, double share)
{
  LifeColour colour = 0;

  for (guint shift = 0; shift < 24; shift += 8)
    colour |=
        (LifeColour) lround ((from >> shift & 0xff) * (1 - share) + (to >> shift & 0xff) * share)
        << shift;
  return colour;
}

void
life_set_source (cairo_t *cr, LifeColour colour, double alpha)
{
  cairo_set_source_rgba (cr, (colour >> 16 & 0xff) / 255.0, (colour >> 8 & 0xff) / 255.0,
                         (colour & 0xff) / 255.0, alpha);
}

void
life_rounded_rectangle (cairo_t *cr, double x, double y, double width, double height, double radius)
{
  radius = fmin (radius, fmin (width, height) / 2);
  if (radius <= 0)
    {
      cairo_rectangle (cr, x, y, width, height);
      return;
    }
  cairo_new_sub_path (cr);
  cairo_arc (cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
  cairo_arc (cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}
