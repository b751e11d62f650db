#!/usr/bin/env bash
# Runs cargo-mutants in a scratch copy. Fails on a survivor that fuzz/survivors.txt does not explain.
#
#   fuzz/scripts/mutants.sh solvers|race|maps|motion|readers [CARGO-MUTANTS OPTION...]
#
# COPY names the scratch copy, so that two runs can go at once.
source "$(dirname "$0")/common.sh"

group=${1:-}
case $group in
    solvers)
        files=(-f 'src/solvers/**' -e 'src/solvers/graph/**' -e 'src/solvers/mouse/racer/**')
        nearest_tests=(--lib --test=solvers)
        ;;
    race) files=(-f 'src/solvers/mouse/racer/**') nearest_tests=(--test=race) ;;
    maps)
        files=(-f 'src/{maps,row}/**' -f 'src/{avr,cell,geometry,bearing,error}.rs')
        nearest_tests=(--lib --test={large,solvers})
        ;;
    motion) files=(-f 'src/motion/**' -f 'src/solvers/graph/**') nearest_tests=(--test={graph,motion}) ;;
    readers) files=(-f 'src/formats/**' -f 'src/{classic,message}.rs') nearest_tests=(--test=formats) ;;
    *) die "name a group: solvers, race, maps, motion or readers" ;;
esac
all_tests=(--lib --test={api,formats,graph,large,motion,race,solvers})

# Without these, each rebuild takes several times as long.
export CARGO_PROFILE_TEST_LTO=off CARGO_PROFILE_TEST_DEBUG=false CARGO_INCREMENTAL=1
runner=${host^^}
export "CARGO_TARGET_${runner//-/_}_RUNNER=$root/fuzz/scripts/limit.sh"

enter_scratch_copy "${COPY:-mutants}"
mkdir -p "target/$group"
options=("${files[@]}" "${@:2}")
mutate() {
    # Status 2 means survivors, which are judged below.
    cargo mutants --in-place --timeout 600 --output "target/$group" "${options[@]}" "$@" ||
        (($? == 2)) || die "cargo-mutants failed"
}
# Building is the slow part, so only the survivors of the nearest tests meet all the others.
mutate "${nearest_tests[@]/#/--cargo-arg=}"
mutate "${all_tests[@]/#/--cargo-arg=}" --iterate

# Line numbers shift, so a survivor is known by its file and description, and listed as often as it occurs.
unexplained=$(comm -23 \
    <(sed -E 's/:[0-9]+:[0-9]+:/:/' "target/$group/mutants.out/missed.txt" | sort) \
    <(grep '^src/' "$root/fuzz/survivors.txt" | sort))
[[ -z $unexplained ]] || die $'survivors with no recorded reason:\n'"$unexplained"
echo "Every survivor has a recorded reason."
