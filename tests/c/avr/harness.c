/* Reads the puzzles that puzzles/ writes, and records a line for each. */
#include "harness.h"

#if defined(__AVR__)
#include <avr/io.h>
/* simulate.c joins these two registers to its standard input and output. */
static uint8_t get(void) { return GPIOR1; }
static void put(char letter) { GPIOR0 = (uint8_t)letter; }
#else
#include <stdio.h>
static uint8_t get(void) {
  const int byte = getchar();
  return byte == EOF ? 0 : (uint8_t)byte;
}
static void put(char letter) { putchar(letter); }
#endif

gridstep_map map;

void record(uint32_t number) {
  char digits[8];
  uint8_t count = 0;
  do {
    const uint8_t digit = number & 15;
    digits[count++] = (char)(digit < 10 ? '0' + digit : 'a' + digit - 10);
  } while (number >>= 4);
  while (count) put(digits[--count]);
  put(' ');
}

void record_pos(gridstep_pos pos) {
  record(pos.row);
  record(pos.col);
}

void record_step(gridstep_step step) {
  record(step.direction);
  record(step.push);
  record_pos(step.pos);
}

void record_command(gridstep_command command) {
  record(command.action);
  record(command.heading);
  record_pos(command.pos);
  record(command.cells);
}

gridstep_wall wall_at(gridstep_pos pos, int side) {
  gridstep_wall wall = GRIDSTEP_WALL_UNKNOWN;
  gridstep_cell cell = GRIDSTEP_CELL_WALL;
  if (gridstep_map_get_wall(&map, pos, side & 3, &wall) == GRIDSTEP_OK) return wall;
  /* On a grid, the mouse sees a wall where the next cell is one. */
  pos.row = (uint8_t)(pos.row + ((side & 3) == GRIDSTEP_DOWN) - ((side & 3) == GRIDSTEP_UP));
  pos.col = (uint8_t)(pos.col + ((side & 3) == GRIDSTEP_RIGHT) - ((side & 3) == GRIDSTEP_LEFT));
  gridstep_map_get_cell(&map, pos, &cell);
  return cell == GRIDSTEP_CELL_WALL ? GRIDSTEP_WALL_CLOSED : GRIDSTEP_WALL_OPEN;
}

bool ok(gridstep_status status) {
  record((uint8_t)status);
  return status == GRIDSTEP_OK;
}

static uint16_t get_price(void) {
  const uint16_t low = get();
  return (uint16_t)(low | (uint16_t)get() << 8);
}

static gridstep_pos get_pos(void) {
  gridstep_pos pos;
  pos.row = get();
  pos.col = get();
  return pos;
}

static bool get_map(const puzzle *it, gridstep_wall unknown_as) {
  gridstep_status failed = gridstep_map_init(&map);
  if (it->is_maze) {
    failed |= gridstep_map_make_maze(&map, it->rows, it->cols, GRIDSTEP_WALL_UNKNOWN);
    failed |= gridstep_map_treat_unknown_as(&map, unknown_as);
  } else {
    failed |= gridstep_map_make_grid(&map, it->rows, it->cols);
  }
  gridstep_pos pos;
  for (pos.row = 0; pos.row < it->rows; pos.row++) {
    for (pos.col = 0; pos.col < it->cols; pos.col++) {
      if (it->is_maze) {
        failed |= gridstep_map_set_wall(&map, pos, GRIDSTEP_RIGHT, get());
        failed |= gridstep_map_set_wall(&map, pos, GRIDSTEP_DOWN, get());
      } else {
        failed |= gridstep_map_set_cell(&map, pos, get());
      }
    }
  }
  return !failed;
}

int main(void) {
  static puzzle it;
  while ((it.rows = get())) {
    it.cols = get();
    it.is_maze = get();
    const gridstep_wall unknown_as = get();
    it.heading = get();
    it.costs.step = get_price();
    it.costs.push = get_price();
    it.costs.turn = get_price();
    it.goal_count = get();
    it.task.player = get_pos();
    it.task.box_at = get_pos();
    for (size_t i = 0; i < it.goal_count; i++) it.goals[i] = get_pos();
    it.task.target = it.goals[0];
    it.has_box = it.task.box_at.row != GRIDSTEP_NOWHERE;
    if (!get_map(&it, unknown_as)) return 1;
    try_puzzle(&it);
    put('\n');
  }
  return 0;
}
