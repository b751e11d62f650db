//! Breadth-first search over an adjacency list.

use super::board::{Board, Dir};
use std::collections::VecDeque;

#[derive(Clone, Debug)]
pub struct AdjacencyList {
    pub neighbors: Vec<Vec<usize>>,
}

impl AdjacencyList {
    pub fn new(nodes: usize) -> Self {
        let neighbors = vec![Vec::new(); nodes];
        AdjacencyList { neighbors }
    }

    /// Cell `(row, col)` becomes node `row * cols + col`.
    pub fn from_board(board: &Board) -> Self {
        let node = |(row, col)| row * board.cols + col;
        let mut list = AdjacencyList::new(board.rows * board.cols);
        for cell in board.floor_cells() {
            for dir in [Dir::Right, Dir::Down] {
                if let Some(next) = board.step(cell, dir) {
                    list.insert_edge(node(cell), node(next));
                }
            }
        }
        list
    }

    pub fn insert_edge(&mut self, a: usize, b: usize) {
        self.neighbors[a].push(b);
        self.neighbors[b].push(a);
    }

    /// The fewest edges from `source` to each node.
    pub fn fewest_moves(&self, source: usize) -> Vec<Option<u64>> {
        let mut moves = vec![None; self.neighbors.len()];
        moves[source] = Some(0);
        let mut queue = VecDeque::from([(source, 0)]);
        while let Some((node, so_far)) = queue.pop_front() {
            for &next in &self.neighbors[node] {
                if moves[next].is_none() {
                    moves[next] = Some(so_far + 1);
                    queue.push_back((next, so_far + 1));
                }
            }
        }
        moves
    }
}
