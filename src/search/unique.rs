use std::collections::VecDeque;

use crate::puzzle::state::StateMap;
use crate::{Direction, Maze, Strategy, Walk};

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
        self.solve(Strategy::default()).is_some_and(|walk| self.side_states(&walk).is_some())
    }

    /// The number of states on the dead ends that branch off `walk`, or `None` if some branch
    /// rejoins the walk further on or gets home by itself.
    ///
    /// A branch that failed from an earlier state fails from a later one, so one sweep is enough.
    pub(crate) fn side_states(&self, walk: &Walk) -> Option<usize> {
        let mut marks = StateMap::<Mark>::new(self);
        walk.states().for_each(|state| marks[state] = Mark::Ahead);
        let (mut queue, mut count) = (VecDeque::new(), 0);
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
                        return None;
                    }
                    if marks[next] == Mark::New {
                        marks[next] = Mark::Seen;
                        queue.push_back(next);
                        count += 1;
                    }
                }
            }
        }
        Some(count)
    }
}
