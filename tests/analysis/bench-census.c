/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Times the census of large settled soups, and prints a Markdown table. */

#include "helpers.h"

#include "analysis/life-settle.h"

#define SIDE 1024

static double
seconds_since (gint64 start)
{
  return (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC;
}

static void
time_soup (const char *title, const LifeGrid *grid)
{
  g_autoptr (LifePattern) soup = make_soup (1, SIDE);
  g_autoptr (LifePattern) start = life_pattern_with_grid (soup, grid);
  g_autoptr (LifePattern) ash = NULL;
  g_autoptr (LifeVerdict) verdict = NULL;
  g_autoptr (LifeCensus) census = NULL;
  gint64 began = g_get_monotonic_time ();
  double settling;
  double counting;

  ash = life_run_until_settled (start, LIFE_DEFAULT_SETTLE_LIMIT, &verdict, NULL, NULL);
  settling = seconds_since (began);
  g_assert_nonnull (verdict);

  began = g_get_monotonic_time ();
  census = life_census_take (ash, NULL, NULL);
  counting = seconds_since (began);
  assert_accounts_for_all (census);
  for (guint i = 0; i < census->rows->len; i++)
    g_assert_nonnull (((const LifeCensusRow *) census->rows->pdata[i])->apgcode);

  g_print ("| %s | %lu | %.2f s | %u | %.2f s | under 1 s |\n", title,
           mpz_get_ui (verdict->generation), settling, census->objects->len, counting);
}

int
main (void)
{
  g_print ("| 1024x1024 soup | Settles at | Finding that | Objects | Census | Target |\n"
           "|---|--:|--:|--:|--:|---|\n");
  time_soup ("torus", &(LifeGrid){ LIFE_TOPOLOGY_TORUS, SIDE, SIDE });
  time_soup ("endless", &LIFE_GRID_ENDLESS);
  return 0;
}
