//! The explicit form of the walk: nodes, edges and a breadth-first search.

mod error;
mod route;
mod storage;

pub use error::GraphError;
pub use route::GraphRoute;

use super::shared::Proven;
use crate::geometry::{Direction, Pos, positions};
use crate::maps::Map;
use core::fmt;
use heapless::Deque;
use storage::{Entry, Link, MAX_EDGES, MAX_NODES, NodeSet, neighbors};

/// An undirected graph and the memory to search it, for junction maps that are no grid.
///
/// Its nodes are the numbers below `NODES`, which is 1 to 1,024. It holds up to `EDGES` edges, at
/// most 32,767, each one move long. It takes 6 bytes a node and 8 an edge, and about 150 more.
/// On a grid, [`Walker`](crate::Walker) gives the same answers in far less time and memory.
///
/// ```
/// use gridstep::Graph;
///
/// // 0 - 1 - 2   4
/// //     |   |
/// //     +-- 3
/// let mut track: Graph<5, 4> = Graph::new();
/// for (a, b) in [(0, 1), (1, 2), (2, 3), (1, 3)] {
///     track.insert_edge(a, b)?;
/// }
/// assert_eq!(track.moves(0, 3)?, Some(2));
/// assert!(track.route(0, 3)?.is_some_and(|route| route.eq([1, 3])));
/// assert_eq!(track.moves(0, 4)?, None);
/// # Ok::<(), gridstep::GraphError>(())
/// ```
#[derive(Clone)]
pub struct Graph<const NODES: usize, const EDGES: usize> {
    /// The head of each node's list of neighbours.
    first: [Link; NODES],
    /// An edge is one entry in the list of each of its two nodes.
    entries: [[Entry; 2]; EDGES],
    edge_count: u16,
    /// Cannot fill: a node is queued only as it joins `visited`, so once at most in a search.
    queue: Deque<u16, NODES>,
    visited: NodeSet,
    /// For each visited node, its neighbour one move nearer the goal.
    toward_goal: [u16; NODES],
}

impl<const NODES: usize, const EDGES: usize> Graph<NODES, EDGES> {
    /// A graph with no edges. A capacity out of range does not compile:
    ///
    /// ```compile_fail
    /// const GRAPH: gridstep::Graph<2, 32768> = gridstep::Graph::new();
    /// ```
    pub const fn new() -> Self {
        const { crate::avr::assert_sound_multiplication::<Self>() };
        const {
            assert!(
                1 <= NODES && NODES <= MAX_NODES && EDGES <= MAX_EDGES,
                "gridstep: NODES must be from 1 to 1024, and EDGES at most 32767"
            );
        }
        // As a constant it is zeroed in place, and never built in parts on the stack.
        const {
            let unused = Entry {
                neighbor: 0,
                next: Link::END,
            };
            Self {
                first: [Link::END; NODES],
                entries: [[unused; 2]; EDGES],
                edge_count: 0,
                queue: Deque::new(),
                visited: NodeSet::EMPTY,
                toward_goal: [0; NODES],
            }
        }
    }

    /// The graph of `map`, in which a cell is the node `row * map.cols() + col`.
    ///
    /// A wall is a node with no edges. Any map of `r` rows and `c` columns fits in `r * c` nodes
    /// and `2 * r * c - r - c` edges.
    ///
    /// # Errors
    /// [`GraphError::MapTooLarge`] or [`GraphError::Full`], if the nodes or the edges run out.
    ///
    /// ```
    /// use gridstep::{Graph, Grid};
    ///
    /// let floor: Grid = Grid::new(3, 4).unwrap();
    /// assert_eq!(Graph::<12, 17>::from_map(&floor)?.moves(0, 11)?, Some(5));
    /// # Ok::<(), gridstep::GraphError>(())
    /// ```
    pub fn from_map<const ROWS: usize, const COLS: usize, const WORDS: usize>(
        map: &impl Map<ROWS, COLS, WORDS>,
    ) -> Result<Self, GraphError> {
        let mut graph = Self::new();
        graph.set_map(map)?;
        Ok(graph)
    }

    /// As [`from_map`](Self::from_map), but in place of this graph's edges. A graph in a `static`
    /// is filled this way with no copy on the stack.
    ///
    /// # Errors
    /// As for [`from_map`](Self::from_map). The graph is then as it was.
    pub fn set_map<const ROWS: usize, const COLS: usize, const WORDS: usize>(
        &mut self,
        map: &impl Map<ROWS, COLS, WORDS>,
    ) -> Result<(), GraphError> {
        let (nodes, edges) = (NODES as u16, EDGES as u16);
        let cells = u16::from(map.rows()) * u16::from(map.cols());
        if cells > nodes {
            return Err(GraphError::MapTooLarge { cells, nodes });
        }
        if edges_of(map).count() > EDGES {
            return Err(GraphError::Full { edges });
        }
        self.first.fill(Link::END);
        self.edge_count = 0;
        edges_of(map).try_for_each(|(a, b)| self.insert_edge(a, b))
    }

    /// Joins `a` and `b`, both ways.
    ///
    /// An edge that is there already, or that joins a node to itself, changes nothing and takes
    /// no room.
    ///
    /// # Errors
    /// [`GraphError::NoSuchNode`] or [`GraphError::Full`]. The graph is then as it was.
    pub fn insert_edge(&mut self, a: u16, b: u16) -> Result<(), GraphError> {
        Self::check_nodes([a, b])?;
        if a == b || neighbors(&self.first, self.entries.as_flattened(), a).any(|node| node == b) {
            return Ok(());
        }
        let edges = self.edge_count;
        let free = self.entries.get_mut(usize::from(edges));
        let [at_a, at_b] = free.ok_or(GraphError::Full { edges })?;
        for (entry, index, node, neighbor) in [(at_a, 2 * edges, a, b), (at_b, 2 * edges + 1, b, a)]
        {
            if let Some(first) = self.first.get_mut(usize::from(node)) {
                let next = core::mem::replace(first, Link::to(index));
                *entry = Entry { neighbor, next };
            }
        }
        self.edge_count += 1;
        high_water!(GRAPH_EDGES, self.edge_count);
        Ok(())
    }

    /// The fewest edges from `from` to `to`, or `None` if no edges lead there.
    ///
    /// # Errors
    /// [`GraphError::NoSuchNode`].
    pub fn moves(&mut self, from: u16, to: u16) -> Result<Option<u32>, GraphError> {
        Ok(self.route(from, to)?.map(|route| route.moves()))
    }

    /// A route with the fewest edges from `from` to `to`, or `None` if no edges lead there.
    ///
    /// # Errors
    /// [`GraphError::NoSuchNode`].
    pub fn route(&mut self, from: u16, to: u16) -> Result<Option<GraphRoute<'_>>, GraphError> {
        Self::check_nodes([from, to])?;
        Ok(self.search(from, to).map(|moves| GraphRoute {
            toward_goal: &self.toward_goal,
            at: from,
            left: moves,
            moves,
        }))
    }

    /// Searches backward from the goal, so that the route can be read forward.
    fn search(&mut self, from: u16, goal: u16) -> Option<u16> {
        self.queue.clear();
        self.visited = NodeSet::EMPTY;
        self.visited.insert(goal);
        self.queue.put_back(goal);

        let mut moves = 0;
        while !self.visited.contains(from) {
            if self.queue.is_empty() {
                return None;
            }
            self.visit_next_level();
            moves += 1;
        }
        high_water!(GRAPH_MOVES, moves);
        Some(moves)
    }

    /// Replaces the nodes in the queue with those one move further from the goal.
    fn visit_next_level(&mut self) {
        for _ in 0..self.queue.len() {
            let Some(node) = self.queue.pop_front() else {
                return;
            };
            for neighbor in neighbors(&self.first, self.entries.as_flattened(), node) {
                if let Some(toward_goal) = self.toward_goal.get_mut(usize::from(neighbor))
                    && self.visited.insert(neighbor)
                {
                    *toward_goal = node;
                    self.queue.put_back(neighbor);
                    high_water!(GRAPH_QUEUE, self.queue.len());
                }
            }
        }
    }

    fn check_nodes(pair: [u16; 2]) -> Result<(), GraphError> {
        let nodes = NODES as u16;
        match pair.into_iter().find(|&node| node >= nodes) {
            Some(node) => Err(GraphError::NoSuchNode { node, nodes }),
            None => Ok(()),
        }
    }
}

impl<const NODES: usize, const EDGES: usize> Default for Graph<NODES, EDGES> {
    fn default() -> Self {
        Self::new()
    }
}

/// Prints the edges in the order of their insertion, as `Graph[0-1, 1-2]`.
impl<const NODES: usize, const EDGES: usize> fmt::Debug for Graph<NODES, EDGES> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Graph[")?;
        let mut separator = "";
        for [at_a, at_b] in self.entries.iter().take(self.edge_count.into()) {
            f.write_str(separator)?;
            write!(f, "{}-{}", at_b.neighbor, at_a.neighbor)?;
            separator = ", ";
        }
        f.write_str("]")
    }
}

/// Each pair of cells that one move joins, as nodes.
fn edges_of<const ROWS: usize, const COLS: usize, const WORDS: usize>(
    map: &impl Map<ROWS, COLS, WORDS>,
) -> impl Iterator<Item = (u16, u16)> {
    let node = |pos: Pos| u16::from(pos.row) * u16::from(map.cols()) + u16::from(pos.col);
    positions(map.rows(), map.cols())
        .flat_map(|pos| [(pos, Direction::Right), (pos, Direction::Down)])
        .filter(|&(pos, direction)| map.can_move(pos, direction))
        .map(move |(pos, direction)| (node(pos), node(pos.ahead(direction))))
}
