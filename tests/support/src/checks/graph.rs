//! The `graph` target: `Graph` against the reference's adjacency list, and against `Walker`.

use super::ShowOnPanic;
use super::answer::as_outcome;
use super::input::GraphInput;
use super::puzzle::Puzzle;
use super::rig::{Solver, rig_for};
use crate::reference::graph::AdjacencyList;
use gridstep::{Graph, GraphError};

#[cfg_attr(not(fuzzing), inline)]
pub fn check(input: &GraphInput) {
    check_map(&input.map.0);
    check_edges(&input.pairs);
    input.crowd.into_iter().for_each(check_crowd);
}

/// The graph of the puzzle's map.
#[cfg_attr(not(fuzzing), inline)]
pub fn check_map(puzzle: &Puzzle) {
    let _shown = ShowOnPanic(puzzle);
    let mut rig = rig_for(puzzle);
    let mut graph = rig.graph().expect("any map fits");
    let list = AdjacencyList::from_board(&puzzle.board);
    let node = |(row, col)| row * puzzle.board.cols + col;
    let from = node(puzzle.start.player);
    let moves = check_route(&mut graph, &list, from, node(puzzle.goals[0]));
    assert_eq!(
        rig.count(Solver::Walker, puzzle),
        as_outcome(moves),
        "Walker (left) disagrees"
    );
    check_route(&mut graph, &list, list.neighbors.len() - 1, from);
}

/// A small graph that is no grid. Each pair is an edge to insert and then a route to find. Some
/// name a node that does not exist, and late ones find the graph full.
fn check_edges(pairs: &[(u8, u8)]) {
    const NODES: usize = 12;
    const EDGES: usize = 14;
    let _shown = ShowOnPanic(pairs);
    let mut graph = Graph::<NODES, EDGES>::new();
    let (mut list, mut edges) = (AdjacencyList::new(NODES), 0);
    let mut previous = 0;
    for &(a, b) in pairs {
        let [a, b] = [a, b].map(|node| usize::from(node) % (NODES + 1));
        let result = graph.insert_edge(a as u16, b as u16);
        if a.max(b) == NODES {
            let error = GraphError::NoSuchNode {
                node: NODES as u16,
                nodes: NODES as u16,
            };
            assert_eq!(result, Err(error));
            assert_eq!(graph.moves(a as u16, b as u16), Err(error));
            continue;
        }
        if a == b || list.neighbors[a].contains(&b) {
            assert_eq!(result, Ok(()));
        } else if edges == EDGES {
            assert_eq!(
                result,
                Err(GraphError::Full {
                    edges: EDGES as u16
                })
            );
        } else {
            assert_eq!(result, Ok(()));
            list.insert_edge(a, b);
            edges += 1;
        }
        check_route(&mut graph, &list, a, b);
        check_route(&mut graph, &list, previous, b);
        previous = a;
    }
}

/// The largest graph, in which one hub after another is joined to every node, for as long as there
/// are `offers` and room.
fn check_crowd(offers: u16) {
    const NODES: usize = 1024;
    const EDGES: usize = 32_767;
    let _shown = ShowOnPanic(offers);
    let mut graph = Box::new(Graph::<NODES, EDGES>::new());
    let (mut list, mut edges) = (AdjacencyList::new(NODES), Vec::new());
    for offer in 0..usize::from(offers) {
        let (node, hub) = (offer % NODES, offer / NODES);
        let is_new = node != hub && !list.neighbors[node].contains(&hub);
        let is_refused = graph.insert_edge(node as u16, hub as u16).is_err();
        assert_eq!(is_refused, is_new && edges.len() == EDGES, "offer {offer}");
        if is_new && !is_refused {
            list.insert_edge(node, hub);
            edges.push((node, hub));
        }
    }
    for &(node, hub) in edges.iter().rev().step_by(edges.len() / 4 + 1) {
        check_route(&mut graph, &list, node, hub);
        check_route(&mut graph, &list, NODES - 1, hub);
    }
}

fn check_route<const NODES: usize, const EDGES: usize>(
    graph: &mut Graph<NODES, EDGES>,
    list: &AdjacencyList,
    from: usize,
    to: usize,
) -> Option<u64> {
    let moves = list.fewest_moves(from)[to];
    let found = graph.moves(from as u16, to as u16).unwrap();
    assert_eq!(
        found.map(u64::from),
        moves,
        "Graph (left) miscounts from {from} to {to}"
    );

    let route = graph.route(from as u16, to as u16).unwrap();
    let route = route.map(|route| Vec::from_iter(route.take(NODES).map(usize::from)));
    assert_eq!(
        route.as_ref().map(|nodes| nodes.len() as u64),
        moves,
        "{route:?}"
    );
    if let Some(nodes) = &route {
        let follow = |at: usize, &next: &usize| list.neighbors[at].contains(&next).then_some(next);
        assert_eq!(
            nodes.iter().try_fold(from, follow),
            Some(to),
            "from {from} by {nodes:?}"
        );
    }
    moves
}
