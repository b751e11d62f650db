/* Writes a 16x16 maze as world.h reads it: a random tree, with some loops. Usage: maze SEED */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static uint8_t walls[256];
static uint32_t dice;

static unsigned roll(unsigned sides) { return ((dice = dice * 1664525u + 1013904223u) >> 16) % sides; }

/* The cell on that side, or -1 beyond the outer wall. */
static int beside(int cell, unsigned side) {
  const int row = cell / 16 + (side == 2) - (side == 0), col = cell % 16 + (side == 1) - (side == 3);
  return row < 0 || row > 15 || col < 0 || col > 15 ? -1 : 16 * row + col;
}

static void open_wall(int cell, unsigned side) {
  walls[cell] &= (uint8_t)~(1u << side);
  walls[beside(cell, side)] &= (uint8_t)~(1u << (side ^ 2));
}

static void carve(int cell) {
  for (unsigned untried = 15; untried;) {
    const unsigned side = roll(4);
    const int next = beside(cell, side);
    untried &= ~(1u << side);
    if (next >= 0 && walls[next] == 15) open_wall(cell, side), carve(next);
  }
}

int main(int count, char **arguments) {
  if (count != 2) return 2;
  dice = (uint32_t)atoi(arguments[1]);
  memset(walls, 15, sizeof walls);
  carve(240);
  for (int cell = 0; cell < 256; cell++) {
    for (unsigned side = 1; side <= 2; side++) {
      if (beside(cell, side) >= 0 && roll(100) < 8) open_wall(cell, side);
    }
  }
  return fwrite(walls, sizeof walls, 1, stdout) != 1;
}
