// Keeps a mouse's maze in EEPROM, so that a power cut at any moment loses at most the newest save.
//
// It saves to two places in turn. Each is a stamp and then a record, and the stamp is written last.
// Stamps count round in threes, so of two, one is the newer. They also mark a record as a mouse's:
// in any other, a wall may be open that was only seen, and a mouse would race through it.
//
// Define readByte(address) and writeByte(address, byte) before you include this.
#include <gridstep.h>

enum { RECORD_LEN = 136 };  // of a 16x16 maze
enum { PLACE_LEN = 1 + RECORD_LEN, SAVED_MAZE_LEN = 2 * PLACE_LEN };
enum { FIRST_STAMP = 0xC1, LAST_STAMP = 0xC3, NO_STAMP = 0xFF };

// The place of the maze that was last loaded or saved. The next save takes the other.
static int placeInUse;

static int otherPlace(int place) { return PLACE_LEN - place; }
static bool isStamp(uint8_t byte) { return byte >= FIRST_STAMP && byte <= LAST_STAMP; }

static uint8_t stampAfter(uint8_t byte) {
  return (uint8_t)(isStamp(byte) && byte != LAST_STAMP ? byte + 1 : FIRST_STAMP);
}

// Loads the newest maze that is whole, and says whether there is one.
static bool loadMaze(gridstep_mouse *mouse) {
  uint8_t record[RECORD_LEN];
  placeInUse = readByte(PLACE_LEN) == stampAfter(readByte(0)) ? PLACE_LEN : 0;
  for (int tries = 0; tries < 2; tries++, placeInUse = otherPlace(placeInUse)) {
    for (int i = 0; i < RECORD_LEN; i++) record[i] = readByte(placeInUse + 1 + i);
    if (isStamp(readByte(placeInUse)) && !gridstep_mouse_load(mouse, record, RECORD_LEN, NULL)) {
      return true;
    }
  }
  return false;
}

// Call loadMaze first, at power-on.
static gridstep_status saveMaze(const gridstep_mouse *mouse) {
  uint8_t record[RECORD_LEN];
  size_t length;
  const gridstep_status status = gridstep_mouse_pack(mouse, record, RECORD_LEN, &length);
  if (status) return status;
  const int place = otherPlace(placeInUse);
  for (int i = 0; i < (int)length; i++) writeByte(place + 1 + i, record[i]);
  writeByte(place, stampAfter(readByte(placeInUse)));
  placeInUse = place;
  return GRIDSTEP_OK;
}

// For a new maze. Call it before loadMaze.
static void forgetMaze(void) {
  writeByte(0, NO_STAMP);
  writeByte(PLACE_LEN, NO_STAMP);
}
