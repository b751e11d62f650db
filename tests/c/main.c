#include "check.h"

gridstep_map map;
gridstep_walker walker;
gridstep_pusher pusher;
gridstep_heading_walker heading_walker;
gridstep_heading_pusher heading_pusher;
gridstep_field field;

const char *current_case = "";
static unsigned failures;

void check(bool holds, const char *what, const char *instead) {
  const char *report[] = {what, ": ", instead, " ", current_case, "\n"};
  for (size_t i = 0; !holds && i < COUNT(report); i++) say(report[i]);
  failures += !holds;
}

void expect(gridstep_status wanted, gridstep_status got, const char *what) {
  check(got == wanted, what, gridstep_status_text(got));
}

size_t length_of(const char *text) {
  size_t length = 0;
  while (text[length]) length++;
  return length;
}

bool same_text(const char *a, const char *b) {
  while (*a && *a == *b) a++, b++;
  return *a == *b;
}

gridstep_box_task read_grid(const char *text) {
  gridstep_box_task marks = {{0, 0}, {0, 0}, {0, 0}};
  OK(gridstep_map_read_grid(&map, text, length_of(text), &marks, NULL));
  return marks;
}

/* From neighbor.rs, a second Rust library that brings its own runtime. */
uint64_t neighbor_divide(uint64_t dividend, uint64_t divisor);

int main(void) {
  /* This division needs libgcc on a 32-bit chip, and the float the right calling convention. */
  volatile uint64_t large = UINT64_C(3) << 40;
  volatile float half = 0.5f;
  CHECK(large / 3 == neighbor_divide(large, 3) && half + half == 1.0f);

  OK(gridstep_map_init(&map));
  OK(gridstep_walker_init(&walker));
  OK(gridstep_pusher_init(&pusher));
  OK(gridstep_heading_walker_init(&heading_walker));
  OK(gridstep_heading_pusher_init(&heading_pusher));
  OK(gridstep_field_init(&field));
  OK(gridstep_cell_set_init(&goals));
  OK(gridstep_cell_set_init(&cells));
  test_answers();
  test_misuse();
  test_maps();
  test_slices();
  test_sets();
  test_mice();
  test_packed();
  test_weights();
  test_capacity();
  test_pointers();

  say(failures ? "FAILED\n" : "all checks passed\n");
  return failures != 0;
}
