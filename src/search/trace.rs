//! A search that advances one attempted roll at a time and can be told to make a learner's mistakes.
//!
//! Search mode and the diagnosis of wrong answers run on this, which keeps both out of the solver.

use serde::Serialize;

use crate::{Die, Direction, Maze, Search, State, Strategy, Walk};

/// What a search remembers of the states that it has entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Visited {
    SquareDie,
    Square,
    SquareDirection,
    SquareTop,
    SquareDieDirection,
}

impl Visited {
    /// The bit of a square's marks that stands for a die that came by `way`.
    fn mark(self, die: Die, way: Direction) -> u128 {
        1 << match self {
            Self::SquareDie => die.index(),
            Self::Square => 0,
            Self::SquareDirection => way as usize,
            Self::SquareTop => die.top().into(),
            Self::SquareDieDirection => die.index() * 4 + way as usize,
        }
    }
}

/// The rule of movement, as a program has it.
pub(crate) type Rule = fn(&Maze, State, Direction) -> Option<State>;

#[derive(Clone, Copy)]
pub(crate) struct Method {
    pub strategy: Strategy,
    pub visited: Visited,
    /// Whether depth first erases a mark when it backs out of the state.
    pub erases: bool,
    pub rule: Rule,
}

impl Method {
    pub fn correct(strategy: Strategy) -> Self {
        Self { strategy, visited: Visited::SquareDie, erases: false, rule: Maze::roll }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "player", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Fate {
    Taken,
    Home,
    Illegal,
    Seen,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Attempt {
    pub from: State,
    pub way: Direction,
    /// Where it leads, or would lead.
    pub to: State,
    pub fate: Fate,
    /// How many states depth first backed out of since the attempt before.
    pub backtracked: usize,
}

/// A state that the search has entered.
pub(crate) struct Node {
    pub state: State,
    /// Whether it still has directions to try.
    pub is_open: bool,
    way: Direction,
    parent: usize,
}

pub(crate) struct Trace {
    pub method: Method,
    /// The start, then each state entered and not erased. Breadth first's queue is its tail.
    pub nodes: Vec<Node>,
    /// The node whose directions are being tried.
    pub current: usize,
    pub steps: usize,
    pub entered: usize,
    pub is_home: bool,
    tried: usize,
    marks: Vec<u128>,
}

impl Trace {
    pub fn new(maze: &Maze, method: Method) -> Self {
        let start = Node { state: maze.start, is_open: true, way: Direction::Up, parent: 0 };
        let marks = vec![0; maze.area()];
        Self {
            method,
            nodes: vec![start],
            current: 0,
            steps: 0,
            entered: 0,
            is_home: false,
            tried: 0,
            marks,
        }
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
            let from = self.nodes[self.current].state;
            let Some(square) = maze.index(from.position.neighbour(way)) else { continue };
            self.steps += 1;
            let (to, fate) = match (self.method.rule)(maze, from, way) {
                Some(to) => (to, self.enter(maze, square, to, way)),
                None => (from.rolled(way), Fate::Illegal),
            };
            return Some(Attempt { from, way, to, fate, backtracked });
        }
        None
    }

    /// Advances until the search is over, or gives up after `cap` steps and returns false.
    pub fn finish(&mut self, maze: &Maze, cap: usize) -> bool {
        while self.advance(maze).is_some() {
            if self.steps > cap {
                return false;
            }
        }
        true
    }

    /// The nodes from the current one back to the start.
    pub fn ancestors(&self) -> impl Iterator<Item = &Node> {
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

    fn enter(&mut self, maze: &Maze, square: usize, state: State, way: Direction) -> Fate {
        let mark = self.method.visited.mark(state.die, way);
        if self.marks[square] & mark != 0 {
            return Fate::Seen;
        }
        self.marks[square] |= mark;
        self.nodes.push(Node { state, is_open: true, way, parent: self.current });
        self.entered += 1;
        self.is_home = maze.is_home(state);
        if self.is_home || self.method.strategy.search == Search::DepthFirst {
            (self.current, self.tried) = (self.nodes.len() - 1, 0);
        }
        if self.is_home { Fate::Home } else { Fate::Taken }
    }

    /// Leaves a node that has no direction left, and says how many states that backs out of.
    fn close(&mut self, maze: &Maze) -> usize {
        let Method { strategy, visited, erases, .. } = self.method;
        let node = &mut self.nodes[self.current];
        node.is_open = false;
        let Node { state, way, parent, .. } = *node;
        if strategy.search == Search::BreadthFirst {
            (self.current, self.tried) = ((self.current + 1).min(self.nodes.len() - 1), 0);
            return 0;
        }
        if let Some(square) = maze.index(state.position).filter(|_| erases && self.current > 0) {
            self.marks[square] &= !visited.mark(state.die, way);
            self.nodes.pop();
        }
        (self.current, self.tried) = (parent, strategy.order.after(way));
        1
    }
}
