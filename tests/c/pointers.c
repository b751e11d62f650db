/* Every pointer of every call, spoilt in turn. */
#include "check.h"

enum flaw { IS_NULL, IS_MISALIGNED, IS_ZEROED, IS_PAINTED, IS_ANOTHER_STRUCT };

static enum flaw flaw;
static int victim, seen;
static gridstep_status wanted;

/* Hands a pointer on, unless it is this turn's victim and can have this turn's flaw. */
static void *pass(const void *pointer, bool can_have_flaw) {
  static const size_t zeroed[1] = {0}, painted[1] = {SIZE_MAX / 3};
  const uintptr_t spoilt[] = {0, (uintptr_t)pointer + 1, (uintptr_t)zeroed, (uintptr_t)painted,
                              pointer == &field ? (uintptr_t)&map : (uintptr_t)&field};
  if (!can_have_flaw || seen++ != victim) return (void *)(uintptr_t)pointer;
  wanted = flaw >= IS_ZEROED ? GRIDSTEP_ERROR_NOT_INITIALIZED : GRIDSTEP_ERROR_BAD_POINTER;
  return (void *)spoilt[flaw];
}

/* An opaque struct; what is aligned to a byte; to more; and the same, where null is allowed. */
#define S(name) pass(&name, true)
#define BYTES(pointer) pass(pointer, flaw == IS_NULL)
#define WORDS(pointer) pass(pointer, flaw < IS_ZEROED)
#define MAYBE(pointer) pass(pointer, flaw == IS_MISALIGNED)

/* Makes the call once for each pointer in it, until a turn has no victim. */
#define TRY(call)                                    \
  for (victim = 0, seen = 1; victim < seen; victim++) { \
    seen = 0, wanted = GRIDSTEP_OK;                  \
    const gridstep_status got = gridstep_##call;     \
    if (wanted) expect(wanted, got, HERE #call);     \
  }

static const gridstep_pos a = {0, 0}, b = {0, 1};
static const gridstep_dynamics dynamics = {180, 10000, 1000, 4000, 0};
static const gridstep_move_prices prices = {1, 1, 1};
static const gridstep_box_task task = {{0, 0}, {0, 1}, {0, 1}};
static const gridstep_costs costs = {1, 1, 1};
static gridstep_map copy;
static gridstep_maneuver maneuver;
static gridstep_weighted_step move;
static gridstep_advice advice;
static gridstep_step step;
static gridstep_command command;
static gridstep_pos pos;
static uint8_t bytes[16], byte;
static uint32_t total;
static size_t length;
static bool answer;

static void spoil_maps(void) {
  TRY(map_make_maze(S(copy), 1, 2, 0))
  OK(gridstep_map_make_maze(&copy, 1, 2, 0));
  TRY(map_get_wall(S(copy), a, 0, BYTES(&byte)))
  TRY(map_set_wall(S(copy), a, 1, 0))
  TRY(map_treat_unknown_as(S(copy), 0))
  TRY(map_get_unknown_as(S(copy), BYTES(&byte)))
  TRY(map_read_maze(S(copy), BYTES("."), 1, NULL, BYTES(&pos), 1, MAYBE(&length), NULL))
  TRY(map_read_grid(S(copy), BYTES("."), 1, NULL, NULL))
  TRY(map_make_grid(S(copy), 1, 2))
  OK(gridstep_map_make_grid(&copy, 1, 2));
  TRY(map_get_size(S(copy), BYTES(&byte), BYTES(&byte)))
  TRY(map_get_cell(S(copy), a, BYTES(&byte)))
  TRY(map_set_cell(S(copy), a, 0))
  TRY(map_write(S(copy), BYTES(bytes), 1, WORDS(&length)))
}

/* All the calls of a solver that has a route or a plan. */
#define TRY_SOLVER(kind, solve, ...)                                           \
  TRY(kind##_##solve(S(kind), S(map), __VA_ARGS__, MAYBE(&total)))             \
  TRY(kind##_start(S(kind), S(map), __VA_ARGS__))                              \
  TRY(kind##_resume(S(kind), S(map), 1, MAYBE(&total)))                        \
  TRY(kind##_next_step(S(kind), S(map), BYTES(&step)))                         \
  TRY(kind##_next_command(S(kind), S(map), WORDS(&command)))                   \
  TRY(kind##_all_steps(S(kind), S(map), BYTES(&step), 1, WORDS(&length)))      \
  TRY(kind##_all_commands(S(kind), S(map), WORDS(&command), 1, WORDS(&length))) \
  TRY(kind##_rewind(S(kind)))                                                  \
  TRY(kind##_end(S(kind), BYTES(&pos)))

static void spoil_solvers(void) {
  TRY_SOLVER(walker, route, a, 0, b)
  TRY_SOLVER(pusher, plan, task, 0)
  TRY_SOLVER(heading_walker, route, a, 0, BYTES(&b), 1, costs)
  TRY_SOLVER(heading_pusher, plan, task, 0, costs)
  TRY(walker_moves(S(walker), S(map), a, b, MAYBE(&total)))
  TRY(pusher_pushes(S(pusher), S(map), task, MAYBE(&total)))
  TRY(heading_walker_cost(S(heading_walker), S(map), a, 0, BYTES(&b), 1, costs, MAYBE(&total)))
  TRY(heading_pusher_cost(S(heading_pusher), S(map), task, 0, costs, MAYBE(&total)))
  TRY(field_fill(S(field), S(map), BYTES(&b), 1))
  TRY(field_start(S(field), S(map), BYTES(&b), 1))
  TRY(field_resume(S(field), S(map), 1))
  TRY(field_moves(S(field), a, MAYBE(&total)))
  TRY(field_next_step(S(field), S(map), a, 0, BYTES(&step)))
}

static void spoil_sets(void) {
  TRY(cell_set_clear(S(cells)))
  TRY(cell_set_insert(S(cells), a))
  TRY(cell_set_insert_all(S(cells), BYTES(&a), 1))
  TRY(cell_set_remove(S(cells), a))
  TRY(cell_set_contains(S(cells), a, BYTES(&answer)))
  TRY(cell_set_len(S(cells), WORDS(&length)))
  TRY(cell_set_all_cells(S(cells), BYTES(&pos), 1, WORDS(&length)))
  TRY(cell_set_nearest(S(cells), a, BYTES(&pos)))
  TRY(cell_set_get_row_bits(S(cells), 0, BYTES(bytes), 1, WORDS(&length)))
  TRY(cell_set_set_row_bits(S(cells), 0, BYTES(bytes), 1))
  TRY(cell_set_pack(S(cells), BYTES(bytes), 1, MAYBE(&length)))
  TRY(cell_set_load(S(cells), BYTES(bytes), 1, MAYBE(&length)))
  TRY(cell_set_union(S(cells), S(goals)))
  TRY(cell_set_intersection(S(cells), S(goals)))
  TRY(cell_set_difference(S(cells), S(goals)))
  TRY(cell_set_grown(S(goals), 0, 1, S(cells)))
  TRY(map_get_row_bits(S(map), 0, BYTES(bytes), 1, WORDS(&length)))
  TRY(map_set_row_bits(S(copy), 0, BYTES(bytes), 1))
  TRY(map_get_floor(S(map), S(cells)))
  TRY(map_get_walls(S(map), S(cells)))
  TRY(map_from_floor(S(copy), 1, 1, S(cells)))
  TRY(map_with_walls(S(map), S(cells), S(copy)))
  TRY(map_with_margin(S(map), 0, 1, S(copy)))
  TRY(map_nearest_floor(S(map), a, BYTES(&pos)))
  TRY(map_pack(S(map), BYTES(bytes), 1, MAYBE(&length)))
  TRY(map_load_grid(S(copy), BYTES(bytes), 1, MAYBE(&length)))
  TRY(map_load_maze(S(copy), BYTES(bytes), 1, MAYBE(&length)))
}

static void spoil_mice(void) {
  TRY(mouse_reset(S(mouse), 1, 2))
  TRY(mouse_get_size(S(mouse), BYTES(&byte), BYTES(&byte)))
  TRY(mouse_begin(S(mouse), a, 0, S(goals)))
  TRY(mouse_begin_with_goal_list(S(mouse), a, 0, BYTES(&b), 1))
  TRY(mouse_step(S(mouse), a, 0, 1, 1, 0, BYTES(&advice)))
  TRY(mouse_step_with(S(mouse), S(racer), WORDS(&times), a, 0, 1, 1, 0, BYTES(&advice)))
  TRY(mouse_start_step(S(mouse), a, 0, 1, 1, 0))
  TRY(mouse_resume(S(mouse), 1, BYTES(&advice)))
  TRY(mouse_resume_with(S(mouse), S(racer), WORDS(&times), 1, BYTES(&advice)))
  TRY(mouse_run_step(S(mouse), a, 0, BYTES(&step)))
  TRY(mouse_resume_run(S(mouse), a, 0, 1, BYTES(&step)))
  TRY(mouse_pack(S(mouse), BYTES(bytes), 1, MAYBE(&length)))
  TRY(mouse_load(S(mouse), BYTES(bytes), 1, MAYBE(&length)))
  TRY(mouse_get_maze(S(mouse), S(copy)))
  TRY(explorer_reset(S(explorer), 1, 2))
  TRY(explorer_get_size(S(explorer), BYTES(&byte), BYTES(&byte)))
  TRY(explorer_get_wall(S(explorer), a, 0, BYTES(&byte)))
  TRY(explorer_set_wall(S(explorer), a, 1, 0))
  TRY(explorer_set_goals(S(explorer), S(goals)))
  TRY(explorer_set_goal_list(S(explorer), BYTES(&b), 1))
  TRY(explorer_sense(S(explorer), a, 0, 1, 1, 0, NULL))
  TRY(explorer_next_step(S(explorer), a, 0, BYTES(&step)))
  TRY(explorer_resume(S(explorer), a, 1))
  TRY(explorer_moves(S(explorer), a, MAYBE(&total)))
  TRY(explorer_get_visited(S(explorer), S(cells)))
  TRY(explorer_unexplored(S(explorer), a, 0, S(cells)))
  TRY(explorer_unexplored_along(S(explorer), a, BYTES(bytes), 1, S(cells)))
  TRY(explorer_unexplored_along_run(S(explorer), S(racer), S(map), S(cells)))
  TRY(explorer_set_maze(S(explorer), S(map)))
  TRY(explorer_pack(S(explorer), BYTES(bytes), 1, MAYBE(&length)))
  TRY(explorer_load(S(explorer), BYTES(bytes), 1, MAYBE(&length)))
  TRY(explorer_get_maze(S(explorer), S(copy)))
  TRY(run_times_from_dynamics(WORDS(&times), WORDS(&dynamics)))
  TRY(run_times_time_of(WORDS(&times), BYTES(&a.row), 1, WORDS(&total)))
  TRY(run_times_maneuvers(WORDS(&times), BYTES(&a.row), 1, BYTES(&maneuver), 1, WORDS(&length)))
  TRY(racer_race(S(racer), S(map), 0, a, S(goals), WORDS(&times), MAYBE(&total)))
  TRY(racer_start(S(racer), S(map), 0, a, S(goals), WORDS(&times)))
  TRY(racer_resume(S(racer), S(map), 1, MAYBE(&total)))
  TRY(racer_next_maneuver(S(racer), S(map), BYTES(&maneuver)))
  TRY(racer_next_step(S(racer), S(map), BYTES(&step)))
  TRY(racer_all_maneuvers(S(racer), S(map), BYTES(&maneuver), 1, WORDS(&length)))
  TRY(racer_rewind(S(racer)))
  TRY(racer_heading(S(racer), BYTES(&byte)))
  TRY(racer_end(S(racer), BYTES(&pos)))
}

static void spoil_walkers(void) {
#define W S(weighted_walker)
  TRY(weighted_walker_cost(W, S(map), BYTES(bytes), 2, a, S(goals), prices, MAYBE(&total)))
  TRY(weighted_walker_route(W, S(map), BYTES(bytes), 2, a, S(goals), prices, MAYBE(&total)))
  TRY(weighted_walker_start(W, S(map), a, S(goals), prices))
  TRY(weighted_walker_resume(W, S(map), BYTES(bytes), 2, 1, MAYBE(&total)))
  TRY(weighted_walker_next_step(W, S(map), BYTES(&move)))
  TRY(weighted_walker_all_steps(W, S(map), BYTES(&move), 1, WORDS(&length)))
  TRY(weighted_walker_start_from(W, S(map), a))
  OK(gridstep_weighted_walker_start(&weighted_walker, &map, a, &goals, prices));
  TRY(weighted_walker_route_from(W, S(map), BYTES(bytes), 2, a, MAYBE(&total)))
  TRY(weighted_walker_next_waypoint(W, S(map), a, BYTES(&pos)))
  TRY(walker_next_waypoint(S(walker), S(map), a, BYTES(&pos)))
  TRY(map_has_line_of_sight(S(map), a, b, BYTES(&answer)))
  TRY(weighted_walker_rewind(W))
  TRY(weighted_walker_end(W, BYTES(&pos)))
  TRY(walker_route_to_any(S(walker), S(map), 0, a, 0, S(goals), MAYBE(&total)))
  TRY(walker_start_to_any(S(walker), S(map), 0, a, 0, S(goals)))
  TRY(walker_resume_to_any(S(walker), S(map), S(goals), 1, MAYBE(&total)))
  TRY(walker_moves_to_any(S(walker), S(map), 0, a, S(goals), MAYBE(&total)))
  TRY(walker_nearest_goal(S(walker), S(map), 0, a, S(goals), BYTES(&pos)))
  TRY(walker_cells_within(S(walker), S(map), 0, a, 1, S(cells)))
  TRY(walker_nearest_reachable(S(walker), S(map), 0, a, b, BYTES(&pos)))
  TRY(walker_start_toward(S(walker), S(map), 0, a, 0, b))
  TRY(walker_resume_toward(S(walker), S(map), 1, MAYBE(&total)))
  TRY(heading_walker_start_to_pose(S(heading_walker), S(map), 0, a, 0, b, 0, costs))
  TRY(heading_walker_route_to_pose(S(heading_walker), S(map), 0, a, 0, b, 0, costs, MAYBE(&total)))
  TRY(pusher_reachable_cells(S(pusher), S(map), a, b, S(cells)))
  TRY(pusher_dead_cells(S(pusher), S(map), S(goals), S(cells)))
}

void test_pointers(void) {
  for (flaw = IS_NULL; flaw <= IS_ANOTHER_STRUCT; flaw++) {
    OK(gridstep_map_make_grid(&map, 1, 2));
    OK(gridstep_map_init(&copy));
    aim_at(b);
    spoil_maps();
    spoil_solvers();
    spoil_sets();
    spoil_mice();
    spoil_walkers();
  }
}
