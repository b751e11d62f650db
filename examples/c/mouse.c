/*
 * A complete maze mouse. It explores until it is sure of the fastest run, goes home, saves its maze,
 * and after a reset loads it and races. Replace the part marked "hardware" with your own.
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
static uint8_t eeprom[GRIDSTEP_EXPLORER_PACKED_LEN];

static void set_up_hardware(void) {
  must(gridstep_map_init(&world));
  must(gridstep_map_read_maze(&world, WORLD, sizeof WORLD, NULL, NULL, 0, NULL, NULL));
  memset(eeprom, 0xFF, sizeof eeprom);
}

/* Reads the sensor that points this many quarter turns to the right. */
static gridstep_wall read_sensor(gridstep_step mouse, int quarters) {
  gridstep_wall wall;
  const gridstep_direction side = (gridstep_direction)((mouse.direction + quarters) % 4);
  must(gridstep_map_get_wall(&world, mouse.pos, side, &wall));
  return wall;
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

static gridstep_explorer explorer;
static gridstep_racer racer;
static gridstep_map maze;
static gridstep_cell_set centre, unexplored;
static gridstep_run_times times;
static gridstep_step mouse;
static unsigned moves;

/* Drives to the nearest of the explorer's goals, and senses in every cell. */
static void search(void) {
  for (;;) {
    must(gridstep_explorer_sense(&explorer, mouse.pos, mouse.direction, read_sensor(mouse, 3),
                                 read_sensor(mouse, 0), read_sensor(mouse, 1), NULL));
    gridstep_status status = gridstep_explorer_next_step(&explorer, mouse.pos, mouse.direction, &mouse);
    /* The cells that seemed worth a look may turn out to be walled in. */
    if (status == GRIDSTEP_DONE || status == GRIDSTEP_NO_ROUTE) return;
    must(status);
    moves++; /* Turn to mouse.direction, and drive one cell. */
  }
}

/* Finds the fastest run in what the explorer knows, and returns its time. */
static uint32_t plan(gridstep_wall unknown_as) {
  uint32_t time;
  must(gridstep_explorer_get_maze(&explorer, &maze));
  must(gridstep_racer_race(&racer, &maze, unknown_as, START, &centre, &times, &time));
  return time;
}

/* Unknown walls can only hide a slower run. So stop once the best hope passes none of them. */
static void explore(void) {
  must(gridstep_explorer_reset(&explorer, SIDE, SIDE));
  must(gridstep_explorer_set_goals(&explorer, &centre));
  size_t cells_to_see = 1;
  while (cells_to_see > 0) {
    search();
    plan(GRIDSTEP_WALL_OPEN);
    must(gridstep_explorer_unexplored_along_run(&explorer, &racer, &maze, &unexplored));
    must(gridstep_cell_set_len(&unexplored, &cells_to_see));
    if (cells_to_see > 0) must(gridstep_explorer_set_goals(&explorer, &unexplored));
  }
  must(gridstep_explorer_set_goal_list(&explorer, &START, 1));
  search();
  printf("explored in %u moves\n", moves);
}

/* Returns the time. The mouse trusts only what it has seen. */
static uint32_t race(void) {
  const uint32_t time = plan(GRIDSTEP_WALL_CLOSED);
  gridstep_maneuver maneuver;
  gridstep_status status;
  must(gridstep_racer_heading(&racer, &mouse.direction)); /* Turn to face that way. */
  while (!(status = gridstep_racer_next_maneuver(&racer, &maze, &maneuver))) drive(maneuver);
  if (status != GRIDSTEP_DONE) must(status);
  printf("raced in %lu ms\n", (unsigned long)time);
  return time;
}

/* What the mouse does at power-on. Returns the time of its race, or 0 if it had to explore. */
static uint32_t boot(void) {
  must(gridstep_explorer_init(&explorer));
  must(gridstep_racer_init(&racer));
  must(gridstep_map_init(&maze));
  must(gridstep_cell_set_init(&centre));
  must(gridstep_cell_set_init(&unexplored));
  must(gridstep_cell_set_insert_all(&centre, CENTRE, 4));
  must(gridstep_run_times_from_dynamics(&times, &DYNAMICS));
  mouse.pos = START;
  mouse.direction = GRIDSTEP_UP;

  const gridstep_status saved = gridstep_explorer_load(&explorer, eeprom, sizeof eeprom, NULL);
  if (saved == GRIDSTEP_OK) return race();

  size_t length;
  printf("no saved maze: %s\n", gridstep_status_text(saved));
  explore();
  must(gridstep_explorer_pack(&explorer, eeprom, sizeof eeprom, &length));
  printf("saved %lu bytes\n", (unsigned long)length);
  return 0;
}

int main(void) {
  set_up_hardware();
  boot();
  const uint32_t time = boot();

  /* A mouse that was given the whole maze would be no faster. */
  uint32_t best;
  must(gridstep_racer_race(&racer, &world, GRIDSTEP_WALL_CLOSED, START, &centre, &times, &best));
  return time == best ? EXIT_SUCCESS : EXIT_FAILURE;
}
