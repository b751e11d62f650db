#include "../harness.h"

static gridstep_pusher pusher;

void try_puzzle(const puzzle *it) {
  uint32_t pushes;
  ok(gridstep_pusher_init(&pusher));
  if (ok(gridstep_pusher_pushes(&pusher, &map, it->task, &pushes))) record(pushes);
  if (ok(gridstep_pusher_plan(&pusher, &map, it->task, it->heading, &pushes))) record(pushes);
  RECORD_ANSWER(pusher, &pusher);
  ok(gridstep_pusher_start(&pusher, &map, it->task, it->heading));
  RECORD_SLICES(pusher, &pusher);
}
