#!/usr/bin/env bash
# emitted.sh DIST: what `solve --emit c` prints compiles, and opens as the maps that it was made from.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
dist=$(cd "$1" && pwd)
project=$(mktemp -d)
trap 'rm -rf "$project"' EXIT

# This name would end a comment or a string, or join two lines, if it were let.
odd=$'*"\n};int??\\'
printf 'S.#\n.BT\n' >"$project/room.txt"
printf '+---+---+\n|   . G |\n+ . +   +\n| S   G |\n+---+---+\n' >"$project/maze.txt"
printf '#.\n' >"$project/$odd"
env -u CARGO_TARGET_DIR cargo run --quiet --manifest-path "$root/Cargo.toml" --example solve -- \
    --emit c "$project"/{room.txt,maze.txt,"$odd"} >"$project/maps.h"

cat >"$project/main.c" <<'END'
#include <stdio.h>

#include "maps.h"

static void print(gridstep_status (*open)(gridstep_map *)) {
    gridstep_map map;
    char text[100];
    size_t length;
    if (gridstep_map_init(&map) == GRIDSTEP_OK && open(&map) == GRIDSTEP_OK &&
        gridstep_map_write(&map, text, sizeof text, &length) == GRIDSTEP_OK) {
        fputs(text, stdout);
    }
}

int main(void) {
    const gridstep_pos goals[] = MAZE_MAP_GOALS;
    const gridstep_pos marks[] = {ROOM_MAP_START, ROOM_MAP_BOX, ROOM_MAP_TARGET, MAZE_MAP_START};
    print(room_map_open);
    print(maze_map_open);
    print(int_map_open);
    for (size_t i = 0; i < 6; i++) {
        const gridstep_pos pos = i < 4 ? marks[i] : goals[i - 4];
        printf("%d,%d\n", pos.row, pos.col);
    }
    return 0;
}
END
cd "$project"
printf '%s\n' '..#' ... '+---+---+' '|   .   |' '+ . +   +' '|       |' '+---+---+' '#.' \
    0,0 1,1 1,2 1,0 0,1 1,1 >expected
for compiler in "gcc -std=c99 -x c" "g++ -std=c++11 -x c++"; do
    $compiler -Wall -Wextra -pedantic -Werror -I"$dist" main.c -x none "$dist/host/libgridstep.a" -o main
    ./main | diff expected -
done
echo "emitted maps open as they were read"
