#!/usr/bin/env bash
# Builds the web version into dist/, a folder that any static server can host.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
target=wasm32-unknown-unknown

if [ ! -d "$(rustc --print target-libdir --target $target)" ] && ! rustup target add $target; then
  echo "Rust's $target target is missing. Install it with 'rustup target add $target'," >&2
  echo "or from where your Rust came from (conda-forge calls it rust-std-$target)." >&2
  exit 1
fi

# SIMD lets the browser, too, step many cells at once: see docs/performance.md.
RUSTFLAGS="${RUSTFLAGS:--C target-feature=+simd128}" \
  cargo build --release --locked --target $target --target-dir target

# The loader must match the miniquad in Cargo.lock, so it comes from that very crate.
miniquad=$(cargo metadata --locked --format-version 1 --filter-platform $target |
  grep -o '"manifest_path":"[^"]*miniquad-[0-9][^"]*Cargo.toml' | cut -d '"' -f 4)

mkdir -p dist
cp index.html "target/$target/release/conway.wasm" "${miniquad%Cargo.toml}js/gl.js" dist/

echo "Built dist/. To try it, run this and open http://localhost:8000"
printf '  python3 -m http.server --directory %q\n' "$PWD/dist"
