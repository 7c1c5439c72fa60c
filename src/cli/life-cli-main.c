/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/life-cli.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#define PROGRAM "game-of-life-cli"
#define EXIT_WRONG_CALL 2

typedef struct
{
  const char *name, *operands, *summary;
  gboolean (*run) (LifeCli *cli, GError **error);
} Command;

static const Command commands[] = {
  { "run", N_ ("FILE…"), N_ ("Run a pattern for some generations"), life_command_run },
  { "info", N_ ("FILE…"), N_ ("Describe a pattern file"), life_command_info },
  { "convert", N_ ("FILE OUT"), N_ ("Save a pattern in another format"), life_command_convert },
  { "identify", N_ ("FILE…"), N_ ("Find a pattern’s kind, period and speed"),
    life_command_identify },
  { "census", N_ ("FILE…"), N_ ("Run until settled, and count the objects"), life_command_census },
  { "collide", N_ ("FILE PIECE"), N_ ("List what a piece can do to a pattern"),
    life_command_collide },
  { "predecessor", N_ ("FILE"), N_ ("Find a pattern that becomes this one"),
    life_command_predecessor },
  { "stabilise", N_ ("FILE"), N_ ("Add cells to make a still life or an oscillator"),
    life_command_stabilise },
  { "search", "", N_ ("Run random soups, and count what they leave"), life_command_search },
  { "soup", N_ ("NAME"), N_ ("Make the soup that has this name"), life_command_soup },
  { "render", N_ ("FILE -o OUT"), N_ ("Draw a pattern as PNG, SVG, GIF or PDF"),
    life_command_render },
  { "script", N_ ("SCRIPT [FILE]"), N_ ("Run a Golly script in Lua or Python"),
    life_command_script },
};

static void
print_usage (void (*print) (const char *format, ...))
{
  print (_ ("Usage:\n  %s COMMAND [OPTION…] FILE\n\nCommands:\n"), PROGRAM);
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    print ("  %-10s %s\n", commands[i].name, _ (commands[i].summary));
  print (_ ("\nFILE may be “-” for standard input. “%s COMMAND --help” lists the options.\n"),
         PROGRAM);
}

static int
run_command (const Command *command, char **argv, const LifeCliPython *python)
{
  g_autofree char *name = g_strconcat (PROGRAM " ", command->name, NULL);
  g_autoptr (GError) error = NULL;
  LifeCli cli;

  g_set_prgname (name);
  life_cli_init (&cli, argv, *command->operands ? _ (command->operands) : NULL,
                 _ (command->summary));
  cli.python = python;
  command->run (&cli, &error);
  life_cli_clear (&cli);

  if (!error)
    return cli.exit_status;
  if (error->domain != G_OPTION_ERROR)
    {
      g_printerr ("%s\n", error->message);
      return EXIT_FAILURE;
    }
  g_printerr (_ ("%s: %s\nSee “%s --help”.\n"), name, error->message, name);
  return EXIT_WRONG_CALL;
}

static int
dispatch (char **argv, const LifeCliPython *python)
{
  const char *word = argv[0];

  if (!word)
    {
      print_usage (g_printerr);
      return EXIT_WRONG_CALL;
    }
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (word, commands[i].name))
      return run_command (&commands[i], argv, python);

  if (g_str_equal (word, "--version"))
    g_print ("%s %s\n", PROGRAM, LIFE_VERSION);
  else if (g_strv_contains ((const char *const[]){ "--help", "-h", "help", NULL }, word))
    print_usage (g_print);
  else
    {
      g_autofree char *shown = g_utf8_make_valid (word, -1);

      g_printerr (_ ("%s: there is no command “%s”\n\n"), PROGRAM, shown);
      print_usage (g_printerr);
      return EXIT_WRONG_CALL;
    }
  return EXIT_SUCCESS;
}

/* GLib's own handlers would turn all but ASCII into question marks where no locale is set. */
static void
print_out (const char *text)
{
  fputs (text, stdout);
}

static void
print_error (const char *text)
{
  fputs (text, stderr);
}

int
life_cli_main (char **arguments, const LifeCliPython *python)
{
  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, g_getenv ("LIFE_LOCALE_DIR") ?: LIFE_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  g_set_print_handler (print_out);
  g_set_printerr_handler (print_error);
  /* Passing a limit on file size is then an error like a full disk. */
  signal (SIGXFSZ, SIG_IGN);

  const int status = dispatch (arguments, python);

  if (fflush (stdout) == 0 && !ferror (stdout))
    return status;
  g_printerr ("%s: %s\n", _ ("standard output"), g_strerror (errno));
  return EXIT_FAILURE;
}
