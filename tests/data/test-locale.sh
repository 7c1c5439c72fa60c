#!/bin/bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Checks that files and results are the same under a German locale, and that messages follow it.
# Usage: test-locale.sh CLI
set -u
cli=$(realpath "$1")
patterns=$(realpath "$(dirname "$0")/../../patterns")
source_locale=/usr/share/i18n/locales/de_DE
# shellcheck source=tests/data/tap.sh
source "$(dirname "$0")/tap.sh"

in_german() {
  LOCPATH=$work LC_ALL=de_DE.UTF-8 LANGUAGE='' "$@"
}

# same COMMAND PATTERN ARGUMENT...: compares what is printed and any file written.
same() {
  local call=("$cli" "$1" "$patterns/$2.rle" "${@:3}") folder
  folder=$(mktemp -dp "$work")
  mkdir "$folder"/{plain,german}
  (cd "$folder/plain" && LC_ALL=C "${call[@]}" >printed) &&
    (cd "$folder/german" && in_german "${call[@]}" >printed) &&
    diff -r "$folder"/{plain,german}
}

check_same() {
  check "$*" "$source_locale" same "$@"
}

check 'German locale' "$source_locale" localedef -i de_DE -f UTF-8 "$work/de_DE.UTF-8"
check 'messages are German' "$source_locale" prints Aufruf: in_german "$cli" --help
check 'messages group digits with points' "$source_locale" \
  prints 1.000 in_german "$cli" run "$patterns/spaceships/glider.rle" -g 1e2000
check 'numbers may be typed with points' "$source_locale" \
  prints 'generation: 1103' in_german "$cli" run "$patterns/spaceships/glider.rle" -g 1.103
check_same info spaceships/glider --json
check_same identify oscillators/pulsar --json
check_same identify spaceships/glider --json
check_same identify guns/gosper-glider-gun --json
check_same census methuselahs/r-pentomino --json
check_same census methuselahs/r-pentomino --csv
for format in rle cells mc lif; do
  check_same run methuselahs/r-pentomino -g 1103 --json -o "out.$format"
done
check_same render spaceships/glider --cell-size 15 -o out.svg
finish
