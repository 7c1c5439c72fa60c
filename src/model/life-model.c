/* SPDX-License-Identifier: GPL-3.0-or-later */

/* LifeModel as an object: its properties and signals. */

#include "model/life-model-private.h"

G_DEFINE_ENUM_TYPE (LifeEdges, life_edges, G_DEFINE_ENUM_VALUE (LIFE_EDGES_WRAP, "wrap"),
                    G_DEFINE_ENUM_VALUE (LIFE_EDGES_WALLS, "walls"),
                    G_DEFINE_ENUM_VALUE (LIFE_EDGES_ENDLESS, "endless"),
                    G_DEFINE_ENUM_VALUE (LIFE_EDGES_OTHER, "other"))

G_DEFINE_ENUM_TYPE (LifeActivity, life_activity, G_DEFINE_ENUM_VALUE (LIFE_ACTIVITY_NONE, "none"),
                    G_DEFINE_ENUM_VALUE (LIFE_ACTIVITY_JUMPING, "jumping"),
                    G_DEFINE_ENUM_VALUE (LIFE_ACTIVITY_SETTLING, "settling"),
                    G_DEFINE_ENUM_VALUE (LIFE_ACTIVITY_EDITING, "editing"))

G_DEFINE_ENUM_TYPE (LifeNotice, life_notice, G_DEFINE_ENUM_VALUE (LIFE_NOTICE_ERROR, "error"),
                    G_DEFINE_ENUM_VALUE (LIFE_NOTICE_DIED_OUT, "died-out"),
                    G_DEFINE_ENUM_VALUE (LIFE_NOTICE_SETTLED, "settled"),
                    G_DEFINE_ENUM_VALUE (LIFE_NOTICE_CUT_OFF, "cut-off"),
                    G_DEFINE_ENUM_VALUE (LIFE_NOTICE_GRID_CHANGED, "grid-changed"),
                    G_DEFINE_ENUM_VALUE (LIFE_NOTICE_RULE_DIFFERS, "rule-differs"))

G_DEFINE_FINAL_TYPE (LifeModel, life_model, G_TYPE_OBJECT)

#define DEFAULT_WIDTH 64
#define DEFAULT_HEIGHT 40
#define DEFAULT_DENSITY 0.35

static GParamSpec *properties[LIFE_MODEL_N_PROPERTIES];

void
life_model_notify (LifeModel *self, LifeModelProperty property)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

static void
update (LifeModel *self, int *announced, int value, LifeModelProperty property)
{
  if (*announced == value)
    return;
  *announced = value;
  life_model_notify (self, property);
}

static void
announce_selection (LifeModel *self)
{
  const LifeRect grid = life_grid_get_rect (&self->state.pattern->grid);
  LifeRect selection = life_rect_intersect (&self->state.selection, &grid);

  if (life_rect_is_empty (&selection))
    selection = (LifeRect){ 0 };
  if (memcmp (&selection, &self->selection, sizeof selection) == 0)
    return;
  self->selection = selection;
  g_signal_emit_by_name (self, "selection-changed");
}

void
life_model_announce (LifeModel *self)
{
  const LifeGrid grid = self->state.pattern->grid;

  g_object_freeze_notify (G_OBJECT (self));
  life_model_notify (self, LIFE_MODEL_PATTERN);
  if (grid.width)
    update (self, &self->width, (int) grid.width, LIFE_MODEL_WIDTH);
  if (grid.height)
    update (self, &self->height, (int) grid.height, LIFE_MODEL_HEIGHT);
  if (self->edges != life_grid_get_edges (&grid))
    {
      self->edges = life_grid_get_edges (&grid);
      life_model_notify (self, LIFE_MODEL_EDGES);
    }
  update (self, &self->can_undo, life_model_can_undo (self), LIFE_MODEL_CAN_UNDO);
  update (self, &self->can_redo, life_model_can_redo (self), LIFE_MODEL_CAN_REDO);
  update (self, &self->can_step_back, life_model_can_step_back (self), LIFE_MODEL_CAN_STEP_BACK);
  g_object_thaw_notify (G_OBJECT (self));

  announce_selection (self);
  life_timeline_announce (self->timeline);
}

void
life_model_select (LifeModel *self, const LifeRect *rect)
{
  if (life_model_is_editing (self) && self->ordered_edit.selects)
    life_model_interrupt (self);
  if (self->gesture == LIFE_GESTURE_MOVE)
    self->gesture = LIFE_GESTURE_NONE;
  self->state.selection = *rect;
  announce_selection (self);
}

void
life_model_give_notice (LifeModel *self, LifeNotice kind, const char *text)
{
  g_signal_emit_by_name (self, "notice", kind, text);
}

void
life_model_set_activity (LifeModel *self, LifeActivity activity, double progress)
{
  if (self->progress != progress)
    {
      self->progress = progress;
      life_model_notify (self, LIFE_MODEL_PROGRESS);
    }
  if (self->activity != activity)
    {
      self->activity = activity;
      life_model_notify (self, LIFE_MODEL_ACTIVITY);
    }
}

LifePattern *
life_model_get_pattern (LifeModel *self)
{
  return self->state.pattern;
}

LifeTimeline *
life_model_get_timeline (LifeModel *self)
{
  return self->timeline;
}

gsize
life_model_get_budget (LifeModel *self)
{
  return self->budget;
}

LifeActivity
life_model_get_activity (LifeModel *self)
{
  return self->activity;
}

double
life_model_get_progress (LifeModel *self)
{
  return self->progress;
}

static void
set_megabytes (LifeModel *self, guint megabytes)
{
  self->megabytes = megabytes;
  self->budget = life_job_get_memory (&(LifeJob){ .memory = (gsize) megabytes << 20 });
}

static void
life_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LifeModel *self = LIFE_MODEL (object);

  switch ((LifeModelProperty) id)
    {
    case LIFE_MODEL_PATTERN:
      g_value_set_boxed (value, self->state.pattern);
      break;
    case LIFE_MODEL_RUNNING:
      g_value_set_boolean (value, self->pace.running);
      break;
    case LIFE_MODEL_SPEED:
      g_value_set_int (value, self->pace.speed);
      break;
    case LIFE_MODEL_SPEED_LABEL:
      g_value_take_string (value, life_speed_to_label (self->pace.speed));
      break;
    case LIFE_MODEL_RATE_LABEL:
      g_value_set_string (value, self->pace.rate_label ? self->pace.rate_label : "");
      break;
    case LIFE_MODEL_ACTIVITY:
      g_value_set_enum (value, self->activity);
      break;
    case LIFE_MODEL_PROGRESS:
      g_value_set_double (value, self->progress);
      break;
    case LIFE_MODEL_WIDTH:
      g_value_set_int (value, self->width);
      break;
    case LIFE_MODEL_HEIGHT:
      g_value_set_int (value, self->height);
      break;
    case LIFE_MODEL_EDGES:
      g_value_set_enum (value, self->edges);
      break;
    case LIFE_MODEL_DENSITY:
      g_value_set_double (value, self->soup.density);
      break;
    case LIFE_MODEL_SYMMETRY:
      g_value_set_uint (value, self->soup.symmetry);
      break;
    case LIFE_MODEL_SEED:
      g_value_set_uint (value, self->soup.seed);
      break;
    case LIFE_MODEL_MEMORY:
      g_value_set_uint (value, self->megabytes);
      break;
    case LIFE_MODEL_CAN_UNDO:
      g_value_set_boolean (value, self->can_undo);
      break;
    case LIFE_MODEL_CAN_REDO:
      g_value_set_boolean (value, self->can_redo);
      break;
    case LIFE_MODEL_CAN_STEP_BACK:
      g_value_set_boolean (value, self->can_step_back);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
life_model_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LifeModel *self = LIFE_MODEL (object);

  switch ((LifeModelProperty) id)
    {
    case LIFE_MODEL_RUNNING:
      life_model_set_running (self, g_value_get_boolean (value));
      break;
    case LIFE_MODEL_SPEED:
      life_model_set_speed (self, g_value_get_int (value));
      break;
    case LIFE_MODEL_WIDTH:
      if (g_value_get_int (value) != self->width)
        life_model_resize (self, g_value_get_int (value), self->height);
      break;
    case LIFE_MODEL_HEIGHT:
      if (g_value_get_int (value) != self->height)
        life_model_resize (self, self->width, g_value_get_int (value));
      break;
    case LIFE_MODEL_EDGES:
      life_model_set_edges (self, g_value_get_enum (value));
      break;
    case LIFE_MODEL_DENSITY:
      self->soup.density = g_value_get_double (value);
      break;
    case LIFE_MODEL_SYMMETRY:
      self->soup.symmetry = g_value_get_uint (value);
      break;
    case LIFE_MODEL_SEED:
      self->soup.seed = g_value_get_uint (value);
      break;
    case LIFE_MODEL_MEMORY:
      set_megabytes (self, g_value_get_uint (value));
      life_model_trim_history (self);
      life_model_announce (self);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
life_model_finalize (GObject *object)
{
  LifeModel *self = LIFE_MODEL (object);

  g_clear_handle_id (&self->pace.tick_source, g_source_remove);
  g_clear_handle_id (&self->slow_edit_source, g_source_remove);
  life_worker_free (self->runner);
  life_model_clear_history (self);
  g_object_unref (self->timeline);
  life_pattern_unref (self->state.pattern);
  g_clear_pointer (&self->uncut, life_pattern_unref);
  g_free (self->ordered_edit.cut_off);
  g_free (self->pace.rate_label);
  mpz_clears (self->pace.goal, self->pace.rate_generation, self->travel.target,
              self->travel.ordered, NULL);
  G_OBJECT_CLASS (life_model_parent_class)->finalize (object);
}

static void
install_properties (GObjectClass *class)
{
  const GParamFlags read = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  const GParamFlags plain = read | G_PARAM_WRITABLE;
  const GParamFlags with_setter = plain | G_PARAM_EXPLICIT_NOTIFY;

  properties[LIFE_MODEL_PATTERN] =
      g_param_spec_boxed ("pattern", NULL, NULL, LIFE_TYPE_PATTERN, read);
  properties[LIFE_MODEL_RUNNING] = g_param_spec_boolean ("running", NULL, NULL, FALSE, with_setter);
  properties[LIFE_MODEL_SPEED] = g_param_spec_int (
      "speed", NULL, NULL, LIFE_SPEED_SLOWEST, LIFE_SPEED_FASTEST, LIFE_SPEED_DEFAULT, with_setter);
  properties[LIFE_MODEL_SPEED_LABEL] = g_param_spec_string ("speed-label", NULL, NULL, "", read);
  properties[LIFE_MODEL_RATE_LABEL] = g_param_spec_string ("rate-label", NULL, NULL, "", read);
  properties[LIFE_MODEL_ACTIVITY] =
      g_param_spec_enum ("activity", NULL, NULL, LIFE_TYPE_ACTIVITY, LIFE_ACTIVITY_NONE, read);
  properties[LIFE_MODEL_PROGRESS] = g_param_spec_double ("progress", NULL, NULL, -1, 1, 0, read);
  properties[LIFE_MODEL_WIDTH] =
      g_param_spec_int ("width", NULL, NULL, 1, LIFE_MAX_GRID_SIDE, DEFAULT_WIDTH, with_setter);
  properties[LIFE_MODEL_HEIGHT] =
      g_param_spec_int ("height", NULL, NULL, 1, LIFE_MAX_GRID_SIDE, DEFAULT_HEIGHT, with_setter);
  properties[LIFE_MODEL_EDGES] =
      g_param_spec_enum ("edges", NULL, NULL, LIFE_TYPE_EDGES, LIFE_EDGES_WRAP, with_setter);
  properties[LIFE_MODEL_DENSITY] =
      g_param_spec_double ("density", NULL, NULL, 0, 1, DEFAULT_DENSITY, plain);
  properties[LIFE_MODEL_SYMMETRY] =
      g_param_spec_uint ("symmetry", NULL, NULL, 0, LIFE_SYMMETRY_QUARTER_TURN, 0, plain);
  properties[LIFE_MODEL_SEED] = g_param_spec_uint ("seed", NULL, NULL, 0, G_MAXUINT32, 0, plain);
  properties[LIFE_MODEL_MEMORY] = g_param_spec_uint ("memory", NULL, NULL, 0, G_MAXUINT, 0, plain);
  properties[LIFE_MODEL_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, read);
  properties[LIFE_MODEL_CAN_REDO] = g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, read);
  properties[LIFE_MODEL_CAN_STEP_BACK] =
      g_param_spec_boolean ("can-step-back", NULL, NULL, FALSE, read);
  g_object_class_install_properties (class, LIFE_MODEL_N_PROPERTIES, properties);
}

static void
life_model_class_init (LifeModelClass *class)
{
  static const char *const plain_signals[] = { "edited", "replaced", "arrived",
                                               "selection-changed" };
  GObjectClass *object_class = G_OBJECT_CLASS (class);

  object_class->get_property = life_model_get_property;
  object_class->set_property = life_model_set_property;
  object_class->finalize = life_model_finalize;
  install_properties (object_class);

  g_signal_new ("notice", LIFE_TYPE_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                LIFE_TYPE_NOTICE, G_TYPE_STRING);
  for (gsize i = 0; i < G_N_ELEMENTS (plain_signals); i++)
    g_signal_new (plain_signals[i], LIFE_TYPE_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                  G_TYPE_NONE, 0);
}

static void
life_model_init (LifeModel *self)
{
  mpz_inits (self->pace.rate_generation, self->travel.target, self->travel.ordered, NULL);
  mpz_init_set_si (self->pace.goal, -1);
  self->pace.speed = LIFE_SPEED_DEFAULT;
  self->width = DEFAULT_WIDTH;
  self->height = DEFAULT_HEIGHT;
  self->soup.density = DEFAULT_DENSITY;
  self->runner = life_runner_new (life_model_receive, self);
  set_megabytes (self, 0);
}

LifeModel *
life_model_new (const LifePattern *pattern)
{
  LifeModel *self = g_object_new (LIFE_TYPE_MODEL, NULL);

  self->state.pattern = life_pattern_ref (pattern);
  self->timeline = life_timeline_new (pattern);
  life_model_announce (self);
  return self;
}
