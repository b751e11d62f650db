/* Maps wherever firmware puts them, and what a maze says of its unknown walls. */
#include "check.h"

static void a_word_is_alignment_enough(void) {
  /* One of the two offsets is not a multiple of two words. */
  static size_t heap[(sizeof map + sizeof heading_pusher) / sizeof(size_t) + 1];
  for (size_t offset = 0; offset < 2; offset++) {
    gridstep_map *floor = (void *)&heap[offset];
    gridstep_heading_pusher *solver = (void *)(floor + 1);
    const gridstep_costs costs = {1, 10, 100};
    gridstep_box_task task;
    uint32_t cost = 0;
    OK(gridstep_map_init(floor));
    OK(gridstep_heading_pusher_init(solver));
    OK(gridstep_map_read_grid(floor, "S.B.T", 5, &task, NULL));
    OK(gridstep_heading_pusher_cost(solver, floor, task, GRIDSTEP_UP, costs, &cost));
    CHECK(cost == 121);
  }
  void *misaligned = (char *)heap + 2;
  EXPECT(GRIDSTEP_ERROR_BAD_POINTER, gridstep_map_init(misaligned));
}

static bool unknown_is(gridstep_wall expected) {
  gridstep_wall wall = GRIDSTEP_WALL_UNKNOWN;
  OK(gridstep_map_get_unknown_as(&map, &wall));
  return wall == expected;
}

static void a_maze_tells_how_it_treats_unknown_walls(void) {
  gridstep_wall wall;
  OK(gridstep_map_make_maze(&map, 2, 2, GRIDSTEP_WALL_UNKNOWN));
  CHECK(unknown_is(GRIDSTEP_WALL_CLOSED));
  OK(gridstep_map_treat_unknown_as(&map, GRIDSTEP_WALL_OPEN));
  CHECK(unknown_is(GRIDSTEP_WALL_OPEN));
  EXPECT(GRIDSTEP_ERROR_BAD_SIZE, gridstep_map_make_maze(&map, 0, 2, GRIDSTEP_WALL_OPEN));
  EXPECT(GRIDSTEP_ERROR_BAD_SIZE, gridstep_map_make_grid(&map, 2, 0));
  CHECK(unknown_is(GRIDSTEP_WALL_OPEN));
  OK(gridstep_map_make_maze(&map, 2, 2, GRIDSTEP_WALL_UNKNOWN));
  CHECK(unknown_is(GRIDSTEP_WALL_CLOSED));

  read_grid(".");
  EXPECT(GRIDSTEP_ERROR_WRONG_MAP, gridstep_map_get_unknown_as(&map, &wall));
}

void test_maps(void) {
  a_word_is_alignment_enough();
  a_maze_tells_how_it_treats_unknown_walls();
}
