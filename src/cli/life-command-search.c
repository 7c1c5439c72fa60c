/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/search/life-haul-file.h"
#include "analysis/search/life-soup-search.h"
#include "cli/life-cli.h"
#include "formats/life-file-error.h"

#include <glib/gi18n.h>

#define DEFAULT_COUNT 10000

typedef struct
{
  char *root, *from, *count, *symmetry, *output, *isa;
  gboolean merge;
} Options;

static void
options_clear (Options *self)
{
  g_free (self->root);
  g_free (self->from);
  g_free (self->count);
  g_free (self->symmetry);
  g_free (self->output);
  g_free (self->isa);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

static JsonObject *
make_row (const LifeHaul *haul, const LifeFind *find)
{
  g_autofree char *object = life_haul_name_find (haul, find);
  JsonObject *row = json_object_new ();
  JsonArray *samples = json_array_new ();
  g_autoptr (JsonArray) others = json_array_new ();

  json_object_set_string_member (row, "apgcode", find->code);
  json_object_set_string_member (row, "name", object);
  json_object_set_int_member (row, "count", (gint64) find->count);
  for (guint i = 0; i < find->n_samples; i++)
    {
      g_autofree char *name = life_find_name_sample (find, i);

      if (find->roots[i] == haul->root)
        json_array_add_int_element (samples, (gint64) find->samples[i]);
      else
        json_array_add_string_element (others, name);
    }
  json_object_set_array_member (row, "samples", samples);
  if (g_tree_nnodes (haul->roots) > 1)
    json_object_set_array_member (row, "other_samples", g_steal_pointer (&others));
  return row;
}

static void
print_haul (LifeCli *cli, const LifeHaul *haul)
{
  g_autoptr (JsonObject) report = json_object_new ();
  g_autoptr (GPtrArray) finds = life_haul_list_finds (haul);
  JsonArray *objects = json_array_new ();

  json_object_set_string_member (report, "root", haul->root);
  json_object_set_string_member (report, "symmetry", haul->symmetry);
  json_object_set_string_member (report, "rule", haul->rule);
  json_object_set_int_member (report, "soups", (gint64) life_haul_count_soups (haul));
  for (guint i = 0; i < finds->len; i++)
    json_array_add_object_element (objects, make_row (haul, finds->pdata[i]));
  json_object_set_array_member (report, "objects", objects);
  life_cli_print (cli, report);
}

/* It saves first, since printing into a closed pipe ends the program. */
static gboolean
hand_in (LifeCli *cli, const LifeHaul *haul, const char *output, GError **error)
{
  g_autoptr (GFile) file = output ? life_cli_get_file (output) : NULL;
  const gboolean ok = !file || life_haul_save (haul, file, NULL, error);

  print_haul (cli, haul);
  return ok;
}

static gboolean
merge (LifeCli *cli, const Options *options, GError **error)
{
  g_autoptr (LifeHaul) sum = NULL;

  if (options->root || options->from || options->count || options->symmetry || cli->rule
      || !cli->arguments[1])
    return life_cli_wrong_call (error, _ ("--merge takes hauls, and of the options only -o"));
  for (char **path = cli->arguments + 1; *path; path++)
    {
      g_autofree char *name = g_filename_display_name (*path);
      g_autoptr (GInputStream) stream = life_cli_open (*path, error);
      g_autoptr (LifeHaul) haul = stream ? life_haul_read (stream, NULL, error) : NULL;

      if (!haul || (sum && !life_haul_merge (sum, haul, error)))
        {
          life_file_error_name (error, name);
          return FALSE;
        }
      sum = sum ?: g_steal_pointer (&haul);
    }
  return hand_in (cli, sum, options->output, error);
}

static gboolean
parse_soups (const char *option, const char *text, guint64 *amount, GError **error)
{
  return life_cli_parse_count (option, text, amount, error)
         && (*amount <= LIFE_MAX_SOUP_NUMBER / 2
             || life_cli_wrong_call (error, _ ("%s is too large"), option));
}

typedef struct
{
  GMainContext *signals;
  GCancellable *stop;
} Watch;

static gpointer
watch_signals (gpointer data)
{
  const Watch *watch = data;

  while (!g_cancellable_is_cancelled (watch->stop))
    g_main_context_iteration (watch->signals, TRUE);
  return NULL;
}

/* Returns the first soup that is not done. Signals have a thread, so as to stop a slow soup. */
static guint64
run_watched (LifeSoupSearch *search, guint64 first, guint64 count, Watch *watch, const LifeJob *job)
{
  GThread *thread = g_thread_new ("signals", watch_signals, watch);
  guint64 next = first;

  while (next < first + count && !g_cancellable_is_cancelled (watch->stop))
    {
      next = life_soup_search_continue (search, next, first + count);
      life_job_report (job, (double) (next - first) / (double) count);
    }
  g_cancellable_cancel (watch->stop);
  g_main_context_wakeup (watch->signals);
  g_thread_join (thread);
  return next;
}

static gboolean
search_soups (LifeCli *cli, const Options *options, GError **error)
{
  const LifeRule *rule = cli->rule ?: life_rule_conway ();
  const LifeSoupSymmetry *symmetry = life_soup_symmetry_find (options->symmetry ?: "C1", error);
  guint64 first = 0, count = DEFAULT_COUNT;
  LifeIsa isa;

  if (!symmetry || !life_soup_symmetry_check (symmetry, rule, options->root, error))
    return life_cli_blame_option (error, "--symmetry");
  if (cli->arguments[1])
    return life_cli_wrong_call (error, _ ("“%s” is one argument too many"), cli->arguments[1]);
  if (options->root && !g_regex_match_simple ("^[[:graph:]]+\\z", options->root, 0, 0))
    return life_cli_wrong_call (error, _ ("a root is one word"));
  if (cli->rule && !life_grid_is_endless (&cli->grid))
    return life_cli_wrong_call (error, _ ("soups are searched on the endless plane"));
  if (!parse_soups ("--from", options->from, &first, error)
      || !parse_soups ("--count", options->count, &count, error)
      || !life_cli_parse_isa (options->isa, &isa, error))
    return FALSE;

  g_autoptr (GCancellable) stop = g_cancellable_new ();
  const LifeJob job = { stop, cli->job.memory, cli->job.threads };
  g_autoptr (LifeSoupSearch) search =
      life_soup_search_new (options->root, rule, symmetry, &job, error);

  if (!search)
    return life_cli_blame_option (error, "-r");
  life_soup_search_set_isa (search, isa);

  /* A second Ctrl+C must not cut the saving short. */
  g_autoptr (GMainContext) signals = life_cli_catch_signals (stop);
  const guint64 next = run_watched (search, first, count, &(Watch){ signals, stop }, &cli->job);

  if (!hand_in (cli, life_soup_search_get_haul (search), options->output, error))
    return FALSE;
  if (next < first + count)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED,
                 _ ("Stopped. To go on, use --root %s --from %lu --count %lu, with another haul"),
                 life_soup_search_get_haul (search)->root, next, first + count - next);
  return next == first + count;
}

gboolean
life_command_search (LifeCli *cli, GError **error)
{
  g_auto (Options) options = { NULL };
  const GOptionEntry entries[] = {
    { "root", 0, 0, G_OPTION_ARG_STRING, &options.root,
      N_ ("Start each soup’s name with this text, instead of a random one"), N_ ("TEXT") },
    { "from", 0, 0, G_OPTION_ARG_STRING, &options.from,
      N_ ("Begin with soup number N (default: 0)"), "N" },
    { "count", 0, 0, G_OPTION_ARG_STRING, &options.count, N_ ("Run N soups (default: 10,000)"),
      "N" },
    { "symmetry", 0, 0, G_OPTION_ARG_STRING, &options.symmetry,
      N_ ("Give soups this symmetry, such as D8_1 (default: C1)"), N_ ("NAME") },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &options.output,
      N_ ("Save the haul, as a log of apgsearch’s"), N_ ("OUT") },
    { "merge", 0, 0, G_OPTION_ARG_NONE, &options.merge,
      N_ ("Add up the hauls that are named, and run nothing") },
    LIFE_CLI_ISA_OPTION (&options.isa),
    G_OPTION_ENTRY_NULL,
  };

  life_cli_take_rule (cli);
  return life_cli_parse (cli, entries, LIFE_CLI_ANY_OPERANDS, error)
         && (!options.output || life_cli_check_access (options.output, error))
         && (options.merge ? merge : search_soups) (cli, &options, error);
}
