#!/usr/bin/env bash
# Measures the lines of each solver and reader that the fuzz corpus reaches: the seeds, and what
# run.sh has added in fuzz/corpus. Fails if one is below 95%.
# Needs `rustup component add llvm-tools`.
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
for part in src/solvers/{walk,push,mouse}/*/ src/solvers/{graph,shared}/ 'src/solvers/push/*.rs' \
    src/formats/*/ src/formats/movingai.rs 'src/formats/*.rs'; do
    # Unquoted, so that a pattern stands for its files.
    "$tools/llvm-cov" export --format=lcov "${objects[@]}" --sources $part >"$out/part.lcov"
    lines=$(grep -c '^DA:' "$out/part.lcov")
    reached=$(grep -c '^DA:[0-9]*,[1-9]' "$out/part.lcov")
    printf '%-36s %4d of %4d lines\n' "$part" "$reached" "$lines"
    ((100 * reached >= 95 * lines)) || status=1
done
echo "Each line's count is in $out/lines.txt."
exit $status
