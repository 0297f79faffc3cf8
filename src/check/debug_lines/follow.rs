//! Follows a program's search line by line. No order of search is assumed: a line follows the
//! rules if one legal roll leads to it from the start or from any earlier line.

use std::collections::HashMap;

use super::lines::Printed;
use crate::{Direction, Maze, Position, State};

/// One debug line.
#[derive(Clone, Copy)]
pub(crate) struct Step {
    pub line: usize,
    pub printed: Printed,
    /// The state that it means, if it follows the rules. A line without faces may mean others too.
    pub state: Option<State>,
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
    /// A line without faces enters every state that it may mean, and is shown as one of them.
    is_entered: bool,
    is_shown: bool,
}

/// What the lines so far have entered.
pub(super) struct Follower<'a> {
    maze: &'a Maze,
    pub steps: Vec<Step>,
    /// By square, oldest first. There are at most 12 on each.
    targets: HashMap<Position, Vec<Target>>,
    /// The rolls that a square refuses, by that square.
    refused: HashMap<Position, Vec<Roll>>,
}

impl<'a> Follower<'a> {
    pub fn new(maze: &'a Maze) -> Self {
        let mut follower =
            Self { maze, steps: Vec::new(), targets: HashMap::new(), refused: HashMap::new() };
        follower.enter(maze.start, None);
        follower
    }

    /// Adds a line, and says whether it follows the rules.
    pub fn take(&mut self, line: usize, printed: Printed) -> bool {
        let index = self.steps.len();
        let start = Some(self.maze.start).filter(|&start| printed.fits(start));
        let state =
            if index == 0 { start } else { None }.or_else(|| self.enter_targets(printed)).or(start);
        self.steps.push(Step { line, printed, state });
        state.is_some()
    }

    /// Enters each state that the line may mean, and gives the likeliest.
    fn enter_targets(&mut self, printed: Printed) -> Option<State> {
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
        let state = likeliest.roll.to;
        for state in entered {
            self.enter(state, Some(self.steps.len()));
        }
        Some(state)
    }

    fn enter(&mut self, from: State, step: Option<usize>) {
        for way in Direction::ALL {
            let roll = Roll { from, to: from.rolled(way), step };
            if self.maze.roll(from, way).is_none() {
                self.refused.entry(roll.to.position).or_default().push(roll);
                continue;
            }
            let targets = self.targets.entry(roll.to.position).or_default();
            if targets.iter().all(|target| target.roll.to != roll.to) {
                targets.push(Target { roll, is_entered: false, is_shown: false });
            }
        }
    }

    /// The latest refused roll that would give just what is printed.
    pub fn refused_roll(&self, printed: Printed) -> Option<Roll> {
        self.refused.get(&printed.position)?.iter().rfind(|roll| printed.fits(roll.to)).copied()
    }

    /// The latest roll that this square refuses, however it leaves the die.
    pub fn any_refused_roll(&self, position: Position) -> Option<Roll> {
        self.refused.get(&position)?.last().copied()
    }

    /// The legal roll to this square that the program most likely meant: one that it has not made yet, and
    /// most like the line.
    pub fn meant_roll(&self, printed: Printed) -> Option<Roll> {
        let [top, front] = printed.faces?;
        let differences = |State { die, .. }: State| {
            u8::from(i32::from(die.top()) != top) + u8::from(i32::from(die.front()) != front)
        };
        let targets = self.targets.get(&printed.position)?.iter();
        Some(targets.min_by_key(|it| (it.is_entered, differences(it.roll.to)))?.roll)
    }
}
