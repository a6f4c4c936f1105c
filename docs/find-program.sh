# shellcheck shell=bash disable=SC2154 # mark.sh, which takes this file in, sets `class` and `root`
# How mark.sh finds the program in a hand-in. A list has a file on each line, by its path from the
# class's folder.

# Takes a file or a folder. What is hidden, or was made by macOS or by Cargo, is left out.
list_files() {
  cd "$class" || exit
  find -L "./$1" \( -name '.*' -o -name __MACOSX -o -name target \) -prune -o -type f -print 2>/dev/null |
    cut -c 3- | sort || true
}

# Takes a hand-in. Gives the files in src/ beside its topmost Cargo.toml (or each, in a tie), or else
# all that are not in kept/.
list_sources() {
  all=$(list_files "$1")
  in_src=''
  for depth in {1..12}; do
    if manifests=$(grep -aE "^([^/]*/){$depth}Cargo.toml$" <<<"$all"); then
      in_src=$(while IFS= read -r path; do list_files "${path%/*}/src"; done <<<"$manifests")
      break
    fi
  done
  echo "${in_src:-$(grep -av /kept/ <<<"$all")}"
}

# Takes a list, and gives the .rs files in it that have `fn main` outside a comment.
list_programs() {
  grep -ai '\.rs$' <<<"$1" | while IFS= read -r path; do
    if grep -aqE '^[^/]*fn +main *\(' "$class/$path"; then echo "$path"; fi
  done
}

# Takes a file, and gives its text without line ends, or the mark that Notepad may put at its start.
bare_text() {
  LC_ALL=C tr -d '\0\r\n\357\273\277' <"$1"
}

# Takes a file. If we publish the same program, gives its name.
published_as() {
  case $(bare_text "$1") in
    "$(bare_text "$root/docs/code/original.rs")") echo src/main.rs ;;
    "$(bare_text "$root/docs/code/finished.rs")") echo finished.rs ;;
    "$(bare_text "$root/docs/code/fast.rs")") echo fast.rs ;;
    "$(bare_text "$root/docs/code/starter.rs")") echo starter.rs ;;
  esac
}

# Takes a hand-in. Gives the files that we do not publish in its kept/, where start-from.sh puts earlier work.
list_kept_work() {
  list_files "$1" | while IFS= read -r path; do
    if [[ $path == */kept/* ]] && [ -z "$(published_as "$class/$path")" ]; then echo "$path"; fi
  done
}
