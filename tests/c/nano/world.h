/* The sensors and motors of a mouse in a 16x16 maze, which simulate.c plays. */
#include <avr/io.h>
#include <stdbool.h>
#include <stdint.h>

/* Cells are numbered row by row. Bit `direction` of the result is set where there is a wall. */
static inline uint8_t look(uint8_t cell) {
  GPIOR2 = cell;
  return GPIOR2;
}

static inline void drive(uint8_t direction) { GPIOR0 = (uint8_t)('0' + direction); }
