//! The mistakes that learners make. To add one, add it here and give it words in `www/locales`.

use serde::Serialize;
use strum::{EnumIter, IntoStaticStr};

use super::program::{Bounds, Compared, Home, Parents, Program, Room, StartCheck};
use crate::search::trace::Visited;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, EnumIter, IntoStaticStr)]
#[cfg_attr(feature = "player", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Cause {
    MirroredDie,
    DieTable,
    MatchAfterRoll,
    MatchBottom,
    WildIgnored,
    StartMarked,
    StartUnchecked,
    StartNotShifted,
    HomeOrientation,
    SwappedBounds,
    StateLeftOver,
    VisitedSquare,
    VisitedSquareDirection,
    VisitedSquareTop,
    VisitedSquareDieDirection,
    ParentPerSquare,
    PathReversed,
    PathEndMissing,
    ZeroBased,
    SwappedCoordinates,
    MarksErased,
    QueueOverflow,
    PathOverflow,
    LineWrap,
    StoppedEarly,
    NoOutput,
}

/// One way in which a mistake changes a right program.
pub(crate) type Form = fn(&mut Program);

pub(crate) struct Mistake {
    pub fix: &'static str,
    /// None where it is known by its signs, and cannot be replayed.
    pub forms: &'static [Form],
}

impl Cause {
    pub fn id(self) -> &'static str {
        self.into()
    }

    pub(crate) fn mistake(self) -> Mistake {
        let mistake = |fix, forms: &'static [Form]| Mistake { fix, forms };
        match self {
            Self::MirroredDie => mistake(
                "Left and right are swapped: with 5 on top and 1 in front, 3 is on the right.",
                &[|it| it.table.is_mirrored = true],
            ),
            // Single typos are tried apart, since there are thousands.
            Self::DieTable => mistake(
                "Your die turns wrongly: check your table of faces or rolls.",
                &[|it| it.table.swaps_up_and_down = true],
            ),
            Self::MatchAfterRoll => mistake(
                "Compare the square with the top face before the roll, not after it.",
                &[|it| it.compared = Compared::TopAfter],
            ),
            Self::MatchBottom => mistake(
                "Compare the square with the top face before the roll, not with the face that lands on it.",
                &[|it| it.compared = Compared::BottomAfter],
            ),
            Self::WildIgnored => mistake(
                "A square of -1 takes the die whatever its top face is.",
                &[|it| it.ignores_wild = true],
            ),
            Self::StartMarked => mistake(
                "Test for the start before you test “visited”: the die may come back lying as it began.",
                &[|it| it.marks_start = true],
            ),
            Self::StartUnchecked => mistake(
                "The start square must match the top face too, like any other.",
                &[
                    |it| it.start_check = StartCheck::Never,
                    |it| it.start_check = StartCheck::OnlyIfEmpty,
                ],
            ),
            Self::StartNotShifted => mistake(
                "Your grid counts from 0, but the input counts from 1: subtract 1 from the start's row and column.",
                &[|it| it.shifts_start = true],
            ),
            Self::HomeOrientation => mistake(
                "The first return to the start ends the walk, however the die lies.",
                &[|it| it.home = Home::RollsOn, |it| it.home = Home::KeepsOff],
            ),
            Self::SwappedBounds => mistake(
                "Test the row against the number of rows, and the column against the number of columns.",
                &[
                    |it| it.bounds = Bounds::Swapped,
                    |it| it.bounds = Bounds::SwappedFatally,
                    |it| {
                        it.bounds = Bounds::Swapped;
                        it.keeps_squares = true;
                    },
                ],
            ),
            Self::StateLeftOver => mistake(
                "Something survives from the maze before: clear the marks, the queue and the whole grid for each maze.",
                &[|it| it.keeps_squares = true],
            ),
            Self::VisitedSquare => mistake(
                "A square may be entered again: remember square, top and front together.",
                &[|it| it.visited = Visited::Square],
            ),
            Self::VisitedSquareDirection => mistake(
                "The direction of entry does not fix the die: remember square, top and front.",
                &[|it| it.visited = Visited::SquareDirection],
            ),
            Self::VisitedSquareTop => mistake(
                "Four orientations share each top face: remember the front as well.",
                &[|it| it.visited = Visited::SquareTop],
            ),
            Self::VisitedSquareDieDirection => mistake(
                "Leave the direction out of “visited”, or the same state is entered twice.",
                &[|it| it.visited = Visited::SquareDieDirection],
            ),
            Self::ParentPerSquare => mistake(
                "A walk may enter a square twice: keep a parent for each state, not for each square.",
                &[
                    |it| it.parents = Parents::FirstPerSquare,
                    |it| it.parents = Parents::LastPerSquare,
                    |it| {
                        it.parents = Parents::LastPerSquare;
                        it.finds_home_late = true;
                    },
                ],
            ),
            Self::PathReversed => mistake(
                "The parents lead from the end to the start: turn the path round before you print it.",
                &[|it| it.print.backwards = true],
            ),
            Self::PathEndMissing => mistake(
                "Print the start at both ends of the path.",
                &[
                    |it| it.print.without_first = true,
                    |it| it.print.without_last = true,
                    |it| {
                        it.print.without_first = true;
                        it.print.without_last = true;
                    },
                ],
            ),
            Self::ZeroBased => mistake(
                "Print rows and columns counting from 1.",
                &[|it| it.print.from_zero = true],
            ),
            Self::SwappedCoordinates => mistake(
                "Print (row,column), not (column,row).",
                &[|it| it.print.column_first = true],
            ),
            Self::MarksErased => mistake(
                "Erasing marks on backtracking takes exponential time: keep them.",
                &[|it| it.erases_marks = true],
            ),
            Self::QueueOverflow => mistake(
                "A search can enter 12 states on each square: make room for 1,200 in your queue, pool or recursion.",
                &[
                    |it| it.queue_room = Room::Squares,
                    |it| it.queue_room = Room::Fixed(100),
                    |it| it.queue_room = Room::Fixed(200),
                    |it| it.queue_room = Room::Fixed(300),
                    |it| it.queue_room = Room::Fixed(500),
                    |it| it.queue_room = Room::Fixed(1000),
                ],
            ),
            Self::PathOverflow => mistake(
                "A path can be longer than the grid has squares: make room for 1,200 positions.",
                &[
                    |it| it.path_room = Room::Squares,
                    |it| it.path_room = Room::Fixed(100),
                    |it| it.path_room = Room::Fixed(150),
                ],
            ),
            Self::LineWrap => mistake(
                "Print nine positions to a line, end each line but the last in a comma, and add no empty line.",
                &[],
            ),
            Self::StoppedEarly => mistake("The output ends before the input does.", &[]),
            Self::NoOutput => mistake("The program printed no answer at all.", &[]),
        }
    }
}
