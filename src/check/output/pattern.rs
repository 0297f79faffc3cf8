//! Finds the one feature that best divides the mazes that a program fails on from those that it gets right.

use std::collections::HashSet;

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::feature::{Feature, Property};
use super::line::End;
use super::verdict::Case;
use crate::words::{Sentence, say};

/// Fewer different mazes than this share many things by chance.
const LEAST_MAZES: usize = 3;

/// How many wrong and right answers have at least `least` of a feature.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pattern {
    property: Property,
    least: usize,
    wrong: usize,
    right: usize,
    /// The totals: all wrong answers, and all right ones.
    failures: usize,
    others: usize,
}

/// A pattern in the printed paths is preferred, unless a size limit separates the mazes exactly.
pub(crate) fn pattern(wrong: &[&Case], right: &[&Case]) -> Option<Pattern> {
    let different: HashSet<String> =
        wrong.iter().map(|case| case.maze.numbers_text(" ", " ")).collect();
    if different.len() < LEAST_MAZES {
        return None;
    }
    let of_mazes = in_the_mazes(wrong, right);
    let limit = of_mazes.filter(|it| it.property.feature.is_amount() && it.strength() > 0.99);
    let of_mazes = of_mazes.map(|it| Pattern::new(it.property, it.least, wrong, right));
    limit.and(of_mazes).or_else(|| in_the_walks(wrong)).or(of_mazes)
}

fn in_the_mazes(wrong: &[&Case], right: &[&Case]) -> Option<Pattern> {
    // Nearly every bug shows only on solvable mazes, so "solvable" is reported only for a hang.
    // There it means that the search ends, and the code after it does not.
    let is_hang = wrong[0].stop == Some(End::TimedOut);
    let is_solvable = |case: &&Case| case.solution.is_some();
    let keeps_all = is_hang || !wrong.iter().all(is_solvable);
    let right: Vec<&Case> =
        right.iter().copied().filter(|case| keeps_all || is_solvable(case)).collect();
    Property::all()
        .filter(|it| !it.feature.is_of_the_walk() && (is_hang || it.feature != Feature::Solvable))
        .filter_map(|property| shared(property, wrong, &right))
        .min_by(|one, other| other.strength().total_cmp(&one.strength()))
}

/// The pattern for a feature, with a threshold that 19 in 20 of the wrong mazes reach.
fn shared(property: Property, wrong: &[&Case], right: &[&Case]) -> Option<Pattern> {
    let mut amounts: Vec<usize> = wrong.iter().map(|case| property.measure(case)).collect();
    amounts.sort_unstable();
    let (least_amount, least_strength) = property.feature.thresholds();
    let least = Some(amounts[amounts.len() / 20]).filter(|&least| least >= least_amount)?;
    Some(Pattern::new(property, least, wrong, right))
        .filter(|it| 2 * it.right <= it.others && it.strength() >= least_strength)
}

/// The fault that the most of the wrong walks begin with.
fn in_the_walks(wrong: &[&Case]) -> Option<Pattern> {
    let walks: Vec<&Case> = wrong.iter().copied().filter(|case| !case.path().is_empty()).collect();
    Property::all()
        .filter(|property| property.feature.is_of_the_walk())
        .map(|property| Pattern::new(property, 1, &walks, &[]))
        // A wrong roll may match the front face by chance, so that must be true of most.
        .filter(|it| {
            it.property.feature != Feature::MatchesFront || 3 * it.wrong >= 2 * it.failures
        })
        .filter(|pattern| pattern.wrong >= LEAST_MAZES)
        .max_by_key(|pattern| pattern.wrong)
}

impl Pattern {
    fn new(property: Property, least: usize, wrong: &[&Case], right: &[&Case]) -> Self {
        let count =
            |cases: &[&Case]| cases.iter().filter(|it| property.measure(it) >= least).count();
        let (failures, others) = (wrong.len(), right.len());
        Self { property, least, wrong: count(wrong), right: count(right), failures, others }
    }

    /// The phi coefficient: 1 where it divides the mazes exactly, and 0 where it tells nothing.
    fn strength(&self) -> f64 {
        let [wrong, right, failures, others] =
            [self.wrong, self.right, self.failures, self.others].map(|count| count as f64);
        let with = wrong + right;
        let spread = failures * others * with * (failures + others - with);
        if spread == 0.0 { 0.0 } else { (wrong * others - right * failures) / spread.sqrt() }
    }

    /// The pattern as a sentence, with its counts.
    pub fn counts(&self) -> Sentence {
        let Self { property, least, wrong, right, failures, others } = *self;
        let counts = match (wrong == failures, right) {
            _ if property.feature.is_of_the_walk() => say!("pattern.walks"),
            (true, 0) => say!("pattern.all"),
            _ => say!("pattern.most", right = right),
        };
        let id = property.id();
        let counts = counts.with("wrong", wrong).with("failures", failures).with("others", others);
        counts.with_phrase("feature", say!("feature.{id}", value = least))
    }
}

impl Serialize for Pattern {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Property { feature, way } = self.property;
        let mut fields = serializer.serialize_struct("Pattern", 4)?;
        fields.serialize_field("feature", &feature)?;
        if let Some(way) = way {
            fields.serialize_field("value", &way)?;
        } else if feature.is_amount() {
            fields.serialize_field("value", &self.least)?;
        }
        fields.serialize_field("wrong", &self.wrong)?;
        fields.serialize_field("right", &self.right)?;
        fields.end()
    }
}
