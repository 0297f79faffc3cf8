//! The mistakes that learners make. To add one, add it here and give it words in `src/words`.

use serde::Serialize;
use strum::{EnumIter, IntoStaticStr};

use super::model::{Compared, Home, Model, Parents, StartCheck};
use crate::search::stepper::Visited;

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
    VisitedNone,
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
    IgnoresInput,
}

/// One way in which a mistake changes a right program.
type Form = fn(&mut Model);

impl Cause {
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// A program with this mistake, in each of its forms.
    pub fn models(self) -> impl Iterator<Item = Model> {
        self.forms().iter().map(|form| {
            let mut model = Model::default();
            form(&mut model);
            model
        })
    }

    /// Empty for a mistake that cannot be simulated.
    fn forms(self) -> &'static [Form] {
        match self {
            Self::MirroredDie => &[|it| it.table.is_mirrored = true],
            // Typos and wrong formulas are tried in `typos.rs`, since there are so many.
            Self::DieTable => &[|it| it.table.swaps_up_and_down = true],
            Self::MatchAfterRoll => &[|it| it.compared = Compared::TopAfter],
            Self::MatchBottom => &[|it| it.compared = Compared::BottomAfter],
            Self::WildIgnored => &[|it| it.ignores_wild = true],
            Self::StartMarked => &[|it| it.marks_start = true],
            Self::StartUnchecked => &[
                |it| it.start_check = StartCheck::Never,
                |it| it.start_check = StartCheck::OnlyIfEmpty,
            ],
            Self::StartNotShifted => &[|it| it.shifts_start = true],
            Self::HomeOrientation => &[|it| it.home = Home::RollsOn, |it| it.home = Home::KeepsOff],
            Self::SwappedBounds => &[|it| it.swaps_bounds = true],
            Self::VisitedSquare => &[|it| it.visited = Visited::Square],
            Self::VisitedSquareDirection => &[|it| it.visited = Visited::SquareDirection],
            Self::VisitedSquareTop => &[|it| it.visited = Visited::SquareTop],
            Self::VisitedSquareDieDirection => &[|it| it.visited = Visited::SquareDieDirection],
            Self::VisitedNone => &[|it| it.visited = Visited::None],
            Self::ParentPerSquare => &[
                |it| it.parents = Parents::FirstPerSquare,
                |it| it.parents = Parents::LastPerSquare,
            ],
            Self::PathReversed => &[|it| it.print.backwards = true],
            Self::PathEndMissing => &[
                |it| it.print.without_first = true,
                |it| it.print.without_last = true,
                |it| (it.print.without_first, it.print.without_last) = (true, true),
            ],
            Self::ZeroBased => &[|it| it.print.from_zero = true],
            Self::SwappedCoordinates => &[|it| it.print.column_first = true],
            Self::MarksErased => &[|it| it.erases_marks = true],
            Self::StateLeftOver
            | Self::QueueOverflow
            | Self::PathOverflow
            | Self::LineWrap
            | Self::StoppedEarly
            | Self::NoOutput
            | Self::IgnoresInput => &[],
        }
    }
}
