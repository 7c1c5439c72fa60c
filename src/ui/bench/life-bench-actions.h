/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The window's actions for building patterns, on one tab. */

#pragma once

#include "ui/page/life-page.h"

#define LIFE_TYPE_BENCH_ACTIONS (life_bench_actions_get_type ())
G_DECLARE_FINAL_TYPE (LifeBenchActions, life_bench_actions, LIFE, BENCH_ACTIONS, GObject)

/* They replace any of the same names. */
LifeBenchActions *life_bench_actions_new (GtkWindow *window, LifePage *page, GSettings *settings);
