#!/bin/bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Validates what is installed for the desktop.
# Usage: test-metadata.sh DESKTOP METAINFO MIME VERSION
set -u
desktop=$1 metainfo=$2 mime=$3 version=$4
top=$(dirname "$0")/../..
# shellcheck source=tests/data/tap.sh
source "$(dirname "$0")/tap.sh"

# Its hints and warnings leave the exit status at 0.
desktop_is_clean() {
  ! desktop-file-validate "$desktop" 2>&1 | grep .
}

# The project has no home page to name; every other warning counts.
metainfo_is_clean() {
  local report
  report=$(appstreamcli validate --no-net --no-color "$metainfo" 2>&1) && return
  grep -q url-homepage-missing <<<"$report" &&
    ! grep '^[EW]:' <<<"$report" | grep -v url-homepage-missing
}

# Our types go beside the system's, which has its own idea of *.rle.
build_mime_database() {
  mkdir -p "$work/mime/packages" &&
    cp "$mime" /usr/share/mime/packages/freedesktop.org.xml "$work/mime/packages" &&
    PKGSYSTEM_ENABLE_FSYNC=0 update-mime-database "$work/mime"
}

# has_type FILE TYPE
has_type() {
  XDG_DATA_HOME=$work XDG_DATA_DIRS=$work gio info -a standard::content-type "$work/$1" |
    tee /dev/stderr | grep -q "content-type: $2\$"
}

opens_as() {
  has_type "$1" "$2" && grep -q "^MimeType=.*$2;" "$desktop"
}

check 'desktop file' desktop-file-validate desktop_is_clean
check 'metainfo' appstreamcli metainfo_is_clean
check 'metainfo has this release' grep grep -F "<release version=\"$version\"" "$metainfo"
for icon in "$top"/data/icons/*.svg; do
  check "icon ${icon##*/}" rsvg-convert rsvg-convert -o "$work/icon.png" "$icon"
done

cp "$top/patterns/spaceships/glider.rle" "$work"
gzip -k "$work/glider.rle"
echo OOO >"$work/blinker.cells"
printf '#Life 1.06\n0 0\n' >"$work/dot.lif"
printf '[M2]\n***$\n' >"$work/blinker.mc"
printf '#MCell 4.20\n#L 3A\n' >"$work/blinker.mcl"
printf '\x52\xcc\0\0\0\0\1\0' >"$work/bitmap.rle"
printf 'divert(-1)\n' >"$work/sendmail.mc"
check 'MIME database' update-mime-database build_mime_database
check 'RLE type' gio opens_as glider.rle text/x-life-rle
check 'gzip type' gio opens_as glider.rle.gz application/x-life-gzip
check 'plaintext type' gio opens_as blinker.cells text/x-life-plaintext
check 'Life 1.06 type' gio opens_as dot.lif text/x-life-lif
check 'macrocell type' gio opens_as blinker.mc text/x-life-macrocell
check 'sendmail.mc stays text' gio has_type sendmail.mc text/plain
check 'MCell type' gio opens_as blinker.mcl text/x-life-mcell
check 'an RLE bitmap stays a picture' gio has_type bitmap.rle 'image/.*rle'
finish
