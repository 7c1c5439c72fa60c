/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a tab draws besides its cells, and how.
 *
 * Properties, all writable but the last three:
 *   look         LifeLook
 *   grid-lines   gboolean
 *   coordinates  gboolean
 *   explain      gboolean
 *   shows-next   gboolean: the next generation, beside this one
 *   projected    gboolean: for the back of a room
 *   highlight    LifeCells or NULL
 *   colours      GBytes or NULL
 *   pins         GArray of LifePin
 *
 * Signal: pin-activated (guint index)   A pin of kind LIFE_PIN_SWITCH was clicked */
#pragma once

#include "core/life-labels.h"
#include "model/life-model.h"
#include "render/life-painter.h"

typedef enum
{
  LIFE_PIN_LAMP,
  LIFE_PIN_SWITCH, /* A lamp that can be clicked */
} LifePinKind;

/* A lamp and its plain text, centred on a cell. It keeps its size at any zoom. */
typedef struct
{
  LifePinKind kind;
  gint64 x, y;
  const char *text; /* Static */
  gboolean lit;
} LifePin;

#define LIFE_TYPE_LOOK (life_look_get_type ())
GType life_look_get_type (void);

#define LIFE_TYPE_SCENE (life_scene_get_type ())
G_DECLARE_FINAL_TYPE (LifeScene, life_scene, LIFE, SCENE, GObject)

LifeScene *life_scene_new (LifeModel *model);

/* The desktop's @style, with this scene's look. */
LifeStyle life_scene_get_style (LifeScene *self, LifeStyle style);
gboolean life_scene_get_explain (LifeScene *self);
/* The next generation, if Explain needs an engine for it. NULL until it is ready, and then
 * "explain" is notified. */
const LifePattern *life_scene_get_explained (LifeScene *self, const LifeRect *visible);
LifeAges *life_scene_get_ages (LifeScene *self);

/* The cells to light while the rest are dimmed, or NULL. */
const LifeCells *life_scene_get_highlight (LifeScene *self);
void life_scene_set_highlight (LifeScene *self, const LifeCells *cells);

/* For LifeStyle, or NULL. They last until the pattern or its rule is another. */
void life_scene_set_colours (LifeScene *self, GBytes *colours);

/* Of LifeLabel, as they were at the controller's last "edited". */
const GArray *life_scene_get_labels (LifeScene *self);

/* Of LifePin. */
const GArray *life_scene_get_pins (LifeScene *self);
void life_scene_set_pins (LifeScene *self, const LifePin *pins, guint n_pins);
void life_scene_activate_pin (LifeScene *self, guint index);
