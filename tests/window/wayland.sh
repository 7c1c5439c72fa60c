#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Starts the app under a headless compositor, and has it draw, step and quit with no warning.
# Usage: dbus-run-session tests/window/wayland.sh PROGRAM APP_ID
set -euo pipefail

program=$1 id=$2
HOME=$(mktemp -d)
export HOME XDG_RUNTIME_DIR=$HOME GDK_BACKEND=wayland WAYLAND_DISPLAY=life GTK_A11Y=none
export GSETTINGS_BACKEND=memory GIO_USE_VFS=local GSK_RENDERER=cairo LC_ALL=C.UTF-8
unset XDG_DATA_HOME XDG_CONFIG_HOME XDG_STATE_HOME XDG_CACHE_HOME DISPLAY

weston --backend=headless-backend.so --shell=kiosk-shell.so --no-config --socket=life \
  >"$HOME/weston.log" 2>&1 &
compositor=$!

# shellcheck disable=SC2317  # The trap calls it
clean_up() {
  [ "$1" = 0 ] || tail "$HOME"/*.log
  jobs -p | xargs -r kill || true
  wait
  rm -r "$HOME"
}
trap 'clean_up $?' EXIT

wait_for() {
  until "$@" >/dev/null 2>&1; do
    kill -0 "${app-$compositor}"
    sleep 0.05
  done
}

actions() {
  gdbus call --session -d "$id" -o "/${id//.//}$1" -m "org.gtk.Actions.$2" "${@:3}"
}

can_reset() {
  actions /window/1 Describe reset | grep '^((true'
}

wait_for test -S "$HOME/life"
# The window's own tests look for leaks
ASAN_OPTIONS=detect_leaks=0 G_DEBUG=fatal-warnings WAYLAND_DEBUG=client "$program" 2>"$HOME/app.log" &
app=$!
wait_for grep 'wl_surface.*attach(wl_buffer' "$HOME/app.log"
wait_for actions /window/1 Describe reset
if can_reset; then exit 1; fi
actions /window/1 Activate step '[]' '{}'
wait_for can_reset
actions '' Activate quit '[]' '{}' || true # It may be gone before it answers
wait "$app"
