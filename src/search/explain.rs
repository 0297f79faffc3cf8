//! Help for a reader: why a maze has no solution, and where to roll next.

use serde::Serialize;

use crate::search::solve::Solver;
use crate::{Direction, Maze, Order, Position, Square, Walk};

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
    /// A shortest solution, or why there is none and, row by row, which squares the die can reach.
    pub(crate) fn solve_or_explain(&self, order: Order) -> Result<Walk, (Impasse, Vec<bool>)> {
        let mut solver = Solver::new(self);
        solver.breadth_first(self.start, order).ok_or_else(|| {
            let entered = |marks: &[Option<Direction>]| marks.iter().any(Option::is_some);
            let reached: Vec<bool> = solver.entered_by.squares().map(entered).collect();
            let impasse = if !reached.contains(&true) {
                Impasse::Stuck
            } else if self.square(self.start.position) == Some(Square::EMPTY) {
                Impasse::EmptyStart
            } else {
                Impasse::WrongFace
            };
            (impasse, reached)
        })
    }

    /// Advice at the end of an unfinished `walk`; `None` if the maze has no solution.
    pub(crate) fn hint(&self, walk: &Walk) -> Option<Hint> {
        let mut solver = Solver::new(self);
        let (mut state, mut undo) = (walk.end(), 0);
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
