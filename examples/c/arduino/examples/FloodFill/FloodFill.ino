// A mouse finds the centre of an unknown 16x16 maze. It floods again whenever it meets a wall.
#include <gridstep.h>

const gridstep_pos GOALS[] = {{7, 7}, {7, 8}, {8, 7}, {8, 8}};

gridstep_map maze;
gridstep_field field;

// Stands in for the sensors: a long wall above row 12, with a gap at its right end.
bool isBlocked(gridstep_pos at, gridstep_direction way) {
  return at.row == 12 && at.col < 15 && way == GRIDSTEP_UP;
}

void setup() {
  Serial.begin(115200);

  gridstep_status status = gridstep_map_init(&maze);
  if (!status) status = gridstep_field_init(&field);
  if (!status) status = gridstep_map_make_maze(&maze, 16, 16, GRIDSTEP_WALL_UNKNOWN);
  if (!status) status = gridstep_map_treat_unknown_as(&maze, GRIDSTEP_WALL_OPEN);
  if (!status) status = gridstep_field_fill(&field, &maze, GOALS, 4);

  gridstep_step mouse = {GRIDSTEP_UP, false, {15, 0}}, next;
  while (!status) {
    status = gridstep_field_next_step(&field, &maze, mouse.pos, mouse.direction, &next);
    if (status) break;
    if (isBlocked(mouse.pos, next.direction)) {
      status = gridstep_map_set_wall(&maze, mouse.pos, next.direction, GRIDSTEP_WALL_CLOSED);
      if (!status) status = gridstep_field_fill(&field, &maze, GOALS, 4);
    } else {
      mouse = next;  // Drive the motors here.
    }
  }

  Serial.print(F("row "));
  Serial.print(mouse.pos.row);
  Serial.print(F(", column "));
  Serial.print(mouse.pos.col);
  Serial.print(F(": "));
  Serial.println((const __FlashStringHelper *)gridstep_status_text_P(status));
}

void loop() {}
