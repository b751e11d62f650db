#!/usr/bin/env bash
# Checks an AVR archive, as it is, against the host's under simavr. harness.h has the method.
# Usage: check.sh HEADER_FOLDER ARCHIVE BUILD, where BUILD has `simulate`.
set -euo pipefail
include=$(realpath "$1") archive=$(realpath "$2") build=$(realpath -m "$3")
cd "$(dirname "$0")"
mkdir -p "$build"
warnings=(-std=c99 -Wall -Wextra -pedantic -Werror -Wshadow)

panics=$(avr-nm "$archive" | sed -En '/panic|unwind|alloc/p')
[ -z "$panics" ] || { printf 'a path to a panic or an allocator:\n%s\n' "$panics" >&2; exit 1; }

capacity() {
    avr-gcc -mmcu=atmega328p -E -P -include "$include/gridstep.h" - <<<"GRIDSTEP_MAX_$1" | tail -n 1
}
rows=$(capacity ROWS) cols=$(capacity COLS)
make --silent -C ../../../examples/c TARGETS=host ROWS="$rows" COLS="$cols" OPT_LEVEL=0 DIST="$build/host" \
    BUILD="$build" CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-build/builder}"
env -u CARGO_TARGET_DIR cargo run --quiet --locked --package avr-checks -- "$rows" "$cols" >"$build/puzzles"

# The parts that fit a Nano run on one. The others get a chip with the same instructions, twice the
# flash, and more RAM than any real one.
for_the_nano=" map walker walker_moves field mouse explorer packed "

mapfile -t parts < <(basename -s .c parts/*.c)
for part in "${parts[@]}"; do
    program=$build/$part chip=atmega644 ram=49152
    if [[ $for_the_nano = *" $part "* ]] && ((rows <= 16 && cols <= 16)); then
        chip=atmega328p ram=2048
    fi
    gcc "${warnings[@]}" -O1 -I"$build/host" harness.c "parts/$part.c" \
        "$build/host/host/libgridstep.a" -o "$program"
    avr-gcc "${warnings[@]}" -Os -mmcu=$chip -mrelax -fpack-struct -fshort-enums -I"$include" \
        harness.c "parts/$part.c" "$archive" -Wl,--gc-sections -o "$program.elf" \
        -Wl,--defsym=__DATA_REGION_LENGTH__="$ram",--defsym=__stack=$((0xFF + ram))
    "$program" <"$build/puzzles" >"$program.expected"
    printf '%s, %d puzzles: ' "$part" "$(wc -l <"$program.expected")" >&2
    timeout 300 "$build/simulate" -m $chip -r $ram "$program.elf" \
        <"$build/puzzles" >"$program.actual"
    cmp "$program.expected" "$program.actual"
done

functions_in() {
    avr-nm --defined-only --extern-only "$@" | grep -oP ' \Kgridstep_(?!internal_)\w+' | sort -u
}
programs=("${parts[@]/#/$build/}")
untried=$(comm -23 <(functions_in "$archive") <(functions_in "${programs[@]/%/.elf}"))
[ -z "$untried" ] || { printf 'no file in tests/c/avr/parts calls:\n%s\n' "$untried" >&2; exit 1; }
