/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Any haul that is accepted must come back the same from its own text, and add up with another.
 * Half of the inputs follow a sound head, so that they reach the tables. */

#include "analysis/search/life-haul-file.h"

#define HEAD "@ROOT a\n@RULE r\n@SYMMETRY s\n@NUM_SOUPS 9\n@NUM_OBJECTS 3\n"

int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);

static void
check_round_trip (const LifeHaul *haul)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = life_haul_to_text (haul);
  g_autoptr (GInputStream) written = g_memory_input_stream_new_from_data (text, -1, NULL);
  g_autoptr (LifeHaul) again = life_haul_read (written, NULL, &error);

  g_assert_no_error (error);

  g_autofree char *same = life_haul_to_text (again);

  g_assert_cmpstr (text, ==, same);
  g_assert_true (life_haul_merge (again, haul, NULL) == FALSE || life_haul_count_soups (haul) == 0);
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autoptr (GString) text =
      g_string_append_len (g_string_new (size % 2 ? HEAD : ""), (const char *) data, (gssize) size);
  g_autoptr (GInputStream) stream =
      g_memory_input_stream_new_from_data (text->str, (gssize) text->len, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (LifeHaul) haul = life_haul_read (stream, NULL, &error);

  g_assert_true (!haul != !error);
  if (!haul)
    {
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
      return 0;
    }

  g_autofree char *csv = life_haul_to_csv (haul);
  g_autoptr (LifeHaul) sum = life_haul_new ("a1", haul->rule, haul->symmetry);

  g_assert_true (g_utf8_validate (csv, -1, NULL));
  check_round_trip (haul);
  life_haul_add_range (sum, 3, 12);
  life_haul_add_find (sum, "xs4_33", 1, 5);
  if (life_haul_merge (sum, haul, NULL))
    g_assert_cmpuint (life_haul_count_soups (sum), ==, life_haul_count_soups (haul) + 9);
  check_round_trip (sum);
  return 0;
}
