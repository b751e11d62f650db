#include "../harness.h"

static gridstep_heading_walker walker;

#define TRIP &walker, &map, it->task.player, it->heading, it->goals, it->goal_count, it->costs

void try_puzzle(const puzzle *it) {
  uint32_t cost;
  ok(gridstep_heading_walker_init(&walker));
  if (ok(gridstep_heading_walker_cost(TRIP, &cost))) record(cost);
  if (ok(gridstep_heading_walker_route(TRIP, &cost))) record(cost);
  RECORD_ANSWER(heading_walker, &walker);
  ok(gridstep_heading_walker_start(TRIP));
  RECORD_SLICES(heading_walker, &walker);
}
