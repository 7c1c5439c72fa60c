/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Predecessors and stabilisations, beside what experts do: the plain encoding of Life, 190 clauses
 * a cell, given whole to the cadical program. Both get the same cells and margin. The baseline's
 * time leaves out writing its file, and for a Garden of Eden it is told to look for that proof. */

#include "helpers.h"

#include "analysis/solve/life-predecessor.h"
#include "analysis/solve/life-solve.h"
#include "analysis/solve/life-stabilise.h"

#include <glib/gstdio.h>
#include <math.h>

#define MAX_SECONDS 20

#define LIFE_WORD                                                                                  \
  "o5b3ob5ob5o$o6bo2bo5bo$o6bo2bo5bo$o6bo2b4o2b4o$o6bo2bo5bo$o6bo2bo5bo$5ob3obo5b5o!"
#define HELLO_WORD                                                                                 \
  "o3bob5obo5bo6b3o$o3bobo5bo5bo5bo3bo$o3bobo5bo5bo5bo3bo$5ob4o2bo5bo5bo3bo$o3bobo5bo5bo5bo3bo$"   \
  "o3bobo5bo5bo5bo3bo$o3bob5ob5ob5o2b3o!"

typedef struct
{
  const char *title;
  LifePuzzleKind kind; /* Of the baseline's puzzle */
  guint generations;
  const char *rle; /* Or else a soup of this side and age: */
  int side, age;
} Job;

static const Job jobs[] = {
  { "LIFE, 1 back", LIFE_PUZZLE_PAST, 1, LIFE_WORD },
  { "LIFE, 2 back", LIFE_PUZZLE_PAST, 2, LIFE_WORD },
  { "LIFE, 3 back", LIFE_PUZZLE_PAST, 3, LIFE_WORD },
  { "HELLO, 2 back", LIFE_PUZZLE_PAST, 2, HELLO_WORD },
  { "HELLO, 3 back", LIFE_PUZZLE_PAST, 3, HELLO_WORD },
  { "HELLO, 4 back", LIFE_PUZZLE_PAST, 4, HELLO_WORD },
  { "A 20x20 soup, 1 back", LIFE_PUZZLE_PAST, 1, NULL, 20, 0 },
  { "A 100x100 soup, 1 back", LIFE_PUZZLE_PAST, 1, NULL, 100, 0 },
  { "A 100x100 soup at generation 30, 1 back", LIFE_PUZZLE_PAST, 1, NULL, 100, 30 },
  { "A 16x16 soup at generation 10, 2 back", LIFE_PUZZLE_PAST, 2, NULL, 16, 10 },
  { "A 10x10 soup at generation 10, 4 back", LIFE_PUZZLE_PAST, 4, NULL, 10, 10 },
  { "The 12x12 Garden of Eden", LIFE_PUZZLE_CONE, 1, GARDEN_12 },
  { "The 10x10 Garden of Eden", LIFE_PUZZLE_CONE, 1, GARDEN_10 },
  { "Two eaters, welded", LIFE_PUZZLE_CYCLE, 1, "2o7b2o$obo5bobo$2bo5bo!" },
  { "A dotted line, made still", LIFE_PUZZLE_CYCLE, 1, "2ob2ob2ob2ob2ob2ob2ob2ob2ob2o!" },
  { "A row of 5, given period 2", LIFE_PUZZLE_CYCLE, 2, "5o!" },
  { "A row of 3, given period 3", LIFE_PUZZLE_CYCLE, 3, "3o!" },
};

/* In a clause: 0 is false, G_MAXINT is true, and others are as in DIMACS. */
static int
get_literal (const LifePuzzle *puzzle, guint layer, int site, gboolean is_live)
{
  const int index = (int) life_puzzle_index (puzzle, layer, MAX (site, 0));
  const guint8 cell = site < 0 ? LIFE_CELL_DEAD : puzzle->cells[index];

  if (cell == LIFE_CELL_FREE)
    return is_live ? index + 1 : -index - 1;
  return cell == is_live ? G_MAXINT : 0;
}

static guint
write_clause (GString *text, const int *literals, guint length)
{
  for (guint i = 0; i < length; i++)
    if (literals[i] == G_MAXINT)
      return 0;
  for (guint i = 0; i < length; i++)
    if (literals[i] != 0)
      g_string_append_printf (text, "%d ", literals[i]);
  g_string_append (text, "0\n");
  return 1;
}

/* For each choice of so many neighbours: if they are live (or dead), and perhaps the rest dead and
 * the centre as given, the cell's fate follows. 70 + 8 + 28 + 28 + 56 clauses. */
static guint
write_cell (GString *text, const LifePuzzle *puzzle, guint layer, int site)
{
  static const struct
  {
    int chosen, n_rest_dead, centre;
    gboolean are_live, lives;
  } families[] = {
    { 4, 0, -1, TRUE, FALSE },  { 7, 0, -1, FALSE, FALSE }, { 6, 0, FALSE, FALSE, FALSE },
    { 2, 5, TRUE, TRUE, TRUE }, { 3, 5, -1, TRUE, TRUE },
  };
  const guint before = (layer > 0 ? layer : puzzle->n_layers) - 1;
  const int *around = puzzle->board->sites[site].around;
  guint count = 0;

  for (guint f = 0; f < G_N_ELEMENTS (families); f++)
    for (guint choice = 0; choice < 256; choice++)
      {
        int literals[10] = { 0 }, n_dead = 0;

        if (__builtin_popcount (choice) != families[f].chosen)
          continue;
        for (int k = 0; k < 8; k++)
          if (choice >> k & 1)
            literals[k] = get_literal (puzzle, before, around[k + k / 4], !families[f].are_live);
          else if (n_dead++ < families[f].n_rest_dead)
            literals[k] = get_literal (puzzle, before, around[k + k / 4], TRUE);
        if (families[f].centre >= 0)
          literals[8] = get_literal (puzzle, before, site, !families[f].centre);
        literals[9] = get_literal (puzzle, layer, site, families[f].lives);
        count += write_clause (text, literals, G_N_ELEMENTS (literals));
      }
  return count;
}

/* The periods here are prime, so it is enough that some cell is born in the first step. */
static guint
write_change (GString *text, const LifePuzzle *puzzle)
{
  g_autofree int *births = g_new (int, puzzle->board->length);
  guint count = 0;

  for (int site = 0; site < (int) puzzle->board->length; site++)
    {
      births[site] = (int) life_puzzle_count_cells (puzzle) + site + 1;
      for (guint layer = 0; layer < 2; layer++)
        count += write_clause (
            text, (int[]){ -births[site], get_literal (puzzle, layer, site, layer == 1) }, 2);
    }
  return count + write_clause (text, births, puzzle->board->length);
}

static double
seconds_since (gint64 time)
{
  return (double) (g_get_monotonic_time () - time) / G_TIME_SPAN_SECOND;
}

/* @status is 10 for yes, 20 for no and 0 for out of time. */
static double
time_baseline (const LifePuzzle *puzzle, int *status)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *path = NULL, *header = NULL;
  guint count = 0;
  gint64 began;
  double seconds;

  for (guint layer = 0; layer < puzzle->n_layers; layer++)
    for (int site = 0; site < (int) puzzle->board->length; site++)
      if (life_puzzle_is_tied (puzzle, layer, site))
        count += write_cell (text, puzzle, layer, site);
  if (puzzle->kind == LIFE_PUZZLE_CYCLE && puzzle->n_layers > 1)
    count += write_change (text, puzzle);
  header = g_strdup_printf ("p cnf %u %u\n", (puzzle->n_layers + 1) * puzzle->board->length, count);
  g_string_prepend (text, header);
  g_close (g_file_open_tmp ("life-XXXXXX.cnf", &path, NULL), NULL);
  if (!g_file_set_contents (path, text->str, (gssize) text->len, NULL))
    g_error ("Cannot write %s", path);

  began = g_get_monotonic_time ();
  if (!g_spawn_sync (
          NULL, (char *[]){ "cadical", "-q", "-n", "-t", G_STRINGIFY (MAX_SECONDS), path, NULL },
          NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL, NULL, NULL, status,
          NULL))
    g_error ("The benchmark needs Debian's cadical package");
  seconds = seconds_since (began);
  *status = WEXITSTATUS (*status);
  g_unlink (path);
  return seconds;
}

static void
note_first_answer (double fraction, gpointer data)
{
  if (fraction == LIFE_SOLVE_FIRST_ANSWER)
    *(gint64 *) data = g_get_monotonic_time ();
}

/* Returns our time as a share of the baseline's. */
static double
run_job (const Job *job)
{
  g_autoptr (LifePattern) pattern = job->rle ? make ("B3/S23", job->rle) : make_soup (1, job->side);
  LifeSolveOptions options = { job->generations, LIFE_DEFAULT_MARGIN, MAX_SECONDS };
  g_autoptr (LifeSolution) solution = NULL;
  g_autoptr (LifePuzzle) puzzle = NULL;
  gint64 began, answered = 0;
  double first, whole, baseline;
  LifeRect box;
  int status = 0;

  advance (&pattern, job->age);
  began = g_get_monotonic_time ();
  solution = (job->kind == LIFE_PUZZLE_CYCLE ? life_stabilise : life_find_predecessor) (
      pattern, &options, &(LifeJob){ .progress = note_first_answer, .progress_data = &answered },
      NULL);
  g_assert_nonnull (solution);
  whole = seconds_since (began);
  first = (double) (answered - began) / G_TIME_SPAN_SECOND;

  life_cells_get_rect (pattern->cells, &box);
  options.region = job->kind == LIFE_PUZZLE_CONE ? &box : NULL;
  puzzle = life_puzzle_new (job->kind, pattern, &options, NULL, NULL);
  baseline = time_baseline (puzzle, &status);
  if (status != 0 && solution->outcome != LIFE_SOLVED_UNKNOWN)
    g_assert_cmpint (status, ==, solution->pattern ? 10 : 20);

  g_print ("| %s | %s | %.3f s | %.3f s | %s%.3f s | %.2f |\n", job->title,
           life_solved_to_string (solution->outcome), first, whole, status == 0 ? "over " : "",
           baseline, first / baseline);
  return first / baseline;
}

/* Runs the jobs whose titles contain the argument, or all. */
int
main (int argc, char **argv)
{
  double sum = 0, count = 0;

  g_print ("| Job | Result | First answer | Made small | Baseline | Ratio (target 0.5) |\n"
           "|---|---|--:|--:|--:|--:|\n");
  for (guint i = 0; i < G_N_ELEMENTS (jobs); i++)
    if (argc < 2 || strstr (jobs[i].title, argv[1]))
      {
        sum += log (run_job (&jobs[i]));
        count++;
      }
  g_print ("| Geometric mean | | | | | %.2f |\n", exp (sum / count));
  return 0;
}
