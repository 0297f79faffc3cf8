//! One way to take debug lines for states, and what a line says under it.

use super::lines::{LAST_PAIR, Line};
use crate::words::{Sentence, say};
use crate::{Die, Position, State};

/// Which lines are the print, and which of their numbers are the state. The indices count from 0.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Reading {
    /// Without a kind, it takes every line that has the numbers, with `sign` between those of the square.
    pub(super) kind: Option<usize>,
    pub(super) sign: u8,
    /// The first of the square's two numbers.
    pub(super) square: usize,
    pub(super) column_first: bool,
    pub(super) from_zero: bool,
    pub(super) top: Option<usize>,
    /// Only together with the top.
    pub(super) front: Option<usize>,
}

/// What a line says under a reading. It need not be a state that can exist.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Printed {
    pub position: Position,
    pub top: Option<i32>,
    pub front: Option<i32>,
}

impl Reading {
    pub(super) fn row(self) -> usize {
        self.square + usize::from(self.column_first)
    }

    pub(super) fn column(self) -> usize {
        self.square + usize::from(!self.column_first)
    }

    /// Whether the lines give the whole die.
    pub fn has_faces(self) -> bool {
        self.front.is_some()
    }

    /// None for a line of another print.
    pub(super) fn of(self, line: &Line) -> Option<Printed> {
        if self.kind.is_some_and(|kind| kind != line.kind)
            || line.get(self.square + 1)?.sign != self.sign
        {
            return None;
        }
        let value = |index| line.get(index).map(|number| i32::from(number.value));
        let face = |index: Option<usize>| index.map_or(Some(None), |index| value(index).map(Some));
        let shift = i32::from(self.from_zero);
        let position =
            Position { row: value(self.row())? + shift, column: value(self.column())? + shift };
        Some(Printed { position, top: face(self.top)?, front: face(self.front)? })
    }

    pub fn sentence(self) -> Sentence {
        let fields = [
            (Some(self.row()), "row"),
            (Some(self.column()), "column"),
            (self.top, "top"),
            (self.front, "front"),
        ];
        let name_at = |index| {
            fields.iter().find(|field| field.0 == Some(index)).map_or("other", |field| field.1)
        };
        let last = fields.iter().filter_map(|field| field.0).max().unwrap_or(0);
        let first = if self.square == LAST_PAIR { LAST_PAIR - 1 } else { 0 };
        let names = (first..=last).map(name_at).map(|name| say!("field.{name}"));
        let list = names.reduce(|list, name| {
            say!("field.list").with_phrase("list", list).with_phrase("next", name)
        });
        say!("trace.reading", base = u8::from(!self.from_zero))
            .with_phrase("fields", list.expect("a square has two numbers"))
    }
}

impl Printed {
    /// Whether the line can mean this state.
    pub fn fits(self, state: State) -> bool {
        self == self.of_like(state)
    }

    /// What a line with the same fields would say of this state.
    pub(super) fn of_like(self, State { position, die }: State) -> Self {
        Self {
            position,
            top: self.top.map(|_| die.top().into()),
            front: self.front.map(|_| die.front().into()),
        }
    }

    /// The die that it gives, if it gives a whole one that can exist.
    pub fn die(self) -> Option<Die> {
        Die::new(self.top?.try_into().ok()?, self.front?.try_into().ok()?)
    }

    pub fn sentence(self) -> Sentence {
        match (self.top, self.front) {
            (Some(top), Some(front)) => {
                say!("trace.state", at = self.position, top = top, front = front)
            }
            (Some(top), None) => say!("trace.top", at = self.position, top = top),
            _ => say!("trace.square", at = self.position),
        }
    }
}

impl From<State> for Printed {
    fn from(State { position, die }: State) -> Self {
        Self { position, top: Some(die.top().into()), front: Some(die.front().into()) }
    }
}
