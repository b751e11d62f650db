#!/usr/bin/env bash
# Follows the Make and the CMake recipe of docs/c.md, in a new project.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
project=$(mktemp -d)
trap 'rm -rf "$project"' EXIT
cd "$project"
ln -s "$root" gridstep

# A code block that has a name after its language becomes a file of that name.
for name in $(sed -n 's/^```[a-z]* //p' "$root"/docs/c.md); do
    sed -n "/^\`\`\`[a-z]* $name\$/,/^\`\`\`\$/{//!p}" "$root"/docs/c.md >"$name"
done

for recipe in make.sh cmake.sh; do
    bash -e "$recipe" >log 2>&1 || { cat log; exit 1; }
    grep -Fxf output log || { cat log; echo "$recipe did not print the route" >&2; exit 1; }
    if grep -i warning log; then exit 1; fi
done
for firmware in robot chip/robot; do
    grep -q 'Machine: *ARM' <<<"$(readelf -h "$firmware")"
done

dist=desktop/gridstep/examples/c/dist
for program in mouse slices contest weights margin; do
    cc -Wall -Wextra -Werror $program.c -I$dist $dist/host/libgridstep.a -o $program
    ./$program
done

# The recipe of docs/solve.md, which puts a map into such a project.
"$root/tests/c/emitted.sh" $dist

# CMake has built for 12 rows of 16, and Make for 20 of 20.
cc main.c -I$dist lib/host/libgridstep.a -o mixed
[ "$(./mixed || true)" = "gridstep.h does not match libgridstep.a" ]
echo "a header from another build is refused"
