//! `Graph`: exact routes, and errors that change nothing.

use gridstep::{Graph, GraphError, Grid, grid};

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
fn the_smallest_graph_is_a_constant() {
    let mut graph = const { Graph::<1, 0>::new() };
    assert_eq!(graph.moves(0, 0), Ok(Some(0)));
    assert!(nodes(&mut graph, 0, 0).is_empty());
}

#[test]
fn a_grid_numbers_its_cells_by_row() {
    let grid: Grid = grid!("....\n.##.\n..#.");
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
fn a_map_replaces_all_edges_or_none() {
    let floor = |rows, cols| Grid::<4>::new(rows, cols).unwrap();
    let mut graph: Graph<4, 3> = Graph::new();
    graph.insert_edge(0, 3).unwrap();
    let full = GraphError::Full { edges: 3 };
    assert_eq!(graph.set_map(&floor(2, 2)), Err(full));
    assert_eq!(format!("{graph:?}"), "Graph[0-3]");
    assert_eq!(graph.set_map(&floor(4, 1)), Ok(()));
    assert_eq!(format!("{graph:?}"), "Graph[0-1, 1-2, 2-3]");
    assert_eq!(nodes(&mut graph, 0, 3), [1, 2, 3]);
}

#[test]
fn the_largest_map_fits_the_stated_capacity() {
    let floor: Grid<32> = Grid::new(32, 32).unwrap();
    let mut graph = Graph::<1024, { 2 * 1024 - 32 - 32 }>::from_map(&floor).unwrap();
    assert_eq!(graph.moves(0, 1023), Ok(Some(62)));
}
