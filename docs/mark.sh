#!/usr/bin/env bash
# Marks each NAME.rs in a folder, and each NAME/ with a main.rs in it, and prints CSV.
# This runs the students' code on your computer. docs/teaching.md says more.
set -euo pipefail
if [ $# != 1 ] || [ ! -d "$1" ]; then
  echo "Usage: $0 FOLDER > marks.csv" >&2
  exit 2
fi
class=$(cd -- "$1" && pwd)
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# ---- A project of our own, so that the teacher's src/main.rs is left alone ----

work=$(mktemp -d)
package=hand-in-$$

# Cargo goes by a file's date, so it could take one hand-in for the last. This leaves it nothing to go by.
forget_build() {
  cargo clean --quiet --target-dir "$root/target" --package $package 2>/dev/null || true
}

# Leaves their numbers in `stopped`.
stop_jobs() {
  stopped=$(jobs -pr | tr '\n' ' ')
  for job in $stopped; do
    kill -9 "$job" 2>/dev/null || true
  done
  wait 2>/dev/null
}

trap 'stop_jobs; forget_build; cd /; rm -rf "$work"' EXIT
cd "$work"
mkdir src tests
sed -e "s/conway-minimal/$package/" -e '/^members/d' "$root/Cargo.toml" >Cargo.toml
printf '\n[profile.dev.package.%s]\ndebug = false\nincremental = false\n' $package >>Cargo.toml
cp "$root/Cargo.lock" .
cp "$root/tests/checks.rs" tests/
build=(cargo test --no-run --color never --message-format short --target-dir "$root/target")

# Waits for the background jobs for so many seconds at most, and then stops those that are left.
wait_at_most() {
  deadline=$((SECONDS + $1))
  while [ -n "$(jobs -pr)" ] && [ $SECONDS -le $deadline ]; do
    sleep 0.05
  done
  stop_jobs
} 2>/dev/null # the shell would report each job that crashed

# ---- The table ----

# A spreadsheet would take a field that starts with = + - or @ for a formula, so that gets a ' before it.
field() {
  text=$1
  case $text in [=+@-]* | [[:space:]]*) text="'$text" ;; esac
  quote='"'
  printf '"%s"' "${text//$quote/$quote$quote}"
}

# Takes a name, the five marks, the edges and the note.
row() {
  printf '%s,%s,%s,%s\n' "$(field "$1")" "$2" "$3" "$(field "$4")"
}

fail_all() {
  row "$1" fail,fail,fail,fail,fail unknown "$2"
}

# ---- One hand-in ----

# Takes the program of checks and a part's number.
run_part() {
  ulimit -v 4000000 2>/dev/null || true # where it can, this stops a loop that takes all the memory
  # Only our check runs, and none of the student's own tests, which are in `life`.
  RUST_BACKTRACE=0 exec "$1" "part_$2" --skip life:: --show-output --color never </dev/null >"$2.log" 2>&1
}

# Takes a part's number, and whether it was still running when its time was up.
reason_for_failure() {
  if [ "$2" = true ]; then
    echo "did not end in $seconds seconds: look for a loop that never ends"
  elif grep -aq '^test result: FAILED' "$1.log"; then
    grep -a -A 1 'panicked at tests.checks.rs' "$1.log" | tail -n 1 | tr -d '\r'
  elif grep -aq '^test result' "$1.log"; then
    echo "no check was run"
  elif grep -aq 'overflowed its stack' "$1.log"; then
    echo "overflowed its stack: look for a function that calls itself, or a huge array"
  else
    echo "the program exited or crashed before the check had ended"
  fi
}

# Takes a name and a file.
mark() {
  if ! cat "$2" >src/main.rs; then
    fail_all "$1" "cannot be read"
    return
  fi
  # Optimising takes longer than it saves, unless the student has made the board larger or faster.
  level=0 seconds=10
  if ! grep -q 'SIZE: usize = 100;' src/main.rs || ! grep -q 'STEP_TIME: f32 = 0.075;' src/main.rs; then
    level=2 seconds=60
  fi
  forget_build
  "${build[@]}" --config "profile.dev.package.$package.opt-level=$level" </dev/null >build.log 2>&1 &
  wait_at_most 120
  checks=$(sed -n 's/^ *Executable tests.checks.rs (\(.*\)).*/\1/p' build.log)
  if [ -z "$checks" ]; then
    error=$(grep -a -m 1 -E '(^|: )error(\[|:)' build.log | sed 's|^tests.\.\..||' || echo "the compiler did not end")
    fail_all "$1" "does not compile: $error"
    return
  fi

  # Each part is a process of its own, so one that hangs or exits does not take the others with it.
  for part in 1 2 3 4 5; do
    run_part "$checks" $part &
    process[part]=$!
  done
  wait_at_most $seconds

  marks='' edges=unknown note=''
  for part in 1 2 3 4 5; do
    if grep -aq '^test result: ok. 1 passed' $part.log; then
      marks+=pass,
      found=$(sed -nE 's/^edges: (dead|wrapping).*/\1/p' $part.log | tail -n 1)
      edges=${found:-$edges}
    else
      marks+=fail,
      was_stopped=false
      [[ " $stopped " != *" ${process[part]} "* ]] || was_stopped=true
      [ -n "$note" ] || note="part $part: $(reason_for_failure $part $was_stopped)"
    fi
  done
  row "$1" "${marks%,}" "$edges" "$note"
}

# Takes a name and a folder. A whole clone has the app's main.rs too, so the one nearest the top counts.
mark_folder() {
  for depth in 1 2 3 4 5 6 7 8 9 10 11 12; do
    found=$(cd "$2" && find . -maxdepth $depth -name main.rs ! -type d)
    if [[ $found == *$'\n'* ]]; then
      fail_all "$1" "has more than one main.rs, so leave just the one to mark: ${found//$'\n'/ }"
      return
    elif [ -n "$found" ]; then
      mark "$1" "$2/$found"
      return
    fi
  done
  echo "Not marked, as it has no main.rs: $1" >&2
}

# ---- The class ----

echo "Building what all the hand-ins need..." >&2
cp "$root/docs/code/starter.rs" src/main.rs
if ! "${build[@]}" >build.log 2>&1; then
  cat build.log >&2
  exit 1
fi

printf '\357\273\277' # this tells Excel that the text is UTF-8, or it would garble accents
echo name,part_1,part_2,part_3,part_4,part_5,edges,note
shopt -s nullglob
for path in "$class"/*; do
  name=${path##*/}
  if [ -d "$path" ]; then
    mark_folder "$name" "$path"
  elif [[ $name == *.rs ]]; then
    mark "${name%.rs}" "$path"
  else
    echo "Not marked, as it is no .rs file or folder: $name" >&2
  fi
done
