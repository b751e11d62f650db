/*
 * The check of the AVR archive. Each file in parts/ becomes a program that calls one struct's
 * functions on every puzzle, and records all that they give. It runs under simavr and on the host,
 * whose archive the other tests and the fuzzer vouch for, and the two records must be equal.
 */
#ifndef HARNESS_H
#define HARNESS_H

#include "gridstep.h"

typedef struct {
  uint8_t rows, cols;
  bool is_maze, has_box;
  gridstep_direction heading; /* may be GRIDSTEP_ANY_HEADING */
  gridstep_costs costs;
  gridstep_box_task task; /* its target is the first goal */
  gridstep_pos goals[4];
  size_t goal_count;
} puzzle;

/* The map of the current puzzle. */
extern gridstep_map map;

/* What each part defines. */
void try_puzzle(const puzzle *it);

void record(uint32_t number);
void record_pos(gridstep_pos pos);
void record_step(gridstep_step step);
void record_command(gridstep_command command);

/* What a mouse sees on that side, modulo 4, of a cell of the map. */
gridstep_wall wall_at(gridstep_pos pos, int side);

/* Records a status, and says whether it is GRIDSTEP_OK. */
bool ok(gridstep_status status);

/* Records how many slices a search takes, and its total. */
#define RECORD_SLICES(kind, solver)                                                       \
  do {                                                                                    \
    uint32_t total = 0;                                                                   \
    gridstep_status status;                                                               \
    do {                                                                                  \
      ok(status = gridstep_##kind##_resume(solver, &map, 2, &total));                     \
    } while (status == GRIDSTEP_PENDING);                                                 \
    record(total);                                                                        \
  } while (0)

/* Records the answer that a solver holds, in each way that it can be read. */
#define RECORD_ANSWER(kind, solver)                                                       \
  do {                                                                                    \
    gridstep_step steps[8];                                                               \
    gridstep_command commands[8];                                                         \
    size_t length;                                                                        \
    gridstep_pos end;                                                                     \
    if (ok(gridstep_##kind##_end(solver, &end))) record_pos(end);                         \
    while (ok(gridstep_##kind##_next_command(solver, &map, commands))) {                  \
      record_command(commands[0]);                                                        \
      if (ok(gridstep_##kind##_next_step(solver, &map, steps))) record_step(steps[0]);    \
    }                                                                                     \
    ok(gridstep_##kind##_rewind(solver));                                                 \
    ok(gridstep_##kind##_all_steps(solver, &map, steps, 8, &length));                     \
    record((uint32_t)length);                                                             \
    for (size_t i = 0; i < length && i < 8; i++) record_step(steps[i]);                   \
    ok(gridstep_##kind##_all_commands(solver, &map, commands, 8, &length));               \
    record((uint32_t)length);                                                             \
    for (size_t i = 0; i < length && i < 8; i++) record_command(commands[i]);             \
  } while (0)

#endif
