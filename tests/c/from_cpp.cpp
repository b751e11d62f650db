// The header is clean C++11, and its functions link from there.
#include "gridstep.h"

int main() {
  gridstep_map map;
  gridstep_walker walker;
  uint32_t moves = 0;
  gridstep_map_init(&map);
  gridstep_walker_init(&walker);
  gridstep_walker_moves(&walker, &map, {0, 0}, {2, 3}, &moves);
  return moves == 5 ? 0 : 1;
}
