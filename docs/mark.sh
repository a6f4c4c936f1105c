#!/usr/bin/env bash
# Prints CSV with a row for each file or folder in a class's folder. A mark is what that student's
# `cargo test` says of our five checks. Where no check ran, there is no mark, and a note says why.
# This runs the students' code on your computer. docs/teaching.md says more.
set -euo pipefail
if [ $# != 1 ] || [ ! -d "$1" ]; then
  echo "Usage: $0 FOLDER > marks.csv" >&2
  exit 2
fi
class=$(cd -- "$1" && pwd)
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
time_limit=120 # seconds for a build or a test, which is far more than a right one needs

# shellcheck source=docs/find-program.sh
source "$root/docs/find-program.sh"

# ---- The table ----

# A spreadsheet would take a field that starts with = + - or @ for a formula, so that gets a ' before it.
field() {
  text=$1
  case $text in [=+@-]* | [[:space:]]*) text="'$text" ;; esac
  quote='"'
  printf '"%s"' "${text//$quote/$quote$quote}"
}

# Takes the five marks, the edges, the note, the file, and how many of the student's own tests pass.
row() {
  note=$3
  kept=$(list_kept_work "$hand_in" | cut -d / -f 2-)
  if [ -n "$kept" ]; then
    note="${note:+$note. }Not marked, and not a file that we publish: ${kept//$'\n'/, }"
  fi
  printf '%s,%s,%s,%s,%s,%s\n' "$(field "${hand_in%.rs}")" "$1" "$2" "$(field "$note")" "$(field "$4")" "$5"
}

# Takes the note, and the file if one was found.
row_without_marks() {
  row ,,,, "" "$1" "${2-}" ""
}

# ---- A project of our own, so that the teacher's src/main.rs is left alone ----

work=$(mktemp -d)
logs=$work/logs
package=hand-in-$$
build=(cargo test --no-run --message-format short --target-dir "$root/target")

# These overrule the teacher's own settings, which could change what is printed, built or passed.
# The opt-level is the one in Cargo.toml.
export CARGO_TERM_QUIET=false CARGO_TERM_VERBOSE=false CARGO_TERM_COLOR=never CARGO_TERM_PROGRESS_WHEN=never
export CARGO_ENCODED_RUSTFLAGS='' CARGO_PROFILE_TEST_OPT_LEVEL=2
export CARGO_PROFILE_TEST_OVERFLOW_CHECKS=true CARGO_PROFILE_TEST_DEBUG_ASSERTIONS=true
unset RUST_BACKTRACE RUST_TEST_NOCAPTURE RUST_MIN_STACK

# Cargo goes by a file's date, so it could take one hand-in for the last. This leaves it nothing to go by.
forget_build() {
  cargo clean --quiet --target-dir "$root/target" --package $package 2>/dev/null || true
}

# Each hand-in has a new folder, so that what its tests do to their files does not reach the next.
enter_new_project() {
  project=$(mktemp -d "$work/XXXXXX")
  cd "$project"
  mkdir src tests
  cp "$root/Cargo.lock" .
  cp "$root/tests/checks.rs" tests/
}

# Takes a program's path, and a list. The files in the list that are in the program's folder come too.
copy_sources() {
  folder=${1%/*}
  while IFS= read -r path; do
    if [[ $path == "$folder"/* ]] && [ -r "$class/$path" ]; then
      copy=src/${path#"$folder"/}
      mkdir -p "${copy%/*}"
      cat "$class/$path" >"$copy"
    fi
  done <<<"$2"
  cat "$class/$1" >src/main.rs
}

# Our manifest, and so the student's profile, under another name. Their code knows a lib.rs by the old one.
write_manifest() {
  sed -e "s/conway-minimal/$package/" -e '/^members/d' "$root/Cargo.toml" >Cargo.toml
  # The checks have that name too, or `forget_build` would delete those of another class that is being marked.
  printf '\n[[test]]\nname = "%s"\npath = "tests/checks.rs"\n' $package >>Cargo.toml
  if [ -f src/lib.rs ]; then
    printf '\n[lib]\nname = "conway_minimal"\n' >>Cargo.toml
  fi
}

# ---- Running, within the time limit ----

# Leaves their numbers in `stopped`.
stop_jobs() {
  stopped=$(jobs -pr | tr '\n' ' ')
  for job in $stopped; do
    kill -9 "$job" || true
  done
  wait
} 2>/dev/null # the shell would report each job that it stops

# This counts its own pauses and does not read the clock, which runs on while a laptop sleeps.
wait_for_jobs() {
  for ((tenths = 0; tenths < time_limit * 10; tenths++)); do
    [ -n "$(jobs -pr)" ] || break
    sleep 0.1
  done
  stop_jobs
} 2>/dev/null # the shell would report each job that crashed

# Takes a test's name.
run_test() {
  ulimit -v 4000000 2>/dev/null || true # where it can, this stops a loop that takes all the memory
  exec "$checks" --exact "$1" --show-output --color never </dev/null
}

# Runs the tests whose names start with the given text, into $logs/1, $logs/2 and so on. Each is a
# process of its own, so one that hangs or exits does not take the others with it.
run_tests() {
  rm -rf "$logs"
  mkdir "$logs"
  number=0
  for name in $("$checks" --list | sed -n "s/^\($1.*\): test$/\1/p"); do
    number=$((number + 1))
    run_test "$name" >"$logs/$number" 2>&1 &
    process[number]=$!
  done
  wait_for_jobs
}

# ---- One hand-in ----

# Takes a part's number.
reason_for_failure() {
  if [[ " $stopped " == *" ${process[$1]} "* ]]; then
    echo "did not end in $time_limit seconds: look for a loop that never ends"
  elif grep -aq '^test result: FAILED' "$logs/$1"; then
    grep -a -A 1 ' panicked at ' "$logs/$1" | tail -n 1 | tr -d '\r' # the last panic ended the check
  elif grep -aq 'overflowed its stack' "$logs/$1"; then
    echo "overflowed its stack: look for a function that calls itself, or a huge array"
  else
    echo "the program exited or crashed before the check had ended"
  fi
}

# Leaves in `own_tests` how many of the student's own tests pass, of those that are not ignored.
count_own_tests() {
  run_tests life::
  passed=0 total=0
  for log in "$logs"/*; do
    if grep -aq '^test result: ok. 1 passed' "$log"; then passed=$((passed + 1)); fi
    if ! grep -aq '^test result: .* 1 ignored' "$log"; then total=$((total + 1)); fi
  done
  own_tests="$passed of $total"
}

# Takes the name of the file that is now src/main.rs.
mark() {
  write_manifest
  forget_build
  "${build[@]}" </dev/null >build.log 2>&1 &
  wait_for_jobs
  checks=$(sed -n 's/^ *Executable tests.checks.rs (\(.*\)).*/\1/p' build.log)
  if [ -z "$checks" ]; then
    error=$(grep -a -m 1 -E '(^|: )error(\[|:)' build.log | sed 's|^tests.\.\..||' || true)
    row_without_marks "does not build: ${error:-the compiler did not end}" "$1"
    return
  fi

  run_tests part_
  marks='' edges=unknown note=''
  for part in 1 2 3 4 5; do
    if ! grep -aqs '^running 1 test' "$logs/$part"; then
      row_without_marks "was built, but its checks did not start: run cargo test on it yourself" "$1"
      return
    elif grep -aq '^test result: ok. 1 passed' "$logs/$part"; then
      marks+=pass,
      found=$(sed -nE 's/^edges: (dead|wrapping).*/\1/p' "$logs/$part" | tail -n 1)
      edges=${found:-$edges}
    else
      marks+=fail,
      [ -n "$note" ] || note="part $part: $(reason_for_failure $part)"
    fi
  done
  count_own_tests
  row "${marks%,}" "$edges" "$note" "$1" "$own_tests"
}

mark_if_clear() {
  sources=$(list_sources "$hand_in")
  archive=$(grep -aiE -m 1 '\.(zip|7z|rar|tar|tgz|gz|bz2|xz|zst|crate)$' <<<"$sources" || true)
  programs=$(list_programs "$sources" || true)
  files=$(cut -d / -f 2- <<<"$programs") # without the student's own folder
  if [ -n "$archive" ]; then
    row_without_marks "${archive#"$hand_in"/} is an archive: put a folder with its contents in its place"
  elif [ -z "$programs" ]; then
    row_without_marks "has no program, which is a .rs file with fn main: rename theirs, or ask for src/main.rs"
  elif [[ $programs == *$'\n'* ]]; then
    row_without_marks "has several programs, so leave just the one to mark: ${files//$'\n'/, }"
  elif ours=$(published_as "$class/$programs") && [ -n "$ours" ]; then
    row_without_marks "$files is the $ours that we publish: ask whether their own work is in another file"
  else
    enter_new_project
    copy_sources "$programs" "$sources"
    mark "$files"
  fi
}

# ---- The class ----

trap 'forget_build; cd /; rm -rf "$work"' EXIT
trap 'exit 130' INT # Ctrl+C ends the whole run, and not just one hand-in
enter_new_project
cp "$root/docs/code/starter.rs" src/main.rs
write_manifest
echo "Building what all the hand-ins need..." >&2
if ! "${build[@]}" >build.log 2>&1; then
  cat build.log >&2
  exit 1
fi

printf '\357\273\277' # this tells Excel that the text is UTF-8, or it would garble accents
echo name,part_1,part_2,part_3,part_4,part_5,edges,note,file,own_tests
shopt -s nullglob
set +e
for entry in "$class"/*; do
  hand_in=${entry##*/}
  if [ "$hand_in" != __MACOSX ]; then
    echo "Marking $hand_in" >&2
    # This is a shell of its own, so a command that fails in it ends only this hand-in.
    its_row=$(
      set -e
      trap stop_jobs EXIT
      mark_if_clear
    )
    if [ -n "$its_row" ]; then
      printf '%s\n' "$its_row"
    else
      row_without_marks "this script could not mark it: run cargo test on it yourself"
    fi
  fi
done
