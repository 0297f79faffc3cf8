use std::str::FromStr;

use serde::Serialize;

/// A way to roll, as seen on the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "player", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Direction {
    /// Towards row 1.
    Up,
    /// Away from row 1.
    Down,
    /// Towards column 1.
    Left,
    /// Away from column 1.
    Right,
}

impl Direction {
    pub(crate) const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub(crate) fn opposite(self) -> Self {
        [Self::Down, Self::Up, Self::Right, Self::Left][self as usize]
    }

    /// Left for right, and right for left.
    pub(crate) fn mirrored(self) -> Self {
        [Self::Up, Self::Down, Self::Right, Self::Left][self as usize]
    }

    pub(crate) fn is_sideways(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }

    pub(crate) fn name(self) -> &'static str {
        ["up", "down", "left", "right"][self as usize]
    }

    pub(crate) fn of_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|way| way.letter() == letter)
    }

    pub(crate) fn letter(self) -> char {
        b"udlr"[self as usize] as char
    }
}

/// The order in which a search tries the four directions: `"udlr"` by default.
///
/// ```
/// # use dice_maze::Order;
/// assert!("drul".parse::<Order>().is_ok());
/// assert!("uuuu".parse::<Order>().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order(pub(crate) [Direction; 4]);

impl Order {
    /// All 24, the default first.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..256).filter_map(|n| Self::new([6, 4, 2, 0].map(|shift| Direction::ALL[n >> shift & 3])))
    }

    fn new(ways: [Direction; 4]) -> Option<Self> {
        Direction::ALL.iter().all(|way| ways.contains(way)).then_some(Self(ways))
    }

    /// How many directions have been tried once `way` has.
    pub(crate) fn after(self, way: Direction) -> usize {
        self.0.iter().take_while(|&&other| other != way).count() + 1
    }
}

impl Default for Order {
    fn default() -> Self {
        Self(Direction::ALL)
    }
}

/// The error for a text that is not a valid [`Order`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("an order is the letters u, d, l and r, once each")]
#[non_exhaustive]
pub struct OrderError;

impl FromStr for Order {
    type Err = OrderError;

    fn from_str(letters: &str) -> Result<Self, OrderError> {
        Self::all()
            .find(|order| order.0.map(|way| way.letter() as u8) == letters.as_bytes())
            .ok_or(OrderError)
    }
}
