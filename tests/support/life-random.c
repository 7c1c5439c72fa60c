/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/life-random.h"

#include "core/life-builder.h"

const char *
life_random_rule_to_name (LifeRandomRule kind)
{
  static const char *const names[LIFE_N_RANDOM_RULES] = {
    "conway", "life-like", "b0-alternating", "b0-inverted", "hexagonal", "von-neumann",
    "hensel", "map",       "wolfram",        "generations", "history"
  };

  return names[kind];
}

const char *
life_random_grid_to_name (LifeRandomGrid kind)
{
  static const char *const names[LIFE_N_RANDOM_GRIDS] = { "walls", "torus",         "shifted-torus",
                                                          "klein", "cross-surface", "sphere",
                                                          "tube",  "endless" };

  return names[kind];
}

static int
pick (GRand *random, int lowest, int highest)
{
  return g_rand_int_range (random, lowest, highest + 1);
}

static guint
count_neighbours (LifeNeighbourhood neighbourhood)
{
  return neighbourhood == LIFE_NEIGHBOURHOOD_MOORE       ? 8
         : neighbourhood == LIFE_NEIGHBOURHOOD_HEXAGONAL ? 6
                                                         : 4;
}

static LifeNeighbourhood
pick_neighbourhood (GRand *random)
{
  return g_rand_boolean (random) ? LIFE_NEIGHBOURHOOD_MOORE
                                 : (LifeNeighbourhood) pick (random, 1, 2);
}

static LifeRule *
make_totalistic (GRand *random, LifeRandomRule kind, LifeNeighbourhood neighbourhood, guint states)
{
  const guint all = 1U << count_neighbours (neighbourhood);
  guint birth = g_rand_int (random) % all * 2;
  guint survival = g_rand_int (random) % (2 * all);

  if (kind == LIFE_RANDOM_B0_ALTERNATING || kind == LIFE_RANDOM_B0_INVERTED)
    {
      birth |= 1;
      survival = kind == LIFE_RANDOM_B0_INVERTED ? survival | all : survival & ~all;
    }
  return life_rule_new_totalistic (birth, survival, neighbourhood, states);
}

static void
append_hensel (GString *text, GRand *random, int lowest)
{
  static const char *const letters[] = { "", "ce", "aceikn", "aceijknqry", "aceijknqrtwyz" };

  for (int count = lowest; count <= 8; count++)
    if (g_rand_boolean (random))
      {
        g_string_append_printf (text, "%d", count);
        for (const char *letter = letters[MIN (count, 8 - count)]; *letter; letter++)
          if (g_rand_boolean (random))
            g_string_append_c (text, *letter);
      }
}

static void
append_map (GString *text, GRand *random, gboolean may_have_b0)
{
  guint8 table[LIFE_N_BLOCKS / 8];

  for (gsize i = 0; i < sizeof table; i++)
    table[i] = g_rand_int (random);
  if (!may_have_b0)
    table[0] &= 0x7f;

  g_autofree char *encoded = g_base64_encode (table, sizeof table);

  g_string_append_printf (text, "MAP%.86s", encoded);
}

static LifeRule *
make_from_text (GRand *random, LifeRandomRule kind, guint states)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GError) error = NULL;
  LifeRule *rule;

  if (kind == LIFE_RANDOM_HENSEL)
    {
      append_hensel (g_string_append (text, "B"), random, 1);
      append_hensel (g_string_append (text, "/S"), random, 0);
    }
  else if (kind == LIFE_RANDOM_MAP)
    append_map (text, random, states == 2);
  else if (kind == LIFE_RANDOM_WOLFRAM)
    g_string_printf (text, "W%d", 2 * pick (random, 0, 127));
  else if (g_rand_boolean (random))
    g_string_assign (text, "LifeHistory");
  else
    {
      g_autoptr (LifeRule) plain = make_totalistic (random, kind, pick_neighbourhood (random), 2);

      g_string_printf (text, "%sHistory", life_rule_get_name (plain));
    }
  if (states > 2)
    g_string_append_printf (text, "/%u", states);

  rule = life_rule_parse (text->str, NULL, &error);
  g_assert_no_error (error);
  return rule;
}

static LifeRule *
make_generations (GRand *random)
{
  const int top = 1 << pick (random, 2, 8);
  const guint states = pick (random, 0, 2) == 0 ? top : pick (random, top / 2 + 1, top);
  const int form = pick (random, 0, 3);

  if (form < 2)
    return make_from_text (random, form == 0 ? LIFE_RANDOM_HENSEL : LIFE_RANDOM_MAP, states);
  return make_totalistic (random, LIFE_RANDOM_GENERATIONS, pick_neighbourhood (random), states);
}

LifeRule *
life_random_rule (GRand *random, LifeRandomRule kind)
{
  switch (kind)
    {
    case LIFE_RANDOM_CONWAY:
      return life_rule_ref (life_rule_conway ());
    case LIFE_RANDOM_LIFE_LIKE:
      return make_totalistic (random, kind, LIFE_NEIGHBOURHOOD_MOORE, 2);
    case LIFE_RANDOM_B0_ALTERNATING:
    case LIFE_RANDOM_B0_INVERTED:
      return make_totalistic (random, kind, pick_neighbourhood (random), 2);
    case LIFE_RANDOM_HEXAGONAL:
      return make_totalistic (random, kind, LIFE_NEIGHBOURHOOD_HEXAGONAL, 2);
    case LIFE_RANDOM_VON_NEUMANN:
      return make_totalistic (random, kind, LIFE_NEIGHBOURHOOD_VON_NEUMANN, 2);
    case LIFE_RANDOM_GENERATIONS:
      return make_generations (random);
    default:
      return make_from_text (random, kind, 2);
    }
}

static guint
pick_side (GRand *random, int max_side)
{
  const int side = pick (random, 1, max_side);

  switch (pick (random, 0, 3))
    {
    case 0:
      return side % MIN (max_side, 6) + 1;
    case 1:
      {
        const int near = (side + 31) / 32 * 32 + pick (random, -1, 1);

        return MIN (near, max_side);
      }
    default:
      return side;
    }
}

LifeGrid
life_random_grid_of_size (GRand *random, LifeRandomGrid kind, guint width, guint height)
{
  const gboolean across = g_rand_boolean (random);
  const gint64 side = across ? width : height;
  LifeGrid grid = { .width = width, .height = height };
  gint64 *shift = across ? &grid.shift_x : &grid.shift_y;

  switch (kind)
    {
    case LIFE_RANDOM_WALLS:
      break;
    case LIFE_RANDOM_TORUS:
      grid.topology = LIFE_TOPOLOGY_TORUS;
      break;
    case LIFE_RANDOM_SHIFTED_TORUS:
      grid.topology = LIFE_TOPOLOGY_TORUS;
      *shift = pick (random, 1 - side, side - 1);
      break;
    case LIFE_RANDOM_KLEIN:
      grid.topology = across ? LIFE_TOPOLOGY_KLEIN_X : LIFE_TOPOLOGY_KLEIN_Y;
      *shift = side % 2 == 0 && g_rand_boolean (random);
      break;
    case LIFE_RANDOM_CROSS_SURFACE:
      grid.topology = LIFE_TOPOLOGY_CROSS_SURFACE;
      break;
    case LIFE_RANDOM_SPHERE:
      grid.topology = LIFE_TOPOLOGY_SPHERE;
      grid.height = width;
      break;
    case LIFE_RANDOM_TUBE:
      grid.topology = g_rand_boolean (random) ? LIFE_TOPOLOGY_TORUS : LIFE_TOPOLOGY_PLANE;
      *(across ? &grid.width : &grid.height) = 0;
      break;
    default:
      return LIFE_GRID_ENDLESS;
    }

  /* By way of its name, so that it is in the form that a file would give. */
  g_autoptr (GString) suffix = g_string_new (NULL);

  life_grid_append_suffix (&grid, suffix);
  g_assert_true (life_grid_parse (suffix->str + 1, &grid, NULL));
  return grid;
}

LifeGrid
life_random_grid (GRand *random, LifeRandomGrid kind, guint max_side)
{
  const guint width = pick_side (random, max_side);
  const guint height = pick_side (random, max_side);

  return life_random_grid_of_size (random, kind, width, height);
}

LifeCells *
life_random_cells (GRand *random, const LifeRule *rule, const LifeRect *rect)
{
  const guint density = pick (random, 30, 220);
  g_autofree guint8 *states = g_malloc0 (rect->width * rect->height);

  for (gint64 i = 0; i < rect->width * rect->height; i++)
    {
      const guint32 bits = g_rand_int (random);

      /* Mostly state 1, or rules with many states would have nothing to count. */
      if ((bits & 0xff) < density)
        states[i] = bits & 0x300 ? 1 : 1 + (bits >> 10) % (life_rule_get_states (rule) - 1);
    }
  return life_cells_new_from_states (rect, states);
}

LifePattern *
life_random_pattern (GRand *random, const LifeRule *rule, const LifeGrid *grid, guint max_side)
{
  LifeRect rect = life_grid_get_rect (grid);
  mpz_t generation;

  if (grid->width == 0)
    {
      rect.x = pick (random, -100, 100);
      rect.width = pick_side (random, max_side);
    }
  if (grid->height == 0)
    {
      rect.y = pick (random, -100, 100);
      rect.height = pick_side (random, max_side);
    }

  g_autoptr (LifeCells) cells = life_random_cells (random, rule, &rect);
  g_autoptr (LifePattern) start = life_pattern_new (cells, rule, grid);

  mpz_init_set_ui (generation, pick (random, 0, 3));

  LifePattern *pattern = life_pattern_with_generation (start, generation);

  mpz_clear (generation);
  return pattern;
}
