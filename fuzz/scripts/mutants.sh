#!/usr/bin/env bash
# Runs cargo-mutants in a scratch copy. Fails on a survivor that fuzz/survivors.txt does not explain.
#
#   fuzz/scripts/mutants.sh walk|push|mouse|race|maps|motion|readers [CARGO-MUTANTS OPTION...]
#
# COPY names the scratch copy, so that two runs can go at once.
source "$(dirname "$0")/common.sh"

# A group is some files, and the modules of a test binary that are likeliest to catch their mutants.
group=${1:-} binary=solvers
case $group in
    walk) files=('src/solvers/{walk,shared}/**') modules='slices:: questions:: large:: weighted:: random::' ;;
    push) files=('src/solvers/push/**') modules='cases:: slices:: questions:: pusher' ;;
    mouse) files=('src/solvers/mouse/{contest,explorer}/**') modules='contest:: explorer::' ;;
    race) files=('src/solvers/mouse/racer/**') modules='race' ;;
    maps) files=('src/{maps,row}/**' 'src/{avr,cell,geometry,bearing,error}.rs') modules='maps:: sets::' ;;
    motion) files=('src/motion/**' 'src/solvers/graph/**') modules='graph motion:: sets:: waypoints::' ;;
    readers) files=('src/formats/**' 'src/{classic,message}.rs') binary=formats modules= ;;
    *) die "name a group: walk, push, mouse, race, maps, motion or readers" ;;
esac

runner=${host^^}
export "CARGO_TARGET_${runner//-/_}_RUNNER=$root/fuzz/scripts/limit.sh"

enter_scratch_copy "${COPY:-mutants}"
mkdir -p "target/$group"
options=(--profile=mutants "${files[@]/#/--file=}" "${@:2}")
mutate() {
    # Status 2 means survivors, which are judged below.
    cargo mutants --in-place --timeout 600 --output "target/$group" "${options[@]}" "$@" ||
        (($? == 2)) || die "cargo-mutants failed"
}
# Only the survivors of those meet all the other tests.
TESTS=$modules mutate --cargo-arg=--test=$binary
TESTS= mutate --cargo-arg={--lib,--test={api,formats,solvers}} --iterate

# Line numbers shift, so a survivor is known by its file and description, and listed as often as it occurs.
unexplained=$(comm -23 \
    <(sed -E 's/:[0-9]+:[0-9]+:/:/' "target/$group/mutants.out/missed.txt" | sort) \
    <(grep '^src/' "$root/fuzz/survivors.txt" | sort))
[[ -z $unexplained ]] || die $'survivors with no recorded reason:\n'"$unexplained"
echo "Every survivor has a recorded reason."
