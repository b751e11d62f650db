#!/usr/bin/env bash
# Prints the RAM and flash of each part on the Cortex-M3, and fails if a program that only walks
# pays for another part. Usage: sizes.sh DIST
set -euo pipefail
dist=$1
program=$(mktemp)
trap 'rm -f "$program"' EXIT

# row TITLE STRUCT FUNCTION...: links a program of just these functions.
row() {
    local title=$1 struct=$2 ram flash
    shift 2
    arm-none-eabi-ld --gc-sections --fatal-warnings -e "gridstep_$1" \
        "${@/#/--require-defined=gridstep_}" "$dist/thumbv7m-none-eabi/libgridstep.a" -o "$program"
    flash=$(arm-none-eabi-size "$program" | awk 'NR == 2 { print $1 + $2 }')
    ram=$(arm-none-eabi-gcc -include "$dist/gridstep.h" -xc -S -o - - \
        <<<"int size = sizeof(gridstep_$struct);" | awk '$1 == ".word" { print $2 }')
    echo "| $title | \`gridstep_$struct\` | $ram | $flash |"
}

grid=(map_init_checked map_make_grid map_set_cell)
echo "| The program builds a grid, and then | Struct | Its RAM | Flash |"
echo "|---|---|--:|--:|"
row "nothing" map "${grid[@]}"
row "counts moves" walker "${grid[@]}" walker_{init_checked,moves}
row "reads a route" walker "${grid[@]}" walker_{init_checked,route,next_step}

symbols=$(arm-none-eabi-nm --demangle "$program")
if grep -iE 'pusher|heading_|field|formats|fmt' <<<"$symbols"; then
    echo "a program that only walks holds these too" >&2
    exit 1
fi

row "reads a plan" pusher "${grid[@]}" pusher_{init_checked,plan,next_step}
row "reads a priced route" heading_walker "${grid[@]}" heading_walker_{init_checked,route,next_step}
row "reads a priced plan" heading_pusher "${grid[@]}" heading_pusher_{init_checked,plan,next_step}
row "follows a field" field "${grid[@]}" field_{init_checked,fill,next_step}
goals=(cell_set_{init_checked,insert})
row "makes a set" cell_set "${grid[@]}" "${goals[@]}"
row "reads a weighted route" weighted_walker "${grid[@]}" "${goals[@]}" weighted_walker_{init_checked,route,next_step}
row "reads a speed run" racer "${grid[@]}" "${goals[@]}" racer_{init_checked,race,next_maneuver}
row "explores a maze" explorer "${grid[@]}" explorer_{init_checked,set_goal_list,sense,next_step}
