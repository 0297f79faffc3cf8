//! The maze as an ordinary graph: a node for each state, and an edge for each legal roll.

use crate::{Direction, Maze, State};

pub(crate) struct Graph {
    /// The states of the spine, the given walk, come first. Any later one on the start square is home, and has no edges.
    pub nodes: Vec<State>,
    /// The node from which each was first reached. The first is its own.
    pub parents: Vec<usize>,
    pub edges: Vec<[usize; 2]>,
    /// Whether every state that can be reached from the spine is there.
    pub is_whole: bool,
}

impl Maze {
    /// The states along `spine`, and those nearest to it, until there are `limit`.
    pub(crate) fn graph(&self, spine: Vec<State>, limit: usize) -> Graph {
        let parents = (0..spine.len()).map(|node| node.saturating_sub(1)).collect();
        let mut graph =
            Graph { is_whole: spine.len() <= limit, nodes: spine, parents, edges: Vec::new() };
        let mut from = 0;
        while let Some(&state) = graph.nodes.get(from) {
            let is_over = from > 0 && self.is_home(state);
            for next in Direction::ALL
                .into_iter()
                .filter_map(|way| self.roll(state, way))
                .filter(|_| !is_over)
            {
                // Coming home in the first orientation is not the start again.
                let first = usize::from(self.is_home(next));
                match (first..graph.nodes.len()).find(|&node| graph.nodes[node] == next) {
                    Some(to) => graph.edges.push([from, to]),
                    None if graph.nodes.len() < limit => {
                        graph.edges.push([from, graph.nodes.len()]);
                        graph.nodes.push(next);
                        graph.parents.push(from);
                    }
                    None => graph.is_whole = false,
                }
            }
            from += 1;
        }
        graph
    }
}

#[cfg(test)]
mod tests {
    use crate::{Strategy, read};

    #[test]
    fn home_in_the_first_orientation_is_a_node_of_its_own() {
        let maze = &read("1 2 1 1 5 1\n-1 5").unwrap()[0];
        let graph = maze.graph(maze.solve(Strategy::default()).unwrap().states().collect(), 10);
        assert_eq!((graph.nodes.len(), graph.edges), (3, vec![[0, 1], [1, 2]]));
    }

    #[test]
    fn it_holds_every_state_that_can_be_reached_or_says_that_it_does_not() {
        let maze = &read("3 3 1 1 5 1\n0 * *\n* * *\n* * *").unwrap()[0];
        let whole = maze.graph(vec![maze.start], 97);
        let part = maze.graph(vec![maze.start], 96);
        assert_eq!((whole.nodes.len(), whole.is_whole), (97, true));
        assert_eq!((part.nodes.len(), part.is_whole), (96, false));
        // Two rolls leave the start, and each of the 20 ways between squares is made in 12 orientations.
        assert_eq!(whole.edges.len(), 2 + 20 * 12);
    }
}
