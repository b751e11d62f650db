/* The Makefile defines flash_start and ram_start for each board. */
ENTRY(reset)

SECTIONS {
  .text flash_start : { KEEP(*(.start)) *(.text*) *(.rodata* .srodata*) }
  .ARM.exidx : { *(.ARM.exidx*) }
  data_load = ALIGN(8);
  .data ram_start : AT(data_load) { data_start = .; *(.data* .sdata*) data_end = ALIGN(4); }
  .bss : { *(.bss* .sbss* COMMON) bss_end = ALIGN(4); }
  stack_top = ram_start + 256K;
  /DISCARD/ : { *(.eh_frame) }
}
