/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The searches against the engine, which runs every pattern of a small frame. */

#include "helpers.h"

#include "analysis/shape/life-plain.h"
#include "analysis/solve/life-lanes.h"
#include "analysis/solve/life-predecessor.h"
#include "analysis/solve/life-stabilise.h"
#include "core/life-edit.h"
#include "core/life-error.h"

#define N_QUESTIONS 40
#define NONE G_MAXUINT

typedef struct
{
  const char *name, *rule;
  guint generations;
  int margin;
  int width, height; /* Of the frame: a question's box with its margin, or all of a finite grid */
} Case;

static LifeRect
get_frame (const Case *c)
{
  return (LifeRect){ -(c->width / 2), -(c->height / 2), c->width, c->height };
}

static LifePattern *
from_bits (const LifePattern *world, const LifeRect *frame, guint bits)
{
  LifeCell list[32];
  g_autoptr (LifeCells) cells = NULL;
  guint n = 0;

  for (int i = 0; i < frame->width * frame->height; i++)
    if (bits >> i & 1)
      list[n++] = (LifeCell){ frame->x + i % frame->width, frame->y + i / frame->width, 1 };
  cells = life_cells_new_from_list (list, n);
  return life_pattern_with_cells (world, cells);
}

/* NONE if some cell is outside the frame. */
static guint
to_bits (const LifePattern *pattern, const LifeRect *frame)
{
  guint bits = 0;

  for (int i = 0; i < frame->width * frame->height; i++)
    if (life_cells_get (pattern->cells, frame->x + i % frame->width, frame->y + i / frame->width))
      bits |= 1U << i;
  return (guint64) __builtin_popcount (bits) == life_cells_count (pattern->cells) ? bits : NONE;
}

/* What each pattern of the frame becomes. */
static guint *
run_all (const LifePattern *world, const LifeRect *frame, guint generations)
{
  const guint count = 1U << (frame->width * frame->height);
  const LifeJob job = life_job_without_progress (&(LifeJob){ .threads = 1 });
  guint *futures = g_new (guint, count);

  for (guint bits = 0; bits < count; bits++)
    {
      g_autoptr (LifePattern) start = from_bits (world, frame, bits);
      g_autoptr (LifePattern) later = life_advance (start, generations, &job, NULL);

      futures[bits] = to_bits (later, frame);
    }
  return futures;
}

/* Whether the search would look at just the frame. */
static gboolean
fits (const Case *c, const LifePattern *question)
{
  const LifeRect frame = get_frame (c);
  LifeRect box;

  life_cells_get_rect (question->cells, &box);
  if (life_rect_is_empty (&box))
    return FALSE;
  box = life_rect_grow (&box, c->margin);
  return life_grid_is_finite (&question->grid) || memcmp (&box, &frame, sizeof box) == 0;
}

static LifeSolution *
ask (LifeSolveFunc func, const LifePattern *pattern, const LifeSolveOptions *options)
{
  g_autoptr (GError) error = NULL;
  LifeSolution *solution = func (pattern, options, NULL, &error);

  g_assert_no_error (error);
  return solution;
}

static void
test_every_past (gconstpointer data)
{
  const Case *c = data;
  const LifeRect frame = get_frame (c);
  const int count = 1 << (c->width * c->height);
  g_autoptr (LifePattern) world = blank (c->rule);
  g_autofree guint *futures = run_all (world, &frame, c->generations);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  guint n_yes = 0, n_no = 0;

  while (n_yes + n_no < N_QUESTIONS)
    {
      /* Few patterns have a past in so small a frame, so every other one is sure to. */
      const guint drawn = g_rand_int_range (random, 0, count);
      const guint wanted = (n_yes + n_no) % 2 ? futures[drawn] : drawn;
      g_autoptr (LifePattern) question = from_bits (world, &frame, wanted);
      g_autoptr (LifeSolution) solution = NULL;
      gboolean exists = FALSE;

      if (wanted == NONE || !fits (c, question))
        continue;
      for (int bits = 0; bits < count; bits++)
        exists = exists || futures[bits] == wanted;
      solution =
          ask (life_find_predecessor, question, &(LifeSolveOptions){ c->generations, c->margin });
      g_assert_cmpint (solution->outcome == LIFE_SOLVED_FOUND, ==, exists);
      g_assert_cmpint (solution->outcome, !=, LIFE_SOLVED_UNKNOWN);
      if (exists)
        {
          g_assert_cmpuint (to_bits (solution->pattern, &frame), !=, NONE);
          g_assert_cmpuint (futures[to_bits (solution->pattern, &frame)], ==, wanted);
        }
      else if (life_grid_is_finite (&world->grid) && c->generations == 1)
        g_assert_cmpint (solution->outcome, ==, LIFE_SOLVED_GARDEN_OF_EDEN);
      else if (life_rule_is_conway (world->rule) && life_grid_is_endless (&world->grid))
        g_assert_cmpint (solution->outcome, ==, LIFE_SOLVED_IMPOSSIBLE);
      *(exists ? &n_yes : &n_no) += 1;
    }
  g_assert_cmpuint (n_yes, >, 0);
  g_assert_cmpuint (n_no, >, 0);
}

/* 0 if it leaves the frame or does not come back within @most generations. */
static guint
find_period (const guint *futures, guint start, guint most)
{
  guint bits = futures[start];

  for (guint period = 1; period <= most && bits != NONE; period++, bits = futures[bits])
    if (bits == start)
      return period;
  return 0;
}

static void
test_every_cycle (gconstpointer data)
{
  const Case *c = data;
  const LifeRect frame = get_frame (c);
  const guint count = 1U << (c->width * c->height);
  g_autoptr (LifePattern) world = blank (c->rule);
  g_autofree guint *futures = run_all (world, &frame, 1);
  g_autoptr (GArray) cycles = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  guint n_yes = 0, n_no = 0;

  for (guint bits = 0; bits < count; bits++)
    if (find_period (futures, bits, c->generations) == c->generations)
      g_array_append_val (cycles, bits);
  while (n_yes + n_no < N_QUESTIONS)
    {
      const guint some = g_array_index (cycles, guint, g_rand_int (random) % cycles->len);
      const guint kept = g_rand_int (random) & (g_rand_boolean (random) ? some : count - 1);
      g_autoptr (LifePattern) question = from_bits (world, &frame, kept);
      g_autoptr (LifeSolution) solution = NULL;
      guint fewest = NONE, answer;

      if (!fits (c, question))
        continue;
      for (guint i = 0; i < cycles->len; i++)
        if ((g_array_index (cycles, guint, i) & kept) == kept)
          fewest = MIN (fewest, (guint) __builtin_popcount (g_array_index (cycles, guint, i)));
      solution = ask (life_stabilise, question, &(LifeSolveOptions){ c->generations, c->margin });
      g_assert_cmpint (solution->outcome, ==,
                       fewest == NONE ? LIFE_SOLVED_IMPOSSIBLE : LIFE_SOLVED_FOUND);
      *(fewest == NONE ? &n_no : &n_yes) += 1;
      if (fewest == NONE)
        continue;
      answer = to_bits (solution->pattern, &frame);
      g_assert_cmpuint (answer, !=, NONE);
      g_assert_cmpuint (answer & kept, ==, kept);
      g_assert_cmpuint (find_period (futures, answer, c->generations), ==, c->generations);
      g_assert_cmpuint (life_cells_count (solution->pattern->cells), ==, fewest);
    }
  g_assert_cmpuint (n_yes, >, 0);
  g_assert_cmpuint (n_no, >, 0);
}

static void
assert_becomes (const LifePattern *start, guint generations, const LifePattern *wanted,
                const LifeRect *region)
{
  g_autoptr (LifePattern) later = life_plain_advance (start, generations, NULL, NULL);
  g_autoptr (LifePattern) plain = life_plain_pattern (wanted);

  g_assert_true (life_cells_equal_within (later->cells, plain->cells, region ?: &LIFE_RECT_REACH));
}

static void
assert_includes (const LifeCells *whole, const LifeCells *part)
{
  g_autoptr (LifeCells) both = life_cells_overlay (whole, part);

  g_assert_true (life_cells_equal (both, whole));
}

static gboolean
always (gpointer data)
{
  return TRUE;
}

/* In a race, a lane that is wrong might never come first. */
static void
test_each_lane (void)
{
  static const LifeLane lanes[] = {
    { life_lane_whole }, { life_lane_close }, { life_lane_sweep }, { life_lane_steps }
  };
  g_autoptr (LifePattern) question = make ("B3/S23", GLIDER);
  g_autoptr (LifePuzzle) puzzle = NULL;

  put (&question, R_PENTOMINO, 20, 9);
  puzzle = life_puzzle_new (LIFE_PUZZLE_PAST, question, &(LifeSolveOptions){ 2, 4 }, NULL, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (lanes); i++)
    {
      g_auto (LifeFinding) finding = lanes[i].run (puzzle, 1, &(LifeSatWatch){ always });
      g_autoptr (GArray) sites = NULL;
      g_autoptr (LifeCells) cells = NULL;
      g_autoptr (LifePattern) start = NULL;

      g_assert_cmpint (finding.outcome, ==, LIFE_SOLVED_FOUND);
      sites = life_puzzle_list_live (puzzle, finding.cells, 0);
      cells = life_puzzle_place (puzzle, sites);
      start = life_pattern_with_cells (question, cells);
      assert_becomes (start, 2, question, NULL);
    }
}

/* The cells outside the core are changed, and it must still have no parent. */
static void
test_garden (void)
{
  g_autoptr (LifePattern) garden = make ("B3/S23", GARDEN_12);
  g_autoptr (LifePattern) noise = make_soup (3, 30);
  const LifeSolveOptions options = { 1, 2, .region = &(LifeRect){ 0, 0, 12, 12 } };
  g_autoptr (LifeSolution) solution = ask (life_find_predecessor, garden, &options);
  g_autoptr (LifeSolution) again = NULL, deeper = NULL;
  g_autoptr (LifeCells) around = NULL, outside = NULL, inside = NULL, cells = NULL;
  g_autoptr (LifePattern) changed = NULL;

  g_assert_cmpint (solution->outcome, ==, LIFE_SOLVED_GARDEN_OF_EDEN);
  g_assert_null (solution->pattern);
  g_assert_cmpuint (life_cells_count (solution->core), <=, 144);
  around = life_cells_subtract (noise->cells, solution->core);
  outside = life_cells_subtract (garden->cells, solution->core);
  inside = life_cells_subtract (garden->cells, outside);
  cells = life_cells_overlay (around, inside);
  changed = life_pattern_with_cells (garden, cells);
  again = ask (life_find_predecessor, changed, &options);
  g_assert_cmpint (again->outcome, ==, LIFE_SOLVED_GARDEN_OF_EDEN);

  put (&garden, BLOCK, 50, 40);
  deeper = ask (life_find_predecessor, garden, &(LifeSolveOptions){ 2, 0 });
  g_assert_cmpint (deeper->outcome, ==, LIFE_SOLVED_GARDEN_OF_EDEN);
}

static void
test_region (void)
{
  const LifeRect region = { -1, -1, 5, 5 };
  g_autoptr (LifePattern) question = make ("B3/S23", GLIDER);
  g_autoptr (LifeSolution) past = NULL, still = NULL;
  g_autoptr (LifeCells) others = NULL;

  put (&question, "o!", 5, 1);
  put (&question, R_PENTOMINO, 1000, 0);
  others = life_cells_erase (question->cells, &region);
  past = ask (life_find_predecessor, question, &(LifeSolveOptions){ 2, 2, .region = &region });
  assert_becomes (past->pattern, 2, question, &region);
  assert_includes (past->pattern->cells, others);

  still = ask (life_stabilise, question,
               &(LifeSolveOptions){ 1, 2, .region = &(LifeRect){ 5, 1, 1, 1 } });
  assert_includes (still->pattern->cells, question->cells);
  g_assert_cmpuint (life_cells_count (still->pattern->cells), ==, 5 + 4 + 5);
  g_assert_true (
      life_cells_equal_within (still->pattern->cells, question->cells, &(LifeRect){ 0, -2, 5, 7 }));
}

static void
test_far_apart (void)
{
  g_autoptr (LifePattern) question = make ("B3/S23", GLIDER);
  g_autoptr (LifePattern) nothing = blank ("B3/S23");
  g_autoptr (LifeSolution) past = NULL, none = NULL;

  put (&question, R_PENTOMINO, 1000000000, -1000000000);
  advance (&question, 5);
  past = ask (life_find_predecessor, question, &(LifeSolveOptions){ 2, LIFE_DEFAULT_MARGIN });
  assert_becomes (past->pattern, 2, question, NULL);
  g_assert_cmpuint (mpz_get_ui (past->pattern->generation), ==, 3);
  none = ask (life_find_predecessor, nothing, &(LifeSolveOptions){ 2, LIFE_DEFAULT_MARGIN });
  g_assert_true (life_cells_is_empty (none->pattern->cells));
}

/* In its own box, three cells of a block are a parent, in four ways. */
static void
test_other_answers (void)
{
  g_autoptr (LifePattern) block = make ("B3/S23", BLOCK);
  g_autoptr (GPtrArray) earlier =
      g_ptr_array_new_with_free_func ((GDestroyNotify) life_pattern_unref);
  guint seen = 0;

  for (;;)
    {
      g_autoptr (LifeSolution) solution =
          ask (life_find_predecessor, block, &(LifeSolveOptions){ 1, 0, .avoid = earlier });
      guint bit;

      if (solution->outcome == LIFE_SOLVED_IMPOSSIBLE)
        break;
      bit = 1U << to_bits (solution->pattern, &(LifeRect){ 0, 0, 2, 2 });
      g_assert_false (seen & bit);
      seen |= bit;
      g_ptr_array_add (earlier, life_pattern_ref (solution->pattern));
    }
  g_assert_cmphex (seen & ~(1U << 15), ==, 1 << 7 | 1 << 11 | 1 << 13 | 1 << 14);
}

/* The heads of two eaters, too close for both tails, with their lanes marked. */
static void
test_weld (void)
{
  g_autoptr (LifePattern) heads =
      make ("LifeHistory", "11D$11D$2D2A3D2A2D$2DA.A.A.A2D$4DA.A4D$3D5.3D!");
  g_autoptr (LifeSolution) weld = ask (life_stabilise, heads, &(LifeSolveOptions){ 1, 4 });
  g_autoptr (LifePattern) fed = NULL;

  g_assert_cmpint (weld->outcome, ==, LIFE_SOLVED_FOUND);
  assert_includes (weld->pattern->cells, heads->cells);
  assert_becomes (weld->pattern, 1, weld->pattern, NULL);

  /* Both still eat. */
  fed = life_pattern_ref (weld->pattern);
  put (&fed, GLIDER, -2, -2);
  put (&fed, "bo$o$3o!", 20, -12);
  assert_becomes (fed, 100, weld->pattern, NULL);
}

static void
test_marks_stay_empty (void)
{
  g_autoptr (LifePattern) marked = make ("LifeHistory", "2A$AD!");
  g_autoptr (LifePattern) trail = make ("LifeHistory", "2A$AB!");
  g_autoptr (LifeSolution) boat = ask (life_stabilise, marked, &(LifeSolveOptions){ 1, 1 });
  g_autoptr (LifeSolution) none = ask (life_stabilise, marked, &(LifeSolveOptions){ 1, 0 });
  g_autoptr (LifeSolution) block = ask (life_stabilise, trail, &(LifeSolveOptions){ 1, 1 });
  g_autoptr (LifePattern) wanted = make ("LifeHistory", "2A$ADA$.A!");

  g_assert_true (life_cells_equal (boat->pattern->cells, wanted->cells));
  g_assert_cmpint (none->outcome, ==, LIFE_SOLVED_IMPOSSIBLE);
  g_assert_cmpuint (life_cells_get (block->pattern->cells, 1, 1), ==, 1);
}

static void
assert_refused (const char *rule, const char *rle, const LifeSolveOptions *options, gsize memory,
                LifeError code)
{
  g_autoptr (LifePattern) pattern = make (rule, rle);
  g_autoptr (GError) early = NULL, error = NULL;
  const LifeJob job = { .memory = memory };

  g_assert_false (life_can_stabilise (pattern, options, &job, &early));
  g_assert_error (early, LIFE_ERROR, (int) code);
  g_assert_null (life_find_predecessor (pattern, options, &job, &error));
  g_assert_error (error, LIFE_ERROR, (int) code);
}

static void
test_refusals (void)
{
  const LifeSolveOptions usual = LIFE_SOLVE_OPTIONS_INIT;

  assert_refused ("B03/S23", BLOCK, &usual, 0, LIFE_ERROR_UNSUPPORTED);
  assert_refused ("23/3/3", "2A!", &usual, 0, LIFE_ERROR_UNSUPPORTED);
  assert_refused ("LifeHistory", "2AF!", &usual, 0, LIFE_ERROR_UNSUPPORTED);
  assert_refused ("B3/S23", BLOCK, &(LifeSolveOptions){ 65, 1 }, 0, LIFE_ERROR_LIMIT);
  assert_refused ("B3/S23", BLOCK, &(LifeSolveOptions){ 1, 65 }, 0, LIFE_ERROR_LIMIT);
  assert_refused ("B3/S23", BLOCK, &(LifeSolveOptions){ 64, 64 }, 0, LIFE_ERROR_LIMIT);
  assert_refused ("B3/S23", BLOCK, &usual, 100000, LIFE_ERROR_MEMORY);
}

static gpointer
cancel_soon (gpointer cancellable)
{
  g_usleep (50000);
  g_cancellable_cancel (cancellable);
  return NULL;
}

/* The question is far too hard to be answered. */
static void
test_stopping (void)
{
  g_autoptr (LifePattern) soup = make_soup (1, 20);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (LifeSolution) late =
      ask (life_find_predecessor, soup, &(LifeSolveOptions){ 8, 8, 1e-6 });
  GThread *thread = g_thread_new ("cancel", cancel_soon, cancellable);

  g_assert_cmpint (late->outcome, ==, LIFE_SOLVED_UNKNOWN);
  g_assert_null (life_find_predecessor (soup, &(LifeSolveOptions){ 8, 8 },
                                        &(LifeJob){ cancellable, .threads = 1 }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_thread_join (thread);
}

static void
add_cases (const char *folder, const Case *cases, gsize count, GTestDataFunc func)
{
  for (gsize i = 0; i < count; i++)
    {
      g_autofree char *path = g_strconcat (folder, cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], func);
    }
}

int
main (int argc, char **argv)
{
  static const Case pasts[] = {
    { "life", "B3/S23", 1, 0, 4, 3 },
    { "life-two-back", "B3/S23", 2, 0, 4, 3 },
    { "margin", "B6/S", 1, 1, 4, 4 },
    { "highlife", "B36/S23", 1, 0, 4, 3 },
    { "day-and-night", "B3678/S34678", 1, 0, 4, 3 },
    { "isotropic", "B3/S2-i34q", 1, 0, 4, 3 },
    { "hexagonal", "B2/S34H", 1, 0, 4, 3 },
    { "von-neumann", "B2/S013V", 1, 0, 4, 3 },
    { "torus", "B3/S23:T4,3", 1, 4, 4, 3 },
    { "torus-two-back", "B3/S23:T4,3", 2, 4, 4, 3 },
    { "shifted-torus", "B3/S23:T4+1,3", 1, 4, 4, 3 },
    { "walls", "B3/S23:P4,3", 1, 4, 4, 3 },
    { "klein", "B3/S23:K4*,3", 1, 4, 4, 3 },
    { "cross-surface", "B3/S23:C4,3", 1, 4, 4, 3 },
    { "sphere", "B3/S23:S3", 1, 4, 3, 3 },
  };
  static const Case cycles[] = {
    { "life", "B3/S23", 1, 0, 4, 3 },       { "life-period-2", "B3/S23", 2, 0, 4, 4 },
    { "maze", "B3/S12345", 1, 0, 4, 3 },    { "isotropic", "B3/S2-i34q", 1, 0, 4, 3 },
    { "torus", "B3/S23:T4,3", 1, 4, 4, 3 }, { "torus-period-2", "B3/S23:T4,3", 2, 4, 4, 3 },
  };

  g_test_init (&argc, &argv, NULL);
  add_cases ("/solve/every-past/", pasts, G_N_ELEMENTS (pasts), test_every_past);
  add_cases ("/solve/every-cycle/", cycles, G_N_ELEMENTS (cycles), test_every_cycle);
  g_test_add_func ("/solve/each-lane", test_each_lane);
  g_test_add_func ("/solve/garden", test_garden);
  g_test_add_func ("/solve/region", test_region);
  g_test_add_func ("/solve/far-apart", test_far_apart);
  g_test_add_func ("/solve/other-answers", test_other_answers);
  g_test_add_func ("/solve/weld", test_weld);
  g_test_add_func ("/solve/marks-stay-empty", test_marks_stay_empty);
  g_test_add_func ("/solve/refusals", test_refusals);
  g_test_add_func ("/solve/stopping", test_stopping);
  return g_test_run ();
}
