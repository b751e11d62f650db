#!/usr/bin/env bash
# Prints how far the seeds, and the corpus that run.sh has added, take each number toward its limit.
# Fails if no seed reaches 90% of one and docs/limits.md gives no reason, or if its table is stale.
#
#   fuzz/scripts/limits.sh
#   fuzz/scripts/limits.sh --seeds     leave the corpus out
#   fuzz/scripts/limits.sh --update    the same, and rewrite that table
source "$(dirname "$0")/common.sh"

page=docs/limits.md
[[ ${1:-} =~ ^(--seeds|--update|)$ ]] || die "usage: limits.sh [--seeds | --update]"
mapfile -t targets < <(grep -l 'climb()' fuzz/fuzz_targets/*.rs | xargs basename -s .rs)
build "${targets[@]}"

# A line for each mark and each input in the folders: KIND, name, limit and the most.
marks() {
    local kind=$1 target=$2
    (($# > 2)) || return 0
    find "${@:3}" -type f -print0 |
        PRINT_MARKS=1 xargs -0 --no-run-if-empty "$(binary_of "$target")" 2>fuzz/target/limits.log |
        sed "s/^/$kind\t/" || die "$target fails; see fuzz/target/limits.log"
}

for target in "${targets[@]}"; do
    mapfile -t seeds < <(seeds_of "$target")
    marks seed "$target" "${seeds[@]}"
    [[ -n ${1:-} || ! -d fuzz/corpus/$target ]] || marks corpus "$target" "fuzz/corpus/$target"
done >fuzz/target/marks.tsv

# A Markdown table of the most that the inputs of these kinds reach.
table() {
    awk -F'\t' -v kinds="$1" '
        function grouped(number,    digits) {
            digits = sprintf("%.0f", number)
            while (match(digits, /[0-9][0-9][0-9][0-9](,|$)/)) digits = substr(digits, 1, RSTART) "," substr(digits, RSTART + 1)
            return digits
        }
        !($2 in limit) { order[++count] = $2; limit[$2] = $3 }
        $1 ~ kinds && $4 > most[$2] + 0 { most[$2] = $4 }
        END {
            row = "| %-40s | %13s | %13s | %5s |\n"
            printf row "|---|--:|--:|--:|\n", "Number", "Limit", "Reached", "Share"
            for (n = 1; n <= count; n++) {
                name = order[n]
                printf row, name, grouped(limit[name]), grouped(most[name]), int(100 * most[name] / limit[name]) "%"
            }
        }' fuzz/target/marks.tsv
}

by_seeds=$(table seed)
printf 'By the seeds:\n\n%s\n' "$by_seeds"
[[ -n ${1:-} ]] || printf '\nWith the corpus:\n\n%s\n' "$(table .)"

text=$(<"$page")
fresh="${text%%<!-- limits -->*}<!-- limits -->"$'\n\n'"$by_seeds"$'\n\n'"<!-- end -->${text#*<!-- end -->}"
if [[ ${1:-} == --update ]]; then
    printf '%s\n' "$fresh" >"$page"
elif [[ $text != "$fresh" ]]; then
    die "the table of $page is stale: run limits.sh --update"
fi
while read -r name; do
    grep -qF -- "**$name.**" "$page" || die "no seed takes \"$name\" to 90%, and $page gives no reason"
done < <(awk -F' *[|] *' 'NR > 2 && $5 + 0 < 90 { print $2 }' <<<"$by_seeds")
