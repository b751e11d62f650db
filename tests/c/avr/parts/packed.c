#include "../harness.h"

static gridstep_explorer explorer;
static gridstep_cell_set cells;
static uint8_t bytes[GRIDSTEP_MAZE_PACKED_LEN];
static size_t length;

/* A record ends in its checksum, which stands for the rest. */
static void record_packed(gridstep_status status) {
  if (!ok(status)) return;
  record((uint32_t)length);
  for (size_t i = length - 4; i < length; i++) record(bytes[i]);
}

static void load_as_each_kind(void) {
  size_t used = 0;
  ok(gridstep_map_load_grid(&map, bytes, length, &used));
  ok(gridstep_map_load_maze(&map, bytes, length, &used));
  ok(gridstep_explorer_load(&explorer, bytes, length, &used));
  ok(gridstep_cell_set_load(&cells, bytes, length, &used));
  record((uint32_t)used);
}

void try_puzzle(const puzzle *it) {
  static uint16_t dice;
  bool has;
  ok(gridstep_explorer_init(&explorer));
  ok(gridstep_cell_set_init(&cells));
  ok(gridstep_cell_set_insert_all(&cells, it->goals, it->goal_count));
  ok(gridstep_cell_set_insert(&cells, it->task.box_at));
  ok(gridstep_cell_set_remove(&cells, it->task.player));
  record_packed(gridstep_cell_set_pack(&cells, bytes, sizeof bytes, &length));
  ok(gridstep_cell_set_clear(&cells));
  load_as_each_kind();
  if (ok(gridstep_cell_set_contains(&cells, it->task.target, &has))) record(has);
  if (ok(gridstep_cell_set_len(&cells, &length))) record((uint32_t)length);

  record_packed(gridstep_map_pack(&map, bytes, sizeof bytes, &length));
  ok(gridstep_map_init(&map));
  load_as_each_kind();
  dice = (uint16_t)(dice * 25173u + 13849u);
  bytes[dice % length] ^= (uint8_t)(1 << (dice >> 13));
  load_as_each_kind();
  record_packed(gridstep_map_pack(&map, bytes, sizeof bytes, &length));
  record_packed(gridstep_explorer_pack(&explorer, bytes, sizeof bytes, &length));
}
