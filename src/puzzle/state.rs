use std::fmt;
use std::ops::{Index, IndexMut};

use serde::Serialize;

use crate::{Die, Direction, Maze};

/// A square's place, counted from 1 as the judge counts. It prints as `(row,column)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "player", derive(tsify::Tsify))]
pub struct Position {
    /// From the top.
    pub row: i32,
    /// From the left.
    pub column: i32,
}

impl Position {
    pub(crate) fn neighbour(self, way: Direction) -> Self {
        const STEPS: [(i32, i32); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
        let (down, right) = STEPS[way as usize];
        Self { row: self.row + down, column: self.column + right }
    }

    /// The direction of a neighbour.
    pub(crate) fn way_to(self, other: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| self.neighbour(way) == other)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "({},{})", self.row, self.column)
    }
}

/// Where the die stands and how it lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    /// Where it stands.
    pub position: Position,
    /// How it lies.
    pub die: Die,
}

impl State {
    /// The state after a roll, legal or not.
    pub(crate) fn rolled(self, way: Direction) -> Self {
        Self { position: self.position.neighbour(way), die: self.die.roll(way) }
    }
}

/// A value for every state of a maze.
pub(crate) struct StateMap<T> {
    columns: usize,
    values: Vec<T>,
}

impl<T: Clone + Default> StateMap<T> {
    pub fn new(maze: &Maze) -> Self {
        Self {
            columns: maze.columns(),
            values: vec![T::default(); maze.area() * Die::ORIENTATIONS],
        }
    }
}

impl<T> StateMap<T> {
    /// The values of each square, row by row.
    pub fn squares(&self) -> impl Iterator<Item = &[T]> {
        self.values.chunks(Die::ORIENTATIONS)
    }

    fn slot(&self, State { position, die }: State) -> usize {
        let square = (position.row - 1) as usize * self.columns + (position.column - 1) as usize;
        square * Die::ORIENTATIONS + die.index()
    }
}

impl<T> Index<State> for StateMap<T> {
    type Output = T;

    fn index(&self, state: State) -> &T {
        &self.values[self.slot(state)]
    }
}

impl<T> IndexMut<State> for StateMap<T> {
    fn index_mut(&mut self, state: State) -> &mut T {
        let slot = self.slot(state);
        &mut self.values[slot]
    }
}
