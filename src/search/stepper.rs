//! A search that advances one attempted roll at a time and can be told to make a learner's mistakes.
//!
//! Search mode runs on this, which keeps it out of the solver.

use serde::Serialize;
use strum::EnumString;

use crate::{Die, Direction, Maze, Search, State, Strategy, Walk};

/// What a search remembers of the states that it has entered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, EnumString)]
#[cfg_attr(feature = "player", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Visited {
    #[default]
    SquareDie,
    Square,
    SquareDirection,
    SquareTop,
    SquareDieDirection,
    None,
}

impl Visited {
    /// How many things it tells apart on one square.
    pub fn slots(self) -> usize {
        match self {
            Self::SquareDie => Die::ORIENTATIONS,
            Self::Square => 1,
            Self::SquareDirection => 4,
            Self::SquareTop => 6,
            Self::SquareDieDirection => Die::ORIENTATIONS * 4,
            Self::None => 0,
        }
    }

    /// The slot of a die that came by `way`.
    pub fn slot(self, die: Die, way: Direction) -> usize {
        match self {
            Self::SquareDie => die.index(),
            Self::Square | Self::None => 0,
            Self::SquareDirection => way as usize,
            Self::SquareTop => usize::from(die.top() - 1),
            Self::SquareDieDirection => die.index() * 4 + way as usize,
        }
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Method {
    pub strategy: Strategy,
    pub visited: Visited,
    /// Whether depth first erases a mark when it backs out of the state.
    pub erases: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "player", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Outcome {
    Taken,
    Home,
    Illegal,
    Seen,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Attempt {
    /// The step that entered the state which it leaves; 0 for the start.
    pub origin: usize,
    pub way: Direction,
    /// Where it leads, or would lead.
    pub to: State,
    pub outcome: Outcome,
    /// How many states depth first backed out of since the attempt before.
    pub backtracked: usize,
}

/// A state that the search has entered.
struct Node {
    state: State,
    /// Whether it still has directions to try.
    is_open: bool,
    /// The step that entered it.
    step: usize,
    way: Direction,
    parent: usize,
}

pub(crate) struct Stepper {
    method: Method,
    /// The start, then each state entered and not erased. Breadth first's queue is its tail.
    nodes: Vec<Node>,
    /// The node whose directions are being tried.
    current: usize,
    pub steps: usize,
    pub is_home: bool,
    tried: usize,
    marks: Vec<u128>,
}

impl Stepper {
    pub fn new(maze: &Maze, method: Method) -> Self {
        let start =
            Node { state: maze.start, is_open: true, step: 0, way: Direction::Up, parent: 0 };
        let marks = vec![0; maze.area()];
        Self { method, nodes: vec![start], current: 0, steps: 0, is_home: false, tried: 0, marks }
    }

    /// The next attempt to roll onto a square of the grid; `None` once the search is over.
    pub fn advance(&mut self, maze: &Maze) -> Option<Attempt> {
        let mut backtracked = 0;
        while !self.is_home && self.nodes[self.current].is_open {
            let Some(&way) = self.method.strategy.order.0.get(self.tried) else {
                backtracked += self.close(maze);
                continue;
            };
            self.tried += 1;
            let Node { state: from, step: origin, .. } = self.nodes[self.current];
            let Some(square) = maze.index(from.position.neighbour(way)) else { continue };
            self.steps += 1;
            let (to, outcome) = match maze.roll(from, way) {
                Some(to) => (to, self.enter(maze, square, to, way)),
                None => (from.rolled(way), Outcome::Illegal),
            };
            return Some(Attempt { origin, way, to, outcome, backtracked });
        }
        None
    }

    /// The nodes from the current one back to the start.
    fn ancestors(&self) -> impl Iterator<Item = &Node> {
        let back = |&index: &usize| (index > 0).then(|| self.nodes[index].parent);
        std::iter::successors(Some(self.current), back).map(|index| &self.nodes[index])
    }

    /// The walk that led to the current state.
    pub fn walk(&self) -> Walk {
        let mut rolls: Vec<Direction> = self.ancestors().map(|node| node.way).collect();
        rolls.pop();
        rolls.reverse();
        Walk { start: self.nodes[0].state, rolls }
    }

    fn enter(&mut self, maze: &Maze, square: usize, state: State, way: Direction) -> Outcome {
        let mark = 1 << self.method.visited.slot(state.die, way);
        if self.marks[square] & mark != 0 && self.method.visited != Visited::None {
            return Outcome::Seen;
        }
        self.marks[square] |= mark;
        self.nodes.push(Node { state, is_open: true, step: self.steps, way, parent: self.current });
        self.is_home = maze.is_home(state);
        if self.is_home || self.method.strategy.search == Search::DepthFirst {
            self.current = self.nodes.len() - 1;
            self.tried = 0;
        }
        if self.is_home { Outcome::Home } else { Outcome::Taken }
    }

    /// Leaves a node that has no direction left, and says how many states that backs out of.
    fn close(&mut self, maze: &Maze) -> usize {
        let Method { strategy, visited, erases } = self.method;
        let node = &mut self.nodes[self.current];
        node.is_open = false;
        let Node { state, way, parent, .. } = *node;
        if strategy.search == Search::BreadthFirst {
            self.current = (self.current + 1).min(self.nodes.len() - 1);
            self.tried = 0;
            return 0;
        }
        if let Some(square) = maze.index(state.position).filter(|_| erases && self.current > 0) {
            self.marks[square] &= !(1 << visited.slot(state.die, way));
            self.nodes.pop();
        }
        self.current = parent;
        self.tried = strategy.order.after(way);
        1
    }
}
