/* Maps that fill the capacity. `make test-large` runs this, and all the rest, at over 32 a side. */
#include "check.h"

enum { ROWS = GRIDSTEP_MAX_ROWS, COLS = GRIDSTEP_MAX_COLS };
enum { SMALL_ROWS = GRIDSTEP_MAX_SMALL_ROWS, SMALL_COLS = GRIDSTEP_MAX_SMALL_COLS };

static const gridstep_wall closed = GRIDSTEP_WALL_CLOSED;
static const gridstep_pos origin = {0, 0};

static void a_walk_crosses_the_largest_grid(void) {
  static const gridstep_move_prices prices = {2, 0, 0};
  static const gridstep_pos far = {0, COLS - 1};
  const uint32_t expected = 2 * (ROWS - 1) + COLS - 1;
  uint32_t walked, flooded, cost;
  OK(gridstep_map_make_grid(&map, ROWS, COLS));
  for (uint8_t row = 0; row < ROWS - 1; row++) {
    OK(gridstep_map_set_cell(&map, at(row, COLS - 2), GRIDSTEP_CELL_WALL));
  }
  aim_at(far);
  OK(gridstep_walker_moves(&walker, &map, origin, far, &walked));
  OK(gridstep_field_fill(&field, &map, &far, 1));
  OK(gridstep_field_moves(&field, origin, &flooded));
  OK(gridstep_weighted_walker_cost(&weighted_walker, &map, NULL, 0, origin, &goals, prices, &cost));
  CHECK(walked == expected && flooded == expected && cost == 2 * expected);
  OK(gridstep_walker_cells_within(&walker, &map, closed, origin, UINT32_MAX, &cells));
  CHECK(len(&cells) == ROWS * COLS - (ROWS - 1));
}

static void the_small_solvers_stop_at_32(void) {
  static const gridstep_box_task task = {{0, 0}, {0, 1}, {0, SMALL_COLS - 1}};
  static const gridstep_pos far = {SMALL_ROWS - 1, SMALL_COLS - 1};
  const gridstep_status whole = ROWS > 32 || COLS > 32 ? GRIDSTEP_ERROR_BAD_SIZE : GRIDSTEP_OK;
  uint32_t total;
  aim_at(far);
  OK(gridstep_map_make_grid(&map, ROWS, COLS));
  EXPECT(whole, gridstep_pusher_pushes(&pusher, &map, task, NULL));
  EXPECT(whole, gridstep_racer_start(&racer, &map, closed, origin, &goals, &times));
  EXPECT(whole, gridstep_map_make_maze(&map, ROWS, COLS, closed));

  OK(gridstep_map_make_grid(&map, SMALL_ROWS, SMALL_COLS));
  OK(gridstep_pusher_pushes(&pusher, &map, task, &total));
  CHECK(total == SMALL_COLS - 2);
  OK(gridstep_map_make_maze(&map, SMALL_ROWS, SMALL_COLS, GRIDSTEP_WALL_OPEN));
  OK(gridstep_walker_moves(&walker, &map, origin, far, &total));
  CHECK(total == SMALL_ROWS + SMALL_COLS - 2);
}

void test_capacity(void) {
  a_walk_crosses_the_largest_grid();
  the_small_solvers_stop_at_32();
}
