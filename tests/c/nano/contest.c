/* A mouse that explores until it is sure of its run, and runs. It can save its maze, and load it. */
#include <avr/eeprom.h>

#include "gridstep.h"
#include "world.h"

static gridstep_mouse mouse;

int main(void) {
  static const gridstep_pos centre[] = {{7, 7}, {7, 8}, {8, 7}, {8, 8}};
  gridstep_advice at = {GRIDSTEP_UP, false, {15, 0}};
  gridstep_status status = gridstep_mouse_init(&mouse);
  if (!status) status = gridstep_mouse_begin_with_goal_list(&mouse, at.pos, at.direction, centre, 4);
  while (!status) {
    uint8_t walls = look((uint8_t)(at.pos.row << 4 | at.pos.col));
    walls = (uint8_t)(walls << 4 | walls) >> at.direction;
    status = gridstep_mouse_step(&mouse, at.pos, at.direction, walls >> 3 & 1, walls & 1,
                                 walls >> 1 & 1, &at);
    if (!status && at.go) drive(at.direction);
  }
  if (status != GRIDSTEP_DONE) return 1;

#if defined(SAVES)
  static uint8_t record[GRIDSTEP_MAZE_PACKED_LEN];
  if (gridstep_mouse_pack(&mouse, record, sizeof record, NULL)) return 1;
  eeprom_update_block(record, 0, sizeof record);
  for (size_t i = 0; i < sizeof record; i++) record[i] = 0;
  eeprom_read_block(record, 0, sizeof record);
  if (gridstep_mouse_load(&mouse, record, sizeof record, NULL)) return 1;
#endif

  gridstep_step step = {at.direction, false, at.pos};
  while (!(status = gridstep_mouse_run_step(&mouse, step.pos, step.direction, &step))) {
    drive(step.direction);
  }
  return status != GRIDSTEP_DONE;
}
