#include "../harness.h"

static gridstep_field field;

void try_puzzle(const puzzle *it) {
  ok(gridstep_field_init(&field));
  ok(gridstep_field_fill(&field, &map, it->goals, it->goal_count));
  gridstep_step step = {it->heading, false, it->task.player};
  while (ok(gridstep_field_next_step(&field, &map, step.pos, step.direction, &step))) {
    record_step(step);
  }

  if (ok(gridstep_field_start(&field, &map, it->goals, it->goal_count))) {
    while (gridstep_field_resume(&field, &map, 2) == GRIDSTEP_PENDING) record(0);
  }
  /* One row and one column more than the map has. */
  gridstep_pos pos;
  for (pos.row = 0; pos.row <= it->rows; pos.row++) {
    for (pos.col = 0; pos.col <= it->cols; pos.col++) {
      uint32_t moves;
      if (ok(gridstep_field_moves(&field, pos, &moves))) record(moves);
    }
  }
}
