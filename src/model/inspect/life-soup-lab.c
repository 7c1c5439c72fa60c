/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/inspect/life-soup-lab.h"

#include "formats/life-format.h"
#include "model/life-object.h"
#include "model/life-task.h"

#define ROUND_MICROSECONDS G_USEC_PER_SEC

typedef struct
{
  LifeRule *rule;
  const LifeSoupSymmetry *symmetry;
  gboolean searches; /* Or it only reads */
} Round;

struct _LifeSoupLab
{
  GObject parent_instance;
  Round round;
  gboolean is_busy;
  GCancellable *cancellable;
  LifeHaul *haul;
  GError *error;
};

enum
{
  PROP_SEARCHING = 1,
};

G_DEFINE_FINAL_TYPE (LifeSoupLab, life_soup_lab, G_TYPE_OBJECT)

static void
round_free (gpointer data)
{
  life_rule_unref (((Round *) data)->rule);
  g_free (data);
}

static GFile *
get_file (const Round *round)
{
  g_autofree char *rule = g_uri_escape_string (life_rule_get_name (round->rule), NULL, FALSE);
  g_autofree char *name =
      g_strdup_printf ("%s-%s.haul", rule, life_soup_symmetry_get_name (round->symmetry));

  return g_file_new_build_filename (g_get_user_data_dir (), GETTEXT_PACKAGE, "soups", name, NULL);
}

static gboolean
save (const LifeHaul *haul, GFile *file, GError **error)
{
  g_autofree char *text = life_haul_to_text (haul);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autofree char *folder = g_path_get_dirname (g_file_peek_path (file));

  g_mkdir_with_parents (folder, 0700);
  return life_save_bytes (bytes, file, NULL, error);
}

static gpointer
run_round (gpointer data, const LifeJob *job, GError **error)
{
  const Round *round = data;
  const gint64 deadline = g_get_monotonic_time () + ROUND_MICROSECONDS;
  /* One processor is left to the window */
  const LifeJob gentle = { job->cancellable, .threads = MAX (g_get_num_processors (), 2) - 1 };
  g_autoptr (GFile) file = get_file (round);
  g_autofree char *text = NULL;
  g_autoptr (LifeHaul) haul = NULL;
  g_autoptr (LifeSoupSearch) search = NULL;

  if (g_file_query_exists (file, NULL)
      && !(g_file_load_contents (file, NULL, &text, NULL, NULL, error)
           && (haul = life_haul_from_text (text, error))))
    {
      g_prefix_error (error, "%s: ", g_file_peek_path (file));
      return NULL;
    }
  if (!(search = life_soup_search_new (haul ? haul->root : NULL, round->rule, round->symmetry,
                                       &gentle, error)))
    return NULL;

  const LifeHaul *found = life_soup_search_get_haul (search);

  haul = haul ?: life_haul_new (found->root, found->rule, found->symmetry);
  if (!round->searches)
    return g_steal_pointer (&haul);
  for (guint64 next =
           haul->ranges->len ? g_array_index (haul->ranges, guint64, haul->ranges->len - 1) : 0;
       g_get_monotonic_time () < deadline && life_job_check (job, NULL);)
    next = life_soup_search_continue (search, next, LIFE_MAX_SOUP_NUMBER);
  return life_job_check (job, error) && life_haul_merge (haul, found, error)
                 && save (haul, file, error)
             ? g_steal_pointer (&haul)
             : NULL;
}

static void start_round (LifeSoupLab *self);

static void
round_done_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  LifeSoupLab *self = LIFE_SOUP_LAB (source);
  LifeHaul *haul;

  g_clear_error (&self->error);
  haul = g_task_propagate_pointer (G_TASK (result), &self->error);
  self->is_busy = FALSE;
  if (g_cancellable_is_cancelled (self->cancellable))
    return;
  if (haul)
    {
      g_clear_pointer (&self->haul, life_haul_free);
      self->haul = haul;
    }
  else
    g_object_set (self, "searching", FALSE, NULL);
  if (self->round.searches)
    start_round (self);
  g_signal_emit_by_name (self, "changed");
}

static void
start_round (LifeSoupLab *self)
{
  static const LifeTaskClass class = { run_round, (GDestroyNotify) life_haul_free };
  g_autoptr (GTask) task = g_task_new (self, self->cancellable, round_done_cb, NULL);

  self->is_busy = TRUE;
  life_rule_ref (self->round.rule);
  g_task_set_task_data (task, g_memdup2 (&self->round, sizeof self->round), round_free);
  life_task_run (task, &class, NULL);
}

const LifeHaul *
life_soup_lab_get_haul (LifeSoupLab *self)
{
  return self->haul;
}

const GError *
life_soup_lab_get_error (LifeSoupLab *self)
{
  return self->error;
}

LifePattern *
life_soup_lab_make_soup (LifeSoupLab *self, const LifeFind *find)
{
  g_autofree char *name = g_strdup_printf ("%s%lu", self->haul->root, find->samples[0]);
  g_autoptr (LifeCells) cells = life_named_soup_new (name, self->round.symmetry);
  g_autoptr (LifePattern) soup = life_pattern_new (cells, self->round.rule, NULL);
  g_autofree char *note = g_strjoin (" ", self->haul->symmetry, find->code, NULL);

  return life_pattern_with_notes (soup, name, NULL, note);
}

void
life_soup_lab_close (LifeSoupLab *self)
{
  g_cancellable_cancel (self->cancellable);
}

static void
life_soup_lab_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, LIFE_SOUP_LAB (object)->round.searches);
}

static void
life_soup_lab_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LifeSoupLab *self = LIFE_SOUP_LAB (object);

  self->round.searches = g_value_get_boolean (value);
  if (self->round.searches && !self->is_busy)
    start_round (self);
}

static void
life_soup_lab_finalize (GObject *object)
{
  LifeSoupLab *self = LIFE_SOUP_LAB (object);

  life_rule_unref (self->round.rule);
  g_object_unref (self->cancellable);
  g_clear_pointer (&self->haul, life_haul_free);
  g_clear_error (&self->error);
  G_OBJECT_CLASS (life_soup_lab_parent_class)->finalize (object);
}

static void
life_soup_lab_class_init (LifeSoupLabClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (class);

  object_class->get_property = life_soup_lab_get_property;
  object_class->set_property = life_soup_lab_set_property;
  object_class->finalize = life_soup_lab_finalize;
  g_object_class_install_property (
      object_class, PROP_SEARCHING,
      g_param_spec_boolean ("searching", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  life_add_signal (class, "changed");
}

static void
life_soup_lab_init (LifeSoupLab *self)
{
  self->cancellable = g_cancellable_new ();
}

LifeSoupLab *
life_soup_lab_new (const LifeRule *rule, const LifeSoupSymmetry *symmetry)
{
  LifeSoupLab *self = g_object_new (LIFE_TYPE_SOUP_LAB, NULL);

  self->round = (Round){ life_rule_ref (rule), symmetry };
  start_round (self);
  return self;
}
