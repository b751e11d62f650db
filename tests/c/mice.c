/* The mouse, the explorer, the racer and a mouse's times. */
#include "check.h"

gridstep_mouse mouse;
gridstep_explorer explorer;
gridstep_racer racer;
gridstep_run_times times;

enum { OPEN = GRIDSTEP_WALL_OPEN, CLOSED = GRIDSTEP_WALL_CLOSED, UNKNOWN = GRIDSTEP_WALL_UNKNOWN };
enum { U = GRIDSTEP_UP, R = GRIDSTEP_RIGHT, D = GRIDSTEP_DOWN, L = GRIDSTEP_LEFT };

static void a_mouse_runs_only_where_it_has_driven(void) {
  static const gridstep_pos start = {0, 0}, goal = {0, 1};
  gridstep_advice advice;
  gridstep_step step;
  OK(gridstep_mouse_reset(&mouse, 1, 2));
  EXPECT(GRIDSTEP_ERROR_NO_GOALS, gridstep_mouse_step(&mouse, start, U, 0, 0, 0, &advice));
  OK(gridstep_mouse_begin_with_goal_list(&mouse, start, U, &goal, 1));
  EXPECT(GRIDSTEP_ERROR_BAD_VALUE, gridstep_mouse_step(&mouse, start, U, 0, 3, 0, &advice));

  OK(gridstep_mouse_step(&mouse, start, U, CLOSED, CLOSED, UNKNOWN, &advice));
  CHECK(advice.direction == R && !advice.go && same_pos(advice.pos, start));
  OK(gridstep_mouse_start_step(&mouse, start, R, CLOSED, OPEN, CLOSED));
  EXPECT(GRIDSTEP_PENDING, gridstep_mouse_resume(&mouse, 0, &advice));
  OK(gridstep_mouse_resume(&mouse, UINT16_MAX, &advice));
  CHECK(advice.direction == R && advice.go && same_pos(advice.pos, goal));
  EXPECT(GRIDSTEP_NO_ROUTE, gridstep_mouse_run_step(&mouse, start, U, &step));

  OK(gridstep_mouse_step(&mouse, goal, R, CLOSED, CLOSED, CLOSED, &advice));
  CHECK(advice.direction == L && advice.go && same_pos(advice.pos, start));
  EXPECT(GRIDSTEP_DONE, gridstep_mouse_step(&mouse, start, L, CLOSED, CLOSED, CLOSED, &advice));
  OK(gridstep_mouse_run_step(&mouse, start, L, &step));
  CHECK(step.direction == R && same_pos(step.pos, goal));
  EXPECT(GRIDSTEP_DONE, gridstep_mouse_run_step(&mouse, goal, R, &step));
}

static void an_explorer_goes_round_a_new_wall(void) {
  static const gridstep_pos goal = {0, 0}, start = {1, 0};
  static const gridstep_direction round[] = {R, U, L}, through[] = {U}, nonsense[] = {R, 4};
  gridstep_sensed sensed;
  gridstep_step step;
  gridstep_wall wall;
  uint32_t moves;
  uint8_t rows, cols;
  OK(gridstep_explorer_reset(&explorer, 2, 3));
  EXPECT(GRIDSTEP_ERROR_BAD_SIZE, gridstep_explorer_reset(&explorer, 33, 1));
  OK(gridstep_explorer_get_size(&explorer, &rows, &cols));
  CHECK(rows == 2 && cols == 3);
  EXPECT(GRIDSTEP_ERROR_NO_GOALS, gridstep_explorer_next_step(&explorer, start, U, &step));
  OK(gridstep_explorer_set_goal_list(&explorer, &goal, 1));
  OK(gridstep_explorer_next_step(&explorer, start, U, &step));
  CHECK(step.direction == U && same_pos(step.pos, goal));
  EXPECT(GRIDSTEP_DONE, gridstep_explorer_next_step(&explorer, goal, U, &step));

  OK(gridstep_explorer_sense(&explorer, start, U, CLOSED, CLOSED, OPEN, &sensed));
  CHECK(sensed.learned && !sensed.contradicted);
  EXPECT(GRIDSTEP_PENDING, gridstep_explorer_resume(&explorer, start, 0));
  OK(gridstep_explorer_resume(&explorer, start, UINT16_MAX));
  OK(gridstep_explorer_moves(&explorer, start, &moves));
  OK(gridstep_explorer_get_visited(&explorer, &cells));
  CHECK(moves == 3 && len(&cells) == 1 && has(&cells, 1, 0));
  OK(gridstep_explorer_unexplored(&explorer, start, U, &cells));
  CHECK(len(&cells) == 3 && !has(&cells, 1, 0));
  OK(gridstep_explorer_unexplored_along(&explorer, start, round, 2, &cells));
  EXPECT(GRIDSTEP_ERROR_MAP_CHANGED,
         gridstep_explorer_unexplored_along(&explorer, start, through, 1, &cells));
  EXPECT(GRIDSTEP_ERROR_BAD_VALUE,
         gridstep_explorer_unexplored_along(&explorer, start, nonsense, 2, &cells));
  CHECK(len(&cells) == 2);

  OK(gridstep_explorer_sense(&explorer, start, U, UNKNOWN, UNKNOWN, CLOSED, &sensed));
  CHECK(!sensed.learned && sensed.contradicted);
  EXPECT(GRIDSTEP_NO_ROUTE, gridstep_explorer_next_step(&explorer, start, U, &step));
  EXPECT(GRIDSTEP_ERROR_OUTER_WALL, gridstep_explorer_set_wall(&explorer, start, L, OPEN));
  EXPECT(GRIDSTEP_ERROR_BAD_VALUE, gridstep_explorer_sense(&explorer, start, U, 3, 0, 0, NULL));
  OK(gridstep_explorer_get_maze(&explorer, &map));
  OK(gridstep_map_get_wall(&map, goal, D, &wall));
  CHECK(wall == CLOSED);
  OK(gridstep_map_set_wall(&map, goal, D, OPEN));
  OK(gridstep_explorer_set_maze(&explorer, &map));
  OK(gridstep_explorer_get_wall(&explorer, start, U, &wall));
  CHECK(wall == OPEN);
}

static void times_come_from_dynamics(void) {
  static const gridstep_dynamics dynamics = {180, 10000, 1000, 4000, 3000};
  static const gridstep_dynamics plain = {180, 10000, 1000, 4000, 0}, slow = {180, 1, 9, 8, 0};
  static const gridstep_direction route[] = {U, U, R}, about[] = {U, D};
  gridstep_maneuver maneuvers[3];
  uint32_t time;
  size_t length;
  OK(gridstep_run_times_from_dynamics(&times, &plain));
  CHECK(!times.has_diagonals);
  OK(gridstep_run_times_from_dynamics(&times, &dynamics));
  EXPECT(GRIDSTEP_ERROR_BAD_DYNAMICS, gridstep_run_times_from_dynamics(&times, &slow));
  CHECK(times.has_diagonals && times.straight[14] == 900 && times.turn90 == 141);

  OK(gridstep_run_times_time_of(&times, route, 3, &time));
  OK(gridstep_run_times_maneuvers(&times, route, 3, maneuvers, 3, &length));
  CHECK(time == (uint32_t)times.straight[1] + times.turn90 + times.straight[0]);
  CHECK(length == 3 && maneuvers[0].cells == 2 && maneuvers[0].side == U);
  CHECK(maneuvers[1].kind == GRIDSTEP_MANEUVER_TURN90 && maneuvers[1].side == R);
  EXPECT(GRIDSTEP_ERROR_BAD_RUN, gridstep_run_times_time_of(&times, about, 2, &time));
  EXPECT(GRIDSTEP_ERROR_BAD_RUN, gridstep_run_times_maneuvers(&times, about, 2, NULL, 0, &length));
  CHECK(length == 0);
  EXPECT(GRIDSTEP_ERROR_BAD_POINTER,
         gridstep_run_times_maneuvers(&times, &maneuvers[2].side, 1, maneuvers, 3, &length));
}

static void a_racer_takes_the_stairs_diagonally(void) {
  const gridstep_box_task task = read_grid("##.T\n#..#\n..##\nS###");
  gridstep_maneuver all[5], maneuver;
  gridstep_direction heading;
  gridstep_step step;
  gridstep_pos end;
  uint32_t time = 0, sliced = 0;
  size_t length;
  aim_at(task.target);
  OK(gridstep_racer_race(&racer, &map, CLOSED, task.player, &goals, &times, &time));
  OK(gridstep_racer_next_maneuver(&racer, &map, &maneuver));
  OK(gridstep_racer_all_maneuvers(&racer, &map, all, 5, &length));
  OK(gridstep_racer_heading(&racer, &heading));
  CHECK(time == 777 && length == 5 && heading == U && all[1].kind == GRIDSTEP_MANEUVER_IN45);
  CHECK(all[2].kind == GRIDSTEP_MANEUVER_DIAGONAL && all[2].cells == 3);

  OK(gridstep_racer_start(&racer, &map, CLOSED, task.player, &goals, &times));
  EXPECT(GRIDSTEP_PENDING, gridstep_racer_resume(&racer, &map, 1, &sliced));
  EXPECT(GRIDSTEP_ERROR_NOTHING_TO_READ, gridstep_racer_heading(&racer, &heading));
  OK(gridstep_racer_resume(&racer, &map, UINT16_MAX, &sliced));
  for (int i = 0; i < 6; i++) OK(gridstep_racer_next_step(&racer, &map, &step));
  EXPECT(GRIDSTEP_DONE, gridstep_racer_next_step(&racer, &map, &step));
  OK(gridstep_racer_end(&racer, &end));
  CHECK(sliced == time && same_pos(step.pos, task.target) && same_pos(end, task.target));

  OK(gridstep_racer_rewind(&racer));
  OK(gridstep_map_set_cell(&map, at(1, 1), GRIDSTEP_CELL_WALL));
  EXPECT(GRIDSTEP_ERROR_MAP_CHANGED, gridstep_racer_all_maneuvers(&racer, &map, all, 5, &length));
  EXPECT(GRIDSTEP_ERROR_NOTHING_TO_READ, gridstep_racer_rewind(&racer));
  CHECK(length == 0);
}

static void a_racer_ignores_the_setting_of_the_map(void) {
  gridstep_maneuver maneuver;
  OK(gridstep_explorer_reset(&explorer, 1, 3));
  OK(gridstep_explorer_set_wall(&explorer, at(0, 0), R, OPEN));
  OK(gridstep_explorer_get_maze(&explorer, &map));
  aim_at(at(0, 2));
  OK(gridstep_racer_race(&racer, &map, OPEN, at(0, 0), &goals, &times, NULL));
  OK(gridstep_explorer_unexplored_along_run(&explorer, &racer, &map, &cells));
  OK(gridstep_racer_next_maneuver(&racer, &map, &maneuver));
  CHECK(len(&cells) == 2 && !has(&cells, 0, 0) && maneuver.cells == 3);

  EXPECT(GRIDSTEP_ERROR_BAD_VALUE,
         gridstep_racer_race(&racer, &map, UNKNOWN, at(0, 0), &goals, &times, NULL));
  EXPECT(GRIDSTEP_ERROR_NOTHING_TO_READ, gridstep_racer_next_maneuver(&racer, &map, &maneuver));
  OK(gridstep_map_treat_unknown_as(&map, OPEN));
  EXPECT(GRIDSTEP_NO_ROUTE,
         gridstep_racer_race(&racer, &map, CLOSED, at(0, 0), &goals, &times, NULL));
}

void test_mice(void) {
  OK(gridstep_mouse_init(&mouse));
  OK(gridstep_explorer_init(&explorer));
  OK(gridstep_racer_init(&racer));
  a_mouse_runs_only_where_it_has_driven();
  an_explorer_goes_round_a_new_wall();
  times_come_from_dynamics();
  a_racer_takes_the_stairs_diagonally();
  a_racer_ignores_the_setting_of_the_map();
}
