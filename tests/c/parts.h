/* What the tests of sets, mice, records and weights share. main.c runs them in the order that
 * initializes these. */
#ifndef PARTS_H
#define PARTS_H

#include "check.h"

extern gridstep_cell_set goals, cells;
extern gridstep_explorer explorer;
extern gridstep_racer racer;
extern gridstep_run_times times;
extern gridstep_weighted_walker weighted_walker;

size_t len(const gridstep_cell_set *set);
bool has(const gridstep_cell_set *set, uint8_t row, uint8_t col);

/* Makes this the only cell in `goals`. */
void aim_at(gridstep_pos goal);

#endif
