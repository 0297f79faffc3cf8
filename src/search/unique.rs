use std::collections::VecDeque;

use crate::puzzle::state::StateMap;
use crate::{Direction, Maze, Strategy, Walk};

pub(crate) struct Solution {
    pub walk: Walk,
    pub is_unique: bool,
}

/// Where the rolls that leave a walk lead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Branches {
    /// To a dead end, through this many states.
    DeadEnds(usize),
    /// Back to the walk further on, or home.
    AnotherWay,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Mark {
    #[default]
    New,
    /// Further on in the walk.
    Ahead,
    Seen,
}

impl Maze {
    /// Whether exactly one walk gets back to the start without repeating a state.
    pub fn is_unique(&self) -> bool {
        self.solution(Strategy::default()).is_some_and(|solution| solution.is_unique)
    }

    /// The walk that `strategy` finds, and whether there is no other.
    pub(crate) fn solution(&self, strategy: Strategy) -> Option<Solution> {
        let walk = self.solve(strategy)?;
        Some(Solution { is_unique: self.branches(&walk) != Branches::AnotherWay, walk })
    }

    /// A branch that failed from an earlier state fails from a later one, so one sweep is enough.
    pub(crate) fn branches(&self, walk: &Walk) -> Branches {
        let mut marks = StateMap::<Mark>::new(self);
        walk.states().for_each(|state| marks[state] = Mark::Ahead);
        let mut queue = VecDeque::new();
        let mut count = 0;
        for (fork, &taken) in walk.states().zip(&walk.rolls) {
            marks[fork] = Mark::Seen;
            queue.push_back(fork);
            while let Some(state) = queue.pop_front() {
                for way in Direction::ALL {
                    let Some(next) = self.roll(state, way) else { continue };
                    if state == fork && way == taken {
                        continue;
                    }
                    if self.is_home(next) || marks[next] == Mark::Ahead {
                        return Branches::AnotherWay;
                    }
                    if marks[next] == Mark::New {
                        marks[next] = Mark::Seen;
                        queue.push_back(next);
                        count += 1;
                    }
                }
            }
        }
        Branches::DeadEnds(count)
    }
}
