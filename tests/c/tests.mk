# `make test`. The Makefile includes this file.

TESTS = ../../tests/c
SIMULATE = $(BUILD)/avr/simulate
WARNINGS = -Wall -Wextra -pedantic -Werror -Wconversion -Wshadow
TEST_FLAGS = -std=c99 $(WARNINGS) -O1 -g -I$(DIST) -I$(BUILD)
TEST_SOURCES = $(TESTS)/main.c $(TESTS)/answers.c $(TESTS)/misuse.c $(TESTS)/maps.c $(TESTS)/slices.c \
               $(TESTS)/sets.c $(TESTS)/mice.c $(TESTS)/packed.c $(TESTS)/weights.c \
               $(TESTS)/capacity.c $(TESTS)/pointers.c

# ARM links with newlib and libgcc. Debian's RISC-V compiler comes with libgcc alone.
BOARD = $(TESTS)/board.c -T$(TESTS)/board.ld -nostartfiles -Wl,--gc-sections,--fatal-warnings,-z,noexecstack
ARM = $(BOARD) -mthumb -Wl,--defsym=flash_start=0,--defsym=ram_start=0x20000000
RISCV = $(BOARD) -ffreestanding -nolibc -Wl,--defsym=flash_start=0x80000000,--defsym=ram_start=0x80100000
flags.host = $(TESTS)/host.c -fsanitize=address,undefined -fno-sanitize-recover=all
flags.thumbv6m-none-eabi = $(ARM) -mcpu=cortex-m0
flags.thumbv7m-none-eabi = $(ARM) -mcpu=cortex-m3
flags.thumbv7em-none-eabihf = $(ARM) -mcpu=cortex-m4 -mfloat-abi=hard -mfpu=fpv4-sp-d16
flags.riscv32imc-unknown-none-elf = $(RISCV) -march=rv32imc -mabi=ilp32

# The tests hold every solver at once, so the micro:bit gets more memory than the real one has.
QEMU = -display none -monitor none -serial none -semihosting-config enable=on,target=native -kernel
run.thumbv6m-none-eabi = qemu-system-arm -M microbit -global nrf51-soc.sram-size=262144 \
                         -global nrf51-soc.flash-size=524288 $(QEMU)
run.thumbv7m-none-eabi = qemu-system-arm -M mps2-an385 $(QEMU)
run.thumbv7em-none-eabihf = qemu-system-arm -M mps2-an386 $(QEMU)
run.riscv32imc-unknown-none-elf = qemu-system-riscv32 -M virt -bios none $(QEMU)

.PHONY: test test-cpp test-header test-arduino test-memory figures sizes
.PHONY: test-rust-on-avr test-failures test-recipes
.PHONY: test-large test-saved-maze run-mouse run-on-atmega328p symbols-of-atmega328p

test: $(TARGETS:%=run-on-%) $(TARGETS:%=symbols-of-%)
test: $(if $(filter host,$(TARGETS)),test-cpp test-header test-saved-maze run-mouse) $(if $(filter thumbv7m-none-eabi,$(TARGETS)),sizes)

run-on-%: $(BUILD)/%/test
	timeout 60 $(run.$*) $<

# AVR has too little RAM for that program, and a check of its own.
run-on-atmega328p: $(PRODUCTS) $(SIMULATE)
	$(TESTS)/avr/check.sh $(DIST) $(DIST)/atmega328p/libgridstep.a $(BUILD)/avr
symbols-of-atmega328p: ;

test-rust-on-avr: $(SIMULATE)
	MAKEFLAGS= $(TESTS)/avr/in_rust.sh $< $(BUILD)/rust-on-avr

$(SIMULATE): $(TESTS)/avr/simulate.c
	@mkdir -p $(@D)
	gcc -O2 $< -lsimavr -o $@

test-failures test-recipes: test-%:
	MAKEFLAGS= $(TESTS)/$*.sh

test-arduino: $(ZIP) $(SIMULATE) $(BUILD)/hard_cases.inc
	$(TESTS)/download/check.sh $(ZIP) $(BUILD) $(TEST_SOURCES)

# It builds the archives that it needs.
MEASURE = MAKEFLAGS= cargo measure

test-memory:
	$(MEASURE) budgets c

figures:
	$(MEASURE) update c

# The same program, at a capacity where a row takes several words and mazes stay at 32.
test-large:
	$(MAKE) run-on-host symbols-of-host TARGETS=host ROWS=70 COLS=100 DIST=$(BUILD)/large/dist \
	    BUILD=$(BUILD)/large CARGO_TARGET_DIR="$(CARGO_TARGET_DIR)"

run-mouse: $(DIST)/gridstep.h $(DIST)/host/libgridstep.a
	gcc $(TEST_FLAGS) mouse.c $(DIST)/host/libgridstep.a -o $(BUILD)/mouse
	timeout 60 $(BUILD)/mouse

test-saved-maze: $(DIST)/gridstep.h $(DIST)/host/libgridstep.a
	gcc $(TEST_FLAGS) $(TESTS)/saved_maze.c $(DIST)/host/libgridstep.a -o $(BUILD)/saved_maze
	$(BUILD)/saved_maze

test-header: $(PRODUCTS)
	$(TESTS)/header.sh $(DIST)

$(BUILD)/%/test: $(wildcard $(TESTS)/*.*) $(BUILD)/hard_cases.inc $(DIST)/gridstep.h \
                 $(DIST)/%/libgridstep.a $(BUILD)/%/libneighbor.a
	$(tools)gcc $(TEST_FLAGS) $(flags.$*) $(TEST_SOURCES) $(filter $(DIST)/%.a $(BUILD)/%.a,$^) -o $@

$(BUILD)/%/libneighbor.a: $(TESTS)/neighbor.rs
	@mkdir -p $(@D)
	MAKEFLAGS= rustc --edition 2024 --crate-type staticlib --target $(triple) \
	    -O -C lto -C panic=abort $< -o $@

# Each JSON line becomes {"name", "row\n" "row", answer, moves}.
$(BUILD)/hard_cases.inc: ../../tests/cases/hard.jsonl
	@mkdir -p $(@D)
	sed -E 's/"kind": "[a-z]+", //; s/"[a-z]+": //g; s/([.#SBT])", "/\1\\n" "/g; s/[][]//g; s/$$/,/' $< >$@

symbols-of-%: $(DIST)/%/libgridstep.a
	$(TESTS)/symbols.sh $< $(tools)

test-cpp: $(DIST)/gridstep.h $(DIST)/host/libgridstep.a
	g++ -std=c++11 $(WARNINGS) -I$(DIST) $(TESTS)/from_cpp.cpp $(DIST)/host/libgridstep.a -o $(BUILD)/from_cpp
	$(BUILD)/from_cpp

sizes: $(DIST)/gridstep.h $(DIST)/thumbv7m-none-eabi/libgridstep.a
	$(MEASURE) bench c-parts --from "$(abspath $(DIST))"
