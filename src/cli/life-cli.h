/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the subcommands of game-of-life-cli share. Each is one file with one function, declared at
 * the end of this header and listed in the table in life-cli-main.c.
 *
 * A subcommand that fails sets an error, which is printed for it. The exit status is then 2 for
 * the G_OPTION_ERROR domain, which means a wrong call, and 1 for any other. */

#pragma once

#include "engine/kernel/life-isa.h"
#include "formats/life-format.h"
#include "report/life-report.h"
#include "script/life-script.h"

/* A script in Python runs inside the user's own python3, whose module calls life_cli_main(). */
typedef struct
{
  const char *home; /* See life_script_find_home() */
  /* Makes Python an interpreter of @script, or of none for NULL. */
  void (*serve) (gpointer data, LifeScript *script);
  gpointer data;
} LifeCliPython;

/* The whole program. @arguments starts with the subcommand's name, and @python may be NULL. */
int life_cli_main (char **arguments, const LifeCliPython *python);

typedef struct
{
  GOptionContext *context;
  GStrv arguments; /* After parsing, [1] is FILE and [2] the second operand */
  gboolean json;
  char *entry; /* Which of the patterns of FILE, or NULL */
  GStrv rule_folders;
  char *rule_text; /* Of -r, or NULL; and what it means: */
  LifeRule *rule;
  LifeGrid grid;
  LifeJob job; /* Shows progress on a terminal, and carries --threads and --memory */
  gint64 next_progress;
  gboolean progress_shown;
  const char *const *columns; /* If set, a report is printed as a line of CSV with these members */
  gboolean header_shown;
  const LifeCliPython *python;
  int exit_status; /* If there is no error */

  /* For one file of a batch, these take the place of printing. */
  GPtrArray *kept_warnings;
  JsonObject *kept_report;
} LifeCli;

/* @arguments starts with the subcommand's name. The two texts are for --help. */
void life_cli_init (LifeCli *self, char **arguments, const char *operands, const char *summary);
void life_cli_clear (LifeCli *self);

/* Parses @entries (which may be NULL) and the options that all subcommands have: --json,
 * --entry, --rules, --threads and --memory. Exactly @n_operands must remain. */
#define LIFE_CLI_ANY_OPERANDS G_MAXUINT
gboolean life_cli_parse (LifeCli *self, const GOptionEntry *entries, guint n_operands,
                         GError **error);
/* Before parsing: the subcommand takes -r, and loading applies it. */
void life_cli_take_rule (LifeCli *self);
gboolean life_cli_parse_rule (LifeCli *self, GError **error);
/* @has_place is whether the cells should stay where they are on a new grid, if they fit. */
LifePattern *life_cli_apply_rule (LifeCli *self, const LifePattern *pattern, gboolean has_place);

/* Calls @func for each FILE, as if that were the only one. It must end with one life_cli_print().
 */
typedef gboolean (*LifeCliFileFunc) (LifeCli *cli, gconstpointer options, GError **error);
gboolean life_cli_for_each_file (LifeCli *self, LifeCliFileFunc func, gconstpointer options,
                                 GError **error);
gboolean life_cli_is_batch (const LifeCli *self);

/* Sets the error for a wrong call, and returns FALSE. */
gboolean life_cli_wrong_call (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Turns an error that is already set into a wrong call that names @option, and returns FALSE. */
gboolean life_cli_blame_option (GError **error, const char *option);
/* Reads the value of @option, such as 1e6. A NULL @text leaves @number alone. */
gboolean life_cli_parse_number (const char *option, const char *text, mpz_ptr number,
                                GError **error);
/* The same, where any number past 64 bits is as good as the largest within them. */
gboolean life_cli_parse_count (const char *option, const char *text, guint64 *count,
                               GError **error);

#define LIFE_CLI_ISA_OPTION(name)                                                                  \
  {                                                                                                \
    "isa", 0, 0, G_OPTION_ARG_STRING, name,                                                        \
        N_ ("Force an instruction set: portable, avx2 or avx512"), N_ ("NAME")                     \
  }
/* Reads the value of that option. A NULL @name is the best there is. */
gboolean life_cli_parse_isa (const char *name, LifeIsa *isa, GError **error);

/* Loads FILE, or standard input for "-", and warns of whatever it leaves out. */
LifeLoaded *life_cli_load (LifeCli *self, GError **error);
/* The same for any @path. @entry may be NULL. */
LifeLoaded *life_cli_load_path (LifeCli *self, const char *path, const char *entry, GError **error);
/* Where the rules that FILE or an option names are looked for. */
LifeRulePlaces *life_cli_make_places (LifeCli *self);
/* Says nothing if @dropped is 0. */
void life_cli_warn_dropped (LifeCli *self, guint64 dropped);
/* The file that an argument names, without the cost of starting GVfs. */
GFile *life_cli_get_file (const char *path);
/* “-” is standard input. */
GInputStream *life_cli_open (const char *path, GError **error);
/* Whether @path leads to FILE, under any name. */
gboolean life_cli_is_input (LifeCli *self, const char *path);
/* A wrong call unless @path is "-" or names a format that can be written; a failure if its place
 * plainly cannot be written to. */
gboolean life_cli_check_output (const char *path, GError **error);
/* The second of those checks alone. */
gboolean life_cli_check_access (const char *path, GError **error);
/* Saves to @path, or as RLE to standard output for "-", and warns of what the format loses. */
gboolean life_cli_save (LifeCli *self, const LifePattern *pattern, const char *path,
                        GError **error);

/* While the context lives, Ctrl+C and its like end nothing, but cancel once it is iterated. */
GMainContext *life_cli_catch_signals (GCancellable *cancellable);

/* One line on standard error. */
void life_cli_warn (LifeCli *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Wipes the progress line. Call it before printing by other means than those here. */
void life_cli_clear_progress (LifeCli *self);

/* A report is a JsonObject, whose members are printed in order: as JSON with --json, and otherwise
 * as "key: value" lines, with an indented line for each element of an array. */
void life_cli_print (LifeCli *self, JsonObject *report);

gboolean life_command_run (LifeCli *cli, GError **error);
gboolean life_command_info (LifeCli *cli, GError **error);
gboolean life_command_convert (LifeCli *cli, GError **error);
gboolean life_command_identify (LifeCli *cli, GError **error);
gboolean life_command_census (LifeCli *cli, GError **error);
gboolean life_command_collide (LifeCli *cli, GError **error);
gboolean life_command_predecessor (LifeCli *cli, GError **error);
gboolean life_command_stabilise (LifeCli *cli, GError **error);
gboolean life_command_search (LifeCli *cli, GError **error);
gboolean life_command_soup (LifeCli *cli, GError **error);
gboolean life_command_render (LifeCli *cli, GError **error);
gboolean life_command_script (LifeCli *cli, GError **error);
