/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "engine/life-engine.h"

static inline LifePattern *
get_pattern (LifeEngine *engine)
{
  g_autoptr (GError) error = NULL;
  LifePattern *pattern = life_engine_get_pattern (engine, NULL, &error);

  g_assert_no_error (error);
  return pattern;
}
