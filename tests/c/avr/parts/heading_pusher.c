#include "../harness.h"

static gridstep_heading_pusher pusher;

#define JOB &pusher, &map, it->task, it->heading, it->costs

void try_puzzle(const puzzle *it) {
  uint32_t cost;
  ok(gridstep_heading_pusher_init(&pusher));
  if (ok(gridstep_heading_pusher_cost(JOB, &cost))) record(cost);
  if (ok(gridstep_heading_pusher_plan(JOB, &cost))) record(cost);
  RECORD_ANSWER(heading_pusher, &pusher);
  ok(gridstep_heading_pusher_start(JOB));
  RECORD_SLICES(heading_pusher, &pusher);
}
