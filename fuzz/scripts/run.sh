#!/usr/bin/env bash
# Fuzzes every target, or those named, for SECONDS each, and prints a line for each.
#
#   fuzz/scripts/run.sh SECONDS [TARGET...]
#
# JOBS is how many run at once; by default one for each core. SANITIZER names one for all.
source "$(dirname "$0")/common.sh"

seconds=${1:-}
[[ $seconds =~ ^[1-9][0-9]*$ ]] || die "usage: run.sh SECONDS [TARGET...]"
shift
targets=("$@")
((${#targets[@]})) || mapfile -t targets < <(all_targets)

logs=fuzz/target/logs
mkdir -p "$logs"

fuzz() {
    local target=$1 options=("${libfuzzer_options[@]}") seeds verdict=clean
    mapfile -t seeds < <(seeds_of "$target")
    if [[ -f fuzz/dictionaries/$target.dict ]]; then
        options+=("-dict=fuzz/dictionaries/$target.dict")
    fi
    mkdir -p "fuzz/corpus/$target" "fuzz/artifacts/$target"
    local began=$SECONDS
    "$(binary_of "$target")" "fuzz/corpus/$target" "${seeds[@]}" \
        "${options[@]}" -max_total_time="$seconds" -print_final_stats=1 \
        -artifact_prefix="fuzz/artifacts/$target/" >"$logs/$target.log" 2>&1 || verdict=FAILED
    printf '%-14s %11s %8s  %s\n' "$target" \
        "$(sed -n 's/^stat::number_of_executed_units: *//p' "$logs/$target.log")" \
        $((SECONDS - began)) "$verdict" | tee -a "$logs/summary"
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

build "${targets[@]}"

printf '%-14s %11s %8s\n' target runs seconds | tee "$logs/summary"
for target in "${targets[@]}"; do
    while (($(jobs -rp | wc -l) >= jobs)); do wait -n; done
    fuzz "$target" &
done
wait
awk 'NR > 1 { runs += $2; seconds += $3 } END { printf "%-14s %11.0f %8d\n", "all", runs, seconds }' \
    "$logs/summary"

for target in $(awk '/FAILED/ { print $1 }' "$logs/summary"); do
    explain "$target"
done
(($(grep -c ' clean$' "$logs/summary") == ${#targets[@]}))
