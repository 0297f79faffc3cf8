//! Follows a program's search line by line. No order of search is assumed: a line follows the
//! rules if one legal roll leads to it from the start or from any earlier line. It may also show an
//! attempt that the rules refuse, since a print may stand before the program's own tests.

use std::collections::{HashMap, HashSet};

use super::reading::Printed;
use crate::{Die, Direction, Maze, Position, State};

/// One debug line.
#[derive(Clone, Copy)]
pub(crate) struct Step {
    pub line: usize,
    pub printed: Printed,
    pub outcome: Outcome,
    /// The state that it enters. A line without both faces may mean others too.
    pub state: Option<State>,
    /// The roll that it shows: the only legal one that leads there, or the latest that is refused.
    pub roll: Option<Roll>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outcome {
    Entered,
    Refused,
    Wrong,
}

/// A roll from a state that the search has entered.
#[derive(Clone, Copy)]
pub(crate) struct Roll {
    pub from: State,
    pub to: State,
    /// The index of the step that entered `from`. The start needs none.
    pub step: Option<usize>,
}

/// Where one legal roll leads, and whether a line has gone there.
struct Target {
    roll: Roll,
    /// Whether a roll from another state leads there too.
    has_other_roll: bool,
    /// A line without faces enters every state that it may mean, and is shown as one of them.
    is_entered: bool,
    is_shown: bool,
}

/// What the lines so far have entered.
pub(super) struct Follower<'a> {
    maze: &'a Maze,
    pub steps: Vec<Step>,
    entered: HashSet<State>,
    /// By square, oldest first. There are at most 12 on each.
    targets: HashMap<Position, Vec<Target>>,
    /// The rolls that a square refuses, by that square.
    refused: HashMap<Position, Vec<Roll>>,
}

impl<'a> Follower<'a> {
    pub fn new(maze: &'a Maze) -> Self {
        let mut follower = Self {
            maze,
            steps: Vec::new(),
            entered: HashSet::new(),
            targets: HashMap::new(),
            refused: HashMap::new(),
        };
        follower.enter(maze.start, None);
        follower
    }

    pub fn take(&mut self, line: usize, printed: Printed) -> Outcome {
        let start = Some(self.maze.start).filter(|&start| printed.fits(start));
        let is_first = self.steps.is_empty() && start.is_some();
        let entered = if is_first { None } else { self.enter_targets(printed) };
        let refused = self.refused_roll(printed).filter(|_| !is_first);
        let (outcome, state, roll) = match (entered, refused, start) {
            (Some((state, roll)), ..) => (Outcome::Entered, Some(state), roll),
            (None, Some(_), _) => (Outcome::Refused, None, refused),
            (None, None, Some(_)) => (Outcome::Entered, start, None),
            (None, None, None) => (Outcome::Wrong, None, None),
        };
        self.steps.push(Step { line, printed, outcome, state, roll });
        outcome
    }

    /// Goes on from a wrong line as its program does: with the die as printed, or else as a refused roll leaves it.
    pub fn enter_as_printed(&mut self, printed @ Printed { position, top, .. }: Printed) {
        let dice = (0..Die::ORIENTATIONS as u8)
            .map(|number| State { position, die: Die::numbered(number) });
        let states: Vec<State> = match top {
            Some(_) => dice.filter(|&state| printed.fits(state)).collect(),
            None => self.rolls_to(position).1.iter().map(|roll| roll.to).collect(),
        };
        for state in states {
            self.enter(state, None);
        }
    }

    /// The legal rolls to a square from the entered states, and the refused ones.
    pub fn rolls_to(&self, position: Position) -> (Vec<Roll>, Vec<Roll>) {
        let legal = self.targets.get(&position).into_iter().flatten().map(|target| target.roll);
        (legal.collect(), self.refused.get(&position).cloned().unwrap_or_default())
    }

    /// Enters each state that the line may mean. Gives the likeliest, and its roll if that is certain.
    fn enter_targets(&mut self, printed: Printed) -> Option<(State, Option<Roll>)> {
        let last = self.steps.last().and_then(|step| step.state);
        let targets = self.targets.get_mut(&printed.position)?;
        let mut entered = Vec::new();
        for target in targets.iter_mut().filter(|target| printed.fits(target.roll.to)) {
            entered.extend((!target.is_entered).then_some(target.roll.to));
            target.is_entered = true;
        }
        let fitting = targets.iter_mut().filter(|target| printed.fits(target.roll.to));
        let likeliest = fitting.min_by_key(|it| (it.is_shown, Some(it.roll.from) != last))?;
        likeliest.is_shown = true;
        let (roll, is_certain) = (likeliest.roll, !likeliest.has_other_roll);
        for state in entered {
            self.enter(state, Some(self.steps.len()));
        }
        Some((roll.to, is_certain.then_some(roll)))
    }

    fn enter(&mut self, from: State, step: Option<usize>) {
        if !self.entered.insert(from) {
            return;
        }
        for way in Direction::ALL {
            let roll = Roll { from, to: from.rolled(way), step };
            if self.maze.roll(from, way).is_none() {
                self.refused.entry(roll.to.position).or_default().push(roll);
                continue;
            }
            let targets = self.targets.entry(roll.to.position).or_default();
            match targets.iter_mut().find(|target| target.roll.to == roll.to) {
                Some(known) => known.has_other_roll |= known.roll.from != from,
                None => targets.push(Target {
                    roll,
                    has_other_roll: false,
                    is_entered: false,
                    is_shown: false,
                }),
            }
        }
    }

    /// The latest refused roll that would give just what is printed.
    fn refused_roll(&self, printed: Printed) -> Option<Roll> {
        self.refused.get(&printed.position)?.iter().rfind(|roll| printed.fits(roll.to)).copied()
    }

    /// The latest roll that this square refuses, however it leaves the die.
    pub fn any_refused_roll(&self, position: Position) -> Option<Roll> {
        self.refused.get(&position)?.last().copied()
    }

    /// The legal roll to this square that the program most likely meant: one that it has not made yet, and
    /// most like the line.
    pub fn meant_roll(&self, printed: Printed) -> Option<Roll> {
        printed.top?;
        let differences = |state: State| {
            let right = printed.of_like(state);
            u8::from(right.top != printed.top) + u8::from(right.front != printed.front)
        };
        let targets = self.targets.get(&printed.position)?.iter();
        Some(targets.min_by_key(|it| (it.is_entered, differences(it.roll.to)))?.roll)
    }
}
