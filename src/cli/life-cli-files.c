/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Loading and saving the files that the arguments name. */

#include "cli/life-cli.h"
#include "formats/life-file-error.h"
#include "formats/life-golly-limits.h"

#include <errno.h>
#include <gio/gunixinputstream.h>
#include <gio/gunixoutputstream.h>
#include <glib/gi18n.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* Turns signals into cancellation during a save, so that no half-written file is left. */
typedef struct
{
  const LifeJob *outer;
  LifeJob job;
  GMainContext *context;
  gint64 next_look;
} Guard;

static gboolean
is_standard (const char *path)
{
  return g_str_equal (path, "-");
}

GFile *
life_cli_get_file (const char *path)
{
  /* GIO would strike out a “..” with the name before it, even if that is a link. */
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *real_folder = realpath (folder, NULL);
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *real_path = g_build_filename (real_folder ? real_folder : folder, name, NULL);

  return g_vfs_get_file_for_path (g_vfs_get_local (), real_path);
}

GInputStream *
life_cli_open (const char *path, GError **error)
{
  g_autoptr (GFile) file = is_standard (path) ? NULL : life_cli_get_file (path);

  return file ? G_INPUT_STREAM (g_file_read (file, NULL, error))
              : g_unix_input_stream_new (STDIN_FILENO, FALSE);
}

void
life_cli_warn_dropped (LifeCli *self, guint64 dropped)
{
  g_autofree char *name = g_filename_display_name (self->arguments[1]);
  g_autofree char *count = NULL;
  LIFE_NUMBER (number);

  mpz_set_ui (number, dropped);
  count = life_number_format (number);
  if (dropped == G_MAXUINT64)
    life_cli_warn (self, _ ("%s: countless cells outside the grid were dropped"), name);
  else if (dropped > 0)
    life_cli_warn (self,
                   ngettext ("%s: %s cell outside the grid was dropped",
                             "%s: %s cells outside the grid were dropped", dropped),
                   name, count);
}

LifeRulePlaces *
life_cli_make_places (LifeCli *self)
{
  LifeRulePlaces *places = life_rule_places_new ();
  g_autofree char *beside = g_path_get_dirname (self->arguments[1] ?: "");

  for (char **folder = self->rule_folders; folder && *folder; folder++)
    life_rule_places_add_folder (places, *folder);
  life_rule_places_add_folder (places, beside);
  return places;
}

/* A table that came with the pattern wins over a file of its name, unless -r names that. */
static char *
describe_rival (LifeCli *self, const LifeRule *own, const LifeRulePlaces *places)
{
  const char *name = life_rule_get_name (own);
  g_autoptr (LifeRule) filed = NULL;
  g_autoptr (GError) fault = NULL;

  if (!life_rule_get_source (own) || life_rule_get_path (own)
      || !life_rule_places_have (places, name))
    return NULL;
  if (!self->rule)
    {
      filed = life_rule_parse (name, places, &fault);
      return life_rule_describe_rival (own, filed, fault);
    }
  if (!life_rule_get_path (self->rule) || !g_str_equal (life_rule_get_name (self->rule), name)
      || life_rule_equal (self->rule, own))
    return NULL;

  g_autofree char *file = g_filename_display_name (life_rule_get_path (self->rule));

  /* Translators: a rule's name, and a file. */
  return g_strdup_printf (
      _ ("The table for “%s” in %s is used, not the pattern’s own different one"), name, file);
}

static void
warn_of_loading (LifeCli *self, const char *name, const LifeLoaded *loaded)
{
  life_cli_warn_dropped (self, loaded->dropped);
  for (guint i = 0; i < loaded->warnings->len; i++)
    life_cli_warn (self, "%s: %s", name, (const char *) loaded->warnings->pdata[i]);
  if (loaded->entries)
    life_cli_warn (self,
                   ngettext ("%s: holds %u pattern",
                             "%s: holds %u patterns, of which only one is used; “info” lists them, "
                             "and --entry picks another",
                             loaded->entries->len),
                   name, loaded->entries->len);
}

LifeLoaded *
life_cli_load_path (LifeCli *self, const char *path, const char *entry, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GInputStream) stream = life_cli_open (path, error);
  g_autoptr (LifeRulePlaces) places = life_cli_make_places (self);
  LifeLoaded *loaded;

  if (!stream)
    {
      life_file_error_name (error, name);
      return NULL;
    }

  loaded = life_load_stream (stream, name, places, &self->job, error);
  if (loaded && entry)
    {
      g_autoptr (LifeLoaded) all = loaded;

      loaded = life_loaded_choose (all, entry, error);
    }
  if (!loaded)
    return NULL;

  g_autoptr (LifePattern) own = loaded->pattern;
  g_autofree char *rival = describe_rival (self, own->rule, places);

  warn_of_loading (self, name, loaded);
  if (rival)
    life_cli_warn (self, "%s: %s", name, rival);
  loaded->pattern =
      life_cli_apply_rule (self, own, loaded->has_position || !life_grid_is_endless (&own->grid));
  return loaded;
}

LifeLoaded *
life_cli_load (LifeCli *self, GError **error)
{
  return life_cli_load_path (self, self->arguments[1], self->entry, error);
}

gboolean
life_cli_is_input (LifeCli *self, const char *path)
{
  const char *input = self->arguments[1];
  struct stat from, to;

  return (is_standard (input) ? fstat (STDIN_FILENO, &from) : stat (input, &from)) == 0
         && S_ISREG (from.st_mode) && stat (path, &to) == 0 && from.st_dev == to.st_dev
         && from.st_ino == to.st_ino;
}

/* A slip in OUT should show before a long run, not after it. */
gboolean
life_cli_check_access (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  return access (path, W_OK) == 0 || (errno == ENOENT && access (folder, W_OK) == 0)
         || life_file_fail_with_errno (error, path);
}

gboolean
life_cli_check_output (const char *path, GError **error)
{
  g_autoptr (GError) fault = NULL;

  if (is_standard (path))
    return TRUE;
  if (!life_format_for_saving (path, NULL, NULL, &fault))
    return life_cli_wrong_call (error, "%s", fault->message);
  return life_cli_check_access (path, error);
}

static void
guard_progress_cb (double fraction, gpointer data)
{
  Guard *guard = data;
  const gint64 now = g_get_monotonic_time ();

  life_job_report (guard->outer, fraction);
  if (now >= guard->next_look)
    {
      guard->next_look = now + G_USEC_PER_SEC / 50;
      g_main_context_iteration (guard->context, FALSE);
    }
}

static gboolean
save_file (const LifePattern *pattern, const char *path, const LifeJob *job, GError **error)
{
  g_autoptr (GFile) file = life_cli_get_file (path);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Guard guard = { job, *job };

  /* A pipe leaves nothing half written, and may block where the guard never looks. */
  if (g_file_test (path, G_FILE_TEST_EXISTS) && !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return life_save_file (pattern, file, NULL, NULL, job, error);

  g_autoptr (GMainContext) context = life_cli_catch_signals (cancellable);

  guard.context = context;
  guard.job.cancellable = cancellable;
  guard.job.progress = guard_progress_cb;
  guard.job.progress_data = &guard;
  return life_save_file (pattern, file, NULL, NULL, &guard.job, error);
}

static gboolean
print_pattern (LifeCli *self, const LifePattern *pattern, GError **error)
{
  g_autoptr (GOutputStream) stream = g_unix_output_stream_new (STDOUT_FILENO, FALSE);
  LifeJob job = self->job;

  /* The bar would land amid the pattern. */
  life_cli_clear_progress (self);
  job.progress = isatty (STDOUT_FILENO) ? NULL : job.progress;
  if (life_save_stream (pattern, LIFE_FORMAT_RLE, stream, &job, error))
    return TRUE;
  life_file_error_name (error, _ ("standard output"));
  return FALSE;
}

gboolean
life_cli_save (LifeCli *self, const LifePattern *pattern, const char *path, GError **error)
{
  LifeFormat format;
  gboolean compressed;

  if (is_standard (path))
    return print_pattern (self, pattern, error);
  if (!life_format_for_saving (path, &format, &compressed, error)
      || !save_file (pattern, path, &self->job, error))
    return FALSE;

  g_autofree char *name = g_filename_display_name (path);
  g_autofree char *sentence = life_format_describe_loss (format, pattern);
  g_autofree char *warning =
      life_warn_of_golly (pattern, format, compressed) ?: life_warn_of_golly_3 (pattern, format);

  if (sentence)
    life_cli_warn (self, "%s: %s", name, sentence);
  if (warning)
    life_cli_warn (self, "%s: %s", name, warning);
  return TRUE;
}
