#!/usr/bin/env bash
# Checks the type comments in the scripts of both pages. Run `npm ci` in this folder first.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
scripts=../../../target/page-scripts
mkdir -p $scripts

# Every line but the script's is left blank, so an error has the number of its line in the page.
script_of() {
  sed -e '1,/^<script>$/s/.*//' -e '/^<\/script>$/,$s/.*//' "$1"
  echo "export {};"
}
script_of ../../index.html >$scripts/app.js
script_of ../../../index.html >$scripts/minimal.js
npx --no-install tsc --checkJs --allowJs --noEmit --strict false --noImplicitAny --target esnext --module esnext \
  loader.d.ts $scripts/app.js $scripts/minimal.js
