#!/usr/bin/env bash
# Rust on AVR, with the flags of docs/arduino.md: each program of in_rust.rs is a compile error, or
# prints under simavr what it does on the host. Usage: in_rust.sh SIMULATE BUILD
set -euo pipefail
simulate=$(realpath "$1") build=$(realpath -m "$2")
cd "$(dirname "$0")"
archive=$build/avr-none/archive/libavr_checks.a on_host=$build/debug/libavr_checks.so

fail() {
    echo "$1" >&2
    exit 1
}

# compile RUSTFLAGS OPT_LEVEL CARGO_OPTION... One build of `core` serves both levels.
compile() {
    RUSTC_BOOTSTRAP=1 RUSTFLAGS="-C target-cpu=atmega328p -A warnings $1" \
        cargo rustc --quiet --locked --lib --crate-type staticlib --profile archive \
        --config=profile.archive.package.{gridstep,avr-checks}.opt-level="$2" \
        -Zbuild-std=core --target avr-none --target-dir "$build" "${@:3}"
}

programs_in() {
    "$1nm" --extern-only --defined-only "$2" 2>/dev/null | grep -o '\bmain_.*'
}

# run TITLE: all that the archive has, on a chip with the same instructions and 16 KB of RAM.
run() {
    local program right=0 unlinked=0
    for program in $(programs_in avr- "$archive"); do
        if ! avr-gcc -mmcu=atmega1284p "$archive" -o "$build/program" 2>"$build/log" \
            -Wl,--gc-sections,--undefined="$program",--defsym=main="$program"; then
            # Any change of the code can move a jump to the one distance that LLVM misjudges.
            grep 'relocation truncated to fit: R_AVR_13_PCREL' "$build/log" && ((++unlinked < 3)) ||
                fail "$(cat "$build/log")"
        elif timeout 60 "$simulate" -m atmega1284p -r 16384 "$build/program" 2>"$build/log" |
            cmp "$build/$program.expected"; then
            right=$((right + 1))
        else
            fail "$program is wrong $1: $(cat "$build/log")"
        fi
    done
    ((right > 0)) || fail "no program was run $1"
    echo "$right programs in Rust are right $1, and $unlinked cannot be linked"
}

cargo rustc --quiet --locked --lib --crate-type cdylib --target-dir "$build" \
    --config=profile.dev.{opt-level=0,debug=false}
for program in $(programs_in "" "$on_host"); do
    gcc -xc - -xnone "$on_host" -o "$build/program" <<<"int $program(); int main() { return $program(); }"
    "$build/program" >"$build/$program.expected"
done

for level in '"s"' 3; do
    compile "-C target-feature=-mul" "$level"
    run "without mul at opt-level $level"

    compile "" "$level" --no-default-features
    run "with mul at opt-level $level"
    avr-ar p "$archive" "$(avr-ar t "$archive" | grep ^avr_checks)" >"$build/code.o"
    avr-objdump -d "$build/code.o" >"$build/code"
    ! grep -P '\tf?mul' "$build/code" || fail "a solver that src/avr.rs lets through multiplies"
done

others=$(($(programs_in "" "$on_host" | wc -l) - $(programs_in avr- "$archive" | wc -l)))
! compile "" 3 2>"$build/log" || fail "with mul, every solver compiles"
refused=$(grep -c '^error.*gridstep: LLVM miscompiles' "$build/log")
((refused == others)) || fail "with mul, $refused of the other $others programs are compile errors"
echo "with mul, the other $others are compile errors"
