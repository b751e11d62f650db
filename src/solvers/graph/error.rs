//! What a graph says of a request that it cannot meet.

use core::fmt;

/// A request that a [`Graph`](super::Graph) has no room or no node for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum GraphError {
    /// The number is not below `NODES`.
    NoSuchNode {
        /// The number given.
        node: u16,
        /// The graph's `NODES`.
        nodes: u16,
    },
    /// There is no room for another edge.
    Full {
        /// The graph's `EDGES`.
        edges: u16,
    },
    /// The map has more cells, walls included, than the graph has nodes.
    MapTooLarge {
        /// The map's rows times its columns.
        cells: u16,
        /// The graph's `NODES`.
        nodes: u16,
    },
}

impl fmt::Display for GraphError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoSuchNode { node, nodes } => {
                write!(f, "there is no node {node}: nodes are below {nodes}")
            }
            Self::Full { edges } => write!(f, "the graph is full at {edges} edges"),
            Self::MapTooLarge { cells, nodes } => {
                write!(
                    f,
                    "the map has {cells} cells, but the graph has only {nodes} nodes"
                )
            }
        }
    }
}

impl core::error::Error for GraphError {}
