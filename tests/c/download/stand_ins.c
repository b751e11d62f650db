/* What the C tests need in a project that has no Rust, and on RISC-V cores with floats. */
#include <stdint.h>

uint64_t neighbor_divide(uint64_t dividend, uint64_t divisor) { return dividend / divisor; }

int __real_main(void);

int __wrap_main(void) {
#if defined(__riscv_flen)
  __asm__ volatile("csrs mstatus, %0" : : "r"(1 << 13)); /* Switches the FPU on. */
#endif
  return __real_main();
}
