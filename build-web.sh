#!/usr/bin/env bash
# Builds the app into dist/, and src/main.rs into dist/minimal/, for any static server.
set -euo pipefail
if [ $# != 0 ]; then
  echo "Usage: $0 (it takes no options)" >&2
  exit 2
fi
cd "$(dirname "${BASH_SOURCE[0]}")"
target=wasm32-unknown-unknown

if [ ! -d "$(rustc --print target-libdir --target $target)" ] && ! rustup target add $target; then
  echo "Rust's $target target is missing. Install it with 'rustup target add $target'," >&2
  echo "or from where your Rust came from (conda-forge calls it rust-std-$target)." >&2
  exit 1
fi

# ---- Where the dependencies are ----

# A line for each crate: its name, its version and its folder. Windows's backslashes become slashes.
crates=$(
  cargo metadata --locked --format-version 1 --filter-platform $target |
    grep -oE '"name":"[^"]*","version":"[^"]*"|"manifest_path":"[^"]*"' | paste - - |
    cut -d '"' -f 4,8,12 | tr '"' ' ' | sed -e 's|\\\\|/|g' -e 's|/Cargo.toml$||' | grep -vE '^conway(-minimal)? '
)

# Takes a crate's name, and its version if there may be two.
folder_of() {
  grep "^$1 ${2:-}" <<<"$crates" | cut -d ' ' -f 3-
}

# ---- The licences of all that is in the WASM files and in gl.js. Each asks to go with every copy. ----

heading() {
  printf '\n\n======== %s ========\n\n' "$1"
}

mit_licence() {
  printf 'Copyright (c) %s\n\n' "$1"
  sed -n '/^Permission/,$p' LICENSE
}

# Takes a crate's name and version.
licence_of() {
  # This one has no such file. Its Cargo.toml says MIT, and names its author.
  if [ "$1" = quad-rand ]; then
    mit_licence not-fl3
    return
  fi
  folder=$(folder_of "$1" "$2 ")
  # Where there is a choice, we take MIT.
  if ! cat "$folder"/LICENSE-MIT* 2>/dev/null && ! cat "$folder"/LICENSE* 2>/dev/null; then
    echo "Found no licence for $1 in $folder. Look it up, and add it to licence_of in $0." >&2
    exit 1
  fi
  # Some have parts from elsewhere.
  find "$folder" -type f \( -name ATTRIBUTION.md -o -path "$folder/licenses/*" \) -exec cat {} +
}

# Takes the name of one of our packages.
notices() {
  echo "This program has parts that are under the licences below."
  heading conway && cat LICENSE
  heading "The font ProggyClean" && mit_licence "2018 Tristan Grimmer"
  heading "gl.js, from miniquad, with parts from Emscripten" && mit_licence "2010-2014 Emscripten authors"
  heading "Rust's standard library" && mit_licence "The Rust Project Contributors"
  heading "Unicode's tables, in that library" && cat docs/unicode-licence.txt
  heading "dlmalloc and hashbrown, in that library" && mit_licence "2014 Alex Crichton, 2016 Amanieu d'Antras"
  cargo tree --locked --package "$1" --target $target --edges normal,no-proc-macro --prefix none |
    cut -d ' ' -f 1,2 | grep -v "^$1 " | sort -u | while read -r name version; do
    heading "$name $version"
    licence_of "$name" "${version#v}"
  done
}

# ---- The compiler's flags ----

# SIMD lets the browser, too, step many cells at once: see docs/performance.md. Exported flags are
# usually meant for native builds and can break this one, so they count only if they are about
# SIMD: they name it, or they are just a space, which turns it off.
if [[ ! ${RUSTFLAGS:-} =~ simd128|^\ +$ ]]; then
  [ -z "${RUSTFLAGS:-}" ] || echo "Leaving your RUSTFLAGS out of the web build." >&2
  RUSTFLAGS="-C target-feature=+simd128"
fi
read -r -a flags <<<"$RUSTFLAGS"

# Otherwise the linker pads each address to five bytes, which makes the download larger.
flags+=(-C link-arg=--strip-debug -C link-arg=--compress-relocations)

# A panic names its file, and the path to that would give away your home folder.
flags+=("--remap-path-prefix=$(rustc --print sysroot)=rust")
while read -r name version folder; do
  flags+=("--remap-path-prefix=$folder=$name-$version")
done <<<"$crates"

# This wins over RUSTFLAGS. It has the character 31 between flags, so a path may have spaces.
CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}")
export CARGO_ENCODED_RUSTFLAGS

# ---- Building ----

# Takes a package's name, its page, the folder to fill, and the name for the WASM file there.
# It prints the build's stamp, and nothing else.
build() {
  set -e # bash turns this off inside $(...)
  cargo build --package "$1" --profile web --locked --target $target --target-dir target >&2
  program=target/$target/web/$1.wasm
  loader=$(folder_of miniquad)/js/gl.js # it must match the miniquad in Cargo.lock
  notices "$1" >target/NOTICES.txt

  # A browser may keep old files. So the page asks for the other two with a stamp in their addresses,
  # which changes when any of the three does.
  checksum=$(cat "$2" "$loader" "$program" | cksum | cut -d ' ' -f 1)
  local stamp
  stamp=$(printf 'build-%08x' "$checksum")
  mkdir -p "$3"
  sed "s/BUILD_STAMP/$stamp/g" "$2" >"$3/index.html"
  cat "$loader" >"$3/gl.js"
  cat "$program" >"$3/$4"
  cp target/NOTICES.txt "$3/"
  echo "$stamp"
}

# This one first, so that it is there even if the app does not build.
build conway-minimal index.html dist/minimal minimal.wasm >/dev/null
stamp=$(build conway app/index.html dist conway.wasm)

# The app's page and its program talk to each other, so the page checks that both files have its stamp.
printf '\nvar loaderStamp = "%s";\n' "$stamp" >>dist/gl.js
# In WASM it is the name of an empty section: kind 0, 15 bytes long, of which 14 are the name.
printf '\000\017\016%s' "$stamp" >>dist/conway.wasm

echo "Built dist/. To try it, run this and open http://localhost:8000/minimal/, or http://localhost:8000 for the app:"
printf '  python3 -m http.server --directory %q\n' "$PWD/dist"
