//! The suite's own parts: the reference is right, the judge rejects what it should, a printed
//! puzzle reads back, and the generators make puzzles worth solving.

use crate::cases::cases;
use crate::puzzle;
use crate::random::inputs;
use gridstep::{Direction, Step};
use support::checks::answer::{best_total, check_answer, check_steps, play, reference_totals};
use support::checks::input::{AnyInput, PushInput, WalkInput};
use support::checks::puzzle::Puzzle;
use support::checks::rig::{Solver, rig_for};

fn reference_total(solver: Solver, puzzle: &Puzzle) -> Option<u64> {
    best_total(puzzle, &reference_totals(solver, puzzle))
}

#[test]
fn the_reference_gives_the_known_answers() {
    for (kind, solver) in [("walk", Solver::Walker), ("push", Solver::Pusher)] {
        for case in cases(kind) {
            assert_eq!(
                reference_total(solver, &case.puzzle),
                case.expected,
                "{:?}",
                case.puzzle
            );
        }
    }
}

fn judge(lurd: &str, pushes: u64) {
    let step = |letter: char| {
        let direction = Direction::ALL["urdl".find(letter.to_ascii_lowercase()).unwrap()];
        if letter.is_uppercase() {
            Step::Push(direction)
        } else {
            Step::Walk(direction)
        }
    };
    let puzzle = puzzle(
        "
        S.#.
        ..BT
        ",
    );
    check_steps(
        Solver::Pusher,
        &puzzle,
        &Vec::from_iter(lurd.chars().map(step)),
        pushes,
    );
}

#[test]
fn the_judge_takes_a_good_plan() {
    judge("drR", 1);
}

macro_rules! the_judge_rejects {
    ($($name:ident: $lurd:literal, $pushes:literal => $message:literal,)*) => {$(
        #[test]
        #[should_panic = $message]
        fn $name() {
            judge($lurd, $pushes);
        }
    )*};
}

the_judge_rejects! {
    a_step_into_a_wall: "rr", 1 => "step 1 is illegal",
    a_push_called_a_walk: "drr", 1 => "step 2 is illegal",
    a_push_off_the_map: "drRR", 2 => "step 3 is illegal",
    a_longer_walk: "rldrR", 1 => "the walk before step 4",
    a_plan_that_stops_short: "dr", 0 => "ends at",
    a_walk_after_the_end: "drRl", 1 => "walks after the last push",
    a_wrong_total: "drR", 2 => "do not add up",
}

#[test]
fn a_printed_puzzle_reads_back() {
    for AnyInput(puzzle) in inputs(1000) {
        let printed = format!("{puzzle:?}");
        assert_eq!(crate::puzzle(printed.split('"').nth(1).unwrap()), puzzle);
    }
}

#[test]
fn the_eight_orientations_differ() {
    let all = puzzle("S.\n#.\n.T").orientations();
    assert!((0..8).all(|index| !all[..index].contains(&all[index])));
}

const SAMPLE: u64 = 2000;

/// `cargo test --test solvers share -- --nocapture` prints the shares.
fn assert_share(what: &str, count: usize, least_percent: u64) {
    let percent = count as u64 * 100 / SAMPLE;
    println!("{percent:3}% {what}");
    assert!(percent >= least_percent, "only {percent}% {what}");
}

#[test]
fn a_good_share_of_walks_needs_a_detour() {
    let (mut solvable, mut detours, mut wide) = (0, 0, 0);
    for input in inputs::<WalkInput>(SAMPLE) {
        let (from, to) = (input.0.start.player, input.0.goals[0]);
        let straight = (from.0.abs_diff(to.0) + from.1.abs_diff(to.1)) as u64;
        let moves = reference_total(Solver::Walker, &input.0);
        solvable += usize::from(moves > Some(0));
        detours += usize::from(moves > Some(straight));
        wide += usize::from(input.0.board.cols == 32);
    }
    assert_share("of walks have a route of a move or more", solvable, 60);
    assert_share("of walks need a detour", detours, 15);
    assert_share("of walks are 32 wide", wide, 5);
}

/// Whether the player leaves the 3×3 ring round the box between two pushes.
fn goes_a_long_way_round(puzzle: &Puzzle, steps: &[Step]) -> bool {
    let mut state = puzzle.start;
    let mut has_pushed = false;
    steps.iter().any(|&step| {
        state = play(&puzzle.board, state, step).unwrap();
        has_pushed |= matches!(step, Step::Push(_));
        let (player, box_at) = (state.player, state.cargo());
        has_pushed && player.0.abs_diff(box_at.0).max(player.1.abs_diff(box_at.1)) > 1
    })
}

#[test]
fn a_good_share_of_pushes_needs_a_long_way_round() {
    let (mut solvable, mut unsolvable, mut long_way, mut wide) = (0, 0, 0, 0);
    for input in inputs::<PushInput>(SAMPLE) {
        let pushes = reference_total(Solver::Pusher, &input.0);
        let rig = &mut *rig_for(Solver::Pusher, &input.0);
        let steps = check_answer(rig, Solver::Pusher, &input.0, pushes);
        solvable += usize::from(pushes > Some(0));
        unsolvable += usize::from(pushes.is_none());
        long_way += usize::from(goes_a_long_way_round(&input.0, &steps));
        wide += usize::from(input.0.board.cols == 32);
    }
    assert_share("of pushes have a plan of a push or more", solvable, 50);
    assert_share("of pushes have none", unsolvable, 15);
    assert_share("of pushes need a long way round the box", long_way, 15);
    assert_share("of pushes are 32 wide", wide, 3);
}
