#!/usr/bin/env bash
# The header refuses to compile where its structs would be wrong. Usage: header.sh DIST
set -euo pipefail
dist=$1

# refuses MESSAGE SOURCE FLAG...
refuses() {
    local output
    if output=$(gcc -fsyntax-only -I"$dist" "${@:3}" -xc - <<<"$2" 2>&1) ||
        ! grep -q "$1" <<<"$output"; then
        printf 'expected "%s" with %s, but got:\n%s\n' "$1" "${*:2}" "$output" >&2
        exit 1
    fi
}

include='#include "gridstep.h"'
refuses cannot_be_used_with_fpack_struct "$include" -fpack-struct
refuses cannot_be_used_with_fpack_struct "$include" -fpack-struct=2
refuses cannot_be_used_with_fpack_struct $'#pragma pack(1)\n'"$include"
refuses "does not support Xtensa" "$include" -D__XTENSA__
