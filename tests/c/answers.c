/* Every function, used as it should be, against known answers. */
#include "check.h"

static const struct {
  const char *name, *grid;
  int32_t answer; /* the fewest moves or pushes; -1 if there is no way */
  int32_t moves;  /* the fewest steps, among the plans with the fewest pushes */
} cases[] = {
#include "hard_cases.inc"
};

static gridstep_step steps[3200];

static void check_total(gridstep_status status, const uint32_t *total, int32_t answer) {
  EXPECT(answer < 0 ? GRIDSTEP_NO_ROUTE : GRIDSTEP_OK, status);
  CHECK(answer < 0 || *total == (uint32_t)answer);
}

static gridstep_pos ahead(gridstep_pos pos, gridstep_direction way) {
  return at((uint8_t)(pos.row + (way == GRIDSTEP_DOWN) - (way == GRIDSTEP_UP)),
            (uint8_t)(pos.col + (way == GRIDSTEP_RIGHT) - (way == GRIDSTEP_LEFT)));
}

static bool is_floor(gridstep_pos pos) {
  gridstep_cell cell;
  return gridstep_map_get_cell(&map, pos, &cell) == GRIDSTEP_OK && cell == GRIDSTEP_CELL_FLOOR;
}

/* Checks that `steps` are legal and solve the task, and returns their pushes. */
static int32_t replay(gridstep_box_task task, size_t length) {
  int32_t pushes = 0;
  for (size_t i = 0; i < length; i++) {
    task.player = ahead(task.player, steps[i].direction);
    CHECK(is_floor(task.player) && same_pos(task.player, steps[i].pos));
    CHECK(steps[i].push == same_pos(task.player, task.box_at));
    if (steps[i].push) {
      task.box_at = ahead(task.box_at, steps[i].direction);
      CHECK(is_floor(task.box_at));
      pushes++;
    }
  }
  CHECK(same_pos(task.box_at.row == GRIDSTEP_NOWHERE ? task.player : task.box_at, task.target));
  return pushes;
}

static void hard_walk(gridstep_box_task task, int32_t moves) {
  const gridstep_costs costs = {1, 1, 0};
  const gridstep_pos from = task.player, to = task.target;
  const gridstep_direction up = GRIDSTEP_UP;
  uint32_t total;
  size_t length;

  check_total(gridstep_walker_moves(&walker, &map, from, to, &total), &total, moves);
  check_total(gridstep_walker_route(&walker, &map, from, up, to, &total), &total, moves);
  check_total(gridstep_heading_walker_cost(&heading_walker, &map, from, up, &to, 1, costs, &total),
              &total, moves);
  check_total(gridstep_heading_walker_route(&heading_walker, &map, from, up, &to, 1, costs, &total),
              &total, moves);
  OK(gridstep_field_fill(&field, &map, &to, 1));
  check_total(gridstep_field_moves(&field, from, &total), &total, moves);
  if (moves < 0) {
    EXPECT(GRIDSTEP_NO_ROUTE, gridstep_field_next_step(&field, &map, from, up, steps));
    return;
  }

  OK(gridstep_walker_all_steps(&walker, &map, steps, COUNT(steps), &length));
  CHECK(length == (size_t)moves && replay(task, length) == 0);
  OK(gridstep_heading_walker_all_steps(&heading_walker, &map, steps, COUNT(steps), &length));
  CHECK(length == (size_t)moves && replay(task, length) == 0);

  gridstep_step step = {up, false, from};
  for (length = 0; length < (size_t)moves; steps[length++] = step) {
    OK(gridstep_field_next_step(&field, &map, step.pos, step.direction, &step));
  }
  CHECK(replay(task, length) == 0);
  EXPECT(GRIDSTEP_DONE, gridstep_field_next_step(&field, &map, to, up, &step));
}

static void hard_push(gridstep_box_task task, int32_t pushes, int32_t moves) {
  const gridstep_costs costs = {1, 65535, 0};
  const int32_t cost = pushes < 0 ? -1 : 65535 * pushes + (moves - pushes);
  const gridstep_direction any = GRIDSTEP_ANY_HEADING;
  uint32_t total;
  size_t length;

  check_total(gridstep_pusher_pushes(&pusher, &map, task, &total), &total, pushes);
  check_total(gridstep_pusher_plan(&pusher, &map, task, any, &total), &total, pushes);
  check_total(gridstep_heading_pusher_cost(&heading_pusher, &map, task, any, costs, &total), &total,
              cost);
  check_total(gridstep_heading_pusher_plan(&heading_pusher, &map, task, any, costs, &total), &total,
              cost);
  if (pushes < 0) return;

  OK(gridstep_pusher_all_steps(&pusher, &map, steps, COUNT(steps), &length));
  CHECK(replay(task, length) == pushes);
  OK(gridstep_heading_pusher_all_steps(&heading_pusher, &map, steps, COUNT(steps), &length));
  CHECK(length == (size_t)moves && replay(task, length) == pushes);
}

static bool fits(const char *grid) {
  size_t rows = 1, cols = 0;
  for (; *grid; grid++) {
    rows += *grid == '\n';
    cols += rows == 1;
  }
  return rows <= GRIDSTEP_MAX_ROWS && cols <= GRIDSTEP_MAX_COLS;
}

static void hard_cases(void) {
  for (size_t i = 0; i < COUNT(cases); i++) {
    current_case = cases[i].name;
    if (!fits(cases[i].grid)) {
      EXPECT(GRIDSTEP_ERROR_BAD_TEXT,
             gridstep_map_read_grid(&map, cases[i].grid, length_of(cases[i].grid), NULL, NULL));
      continue;
    }
    const gridstep_box_task task = read_grid(cases[i].grid);
    if (task.box_at.row == GRIDSTEP_NOWHERE) {
      hard_walk(task, cases[i].answer);
    } else {
      hard_push(task, cases[i].answer, cases[i].moves);
    }
  }
  current_case = "";
}

/* The commands in short: "LF3" is a left turn, and then three cells forward. */
static const char *spell(const gridstep_command *commands, size_t length) {
  static char text[32];
  char *end = text;
  for (size_t i = 0; i < length; i++) {
    *end++ = "FPLRA"[commands[i].action];
    if (commands[i].cells) *end++ = (char)('0' + commands[i].cells);
  }
  *end = 0;
  return text;
}

/* Reads an answer one command a call, then into a buffer, and then starts on its steps. */
#define CHECK_COMMANDS(solver, solve, expected)                                       \
  do {                                                                                \
    gridstep_command commands[12];                                                    \
    size_t length = 0;                                                                \
    OK(solve);                                                                        \
    while (gridstep_##solver##_next_command(&solver, &map, &commands[length]) ==      \
           GRIDSTEP_OK) {                                                             \
      length++;                                                                       \
    }                                                                                 \
    CHECK(same_text(spell(commands, length), expected));                              \
    EXPECT(GRIDSTEP_DONE, gridstep_##solver##_next_step(&solver, &map, steps));       \
    OK(gridstep_##solver##_all_commands(&solver, &map, commands, 12, &length));       \
    CHECK(same_text(spell(commands, length), expected));                              \
    CHECK(same_pos(commands[length - 1].pos, end.pos));                               \
    CHECK(commands[length - 1].heading == end.direction);                             \
  } while (0)

static void commands_for_a_box(void) {
  const gridstep_box_task task = read_grid("S####\n"
                                           "..B.T\n");
  const gridstep_step end = {GRIDSTEP_RIGHT, true, {1, 3}};
  const gridstep_costs costs = {10, 20, 3};
  uint32_t cost;
  CHECK_COMMANDS(pusher, gridstep_pusher_plan(&pusher, &map, task, GRIDSTEP_UP, NULL), "AF1LF1P2");
  CHECK_COMMANDS(pusher, gridstep_pusher_plan(&pusher, &map, task, GRIDSTEP_ANY_HEADING, NULL),
                 "F1LF1P2");
  CHECK_COMMANDS(
      heading_pusher,
      gridstep_heading_pusher_plan(&heading_pusher, &map, task, GRIDSTEP_RIGHT, costs, &cost),
      "RF1LF1P2");
  CHECK(cost == 2 * 10 + 2 * 20 + 2 * 3);
}

static void a_maze_where_the_longer_way_is_cheaper(void) {
  static const char text[] = "+---+---+---+---+\n"
                             "|               |\n"
                             "+   +---+---+   +\n"
                             "|   |   |     G |\n"
                             "+   +---+   +---+\n"
                             "|   |       |   |\n"
                             "+   + . +---+---+\n"
                             "| S     |       |\n"
                             "+---+---+---+---+\n";
  const gridstep_costs costs = {1, 0, 2};
  const gridstep_direction up = GRIDSTEP_UP;
  gridstep_pos start, goal;
  size_t goal_count;
  uint32_t total;
  OK(gridstep_map_read_maze(&map, text, sizeof text, &start, &goal, 1, &goal_count, NULL));
  CHECK(same_pos(start, at(3, 0)) && goal_count == 1 && same_pos(goal, at(1, 3)));
  check_total(gridstep_walker_moves(&walker, &map, start, goal, &total), &total, 7);

  OK(gridstep_map_treat_unknown_as(&map, GRIDSTEP_WALL_OPEN));
  gridstep_step end = {GRIDSTEP_RIGHT, false, {1, 3}};
  CHECK_COMMANDS(walker, gridstep_walker_route(&walker, &map, start, up, goal, &total),
                 "RF1LF1RF1LF1RF1");
  CHECK(total == 5);
  end.direction = GRIDSTEP_DOWN;
  CHECK_COMMANDS(
      heading_walker,
      gridstep_heading_walker_route(&heading_walker, &map, start, up, &goal, 1, costs, &total),
      "F3RF3RF1");
  CHECK(total == 7 * 1 + 2 * 2);
}

static void maps_are_built_and_written(void) {
  char text[64];
  size_t length;
  uint8_t rows, cols;
  gridstep_wall wall;

  OK(gridstep_map_init(&map));
  OK(gridstep_map_get_size(&map, &rows, &cols));
  CHECK(rows == GRIDSTEP_MAX_ROWS && cols == GRIDSTEP_MAX_COLS);

  OK(gridstep_map_make_grid(&map, 2, 3));
  OK(gridstep_map_set_cell(&map, at(0, 1), GRIDSTEP_CELL_WALL));
  OK(gridstep_map_set_cell(&map, at(1, 2), GRIDSTEP_CELL_WALL));
  OK(gridstep_map_set_cell(&map, at(0, 1), GRIDSTEP_CELL_FLOOR));
  CHECK(is_floor(at(0, 1)) && !is_floor(at(1, 2)));
  OK(gridstep_map_write(&map, text, sizeof text, &length));
  CHECK(same_text(text, "...\n..#\n") && length == 9);

  OK(gridstep_map_make_maze(&map, 1, 3, GRIDSTEP_WALL_UNKNOWN));
  OK(gridstep_map_set_wall(&map, at(0, 0), GRIDSTEP_RIGHT, GRIDSTEP_WALL_CLOSED));
  OK(gridstep_map_write(&map, text, sizeof text, &length));
  OK(gridstep_map_init(&map));
  OK(gridstep_map_read_maze(&map, text, length, NULL, NULL, 0, NULL, NULL));
  OK(gridstep_map_get_size(&map, &rows, &cols));
  CHECK(rows == 1 && cols == 3);
  OK(gridstep_map_get_wall(&map, at(0, 1), GRIDSTEP_LEFT, &wall));
  CHECK(wall == GRIDSTEP_WALL_CLOSED);
  OK(gridstep_map_get_wall(&map, at(0, 1), GRIDSTEP_RIGHT, &wall));
  CHECK(wall == GRIDSTEP_WALL_UNKNOWN);
}

static void a_copy_of_a_solver_goes_on_by_itself(void) {
  static gridstep_walker copy;
  const gridstep_box_task task = read_grid("S.T");
  OK(gridstep_walker_route(&walker, &map, task.player, GRIDSTEP_UP, task.target, NULL));
  OK(gridstep_walker_next_step(&walker, &map, steps));
  copy = walker;
  OK(gridstep_walker_init(&walker));
  OK(gridstep_walker_next_step(&copy, &map, steps));
  CHECK(same_pos(steps[0].pos, task.target));
}

void test_answers(void) {
  hard_cases();
  commands_for_a_box();
  a_maze_where_the_longer_way_is_cheaper();
  maps_are_built_and_written();
  a_copy_of_a_solver_goes_on_by_itself();
}
