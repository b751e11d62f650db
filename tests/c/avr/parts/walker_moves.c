/* Apart from walker.c, since together they would not fit a Nano. */
#include "../harness.h"

static gridstep_walker walker;

void try_puzzle(const puzzle *it) {
  const gridstep_pos from = it->task.player, to = it->task.target;
  uint32_t moves;
  ok(gridstep_walker_init(&walker));
  if (ok(gridstep_walker_moves(&walker, &map, from, to, &moves))) record(moves);
}
