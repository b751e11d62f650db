//! `Graph`: exact routes, and errors that change nothing.

use gridstep::{Direction, Graph, GraphError, Grid, Maze, Pos, Unknown, Wall};

fn nodes<const N: usize, const E: usize>(graph: &mut Graph<N, E>, from: u16, to: u16) -> Vec<u16> {
    graph.route(from, to).unwrap().unwrap().collect()
}

#[test]
fn a_route_knows_its_length_as_it_is_read() {
    let mut graph: Graph<3, 2> = Graph::new();
    graph.insert_edge(0, 1).unwrap();
    graph.insert_edge(2, 1).unwrap();
    let mut route = graph.route(2, 0).unwrap().unwrap();
    assert_eq!(route.size_hint(), (2, Some(2)));
    assert_eq!((route.len(), route.next()), (2, Some(1)));
    assert_eq!(format!("{route:?}"), "GraphRoute(1 moves from node 1)");
    assert_eq!((route.size_hint(), route.moves()), ((1, Some(1)), 2));
    assert_eq!(route.next(), Some(0));
    assert_eq!((route.next(), route.next(), route.len()), (None, None, 0));
}

#[test]
fn a_refused_edge_leaves_the_graph_as_it_was() {
    let mut graph: Graph<4, 2> = Graph::new();
    for (a, b) in [(0, 1), (1, 0), (2, 2)] {
        graph.insert_edge(a, b).unwrap();
    }
    let missing = GraphError::NoSuchNode { node: 4, nodes: 4 };
    assert_eq!(graph.insert_edge(0, 4), Err(missing));
    assert_eq!(graph.insert_edge(4, 0), Err(missing));
    graph.insert_edge(1, 2).unwrap();
    assert_eq!(graph.insert_edge(2, 3), Err(GraphError::Full { edges: 2 }));
    assert_eq!(graph.insert_edge(2, 1), Ok(()), "it is there already");

    assert_eq!(format!("{graph:?}"), "Graph[0-1, 1-2]");
    assert_eq!(graph.moves(0, 3), Ok(None));
    assert_eq!(graph.moves(4, 0), Err(missing));
    assert_eq!(graph.moves(0, 4), Err(missing));
    assert_eq!(nodes(&mut graph, 0, 2), [1, 2]);
}

#[test]
fn the_smallest_graph_is_a_constant() {
    let mut graph = const { Graph::<1, 0>::new() };
    assert_eq!(graph.moves(0, 0), Ok(Some(0)));
    assert_eq!(nodes(&mut graph, 0, 0), []);
}

#[test]
fn the_widest_and_the_deepest_search_fit() {
    let mut star: Graph<1024, 1023> = Graph::new();
    let mut chain = star.clone();
    for node in 1..1024 {
        star.insert_edge(0, node).unwrap();
        chain.insert_edge(node - 1, node).unwrap();
    }
    for node in 1..1024 {
        assert_eq!(nodes(&mut star, node, 0), [0]);
    }
    assert_eq!(nodes(&mut chain, 0, 1023), Vec::from_iter(1..1024));
}

#[test]
fn the_most_edges_fit() {
    let mut graph: Box<Graph<257, 32767>> = Box::default();
    let mut pairs = (0..257).flat_map(|a| (0..a).map(move |b| (a, b)));
    for (a, b) in pairs.by_ref().take(32767) {
        graph.insert_edge(a, b).unwrap();
    }
    assert_eq!(pairs.next(), Some((256, 127)));
    let full = GraphError::Full { edges: 32767 };
    assert_eq!(graph.insert_edge(256, 127), Err(full));
    assert_eq!(graph.moves(256, 126), Ok(Some(1)));
    assert_eq!(graph.moves(256, 127), Ok(Some(2)));
}

#[test]
fn a_grid_numbers_its_cells_by_row() {
    let picture = [
        b"....", //
        b".##.", //
        b"..#.",
    ];
    let is_floor = |pos: Pos| picture[usize::from(pos.row)][usize::from(pos.col)] == b'.';
    let grid: Grid = Grid::from_fn(3, 4, is_floor).unwrap();
    let mut graph: Graph<12, 8> = Graph::from_map(&grid).unwrap();
    assert_eq!(nodes(&mut graph, 9, 11), [8, 4, 0, 1, 2, 3, 7, 11]);
    assert_eq!(graph.moves(0, 5), Ok(None));

    let too_few_edges = Graph::<12, 7>::from_map(&grid).unwrap_err();
    assert_eq!(too_few_edges.to_string(), "the graph is full at 7 edges");
    let too_few_nodes = Graph::<11, 8>::from_map(&grid).unwrap_err();
    assert_eq!(
        too_few_nodes.to_string(),
        "the map has 12 cells, but the graph has only 11 nodes"
    );
    assert_eq!(
        graph.moves(12, 0).unwrap_err().to_string(),
        "there is no node 12: nodes are below 12"
    );
}

#[test]
fn a_maze_gives_the_edges_of_its_view() {
    // +---+---+
    // | 0 | 1 |
    // + ? + ? +
    // | 2 ? 3 |
    // +---+---+
    let mut maze: Maze = Maze::new(2, 2, Wall::Unknown).unwrap();
    maze.set_wall(Pos::new(0, 0), Direction::Right, Wall::Closed)
        .unwrap();
    let graph = |unknown| Graph::<4, 4>::from_map(&maze.view(unknown)).unwrap();
    assert_eq!(nodes(&mut graph(Unknown::Open), 0, 1), [2, 3, 1]);
    assert_eq!(graph(Unknown::Closed).moves(0, 1), Ok(None));
}

#[test]
fn a_map_replaces_all_edges_or_none() {
    let floor = |rows, cols| Grid::<4>::new(rows, cols).unwrap();
    let mut graph: Graph<4, 3> = Graph::new();
    graph.insert_edge(0, 3).unwrap();
    let full = GraphError::Full { edges: 3 };
    assert_eq!(graph.set_map(&floor(2, 2)), Err(full));
    assert_eq!(format!("{graph:?}"), "Graph[0-3]");
    assert_eq!(graph.set_map(&floor(4, 1)), Ok(()));
    assert_eq!(nodes(&mut graph, 0, 3), [1, 2, 3]);
}

#[test]
fn the_largest_map_fits_the_stated_capacity() {
    let floor: Grid<32> = Grid::new(32, 32).unwrap();
    let mut graph = Graph::<1024, { 2 * 1024 - 32 - 32 }>::from_map(&floor).unwrap();
    assert_eq!(graph.moves(0, 1023), Ok(Some(62)));
}
