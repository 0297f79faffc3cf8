use crate::Direction;

/// A die in one of its 24 orientations. The front face looks towards the bottom of the grid.
///
/// ```
/// # use dice_maze::{Die, Direction};
/// let die = Die::new(5, 1).unwrap();
/// assert_eq!(die.right(), 3);
/// assert_eq!(die.roll(Direction::Left).top(), 3);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Die(u8);

/// Top, front and right.
pub(crate) type Faces = [u8; 3];

/// This one orientation fixes the die's handedness.
const KNOWN: Faces = [5, 1, 3];

pub(crate) const fn tip([top, front, right]: Faces, way: Direction) -> Faces {
    match way {
        Direction::Up => [front, 7 - top, right],
        Direction::Down => [7 - front, top, right],
        Direction::Left => [right, front, 7 - top],
        Direction::Right => [7 - right, front, top],
    }
}

/// Four orientations to each top face, by rising front face.
const fn number([top, front, _]: Faces) -> u8 {
    (top - 1) * 4 + front - 1 - (front > top) as u8 - (front > 7 - top) as u8
}

/// Each orientation's faces and its four successors, computed by rolling from the known one.
static ORIENTATIONS: [(Faces, [Die; 4]); Die::ORIENTATIONS] = {
    let mut table = [([0; 3], [Die(0); 4]); Die::ORIENTATIONS];
    table[number(KNOWN) as usize].0 = KNOWN;
    let mut turn = 0;
    // No orientation is more than four rolls away, so five rounds reach and leave them all.
    while turn < 5 * Die::ORIENTATIONS * 4 {
        let die = turn / 4 % Die::ORIENTATIONS;
        let way = turn % 4;
        if table[die].0[0] != 0 {
            let faces = tip(table[die].0, Direction::ALL[way]);
            table[die].1[way] = Die(number(faces));
            table[number(faces) as usize].0 = faces;
        }
        turn += 1;
    }
    table
};

impl Die {
    pub(crate) const ORIENTATIONS: usize = 24;

    /// The die with these faces on top and in front, if they are neighbours.
    pub fn new(top: u8, front: u8) -> Option<Self> {
        let faces = 1..=6;
        (faces.contains(&top) && faces.contains(&front) && top != front && top + front != 7)
            .then(|| Self(number([top, front, 0])))
    }

    /// The face that a square must show.
    pub fn top(self) -> u8 {
        self.0 / 4 + 1
    }

    /// The face towards the bottom of the grid.
    pub fn front(self) -> u8 {
        ORIENTATIONS[self.index()].0[1]
    }

    /// The face towards the right of the grid.
    pub fn right(self) -> u8 {
        ORIENTATIONS[self.index()].0[2]
    }

    /// The die after tipping over one edge.
    #[must_use]
    pub fn roll(self, way: Direction) -> Self {
        ORIENTATIONS[self.index()].1[way as usize]
    }

    pub(crate) fn left(self) -> u8 {
        7 - self.right()
    }

    /// The fewest rolls after which it lies as `other` does.
    pub(crate) fn rolls_to(self, other: Self) -> Vec<Direction> {
        // Counting in base 4, with the digits 1 to 4, lists every sequence by length.
        let sequence = |mut number: usize| {
            let mut ways = Vec::new();
            while number > 0 {
                ways.push(Direction::ALL[(number - 1) % 4]);
                number = (number - 1) / 4;
            }
            ways
        };
        let arrives =
            |ways: &Vec<Direction>| ways.iter().fold(self, |die, &way| die.roll(way)) == other;
        (0..).map(sequence).find(arrives).unwrap_or_default()
    }

    /// The die with this [`index`](Self::index).
    pub(crate) fn numbered(index: u8) -> Self {
        Self(index % Self::ORIENTATIONS as u8)
    }

    /// From 0 to 23.
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}
