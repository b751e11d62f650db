/* What the C tests share. They run on the host and on bare metal, so they use no C library. */
#ifndef CHECK_H
#define CHECK_H

#include "gridstep.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define QUOTE(token) #token
#define QUOTE_VALUE(macro) QUOTE(macro)
#define HERE __FILE__ ":" QUOTE_VALUE(__LINE__) ": "

#define CHECK(condition) check((condition), HERE #condition, "false")
#define EXPECT(status, call) expect((status), (call), HERE #call)
#define OK(call) expect(GRIDSTEP_OK, (call), HERE #call)

void check(bool holds, const char *what, const char *instead);
void expect(gridstep_status wanted, gridstep_status got, const char *what);

/* Named in the report of a failure. */
extern const char *current_case;

/* One of each, as firmware would have them. */
extern gridstep_map map;
extern gridstep_walker walker;
extern gridstep_pusher pusher;
extern gridstep_heading_walker heading_walker;
extern gridstep_heading_pusher heading_pusher;
extern gridstep_field field;
extern gridstep_cell_set goals, cells;
extern gridstep_mouse mouse;
extern gridstep_explorer explorer;
extern gridstep_racer racer;
extern gridstep_run_times times;
extern gridstep_weighted_walker weighted_walker;

static inline gridstep_pos at(uint8_t row, uint8_t col) {
  gridstep_pos pos = {row, col};
  return pos;
}

static inline bool same_pos(gridstep_pos a, gridstep_pos b) {
  return a.row == b.row && a.col == b.col;
}

size_t length_of(const char *text);
bool same_text(const char *a, const char *b);

/* Reads a grid into `map`, and returns its marks. */
gridstep_box_task read_grid(const char *text);

size_t len(const gridstep_cell_set *set);
bool has(const gridstep_cell_set *set, uint8_t row, uint8_t col);

/* Makes this the only cell in `goals`. */
void aim_at(gridstep_pos goal);

void test_answers(void);
void test_misuse(void);
void test_maps(void);
void test_slices(void);
void test_sets(void);
void test_mice(void);
void test_packed(void);
void test_weights(void);
void test_capacity(void);
void test_pointers(void);

/* Prints a string: host.c and board.c each have a way. */
void say(const char *text);

#endif
