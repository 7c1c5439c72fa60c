# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash
# For test scripts to source: a scratch folder in $work, and checks that print TAP.

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
count=0
failed=0
# shellcheck disable=SC2034  # For the scripts
completion_library=/usr/share/bash-completion/bash_completion

# check NAME TOOL COMMAND...: skipped unless TOOL, a program or a file, is there.
check() {
  local name=$1 tool=$2 output
  shift 2
  count=$((count + 1))
  if ! command -v "$tool" >/dev/null && [[ ! -f $tool ]]; then
    echo "ok $count $name # SKIP $tool is not installed"
  elif output=$("$@" 2>&1); then
    echo "ok $count $name"
  else
    failed=$((failed + 1))
    echo "not ok $count $name"
    echo "# ${output//$'\n'/$'\n'# }"
  fi
}

# prints TEXT COMMAND...
prints() {
  local output
  output=$("${@:2}" 2>&1)
  echo "$output"
  [[ $output == *"$1"* ]]
}

finish() {
  echo "1..$count"
  ((failed == 0))
}
