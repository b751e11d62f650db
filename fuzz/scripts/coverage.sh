#!/usr/bin/env bash
# Measures the lines of the solvers and readers that the fuzz corpus reaches: the seeds, and what
# run.sh has added in fuzz/corpus. Fails below 95%. Needs `rustup component add llvm-tools`.
source "$(dirname "$0")/common.sh"

tools=$(rustc --print sysroot)/lib/rustlib/$host/bin
out=fuzz/target/coverage
mapfile -t targets < <(all_targets | grep -v c_api)

# Unoptimised, so that every line keeps its own counter.
RUSTFLAGS='-Cinstrument-coverage --cfg fuzzing' cargo build --quiet --manifest-path fuzz/Cargo.toml \
    --target "$host" --target-dir "$out" "${targets[@]/#/--bin=}"

rm -f "$out"/*.profraw
objects=()
for target in "${targets[@]}"; do
    mapfile -t seeds < <(seeds_of "$target")
    mkdir -p "fuzz/corpus/$target"
    binary=$out/$host/debug/$target
    objects+=("--object=$binary")
    find "fuzz/corpus/$target" "${seeds[@]}" -type f -print0 |
        LLVM_PROFILE_FILE="$out/$target-%m.profraw" xargs -0 -n 200 -P "$jobs" "$binary" \
            >"$out/$target.log" 2>&1 || die "$target fails; see $out/$target.log"
done
"$tools/llvm-profdata" merge --sparse "$out"/*.profraw --output "$out/all.profdata"
objects+=("--instr-profile=$out/all.profdata")

"$tools/llvm-cov" show "${objects[@]}" --show-instantiations=false --sources src >"$out/lines.txt"
status=0
for folder in src/solvers src/formats; do
    "$tools/llvm-cov" export --format=lcov "${objects[@]}" --sources "$folder" |
        awk -F'[:,]' -v folder="$folder" '
            $1 == "DA" { lines++; reached += $3 > 0 }
            END {
                printf "%s: %d of %d lines, %.1f%%\n", folder, reached, lines, 100 * reached / lines
                exit reached < 0.95 * lines
            }' || status=1
done
echo "Each line's count is in $out/lines.txt."
exit $status
