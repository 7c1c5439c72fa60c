/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "analysis/search/life-named-soup.h"

#include "core/life-edit.h"
#include "core/life-error.h"

#include <glib/gi18n.h>

#define BITS 256

/* @copies are pairs of letters. The first is a block: A for the bits in rows, T for its transpose,
 * and U or L for the upper or lower triangle with its transpose. The second lays that down as it is
 * (-), mirrored left to right (H) or top to bottom (V), or both (R). A mirror takes x to
 * -@a - x, and y to -@b - y. */
struct _LifeSoupSymmetry
{
  const char *name, *copies;
  int a, b, width;
};

static const LifeSoupSymmetry symmetries[] = {
  { "C1", "A-", 0, 0, 16 },          { "C2_1", "A-AR", 0, 0, 16 },
  { "C2_2", "T-TR", 1, 0, 16 },      { "C2_4", "A-AR", 1, 1, 16 },
  { "C4_1", "A-ARTHTV", 0, 0, 16 },  { "C4_4", "A-ARTHTV", 1, 1, 16 },
  { "D2_+1", "A-AV", 0, 0, 16 },     { "D2_+2", "A-AV", 0, 1, 16 },
  { "D2_x", "U-", 0, 0, 16 },        { "D4_+1", "A-ARAHAV", 0, 0, 16 },
  { "D4_+2", "A-ARAHAV", 1, 0, 16 }, { "D4_+4", "A-ARAHAV", 1, 1, 16 },
  { "D4_x1", "U-URLHLV", 0, 0, 16 }, { "D4_x4", "U-URLHLV", 1, 1, 16 },
  { "D8_1", "U-URUHUV", 0, 0, 16 },  { "D8_4", "U-URUHUV", 1, 1, 16 },
  { "8x32", "A-", 0, 0, 32 },        { "4x64", "A-", 0, 0, 64 },
  { "2x128", "A-", 0, 0, 128 },      { "1x256", "A-", 0, 0, 256 },
};

const LifeSoupSymmetry *
life_soup_symmetry_find (const char *name, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (symmetries); i++)
    {
      if (g_ascii_strcasecmp (name, symmetries[i].name) == 0)
        return &symmetries[i];
      g_string_append_printf (names, "%s%s", i ? ", " : "", symmetries[i].name);
    }
  g_set_error (error, LIFE_ERROR, LIFE_ERROR_INVALID, _ ("the symmetry must be one of %s"),
               names->str);
  return NULL;
}

const LifeSoupSymmetry *
life_soup_symmetry_get (guint index)
{
  return index < G_N_ELEMENTS (symmetries) ? &symmetries[index] : NULL;
}

const char *
life_soup_symmetry_get_name (const LifeSoupSymmetry *self)
{
  return self->name;
}

static LifeCell
place (const LifeSoupSymmetry *symmetry, char mirror, int x, int y)
{
  return (LifeCell){ mirror == 'H' || mirror == 'R' ? -symmetry->a - x : x,
                     mirror == 'V' || mirror == 'R' ? -symmetry->b - y : y, 1 };
}

/* The cells of block A. */
static gsize
list_bits (const char *name, int width, LifeCell *cells)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  guint8 digest[BITS / 8];
  gsize size = sizeof digest, n_cells = 0;

  g_checksum_update (checksum, (const guchar *) name, -1);
  g_checksum_get_digest (checksum, digest, &size);
  for (int y = 0, i = 0; i < BITS; y++)
    for (int x = 0; x < width; x++, i++)
      {
        cells[n_cells] = (LifeCell){ x, y, 1 };
        n_cells += digest[i / 8] >> (7 - i % 8) & 1;
      }
  return n_cells;
}

gsize
life_named_soup_list (const char *name, const LifeSoupSymmetry *symmetry,
                      LifeCell cells[LIFE_MOST_SOUP_CELLS])
{
  /* Catagolue keeps another layout for the roots of one early searcher */
  const char *copies = g_str_equal (symmetry->name, "C2_2") && g_str_has_prefix (name, "l_")
                           ? "A-AR"
                           : symmetry->copies;
  LifeCell bits[BITS];
  const gsize n_bits = list_bits (name, symmetry->width, bits);
  gsize n_cells = 0;

  for (const char *copy = copies; *copy; copy += 2)
    for (const LifeCell *bit = bits; bit < bits + n_bits; bit++)
      {
        const int x = (int) bit->x, y = (int) bit->y;

        if ((copy[0] == 'U' && x < y) || (copy[0] == 'L' && x > y))
          continue;
        if (copy[0] != 'T')
          cells[n_cells++] = place (symmetry, copy[1], x, y);
        if (copy[0] != 'A')
          cells[n_cells++] = place (symmetry, copy[1], y, x);
      }
  return n_cells;
}

LifeCells *
life_named_soup_new (const char *name, const LifeSoupSymmetry *symmetry)
{
  g_autoptr (LifeCells) nothing = life_cells_new_empty ();
  LifeCell cells[LIFE_MOST_SOUP_CELLS];
  const gsize n_cells = life_named_soup_list (name, symmetry, cells);

  return life_cells_set (nothing, cells, n_cells);
}
