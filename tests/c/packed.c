/* The packed form. */
#include "check.h"

/* "..#." above "....", as docs/packed.md defines it. */
static const uint8_t YARD[] = {'G',  1,    2,    4,    0x34, 0x73, 0x1E,
                               0x13, 0x0B, 0x0F, 0xCA, 0x16, 0xB4, 0x40};

static uint8_t record[GRIDSTEP_MAZE_PACKED_LEN + GRIDSTEP_GRID_PACKED_LEN];

static void a_grid_has_the_same_bytes_on_every_chip(void) {
  size_t length = 0;
  gridstep_cell cell;
  OK(gridstep_map_make_maze(&map, 3, 3, GRIDSTEP_WALL_OPEN));
  OK(gridstep_map_load_grid(&map, YARD, sizeof YARD, &length));
  OK(gridstep_map_get_cell(&map, at(0, 2), &cell));
  CHECK(length == sizeof YARD && cell == GRIDSTEP_CELL_WALL);

  record[0] = 0xEE, length = 0;
  EXPECT(GRIDSTEP_ERROR_BUFFER_TOO_SHORT, gridstep_map_pack(&map, record, sizeof YARD - 1, &length));
  CHECK(length == sizeof YARD && record[0] == 0xEE);
  record[length] = 0xEE;
  OK(gridstep_map_pack(&map, record, sizeof record, NULL));
  for (size_t i = 0; i < length; i++) CHECK(record[i] == YARD[i]);
  CHECK(record[length] == 0xEE);
}

static void a_bad_record_leaves_the_map_as_it_was(void) {
  size_t used = 0;
  gridstep_wall wall;
  OK(gridstep_map_make_maze(&map, 3, 3, GRIDSTEP_WALL_UNKNOWN));
  for (size_t bit = 0; bit < 8 * sizeof YARD; bit++) {
    for (size_t i = 0; i < sizeof YARD; i++) record[i] = YARD[i] ^ (uint8_t)((i == bit / 8) << bit % 8);
    EXPECT(GRIDSTEP_ERROR_DAMAGED, gridstep_map_load_grid(&map, record, sizeof record, NULL));
  }
  EXPECT(GRIDSTEP_ERROR_BUFFER_TOO_SHORT, gridstep_map_load_grid(&map, YARD, 10, &used));
  EXPECT(GRIDSTEP_ERROR_WRONG_KIND, gridstep_map_load_maze(&map, YARD, sizeof YARD, NULL));
  EXPECT(GRIDSTEP_ERROR_WRONG_KIND, gridstep_cell_set_load(&cells, YARD, sizeof YARD, NULL));
  for (size_t i = 0; i < 8; i++) record[i] = 0xFF;
  EXPECT(GRIDSTEP_ERROR_ERASED, gridstep_explorer_load(&explorer, record, sizeof record, NULL));
  OK(gridstep_map_get_wall(&map, at(1, 1), GRIDSTEP_UP, &wall));
  CHECK(used == sizeof YARD && wall == GRIDSTEP_WALL_UNKNOWN);
}

static void a_record_that_cannot_be_opened_says_why(void) {
  static const uint8_t later[] = {'M', 2, 1, 1, 0x45, 0x8A, 0xA2, 0x25};
  static const uint8_t wide[] = {'M', 1, 1, 33, 0xD4, 0x14, 0x8A, 0x1C};
  EXPECT(GRIDSTEP_ERROR_LATER_VERSION, gridstep_map_load_maze(&map, later, sizeof later, NULL));
  EXPECT(GRIDSTEP_ERROR_BAD_SIZE, gridstep_map_load_maze(&map, wide, sizeof wide, NULL));
}

static void the_macros_are_the_longest_records(void) {
  size_t length;
  gridstep_wall wall;
  OK(gridstep_explorer_init(&explorer));
  OK(gridstep_explorer_set_wall(&explorer, at(1, 1), GRIDSTEP_UP, GRIDSTEP_WALL_CLOSED));
  OK(gridstep_explorer_pack(&explorer, record, sizeof record, &length));
  CHECK(length == GRIDSTEP_EXPLORER_PACKED_LEN);
  OK(gridstep_map_load_maze(&map, record, sizeof record, NULL));
  OK(gridstep_map_pack(&map, record, sizeof record, &length));
  OK(gridstep_explorer_reset(&explorer, 1, 1));
  OK(gridstep_explorer_load(&explorer, record, sizeof record, NULL));
  OK(gridstep_explorer_get_wall(&explorer, at(0, 1), GRIDSTEP_DOWN, &wall));
  CHECK(length == GRIDSTEP_MAZE_PACKED_LEN && wall == GRIDSTEP_WALL_CLOSED);

  OK(gridstep_map_init(&map));
  OK(gridstep_map_pack(&map, record, sizeof record, &length));
  CHECK(length == GRIDSTEP_GRID_PACKED_LEN);
  aim_at(at(GRIDSTEP_MAX_ROWS - 1, GRIDSTEP_MAX_COLS - 1));
  OK(gridstep_cell_set_pack(&goals, record, sizeof record, &length));
  OK(gridstep_cell_set_load(&cells, record, length, NULL));
  CHECK(length == GRIDSTEP_CELL_SET_PACKED_LEN && len(&cells) == 1);
}

void test_packed(void) {
  a_grid_has_the_same_bytes_on_every_chip();
  a_bad_record_leaves_the_map_as_it_was();
  a_record_that_cannot_be_opened_says_why();
  the_macros_are_the_longest_records();
}
