#!/usr/bin/env bash
# Plants each bug of fuzz/plants.sh in a scratch copy of the source, and times the fuzzer on it.
# Fails if a bug lives for 60 seconds, or no longer applies to the source.
#
#   fuzz/scripts/plants.sh [PART OF A NAME]
#   fuzz/scripts/plants.sh --check            only see that each still applies
source "$(dirname "$0")/common.sh"

wanted=${1:-}
limit=60
planted=0 survivors=0

# plant NAME TARGET empty|seeds FILE OLD NEW
plant() {
    local name=$1 target=$2 corpus=$3 file=$4 old=$5 new=$6 source
    source=$(<"$root/$file")
    [[ $source == *"$old"* && ${source#*"$old"} != *"$old"* ]] ||
        die "\"$name\" no longer applies: $file must have this exactly once: $old"
    [[ $wanted == --check || $name == *"$wanted"* ]] || return 0
    ((++planted))
    [[ $wanted != --check ]] || return 0

    printf '%s\n' "${source%%"$old"*}$new${source#*"$old"}" >"$file"
    cargo fuzz build --codegen-units 256 --sanitizer none "$target" 2>target/build.log ||
        die "\"$name\" does not compile: $(<target/build.log)"
    cp "$root/$file" "$file"
    hunt "$name" "$target" "$corpus"
}

hunt() {
    local name=$1 target=$2 corpus=$3 seeds=() log="target/$1.log" verdict=found
    [[ $corpus == empty ]] || mapfile -t seeds < <(seeds_of "$target")
    rm -rf target/corpus && mkdir target/corpus
    local began=${EPOCHREALTIME/[.,]/}
    "fuzz/target/$host/release/$target" target/corpus "${seeds[@]}" "${libfuzzer_options[@]}" \
        -seed=1 -timeout=10 -max_total_time=$limit -print_final_stats=1 \
        -artifact_prefix=target/corpus/ >"$log" 2>&1 || true
    local millis=$(((${EPOCHREALTIME/[.,]/} - began) / 1000))
    # No sound solve takes a second, so a timeout is a hang.
    if ! grep -q 'panicked at\|libFuzzer: timeout' "$log" || ((millis > limit * 1000)); then
        verdict=SURVIVED
        ((++survivors))
    fi
    printf '%-46s %-13s %-6s %8s %5d.%02d  %s\n' "$name" "$target" "$corpus" \
        "$(sed -n 's/^stat::number_of_executed_units: *//p' "$log")" \
        $((millis / 1000)) $((millis % 1000 / 10)) "$verdict"
}

if [[ $wanted != --check ]]; then
    # Each plant changes a line, so most of the last build can stay.
    export CARGO_INCREMENTAL=1 CARGO_PROFILE_RELEASE_LTO=off
    enter_scratch_copy plants
    mkdir -p target
    printf '%-46s %-13s %-6s %8s %8s\n' bug target corpus runs seconds
fi
source "$root/fuzz/plants.sh"

((planted > 0)) || die "no bug has \"$wanted\" in its name"
((survivors == 0)) || die "$survivors of $planted bugs survived"
[[ $wanted == --check ]] && echo "All $planted plants apply." || echo "All $planted bugs were found."
