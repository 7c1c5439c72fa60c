/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/life-remote.h"

#include "formats/life-file-error.h"
#include "formats/life-format.h"

#define PIECE_SIZE ((gsize) 256 << 10)

static char *
make_etag (GBytes *bytes)
{
  return g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);
}

GBytes *
life_remote_fetch (GFile *file, char **etag, GCancellable *cancellable, GError **error)
{
  g_autoptr (GInputStream) stream = G_INPUT_STREAM (g_file_read (file, cancellable, error));
  g_autoptr (GOutputStream) copy = g_memory_output_stream_new (NULL, 0, g_try_realloc, g_free);
  g_autofree char *piece = g_malloc (PIECE_SIZE);
  gsize size = PIECE_SIZE;
  GBytes *bytes;

  if (!stream)
    return NULL;
  /* What passes the limit is enough for the reader to refuse it. */
  for (gsize total = 0; size == PIECE_SIZE && total <= LIFE_MAX_FILE_SIZE; total += size)
    if (!g_input_stream_read_all (stream, piece, PIECE_SIZE, &size, cancellable, error)
        || !g_output_stream_write_all (copy, piece, size, NULL, NULL, error))
      return NULL;
  g_output_stream_close (copy, NULL, NULL);
  bytes = g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (copy));
  *etag = make_etag (bytes);
  return bytes;
}

static gboolean
check_unchanged (GFile *file, const char *etag, GCancellable *cancellable, GError **error)
{
  g_autoptr (GError) fault = NULL;
  g_autofree char *present = NULL;
  g_autoptr (GBytes) bytes = life_remote_fetch (file, &present, cancellable, &fault);

  if (bytes)
    return g_str_equal (etag, present) || life_file_refuse_changed (error);
  if (g_error_matches (fault, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&fault));
  return FALSE;
}

gboolean
life_remote_replace (GFile *file, GBytes *bytes, const char *etag, char **new_etag,
                     GCancellable *cancellable, GError **error)
{
  /* The upload cannot be cancelled: a server would keep the part that it had been sent. */
  if ((etag && !check_unchanged (file, etag, cancellable, error))
      || g_cancellable_set_error_if_cancelled (cancellable, error)
      || !g_file_replace_contents (file, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                                   NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL, error))
    return FALSE;
  if (new_etag)
    *new_etag = make_etag (bytes);
  return TRUE;
}
