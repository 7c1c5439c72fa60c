/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/life-file-error.h"
#include "formats/life-format.h"
#include "formats/life-reader.h"
#include "formats/life-remote.h"

#include <glib/gi18n.h>

typedef struct
{
  const char *name;
  goffset size;
  gboolean notes_only;
} Source;

void
life_loaded_free (LifeLoaded *self)
{
  life_pattern_unref (self->pattern);
  g_free (self->etag);
  g_free (self);
}

/* Puts the place before the message. A @line of 0 is none. */
static void
blame (GError **error, const char *name, guint64 line)
{
  if (name && line)
    g_prefix_error (error, "%s:%" G_GUINT64_FORMAT ": ", name, line);
  else if (name)
    g_prefix_error (error, "%s: ", name);
  else if (line)
    /* Translators: what is wrong with some pasted text follows, starting in lower case. */
    g_prefix_error (error, _ ("Line %lu: "), line);
}

guint64
life_count_dropped (const LifeCells *before, const LifeCells *after)
{
  LIFE_NUMBER (dropped);
  LIFE_NUMBER (kept);

  if (before->root == after->root)
    return 0;
  life_cells_get_population (before, dropped);
  life_cells_get_population (after, kept);
  mpz_sub (dropped, dropped, kept);
  return mpz_fits_ulong_p (dropped) ? mpz_get_ui (dropped) : G_MAXUINT64;
}

static LifeLoaded *
make_result (LifeReader *reader, LifeFormat format)
{
  g_autoptr (LifePattern) bare = life_pattern_new (reader->cells, reader->rule, &reader->grid);
  g_autoptr (LifePattern) aged = life_pattern_with_generation (bare, reader->generation);
  const char *comments = g_strchomp (reader->comments->str);
  LifeLoaded *self = g_new (LifeLoaded, 1);

  *self = (LifeLoaded){
    .pattern = life_pattern_with_notes (aged, reader->name, reader->author,
                                        comments + strspn (comments, "\n")),
    .format = format,
    .has_rule = reader->has_rule,
    .has_position = reader->has_position,
    .dropped = reader->cells ? life_count_dropped (reader->cells, bare->cells) : 0,
  };
  return self;
}

static LifeLoaded *
load (GInputStream *stream, const Source *source, const LifeJob *job, GError **error)
{
  g_autoptr (GError) fault = NULL;
  g_auto (LifeInput) input;
  g_auto (LifeReader) reader;
  LifeFormat format = LIFE_FORMAT_RLE;
  guint64 line = 0;

  life_input_init (&input, stream, source->size, job);
  life_reader_init (&reader, &input, job);
  reader.notes_only = source->notes_only;

  if (life_reader_detect (&reader, &format, &fault))
    {
      if (!life_format_read (format, &reader, &fault))
        line = reader.blamed_line ? reader.blamed_line : life_input_get_line_number (&input);
      else if (input.gunzip && !source->notes_only)
        life_input_drain (&input);
    }
  if (!fault && !input.error)
    return make_result (&reader, format);

  /* What the reader made of input that broke off is beside the point. */
  g_propagate_error (error, g_error_copy (input.error ? input.error : fault));
  blame (error, source->name, input.error ? 0 : line);
  return NULL;
}

static LifeLoaded *
load_stream (GInputStream *stream, Source *source, const LifeJob *job, GError **error)
{
  g_autoptr (GFileInfo) info = NULL;
  LifeLoaded *loaded;

  /* Not every kind of file can tell these, and reading needs neither. */
  if (G_IS_FILE_INPUT_STREAM (stream))
    info = g_file_input_stream_query_info (G_FILE_INPUT_STREAM (stream),
                                           G_FILE_ATTRIBUTE_STANDARD_SIZE
                                           "," G_FILE_ATTRIBUTE_ETAG_VALUE,
                                           job ? job->cancellable : NULL, NULL);
  if (info)
    source->size = g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE);

  loaded = load (stream, source, job, error);
  if (loaded && info)
    loaded->etag = g_strdup (g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ETAG_VALUE));
  return loaded;
}

static LifeLoaded *
load_remote_file (GFile *file, const char *name, const LifeJob *job, GError **error)
{
  g_autofree char *etag = NULL;
  g_autoptr (GBytes) bytes = life_remote_fetch (file, &etag, job ? job->cancellable : NULL, error);
  LifeLoaded *loaded = bytes ? life_load_bytes (bytes, name, job, error) : NULL;

  if (!bytes)
    life_file_error_name (error, name);
  if (loaded)
    loaded->etag = g_steal_pointer (&etag);
  return loaded;
}

static LifeLoaded *
load_file (GFile *file, gboolean notes_only, const LifeJob *job, GError **error)
{
  g_autofree char *name = life_file_get_shown_name (file);
  g_autoptr (GFileInputStream) stream = NULL;

  if (!g_file_is_native (file) && !notes_only)
    return load_remote_file (file, name, job, error);
  stream = g_file_read (file, job ? job->cancellable : NULL, error);
  if (stream)
    return load_stream (G_INPUT_STREAM (stream), &(Source){ name, 0, notes_only }, job, error);
  life_file_error_name (error, name);
  return NULL;
}

LifeLoaded *
life_load_file (GFile *file, const LifeJob *job, GError **error)
{
  return load_file (file, FALSE, job, error);
}

LifeLoaded *
life_peek_file (GFile *file, const LifeJob *job, GError **error)
{
  return load_file (file, TRUE, job, error);
}

LifeLoaded *
life_load_stream (GInputStream *stream, const char *name, const LifeJob *job, GError **error)
{
  return load_stream (stream, &(Source){ name }, job, error);
}

LifeLoaded *
life_load_bytes (GBytes *bytes, const char *name, const LifeJob *job, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);

  return load (stream, &(Source){ name, g_bytes_get_size (bytes) }, job, error);
}

LifeLoaded *
life_load_text (const char *text, const LifeJob *job, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  return life_load_bytes (bytes, NULL, job, error);
}
