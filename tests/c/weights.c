/* The weighted walker. */
#include "check.h"

gridstep_weighted_walker weighted_walker;
static gridstep_weighted_walker *const it = &weighted_walker;

static const uint8_t MUD[] = {1, 1, 9, 1, 1,
                              1, 1, 1, 1, 1};
static const gridstep_move_prices straight = {1, 0, 0}, diagonal = {5, 7, 1};
static const gridstep_pos from = {0, 1};

static void a_route_goes_round_the_mud(void) {
  gridstep_weighted_step steps[2];
  gridstep_pos end;
  uint32_t cost;
  size_t length;
  OK(gridstep_weighted_walker_cost(it, &map, NULL, 0, from, &goals, straight, &cost));
  CHECK(cost == 2);
  OK(gridstep_weighted_walker_cost(it, &map, MUD, 10, from, &goals, straight, &cost));
  CHECK(cost == 4);
  EXPECT(GRIDSTEP_ERROR_NOTHING_TO_READ, gridstep_weighted_walker_next_step(it, &map, steps));

  OK(gridstep_weighted_walker_route(it, &map, MUD, 10, from, &goals, diagonal, &cost));
  OK(gridstep_weighted_walker_next_step(it, &map, steps));
  OK(gridstep_weighted_walker_all_steps(it, &map, steps, 2, &length));
  OK(gridstep_weighted_walker_end(it, &end));
  CHECK(cost == 14 && length == 2 && same_pos(steps[1].pos, end) && same_pos(end, at(0, 3)));
  CHECK(steps[0].bearing == GRIDSTEP_BEARING_DOWN_RIGHT);
  CHECK(steps[1].bearing == GRIDSTEP_BEARING_UP_RIGHT);
}

static void slices_find_it_too(void) {
  gridstep_weighted_step step;
  gridstep_status status;
  uint32_t cost = 0;
  OK(gridstep_weighted_walker_start(it, &map, from, &goals, straight));
  EXPECT(GRIDSTEP_PENDING, gridstep_weighted_walker_next_step(it, &map, &step));
  do status = gridstep_weighted_walker_resume(it, &map, MUD, 10, 1, &cost);
  while (status == GRIDSTEP_PENDING);
  OK(status);
  for (int i = 0; i < 4; i++) OK(gridstep_weighted_walker_next_step(it, &map, &step));
  EXPECT(GRIDSTEP_DONE, gridstep_weighted_walker_next_step(it, &map, &step));
  OK(gridstep_weighted_walker_rewind(it));
  OK(gridstep_weighted_walker_next_step(it, &map, &step));
  CHECK(cost == 4 && same_pos(step.pos, at(1, 1)));
}

static void many_units_share_a_search(void) {
  uint32_t cost = 0;
  OK(gridstep_weighted_walker_start(it, &map, from, &goals, straight));
  OK(gridstep_weighted_walker_route_from(it, &map, MUD, 10, at(0, 0), &cost));
  CHECK(cost == 5);
  EXPECT(GRIDSTEP_ERROR_OFF_MAP, gridstep_weighted_walker_start_from(it, &map, at(2, 0)));
  OK(gridstep_weighted_walker_start_from(it, &map, at(1, 4)));
  OK(gridstep_weighted_walker_resume(it, &map, MUD, 10, 100, &cost));
  CHECK(cost == 2);

  OK(gridstep_map_set_cell(&map, at(1, 0), GRIDSTEP_CELL_WALL));
  EXPECT(GRIDSTEP_ERROR_MAP_CHANGED, gridstep_weighted_walker_start_from(it, &map, from));
  OK(gridstep_map_set_cell(&map, at(1, 0), GRIDSTEP_CELL_FLOOR));
  EXPECT(GRIDSTEP_ERROR_BAD_POINTER, gridstep_weighted_walker_start(it, &map, from, NULL, straight));
  EXPECT(GRIDSTEP_ERROR_NOTHING_TO_READ, gridstep_weighted_walker_start_from(it, &map, from));
}

static void both_walkers_give_waypoints(void) {
  gridstep_pos here = {0, 0};
  bool is_clear = true;
  read_grid("......\n......\n#####.");
  OK(gridstep_map_has_line_of_sight(&map, here, at(2, 5), &is_clear));
  CHECK(!is_clear);
  OK(gridstep_walker_route(&walker, &map, here, GRIDSTEP_ANY_HEADING, at(2, 5), NULL));
  EXPECT(GRIDSTEP_ERROR_BAD_VALUE, gridstep_walker_next_waypoint(&walker, &map, at(1, 4), &here));
  OK(gridstep_walker_next_waypoint(&walker, &map, here, &here));
  CHECK(same_pos(here, at(1, 5)));
  OK(gridstep_walker_next_waypoint(&walker, &map, here, &here));
  CHECK(same_pos(here, at(2, 5)));
  EXPECT(GRIDSTEP_DONE, gridstep_walker_next_waypoint(&walker, &map, here, &here));

  aim_at(here);
  OK(gridstep_weighted_walker_route(it, &map, NULL, 0, at(0, 0), &goals, diagonal, NULL));
  OK(gridstep_weighted_walker_next_waypoint(it, &map, at(0, 0), &here));
  CHECK(same_pos(here, at(1, 5)));
  /* The step onto this cell has been read already. */
  OK(gridstep_map_set_cell(&map, at(2, 5), GRIDSTEP_CELL_WALL));
  EXPECT(GRIDSTEP_ERROR_MAP_CHANGED, gridstep_weighted_walker_next_waypoint(it, &map, here, &here));
}

static void a_bad_table_is_refused(void) {
  static const uint8_t zeros[10] = {0};
  EXPECT(GRIDSTEP_ERROR_BAD_SIZE,
         gridstep_weighted_walker_route(it, &map, MUD, 9, from, &goals, straight, NULL));
  EXPECT(GRIDSTEP_ERROR_NOTHING_TO_READ, gridstep_weighted_walker_rewind(it));
  EXPECT(GRIDSTEP_ERROR_ZERO_WEIGHT,
         gridstep_weighted_walker_route(it, &map, zeros, 10, from, &goals, straight, NULL));
  OK(gridstep_map_make_maze(&map, 2, 5, GRIDSTEP_WALL_OPEN));
  EXPECT(GRIDSTEP_ERROR_WRONG_MAP, gridstep_weighted_walker_start(it, &map, from, &goals, straight));
}

void test_weights(void) {
  OK(gridstep_weighted_walker_init(it));
  OK(gridstep_map_make_grid(&map, 2, 5));
  aim_at(at(0, 3));
  a_route_goes_round_the_mud();
  slices_find_it_too();
  many_units_share_a_search();
  a_bad_table_is_refused();
  both_walkers_give_waypoints();
}
