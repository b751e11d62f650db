#!/usr/bin/env bash
# Whichever step fails, the build fails, says why, and leaves no file of an earlier build.
set -euo pipefail
cd "$(dirname "$0")/../../examples/c"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
dist=$scratch/dist

# fails MESSAGE COMMAND...
fails() {
    mkdir -p "$dist/host"
    echo stale | tee "$dist/gridstep.h" >"$dist/host/libgridstep.a"
    if "${@:2}" >"$scratch/log" 2>&1 || ! grep -q "$1" "$scratch/log"; then
        cat "$scratch/log"
        echo "expected \"$1\" from: ${*:2}" >&2
        exit 1
    fi
    [ -z "$(find "$dist" -type f)" ] || { echo "stale files after: ${*:2}" >&2; exit 1; }
}

build=(make --silent DIST="$dist" TARGETS=host)
fails "not built for no-such-chip" "${build[@]}" TARGETS="host no-such-chip"
fails "Xtensa is not supported" "${build[@]}" TARGETS="xtensa-esp32-none-elf host"
fails "ROWS and COLS must each be" "${build[@]}" ROWS=0

mkdir "$scratch/broken"
printf '#!/bin/sh\necho broken cargo; exit 1\n' >"$scratch/broken/cargo"
chmod +x "$scratch/broken/cargo"
fails "broken cargo" env PATH="$scratch/broken:$PATH" "${build[@]}"
echo "a failed build leaves nothing stale"
