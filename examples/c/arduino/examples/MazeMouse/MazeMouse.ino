// A mouse explores a 16x16 maze until it is sure of the shortest run, saves it, and runs. After a
// reset it runs at once. To make it forget the maze, hold pin 2 low as it starts. It fits a Nano.
#include <gridstep.h>

#if defined(ARDUINO_ARCH_SAM) || defined(ARDUINO_ARCH_SAMD) || defined(ARDUINO_ARCH_MBED)
// These cores have no EEPROM library. Until you add storage here, the mouse starts afresh each time.
uint8_t readByte(int) { return 0xFF; }
void writeByte(int, uint8_t) {}
#else
#include <EEPROM.h>
uint8_t readByte(int address) { return EEPROM.read(address); }
void writeByte(int address, uint8_t value) {
  if (readByte(address) != value) EEPROM.write(address, value);  // Each write wears the memory.
}
#endif

#include "SavedMaze.h"

#if defined(ARDUINO_ARCH_ESP32) || (defined(ARDUINO_ARCH_RP2040) && !defined(ARDUINO_ARCH_MBED))
// These cores keep it in flash, and write all of it at a commit: a cut then is the core's to survive.
void openEeprom() { EEPROM.begin(SAVED_MAZE_LEN); }
void commitEeprom() { EEPROM.commit(); }
#else
void openEeprom() {}
void commitEeprom() {}
#endif

const uint8_t FORGET_PIN = 2;
const gridstep_pos CENTRE[] = {{7, 7}, {7, 8}, {8, 7}, {8, 8}};

gridstep_mouse mouse;
gridstep_pos at = {15, 0};
gridstep_direction heading = GRIDSTEP_UP;
int cellsDriven;

// Stands in for the sensor that points this many quarter turns to the right: there is a long wall
// above row 12, with a gap at its right end. If yours is unsure, return GRIDSTEP_WALL_UNKNOWN.
gridstep_wall look(uint8_t quarters) {
  const gridstep_direction way = (heading + quarters) % 4;
  const bool isOuter = way == GRIDSTEP_UP      ? at.row == 0
                       : way == GRIDSTEP_RIGHT ? at.col == 15
                       : way == GRIDSTEP_DOWN  ? at.row == 15
                                               : at.col == 0;
  const bool isLong = at.col < 15 && ((at.row == 12 && way == GRIDSTEP_UP) ||
                                      (at.row == 11 && way == GRIDSTEP_DOWN));
  return isOuter || isLong ? GRIDSTEP_WALL_CLOSED : GRIDSTEP_WALL_OPEN;
}

// Stand in for the motors. If a wall stops yours, leave `at` as it is.
void face(gridstep_direction way) { heading = way; }
void driveTo(gridstep_pos next) { at = next, cellsDriven++; }

gridstep_status explore() {
  gridstep_advice advice;
  gridstep_status status = gridstep_mouse_begin_with_goal_list(&mouse, at, heading, CENTRE, 4);
  while (!status) {
    status = gridstep_mouse_step(&mouse, at, heading, look(3), look(0), look(1), &advice);
    if (!status) face(advice.direction);
    if (!status && advice.go) driveTo(advice.pos);
  }
  return status;
}

gridstep_status run() {
  gridstep_step step;
  gridstep_status status;
  while (!(status = gridstep_mouse_run_step(&mouse, at, heading, &step))) {
    face(step.direction);
    driveTo(step.pos);
  }
  return status;
}

gridstep_status report(gridstep_status status) {
  Serial.print(cellsDriven);
  Serial.print(F(" cells, "));
  cellsDriven = 0;
  return status == GRIDSTEP_DONE ? GRIDSTEP_OK : status;
}

void setup() {
  Serial.begin(115200);
  pinMode(FORGET_PIN, INPUT_PULLUP);
  openEeprom();
  if (digitalRead(FORGET_PIN) == LOW) forgetMaze();
  commitEeprom();

  gridstep_status status = gridstep_mouse_init(&mouse);
  if (!status) status = gridstep_mouse_reset(&mouse, 16, 16);
  if (!loadMaze(&mouse)) Serial.print(F("no saved maze, "));

  if (!status) status = report(explore());
  if (!status) status = saveMaze(&mouse);
  commitEeprom();
  if (!status) status = report(run());
  Serial.println((const __FlashStringHelper *)gridstep_status_text_P(status));
}

void loop() {}
