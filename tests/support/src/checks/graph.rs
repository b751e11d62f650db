//! The `graph` target: `Graph` against the reference's adjacency list.

use super::ShowOnPanic;
use super::convert::{grid_of, maze_of, unknown};
use super::dice::{Lot, short};
use super::input::{LongWalkInput, drawn};
use super::puzzle::Puzzle;
use crate::reference::graph::AdjacencyList;
use arbitrary::{Arbitrary, Result, Unstructured};
use gridstep::{Graph, GraphError};

/// A map, and edges for a graph that is no map.
#[derive(Debug)]
pub struct GraphInput {
    pub map: Puzzle,
    pub pairs: Vec<[u16; 2]>,
    /// Now and then, how many edges to offer the largest graph.
    pub crowd: Option<u16>,
}

impl<'a> Arbitrary<'a> for GraphInput {
    fn arbitrary(u: &mut Unstructured<'a>) -> Result<Self> {
        let crowd = match Lot::of(u).affords(1021, 1) {
            _ if u.peek_bytes(6) == Some(b"crowd\n") && u.len() == 6 => Some(u16::MAX),
            true if drawn(u).is_none() => Some(u.arbitrary()?),
            _ => None,
        };
        let map = LongWalkInput::arbitrary(u)?.0;
        let count = u.len().min(64) / 2;
        let mut node = || match u.int_in_range(0..=15)? {
            node @ 0..13 => Ok(node),
            _ => short(u),
        };
        let pairs = (0..count).map(|_| Ok([node()?, node()?]));
        let pairs = pairs.collect::<Result<_>>()?;
        Ok(GraphInput { map, pairs, crowd })
    }
}

#[cfg_attr(fuzzing, inline)]
pub fn check(input: &GraphInput) {
    check_map(&input.map);
    check_edges(&input.pairs);
    input.crowd.into_iter().for_each(check_crowd);
}

/// The graph of the puzzle's map. It has room for every edge of an open 32 by 32 map, and no more.
#[cfg_attr(fuzzing, inline)]
pub fn check_map(puzzle: &Puzzle) {
    let (_shown, board) = (ShowOnPanic(puzzle), &puzzle.board);
    let mut graph = Graph::<1024, 1984>::from_map(&grid_of::<32, 32, 1>(board)).unwrap();
    if puzzle.is_maze {
        let maze = maze_of::<32, 32>(board);
        graph.set_map(&maze.view(unknown(board))).unwrap();
    }
    let node = |(row, col)| row * board.cols + col;
    let (list, from) = (AdjacencyList::from_board(board), node(puzzle.start.player));
    let moves = list.fewest_moves(from);
    let reached = Vec::from_iter((0..moves.len()).filter(|&node| moves[node].is_some()));
    let farthest = (0..moves.len()).max_by_key(|&node| moves[node]);
    let some = reached.into_iter().step_by(moves.len().div_ceil(16));
    let goals = some.chain(farthest).chain([node(puzzle.goals[0])]);
    check_routes(&mut graph, &list, from, goals);
}

/// A small graph that is no grid. Each pair is an edge to insert and then a route to find. Some
/// name a node that does not exist, and late ones find the graph full.
#[cfg_attr(fuzzing, inline)]
fn check_edges(pairs: &[[u16; 2]]) {
    let (_shown, nodes, most) = (ShowOnPanic(pairs), 12, 14);
    let mut graph = Graph::<12, 14>::new();
    let (mut list, mut edges, mut previous) = (AdjacencyList::new(nodes.into()), 0, 0);
    for &[a, b] in pairs {
        let outcome = graph.insert_edge(a, b);
        if let Some(node) = [a, b].into_iter().find(|&node| node >= nodes) {
            let error = Some(GraphError::NoSuchNode { node, nodes });
            assert_eq!(outcome.err(), error);
            assert_eq!(graph.moves(a, b).err(), error);
            assert_eq!(graph.route(a, b).err(), error);
            continue;
        }
        let (a, b) = (usize::from(a), usize::from(b));
        let is_new = a != b && !list.neighbors[a].contains(&b);
        let error = (is_new && edges == most).then_some(GraphError::Full { edges });
        assert_eq!(outcome.err(), error);
        if is_new && error.is_none() {
            list.insert_edge(a, b);
            edges += 1;
        }
        check_routes(&mut graph, &list, b, [a, previous]);
        previous = a;
    }
}

/// The largest graph, in which one hub after another is joined to every node, for as long as there
/// are `offers` and room.
#[cfg_attr(fuzzing, inline)]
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
        check_routes(&mut graph, &list, hub, [node, NODES - 1]);
    }
}

fn check_routes<const NODES: usize, const EDGES: usize>(
    graph: &mut Graph<NODES, EDGES>,
    list: &AdjacencyList,
    from: usize,
    goals: impl IntoIterator<Item = usize>,
) {
    let moves = list.fewest_moves(from);
    for to in goals {
        let right = moves[to].map(|moves| moves as u32);
        assert_eq!(graph.moves(to as u16, from as u16), Ok(right), "from {to}");
        let route = graph.route(from as u16, to as u16).unwrap();
        assert_eq!(route.as_ref().map(|it| it.moves()), right, "to {to}");
        if let Some(route) = route {
            let (len, nodes) = (route.len(), route.take(NODES).map(usize::from));
            let follow = |(at, len): (usize, usize), next| {
                (list.neighbors[at].contains(&next)).then_some((next, len + 1))
            };
            assert_eq!({ nodes }.try_fold((from, 0), follow), Some((to, len)));
            assert_eq!(Some(len as u32), right, "the route to {to}");
        }
    }
}
