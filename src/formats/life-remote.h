/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Files on a server. Their entity tag is a digest of their content, since some servers give none,
 * and the times that others give are coarse or come from a cache. */

#pragma once

#include <gio/gio.h>

GBytes *life_remote_fetch (GFile *file, char **etag, GCancellable *cancellable, GError **error);
/* @etag and @new_etag are as in life_save_file(). */
gboolean life_remote_replace (GFile *file, GBytes *bytes, const char *etag, char **new_etag,
                              GCancellable *cancellable, GError **error);
