/* Each mistake that a caller can make gets its status, and harms nothing. */
#include "check.h"

static const gridstep_costs costs = {1, 1, 1};
static const gridstep_box_task task = {{0, 0}, {0, 1}, {0, 3}};
static const gridstep_pos from = {0, 0}, to = {0, 3};
static const gridstep_direction right = GRIDSTEP_RIGHT;

static gridstep_step step;
static gridstep_command command;
static uint32_t total;
static size_t length;
static uint8_t byte;
static char text[16];

static void fill(void *memory, size_t size, uint8_t value) {
  while (size--) ((volatile uint8_t *)memory)[size] = value;
}

static bool is_filled(const void *memory, size_t size, uint8_t value) {
  while (size--) {
    if (((const uint8_t *)memory)[size] != value) return false;
  }
  return true;
}

#define EXPECT_OF_READERS(status, kind, solver, m)                               \
  EXPECT(status, gridstep_##kind##_next_step(solver, m, &step));                 \
  EXPECT(status, gridstep_##kind##_next_command(solver, m, &command));           \
  EXPECT(status, gridstep_##kind##_all_steps(solver, m, &step, 1, &length));     \
  EXPECT(status, gridstep_##kind##_all_commands(solver, m, &command, 1, &length))

#define CHECK_INIT(kind)                                                                     \
  EXPECT(GRIDSTEP_ERROR_BAD_POINTER, gridstep_##kind##_init(NULL));                          \
  fill(&kind, sizeof kind, 0xA5);                                                            \
  EXPECT(GRIDSTEP_ERROR_HEADER_MISMATCH,                                                     \
         gridstep_##kind##_init_checked(&kind, sizeof kind - 8, GRIDSTEP_ABI));              \
  EXPECT(GRIDSTEP_ERROR_HEADER_MISMATCH,                                                     \
         gridstep_##kind##_init_checked(&kind, sizeof kind, GRIDSTEP_ABI + 1));              \
  CHECK(is_filled(&kind, sizeof kind, 0xA5));                                                \
  OK(gridstep_##kind##_init(&kind))

static void init_checks_the_header_and_forgets_the_past(void) {
  CHECK_INIT(map);
  CHECK_INIT(walker);
  CHECK_INIT(pusher);
  CHECK_INIT(heading_walker);
  CHECK_INIT(heading_pusher);
  CHECK_INIT(field);
  EXPECT_OF_READERS(GRIDSTEP_ERROR_NOTHING_TO_READ, walker, &walker, &map);
  EXPECT_OF_READERS(GRIDSTEP_ERROR_NOTHING_TO_READ, pusher, &pusher, &map);
  EXPECT_OF_READERS(GRIDSTEP_ERROR_NOTHING_TO_READ, heading_walker, &heading_walker, &map);
  EXPECT_OF_READERS(GRIDSTEP_ERROR_NOTHING_TO_READ, heading_pusher, &heading_pusher, &map);
  EXPECT(GRIDSTEP_ERROR_NOTHING_TO_READ, gridstep_field_moves(&field, from, &total));
}

static void null_arrays_and_outputs(void) {
  const gridstep_status bad = GRIDSTEP_ERROR_BAD_POINTER;
  read_grid("SB.T");
  OK(gridstep_walker_route(&walker, &map, from, right, to, NULL));
  EXPECT(bad, gridstep_walker_next_step(&walker, &map, NULL));
  EXPECT(bad, gridstep_walker_next_command(&walker, &map, NULL));
  EXPECT(bad, gridstep_walker_all_steps(&walker, &map, NULL, 1, &length));
  EXPECT(bad, gridstep_walker_all_steps(&walker, &map, &step, (size_t)-1, &length));
  EXPECT(bad, gridstep_walker_all_commands(&walker, &map, &command, 1, NULL));
  OK(gridstep_walker_next_step(&walker, &map, &step));
  CHECK(same_pos(step.pos, at(0, 1)));

  EXPECT(GRIDSTEP_ERROR_NO_GOALS, gridstep_field_fill(&field, &map, NULL, 0));

  /* A solve that fails leaves no earlier answer to be mistaken for its own. */
  EXPECT(bad, gridstep_walker_route(&walker, NULL, from, right, to, NULL));
  EXPECT(GRIDSTEP_ERROR_NOTHING_TO_READ, gridstep_walker_next_step(&walker, &map, &step));
  OK(gridstep_field_fill(&field, &map, &to, 1));
  EXPECT(bad, gridstep_field_fill(&field, &map, NULL, 1));
  EXPECT(GRIDSTEP_ERROR_NOTHING_TO_READ, gridstep_field_moves(&field, from, &total));
}

static void values_out_of_range(void) {
  const gridstep_status bad = GRIDSTEP_ERROR_BAD_VALUE;
  const gridstep_box_task on_box = {{0, 1}, {0, 1}, {0, 3}};
  read_grid("SB.T#");
  EXPECT(bad, gridstep_map_set_cell(&map, from, 2));
  EXPECT(bad, gridstep_map_make_maze(&map, 2, 2, 3));
  EXPECT(bad, gridstep_walker_route(&walker, &map, from, 4, to, NULL));
  EXPECT(bad, gridstep_heading_pusher_cost(&heading_pusher, &map, task, 255, costs, NULL));
  EXPECT(GRIDSTEP_ERROR_BAD_SIZE, gridstep_map_make_grid(&map, 0, 1));
  EXPECT(GRIDSTEP_ERROR_BAD_SIZE, gridstep_map_make_grid(&map, 1, GRIDSTEP_MAX_COLS + 1));
  EXPECT(GRIDSTEP_ERROR_OFF_MAP, gridstep_map_get_cell(&map, at(1, 0), &byte));
  EXPECT(GRIDSTEP_ERROR_OFF_MAP, gridstep_map_set_cell(&map, at(0, 5), GRIDSTEP_CELL_WALL));
  EXPECT(GRIDSTEP_ERROR_OFF_MAP, gridstep_walker_moves(&walker, &map, from, at(255, 255), NULL));
  EXPECT(GRIDSTEP_ERROR_ON_WALL, gridstep_walker_moves(&walker, &map, from, at(0, 4), NULL));
  EXPECT(GRIDSTEP_ERROR_PLAYER_ON_BOX, gridstep_pusher_pushes(&pusher, &map, on_box, NULL));
  EXPECT(GRIDSTEP_ERROR_WRONG_MAP, gridstep_map_set_wall(&map, from, right, GRIDSTEP_WALL_OPEN));
  OK(gridstep_map_write(&map, text, sizeof text, &length));
  CHECK(same_text(text, "....#\n"));

  OK(gridstep_map_make_maze(&map, 1, 4, GRIDSTEP_WALL_OPEN));
  EXPECT(bad, gridstep_map_set_wall(&map, from, GRIDSTEP_ANY_HEADING, GRIDSTEP_WALL_OPEN));
  EXPECT(bad, gridstep_map_set_wall(&map, from, right, 3));
  EXPECT(bad, gridstep_map_treat_unknown_as(&map, GRIDSTEP_WALL_UNKNOWN));
  EXPECT(GRIDSTEP_ERROR_OUTER_WALL, gridstep_map_set_wall(&map, to, right, GRIDSTEP_WALL_OPEN));
  EXPECT(GRIDSTEP_ERROR_WRONG_MAP, gridstep_pusher_pushes(&pusher, &map, task, NULL));
}

static void bad_text_is_pointed_at(void) {
  gridstep_text_error error;
  read_grid("#.");
  EXPECT(GRIDSTEP_ERROR_BAD_TEXT, gridstep_map_read_grid(&map, "..\n.?", 5, NULL, &error));
  CHECK(error.line == 2 && error.column == 2 && same_text(error.cause, "unknown character"));
  EXPECT(GRIDSTEP_ERROR_BAD_TEXT, gridstep_map_read_grid(&map, ".\0.", 3, NULL, NULL));
  EXPECT(GRIDSTEP_ERROR_BAD_TEXT, gridstep_map_read_maze(&map, NULL, 0, NULL, NULL, 0, NULL, NULL));

  static const char two_goals[] = "+---+---+\n| G | G |\n+---+---+";
  gridstep_pos goal;
  EXPECT(GRIDSTEP_ERROR_BUFFER_TOO_SHORT,
         gridstep_map_read_maze(&map, two_goals, sizeof two_goals, NULL, &goal, 1, &length, NULL));
  CHECK(length == 2);
  OK(gridstep_map_write(&map, text, sizeof text, &length));
  CHECK(same_text(text, "#.\n"));
}

/* The sanitizers cannot see into the archive, so the bytes after each buffer are checked here. */
static void a_short_buffer_gets_the_length_needed(void) {
  read_grid("S..T");
  OK(gridstep_walker_route(&walker, &map, from, right, to, NULL));
  EXPECT(GRIDSTEP_ERROR_BUFFER_TOO_SHORT, gridstep_walker_all_steps(&walker, &map, NULL, 0, &length));
  for (size_t capacity = 0; capacity <= 4; capacity++) {
    gridstep_step steps[5];
    fill(steps, sizeof steps, 0xA5);
    EXPECT(capacity < 3 ? GRIDSTEP_ERROR_BUFFER_TOO_SHORT : GRIDSTEP_OK,
           gridstep_walker_all_steps(&walker, &map, steps, capacity, &length));
    CHECK(length == 3 && is_filled(&steps[capacity], (5 - capacity) * sizeof *steps, 0xA5));
    EXPECT(GRIDSTEP_ERROR_NOTHING_TO_READ, gridstep_walker_next_step(&walker, &map, &step));
  }
  fill(text, sizeof text, 'x');
  EXPECT(GRIDSTEP_ERROR_BUFFER_TOO_SHORT, gridstep_map_write(&map, text, 3, &length));
  CHECK(length == 6 && same_text(text, "..") && is_filled(text + 3, sizeof text - 3, 'x'));
}

static void a_wall_appears_in_the_middle_of_a_route(void) {
  const gridstep_box_task ends = read_grid("S.\n"
                                           "#.\n"
                                           "#T\n");
  OK(gridstep_walker_route(&walker, &map, ends.player, right, ends.target, NULL));
  OK(gridstep_walker_next_command(&walker, &map, &command));
  OK(gridstep_map_set_cell(&map, at(1, 1), GRIDSTEP_CELL_WALL));
  EXPECT(GRIDSTEP_ERROR_MAP_CHANGED, gridstep_walker_next_command(&walker, &map, &command));
  EXPECT_OF_READERS(GRIDSTEP_ERROR_NOTHING_TO_READ, walker, &walker, &map);

  read_grid("SB.T.");
  OK(gridstep_pusher_plan(&pusher, &map, task, right, NULL));
  OK(gridstep_map_set_cell(&map, at(0, 4), GRIDSTEP_CELL_WALL));
  EXPECT(GRIDSTEP_ERROR_MAP_CHANGED, gridstep_pusher_next_step(&pusher, &map, &step));
  OK(gridstep_pusher_plan(&pusher, &map, task, right, NULL));
  OK(gridstep_map_make_maze(&map, 1, 4, GRIDSTEP_WALL_OPEN));
  EXPECT(GRIDSTEP_ERROR_MAP_CHANGED, gridstep_pusher_all_steps(&pusher, &map, &step, 1, &length));
  CHECK(length == 0);
}

static void every_status_has_its_own_text(void) {
  CHECK(same_text(gridstep_status_text(GRIDSTEP_NO_ROUTE), "no route"));
  CHECK(same_text(gridstep_status_text_P(GRIDSTEP_PENDING), "pending"));
  CHECK(same_text(gridstep_status_text(-1000), gridstep_status_text(GRIDSTEP_DONE + 1)));
  for (gridstep_status a = GRIDSTEP_ERROR_GOAL_NOT_CHOSEN; a < GRIDSTEP_PENDING; a++) {
    for (gridstep_status b = a + 1; b <= GRIDSTEP_PENDING; b++) {
      CHECK(!same_text(gridstep_status_text(a), gridstep_status_text(b)));
    }
  }
}

void test_misuse(void) {
  init_checks_the_header_and_forgets_the_past();
  null_arrays_and_outputs();
  values_out_of_range();
  bad_text_is_pointed_at();
  a_short_buffer_gets_the_length_needed();
  a_wall_appears_in_the_middle_of_a_route();
  every_status_has_its_own_text();
}
