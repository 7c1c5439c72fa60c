#!/bin/sh
# SPDX-License-Identifier: GPL-3.0-or-later
# Runs a program that makes the window itself: on its own display, with an empty home and no bus.
#
# usage: in-own-display.sh PROGRAM [ARGUMENT...]
set -eu

program=$(realpath "$1")
shift
home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT

env -i -C "$home" PATH="$PATH" HOME="$home" XDG_RUNTIME_DIR="$home" LC_ALL=C.UTF-8 \
  DBUS_SESSION_BUS_ADDRESS=disabled: GTK_A11Y=none GIO_USE_VFS=local GSETTINGS_BACKEND=memory \
  GSETTINGS_SCHEMA_DIR="$(dirname "$program")/../../data/schema" \
  ${GSK_RENDERER:+GSK_RENDERER="$GSK_RENDERER"} \
  ASAN_OPTIONS=detect_leaks=0 UBSAN_OPTIONS="${UBSAN_OPTIONS-}" G_SLICE="${G_SLICE-}" \
  xvfb-run -a -s '-screen 0 3840x2160x24 -nolisten tcp' "$program" "$@"
