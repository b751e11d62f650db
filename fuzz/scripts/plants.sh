#!/usr/bin/env bash
# Plants each bug of fuzz/plants.sh in a scratch copy of the source, and times the fuzzer on it.
# Fails if a bug lives for 60 seconds of processor time, or no longer applies to the source.
#
#   fuzz/scripts/plants.sh [PATTERN]        only those whose name or target matches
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
    [[ $wanted == --check || "$name $target" =~ $wanted ]] || return 0
    ((++planted))
    [[ $wanted != --check ]] || return 0

    printf '%s\n' "${source%%"$old"*}$new${source#*"$old"}" >"$file"
    build "$target" 2>target/build.log || die "\"$name\" does not compile: $(<target/build.log)"
    cp "$root/$file" "$file"
    hunt "$name" "$target" "$corpus"
}

hunt() {
    local name=$1 target=$2 corpus=$3 seeds=() log="target/$1.log" verdict=found
    [[ $corpus == empty ]] || mapfile -t seeds < <(seeds_of "$target")
    rm -rf target/corpus && mkdir target/corpus
    run_fuzzer "$log" prlimit --cpu=$limit --core=0 "$(binary_of "$target")" target/corpus \
        "${seeds[@]}" -seed=1 -timeout=20 -artifact_prefix=target/corpus/
    # No sound run takes more than a few seconds, so a timeout is a hang.
    if ! grep -q 'panicked at\|libFuzzer: timeout' "$log"; then
        verdict=SURVIVED
        ((++survivors))
    fi
    printf '%-46s %-13s %-6s %8s %5d.%02d  %s\n' "$name" "$target" "$corpus" "$runs" \
        $((millis / 1000)) $((millis % 1000 / 10)) "$verdict"
}

if [[ $wanted != --check ]]; then
    # Each plant changes a line, so most of the last build can stay.
    export CARGO_INCREMENTAL=1 UNITS=256
    enter_scratch_copy plants
    mkdir -p target
    printf '%-46s %-13s %-6s %8s %8s\n' bug target corpus runs seconds
fi
source "$root/fuzz/plants.sh"

((planted > 0)) || die "no bug matches \"$wanted\""
((survivors == 0)) || die "$survivors of $planted bugs survived"
[[ $wanted == --check ]] && echo "All $planted plants apply." || echo "All $planted bugs were found."
