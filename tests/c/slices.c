/* Searching a slice at a time, and reading an answer twice. */
#include "check.h"

/* Each fold is a detour, so no solver finishes in one slice. */
static const char FOLDS[] = "S#...#...#..\n"
                            ".#.#.#.#.#B.\n"
                            ".#.#.#.#.#..\n"
                            ".#.#.#.#.#..\n"
                            ".#.#.#.#....\n"
                            ".#.#.#.####.\n"
                            "...#...#..#T\n";

static const gridstep_costs costs = {3, 5, 2};
static const gridstep_direction up = GRIDSTEP_UP;
static gridstep_step whole[100];

/* A search in slices gives the total and the steps of `solve`, and again after a rewind. */
#define CHECK_SLICES(kind, solve, ...)                                                           \
  do {                                                                                           \
    uint32_t total = 0, sliced = 0;                                                              \
    size_t length = 0;                                                                           \
    gridstep_status status;                                                                      \
    gridstep_step step;                                                                          \
    gridstep_pos end;                                                                            \
    OK(gridstep_##kind##_##solve(&kind, &map, __VA_ARGS__, &total));                             \
    OK(gridstep_##kind##_all_steps(&kind, &map, whole, COUNT(whole), &length));                  \
    OK(gridstep_##kind##_start(&kind, &map, __VA_ARGS__));                                       \
    EXPECT(GRIDSTEP_PENDING, gridstep_##kind##_resume(&kind, &map, 1, &sliced));                 \
    EXPECT(GRIDSTEP_ERROR_NOTHING_TO_READ, gridstep_##kind##_end(&kind, &end));                  \
    for (int pass = 0; pass < 2; pass++) {                                                       \
      for (size_t i = 0; i < length; i++) {                                                      \
        while ((status = gridstep_##kind##_resume(&kind, &map, 1, &sliced)) == GRIDSTEP_PENDING) \
          continue;                                                                              \
        OK(status);                                                                              \
        OK(gridstep_##kind##_next_step(&kind, &map, &step));                                     \
        CHECK(sliced == total && same_pos(step.pos, whole[i].pos));                              \
      }                                                                                          \
      EXPECT(GRIDSTEP_DONE, gridstep_##kind##_next_step(&kind, &map, &step));                    \
      OK(gridstep_##kind##_end(&kind, &end));                                                    \
      CHECK(length > 0 && same_pos(end, whole[length - 1].pos));                                 \
      OK(gridstep_##kind##_rewind(&kind));                                                       \
    }                                                                                            \
    EXPECT(GRIDSTEP_ERROR_BAD_POINTER, gridstep_##kind##_start(&kind, NULL, __VA_ARGS__));       \
    EXPECT(GRIDSTEP_ERROR_NOTHING_TO_READ, gridstep_##kind##_resume(&kind, &map, 1, NULL));      \
    EXPECT(GRIDSTEP_ERROR_NOTHING_TO_READ, gridstep_##kind##_rewind(&kind));                     \
    EXPECT(GRIDSTEP_ERROR_NOTHING_TO_READ, gridstep_##kind##_end(&kind, &end));                  \
  } while (0)

static void slices_give_the_same_answer(void) {
  gridstep_box_task task = read_grid(FOLDS);
  CHECK_SLICES(walker, route, task.player, up, task.target);
  CHECK_SLICES(heading_walker, route, task.player, up, &task.target, 1, costs);
  task.target = at(4, 8);
  CHECK_SLICES(pusher, plan, task, up);
  CHECK_SLICES(heading_pusher, plan, task, up, costs);
}

static void a_field_is_empty_until_its_last_slice(void) {
  const gridstep_box_task task = read_grid(FOLDS);
  uint32_t moves = 0, walked = 0;
  OK(gridstep_field_start(&field, &map, &task.target, 1));
  EXPECT(GRIDSTEP_PENDING, gridstep_field_resume(&field, &map, 1));
  EXPECT(GRIDSTEP_ERROR_NOTHING_TO_READ, gridstep_field_moves(&field, task.target, &moves));
  OK(gridstep_field_resume(&field, &map, UINT16_MAX));
  OK(gridstep_field_moves(&field, task.player, &moves));
  OK(gridstep_walker_moves(&walker, &map, task.player, task.target, &walked));
  CHECK(moves == walked);
  EXPECT(GRIDSTEP_ERROR_BAD_POINTER, gridstep_field_start(&field, &map, NULL, 1));
  EXPECT(GRIDSTEP_ERROR_NOTHING_TO_READ, gridstep_field_resume(&field, &map, 1));
}

static void no_way_is_found_in_slices_too(void) {
  const gridstep_box_task task = read_grid("S#T");
  OK(gridstep_walker_start(&walker, &map, task.player, up, task.target));
  EXPECT(GRIDSTEP_NO_ROUTE, gridstep_walker_resume(&walker, &map, UINT16_MAX, NULL));
  OK(gridstep_walker_start(&walker, &map, task.player, up, task.target));
  EXPECT(GRIDSTEP_ERROR_NOTHING_TO_READ, gridstep_walker_next_step(&walker, &map, whole));
}

static void a_copy_never_searches_again(void) {
  const gridstep_box_task task = read_grid("S#T\n"
                                           "...\n");
  gridstep_command commands[6];
  size_t length;
  OK(gridstep_walker_route(&walker, &map, task.player, up, task.target, NULL));
  OK(gridstep_walker_next_step(&walker, &map, whole));
  OK(gridstep_map_set_cell(&map, at(0, 1), GRIDSTEP_CELL_FLOOR));
  OK(gridstep_walker_all_steps(&walker, &map, whole, COUNT(whole), &length));
  CHECK(length == 4);
  OK(gridstep_walker_all_commands(&walker, &map, commands, COUNT(commands), &length));
  CHECK(length == 6);
}

/* Solves under the map's `setting`, and reads under the opposite of the solve's rule. */
#define CHECK_RULE(kind, setting, solve)                                        \
  OK(gridstep_map_treat_unknown_as(&map, setting));                             \
  OK(gridstep_##kind##_##solve);                                                \
  OK(gridstep_map_treat_unknown_as(&map, !rule));                               \
  OK(gridstep_##kind##_all_steps(&kind, &map, whole, COUNT(whole), &length));   \
  CHECK(length == moves)

static void a_solve_keeps_its_rule_for_unknown_walls(void) {
  const gridstep_pos from = {0, 0}, to = {0, 1};
  size_t length;
  aim_at(to);
  OK(gridstep_map_make_maze(&map, 2, 2, GRIDSTEP_WALL_OPEN));
  OK(gridstep_map_set_wall(&map, from, GRIDSTEP_RIGHT, GRIDSTEP_WALL_UNKNOWN));
  for (gridstep_wall rule = GRIDSTEP_WALL_OPEN; rule <= GRIDSTEP_WALL_CLOSED; rule++) {
    const size_t moves = rule == GRIDSTEP_WALL_OPEN ? 1 : 3;
    CHECK_RULE(walker, rule, route(&walker, &map, from, up, to, NULL));
    CHECK_RULE(walker, rule, start(&walker, &map, from, up, to));
    CHECK_RULE(walker, !rule, route_to_any(&walker, &map, rule, from, up, &goals, NULL));
#define TURNING &heading_walker, &map
    CHECK_RULE(heading_walker, rule, route(TURNING, from, up, &to, 1, costs, NULL));
    CHECK_RULE(heading_walker, rule, start(TURNING, from, up, &to, 1, costs));
    CHECK_RULE(heading_walker, !rule, route_to_pose(TURNING, rule, from, up, to, up, costs, NULL));
    CHECK_RULE(heading_walker, !rule, start_to_pose(TURNING, rule, from, up, to, up, costs));

    OK(gridstep_map_treat_unknown_as(&map, rule));
    OK(gridstep_field_start(&field, &map, &to, 1));
    OK(gridstep_map_treat_unknown_as(&map, !rule));
    OK(gridstep_field_resume(&field, &map, UINT16_MAX));
    OK(gridstep_field_next_step(&field, &map, from, up, whole));
    CHECK(same_pos(whole[0].pos, to) == (moves == 1));
  }
}

static void a_route_to_any_goal_is_found_in_slices(void) {
  const gridstep_box_task task = read_grid(FOLDS);
  const gridstep_wall open = GRIDSTEP_WALL_OPEN;
  gridstep_status status;
  uint32_t moves = 0;
  size_t length;
  aim_at(task.target);
  OK(gridstep_cell_set_insert(&goals, at(0, 2)));
  OK(gridstep_walker_start_to_any(&walker, &map, open, task.player, up, &goals));
  EXPECT(GRIDSTEP_ERROR_GOAL_NOT_CHOSEN, gridstep_walker_resume(&walker, &map, 1, NULL));
  OK(gridstep_walker_start_to_any(&walker, &map, open, task.player, up, &goals));
  EXPECT(GRIDSTEP_PENDING, gridstep_walker_resume_to_any(&walker, &map, &goals, 1, &moves));
  do status = gridstep_walker_resume_to_any(&walker, &map, &goals, 1, &moves);
  while (status == GRIDSTEP_PENDING);
  OK(status);
  OK(gridstep_walker_all_steps(&walker, &map, whole, COUNT(whole), &length));
  CHECK(moves == 14 && length == 14 && same_pos(whole[13].pos, at(0, 2)));
}

static void a_route_toward_a_wall_is_found_in_slices(void) {
  const gridstep_pos from = read_grid("T....\n.###.\n....S\n").player;
  gridstep_status status;
  gridstep_pos end;
  uint32_t moves = 0;
  OK(gridstep_walker_start_toward(&walker, &map, GRIDSTEP_WALL_OPEN, from, up, at(1, 2)));
  do status = gridstep_walker_resume_toward(&walker, &map, 1, &moves);
  while (status == GRIDSTEP_PENDING);
  OK(status);
  OK(gridstep_walker_end(&walker, &end));
  CHECK(moves == 2 && same_pos(end, at(2, 2)));
}

void test_slices(void) {
  a_route_toward_a_wall_is_found_in_slices();
  slices_give_the_same_answer();
  a_field_is_empty_until_its_last_slice();
  no_way_is_found_in_slices_too();
  a_copy_never_searches_again();
  a_solve_keeps_its_rule_for_unknown_walls();
  a_route_to_any_goal_is_found_in_slices();
}
