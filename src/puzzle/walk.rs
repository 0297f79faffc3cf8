use serde::Serialize;

use crate::puzzle::state::StateMap;
use crate::{Direction, Maze, Position, Square, State};

/// A sequence of rolls from a first state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walk {
    pub(crate) start: State,
    pub(crate) rolls: Vec<Direction>,
}

impl Walk {
    pub(crate) fn new(start: State) -> Self {
        Self { start, rolls: Vec::new() }
    }

    /// The direction of each roll.
    pub fn rolls(&self) -> &[Direction] {
        &self.rolls
    }

    /// The first state, and the state after each roll.
    pub fn states(&self) -> impl Iterator<Item = State> + '_ {
        let mut rolls = self.rolls.iter();
        std::iter::successors(Some(self.start), move |state| Some(state.rolled(*rolls.next()?)))
    }

    /// The square of each state.
    pub fn positions(&self) -> impl Iterator<Item = Position> + '_ {
        self.states().map(|state| state.position)
    }

    pub(crate) fn end(&self) -> State {
        self.rolls.iter().fold(self.start, |state, &way| state.rolled(way))
    }

    /// Whether it has left the start and come back.
    pub(crate) fn is_closed(&self) -> bool {
        !self.rolls.is_empty() && self.end().position == self.start.position
    }

    /// The first roll that repeats a state. Coming home in the first orientation repeats none.
    pub(crate) fn first_repeat(&self, maze: &Maze) -> Option<usize> {
        let mut seen = StateMap::<bool>::new(maze);
        let repeat =
            self.states().skip(1).position(|state| std::mem::replace(&mut seen[state], true));
        repeat.map(|index| index + 1)
    }
}

/// Why the die may not go to a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[cfg_attr(feature = "player", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Obstacle {
    /// The walk does not begin on the start.
    OffStart,
    /// The walk has already ended.
    PastHome,
    Jump,
    OffGrid,
    Empty,
    Mismatch,
}

/// An illegal roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "player", derive(tsify::Tsify))]
pub(crate) struct Refusal {
    pub obstacle: Obstacle,
    pub from: Position,
    pub to: Position,
    pub top: u8,
    pub shows: i8,
}

impl Maze {
    /// [`Maze::roll`] towards any square, with the reason where it fails. `rolls` came before.
    pub(crate) fn roll_to(
        &self,
        from: State,
        to: Position,
        rolls: usize,
    ) -> Result<Direction, Refusal> {
        let obstacle = match (from.position.way_to(to), self.square(to)) {
            _ if rolls > 0 && self.is_home(from) => Obstacle::PastHome,
            (Some(way), _) if self.roll(from, way).is_some() => return Ok(way),
            (None, _) => Obstacle::Jump,
            (_, None) => Obstacle::OffGrid,
            (_, Some(Square::EMPTY)) => Obstacle::Empty,
            _ => Obstacle::Mismatch,
        };
        Err(self.refusal(obstacle, from, to))
    }

    /// Walks along `path` as far as the rules allow.
    pub(crate) fn follow(&self, path: &[Position]) -> (Walk, Option<Refusal>) {
        let mut walk = Walk::new(self.start);
        let mut state = self.start;
        if let Some(&first) = path.first().filter(|&&first| first != state.position) {
            return (walk, Some(self.refusal(Obstacle::OffStart, state, first)));
        }
        for &to in path.iter().skip(1) {
            match self.roll_to(state, to, walk.rolls.len()) {
                Ok(way) => {
                    walk.rolls.push(way);
                    state = state.rolled(way);
                }
                Err(refusal) => return (walk, Some(refusal)),
            }
        }
        (walk, None)
    }

    fn refusal(&self, obstacle: Obstacle, from: State, to: Position) -> Refusal {
        let shows = self.square(to).unwrap_or(Square::EMPTY).0;
        Refusal { obstacle, from: from.position, to, top: from.die.top(), shows }
    }
}
