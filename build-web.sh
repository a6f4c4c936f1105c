#!/usr/bin/env bash
# Builds the app into dist/ and the minimal program into dist/minimal/, for any static server.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
target=wasm32-unknown-unknown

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
cargo build --profile web --locked --target $target --target-dir target --bin conway --example minimal
built=target/$target/web

# The loader must match the miniquad in Cargo.lock, so it comes from that very crate.
miniquad=$(cargo metadata --locked --format-version 1 --filter-platform $target |
  grep -o '"manifest_path":"[^"]*miniquad-[0-9][^"]*Cargo.toml' | cut -d '"' -f 4)
loader=${miniquad%Cargo.toml}js/gl.js

mkdir -p dist/minimal
cp index.html "$built/conway.wasm" "$loader" dist/
cp "$built/examples/minimal.wasm" "$loader" dist/minimal/
cp src/minimal.html dist/minimal/index.html

echo "Built dist/. To try it, run this and open http://localhost:8000 or http://localhost:8000/minimal/"
printf '  python3 -m http.server --directory %q\n' "$PWD/dist"
