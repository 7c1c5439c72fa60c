/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "model/view/life-scene.h"

#include "commands/life-object.h"
#include "model/inspect/life-questions.h"
#include "render/life-explain.h"

struct _LifeScene
{
  GObject parent_instance;

  LifeModel *model;
  mpz_t generation; /* As last seen */
  LifeLook look;
  gboolean grid_lines, coordinates, explain, shows_next, projected;
  LifeAges *ages;
  LifeQuery *lookahead;
  LifeCells *highlight;
  GBytes *colours;
  LifeRule *coloured_rule;
  GArray *pins, *labels;
};

enum
{
  PROP_LOOK = 1,
  PROP_GRID_LINES,
  PROP_COORDINATES,
  PROP_EXPLAIN,
  PROP_SHOWS_NEXT,
  PROP_PROJECTED,
  PROP_HIGHLIGHT,
  PROP_COLOURS,
  PROP_PINS,
  N_PROPERTIES
};

static GParamSpec *properties[N_PROPERTIES];
static guint pin_activated_signal;

G_DEFINE_FINAL_TYPE (LifeScene, life_scene, G_TYPE_OBJECT)
G_DEFINE_ENUM_TYPE (LifeLook, life_look, G_DEFINE_ENUM_VALUE (LIFE_LOOK_COLOUR, "colour"),
                    G_DEFINE_ENUM_VALUE (LIFE_LOOK_SIZE, "size"),
                    G_DEFINE_ENUM_VALUE (LIFE_LOOK_CLASSIC, "classic"))

/* Explain has more to show once its engine has finished. */
static void
lookahead_finished (LifeScene *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_EXPLAIN]);
}

LifeStyle
life_scene_get_style (LifeScene *self, LifeStyle style)
{
  style.look = self->look;
  style.grid_lines = self->grid_lines;
  style.strong_lines = self->projected;
  style.major_lines = self->coordinates;
  style.edges = TRUE;
  style.colours = self->colours ? g_bytes_get_data (self->colours, NULL) : NULL;
  return style;
}

gboolean
life_scene_get_explain (LifeScene *self)
{
  return self->explain;
}

const LifePattern *
life_scene_get_explained (LifeScene *self, const LifeRect *visible)
{
  const LifePattern *pattern = life_model_get_pattern (self->model);

  if (!self->explain || !life_explain_needs_engine (pattern->rule))
    return NULL;
  return life_lookahead_get (self->lookahead, pattern, visible, NULL);
}

LifeAges *
life_scene_get_ages (LifeScene *self)
{
  return self->ages;
}

const LifeCells *
life_scene_get_highlight (LifeScene *self)
{
  return self->highlight;
}

void
life_scene_set_highlight (LifeScene *self, const LifeCells *cells)
{
  g_autoptr (LifeCells) before = self->highlight;

  self->highlight = cells ? life_cells_ref (cells) : NULL;
  if (self->highlight != before)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_HIGHLIGHT]);
}

void
life_scene_set_colours (LifeScene *self, GBytes *colours)
{
  g_autoptr (GBytes) before = self->colours;

  self->colours = colours ? g_bytes_ref (colours) : NULL;
  life_rule_set (&self->coloured_rule, life_model_get_pattern (self->model)->rule);
  if (before && colours ? !g_bytes_equal (before, colours) : before != colours)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_COLOURS]);
}

static void
forget_colours (LifeScene *self)
{
  life_scene_set_colours (self, NULL);
}

const GArray *
life_scene_get_pins (LifeScene *self)
{
  return self->pins;
}

void
life_scene_set_pins (LifeScene *self, const LifePin *pins, guint n_pins)
{
  g_array_set_size (self->pins, 0);
  g_array_append_vals (self->pins, pins, n_pins);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PINS]);
}

void
life_scene_activate_pin (LifeScene *self, guint index)
{
  g_signal_emit (self, pin_activated_signal, 0, index);
}

const GArray *
life_scene_get_labels (LifeScene *self)
{
  return self->labels;
}

static void
read_labels (LifeScene *self)
{
  g_clear_pointer (&self->labels, g_array_unref);
  self->labels = life_pattern_list_labels (
      life_controller_get_pattern (life_model_get_controller (self->model)));
}

static void
forget_ages (LifeScene *self)
{
  life_ages_forget (self->ages);
}

/* After a jump, trails would show cells that died long ago. */
static void
pattern_changed (LifeScene *self)
{
  mpz_srcptr generation = life_model_get_pattern (self->model)->generation;

  mpz_add_ui (self->generation, self->generation, LIFE_TRAIL_LENGTH);
  if (!life_model_get_running (self->model) && mpz_cmp (generation, self->generation) > 0)
    forget_ages (self);
  mpz_set (self->generation, generation);
  if (self->colours && self->coloured_rule != life_model_get_pattern (self->model)->rule)
    forget_colours (self);
}

static void
life_scene_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const LifeScene *self = LIFE_SCENE (object);

  if (id == PROP_LOOK)
    g_value_set_enum (value, self->look);
  else if (id == PROP_HIGHLIGHT)
    g_value_set_pointer (value, self->highlight);
  else if (id == PROP_COLOURS)
    g_value_set_boxed (value, self->colours);
  else if (id == PROP_PINS)
    g_value_set_boxed (value, self->pins);
  else
    g_value_set_boolean (value, id == PROP_EXPLAIN       ? self->explain
                                : id == PROP_SHOWS_NEXT  ? self->shows_next
                                : id == PROP_COORDINATES ? self->coordinates
                                                         : self->grid_lines);
}

static void
life_scene_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LifeScene *self = LIFE_SCENE (object);

  if (id == PROP_LOOK)
    self->look = g_value_get_enum (value);
  else if (id == PROP_COORDINATES)
    self->coordinates = g_value_get_boolean (value);
  else if (id == PROP_SHOWS_NEXT)
    self->shows_next = g_value_get_boolean (value);
  else if (id == PROP_PROJECTED)
    self->projected = g_value_get_boolean (value);
  else if (id == PROP_GRID_LINES)
    self->grid_lines = g_value_get_boolean (value);
  else
    {
      self->explain = g_value_get_boolean (value);
      forget_ages (self);
      life_query_clear (self->lookahead);
    }
}

static void
life_scene_finalize (GObject *object)
{
  LifeScene *self = LIFE_SCENE (object);

  g_clear_pointer (&self->highlight, life_cells_unref);
  g_clear_pointer (&self->colours, g_bytes_unref);
  g_clear_pointer (&self->coloured_rule, life_rule_unref);
  g_array_unref (self->pins);
  g_array_unref (self->labels);
  life_ages_free (self->ages);
  g_object_unref (self->lookahead);
  mpz_clear (self->generation);
  g_object_unref (self->model);
  G_OBJECT_CLASS (life_scene_parent_class)->finalize (object);
}

static void
life_scene_class_init (LifeSceneClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (class);

  object_class->get_property = life_scene_get_property;
  object_class->set_property = life_scene_set_property;
  object_class->finalize = life_scene_finalize;
  properties[PROP_LOOK] =
      g_param_spec_enum ("look", NULL, NULL, LIFE_TYPE_LOOK, LIFE_LOOK_COLOUR, LIFE_PARAM_WRITE);
  properties[PROP_GRID_LINES] =
      g_param_spec_boolean ("grid-lines", NULL, NULL, TRUE, LIFE_PARAM_WRITE);
  properties[PROP_COORDINATES] =
      g_param_spec_boolean ("coordinates", NULL, NULL, FALSE, LIFE_PARAM_WRITE);
  properties[PROP_EXPLAIN] = g_param_spec_boolean ("explain", NULL, NULL, FALSE, LIFE_PARAM_WRITE);
  properties[PROP_SHOWS_NEXT] =
      g_param_spec_boolean ("shows-next", NULL, NULL, FALSE, LIFE_PARAM_WRITE);
  properties[PROP_PROJECTED] =
      g_param_spec_boolean ("projected", NULL, NULL, FALSE, G_PARAM_WRITABLE);
  properties[PROP_HIGHLIGHT] = g_param_spec_pointer ("highlight", NULL, NULL, LIFE_PARAM_READ);
  properties[PROP_COLOURS] =
      g_param_spec_boxed ("colours", NULL, NULL, G_TYPE_BYTES, LIFE_PARAM_READ);
  properties[PROP_PINS] = g_param_spec_boxed ("pins", NULL, NULL, G_TYPE_ARRAY, LIFE_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);
  pin_activated_signal = life_add_signal_with (class, "pin-activated", G_TYPE_UINT);
}

static void
life_scene_init (LifeScene *self)
{
  self->grid_lines = TRUE;
  self->ages = life_ages_new ();
  self->pins = g_array_new (FALSE, FALSE, sizeof (LifePin));
  mpz_init (self->generation);
}

LifeScene *
life_scene_new (LifeModel *model)
{
  LifeController *controller = life_model_get_controller (model);
  LifeScene *self = g_object_new (LIFE_TYPE_SCENE, NULL);

  self->model = g_object_ref (model);
  self->lookahead = life_query_new (life_controller_get_budget (controller), NULL);
  life_listen (self->lookahead, "finished", lookahead_finished, self);
  life_listen (controller, "replaced", life_query_clear, self->lookahead);
  life_listen (model, "notify::pattern", pattern_changed, self);
  read_labels (self);
  life_listen (controller, "edited", read_labels, self);
  life_listen (controller, "replaced", forget_ages, self);
  life_listen (controller, "replaced", forget_colours, self);
  life_listen (life_controller_get_player (controller), "arrived", forget_ages, self);
  return self;
}
