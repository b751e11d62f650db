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
        invariants | reuse | slices) printf '%s\n' fuzz/seeds/{walks,mazes,pushes} ;;
        questions) printf '%s\n' fuzz/seeds/{walks,mazes,pushes,large} ;;
        explore | mouse | race) echo fuzz/seeds/mazes ;;
        weighted) echo fuzz/seeds/large ;;
        parse | read_*) echo tests/samples ;;
    esac
    if [[ -d fuzz/seeds/$1 ]]; then echo "fuzz/seeds/$1"; fi
}

# Only c_api has `unsafe` code for a sanitizer to watch. And only a reader gains from a trace of its
# comparisons, which makes a solver's target several times slower. BUILD names one kind for all.
kind_of() {
    case ${BUILD:-$1} in
        full | c_api) echo full ;;
        parse | read_*) echo traced ;;
        *) echo bare ;;
    esac
}

binary_of() {
    echo "fuzz/target/$(kind_of "$1")/$host/release/$1"
}

build() {
    local kind options=()
    kind=$(kind_of "$1")
    [[ $kind == full ]] || options+=(--sanitizer none --no-default-features)
    [[ $kind != bare ]] || options+=(--no-trace-compares)
    CARGO_TERM_QUIET=true cargo fuzz build --codegen-units "${UNITS:-16}" "${options[@]}" \
        --target-dir "fuzz/target/$kind" "$1"
}

# Runs a fuzzer with its output in LOG, and sets `status`, `runs` and `millis`. That is processor time,
# which a busy machine cannot spoil.
# run_fuzzer LOG COMMAND...
run_fuzzer() {
    local log=$1 TIMEFORMAT='%3U %3S' LC_ALL=C user system
    status=0
    { time ("${@:2}" -print_final_stats=1 "${libfuzzer_options[@]}") || status=$?; } >"$log" 2>&1
    read -r user system < <(tail -n 1 "$log")
    millis=$((10#${user/./} + 10#${system/./} + 1))
    runs=$(sed -n 's/^stat::number_of_executed_units: *//p' "$log")
}

# Scaling by time keeps the few large maps, on which the reference is slow, from taking over.
libfuzzer_options=(-entropic_scale_per_exec_time=1 -len_control=0)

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
