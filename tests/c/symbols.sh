#!/usr/bin/env bash
# Checks what an archive exports, needs and holds. Usage: symbols.sh ARCHIVE [BINUTILS_PREFIX]
set -euo pipefail
archive=$1 nm=${2-}nm

# refuse COMPLAINT SYMBOLS
refuse() {
    [ -z "$2" ] || { printf '%s %s:\n%s\n' "$archive" "$1" "$2" >&2; exit 1; }
}

declared=$(grep -oP '^\w[^(]*\Kgridstep_\w+(?=\()(?<!_init)' "$(dirname "$0")/../../examples/c/gridstep.h.in" | sort)
exported=$("$nm" --format=just-symbols --extern-only --defined-only "$archive" | grep -v ^gridstep_internal_ | sort)
refuse "and the header differ in" "$(comm -3 <(echo "$declared") <(echo "$exported"))"

# Only the host has a C library to lean on.
needed=$("$nm" --format=just-symbols --undefined-only "$archive")
[ -n "${2-}" ] || needed=$(sed -E '/^(mem(cpy|move|set|cmp)|bcmp|_GLOBAL_OFFSET_TABLE_)$/d' <<<"$needed")
refuse "needs" "$needed"

symbols=$("$nm" --demangle "$archive")
refuse "has a path to a panic or an allocator" "$(sed -En '/panic|unwind|alloc/p' <<<"$symbols")"

sections=$("${2-}size" -A "$archive")
refuse "has global state" "$(sed -En '/\.rel\.ro/d; /^\.[st]?(data|bss)\S* +[1-9]/p' <<<"$sections")"
refuse "has a section that binutils 2.35 refuses" "$(sed -n '/riscv\.attributes/p' <<<"$sections")"
