// Finds the shortest route through a room, and prints the commands for the motors.
#include <gridstep.h>

const char ROOM[] = "S.#.\n"
                    "#.#T\n"
                    "#...\n";

gridstep_map room;
gridstep_walker walker;

void setup() {
  Serial.begin(115200);

  gridstep_box_task marks;
  gridstep_status status = gridstep_map_init(&room);
  if (!status) status = gridstep_walker_init(&walker);
  if (!status) status = gridstep_map_read_grid(&room, ROOM, sizeof ROOM, &marks, NULL);
  if (!status) {
    status = gridstep_walker_route(&walker, &room, marks.player, GRIDSTEP_RIGHT, marks.target, NULL);
  }

  gridstep_command command;
  while (!status && !(status = gridstep_walker_next_command(&walker, &room, &command))) {
    switch (command.action) {
      case GRIDSTEP_FORWARD: Serial.print(F("forward ")); Serial.print(command.cells); break;
      case GRIDSTEP_TURN_LEFT: Serial.print(F("left")); break;
      case GRIDSTEP_TURN_RIGHT: Serial.print(F("right")); break;
      case GRIDSTEP_TURN_AROUND: Serial.print(F("around")); break;
    }
    Serial.print(F(", "));
  }
  // The _P form keeps the texts out of an AVR's RAM.
  Serial.println((const __FlashStringHelper *)gridstep_status_text_P(status));
}

void loop() {}
