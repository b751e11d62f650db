/* Sets of cells, margins, and the questions that one search answers. */
#include "check.h"

gridstep_cell_set goals, cells;
static gridstep_map copy;
static const gridstep_wall closed = GRIDSTEP_WALL_CLOSED;

size_t len(const gridstep_cell_set *set) {
  size_t length = SIZE_MAX;
  OK(gridstep_cell_set_len(set, &length));
  return length;
}

bool has(const gridstep_cell_set *set, uint8_t row, uint8_t col) {
  bool contains = false;
  OK(gridstep_cell_set_contains(set, at(row, col), &contains));
  return contains;
}

void aim_at(gridstep_pos goal) {
  OK(gridstep_cell_set_clear(&goals));
  OK(gridstep_cell_set_insert(&goals, goal));
}

static bool prints_as(const gridstep_map *grid, const char *expected) {
  char text[80];
  size_t length;
  OK(gridstep_map_write(grid, text, sizeof text, &length));
  return same_text(text, expected);
}

static void cells_go_in_and_out(void) {
  static const gridstep_pos list[] = {{2, 1}, {0, 3}, {2, 1}, {GRIDSTEP_MAX_ROWS, 0}};
  gridstep_pos out[2];
  size_t length;
  OK(gridstep_cell_set_clear(&cells));
  EXPECT(GRIDSTEP_ERROR_OFF_MAP, gridstep_cell_set_insert_all(&cells, list, 4));
  EXPECT(GRIDSTEP_ERROR_OFF_MAP, gridstep_cell_set_insert(&cells, at(0, GRIDSTEP_MAX_COLS)));
  EXPECT(GRIDSTEP_NO_ROUTE, gridstep_cell_set_nearest(&cells, at(0, 0), out));
  OK(gridstep_cell_set_insert_all(&cells, list, 3));
  EXPECT(GRIDSTEP_ERROR_BUFFER_TOO_SHORT, gridstep_cell_set_all_cells(&cells, out, 1, &length));
  OK(gridstep_cell_set_all_cells(&cells, out, length, &length));
  CHECK(length == 2 && same_pos(out[0], list[1]) && same_pos(out[1], list[0]));
  OK(gridstep_cell_set_nearest(&cells, at(255, 0), out));
  CHECK(same_pos(out[0], list[0]));
  OK(gridstep_cell_set_remove(&cells, list[0]));
  CHECK(len(&cells) == 1 && has(&cells, 0, 3) && !has(&cells, 255, 255));
}

static void sets_combine_even_with_themselves(void) {
  aim_at(at(1, 1));
  OK(gridstep_cell_set_grown(&goals, GRIDSTEP_FOOTPRINT_DIAMOND, 1, &cells));
  OK(gridstep_cell_set_insert(&goals, at(5, 5)));
  OK(gridstep_cell_set_difference(&cells, &goals));
  CHECK(len(&cells) == 4 && !has(&cells, 1, 1));
  OK(gridstep_cell_set_union(&cells, &goals));
  OK(gridstep_cell_set_union(&cells, &cells));
  OK(gridstep_cell_set_intersection(&cells, &cells));
  CHECK(len(&cells) == 6);
  OK(gridstep_cell_set_intersection(&cells, &goals));
  CHECK(len(&cells) == 2);
  OK(gridstep_cell_set_difference(&cells, &cells));
  CHECK(len(&cells) == 0);

  aim_at(at(5, 5));
  OK(gridstep_cell_set_grown(&goals, GRIDSTEP_FOOTPRINT_SQUARE, 3, &cells));
  CHECK(len(&cells) == 49);
  OK(gridstep_cell_set_grown(&goals, GRIDSTEP_FOOTPRINT_ROUND, 3, &cells));
  EXPECT(GRIDSTEP_ERROR_BAD_VALUE, gridstep_cell_set_grown(&goals, 3, 1, &cells));
  EXPECT(GRIDSTEP_ERROR_BAD_POINTER, gridstep_cell_set_grown(&cells, 0, 1, &cells));
  CHECK(len(&cells) == 45);
}

static void rows_go_in_and_out_as_bits(void) {
  static const uint8_t bits[] = {0xF9, 0x01, 0x01};
  uint8_t out[32];
  size_t length;
  OK(gridstep_map_make_grid(&map, 1, 10));
  OK(gridstep_map_set_row_bits(&map, 0, bits, 2));
  EXPECT(GRIDSTEP_ERROR_OFF_MAP, gridstep_map_set_row_bits(&map, 0, bits, 3));
  EXPECT(GRIDSTEP_ERROR_OFF_MAP, gridstep_map_set_row_bits(&map, 1, bits, 2));
  CHECK(prints_as(&map, ".##......#\n"));
  OK(gridstep_map_get_row_bits(&map, 0, out, sizeof out, &length));
  CHECK(length == 2 && out[0] == bits[0] && out[1] == bits[1]);

  OK(gridstep_cell_set_clear(&cells));
  OK(gridstep_cell_set_set_row_bits(&cells, 3, bits, 2));
  OK(gridstep_cell_set_get_row_bits(&cells, 3, out, sizeof out, &length));
  CHECK(has(&cells, 3, 8) && length == (GRIDSTEP_MAX_COLS + 7) / 8 && out[0] == bits[0]);
}

static void a_grid_has_sets_and_margins(void) {
  gridstep_pos nearest;
  read_grid("......\n......\n......\n.....#");
  OK(gridstep_map_init(&copy));
  OK(gridstep_map_make_maze(&copy, 2, 2, closed));
  EXPECT(GRIDSTEP_ERROR_WRONG_MAP, gridstep_map_with_margin(&copy, 0, 1, &map));
  EXPECT(GRIDSTEP_ERROR_BAD_POINTER, gridstep_map_with_margin(&map, 0, 1, &map));
  OK(gridstep_map_with_margin(&map, GRIDSTEP_FOOTPRINT_ROUND, 1, &copy));
  CHECK(prints_as(&copy, "######\n#....#\n#...##\n######\n"));
  OK(gridstep_map_nearest_floor(&copy, at(3, 0), &nearest));
  CHECK(same_pos(nearest, at(2, 1)));

  OK(gridstep_map_get_walls(&map, &cells));
  CHECK(len(&cells) == 1 && has(&cells, 3, 5));
  OK(gridstep_map_get_floor(&copy, &cells));
  OK(gridstep_map_with_walls(&map, &cells, &copy));
  CHECK(prints_as(&copy, "......\n.####.\n.###..\n.....#\n"));
  OK(gridstep_map_from_floor(&copy, 2, 3, &cells));
  EXPECT(GRIDSTEP_ERROR_BAD_SIZE, gridstep_map_from_floor(&copy, 0, 3, &cells));
  CHECK(prints_as(&copy, "###\n#..\n"));
}

static void a_walker_answers_questions(void) {
  const gridstep_pos from = read_grid("S#..#.\n"
                                      "....#.\n").player;
  gridstep_pos found;
  gridstep_step step;
  uint32_t moves;
  aim_at(at(0, 2));
  OK(gridstep_cell_set_insert(&goals, at(1, 2)));
  OK(gridstep_walker_route(&walker, &map, from, GRIDSTEP_UP, at(1, 1), NULL));
  OK(gridstep_walker_moves_to_any(&walker, &map, closed, from, &goals, &moves));
  OK(gridstep_walker_nearest_goal(&walker, &map, closed, from, &goals, &found));
  CHECK(moves == 3 && same_pos(found, at(1, 2)));
  EXPECT(GRIDSTEP_ERROR_NOTHING_TO_READ, gridstep_walker_next_step(&walker, &map, &step));
  OK(gridstep_walker_cells_within(&walker, &map, closed, from, 2, &cells));
  OK(gridstep_walker_nearest_reachable(&walker, &map, closed, from, at(0, 5), &found));
  CHECK(len(&cells) == 3 && same_pos(found, at(0, 3)));
  aim_at(at(0, 5));
  EXPECT(GRIDSTEP_NO_ROUTE, gridstep_walker_nearest_goal(&walker, &map, closed, from, &goals, &found));

  /* The map's own setting is the opposite each time. */
  OK(gridstep_map_make_maze(&map, 2, 3, GRIDSTEP_WALL_UNKNOWN));
  OK(gridstep_walker_cells_within(&walker, &map, GRIDSTEP_WALL_OPEN, from, UINT32_MAX, &cells));
  CHECK(len(&cells) == 6);
  OK(gridstep_map_treat_unknown_as(&map, GRIDSTEP_WALL_OPEN));
  OK(gridstep_walker_cells_within(&walker, &map, closed, from, UINT32_MAX, &cells));
  CHECK(len(&cells) == 1);
}

static void a_robot_docks(void) {
  static const gridstep_costs costs = {10, 0, 1};
  const gridstep_box_task task = read_grid("S.T");
  gridstep_command commands[2];
  uint32_t cost = 0;
  size_t length;
  OK(gridstep_heading_walker_route_to_pose(&heading_walker, &map, closed, task.player,
                                           GRIDSTEP_RIGHT, task.target, GRIDSTEP_UP, costs, &cost));
  EXPECT(GRIDSTEP_ERROR_BUFFER_TOO_SHORT,
         gridstep_heading_walker_all_commands(&heading_walker, &map, commands, 1, &length));
  OK(gridstep_heading_walker_all_commands(&heading_walker, &map, commands, 2, &length));
  CHECK(cost == 21 && length == 2 && commands[1].action == GRIDSTEP_TURN_LEFT);
  OK(gridstep_heading_walker_start_to_pose(&heading_walker, &map, closed, task.player,
                                           GRIDSTEP_RIGHT, task.target, GRIDSTEP_LEFT, costs));
  OK(gridstep_heading_walker_resume(&heading_walker, &map, UINT16_MAX, &cost));
  CHECK(cost == 22);
}

static void a_pusher_answers_questions(void) {
  const gridstep_box_task task = read_grid(".SB.T");
  OK(gridstep_pusher_reachable_cells(&pusher, &map, task.player, task.box_at, &cells));
  CHECK(len(&cells) == 3 && has(&cells, 0, 4));
  aim_at(task.target);
  OK(gridstep_pusher_dead_cells(&pusher, &map, &goals, &goals));
  CHECK(len(&goals) == 1 && has(&goals, 0, 0));
}

void test_sets(void) {
  cells_go_in_and_out();
  sets_combine_even_with_themselves();
  rows_go_in_and_out_as_bits();
  a_grid_has_sets_and_margins();
  a_walker_answers_questions();
  a_robot_docks();
  a_pusher_answers_questions();
}
