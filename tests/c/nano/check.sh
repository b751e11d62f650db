#!/usr/bin/env bash
# Holds a mouse on a Nano to its budgets, and prints its figures. Each MAZE is a file as world.h
# reads it; by default there are twelve from maze.c. Usage: check.sh HEADER_FOLDER ARCHIVE BUILD [MAZE...]
set -euo pipefail
include=$1 archive=$2 work=$3/nano here=$(dirname "$0")
mazes=("${@:4}")
mkdir -p "$work"
gcc -O2 "$here/../avr/simulate.c" -lsimavr -o "$work/simulate"
if [ ${#mazes[@]} = 0 ]; then
    gcc "$here/maze.c" -o "$work/maze"
    for seed in {1..12}; do
        "$work/maze" "$seed" >"$work/maze$seed"
        mazes+=("$work/maze$seed")
    done
fi

compile=(avr-gcc -std=c99 -Wall -Wextra -Werror -Os -mmcu=atmega328p -I"$include" "-Wl,--gc-sections")
"${compile[@]}" "$here/flood.c" -o "$work/flood"
"${compile[@]}" "$here/explorer.c" "$archive" -o "$work/trip"
"${compile[@]}" "$here/explorer.c" "$archive" -DSAVES -o "$work/saving"
"${compile[@]}" "$here/explorer.c" "$archive" -DSAVES -DLOADS -o "$work/loading"

declare -A cycles=() stack=()
for maze in "${mazes[@]}"; do
    for mouse in flood trip saving loading; do
        timeout 60 "$work/simulate" "$work/$mouse" <"$maze" >"$work/$mouse.moves" 2>"$work/log"
        read -r spent _ depth _ <"$work/log"
        cycles[$mouse]=$((${cycles[$mouse]-0} + spent))
        stack[$mouse]=$((depth > ${stack[$mouse]-0} ? depth : ${stack[$mouse]-0}))
        # All must make the same trip.
        cmp "$work/flood.moves" "$work/$mouse.moves"
    done
done

# figures MOUSE: its mean cycles, RAM with the stack, and flash.
figures() {
    local text data bss
    read -r text data bss _ < <(avr-size "$work/$1" | tail -n 1)
    echo $((cycles[$1] / ${#mazes[@]})) $((data + bss + stack[$1])) $((text + data))
}
read -r flood_cycles flood_ram flood_flash < <(figures flood)
read -r trip_cycles trip_ram trip_flash < <(figures trip)
read -r _ ram flash < <(figures saving)
read -r _ loading_ram loading_flash < <(figures loading)
echo "| The whole program | Cycles of a trip | RAM | Flash |"
echo "|---|--:|--:|--:|"
echo "| A plain C flood after each new wall | $flood_cycles | $flood_ram | $flood_flash |"
echo "| \`gridstep_explorer\` | $trip_cycles | $trip_ram | $trip_flash |"
echo "| The same, and it saves its maze to EEPROM | | $ram | $flash |"
echo "| The same, and it loads it too | | $loading_ram | $loading_flash |"

if ((3 * trip_cycles > flood_cycles || ram > 1000 || flash > 5 * 1024)) ||
    ((loading_ram > 1000 || loading_flash > 7680)); then
    echo "the Nano's mouse is over its budgets: $trip_cycles cycles against $flood_cycles," \
        "RAM $ram and flash $flash; with loading, $loading_ram and $loading_flash" >&2
    exit 1
fi
