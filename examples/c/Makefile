# Builds dist/gridstep.h and dist/TARGET/libgridstep.a. docs/c.md is the manual.
#
#   make TARGETS=thumbv7m-none-eabi ROWS=12 COLS=16
#   make test      builds everything, and runs it on the host and under QEMU
#   make sizes     prints the RAM and flash of each part on the Cortex-M3
#   make header    writes gridstep.h.in again after a change to src/ (needs cbindgen)

TARGETS = host thumbv6m-none-eabi thumbv7m-none-eabi thumbv7em-none-eabihf \
          riscv32imc-unknown-none-elf
ROWS = 20
COLS = $(ROWS)
OPT_LEVEL = s
DIST = dist
BUILD = build

# The prefixes of each family's binutils.
ARM_TOOLS = arm-none-eabi-
RISCV_TOOLS = riscv64-unknown-elf-

# Nothing unwinds on a chip, and its linker warns of the stack note.
HOSTED_SECTIONS = .ARM.exidx* .eh_frame .note.GNU-stack

# These depend on the target, which is the stem of the rule that uses them.
triple = $(if $(filter host,$*),$(shell MAKEFLAGS= rustc --print host-tuple),$*)
tools = $(if $(filter thumb%,$*),$(ARM_TOOLS),$(if $(filter riscv32%,$*),$(RISCV_TOOLS)))
emulation = $(if $(filter riscv32%,$*),-m elf32lriscv)

.PHONY: all clean header FORCE
.DELETE_ON_ERROR:
.SECONDARY:

all: $(DIST)/gridstep.h $(TARGETS:%=$(DIST)/%/libgridstep.a)

# Keeps the old file, and so its date, if nothing has changed.
replace = cmp -s $(1) $@ || cp $(1) $@

# Cargo knows best what is out of date, so it always runs. It cannot use make's job slots.
$(BUILD)/%/rust.a: FORCE
	@mkdir -p $(@D)
	GRIDSTEP_ROWS=$(ROWS) GRIDSTEP_COLS=$(COLS) CARGO_PROFILE_RELEASE_OPT_LEVEL=$(OPT_LEVEL) \
	    MAKEFLAGS= cargo rustc --quiet --release --crate-type staticlib --features archive \
	    --target $(triple) --target-dir $(@D)/cargo
	@$(call replace,$(@D)/cargo/$(triple)/release/libgridstep_c.a)

# Rust's archive also exports memcpy, the division helpers and more, which would clash with a C
# toolchain's own. So link what our functions reach into one object, and hide every other name.
# Each function keeps its section, for the firmware's --gc-sections.
$(BUILD)/%/gridstep.o: $(BUILD)/%/rust.a Makefile
	$(tools)ld $(emulation) -r --gc-sections --unique -o $@ $< \
	    $$($(tools)readelf -sW $< | awk '$$8 ~ /^gridstep_[a-z_]*$$/ { print "-u", $$8 }')
	$(tools)objcopy --wildcard --keep-global-symbol='gridstep_*' --strip-debug \
	    -R .llvmbc -R .llvmcmd $(if $(tools),$(HOSTED_SECTIONS:%=-R '%')) $@

$(DIST)/%/libgridstep.a: $(BUILD)/%/gridstep.o
	@mkdir -p $(@D)
	@rm -f $@
	$(tools)ar rcs $@ $<

# src/archive.rs states each number for the header as the size of a symbol.
$(BUILD)/%/sizes: $(BUILD)/%/rust.a
	$(tools)readelf -sW --sym-base=10 $< | awk 'sub(/^define_/, "", $$8) { print $$8, $$3 }' | sort >$@

$(DIST)/gridstep.h: gridstep.h.in sizes.awk $(TARGETS:%=$(BUILD)/%/sizes) FORCE
	@mkdir -p $(@D)
	@awk -f sizes.awk $(filter %/sizes,$^) gridstep.h.in >$(BUILD)/gridstep.h
	@$(call replace,$(BUILD)/gridstep.h)

header:
	cbindgen --quiet --output gridstep.h.in

clean:
	rm -rf $(BUILD) $(DIST)

include tests/tests.mk
