//! Help for a reader: why a maze has no solution, and where to roll next.

use serde::Serialize;

use crate::search::solve::Solver;
use crate::{Die, Direction, Maze, Order, Position, Square, Walk};

/// For each square, row by row: bit N is set if the die can stand there with N on top.
pub(crate) type Reach = Vec<u8>;

/// A tour stops at the first dead end after it has entered this many states.
const ENOUGH_STATES: usize = 16;
/// A tour turns back after this many states, even where it could go on.
const MOST_STATES: usize = 60;

/// Why the die cannot get back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "player", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Impasse {
    Stuck,
    EmptyStart,
    /// It never stands next to the start with the start's number on top.
    WrongFace,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "player", derive(tsify::Tsify))]
pub(crate) struct Hint {
    /// How many rolls must be taken back before there is a way home.
    pub undo: usize,
    /// The first roll of a shortest way home from there, and that way's length.
    pub way: Direction,
    pub to: Position,
    pub rolls: usize,
}

impl Maze {
    /// Why a maze without a solution has none.
    pub(crate) fn impasse(&self) -> (Impasse, Reach) {
        let mut solver = Solver::new(self);
        solver.breadth_first(self.start, Order::default());
        let tops = |marks: &[Option<Direction>]| {
            let entered = (0..).zip(marks).filter(|(_, mark)| mark.is_some());
            entered.fold(0, |tops, (die, _)| tops | 1 << Die::numbered(die).top())
        };
        let reach: Reach = solver.entered_by.squares().map(tops).collect();
        let impasse = if reach.iter().all(|&tops| tops == 0) {
            Impasse::Stuck
        } else if self.square(self.start.position) == Some(Square::EMPTY) {
            Impasse::EmptyStart
        } else {
            Impasse::WrongFace
        };
        (impasse, reach)
    }

    /// A tour of a maze without a solution: into each dead end and back to the start, or into the
    /// first few where there are many. A roll back takes an earlier one back, and need not be legal.
    pub(crate) fn tour(&self, order: Order) -> Walk {
        let mut tour = Walk::new(self.start);
        let mut path = Vec::new();
        let mut entered = vec![self.start];
        let mut state = self.start;
        let mut limit = MOST_STATES;
        loop {
            let is_new = |&way: &Direction| {
                self.roll(state, way).is_some_and(|next| !entered.contains(&next))
            };
            let way = match order.0.into_iter().find(is_new) {
                Some(way) if entered.len() <= limit => {
                    entered.push(state.rolled(way));
                    path.push(way);
                    way
                }
                _ => {
                    let Some(last) = path.pop() else { return tour };
                    if entered.len() > ENOUGH_STATES {
                        limit = 0;
                    }
                    last.opposite()
                }
            };
            state = state.rolled(way);
            tour.rolls.push(way);
        }
    }

    /// Advice at the end of an unfinished `walk`; `None` if the maze has no solution.
    pub(crate) fn hint(&self, walk: &Walk) -> Option<Hint> {
        let mut solver = Solver::new(self);
        let mut state = walk.end();
        let mut undo = 0;
        loop {
            if let Some(Walk { rolls, .. }) = solver.breadth_first(state, Order::default()) {
                let way = rolls[0];
                return Some(Hint {
                    undo,
                    way,
                    to: state.position.neighbour(way),
                    rolls: rolls.len(),
                });
            }
            state = state.rolled(walk.rolls.iter().nth_back(undo)?.opposite());
            undo += 1;
        }
    }
}
