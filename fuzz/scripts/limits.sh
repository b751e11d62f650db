#!/usr/bin/env bash
# Prints how far the seeds take each number toward its limit. Fails if none reaches 90% of one and
# docs/fuzzing.md gives no reason, or if its table is stale.
#
#   fuzz/scripts/limits.sh [--update]     --update rewrites that table
source "$(dirname "$0")/common.sh"

mkdir -p fuzz/target
for target in walk push heading_walk heading_push field graph large questions weighted explore race \
    mouse sets packed; do
    build "$target"
    mapfile -t seeds < <(seeds_of "$target")
    find "${seeds[@]}" -type f -print0 |
        PRINT_MARKS=1 xargs -0 "$(binary_of "$target")" 2>fuzz/target/limits.log ||
        die "$target fails; see fuzz/target/limits.log"
done >fuzz/target/marks.tsv
cargo measure fuzz-limits fuzz/target/marks.tsv "$@"
