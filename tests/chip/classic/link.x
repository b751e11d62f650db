MEMORY { FLASH : ORIGIN = 0, LENGTH = 64K }
ENTRY(reset)
SECTIONS { .text : { *(.text* .rodata*) } > FLASH }
