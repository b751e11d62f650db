#include "../harness.h"

static gridstep_mouse mouse;

/* The first steps of a contest, with some readings wrong, and some steps in slices. */
static void explore(gridstep_pos pos, gridstep_direction way) {
  gridstep_advice advice;
  for (uint8_t steps = 0; steps < 24; steps++) {
    const gridstep_wall left = steps % 7 == 6 ? steps % 3 : wall_at(pos, way + 3);
    const gridstep_wall front = wall_at(pos, way), right = wall_at(pos, way + 1);
    gridstep_status status;
    if (steps % 4) {
      status = gridstep_mouse_step(&mouse, pos, way, left, front, right, &advice);
    } else {
      ok(gridstep_mouse_start_step(&mouse, pos, way, left, front, right));
      while ((status = gridstep_mouse_resume(&mouse, 9, &advice)) == GRIDSTEP_PENDING) record(0);
    }
    if (!ok(status)) return;
    record_step((gridstep_step){way = advice.direction, advice.go, advice.pos});
    if (wall_at(pos, way) != GRIDSTEP_WALL_CLOSED) pos = advice.pos;
  }
}

void try_puzzle(const puzzle *it) {
  static union {
    gridstep_cell_set goals;
    uint8_t saved[GRIDSTEP_MAZE_PACKED_LEN];
  } spare;
  gridstep_step step = {it->heading & 3, false, it->task.player};
  uint8_t rows, cols, wall;
  ok(gridstep_mouse_init(&mouse));
  ok(gridstep_mouse_reset(&mouse, it->rows, it->cols));
  if (ok(gridstep_mouse_get_size(&mouse, &rows, &cols))) record_pos((gridstep_pos){rows, cols});
  ok(gridstep_mouse_begin_with_goal_list(&mouse, step.pos, step.direction, it->goals, it->goal_count));
  explore(step.pos, step.direction);

  ok(gridstep_mouse_pack(&mouse, spare.saved, sizeof spare.saved, NULL));
  ok(gridstep_mouse_load(&mouse, spare.saved, sizeof spare.saved, NULL));
  ok(gridstep_cell_set_init(&spare.goals));
  ok(gridstep_cell_set_insert(&spare.goals, it->task.target));
  ok(gridstep_mouse_begin(&mouse, step.pos, step.direction, &spare.goals));
  ok(gridstep_mouse_resume_run(&mouse, step.pos, step.direction, 2, &step));
  while (ok(gridstep_mouse_run_step(&mouse, step.pos, step.direction, &step))) record_step(step);

  ok(gridstep_mouse_get_maze(&mouse, &map));
  for (gridstep_direction side = 0; side < 4; side++) {
    if (ok(gridstep_map_get_wall(&map, it->task.player, side, &wall))) record(wall);
  }
}
