#include "../harness.h"

#if defined(__AVR__)
#include <avr/pgmspace.h>
#else
#define pgm_read_byte(address) (*(address))
#endif

static void record_status_texts(gridstep_status status) {
  for (const char *text = gridstep_status_text(status); *text; text++) record((uint8_t)*text);
  for (const char *text = gridstep_status_text_P(status); pgm_read_byte(text); text++) {
    record((uint8_t)pgm_read_byte(text));
  }
}

void try_puzzle(const puzzle *it) {
  static gridstep_status status = -40;
  if (status < 10) record_status_texts(status++);

  uint8_t rows, cols, value;
  if (ok(gridstep_map_get_size(&map, &rows, &cols))) record_pos((gridstep_pos){rows, cols});
  if (ok(gridstep_map_get_unknown_as(&map, &value))) record(value);
  /* One row and one column more than the map has. */
  gridstep_pos pos;
  for (pos.row = 0; pos.row <= it->rows; pos.row++) {
    for (pos.col = 0; pos.col <= it->cols; pos.col++) {
      if (ok(gridstep_map_get_cell(&map, pos, &value))) record(value);
      for (gridstep_direction side = 0; it->is_maze && side < 4; side++) {
        if (ok(gridstep_map_get_wall(&map, pos, side, &value))) record(value);
      }
    }
  }
}
