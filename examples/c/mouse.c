/*
 * A complete maze mouse, on sensors that misread. It explores until it is sure of the fastest run,
 * saves its maze, and races. Replace the part marked "hardware" with your own.
 *
 *   make -C examples/c TARGETS=host run-mouse
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "gridstep.h"

enum { SIDE = 8 };
static const gridstep_pos START = {SIDE - 1, 0};
static const gridstep_pos CENTRE[] = {{3, 3}, {3, 4}, {4, 3}, {4, 4}};

/* Cell size, acceleration, and the speed in turns, on straights and on diagonals, in mm and s. */
static const gridstep_dynamics DYNAMICS = {180, 10000, 1000, 4000, 3000};

/* Stops the mouse unless a call has succeeded. */
static void must(gridstep_status status) {
  if (status == GRIDSTEP_OK) return;
  printf("stopped: %s\n", gridstep_status_text(status));
  exit(EXIT_FAILURE);
}

/* ---- Hardware, simulated ---- */

static const char WORLD[] = "+---+---+---+---+---+---+---+---+\n"
                            "|                   |           |\n"
                            "+   +---+---+---+   +   +   +---+\n"
                            "|   |       |       |   |       |\n"
                            "+   +   +   +   +---+---+---+   +\n"
                            "|       |   |                   |\n"
                            "+   +---+   +---+---+---+---+   +\n"
                            "|       |   |                   |\n"
                            "+   +---+   +   +   +   +   +---+\n"
                            "|   |       |       |   |       |\n"
                            "+   +   +---+---+---+   +   +---+\n"
                            "|   |       |           |       |\n"
                            "+   +---+   +   +---+---+   +   +\n"
                            "|           |   |       |   |   |\n"
                            "+   +---+   +   +   +   +---+   +\n"
                            "|   |               |           |\n"
                            "+---+---+---+---+---+---+---+---+\n";

static gridstep_map world;
static gridstep_pos pos;
static gridstep_direction heading;
static uint8_t eeprom[GRIDSTEP_MAZE_PACKED_LEN];

static void set_up_hardware(void) {
  must(gridstep_map_init(&world));
  must(gridstep_map_read_maze(&world, WORLD, sizeof WORLD, NULL, NULL, 0, NULL, NULL));
  memset(eeprom, 0xFF, sizeof eeprom);
}

static gridstep_wall true_wall(int quarters) {
  gridstep_wall wall;
  must(gridstep_map_get_wall(&world, pos, (gridstep_direction)((heading + quarters) % 4), &wall));
  return wall;
}

/* Reads the sensor that points this many quarter turns to the right. One in fifty is wrong. */
static gridstep_wall read_sensor(int quarters) {
  static unsigned readings;
  const bool is_open = true_wall(quarters) == GRIDSTEP_WALL_OPEN;
  return is_open == (++readings % 50 != 0) ? GRIDSTEP_WALL_OPEN : GRIDSTEP_WALL_CLOSED;
}

/* Turns, and drives one cell if it should. A wall stops it in its cell. */
static void follow(gridstep_advice advice) {
  heading = advice.direction;
  if (advice.go && true_wall(0) == GRIDSTEP_WALL_OPEN) pos = advice.pos;
}

static void drive(gridstep_maneuver maneuver) {
  static const char *const NAMES[] = {"straight", "diagonal", "turn90", "turn180",   "in45",
                                      "in135",    "out45",    "out135", "diagonal90"};
  if (maneuver.side == GRIDSTEP_UP) {
    printf("  %s %d\n", NAMES[maneuver.kind], maneuver.cells);
  } else {
    printf("  %s %s\n", NAMES[maneuver.kind], maneuver.side == GRIDSTEP_LEFT ? "left" : "right");
  }
}

/* ---- The mouse ---- */

static gridstep_mouse mouse;
static gridstep_racer racer;
static gridstep_map maze;
static gridstep_cell_set centre;
static gridstep_run_times times;

/* With a maze that was saved when this ended, it ends at once. */
static void explore(void) {
  unsigned cells = 0;
  must(gridstep_mouse_begin(&mouse, pos, heading, &centre));
  for (;;) {
    const gridstep_wall left = read_sensor(3), front = read_sensor(0), right = read_sensor(1);
    gridstep_advice advice;
    const gridstep_status status =
        gridstep_mouse_step_with(&mouse, &racer, &times, pos, heading, left, front, right, &advice);
    if (status == GRIDSTEP_DONE) break;
    must(status);
    follow(advice);
    cells += advice.go;
  }
  printf("ready after %u cells\n", cells);
}

/* The maze is open only where the mouse has driven, so the run is safe. */
static void race(void) {
  uint32_t time;
  gridstep_maneuver maneuver;
  gridstep_status status;
  must(gridstep_mouse_get_maze(&mouse, &maze));
  must(gridstep_racer_race(&racer, &maze, GRIDSTEP_WALL_CLOSED, START, &centre, &times, &time));
  must(gridstep_racer_heading(&racer, &heading)); /* Turn to face that way. */
  while (!(status = gridstep_racer_next_maneuver(&racer, &maze, &maneuver))) drive(maneuver);
  if (status != GRIDSTEP_DONE) must(status);
  printf("raced in %lu ms\n", (unsigned long)time);
}

/* What the mouse does at power-on. */
static void boot(void) {
  must(gridstep_mouse_init(&mouse));
  must(gridstep_racer_init(&racer));
  must(gridstep_map_init(&maze));
  must(gridstep_cell_set_init(&centre));
  must(gridstep_cell_set_insert_all(&centre, CENTRE, 4));
  must(gridstep_run_times_from_dynamics(&times, &DYNAMICS));
  pos = START;
  heading = GRIDSTEP_UP;

  must(gridstep_mouse_reset(&mouse, SIDE, SIDE));
  const gridstep_status saved = gridstep_mouse_load(&mouse, eeprom, sizeof eeprom, NULL);
  if (saved != GRIDSTEP_OK) printf("no saved maze: %s\n", gridstep_status_text(saved));
  explore();
  /* The sketch MazeMouse shows how to save so that a power cut loses nothing. */
  must(gridstep_mouse_pack(&mouse, eeprom, sizeof eeprom, NULL));
  race();
}

int main(void) {
  set_up_hardware();
  boot();
  boot();

  /* Every step of the run is open in the real maze. */
  gridstep_step step;
  gridstep_status status = gridstep_racer_rewind(&racer);
  while (!status) status = gridstep_racer_next_step(&racer, &world, &step);
  return status == GRIDSTEP_DONE ? EXIT_SUCCESS : EXIT_FAILURE;
}
