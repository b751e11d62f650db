/* The mouse that most builders write: it floods the whole maze after each wall that is new to it. */
#include <string.h>

#include "world.h"

enum { UP, RIGHT, DOWN, LEFT, FAR = 255 };
static const int8_t AHEAD[] = {-16, 1, 16, -1};

static uint8_t walls[256], distances[256], queue[256];
static uint8_t at = 15 * 16, heading = UP;

#define SPREAD(side, offset)                                                       \
  if (!(here & 1 << (side)) && distances[(uint8_t)(cell + (offset))] == FAR) {     \
    distances[(uint8_t)(cell + (offset))] = next;                                  \
    queue[tail++] = (uint8_t)(cell + (offset));                                    \
  }

static void flood(const uint8_t *goals, uint8_t count) {
  memset(distances, FAR, sizeof distances);
  uint8_t head = 0, tail = 0;
  for (; tail < count; tail++) distances[queue[tail] = goals[tail]] = 0;
  do {
    const uint8_t cell = queue[head++], here = walls[cell], next = (uint8_t)(distances[cell] + 1);
    SPREAD(UP, -16) SPREAD(RIGHT, 1) SPREAD(DOWN, 16) SPREAD(LEFT, -1)
  } while (head != tail);
}

static void go_to(const uint8_t *goals, uint8_t count) {
  static const uint8_t straight_first[] = {0, 1, 3, 2};
  for (bool is_stale = true;; is_stale = false) {
    const uint8_t news = (uint8_t)(look(at) & ~walls[at] & ~(1 << (heading ^ 2)));
    for (uint8_t side = 0; news && side < 4; side++) {
      if (news >> side & 1) walls[(uint8_t)(at + AHEAD[side])] |= (uint8_t)(1 << (side ^ 2));
    }
    walls[at] |= news;
    if (news || is_stale) flood(goals, count);
    if (distances[at] == 0) return;
    for (uint8_t i = 0; i < 4; i++) {
      const uint8_t side = (heading + straight_first[i]) & 3, to = (uint8_t)(at + AHEAD[side]);
      if (!(walls[at] >> side & 1) && distances[to] < distances[at]) {
        at = to;
        drive(heading = side);
        break;
      }
    }
  }
}

int main(void) {
  static const uint8_t centre[] = {0x77, 0x78, 0x87, 0x88}, start = 0xF0;
  for (uint8_t i = 0; i < 16; i++) {
    walls[i] |= 1 << UP;
    walls[16 * i + 15] |= 1 << RIGHT;
    walls[240 + i] |= 1 << DOWN;
    walls[16 * i] |= 1 << LEFT;
  }
  go_to(centre, 4);
  go_to(&start, 1);
  return 0;
}
