use crate::{Direction, Position, State};

/// The most rows, and the most columns, that a maze may have.
pub(crate) const MAX_SIDE: i32 = 1000;

/// What a square shows: a face of the die, nothing, or the star that takes any face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Square(pub(crate) i8);

impl Square {
    /// Takes no die.
    pub const EMPTY: Self = Self(0);
    /// Takes any die.
    pub const WILD: Self = Self(-1);

    pub(crate) fn new(number: i32) -> Option<Self> {
        (-1..=6).contains(&number).then_some(Self(number as i8))
    }

    /// As the judge writes it: 1 to 6, 0 for empty, -1 for wild.
    pub fn number(self) -> i8 {
        self.0
    }

    pub(crate) fn takes(self, face: u8) -> bool {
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

    /// Rows, columns, start row, start column, top and front.
    pub(crate) fn header(&self) -> [i32; 6] {
        let State { position, die } = self.start;
        [
            self.rows as i32,
            self.columns as i32,
            position.row,
            position.column,
            die.top().into(),
            die.front().into(),
        ]
    }

    pub(crate) fn area(&self) -> usize {
        self.squares.len()
    }

    pub(crate) fn is_home(&self, state: State) -> bool {
        state.position == self.start.position
    }

    /// The place of a square in `squares`, if it is on the grid.
    pub(crate) fn index(&self, position: Position) -> Option<usize> {
        let row = position.row.wrapping_sub(1) as usize;
        let column = position.column.wrapping_sub(1) as usize;
        (row < self.rows && column < self.columns).then(|| row * self.columns + column)
    }

    /// What the square at `position` shows, if it is on the grid.
    ///
    /// ```
    /// # use dice_maze::{Position, Square, read};
    /// let maze = &read("1 2 1 1 5 1\n-1 5")?[0];
    /// assert_eq!(maze.square(maze.start().position), Some(Square::WILD));
    /// assert_eq!(maze.square(Position { row: 1, column: 2 }).map(Square::number), Some(5));
    /// assert_eq!(maze.square(Position { row: 2, column: 1 }), None);
    /// # Ok::<(), dice_maze::ReadError>(())
    /// ```
    pub fn square(&self, position: Position) -> Option<Square> {
        self.index(position).map(|index| self.squares[index])
    }

    pub(crate) fn set(&mut self, position: Position, square: Square) {
        if let Some(index) = self.index(position) {
            self.squares[index] = square;
        }
    }
}
