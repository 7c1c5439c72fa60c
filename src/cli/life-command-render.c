/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/life-cli.h"
#include "engine/life-engine.h"
#include "render/life-picture.h"

#include <glib/gi18n.h>

#define MAX_FRAME_RATE 50
#define UNSET G_MININT

typedef struct
{
  char *output, *generations, *look, *question;
  int frames, cell_size, frame_rate, thumbnail;
  gboolean no_grid_lines;

  mpz_t steps;
  LifePictureOptions picture;
} Options;

static void
options_clear (Options *self)
{
  g_free (self->output);
  g_free (self->generations);
  g_free (self->look);
  g_free (self->question);
  mpz_clear (self->steps);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

/* An option that was not given becomes 0. */
static gboolean
check_range (const char *option, int *value, int most, GError **error)
{
  if (*value == UNSET)
    *value = 0;
  else if (*value < 1 || *value > most)
    return life_cli_wrong_call (error, _ ("%s must be from 1 to %d"), option, most);
  return TRUE;
}

static gboolean
parse_options (LifeCli *cli, Options *self, GError **error)
{
  LifePictureOptions *picture = &self->picture;
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &self->output,
      N_ ("Save the picture as .png, .svg, .gif or .pdf"), N_ ("OUT") },
    { "generations", 'g', 0, G_OPTION_ARG_STRING, &self->generations,
      N_ ("Advance by N generations first"), "N" },
    { "frames", 0, 0, G_OPTION_ARG_INT, &self->frames,
      N_ ("Give a GIF N frames, instead of one period or 100, or a PDF N generations"), "N" },
    { "frame-rate", 0, 0, G_OPTION_ARG_INT, &self->frame_rate,
      N_ ("Play a GIF at N frames a second, instead of 10"), "N" },
    { "cell-size", 0, 0, G_OPTION_ARG_INT, &self->cell_size, N_ ("Make each cell PX pixels wide"),
      "PX" },
    { "look", 0, 0, G_OPTION_ARG_STRING, &self->look,
      N_ ("Draw cells in this look: colour, size or classic"), N_ ("NAME") },
    { "dark", 0, 0, G_OPTION_ARG_NONE, &picture->style.dark, N_ ("Draw on a dark ground") },
    { "no-grid-lines", 0, 0, G_OPTION_ARG_NONE, &self->no_grid_lines,
      N_ ("Leave out the lines between cells") },
    { "explain", 0, 0, G_OPTION_ARG_NONE, &picture->explain,
      N_ ("Mark neighbour counts, births and deaths") },
    { "worksheet", 0, 0, G_OPTION_ARG_NONE, &picture->worksheet,
      N_ ("Make the PDF a start and blank grids, with an answer page") },
    { "question", 0, 0, G_OPTION_ARG_STRING, &self->question,
      N_ ("Put this question on a worksheet"), N_ ("TEXT") },
    { "thumbnail", 0, 0, G_OPTION_ARG_INT, &self->thumbnail,
      N_ ("Make a square PNG of PX pixels; OUT needs no extension"), "PX" },
    G_OPTION_ENTRY_NULL,
  };

  self->frames = self->cell_size = self->frame_rate = self->thumbnail = UNSET;
  if (!life_cli_parse (cli, entries, 1, error)
      || !life_cli_parse_number ("-g", self->generations, self->steps, error)
      || !check_range ("--frames", &self->frames, LIFE_MAX_PICTURE_FRAMES, error)
      || !check_range ("--frame-rate", &self->frame_rate, MAX_FRAME_RATE, error)
      || !check_range ("--cell-size", &self->cell_size, LIFE_MAX_PICTURE_CELL_SIZE, error)
      || !check_range ("--thumbnail", &self->thumbnail, LIFE_MAX_PICTURE_SIDE, error))
    return FALSE;
  if (!self->output)
    return life_cli_wrong_call (error, _ ("name the picture with -o"));
  if (life_format_from_name (self->output, NULL, NULL) && self->thumbnail)
    return life_cli_wrong_call (error, _ ("a picture cannot have the name of a pattern file"));
  if (life_cli_is_input (cli, self->output))
    return life_cli_wrong_call (error, _ ("the picture would replace the pattern’s own file"));
  if (!self->thumbnail && !life_picture_format_from_name (self->output, &picture->format, error))
    return life_cli_blame_option (error, "-o");
  if (self->look && !life_look_parse (self->look, &picture->style.look))
    return life_cli_wrong_call (error, _ ("“%s” is not one of colour, size and classic"),
                                self->look);
  picture->question = self->question;
  if (self->question && !picture->worksheet)
    return life_cli_wrong_call (error, _ ("only a worksheet has a question"));
  if (picture->worksheet && picture->format != LIFE_PICTURE_PDF)
    return life_cli_wrong_call (error, _ ("only a PDF can be a worksheet"));
  if (((self->frames && picture->format != LIFE_PICTURE_PDF) || self->frame_rate)
      && picture->format != LIFE_PICTURE_GIF)
    return life_cli_wrong_call (error, _ ("only a GIF has frames"));
  if (self->thumbnail && self->cell_size)
    return life_cli_wrong_call (error, _ ("give either --thumbnail or --cell-size, not both"));

  picture->style.grid_lines = !self->no_grid_lines;
  picture->cell_size = self->cell_size;
  picture->frames = self->frames;
  picture->frames_per_second = self->frame_rate;
  return TRUE;
}

static GBytes *
render (LifeCli *cli, const Options *options, const LifePattern *start, JsonObject *report,
        GError **error)
{
  g_autoptr (LifeEngine) engine = life_engine_new (start, NULL);
  g_autoptr (LifePattern) pattern = NULL;
  g_autoptr (LifeViewport) viewport = NULL;
  LifePictureOptions picture = options->picture;
  LifePictureSize size = { 0 };
  GBytes *bytes;

  if (!life_engine_advance (engine, options->steps, &cli->job, error)
      || !(pattern = life_engine_get_pattern (engine, &cli->job, error)))
    return NULL;
  if (options->thumbnail)
    viewport = life_thumbnail_viewport_new (pattern, options->thumbnail, options->thumbnail);
  picture.viewport = viewport;

  bytes = life_picture_render (pattern, &picture, &size, &cli->job, error);
  json_object_set_int_member (report, "width", size.width);
  json_object_set_int_member (report, "height", size.height);
  json_object_set_int_member (report, "frames", size.frames);
  return bytes;
}

gboolean
life_command_render (LifeCli *cli, GError **error)
{
  g_auto (Options) options = { NULL };
  g_autoptr (JsonObject) report = json_object_new ();
  g_autoptr (LifeLoaded) loaded = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GFile) file = NULL;

  mpz_init (options.steps);
  if (!parse_options (cli, &options, error) || !(loaded = life_cli_load (cli, error)))
    return FALSE;

  bytes = render (cli, &options, loaded->pattern, report, error);
  if (!bytes)
    {
      g_autofree char *name = g_filename_display_name (cli->arguments[1]);

      g_prefix_error (error, "%s: ", name);
      return FALSE;
    }
  file = life_cli_get_file (options.output);
  if (!life_save_bytes (bytes, file, &cli->job, error))
    return FALSE;
  life_cli_print (cli, report);
  return TRUE;
}
