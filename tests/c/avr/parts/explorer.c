#include "../harness.h"

static gridstep_explorer explorer;
static gridstep_cell_set cells;

static void record_cells(gridstep_status status) {
  gridstep_pos first[4];
  size_t length;
  if (!ok(status)) return;
  ok(gridstep_cell_set_all_cells(&cells, first, 4, &length));
  record((uint32_t)length);
  for (size_t i = 0; i < length && i < 4; i++) record_pos(first[i]);
}

static void explore(gridstep_step *mouse) {
  gridstep_sensed sensed;
  for (;;) {
    const gridstep_direction way = mouse->direction;
    if (!ok(gridstep_explorer_sense(&explorer, mouse->pos, way, wall_at(mouse->pos, way + 3),
                                    wall_at(mouse->pos, way), wall_at(mouse->pos, way + 1), &sensed))) {
      return;
    }
    record(sensed.learned + 2u * sensed.contradicted);
    if (way == GRIDSTEP_LEFT) ok(gridstep_explorer_resume(&explorer, mouse->pos, 1));
    if (!ok(gridstep_explorer_next_step(&explorer, mouse->pos, way, mouse))) return;
    record_step(*mouse);
  }
}

void try_puzzle(const puzzle *it) {
  static const gridstep_direction route[] = {GRIDSTEP_DOWN, GRIDSTEP_RIGHT, GRIDSTEP_UP};
  const gridstep_pos start = it->task.player;
  gridstep_step mouse = {it->heading & 3, false, start};
  uint32_t moves;
  uint8_t rows, cols, wall;
  ok(gridstep_explorer_init(&explorer));
  ok(gridstep_cell_set_init(&cells));
  ok(gridstep_explorer_reset(&explorer, it->rows, it->cols));
  if (ok(gridstep_explorer_get_size(&explorer, &rows, &cols))) record_pos((gridstep_pos){rows, cols});
  ok(gridstep_explorer_set_goal_list(&explorer, it->goals, it->goal_count));
  explore(&mouse);
  record_cells(gridstep_explorer_get_visited(&explorer, &cells));
  record_cells(gridstep_explorer_unexplored(&explorer, start, it->heading, &cells));
  record_cells(gridstep_explorer_unexplored_along(&explorer, start, route, 3, &cells));

  for (gridstep_direction side = 0; side < 4; side++) {
    if (ok(gridstep_explorer_get_wall(&explorer, start, side, &wall))) record(wall);
    ok(gridstep_explorer_set_wall(&explorer, start, side, GRIDSTEP_WALL_OPEN));
  }
  ok(gridstep_cell_set_clear(&cells));
  ok(gridstep_cell_set_insert(&cells, start));
  ok(gridstep_explorer_set_goals(&explorer, &cells));
  explore(&mouse);

  ok(gridstep_explorer_get_maze(&explorer, &map));
  ok(gridstep_explorer_set_maze(&explorer, &map));
  if (ok(gridstep_explorer_moves(&explorer, it->task.target, &moves))) record(moves);
}
