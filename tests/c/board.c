/* Start-up code for QEMU's Cortex-M and RISC-V boards. Output and exit go through semihosting. */
#include "check.h"

enum { WRITE_STRING = 0x04, EXIT = 0x18, EXIT_SUCCESS_CODE = 0x20026, EXIT_FAILURE_CODE = 0x20023 };

int main(void);
void reset(void);
extern uint32_t data_load[], data_start[], data_end[], bss_end[], stack_top[];

#if defined(__arm__)

static void semihost(uintptr_t operation, uintptr_t argument) {
  register uintptr_t r0 __asm__("r0") = operation;
  register uintptr_t r1 __asm__("r1") = argument;
  __asm__ volatile("bkpt 0xab" : "+r"(r0) : "r"(r1) : "memory");
}

static void fault(void) {
  say("hard fault\n");
  semihost(EXIT, EXIT_FAILURE_CODE);
}

__attribute__((section(".start"), used)) static const struct {
  uint32_t *stack;
  void (*handlers[3])(void);
} vectors = {stack_top, {reset, fault, fault}};

#else

__asm__(".section .start, \"ax\"\n"
        "  la sp, stack_top\n"
        "  j reset\n"
        /* The debugger knows a request by these three full-size instructions. */
        ".balign 16\n"
        "semihost:\n"
        ".option push\n"
        ".option norvc\n"
        "  slli zero, zero, 0x1f\n"
        "  ebreak\n"
        "  srai zero, zero, 7\n"
        ".option pop\n"
        "  ret\n"
        ".text\n");
void semihost(uintptr_t operation, uintptr_t argument);

#endif

void say(const char *text) { semihost(WRITE_STRING, (uintptr_t)text); }

void reset(void) {
#if defined(__ARM_FP)
  *(volatile uint32_t *)0xE000ED88 |= 0xF << 20; /* CPACR: switch the FPU on. */
  __asm__ volatile("dsb\nisb");
#endif
  const uint32_t *source = data_load;
  for (volatile uint32_t *word = data_start; word < bss_end; word++) {
    *word = word < data_end ? *source++ : 0;
  }
  semihost(EXIT, main() == 0 ? EXIT_SUCCESS_CODE : EXIT_FAILURE_CODE);
}
