#!/bin/sh
# SPDX-License-Identifier: GPL-3.0-or-later
# Runs the window benchmark on its own display, with an empty home folder and no bus.
#
# usage: bench-window.sh PROGRAM [MILLISECONDS [patterns|dialogs|library|million]]
set -eu

program=$(realpath "$1")
shift
home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT

env -i -C "$home" PATH="$PATH" HOME="$home" XDG_RUNTIME_DIR="$home" LC_ALL=C.UTF-8 \
  DBUS_SESSION_BUS_ADDRESS=disabled: GTK_A11Y=none GIO_USE_VFS=local GSETTINGS_BACKEND=memory \
  GSETTINGS_SCHEMA_DIR="$(dirname "$program")/../../data/schema" GSK_RENDERER="${GSK_RENDERER:-cairo}" \
  xvfb-run -a -s '-screen 0 1920x1080x24 -nolisten tcp' "$program" "$@"
