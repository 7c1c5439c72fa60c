/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* The file at @path as an FTP server would show it: it can be read and overwritten in place, and it
 * has no entity tag. */
GFile *remote_file_new (const char *path);
