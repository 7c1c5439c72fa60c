/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Sets of labels that have been joined: a union-find. */

#pragma once

#include <glib.h>

typedef struct
{
  guint32 *parents;
  gsize joins; /* How often two sets became one */
} LifeLabels;

LifeLabels *life_labels_new (gsize count);
void life_labels_free (LifeLabels *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeLabels, life_labels_free)

/* The lowest label of the set. */
static inline guint32
life_labels_find (LifeLabels *self, guint32 label)
{
  while (self->parents[label] != label)
    {
      self->parents[label] = self->parents[self->parents[label]];
      label = self->parents[label];
    }
  return label;
}

void life_labels_join (LifeLabels *self, guint32 a, guint32 b);

#define LIFE_NO_LABEL G_MAXUINT32

/* For each of the @count labels, the next higher one of its set, or LIFE_NO_LABEL. */
guint32 *life_labels_chain (LifeLabels *self, gsize count);
