/*
 * Runs a program for an AVR under simavr, and exits as its main() does.
 *
 *   simulate [-m CHIP] [-r RAM_BYTES] [-t CYCLES] PROGRAM.elf
 *
 * Standard input is read through the register GPIOR1, which gives 0 at its end. GPIOR0 and the UART
 * write to standard output. The chip is an atmega328p with 2,048 bytes of RAM unless -m and -r say
 * otherwise. -t ends a sketch, which never returns. The cycles and the deepest stack go to
 * standard error.
 *
 * For a mouse, standard input is a maze of 256 bytes: write a cell's number to GPIOR2, and read its byte.
 */
#include <simavr/avr_uart.h>
#include <simavr/sim_avr.h>
#include <simavr/sim_elf.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { GPIOR0 = 0x3E, GPIOR1 = 0x4A, GPIOR2 = 0x4B, RAM_START = 0x100, RETURN_REGISTER = 24 };

static elf_firmware_t firmware;
static FILE *output;

static uint8_t read_input(avr_t *avr, avr_io_addr_t address, void *unused) {
  const int byte = getchar();
  return byte == EOF ? 0 : (uint8_t)byte;
}

static uint8_t read_maze(avr_t *avr, avr_io_addr_t address, void *unused) {
  static uint8_t maze[256];
  static size_t length;
  if (!length && (length = fread(maze, 1, sizeof maze, stdin)) != sizeof maze) exit(2);
  return maze[avr->data[address]];
}

static void write_output(avr_t *avr, avr_io_addr_t address, uint8_t byte, void *unused) {
  fputc(byte, output);
}

static void write_serial(avr_irq_t *irq, uint32_t byte, void *unused) { fputc((int)byte, output); }

static avr_t *power_on(const char *program, const char *chip, unsigned ram) {
  avr_t *avr = avr_make_mcu_by_name(chip);
  if (!avr || elf_read_firmware(program, &firmware)) exit(2);
  avr->ramend = (uint16_t)(RAM_START + ram - 1);
  avr_init(avr);
  firmware.frequency = 16000000;
  avr_load_firmware(avr, &firmware);
  /* A real chip does not wake with its RAM cleared. */
  for (unsigned address = RAM_START; address <= avr->ramend; address++) avr->data[address] = 0xA5;

  uint32_t no_echo_and_no_sleep = 0;
  avr_ioctl(avr, AVR_IOCTL_UART_SET_FLAGS('0'), &no_echo_and_no_sleep);
  avr_irq_t *serial = avr_io_getirq(avr, AVR_IOCTL_UART_GETIRQ('0'), UART_IRQ_OUTPUT);
  avr_irq_register_notify(serial, write_serial, NULL);
  avr_register_io_read(avr, GPIOR1, read_input, NULL);
  avr_register_io_read(avr, GPIOR2, read_maze, NULL);
  avr_register_io_write(avr, GPIOR0, write_output, NULL);
  return avr;
}

int main(int count, char **arguments) {
  const char *chip = "atmega328p";
  unsigned ram = 2048;
  avr_cycle_count_t stop_at = 0;
  for (int option; (option = getopt(count, arguments, "m:r:t:")) != -1;) {
    if (option == 'm') chip = optarg;
    if (option == 'r') ram = (unsigned)atoi(optarg);
    if (option == 't') stop_at = strtoull(optarg, NULL, 10);
    if (option == '?') return 2;
  }
  if (optind != count - 1) return 2;
  /* simavr chatters on standard output. */
  output = fdopen(dup(STDOUT_FILENO), "w");
  if (!output || !freopen("/dev/null", "w", stdout)) return 2;
  avr_t *avr = power_on(arguments[optind], chip, ram);

  int status = 0, settled = avr->ramend, last = settled, steady = 0, deepest = settled;
  while (!stop_at || avr->cycle < stop_at) {
    const avr_flashaddr_t before = avr->pc;
    const int state = avr_run(avr);
    if (state == cpu_Done || state == cpu_Crashed || avr->pc == 0) {
      fputs("the program has crashed\n", stderr);
      return 3;
    }
    /* After main(), avr-libc jumps on the spot. */
    if (avr->pc == before && state == cpu_Running && !avr->sreg[S_I]) {
      status = avr->data[RETURN_REGISTER];
      break;
    }
    /* A frame moves the stack pointer a byte at a time, so for two instructions it is wrong. */
    const int pointer = avr->data[R_SPL] | avr->data[R_SPH] << 8;
    steady = pointer == last ? steady + 1 : 0;
    last = pointer;
    if (steady >= 2 || abs(pointer - settled) <= 2) settled = pointer;
    if (settled < deepest) deepest = settled;
    if (deepest + 1 < RAM_START + (int)(firmware.datasize + firmware.bsssize)) {
      fputs("the stack has run into the program's variables\n", stderr);
      return 3;
    }
  }
  fprintf(stderr, "%llu cycles, %d bytes of stack\n", (unsigned long long)avr->cycle,
          avr->ramend - deepest);
  return fclose(output) ? 2 : status;
}
