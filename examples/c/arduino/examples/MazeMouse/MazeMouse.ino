// A mouse explores a 16x16 maze to its centre and back, and keeps what it has learned in EEPROM.
// After a reset it goes on from there. It fits an Arduino Nano.
#include <gridstep.h>

uint8_t record[GRIDSTEP_EXPLORER_PACKED_LEN];

#if defined(ARDUINO_ARCH_SAM) || defined(ARDUINO_ARCH_SAMD) || defined(ARDUINO_ARCH_MBED)
// These cores have no EEPROM library. Until you add storage here, the mouse starts afresh each time.
void restore() {}
bool save() { return false; }
#elif defined(ARDUINO_ARCH_ESP32) || defined(ARDUINO_ARCH_RP2040)
#include <EEPROM.h>  // It is kept in flash.
void restore() {
  EEPROM.begin(sizeof record);
  EEPROM.get(0, record);
}
bool save() {
  EEPROM.put(0, record);
  return EEPROM.commit();
}
#else
#include <EEPROM.h>
void restore() { EEPROM.get(0, record); }
bool save() {
  EEPROM.put(0, record);
  return true;
}
#endif

const gridstep_pos CENTRE[] = {{7, 7}, {7, 8}, {8, 7}, {8, 8}};
const gridstep_pos START = {15, 0};

gridstep_explorer explorer;
gridstep_step mouse = {GRIDSTEP_UP, false, START};

// Stands in for the sensors: a long wall above row 12, with a gap at its right end.
gridstep_wall look(gridstep_pos at, gridstep_direction way) {
  const bool isOuter = way == GRIDSTEP_UP      ? at.row == 0
                       : way == GRIDSTEP_RIGHT ? at.col == 15
                       : way == GRIDSTEP_DOWN  ? at.row == 15
                                               : at.col == 0;
  const bool isLong = at.col < 15 && ((at.row == 12 && way == GRIDSTEP_UP) ||
                                      (at.row == 11 && way == GRIDSTEP_DOWN));
  return isOuter || isLong ? GRIDSTEP_WALL_CLOSED : GRIDSTEP_WALL_OPEN;
}

gridstep_status goTo(const gridstep_pos *goals, size_t count) {
  gridstep_status status = gridstep_explorer_set_goal_list(&explorer, goals, count);
  int moves = 0;
  while (!status) {
    const gridstep_pos at = mouse.pos;
    const gridstep_direction ahead = mouse.direction;
    status = gridstep_explorer_sense(&explorer, at, ahead, look(at, (ahead + 3) % 4),
                                     look(at, ahead), look(at, (ahead + 1) % 4), NULL);
    if (!status) status = gridstep_explorer_next_step(&explorer, at, ahead, &mouse);
    if (!status) moves++;  // Drive the motors toward mouse.direction here.
  }
  Serial.print(moves);
  Serial.print(F(" moves, "));
  return status == GRIDSTEP_DONE ? GRIDSTEP_OK : status;
}

void setup() {
  Serial.begin(115200);
  size_t length;

  gridstep_status status = gridstep_explorer_init(&explorer);
  if (!status) status = gridstep_explorer_reset(&explorer, 16, 16);
  restore();
  // An erased or damaged record leaves the explorer as it was.
  if (gridstep_explorer_load(&explorer, record, sizeof record, NULL)) {
    Serial.print(F("no saved maze, "));
  }

  if (!status) status = goTo(CENTRE, 4);
  if (!status) status = goTo(&START, 1);
  if (!status) status = gridstep_explorer_pack(&explorer, record, sizeof record, &length);
  if (!status && save()) {
    Serial.print(length);
    Serial.print(F(" bytes saved, "));
  }
  Serial.println((const __FlashStringHelper *)gridstep_status_text_P(status));
}

void loop() {}
