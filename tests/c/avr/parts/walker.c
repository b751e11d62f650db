#include "../harness.h"

static gridstep_walker walker;

void try_puzzle(const puzzle *it) {
  const gridstep_pos from = it->task.player, to = it->task.target;
  uint32_t moves;
  ok(gridstep_walker_init(&walker));
  if (ok(gridstep_walker_route(&walker, &map, from, it->heading, to, &moves))) record(moves);
  RECORD_ANSWER(walker, &walker);
  ok(gridstep_walker_start(&walker, &map, from, it->heading, to));
  RECORD_SLICES(walker, &walker);
}
