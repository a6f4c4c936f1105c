#!/usr/bin/env bash
# Builds the app into dist/ and the minimal program into dist/minimal/, for any static server.
# With `--page-only FOLDER` it builds nothing, and puts in FOLDER all that your own program's page needs.
set -euo pipefail
page_only=
if [ $# = 2 ] && [ "$1" = --page-only ]; then
  mkdir -p "$2"
  page_only=$(cd "$2" && pwd)
elif [ $# != 0 ]; then
  echo "Usage: $0 [--page-only FOLDER]" >&2
  exit 2
fi
cd "$(dirname "${BASH_SOURCE[0]}")"
target=wasm32-unknown-unknown
metadata=$(cargo metadata --locked --format-version 1 --filter-platform $target)

# Where Cargo has unpacked a crate, given how the folder's name starts.
folder_of() {
  grep -o '"manifest_path":"[^"]*[/\\]'"$1"'[^"/\\]*[/\\]*Cargo.toml' <<<"$metadata" |
    cut -d '"' -f 4 | sed 's/Cargo.toml$//'
}

mit_licence() {
  printf 'Copyright (c) %s\n\n' "$1"
  sed -n '/^Permission/,$p' LICENSE
}

# The licence of everything in the WASM files and in gl.js. Each asks to go with every copy.
notices() {
  heading() { printf '\n\n======== %s ========\n\n' "$1"; }
  echo "This program has parts that are under the licences below."
  heading conway && cat LICENSE
  heading "The font ProggyClean" && mit_licence "2018 Tristan Grimmer"
  heading "gl.js, from miniquad, with parts from Emscripten" && mit_licence "2010-2014 Emscripten authors"
  heading "Rust's standard library" && mit_licence "The Rust Project Contributors"
  heading "dlmalloc and hashbrown, in that library" && mit_licence "2014 Alex Crichton, 2016 Amanieu d'Antras"
  cargo tree --locked --target $target --edges normal,no-proc-macro --prefix none |
    cut -d ' ' -f 1,2 | grep -v '^conway' | sort -u | while read -r name version; do
    heading "$name $version"
    folder=$(folder_of "$name-${version#v}")
    # Where there is a choice, we take MIT. A crate that has no such file says MIT in its Cargo.toml.
    cat "$folder"LICENSE-MIT* 2>/dev/null || cat "$folder"LICENSE* 2>/dev/null || mit_licence "the authors of $name"
    [ ! -d "${folder}licenses" ] || find "${folder}licenses" -type f -exec cat {} +
  done
}

# The loader must match the miniquad in Cargo.lock, so it comes from that very crate.
make_minimal_page() {
  cp index.html "$1/index.html"
  cp "$(folder_of 'miniquad-[0-9]')js/gl.js" "$1/"
  notices >"$1/NOTICES.txt"
}

if [ -n "$page_only" ]; then
  make_minimal_page "$page_only"
  exit
fi

if [ ! -d "$(rustc --print target-libdir --target $target)" ] && ! rustup target add $target; then
  echo "Rust's $target target is missing. Install it with 'rustup target add $target'," >&2
  echo "or from where your Rust came from (conda-forge calls it rust-std-$target)." >&2
  exit 1
fi

# SIMD lets the browser, too, step many cells at once: see docs/performance.md. Exported flags are
# usually meant for native builds and can break this one, so they count only if they are about
# SIMD: they name it, or they are just a space, which turns it off.
if [[ ! ${RUSTFLAGS:-} =~ simd128|^\ +$ ]]; then
  [ -z "${RUSTFLAGS:-}" ] || echo "Leaving your RUSTFLAGS out of the web build." >&2
  RUSTFLAGS="-C target-feature=+simd128"
fi
export RUSTFLAGS
unset CARGO_ENCODED_RUSTFLAGS # it would win over RUSTFLAGS
cargo build --profile web --locked --target $target --target-dir target --workspace
built=target/$target/web

mkdir -p dist/minimal
make_minimal_page dist/minimal
cp "$built/conway-minimal.wasm" dist/minimal/minimal.wasm
cp app/index.html "$built/conway.wasm" dist/minimal/gl.js dist/minimal/NOTICES.txt dist/

echo "Built dist/. To try it, run this and open http://localhost:8000 or http://localhost:8000/minimal/"
printf '  python3 -m http.server --directory %q\n' "$PWD/dist"
