/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/life-painter.h"

#include "core/life-edit.h"
#include "render/life-blit.h"
#include "render/life-border.h"
#include "render/life-slant.h"

#include <math.h>

/* Cell sizes, in pixels, at which details appear. */
#define LINES_START_SIZE 5
#define ROUND_SIZE 7
#define EMBLEM_SIZE 10
#define LINES_FULL_SIZE 14
#define MAJOR_SPACING 10

/* How dark a square of one live cell is. It darkens as squares grow, since far out nearly all are
 * that sparse. */
#define FAINTEST_SHADE 0.33
#define FAINTEST_SHADE_PER_LEVEL 0.03
#define FAINTEST_SHADE_FAR_OUT 0.8
/* From this level a spaceship is a single sample, and gets a halo where it is alone. */
#define HALO_LEVEL 3

/* Further out than this, finding a state for each sample would cost more than its pixel. */
#define MAX_COLOURED_LEVEL 24
/* In a floating piece, a cell that is not alive is this much of a live one. */
#define GHOST_TRAIL_SHARE 0.45F

/* Around lit cells. With more of them in view than this, they are easy to find without. */
#define RING_RADIUS 9
#define MAX_RINGED_CELLS 400

/* How each sample value is drawn. */
typedef struct
{
  const LifeStyle *style;
  const LifeRule *rule; /* If samples are its states */
  LifePalette palette;
  LifeColour colours[256];
  float sizes[256];    /* As a share of a full cell's width */
  guint8 weights[256]; /* Where states share a pixel */
  double alpha;
  gboolean has_ground, has_emblems;
} Inks;

static int
get_device_scale (const LifeStyle *style)
{
  return MAX (style->device_scale, 1);
}

static void
init_inks (Inks *inks, const LifeStyle *style, LifeColour colour)
{
  *inks = (Inks){ .style = style, .palette = life_style_get_palette (style), .alpha = 1 };
  for (guint sample = 1; sample < 256; sample++)
    {
      inks->colours[sample] = colour;
      inks->sizes[sample] = 1;
      inks->weights[sample] = 1;
    }
}

/* A live cell must show amid its trail. */
static void
set_weights (Inks *inks, const LifeRule *rule)
{
  for (guint state = 1; state < life_rule_get_states (rule); state++)
    if (life_rule_keeps_history (rule) && life_rule_state_is_live (rule, state))
      inks->weights[state] = LIFE_MAX_INK_WEIGHT;
}

static void
set_state_inks (Inks *inks, const LifeRule *rule)
{
  inks->has_emblems = life_rule_keeps_history (rule);
  inks->rule = rule;
  set_weights (inks, rule);
  for (guint state = 1; state < life_rule_get_states (rule); state++)
    {
      inks->colours[state] = life_style_get_state_colour (inks->style, rule, state);
      if (inks->style->look == LIFE_LOOK_SIZE
          && life_rule_get_state_role (rule, state) == LIFE_ROLE_DYING)
        inks->sizes[state] =
            0.8F - 0.5F * (float) (state - 2) / (float) (life_rule_get_states (rule) - 2);
    }
}

static void
set_ghost_inks (Inks *inks, const LifeRule *rule)
{
  set_weights (inks, rule);
  for (guint state = 1; state < life_rule_get_states (rule); state++)
    if (!life_rule_state_is_live (rule, state))
      {
        inks->colours[state] =
            life_colour_mix (inks->palette.ground, inks->colours[state], GHOST_TRAIL_SHARE);
        inks->sizes[state] = GHOST_TRAIL_SHARE;
      }
}

static void
set_age_inks (Inks *inks)
{
  const LifePalette *palette = &inks->palette;
  const gboolean by_colour = inks->style->look == LIFE_LOOK_COLOUR;

  /* Most cells die young, so the first few generations get most of the range. */
  for (guint age = 1; age <= LIFE_AGE_OLD; age++)
    {
      const double maturity = log (age) / log (LIFE_AGE_OLD);

      if (by_colour)
        inks->colours[age] = life_colour_mix (palette->newborn, palette->live, maturity);
      else
        inks->sizes[age] = (float) (0.5 + 0.5 * maturity);
    }
  for (guint left = 1; left <= LIFE_TRAIL_LENGTH; left++)
    {
      const double strength = pow ((double) left / LIFE_TRAIL_LENGTH, 1.5);

      inks->colours[LIFE_AGE_OLD + left] = life_colour_mix (
          palette->ground, palette->trail, inks->style->is_paused ? strength / 2 : strength);
      inks->sizes[LIFE_AGE_OLD + left] =
          by_colour && !inks->style->high_contrast ? (float) (0.3 + 0.25 * strength) : 0;
    }
}

static void
draw_ground (cairo_t *cr, int columns, int rows, int size, gconstpointer data)
{
  const Inks *inks = data;
  const int line = get_device_scale (inks->style);
  const double strength =
      ((double) size / line - LINES_START_SIZE) / (LINES_FULL_SIZE - LINES_START_SIZE);

  life_set_source (cr, inks->palette.ground, !inks->style->has_hexagons);
  cairo_paint (cr);
  if (!inks->style->grid_lines || strength <= 0)
    return;
  life_set_source (
      cr, life_colour_mix (inks->palette.ground, inks->palette.line, fmin (strength, 1)), 1);
  if (inks->style->has_hexagons)
    {
      life_hexagon (cr, size / 2.0, size / 2.0, size);
      life_hexagon (cr, size / 2.0, size / 2.0, size - line);
      cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
      cairo_fill (cr);
      return;
    }
  for (int y = 0; y < rows; y++)
    cairo_rectangle (cr, 0, y * size, columns * size, line);
  for (int x = 0; x < columns; x++)
    cairo_rectangle (cr, x * size, 0, line, rows * size);
  cairo_fill (cr);
}

void
life_cell_path (cairo_t *cr, const LifeStyle *style, int size, double share)
{
  /* The grid's lines take each cell's first row and column of pixels. */
  const int line = get_device_scale (style);
  const gboolean rounded = style->look != LIFE_LOOK_CLASSIC && size >= ROUND_SIZE;
  const int gap = size >= LIFE_SHAPE_SIZE * line ? line : 1;
  const int padding = rounded ? size / 20 : 0;
  const double side = (size - gap - 2 * padding) * share;
  const double start = (size + gap - side) / 2;

  if (style->has_hexagons)
    life_hexagon (cr, size / 2.0, size / 2.0, side);
  else
    life_rounded_rectangle (cr, start, start, side, side,
                            rounded ? side * (0.22 + 0.6 * (1 - share)) : 0);
}

/* LifeHistory's states are told apart by shape too: a ring for the two marked ones, a diamond for
 * a cell of the start, and a square for a wall. */
static void
draw_emblem (cairo_t *cr, const Inks *inks, guint8 state, int size)
{
  const double middle = (size + get_device_scale (inks->style)) / 2.0;
  const double radius = size * 0.24;

  cairo_save (cr);
  cairo_translate (cr, middle, middle);
  cairo_rotate (cr, state == 5 ? G_PI_4 : 0);
  if (state >= 5)
    cairo_rectangle (cr, -0.9 * radius, -0.9 * radius, 1.8 * radius, 1.8 * radius);
  else if (state >= 3)
    cairo_arc (cr, 0, 0, radius, 0, 2 * G_PI);
  life_set_source (cr, inks->palette.ground, 1);
  cairo_set_line_width (cr, size / 12.0);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
draw_icon (cairo_t *cr, const Inks *inks, const LifeIcon *icon, LifeColour colour, int size)
{
  const int side = (int) icon->size, line = get_device_scale (inks->style);
  const double scale = (double) (size - line) / side;
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side, side);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (image);

  for (int i = 0; pixels && i < side * side; i++)
    if (icon->is_mask)
      pixels[i] =
          life_colour_mix (0, colour, (icon->pixels[i] & 0xff) / 255.0) | icon->pixels[i] << 24;
    else
      pixels[i] = icon->pixels[i] ? 0xff000000 | icon->pixels[i] : 0;
  cairo_surface_mark_dirty (image);
  cairo_save (cr);
  cairo_translate (cr, line, line);
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_paint (cr);
  cairo_restore (cr);
}

static void
draw_cell (cairo_t *cr, guint8 sample, int size, gconstpointer data)
{
  const Inks *inks = data;
  LifeIcon icon;

  /* A hexagonal rule's icons are made for Golly's squares. */
  if (inks->rule && size >= ROUND_SIZE && !inks->style->has_hexagons
      && life_rule_get_state_icon (inks->rule, sample, size, &icon))
    draw_icon (cr, inks, &icon, inks->colours[sample], size);
  else if (inks->sizes[sample] > 0)
    {
      life_cell_path (cr, inks->style, size, inks->sizes[sample]);
      life_set_source (cr, inks->colours[sample], inks->alpha);
      cairo_fill (cr);
    }
  if (inks->has_emblems && size >= EMBLEM_SIZE && sample <= 6)
    draw_emblem (cr, inks, sample, size);
}

static gboolean
is_alone (const guint8 *sample, gssize stride)
{
  for (gssize i = -2; i < 2; i++)
    if (sample[i - 2 * stride] || sample[-i + 2 * stride] || sample[2 + i * stride]
        || sample[-2 - i * stride])
      return FALSE;
  return TRUE;
}

/* Gives the empty samples beside @sample its colour. */
static void
spread_pick (const LifeRaster *raster, const guint8 *sample, LifeRaster *picks)
{
  const gssize place = sample - raster->samples, stride = picks->stride;
  guint8 *pick = picks->samples + 2 * (place / raster->stride * stride + place % raster->stride);
  guint8 *const sides[] = { pick - 2, pick + 2, pick - 2 * stride, pick + 2 * stride };
  const guint8 state = pick[0] ?: pick[1] ?: pick[stride] ?: pick[stride + 1];

  for (guint side = 0; side < G_N_ELEMENTS (sides); side++)
    *sides[side] = *sides[side] ?: state;
}

/* One faint pixel is easily missed, so what has nothing around it is drawn bold. */
static void
add_halos (LifeRaster *raster, LifeRaster *picks)
{
  g_autoptr (GPtrArray) lone = g_ptr_array_new ();
  const gssize stride = raster->stride;

  for (gssize y = 0; y < raster->height; y++)
    for (gssize x = 0; x < raster->width; x += 8)
      {
        guint8 *samples = raster->samples + y * stride + x;
        guint64 any;

        memcpy (&any, samples, sizeof any);
        for (guint i = 0; any && i < 8; i++)
          if (samples[i] && is_alone (samples + i, stride))
            g_ptr_array_add (lone, samples + i);
      }

  /* Among many, none is lost, and halos would make a thin field look dense. */
  if (lone->len > (guint) (raster->width + raster->height) / 4)
    return;
  for (guint i = 0; i < lone->len; i++)
    {
      guint8 *sample = lone->pdata[i];
      guint8 *const sides[] = { sample - 1, sample + 1, sample - stride, sample + stride };

      if (picks)
        spread_pick (raster, sample, picks);
      *sample = LIFE_RASTER_FULL;
      for (guint side = 0; side < G_N_ELEMENTS (sides); side++)
        *sides[side] = MAX (*sides[side], LIFE_RASTER_FULL / 16);
    }
}

/* How much of a square the ink covers. Life is seldom over half full, so that is the darkest, but
 * the wires and walls of a rule file can be solid. */
static double
get_coverage (const Inks *inks, guint level, guint sample)
{
  const gboolean can_be_solid = inks->rule && life_rule_has_arbitrary_states (inks->rule);
  /* A rule file's own colours can be dim, so a thin wire needs more of them. */
  const double per_level = FAINTEST_SHADE_PER_LEVEL * (can_be_solid ? 3 : 1);
  const double faintest =
      fmin (FAINTEST_SHADE * (inks->style->high_contrast ? 2 : 1) + per_level * level,
            FAINTEST_SHADE_FAR_OUT);

  if (level == 0 || sample == 0)
    return inks->sizes[sample];
  if (can_be_solid)
    return faintest + (1 - faintest) * sample / LIFE_RASTER_FULL;
  return fmin (1, faintest + (1 - faintest) * sqrt ((sample - 1) / (0.6 * LIFE_RASTER_FULL)));
}

static void
paint_mixed (cairo_t *cr, const LifeBlit *blit, const LifeRaster *raster, const LifeRaster *picks,
             const Inks *inks)
{
  LifeInkMix mix = { inks->colours, inks->weights,
                     .ground = inks->has_ground ? 0xff000000 | inks->palette.ground : 0 };

  for (guint sample = 1; sample <= LIFE_RASTER_FULL; sample++)
    mix.coverage[sample] =
        (guint8) lround (255 * get_coverage (inks, raster->level, sample) * inks->alpha);
  life_blit_mixed_squares (cr, blit, raster, picks, &mix);
}

/* Without @picks, densities are in the colour of state 1. */
static void
paint_samples (cairo_t *cr, const LifeBlit *blit, const LifeRaster *raster, const LifeRaster *picks,
               const Inks *inks)
{
  guint32 colours[256];

  if (picks)
    {
      paint_mixed (cr, blit, raster, picks, inks);
      return;
    }
  if (life_viewport_get_cell_size (blit->viewport) * blit->device_scale >= LIFE_SHAPE_SIZE)
    {
      life_blit_sprites (cr, blit, raster,
                         &(LifeSprites){ inks->has_ground ? draw_ground : NULL, draw_cell, inks });
      return;
    }

  for (guint sample = 0; sample < 256; sample++)
    {
      const double coverage = get_coverage (inks, raster->level, sample) * inks->alpha;

      colours[sample] = life_colour_mix (inks->has_ground ? inks->palette.ground : 0,
                                         inks->colours[raster->level ? 1 : sample], coverage)
                        | (guint32) lround (inks->has_ground ? 255 : 255 * coverage) << 24;
    }
  life_blit_squares (cr, blit, raster, colours);
}

/* Above a tile, a pick could miss the live cells in a trail, so there all are drawn as alive. */
static gboolean
needs_picks (const LifeCells *cells, const LifeRule *rule, guint level)
{
  return rule && cells->root && cells->root->planes > 1 && level > 0
         && level <= (life_rule_keeps_history (rule) ? LIFE_TILE_LEVEL + 1 : MAX_COLOURED_LEVEL);
}

/* Sets @picks where a sample may hold several states. With no @rule, they all look alike. */
static LifeRaster *
read_raster (const LifeCells *cells, const LifeRule *rule, const LifeBlit *blit, LifeRaster **picks)
{
  LifeRaster *raster = life_raster_new (cells, blit->viewport, blit->device_scale);

  if (needs_picks (cells, rule, raster->level))
    *picks = life_raster_new_picks (cells, raster, life_rule_keeps_history (rule));
  if (raster->level >= HALO_LEVEL)
    add_halos (raster, *picks);
  return raster;
}

static void
paint_major_lines (cairo_t *cr, const LifeBlit *blit, const LifePalette *palette)
{
  const LifeRect visible = life_viewport_get_rect (blit->viewport);
  const LifeRect first = { visible.x - visible.x % MAJOR_SPACING - MAJOR_SPACING,
                           visible.y - visible.y % MAJOR_SPACING - MAJOR_SPACING, MAJOR_SPACING,
                           MAJOR_SPACING };
  const LifeBox box = life_viewport_get_box (blit->viewport, &first), *area = &blit->area;

  if (life_viewport_get_cell_size (blit->viewport) < 2 || life_rect_is_empty (&visible))
    return;
  for (int x = (int) box.x; x < area->x + area->width; x += (int) box.width)
    cairo_rectangle (cr, x, area->y, x >= area->x, area->height);
  for (int y = (int) box.y; y < area->y + area->height; y += (int) box.height)
    cairo_rectangle (cr, area->x, y, area->width, y >= area->y);
  life_set_source (cr, palette->border, 0.45);
  cairo_fill (cr);
}

static void
paint_upright (cairo_t *cr, const LifePattern *pattern, const LifeViewport *viewport,
               const LifeStyle *style, LifeAges *ages)
{
  const LifeGrid grid = style->edges ? pattern->grid : LIFE_GRID_ENDLESS;
  const LifeBlit blit = { viewport, get_device_scale (style),
                          life_border_get_inside (&grid, viewport), TRUE };
  g_autoptr (LifeRaster) picks = NULL;
  g_autoptr (LifeRaster) raster = read_raster (pattern->cells, pattern->rule, &blit, &picks);
  const LifeRaster *shown = raster;
  Inks inks;

  init_inks (&inks, style, life_style_get_palette (style).live);
  inks.has_ground = TRUE;
  set_state_inks (&inks, pattern->rule);

  if (ages && raster->level == 0 && life_rule_get_states (pattern->rule) == 2
      && style->look != LIFE_LOOK_CLASSIC && !style->has_own_ground)
    {
      shown = life_ages_update (ages, raster, pattern->generation);
      set_age_inks (&inks);
    }
  else if (ages)
    life_ages_forget (ages);

  /* Hexagons leave gaps, and stick out over the border. */
  if (style->has_hexagons)
    {
      life_set_source (cr, inks.palette.ground, 1);
      cairo_paint (cr);
    }
  else
    paint_samples (cr, &blit, shown, picks, &inks);
  if (!life_grid_is_endless (&grid))
    life_paint_border (cr, &grid, viewport, style);
  if (style->has_hexagons)
    paint_samples (cr, &blit, shown, picks, &inks);
  if (style->major_lines)
    paint_major_lines (cr, &blit, &inks.palette);
}

void
life_paint (cairo_t *cr, const LifePattern *pattern, const LifeViewport *viewport,
            const LifeStyle *style, LifeAges *ages)
{
  g_auto (LifeSlant) slant = life_slant_begin (cr, viewport);
  LifeStyle suited = life_style_suit (style, pattern->rule);

  suited.has_hexagons = viewport->lattice == LIFE_LATTICE_HEXAGONAL;
  paint_upright (cr, pattern, slant.viewport, &suited, ages);
}

void
life_paint_ghost (cairo_t *cr, const LifeCells *cells, const LifeRule *rule,
                  const LifeViewport *viewport, const LifeStyle *style, LifeColour colour,
                  double alpha)
{
  g_auto (LifeSlant) slant = life_slant_begin (cr, viewport);
  const LifeBlit blit = { slant.viewport,
                          get_device_scale (style),
                          { 0, 0, slant.viewport->width, viewport->height } };
  g_autoptr (LifeRaster) picks = NULL;
  g_autoptr (LifeRaster) raster = read_raster (cells, rule, &blit, &picks);
  Inks inks;

  init_inks (&inks, style, colour);
  inks.alpha = alpha;
  if (rule)
    set_ghost_inks (&inks, rule);
  paint_samples (cr, &blit, raster, picks, &inks);
}

void
life_paint_overlay (cairo_t *cr, const LifeCells *cells, const LifeViewport *viewport,
                    const LifeStyle *style, LifeColour colour, double alpha)
{
  life_paint_ghost (cr, cells, NULL, viewport, style, colour, alpha);
}

/* Discs that overlap merge, so that an object has one ring and not one for each cell. */
static void
paint_rings (cairo_t *cr, const LifeCells *cells, const LifeViewport *viewport,
             const LifePalette *palette)
{
  const LifeRect visible = life_viewport_get_rect (viewport);
  g_autoptr (LifeCells) shown = life_cells_crop (cells, &visible);
  g_autoptr (GArray) list = NULL;

  if (life_cells_count (shown) > MAX_RINGED_CELLS)
    return;
  list = life_cells_list (shown, NULL);
  for (guint i = 0; i < list->len; i++)
    {
      const LifeCell *cell = &g_array_index (list, LifeCell, i);
      const LifeBox box = life_viewport_get_box (viewport, &(LifeRect){ cell->x, cell->y, 1, 1 });

      cairo_new_sub_path (cr);
      cairo_arc (cr, box.x + box.width / 2, box.y + box.height / 2, RING_RADIUS, 0, 2 * G_PI);
    }
  cairo_set_line_width (cr, 3);
  life_set_source (cr, palette->highlight, 1);
  cairo_stroke_preserve (cr);
  life_set_source (cr, life_colour_mix (palette->ground, palette->highlight, 0.12), 1);
  cairo_fill (cr);
}

static void
pale_grid (cairo_t *cr, const LifeGrid *grid, const LifeViewport *viewport, LifeColour ground)
{
  g_auto (LifeSlant) slant = life_slant_begin (cr, viewport);
  const LifeBox inside = life_border_get_inside (grid, slant.viewport);

  cairo_rectangle (cr, inside.x, inside.y, inside.width, inside.height);
  life_set_source (cr, ground, 0.7);
  cairo_fill (cr);
}

void
life_paint_highlight (cairo_t *cr, const LifeCells *cells, const LifeGrid *grid,
                      const LifeViewport *viewport, const LifeStyle *style)
{
  const LifePalette palette = life_style_get_palette (style);

  cairo_save (cr);
  pale_grid (cr, grid, viewport, palette.ground);
  if (life_viewport_get_cell_size (viewport) < LIFE_SHAPE_SIZE)
    paint_rings (cr, cells, viewport, &palette);
  life_paint_overlay (cr, cells, viewport, style, palette.highlight, 1);
  cairo_restore (cr);
}

LifeViewport *
life_thumbnail_viewport_new (const LifePattern *pattern, int width, int height)
{
  LifeViewport *viewport = life_viewport_new (width, height);
  g_autoptr (LifeBounds) bounds = life_cells_get_bounds (pattern->cells);
  const int side = MIN (width, height);

  life_viewport_suit_rule (viewport, pattern->rule);
  life_viewport_fit (viewport, bounds, side / 16.0, MAX (side / 6, 1));
  return viewport;
}

void
life_paint_thumbnail (cairo_t *cr, const LifePattern *pattern, int width, int height,
                      const LifeStyle *style)
{
  g_autoptr (LifeViewport) viewport = life_thumbnail_viewport_new (pattern, width, height);

  life_paint (cr, pattern, viewport, style, NULL);
}
