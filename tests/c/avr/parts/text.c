#include "../harness.h"

static char text[(2 * GRIDSTEP_MAX_COLS + 2) * (2 * GRIDSTEP_MAX_ROWS + 1)];
static size_t length;

static void add(const char *letters) {
  while (*letters) text[length++] = *letters++;
}

static void add_wall(gridstep_pos pos, gridstep_direction side, const char *closed) {
  gridstep_wall wall;
  gridstep_map_get_wall(&map, pos, side, &wall);
  add(wall == GRIDSTEP_WALL_OPEN ? " " : wall == GRIDSTEP_WALL_CLOSED ? closed : ".");
}

/* Draws the map, which AVR has no function for, and records the drawing. */
static void write_text(bool is_maze) {
  uint8_t rows, cols;
  gridstep_cell cell;
  gridstep_pos pos;
  gridstep_map_get_size(&map, &rows, &cols);
  length = 0;
  for (pos.col = 0; is_maze && pos.col <= cols; pos.col++) add(pos.col < cols ? "+-" : "+\n");
  for (pos.row = 0; pos.row < rows; pos.row++) {
    if (is_maze) {
      add("|");
      for (pos.col = 0; pos.col < cols; pos.col++) add(" "), add_wall(pos, GRIDSTEP_RIGHT, "|");
      add("\n+");
      for (pos.col = 0; pos.col < cols; pos.col++) add_wall(pos, GRIDSTEP_DOWN, "-"), add("+");
    }
    for (pos.col = 0; !gridstep_map_get_cell(&map, pos, &cell); pos.col++) add(cell ? "#" : ".");
    add("\n");
  }
  uint16_t hash = 0;
  for (size_t i = 0; i < length; i++) hash = (uint16_t)(hash * 31u + (uint8_t)text[i]);
  record(hash);
}

static void read_text(bool is_maze) {
  gridstep_text_error error;
  gridstep_box_task marks = {{0, 0}, {0, 0}, {0, 0}};
  gridstep_pos goals[4];
  size_t goal_count = 0;
  const gridstep_status status =
      is_maze ? gridstep_map_read_maze(&map, text, length, &marks.player, goals, 4, &goal_count, &error)
              : gridstep_map_read_grid(&map, text, length, &marks, &error);
  if (ok(status)) {
    record_pos(marks.player);
    record_pos(marks.box_at);
    record_pos(marks.target);
    for (size_t i = 0; i < goal_count; i++) record_pos(goals[i]);
  } else if (status == GRIDSTEP_ERROR_BAD_TEXT) {
    record(error.line);
    record(error.column);
    for (const char *letter = error.cause; *letter; letter++) record((uint8_t)*letter);
  }
}

/* The map as it is drawn, and then with two typos, which may make marks or errors. */
void try_puzzle(const puzzle *it) {
  static const char typos[] = "SSBBTTG?0\n ";
  static uint16_t dice;
  write_text(it->is_maze);
  read_text(it->is_maze);
  write_text(it->is_maze);
  for (int i = 0; i < 2; i++) {
    dice = (uint16_t)(dice * 25173u + 13849u);
    text[dice % length] = typos[(dice >> 8) % (sizeof typos - 1)];
  }
  read_text(it->is_maze);
  write_text(it->is_maze);
}
