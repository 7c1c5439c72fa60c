/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/learn/life-course.h"

#include "formats/life-format.h"

/* Scores are stored under these, so they must stay. */
static const char *const ids[LIFE_COURSE_LENGTH] = { "survive",
                                                     "birth",
                                                     "crowd",
                                                     "still",
                                                     "blink",
                                                     "travel",
                                                     "stop",
                                                     "gate",
                                                     "past",
                                                     "clear-block",
                                                     "still-row",
                                                     "stop-glider",
                                                     "four-cells",
                                                     "mend-ship",
                                                     "launch",
                                                     "five-cells",
                                                     "period-3",
                                                     "period-15",
                                                     "clear-oscillator",
                                                     "mend-gun",
                                                     "tame-gun",
                                                     "diehard",
                                                     "fleet",
                                                     "seven-cells" };

LifeExercise *
life_course_load (guint index)
{
  g_autofree char *path = g_strdup_printf (LIFE_APP_PATH "/lessons/%s.rle", ids[index]);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autoptr (LifeLoaded) loaded = life_load_bytes (bytes, path, NULL, NULL);

  return life_exercise_read (loaded->pattern, NULL);
}

gboolean
life_course_find (const LifeExercise *exercise, guint *index)
{
  for (*index = 0; *index < LIFE_COURSE_LENGTH; ++*index)
    if (g_strcmp0 (ids[*index], exercise->course_id) == 0)
      return TRUE;
  return FALSE;
}

gboolean
life_course_get_best (GSettings *settings, guint index, guint64 *score)
{
  g_autoptr (GVariant) scores = g_settings_get_value (settings, "best-scores");

  return g_variant_lookup (scores, ids[index], "t", score);
}

gboolean
life_course_is_solved (GSettings *settings, guint index, const LifeTerms *terms)
{
  guint64 best;

  /* Release 1.1 stored only how many of its eight lessons were solved. */
  if (index < MIN (g_settings_get_uint (settings, "lessons-done"), 8))
    return TRUE;
  return life_course_get_best (settings, index, &best)
         && (terms->to_beat == 0
             || life_score_is_better (terms->goal->measure, best, terms->to_beat));
}

void
life_course_record (GSettings *settings, guint index, LifeMeasure measure, guint64 score)
{
  g_autoptr (GVariantIter) scores = NULL;
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a{st}"));
  const char *id;
  guint64 best;

  if (life_course_get_best (settings, index, &best) && !life_score_is_better (measure, score, best))
    return;
  g_settings_get (settings, "best-scores", "a{st}", &scores);
  while (g_variant_iter_next (scores, "{&st}", &id, &best))
    if (!g_str_equal (id, ids[index]))
      g_variant_builder_add (&builder, "{st}", id, best);
  g_variant_builder_add (&builder, "{st}", ids[index], score);
  g_settings_set (settings, "best-scores", "a{st}", &builder);
}

guint
life_course_find_unsolved_lesson (GSettings *settings)
{
  guint index = 0;

  while (index < LIFE_N_LESSONS && life_course_is_solved (settings, index, &(LifeTerms){ 0 }))
    index++;
  return index;
}
