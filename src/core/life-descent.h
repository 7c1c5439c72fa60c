/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A depth-first walk over a quadtree, with its stack on the heap. A tree may be thousands of
 * levels deep, and a thread's own stack has no room for a call at each. */

#pragma once

#include "core/life-node.h"

typedef union
{
  LifeNode *node;
  guint64 number;
  gpointer pointer;
} LifeAnswer;

/* The three parts of a recursive function. A question holds its arguments, about one square. */
typedef struct
{
  gsize question_size;
  /* TRUE if the square's quadrants need not be asked, as must be so for a tile. */
  gboolean (*answer) (gpointer question, LifeAnswer *answer, gpointer data);
  /* Fills in the question for one quadrant. */
  void (*narrow) (gconstpointer question, guint quadrant, gpointer part, gpointer data);
  LifeAnswer (*join) (gconstpointer question, const LifeAnswer parts[4], gpointer data);
} LifeDescent;

/* For a question that is just a node. */
static inline void
life_descent_narrow_node (gconstpointer question, guint quadrant, gpointer part, gpointer data)
{
  *(const LifeNode **) part = life_node_child (*(const LifeNode *const *) question, quadrant);
}

/* Answers @question, whose square is of @level at most. It is inline so that the calls in @descent,
 * which should be a constant, are too. */
G_ALWAYS_INLINE static inline LifeAnswer
life_descend (const LifeDescent *descent, gconstpointer question, guint level, gpointer data)
{
  const gsize depth = level - LIFE_TILE_LEVEL + 1;
  struct
  {
    LifeAnswer parts[4];
    guint n_parts;
  } *const frames = g_malloc_n (depth, sizeof *frames + descent->question_size), *frame = frames;
  char *asked = memcpy (frames + depth, question, descent->question_size);
  LifeAnswer answer = { 0 };

  if (!descent->answer (asked, &answer, data))
    for (frame->n_parts = 0;;)
      {
        if (frame->n_parts < 4)
          {
            char *part = asked + descent->question_size;

            descent->narrow (asked, frame->n_parts, part, data);
            if (!descent->answer (part, &answer, data))
              {
                asked = part;
                (++frame)->n_parts = 0;
                continue;
              }
          }
        else
          {
            answer = descent->join (asked, frame->parts, data);
            if (frame == frames)
              break;
            asked -= descent->question_size;
            frame--;
          }
        frame->parts[frame->n_parts++] = answer;
      }
  g_free (frames);
  return answer;
}

/* The branch of four answers that are nodes, whose references it takes over. */
static inline LifeNode *
life_descent_make_branch (const LifeAnswer parts[4])
{
  return life_node_new_branch (
      (LifeNode *[]){ parts[0].node, parts[1].node, parts[2].node, parts[3].node });
}
