/* target.cmake compiles this with the project's flags, and reads the answer from the error. */
#if defined(__XTENSA__)
#error gridstep_target=xtensa
#elif defined(__linux__) || defined(__APPLE__) || defined(_WIN32) || defined(__ARM_BIG_ENDIAN)
#error gridstep_target=unknown
#elif __AVR_ARCH__ == 5
#error gridstep_target=atmega328p
#elif __ARM_ARCH_PROFILE == 'M' && __ARM_ARCH_ISA_THUMB == 2
#error gridstep_target=thumbv7m-none-eabi
/* With no -mcpu in sight, GCC assumes ARMv4T. Every Cortex-M can run the code for the smallest. */
#elif __ARM_ARCH_PROFILE == 'M' || defined(__ARM_ARCH_4T__)
#error gridstep_target=thumbv6m-none-eabi
#elif __riscv_xlen != 32 || !defined(__riscv_mul) || !defined(__riscv_compressed) || defined(__riscv_32e)
#error gridstep_target=unknown
#elif defined(__riscv_float_abi_soft)
#error gridstep_target=riscv32imc-unknown-none-elf
#elif defined(__riscv_float_abi_single)
#error gridstep_target=riscv32imafc-unknown-none-elf
#else
#error gridstep_target=unknown
#endif
