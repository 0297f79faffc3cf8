//! The mistakes that learners make. To add one, add it here and give it words in `www/page/words`.

use super::diagnosis::Evidence;
use crate::search::trace::{Rule, Visited};
use crate::{Direction, Maze, Position, State};

pub(crate) struct Mistake {
    pub id: &'static str,
    pub fix: &'static str,
    pub(super) fault: Fault,
}

pub(super) enum Fault {
    /// Another rule of movement, in each of the forms that the mistake takes.
    Rule(&'static [Rule]),
    Visited(Visited),
    /// Another way to print a position.
    Print(fn(Position) -> Position),
    /// It shows as a crash or in the layout, and so cannot be replayed.
    Sign(fn(&Evidence) -> bool),
    /// A search that does not end.
    TimeOut,
}

pub(super) static MISTAKES: &[Mistake] = &[
    Mistake {
        id: "mirrored-die",
        fix: "Left and right are swapped: with 5 on top and 1 in front, 3 is on the right.",
        fault: Fault::Rule(&[|maze, from, way| {
            let is_sideways = matches!(way, Direction::Left | Direction::Right);
            let die = from.die.roll(if is_sideways { way.opposite() } else { way });
            maze.roll(from, way).map(|to| State { die, ..to })
        }]),
    },
    Mistake {
        id: "match-after-roll",
        fix: "Compare the square with the top face before the roll, not after it.",
        fault: Fault::Rule(&[|maze, from, way| {
            onto(maze, from.rolled(way), from.die.roll(way).top())
        }]),
    },
    Mistake {
        id: "match-bottom",
        fix: "Compare the square with the top face before the roll, not with the face that lands on it.",
        fault: Fault::Rule(&[|maze, from, way| {
            onto(maze, from.rolled(way), from.die.roll(way).bottom())
        }]),
    },
    Mistake {
        id: "start-marked",
        fix: "Test for the start before you test \"visited\": the die may come back lying as it began.",
        fault: Fault::Rule(&[|maze, from, way| {
            maze.roll(from, way).filter(|&to| to != maze.start)
        }]),
    },
    Mistake {
        id: "start-unchecked",
        fix: "The start square must match the top face too, like any other.",
        fault: Fault::Rule(&[
            |maze, from, way| maze.roll(from, way).or(home(maze, from.rolled(way))),
            // The same in a program that still keeps off empty squares.
            |maze, from, way| {
                let to = home(maze, from.rolled(way));
                maze.roll(from, way).or((1..=6).find_map(|face| onto(maze, to?, face)))
            },
        ]),
    },
    Mistake {
        id: "visited-square",
        fix: "A square may be entered again: remember square, top and front together.",
        fault: Fault::Visited(Visited::Square),
    },
    Mistake {
        id: "visited-square-direction",
        fix: "The direction of entry does not fix the die: remember square, top and front.",
        fault: Fault::Visited(Visited::SquareDirection),
    },
    Mistake {
        id: "visited-square-top",
        fix: "Four orientations share each top face: remember the front as well.",
        fault: Fault::Visited(Visited::SquareTop),
    },
    Mistake {
        id: "visited-square-die-direction",
        fix: "Leave the direction out of \"visited\", or the same state is entered twice.",
        fault: Fault::Visited(Visited::SquareDieDirection),
    },
    Mistake {
        id: "zero-based",
        fix: "Print rows and columns counting from 1.",
        fault: Fault::Print(|at| Position { row: at.row - 1, column: at.column - 1 }),
    },
    Mistake {
        id: "swapped-coordinates",
        fix: "Print (row,column), not (column,row).",
        fault: Fault::Print(|at| Position { row: at.column, column: at.row }),
    },
    Mistake {
        id: "marks-erased",
        fix: "The output stops where erasing marks on backtracking takes exponential time: keep them.",
        fault: Fault::TimeOut,
    },
    Mistake {
        id: "path-overflow",
        fix: "A path can be longer than the grid has squares: make room for rows × columns × 24 positions.",
        fault: Fault::Sign(|evidence| evidence.breaks_on_long_paths()),
    },
    Mistake {
        id: "line-wrap",
        fix: "Print nine positions to a line, end each line but the last in a comma, and add no empty line.",
        fault: Fault::Sign(|evidence| evidence.wraps_wrongly()),
    },
];

fn onto(maze: &Maze, to: State, face: u8) -> Option<State> {
    maze.square(to.position)?.takes(face).then_some(to)
}

fn home(maze: &Maze, to: State) -> Option<State> {
    maze.is_home(to).then_some(to)
}
