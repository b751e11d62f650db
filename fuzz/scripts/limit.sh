#!/usr/bin/env bash
# Runs a mutant's test binary for mutants.sh, and stops at the first failure. Many mutants never
# end, so the brief tests go first, and then those that TESTS names, or all. Limits are on processor
# time, which a busy machine cannot spoil.
run() {
    RUSTC_BOOTSTRAP=1 prlimit --cpu="$1" --as=4000000000 --core=0 "$binary" "${@:2}" \
        --test-threads=1 -Zunstable-options --fail-fast
}
binary=$1
run 2 brief:: && run 60 --skip suite:: $TESTS
