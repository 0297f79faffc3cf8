//! The solver. Its time and memory are linear in the number of states.

use std::collections::VecDeque;

use crate::puzzle::state::StateMap;
use crate::{Direction, Maze, Order, State, Walk};

/// Which state a search looks at next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Search {
    /// The oldest, which finds a shortest solution.
    #[default]
    #[cfg_attr(feature = "cli", value(name = "bfs"))]
    BreadthFirst,
    /// The newest.
    #[cfg_attr(feature = "cli", value(name = "dfs"))]
    DepthFirst,
}

/// Decides which solution is found where there are several.
///
/// The default finds the shortest, with ties going to up, down, left and right, in that order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Strategy {
    /// Breadth or depth first.
    pub search: Search,
    /// The order of directions.
    pub order: Order,
}

impl Maze {
    /// A walk from the start back to the start, if there is one.
    pub fn solve(&self, strategy: Strategy) -> Option<Walk> {
        let mut solver = Solver::new(self);
        match strategy.search {
            Search::BreadthFirst => solver.breadth_first(self.start, strategy.order),
            Search::DepthFirst => solver.depth_first(strategy.order),
        }
    }
}

pub(crate) struct Solver<'a> {
    maze: &'a Maze,
    /// The roll that first led to each state.
    pub entered_by: StateMap<Option<Direction>>,
}

impl<'a> Solver<'a> {
    pub fn new(maze: &'a Maze) -> Self {
        Self { maze, entered_by: StateMap::new(maze) }
    }

    /// A shortest way home. After a failure it may be called again, and skips what it has seen.
    pub fn breadth_first(&mut self, origin: State, order: Order) -> Option<Walk> {
        let mut queue = VecDeque::with_capacity(64);
        queue.push_back(origin);
        while let Some(state) = queue.pop_front() {
            for way in order.0 {
                let Some(next) = self.maze.roll(state, way) else { continue };
                if self.maze.is_home(next) {
                    return Some(self.walk_back(origin, state, way));
                }
                if self.enter(next, way) {
                    queue.push_back(next);
                }
            }
        }
        None
    }

    fn depth_first(&mut self, order: Order) -> Option<Walk> {
        // A roll can be undone, so the walk itself is the stack: one byte a level.
        let mut walk = Walk::new(self.maze.start);
        let mut state = walk.start;
        let mut tried = 0;
        loop {
            let Some(&way) = order.0.get(tried) else {
                let last = walk.rolls.pop()?;
                state = state.rolled(last.opposite());
                tried = order.after(last);
                continue;
            };
            tried += 1;
            if let Some(next) = self.maze.roll(state, way).filter(|&next| self.enter(next, way)) {
                walk.rolls.push(way);
                if self.maze.is_home(next) {
                    return Some(walk);
                }
                state = next;
                tried = 0;
            }
        }
    }

    /// Marks a state, and says whether it is new.
    #[inline]
    fn enter(&mut self, state: State, way: Direction) -> bool {
        let mark = &mut self.entered_by[state];
        let new = mark.is_none();
        mark.get_or_insert(way);
        new
    }

    fn walk_back(&self, origin: State, mut state: State, last: Direction) -> Walk {
        let mut rolls = Vec::with_capacity(32);
        rolls.push(last);
        while let Some(way) = self.entered_by[state].filter(|_| state != origin) {
            rolls.push(way);
            state = state.rolled(way.opposite());
        }
        rolls.reverse();
        Walk { start: origin, rolls }
    }
}
