# Builds dist/gridstep.h and dist/TARGET/libgridstep.a. docs/c.md is the manual.
#
#   make TARGETS=thumbv7m-none-eabi ROWS=12 COLS=16
#   make arduino       writes dist/gridstep-arduino.zip, with an archive for every core
#   make test          builds TARGETS, and runs them on the host and under QEMU or simavr
#                      (docs/c.md lists the other checks)
#   make figures       writes them into docs/performance.md
#   make header        writes gridstep.h.in again after a change to src/ (needs cbindgen)

TARGETS = host thumbv6m-none-eabi thumbv7m-none-eabi thumbv7em-none-eabihf \
          riscv32imc-unknown-none-elf
ROWS = 20
COLS = $(ROWS)
OPT_LEVEL = s
DIST = dist
BUILD = build

# builder/ does the work. Cargo cannot use make's job slots.
CARGO_TARGET_DIR ?= $(BUILD)/builder
BUILDER = MAKEFLAGS= cargo run --quiet --manifest-path builder/Cargo.toml \
          --target-dir "$(CARGO_TARGET_DIR)"

PRODUCTS = $(DIST)/gridstep.h $(TARGETS:%=$(DIST)/%/libgridstep.a)
ZIP = $(DIST)/gridstep-arduino.zip

.PHONY: all arduino clean header
.DELETE_ON_ERROR:
.SECONDARY:

# Cargo knows best what is out of date, so it always runs. Even if it cannot start, no file of an
# earlier build is left to be mistaken for this one's.
all:
	$(BUILDER) -- "$(DIST)" "$(BUILD)" "$(OPT_LEVEL)" "$(ROWS)" "$(COLS)" $(TARGETS) \
	    || { rm -f $(PRODUCTS); exit 1; }

arduino:
	$(BUILDER) -- "$(DIST)" "$(BUILD)/arduino" "$(OPT_LEVEL)" arduino || { rm -f $(ZIP); exit 1; }

$(PRODUCTS): all ;
$(ZIP): arduino ;

header:
	cbindgen --quiet --output gridstep.h.in

clean:
	rm -rf $(BUILD) $(DIST)

# Only the tests need a C toolchain. These depend on the target, which is the stem of their rule.
ARM_TOOLS = arm-none-eabi-
RISCV_TOOLS = riscv64-unknown-elf-
triple = $(if $(filter host,$*),$(shell MAKEFLAGS= rustc --print host-tuple),$*)
tools = $(if $(filter thumb%,$*),$(ARM_TOOLS),$(if $(filter riscv32%,$*),$(RISCV_TOOLS)))

include ../../tests/c/tests.mk
