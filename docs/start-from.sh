#!/usr/bin/env bash
# Keeps your src/main.rs in kept/, under a new name, and then puts a copy of another file in its place.
set -euo pipefail
if [ $# != 1 ] || [ ! -f "$1" ] || [ ! -r "$1" ]; then
  echo "Nothing was changed. Name one file that exists, as in: $0 docs/code/starter.rs" >&2
  exit 2
fi
root=$(dirname "${BASH_SOURCE[0]}")/..

if [ -e "$root/src/main.rs" ]; then
  number=1
  while [ -e "$root/kept/main-$number.txt" ]; do
    number=$((number + 1))
  done
  kept=kept/main-$number.txt # not .rs, so that marking does not take it for your program
  mkdir -p "$root/kept"
  cp "$root/src/main.rs" "$root/$kept"
  echo "What was in src/main.rs is kept. To go back to it: docs/start-from.sh $kept"
fi

mkdir -p "$root/src"
cp -- "$1" "$root/src/main.rs"
echo "src/main.rs is now a copy of $1."
