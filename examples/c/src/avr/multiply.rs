//! Multiplication for code that is compiled as if the chip had no `mul`.
//!
//! LLVM can lose a product: it leaves the low byte in r0, and before it reads that, an access to a
//! stack frame of over 63 bytes saves the flags there. So the builder turns the instruction off,
//! and LLVM calls these instead. The assembler then refuses `mul` too, hence the numbers.

core::arch::global_asm!(
    ".section .text.__mulqi3,\"ax\"",
    ".global __mulqi3",
    "__mulqi3:",
    "  .short 0x9F86", // mul r24, r22
    "  mov r24, r0",
    "  clr r1",
    "  ret",
    ".section .text.__mulhi3,\"ax\"",
    ".global __mulhi3",
    "__mulhi3:",
    "  .short 0x9F96", // mul r25, r22
    "  mov r25, r0",
    "  .short 0x9F87", // mul r24, r23
    "  add r25, r0",
    "  .short 0x9F86", // mul r24, r22
    "  mov r24, r0",
    "  add r25, r1",
    "  clr r1",
    "  ret",
);
