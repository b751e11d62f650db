/* A mouse that explores to the centre and back. It can save what it has learned, and load it. */
#include <avr/eeprom.h>

#include "gridstep.h"
#include "world.h"

static gridstep_explorer explorer;
static gridstep_step mouse = {GRIDSTEP_UP, false, {15, 0}};

static gridstep_status go_to(const gridstep_pos *goals, uint8_t count) {
  gridstep_status status = gridstep_explorer_set_goal_list(&explorer, goals, count);
  while (!status) {
    uint8_t walls = look((uint8_t)(mouse.pos.row << 4 | mouse.pos.col));
    walls = (uint8_t)(walls << 4 | walls) >> mouse.direction;
    status = gridstep_explorer_sense(&explorer, mouse.pos, mouse.direction, walls >> 3 & 1,
                                     walls & 1, walls >> 1 & 1, NULL);
    if (!status) status = gridstep_explorer_next_step(&explorer, mouse.pos, mouse.direction, &mouse);
    if (!status) drive(mouse.direction);
  }
  return status == GRIDSTEP_DONE ? GRIDSTEP_OK : status;
}

int main(void) {
  static const gridstep_pos centre[] = {{7, 7}, {7, 8}, {8, 7}, {8, 8}}, start = {15, 0};
  gridstep_status status = gridstep_explorer_init(&explorer);
  if (!status) status = go_to(centre, 4);
  if (!status) status = go_to(&start, 1);
#if defined(SAVES)
  static uint8_t record[GRIDSTEP_EXPLORER_PACKED_LEN];
  if (!status) status = gridstep_explorer_pack(&explorer, record, sizeof record, NULL);
  if (!status) eeprom_update_block(record, 0, sizeof record);
#endif
#if defined(LOADS)
  for (size_t i = 0; i < sizeof record; i++) record[i] = 0;
  eeprom_read_block(record, 0, sizeof record);
  if (!status) status = gridstep_explorer_load(&explorer, record, sizeof record, NULL);
#endif
  return status;
}
