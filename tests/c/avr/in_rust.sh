#!/usr/bin/env bash
# In Rust on AVR, the solvers that LLVM miscompiles are compile errors, and no others.
set -euo pipefail
cd "$(dirname "$0")/../../../examples/c"

if output=$(RUSTC_BOOTSTRAP=1 RUSTFLAGS=-Ctarget-cpu=atmega328p cargo build --quiet --release \
    --example avr_in_rust -Zbuild-std=core --target avr-none --target-dir build/cargo 2>&1); then
    echo "every solver compiled for AVR" >&2
    exit 1
fi
refused=$(sed -n 's/.*evaluation of.*assert_sound_multiplication::<\([0-9]*\)>.*/\1/p' <<<"$output")
if [ "$(sort <<<"$refused" | paste -s -d ' ')" != "6 7 8" ]; then
    echo "$output" >&2
    exit 1
fi
echo "the solvers that AVR cannot have are compile errors"
