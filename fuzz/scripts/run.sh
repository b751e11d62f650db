#!/usr/bin/env bash
# Fuzzes every target, or those named, for SECONDS each, and prints each one's rate on a core.
#
#   fuzz/scripts/run.sh SECONDS [TARGET...]
#
# JOBS is how many run at once; by default one for each core. BUILD=full is the build of `cargo fuzz run`.
source "$(dirname "$0")/common.sh"

seconds=${1:-}
[[ $seconds =~ ^[1-9][0-9]*$ ]] || die "usage: run.sh SECONDS [TARGET...]"
shift
targets=("$@")
((${#targets[@]})) || mapfile -t targets < <(all_targets)

logs=fuzz/target/logs
mkdir -p "$logs"
: >"$logs/failed"

fuzz() {
    local target=$1 options=(-timeout=60 -max_total_time="$seconds") seeds verdict=clean
    mapfile -t seeds < <(seeds_of "$target")
    if [[ -f fuzz/dictionaries/$target.dict ]]; then
        options+=("-dict=fuzz/dictionaries/$target.dict")
    fi
    mkdir -p "fuzz/corpus/$target" "fuzz/artifacts/$target"
    run_fuzzer "$logs/$target.log" "$(binary_of "$target")" "fuzz/corpus/$target" "${seeds[@]}" \
        "${options[@]}" -artifact_prefix="fuzz/artifacts/$target/"
    if ((status != 0)); then
        verdict=FAILED
        echo "$target" >>"$logs/failed"
    fi
    printf '%-14s %11d %8d %9d  %s\n' "$target" "$runs" $((millis / 1000)) \
        $((1000 * ${runs:-0} / millis)) "$verdict"
}

# Prints why the target failed, and the input as a test would show it.
explain() {
    local target=$1 input
    echo "--- $target; all of its output is in $logs/$target.log"
    grep -A8 -m1 -E 'panicked at|ERROR: ' "$logs/$target.log" || true
    input=$(sed -n 's/.*Test unit written to //p' "$logs/$target.log")
    [[ -n $input ]] || return 0
    echo "The input is $input:"
    RUST_LIBFUZZER_DEBUG_PATH=/dev/stdout "$(binary_of "$target")" \
        "$input" 2>/dev/null | cat
}

for target in "${targets[@]}"; do
    build "$target"
done

printf '%-14s %11s %8s %9s\n' target runs seconds 'a second'
for target in "${targets[@]}"; do
    while (($(jobs -rp | wc -l) >= jobs)); do wait -n; done
    fuzz "$target" &
done
wait

while read -r target; do
    explain "$target"
done <"$logs/failed"
[[ ! -s $logs/failed ]]
