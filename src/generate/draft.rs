//! A partial maze: a walk that has no shortcut, on a grid that is otherwise still empty.

use fastrand::Rng;

use crate::search::unique::Branches;
use crate::{Die, Direction, Maze, Position, Square, State, Walk};

/// The beam search's costs. New squares and wilds cost points, so the longest walks reuse their squares.
const SQUARE_COST: u32 = 16;
const WILD_COST: u32 = 48;
/// The cost of each square between the die and the start.
const DISTANCE_COST: u32 = 2;
/// Random noise in the cost, which keeps a beam's drafts diverse.
pub(super) const NOISE: u32 = 16;

pub(super) fn blank(name: String, rows: usize, columns: usize) -> Maze {
    let start = State { position: Position { row: 1, column: 1 }, die: Die::numbered(0) };
    Maze { name, rows, columns, start, squares: vec![Square::EMPTY; rows * columns] }
}

pub(super) fn most_wilds(maze: &Maze) -> usize {
    maze.area() / 7
}

#[derive(Clone)]
pub(super) struct Draft {
    pub maze: Maze,
    pub walk: Walk,
    tip: State,
    numbered: u32,
    wilds: u32,
    side_states: usize,
}

/// A next roll, and what its square must show for it.
#[derive(Clone, Copy)]
pub(super) struct Step {
    way: Direction,
    square: Square,
    numbered: u32,
    wilds: u32,
    pub cost: u32,
    pub is_home: bool,
}

impl Draft {
    pub fn new(blank: &Maze, random: &mut Rng) -> Self {
        let mut maze = blank.clone();
        let position = Position {
            row: random.i32(1..=maze.rows as i32),
            column: random.i32(1..=maze.columns as i32),
        };
        maze.start = State { position, die: Die::numbered(random.u8(..Die::ORIENTATIONS as u8)) };
        Self {
            walk: Walk::new(maze.start),
            tip: maze.start,
            maze,
            numbered: 0,
            wilds: 0,
            side_states: 0,
        }
    }

    pub fn rolls(&self) -> usize {
        self.walk.rolls.len()
    }

    /// The share of the grid that is in use.
    pub fn used(&self) -> f32 {
        self.numbered as f32 / self.maze.area() as f32
    }

    pub fn merit(&self) -> usize {
        self.rolls() * 8 + self.side_states
    }

    /// The rolls after which the walk could still get home within `most_rolls`.
    pub fn steps(&self, most_rolls: usize) -> impl Iterator<Item = Step> {
        Direction::ALL.into_iter().filter_map(move |way| {
            let to = self.tip.position.neighbour(way);
            let start = self.maze.start.position;
            let distance = to.row.abs_diff(start.row) + to.column.abs_diff(start.column);
            let (square, numbered, wilds) = match self.maze.square(to)? {
                Square::EMPTY => (Square(self.tip.die.top() as i8), self.numbered + 1, self.wilds),
                square if self.maze.roll(self.tip, way).is_some() => {
                    (square, self.numbered, self.wilds)
                }
                _ => (Square::WILD, self.numbered, self.wilds + 1),
            };
            let is_possible = self.walk.rolls.last() != Some(&way.opposite())
                && wilds as usize <= most_wilds(&self.maze)
                && self.rolls() + (distance as usize) < most_rolls;
            let cost = numbered * SQUARE_COST + wilds * WILD_COST + distance * DISTANCE_COST;
            is_possible.then_some(Step {
                way,
                square,
                numbered,
                wilds,
                cost,
                is_home: distance == 0,
            })
        })
    }

    /// The draft with one more roll, if there is still only one way to its last state.
    pub fn after(&self, Step { way, square, numbered, wilds, is_home, .. }: Step) -> Option<Self> {
        let tip = self.tip.rolled(way);
        if !is_home && self.walk.states().any(|state| state == tip) {
            return None;
        }
        let mut draft = Self { tip, numbered, wilds, ..self.clone() };
        draft.maze.set(tip.position, square);
        draft.walk.rolls.push(way);
        match draft.maze.branches(&draft.walk) {
            Branches::DeadEnds(side_states) => Some(Self { side_states, ..draft }),
            Branches::AnotherWay => None,
        }
    }
}
