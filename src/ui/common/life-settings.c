/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/common/life-settings.h"

static gboolean
percent_to_fraction (GValue *value, GVariant *variant, gpointer data)
{
  g_value_set_double (value, g_variant_get_int32 (variant) / 100.0);
  return TRUE;
}

LifeWorkspace *
life_settings_make_workspace (GSettings *settings, LifeBudget *budget, LifePatternMaker make)
{
  const int width = g_settings_get_int (settings, "grid-width");
  const int height = g_settings_get_int (settings, "grid-height");
  g_autoptr (LifePattern) pattern = make (width, height, g_settings_get_enum (settings, "edges"));
  LifeWorkspace *workspace = life_workspace_new (pattern, budget);
  LifeScene *scene = life_workspace_get_scene (workspace);
  LifeWatcher *watcher = life_workspace_get_watcher (workspace);

  life_controller_suggest_size (life_workspace_get_controller (workspace), width, height);
  g_object_set (life_workspace_get_lesson (workspace), "settings", settings, NULL);
  g_settings_bind (settings, "cell-look", scene, "look", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "grid-lines", scene, "grid-lines", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "coordinates", scene, "coordinates", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "pause-when-settled", watcher, "pause-when-settled",
                   G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "settle-limit", watcher, "limit", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind_with_mapping (settings, "random-density",
                                life_workspace_get_controller (workspace), "density",
                                G_SETTINGS_BIND_GET, percent_to_fraction, NULL, NULL, NULL);
  return workspace;
}

void
life_settings_store_grid (GSettings *settings, LifeModel *model)
{
  int width, height;

  life_model_get_size (model, &width, &height);
  g_settings_set_int (settings, "grid-width", CLAMP (width, LIFE_MIN_SIDE, LIFE_MAX_SIDE));
  g_settings_set_int (settings, "grid-height", CLAMP (height, LIFE_MIN_SIDE, LIFE_MAX_SIDE));
  if (life_model_get_edges (model) != LIFE_EDGES_OTHER)
    g_settings_set_enum (settings, "edges", life_model_get_edges (model));
}
