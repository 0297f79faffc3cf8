//! Help for a reader: why a maze has no solution, and where to roll next.

use serde::Serialize;

use crate::search::solve::Solver;
use crate::{Die, Direction, Maze, Order, Position, Square, Walk};

/// For each square, row by row: bit N is set if the die can stand there with N on top.
pub(crate) type Reach = Vec<u8>;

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
