# Sourced by the other scripts. Leaves the shell at the root of the checkout.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

root=$PWD
host=$(rustc --print host-tuple)
jobs=${JOBS:-$(nproc)}
export RUST_BACKTRACE=0

die() {
    echo "${0##*/}: $*" >&2
    exit 1
}

all_targets() {
    basename -s .rs fuzz/fuzz_targets/*
}

# The folders of committed inputs that a target starts from, one a line.
seeds_of() {
    case $1 in
        walk | heading_walk | field | graph) printf '%s\n' fuzz/seeds/{walks,mazes} ;;
        push | heading_push) echo fuzz/seeds/pushes ;;
        invariants | slices) printf '%s\n' fuzz/seeds/{walks,mazes,pushes} ;;
        questions) printf '%s\n' fuzz/seeds/{walks,mazes,pushes,large} ;;
        explore | race) echo fuzz/seeds/mazes ;;
        weighted) echo fuzz/seeds/large ;;
        parse | read_*) echo tests/samples ;;
    esac
    if [[ -d fuzz/seeds/$1 ]]; then echo "fuzz/seeds/$1"; fi
}

# SANITIZER applies to every target. By default only c_api has one: the rest have no `unsafe`.
sanitizer_of() {
    echo "${SANITIZER:-$([[ $1 == c_api ]] && echo address || echo none)}"
}

binary_of() {
    echo "fuzz/target/sanitizer-$(sanitizer_of "$1")/$host/release/$1"
}

build() {
    local target sanitizer
    for target in "$@"; do
        sanitizer=$(sanitizer_of "$target")
        CARGO_TERM_QUIET=true cargo fuzz build --codegen-units 16 --sanitizer "$sanitizer" \
            --target-dir "fuzz/target/sanitizer-$sanitizer" "$target"
    done
}

# Scaling by time keeps the few large maps, on which the reference is slow, from taking over.
libfuzzer_options=(-timeout=60 -entropic_scale_per_exec_time=1 -len_control=0)

# Brings a scratch copy of the checkout up to date, and enters it. Only files that differ are
# written, so that its build directory stays warm.
enter_scratch_copy() {
    local copy=$root/target/scratch/$1 file
    mkdir -p "$copy"
    while read -r file; do
        [[ -f $file ]] || rm "$copy/$file"
    done < <(find "$copy" -name target -prune -o -type f -printf '%P\n')
    while read -r file; do
        [[ ! -f $file ]] || cmp -s "$file" "$copy/$file" || install -D "$file" "$copy/$file"
    done < <(git ls-files --cached --others --exclude-standard)
    cd "$copy"
}
