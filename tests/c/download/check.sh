#!/usr/bin/env bash
# Uses the zip as it is shipped: from CMake on every core, and from Arduino's builder on a Nano.
# Usage: check.sh ZIP BUILD TEST_SOURCE...
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd) build=$(realpath "$2")
sources=$(realpath "${@:3}" | paste -sd ';')
work=$build/download library=$build/download/libraries/gridstep
rm -rf "$work"
mkdir -p "$work"
unzip -q "$1" -d "$work/libraries"

# Runs a command, and shows what it printed only if it fails.
quietly() {
    "$@" >"$work/log" 2>&1 || { cat "$work/log"; return 1; }
}

# configure NAME COMPILER FLAGS OPTION...
configure() {
    cmake -S "$here" -B "$work/$1" -DCMAKE_SYSTEM_NAME=Generic -DCMAKE_C_COMPILER="$2" \
        -DCMAKE_C_FLAGS="$3" -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY \
        -DDOWNLOAD="$library" -DSOURCES="$sources" -DHARD_CASES="$build" "${@:4}"
}

# core FOLDER BOARD FLAGS [OPTION...]: FOLDER is where Arduino looks, and CMake must pick the same.
core() {
    local folder=$1 name=${1//\//-}${4:+-late} compiler=arm-none-eabi-gcc qemu=qemu-system-arm
    local board flags=$3 flash=0 ram=0x20000000
    read -ra board <<<"$2"
    case $2 in
        mps2-an505) flash=0x10000000 ram=0x38000000 ;;
        virt*)
            compiler=riscv64-unknown-elf-gcc qemu=qemu-system-riscv32
            flags+=" -O1 -ffreestanding -nolibc" flash=0x80000000 ram=0x80100000
            ;;
    esac
    quietly configure "$name" $compiler "$flags" -DFLASH=$flash -DRAM=$ram "${@:4}"
    quietly cmake --build "$work/$name"
    cmp "$(sed -n 's/^LOAD \(.*libgridstep.a\)$/\1/p' "$work/$name/firmware.map")" \
        "$library/src/$folder/libgridstep.a"
    "$here/../symbols.sh" "$library/src/$folder/libgridstep.a" "${compiler%gcc}"
    printf '%s: ' "$name"
    timeout 60 $qemu -M "${board[@]}" -display none -monitor none -serial none \
        -semihosting-config enable=on,target=native -kernel "$work/$name/firmware" 2>&1
}

# The tests hold every solver at once, so the micro:bit gets more memory than the real one has.
microbit="microbit -global nrf51-soc.sram-size=262144 -global nrf51-soc.flash-size=524288"
hard="-mfloat-abi=hard -mfpu"
core cortex-m0plus "$microbit" "-mcpu=cortex-m0plus"
core cortex-m3 mps2-an385 "" -DLATE_FLAGS=-mcpu=cortex-m3
core cortex-m4 mps2-an386 "-mcpu=cortex-m4 -mfloat-abi=softfp -mfpu=fpv4-sp-d16"
core cortex-m4/fpv4-sp-d16-hard mps2-an386 "-mcpu=cortex-m4 $hard=fpv4-sp-d16"
core cortex-m7/fpv5-d16-hard mps2-an500 "-mcpu=cortex-m7 $hard=fpv5-d16"
core cortex-m33/fpv5-sp-d16-hard mps2-an505 "-mcpu=cortex-m33 $hard=fpv5-sp-d16"
# QEMU has no Cortex-M23. The M33 runs all of its instructions.
core cortex-m23 mps2-an505 "-mcpu=cortex-m23"
core esp32c3 "virt -bios none" "-march=rv32imc -mabi=ilp32"
core esp32p4 "virt -bios none" "-march=rv32imafc -mabi=ilp32f"

if configure unknown arm-none-eabi-gcc -mcpu=cortex-a9 >"$work/log" 2>&1; then
    echo "CMake picked an archive for a core that has none" >&2
    exit 1
fi
grep -q GRIDSTEP_TARGET "$work/log"
quietly configure avr avr-gcc -mmcu=atmega328p
grep -q "GRIDSTEP_TARGET is atmega328p" "$work/log"

nano_archive=$library/src/atmega328p/libgridstep.a
"$here/../avr/check.sh" "$library/src" "$nano_archive" "$build/avr"

# sketch NAME OUTPUT. Debian's builder is older than `precompiled`, so it is given the flags that a
# newer one makes of library.properties. Its core does not compile without DECIMAL_DIG.
sketch() {
    mkdir -p "$work/sketch"
    quietly arduino-builder -compile -fqbn arduino:avr:nano:cpu=atmega328 -tools /usr/bin \
        -hardware /usr/share/arduino/hardware -hardware /usr/share/arduino-builder \
        -libraries "$work/libraries" -build-path "$work/sketch" \
        -prefs compiler.cpp.extra_flags=-DDECIMAL_DIG=17 \
        -prefs "compiler.libraries.ldflags=-L${nano_archive%/*} $ldflags" \
        "$library/examples/$1/$1.ino"
    grep -E '^(Sketch|Global)' "$work/log"
    "$build/avr/simulate" -t 32000000 "$work/sketch/$1.ino.elf" | tr -d '\r' | diff - <(echo "$2")
}
ldflags=$(sed -n 's/^ldflags=//p' "$library/library.properties")
sketch FirstRoute "forward 1, right, forward 2, left, forward 2, left, forward 1, done"
sketch MazeMouse "no saved maze, 58 cells, 29 cells, ok"
sketch FloodFill "row 8, column 8: done"

version=$(sed -n 's/^version = "\(.*\)"/\1/p' "$here/../../../Cargo.toml")
grep -qx "version=$version" "$library/library.properties"
grep -q "\"version\": \"$version\"" "$library/library.json"
