//! What a maze, its solution or a wrong walk may have in common with others.

use std::collections::HashSet;

use serde::Serialize;
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use super::verdict::{Case, Verdict};
use crate::puzzle::state::StateMap;
use crate::puzzle::walk::Obstacle;
use crate::{Direction, Maze, Square, Walk};

/// If two features fit equally well, we report the one that is listed first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, EnumIter, IntoStaticStr)]
#[cfg_attr(feature = "player", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Feature {
    Solvable,
    Unsolvable,
    FirstRow,
    LastRow,
    FirstColumn,
    LastColumn,
    Direction,
    Wild,
    TurnsBack,
    SquareTwice,
    FirstOrientation,
    NotSquare,
    LargeMaze,
    LongPath,
    ManyStates,
    LongName,
    LateInInput,
    // These are about the program's own walk, which a right answer cannot share.
    BeginsElsewhere,
    LeavesGrid,
    EntersEmpty,
    MatchesFront,
    Jumps,
    PastHome,
    EndsElsewhere,
}

/// A feature, with its direction where it has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Property {
    pub feature: Feature,
    pub way: Option<Direction>,
}

impl Feature {
    /// Whether a maze has more or less of it, and not just has it or not.
    pub fn is_amount(self) -> bool {
        use Feature::*;
        matches!(self, LargeMaze | LongPath | ManyStates | LongName | LateInInput)
    }

    /// The least amount, and the least correlation with failing, at which it is reported. No program has a
    /// limit below that amount. The correlation must be high, since all amounts grow with difficulty.
    pub fn thresholds(self) -> (usize, f64) {
        match self {
            Self::LateInInput => (2, 0.9),
            Self::LongPath => (8, 0.9),
            Self::LongName => (5, 0.7),
            Self::ManyStates => (20, 0.7),
            // The limit may be on the rows alone, and then a maze that is only wide is right.
            Self::LargeMaze => (6, 0.6),
            _ => (1, 0.6),
        }
    }

    pub fn is_of_the_walk(self) -> bool {
        self as usize >= Self::BeginsElsewhere as usize
    }
}

impl Property {
    pub fn all() -> impl Iterator<Item = Self> {
        Feature::iter().flat_map(|feature| {
            let ways = match feature {
                Feature::Direction => Direction::ALL.map(Some).to_vec(),
                _ => vec![None],
            };
            ways.into_iter().map(move |way| Self { feature, way })
        })
    }

    /// The key of its sentence. A closed walk rolls both ways, so opposite directions share one.
    pub fn id(self) -> &'static str {
        match self.way {
            Some(way) if way.is_sideways() => "sideways",
            Some(_) => "upright",
            None => self.feature.into(),
        }
    }

    /// How much of it a case has: an amount, or else 1 or 0.
    pub fn measure(self, case: &Case) -> usize {
        let Case { maze, solution, .. } = case;
        match self.feature {
            Feature::LargeMaze => maze.rows.max(maze.columns),
            Feature::LongPath => solution.as_ref().map_or(0, |walk| walk.rolls.len()),
            Feature::ManyStates => reachable_states(maze),
            Feature::LongName => maze.name.chars().count(),
            Feature::LateInInput => case.number,
            Feature::Unsolvable => solution.is_none().into(),
            Feature::NotSquare => (maze.rows != maze.columns).into(),
            feature if feature.is_of_the_walk() => (first_fault(case) == Some(feature)).into(),
            _ => solution.as_ref().is_some_and(|walk| self.is_in(walk, maze)).into(),
        }
    }

    fn is_in(self, solution: &Walk, maze: &Maze) -> bool {
        let mut entered = solution.positions().skip(1);
        match self.feature {
            Feature::FirstRow => entered.any(|at| at.row == 1),
            Feature::LastRow => entered.any(|at| at.row == maze.rows as i32),
            Feature::FirstColumn => entered.any(|at| at.column == 1),
            Feature::LastColumn => entered.any(|at| at.column == maze.columns as i32),
            Feature::Direction => solution.rolls.iter().any(|&way| Some(way) == self.way),
            Feature::Wild => entered.any(|at| maze.square(at) == Some(Square::WILD)),
            Feature::TurnsBack => solution.rolls.windows(2).any(|two| two[0].opposite() == two[1]),
            Feature::SquareTwice => entered.collect::<HashSet<_>>().len() < solution.rolls.len(),
            Feature::FirstOrientation => solution.end() == solution.start,
            feature => feature == Feature::Solvable,
        }
    }
}

/// The feature of the first thing that is wrong with the program's walk.
fn first_fault(case: &Case) -> Option<Feature> {
    let refusal = match case.verdict {
        Verdict::Illegal { refusal, .. } => refusal,
        Verdict::Unfinished { .. } => return Some(Feature::EndsElsewhere),
        _ => return None,
    };
    match refusal.obstacle {
        Obstacle::OffStart => Some(Feature::BeginsElsewhere),
        Obstacle::PastHome => Some(Feature::PastHome),
        Obstacle::Jump => Some(Feature::Jumps),
        Obstacle::OffGrid => Some(Feature::LeavesGrid),
        Obstacle::Empty => Some(Feature::EntersEmpty),
        Obstacle::Mismatch => {
            let front = case.maze.follow(case.path()).0.end().die.front();
            (refusal.shows == front as i8).then_some(Feature::MatchesFront)
        }
    }
}

/// How many states the die can reach, counting the first. It does not roll on from home.
pub(crate) fn reachable_states(maze: &Maze) -> usize {
    let mut is_seen = StateMap::<bool>::new(maze);
    let mut waiting = vec![maze.start];
    let mut count = 1;
    is_seen[maze.start] = true;
    while let Some(state) = waiting.pop() {
        for next in Direction::ALL.into_iter().filter_map(|way| maze.roll(state, way)) {
            if !std::mem::replace(&mut is_seen[next], true) {
                count += 1;
                waiting.extend(Some(next).filter(|&next| !maze.is_home(next)));
            }
        }
    }
    count
}
