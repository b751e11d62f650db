#!/usr/bin/env bash
# Measures flash and stack, and fails if a figure is over its budget. It prints the tables of
# docs/c-memory.md. Usage: check.sh DIST ZIP BUILD, where DIST has the Cortex-M3's default archive.
set -euo pipefail
dist=$(realpath "$1") zip=$(realpath "$2") work=$(realpath -m "$3")/memory
cd "$(dirname "$0")/../.."
rm -rf "$work/gridstep"
mkdir -p "$work"
unzip -q "$zip" -d "$work"
download=$work/gridstep/src m3=thumbv7m-none-eabi
status=0

# within NAME FIGURE...: holds the figures to the first line of budgets.txt that matches the name.
within() {
    local name=$1 pattern limits index figures=("${@:2}")
    while read -r pattern limits; do
        # shellcheck disable=SC2053
        [[ $name = $pattern ]] || continue
        read -ra limits <<<"$limits"
        for index in "${!figures[@]}"; do
            [ "${figures[index]}" = - ] || [ "${figures[index]}" -le "${limits[index]}" ] ||
                { echo "$name: ${figures[*]} is over its budget, ${limits[*]}" >&2; status=1; }
        done
        return
    done <tests/memory/budgets.txt
    echo "$name has no budget" >&2
    status=1
}

# link BINUTILS_PREFIX ARCHIVE FUNCTION...: a program of just these functions, or else of all.
link() {
    local roots=("${@:3}") flags=(-nostartfiles "-Wl,-e,0,-z,noexecstack")
    [ "$1" != avr- ] || flags=(-nostartfiles -mmcu=avr5 "-Wl,--defsym=__TEXT_REGION_LENGTH__=1M")
    if [ $# = 2 ]; then
        "$1gcc" "${flags[@]}" -Wl,--whole-archive "$2" -Wl,--no-whole-archive -o "$work/program"
    else
        "$1gcc" "${flags[@]}" -Wl,--gc-sections,--entry="gridstep_$3" \
            "${roots[@]/#/-Wl,--require-defined=gridstep_}" "$2" -o "$work/program"
    fi
}

flash_of() {
    "$1size" "$2" | awk 'NR == 2 { print $1 + $2 }'
}

echo "<!-- parts -->"
tests/sizes.sh "$dist"

echo "<!-- grid-route -->"
route=(map_{init_checked,make_grid,set_cell} walker_{init_checked,route,next_step})
cargo build --quiet --release --example route_in_rust --target $m3 --target-dir "$work/cargo"
in_rust=$(flash_of arm-none-eabi- "$work/cargo/$m3/release/examples/route_in_rust")
link arm-none-eabi- "$dist/$m3/libgridstep.a" "${route[@]}"
on_grids=$(flash_of arm-none-eabi- "$work/program")
link arm-none-eabi- "$dist/$m3/libgridstep.a" "${route[@]}" map_make_maze
on_either=$(flash_of arm-none-eabi- "$work/program")
within flash.grid-route-over-rust $((on_grids - in_rust))
within flash.maze-route "$on_either"
echo "| Flash of a route | In Rust, on a grid | In C, on a grid | In C, with \`_make_maze\` too |"
echo "|---|--:|--:|--:|"
echo "| Cortex-M3 | $in_rust | $on_grids | $on_either |"

echo "<!-- avr -->"
echo "| The program makes a maze, and then | Struct | Its RAM | Constants in RAM | Flash |"
echo "|---|---|--:|--:|--:|"
# on_avr TITLE STRUCT FUNCTION...
on_avr() {
    local ram constants flash
    link avr- "$download/atmega328p/libgridstep.a" map_{init_checked,make_maze,set_wall} "${@:3}"
    flash=$(flash_of avr- "$work/program")
    constants=$(avr-size "$work/program" | awk 'NR == 2 { print $2 + $3 }')
    ram=$(avr-gcc -mmcu=atmega328p -include "$download/gridstep.h" -xc -S -o - - \
        <<<"int size = sizeof(gridstep_$2);" | awk '$1 == ".word" { print $2 }')
    within "avr.$2" "$ram" "$constants" "$flash"
    echo "| $1 | \`gridstep_$2\` | $ram | $constants | $flash |"
}
on_avr nothing map
on_avr "reads a route" walker walker_{init_checked,route,next_step}
on_avr "follows a field" field field_{init_checked,fill,next_step}

echo "<!-- nano -->"
tests/nano/check.sh "$download" "$download/atmega328p/libgridstep.a" "$work" || status=1

echo "<!-- stack -->"
echo "| Function | Cortex-M0+ | Cortex-M3 | AVR |"
echo "|---|--:|--:|--:|"
# stack_on BINUTILS_PREFIX FOLDER
stack_on() {
    link "$1" "$download/$2/libgridstep.a"
    "$1objdump" -td --no-show-raw-insn "$work/program" | awk -f tests/memory/stack.awk | sort >"$work/$2"
}
export LC_ALL=C
stack_on arm-none-eabi- cortex-m0plus
stack_on arm-none-eabi- cortex-m3
stack_on avr- atmega328p
join "$work/cortex-m0plus" "$work/cortex-m3" |
    join -a 1 -e - -o 0,1.2,1.3,2.2 - "$work/atmega328p" >"$work/stack"
[ -s "$work/stack" ]
while read -r name on_m0 on_m3 on_avr; do
    within "stack.${name#gridstep_}" "$on_m0" "$on_m3" "$on_avr"
    echo "| \`${name%_checked}\` | $on_m0 | $on_m3 | $on_avr |"
done <"$work/stack"

echo "<!-- large-stack -->"
echo "| Function | Cortex-M3 |"
echo "|---|--:|"
make --silent TARGETS=$m3 ROWS=255 DIST="$work/large" BUILD="$work/../large" \
    CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$work/../builder}" >&2
download=$work/large stack_on arm-none-eabi- $m3
[ -s "$work/$m3" ]
while read -r name on_m3; do
    within "large-stack.${name#gridstep_}" "$on_m3"
    [ "$on_m3" -le 1536 ] || echo "| \`${name%_checked}\` | $on_m3 |"
done <"$work/$m3"
exit $status
