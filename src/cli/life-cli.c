/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Options, warnings, progress and signals. */

#include "config.h"

#include "cli/life-cli.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <unistd.h>

#define MAX_THREADS 1024
#define MAX_MEGABYTES ((guint64) 1 << 40)

/* Quick work shows no progress at all. */
#define PROGRESS_DELAY (G_USEC_PER_SEC / 2)
#define PROGRESS_INTERVAL (G_USEC_PER_SEC / 10)
#define PROGRESS_WIDTH 30

static void
show_progress (double fraction, gpointer data)
{
  LifeCli *self = data;
  const gint64 now = g_get_monotonic_time ();
  char bar[PROGRESS_WIDTH + 1] = "";

  if (now < self->next_progress)
    return;
  self->next_progress = now + PROGRESS_INTERVAL;
  self->progress_shown = TRUE;
  for (guint i = 0; i < PROGRESS_WIDTH; i++)
    bar[i] = i + 1 <= fraction * PROGRESS_WIDTH ? '#' : '.';
  g_printerr ("\r[%s] %3d%%", bar, (int) (fraction * 100));
}

void
life_cli_clear_progress (LifeCli *self)
{
  if (self->progress_shown)
    g_printerr ("\r%*s\r", (int) (PROGRESS_WIDTH + sizeof "[] 100%"), "");
  self->progress_shown = FALSE;
}

void
life_cli_init (LifeCli *self, char **arguments, const char *operands, const char *summary)
{
  *self = (LifeCli){ .context = g_option_context_new (operands),
                     .arguments = g_strdupv (arguments),
                     .next_progress = g_get_monotonic_time () + PROGRESS_DELAY };
  g_option_context_set_summary (self->context, summary);
  if (isatty (STDERR_FILENO))
    {
      self->job.progress = show_progress;
      self->job.progress_data = self;
    }
}

void
life_cli_clear (LifeCli *self)
{
  life_cli_clear_progress (self);
  g_option_context_free (self->context);
  g_strfreev (self->arguments);
  g_strfreev (self->rule_folders);
  g_free (self->entry);
  g_free (self->rule_text);
  g_clear_pointer (&self->rule, life_rule_unref);
}

static gboolean
cancel_cb (gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
  return G_SOURCE_CONTINUE;
}

GMainContext *
life_cli_catch_signals (GCancellable *cancellable)
{
  static const int stopping_signals[] = { SIGINT, SIGTERM, SIGHUP };
  GMainContext *context = g_main_context_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (stopping_signals); i++)
    {
      struct sigaction action;

      /* As under nohup */
      if (sigaction (stopping_signals[i], NULL, &action) == 0 && action.sa_handler == SIG_IGN)
        continue;

      g_autoptr (GSource) source = g_unix_signal_source_new (stopping_signals[i]);

      g_source_set_callback (source, cancel_cb, cancellable, NULL);
      g_source_attach (source, context);
    }
  return context;
}

void
life_cli_warn (LifeCli *self, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  life_cli_clear_progress (self);
  if (self->kept_warnings)
    g_ptr_array_add (self->kept_warnings, g_steal_pointer (&text));
  else
    g_printerr ("%s\n", text);
}

gboolean
life_cli_wrong_call (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error,
                     g_error_new_valist (G_OPTION_ERROR, G_OPTION_ERROR_FAILED, format, arguments));
  va_end (arguments);
  return FALSE;
}

gboolean
life_cli_blame_option (GError **error, const char *option)
{
  if (error)
    {
      (*error)->domain = G_OPTION_ERROR;
      (*error)->code = G_OPTION_ERROR_BAD_VALUE;
    }
  g_prefix_error (error, "%s: ", option);
  return FALSE;
}

gboolean
life_cli_parse_number (const char *option, const char *text, mpz_ptr number, GError **error)
{
  return !text || life_number_parse (text, number, error) || life_cli_blame_option (error, option);
}

gboolean
life_cli_parse_count (const char *option, const char *text, guint64 *count, GError **error)
{
  LIFE_NUMBER (number);

  mpz_set_ui (number, *count);
  if (!life_cli_parse_number (option, text, number, error))
    return FALSE;
  *count = mpz_fits_ulong_p (number) ? mpz_get_ui (number) : G_MAXUINT64;
  return TRUE;
}

static gboolean
parse_amount (const char *option, const char *text, guint64 most, guint64 *amount, GError **error)
{
  return !text || g_ascii_string_to_unsigned (text, 10, 1, most, amount, error)
         || life_cli_blame_option (error, option);
}

/* GOption leaves a "--" in place when what follows it looks like an option. */
static void
drop_separator (GStrv arguments)
{
  while (*arguments && !g_str_equal (*arguments, "--"))
    arguments++;
  g_free (*arguments);
  for (; *arguments; arguments++)
    arguments[0] = arguments[1];
}

gboolean
life_cli_parse (LifeCli *self, const GOptionEntry *entries, guint n_operands, GError **error)
{
  g_autofree char *threads_text = NULL;
  g_autofree char *memory_text = NULL;
  const GOptionEntry shared[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &self->json, N_ ("Print the result as JSON") },
    { "entry", 0, 0, G_OPTION_ARG_STRING, &self->entry,
      N_ ("Of several patterns in FILE, take the one with this name or number"), N_ ("NAME|N") },
    { "rules", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->rule_folders,
      N_ ("Look for rule files in this folder too"), N_ ("DIR") },
    { "threads", 0, 0, G_OPTION_ARG_STRING, &threads_text, N_ ("Use at most N threads"), "N" },
    { "memory", 0, 0, G_OPTION_ARG_STRING, &memory_text,
      N_ ("Use at most this much memory (default: a quarter of all)"), "MB" },
    G_OPTION_ENTRY_NULL,
  };
  guint64 threads = 0, megabytes = 0;

  if (entries)
    g_option_context_add_main_entries (self->context, entries, GETTEXT_PACKAGE);
  g_option_context_add_main_entries (self->context, shared, GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv (self->context, &self->arguments, error)
      || !parse_amount ("--threads", threads_text, MAX_THREADS, &threads, error)
      || !parse_amount ("--memory", memory_text, MAX_MEGABYTES, &megabytes, error))
    return FALSE;
  self->job.threads = threads;
  self->job.memory = megabytes << 20;

  drop_separator (self->arguments);

  const guint given = g_strv_length (self->arguments) - 1;

  if (!life_cli_parse_rule (self, error))
    return FALSE;
  if (n_operands == LIFE_CLI_ANY_OPERANDS)
    return TRUE;
  if (given < n_operands)
    return life_cli_wrong_call (error, given ? _ ("OUT is missing") : _ ("FILE is missing"));
  if (given > n_operands)
    return life_cli_wrong_call (error, _ ("“%s” is one argument too many"),
                                self->arguments[n_operands + 1]);
  return TRUE;
}

gboolean
life_cli_parse_isa (const char *name, LifeIsa *isa, GError **error)
{
  for (*isa = 0; name && *isa < LIFE_N_ISAS; (*isa)++)
    if (g_ascii_strcasecmp (name, life_isa_to_name (*isa)) == 0)
      break;
  if (*isa == LIFE_N_ISAS)
    life_cli_wrong_call (error, _ ("“%s” is not one of portable, avx2 and avx512"), name);
  else if (!life_isa_is_available (*isa))
    life_cli_wrong_call (error, _ ("this processor cannot run %s"), name);
  else
    return TRUE;
  return life_cli_blame_option (error, "--isa");
}
