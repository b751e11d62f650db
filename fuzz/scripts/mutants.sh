#!/usr/bin/env bash
# Runs cargo-mutants in a scratch copy. Fails on a survivor that fuzz/survivors.txt does not explain.
#
#   fuzz/scripts/mutants.sh solvers|maps|motion|readers [CARGO-MUTANTS OPTION...]
#
# COPY names the scratch copy, so that two runs can go at once.
source "$(dirname "$0")/common.sh"

group=${1:-}
case $group in
    solvers) options=(-f 'src/solvers/**' -e 'src/solvers/graph/**' -C --test=solvers -C --lib) ;;
    maps)
        options=(-f 'src/maps/**' -f 'src/{row,cell,geometry}.rs' -C --test=solvers -C --lib)
        # These are inlined everywhere, so an optimised build would start over for each mutant.
        export CARGO_PROFILE_TEST_OPT_LEVEL=0
        export MUTANT_TESTS='tests:: maps:: bad_input:: streaming:: prices:: random::walker seeds::walks'
        ;;
    motion) options=(-f 'src/motion/**' -f 'src/solvers/graph/**' -C --test=graph -C --test=motion) ;;
    readers) options=(-f 'src/formats/**' -f classic.rs -C --test=formats) ;;
    *) die "name a group: solvers, maps, motion or readers" ;;
esac

# Without these, each rebuild takes several times as long.
export CARGO_PROFILE_TEST_LTO=off CARGO_PROFILE_TEST_DEBUG=false CARGO_INCREMENTAL=1
runner=${host^^}
export "CARGO_TARGET_${runner//-/_}_RUNNER=$root/fuzz/scripts/limit.sh"

enter_scratch_copy "${COPY:-mutants}"
mkdir -p "target/$group"
status=0
cargo mutants --in-place --timeout 600 --output "target/$group" "${options[@]}" "${@:2}" || status=$?
# 2 means survivors, which are judged below.
((status == 0 || status == 2)) || die "cargo-mutants failed"

# Line numbers shift, so a survivor is known by its file and description, and listed as often as it occurs.
unexplained=$(comm -23 \
    <(sed -E 's/:[0-9]+:[0-9]+:/:/' "target/$group/mutants.out/missed.txt" | sort) \
    <(grep '^src/' "$root/fuzz/survivors.txt" | sort))
[[ -z $unexplained ]] || die $'survivors with no recorded reason:\n'"$unexplained"
echo "Every survivor has a recorded reason."
