/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A haul as apgsearch's log, and as CSV. */

#pragma once

#include "analysis/search/life-haul.h"

char *life_haul_to_text (const LifeHaul *self);
char *life_haul_to_csv (const LifeHaul *self);

/* Messages begin with the file's base name. A failure leaves the old file whole. */
gboolean life_haul_save (const LifeHaul *self, GFile *file, const LifeJob *job, GError **error);
LifeHaul *life_haul_load (GFile *file, const LifeJob *job, GError **error);
/* Messages name no file. */
LifeHaul *life_haul_read (GInputStream *stream, const LifeJob *job, GError **error);
