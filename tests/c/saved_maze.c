/* The sketch's way to save, with the power cut at every byte, and that byte left as any value. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "gridstep.h"

static uint8_t eeprom[1024], torn_byte;
static int writes_left;

static uint8_t readByte(int address) { return eeprom[address]; }

static void writeByte(int address, uint8_t byte) {
  if (writes_left >= 0) eeprom[address] = writes_left ? byte : torn_byte;
  writes_left--;
}

#include "../../examples/c/arduino/examples/MazeMouse/SavedMaze.h"

#define CHECK(condition) \
  if (!(condition)) printf("saved_maze.c:%d: %s\n", __LINE__, #condition), exit(EXIT_FAILURE)

enum { MAZES = 8, NONE = -1, NO_CUT = 1000 };
static uint8_t records[MAZES][RECORD_LEN];
static gridstep_mouse mouse;

static void make_mazes(void) {
  static gridstep_map map;
  CHECK(!gridstep_map_init(&map) && !gridstep_map_make_maze(&map, 16, 16, GRIDSTEP_WALL_UNKNOWN));
  for (uint8_t nth = 0; nth < MAZES; nth++) {
    for (uint8_t row = 0; row < 16; row++) {
      CHECK(!gridstep_map_set_wall(&map, (gridstep_pos){row, nth}, GRIDSTEP_RIGHT, row % 2));
    }
    CHECK(!gridstep_map_pack(&map, records[nth], RECORD_LEN, NULL));
  }
}

/* Which maze the mouse has after power-on. */
static int boot(void) {
  uint8_t record[RECORD_LEN];
  writes_left = NO_CUT, placeInUse = 0;
  CHECK(!gridstep_mouse_init(&mouse));
  if (!loadMaze(&mouse)) return NONE;
  CHECK(!gridstep_mouse_pack(&mouse, record, RECORD_LEN, NULL));
  int nth = 0;
  while (memcmp(record, records[nth], RECORD_LEN)) CHECK(++nth < MAZES);
  return nth;
}

static void save(int nth, int cut) {
  CHECK(!gridstep_mouse_load(&mouse, records[nth], RECORD_LEN, NULL));
  writes_left = cut;
  CHECK(!saveMaze(&mouse));
}

int main(void) {
  static const uint8_t torn[] = {0, 0xFF, FIRST_STAMP, FIRST_STAMP + 1, LAST_STAMP};
  static uint8_t before[sizeof eeprom];
  make_mazes();
  memset(eeprom, 0xFF, sizeof eeprom);
  /* A bare record, as an explorer's would be. */
  memcpy(eeprom, records[0], RECORD_LEN);

  for (int nth = 0; nth < MAZES; nth++) {
    memcpy(before, eeprom, sizeof eeprom);
    for (int cut = 0; cut < PLACE_LEN; cut++) {
      for (size_t i = 0; i < sizeof torn; i++) {
        torn_byte = torn[i];
        CHECK(boot() == nth - 1);
        save(nth, cut);
        const int kept = boot();
        CHECK(kept == nth - 1 || kept == nth);
        /* A second cut finds a whole copy too. */
        save(0, cut / 2);
        CHECK(boot() == kept);
        memcpy(eeprom, before, sizeof eeprom);
      }
    }
    boot();
    save(nth, NO_CUT);
    CHECK(writes_left == NO_CUT - PLACE_LEN && boot() == nth);
  }
  forgetMaze();
  CHECK(boot() == NONE);
  save(3, NO_CUT);
  CHECK(boot() == 3 && eeprom[SAVED_MAZE_LEN] == 0xFF);
  return puts("a power cut at any byte keeps a whole maze") < 0;
}
