use std::fmt;

use crate::{Direction, Position, State};

/// The most rows, and the most columns, that a maze may have.
pub(crate) const MAX_SIDE: i32 = 1000;

/// What a square shows, as the judge writes it: 1 to 6, 0 for empty, -1 for wild.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Square(pub i8);

impl Square {
    pub const EMPTY: Self = Self(0);
    pub const WILD: Self = Self(-1);

    pub fn new(number: i32) -> Option<Self> {
        (-1..=6).contains(&number).then_some(Self(number as i8))
    }

    pub fn takes(self, face: u8) -> bool {
        (self == Self::WILD) | (self.0 == face as i8)
    }
}

/// A valid maze: a named grid with a die on its start square. Get one from [`read`](crate::read()).
///
/// It prints as the judge's input, without `END`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    pub(crate) name: String,
    pub(crate) rows: usize,
    pub(crate) columns: usize,
    pub(crate) start: State,
    /// Row by row.
    pub(crate) squares: Vec<Square>,
}

impl Maze {
    /// The name, free of control and invisible characters.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// Where the die starts, and how it lies there.
    pub fn start(&self) -> State {
        self.start
    }

    /// The state after one roll, if the square ahead takes the die's top face.
    #[inline]
    pub fn roll(&self, from: State, way: Direction) -> Option<State> {
        let ahead = self.square(from.position.neighbour(way))?;
        ahead.takes(from.die.top()).then(|| from.rolled(way))
    }

    pub(crate) fn area(&self) -> usize {
        self.squares.len()
    }

    pub(crate) fn is_home(&self, state: State) -> bool {
        state.position == self.start.position
    }

    /// The place of a square in `squares`, if it is on the grid.
    pub(crate) fn index(&self, position: Position) -> Option<usize> {
        let (row, column) = ((position.row - 1) as usize, (position.column - 1) as usize);
        (row < self.rows && column < self.columns).then(|| row * self.columns + column)
    }

    pub(crate) fn square(&self, position: Position) -> Option<Square> {
        self.index(position).map(|index| self.squares[index])
    }

    pub(crate) fn set(&mut self, position: Position, square: Square) {
        if let Some(index) = self.index(position) {
            self.squares[index] = square;
        }
    }

    /// The header and the rows, with `line_break` between them.
    pub(crate) fn write_numbers(&self, out: &mut impl fmt::Write, line_break: &str) -> fmt::Result {
        let State { position: Position { row, column }, die } = self.start;
        write!(out, "{} {} {row} {column} {} {}", self.rows, self.columns, die.top(), die.front())?;
        for (index, square) in self.squares.iter().enumerate() {
            write!(
                out,
                "{}{}",
                if index % self.columns == 0 { line_break } else { " " },
                square.0
            )?;
        }
        Ok(())
    }
}

impl fmt::Display for Maze {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{}", self.name)?;
        self.write_numbers(out, "\n")?;
        writeln!(out)
    }
}
