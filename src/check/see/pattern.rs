//! Finds the features that divide the mazes that a program fails on from those that it gets right.

use std::collections::HashSet;

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::feature::{Feature, Property};
use super::verdict::Case;
use crate::words::{Sentence, say};

pub(crate) const MOST_PATTERNS: usize = 2;
/// Fewer different mazes than this share many things by chance.
const LEAST_MAZES: usize = 3;

/// The mazes that have at least so much of a feature, counted.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pattern {
    property: Property,
    least: usize,
    wrong: usize,
    right: usize,
    /// All that it is counted among, wrong and right.
    failures: usize,
    others: usize,
}

/// The most telling first. The second one tells something about other mazes than the first does.
pub(crate) fn patterns(wrong: &[&Case], right: &[&Case]) -> Vec<Pattern> {
    let mut found = Vec::new();
    let mut rivals = rivals(wrong, right);
    if let Some(place) = rivals.iter().position(Pattern::is_strong) {
        let first = rivals.remove(place);
        let adds = |other: &&Pattern| {
            let [(wrong_with, wrong_without), (right_with, right_without)]: [(Vec<_>, Vec<_>); 2] =
                [wrong, right].map(|cases| cases.iter().partition(|case| first.holds(case)));
            [other.among(&wrong_with, &right_with), other.among(&wrong_without, &right_without)]
                .iter()
                .any(|part| part.wrong >= LEAST_MAZES && part.covers_most() && part.is_strong())
        };
        let is_as_good =
            |other: &&Pattern| (other.wrong, other.right) == (first.wrong, first.right);
        let second = rivals.iter().find(|other| is_as_good(other) || adds(other));
        found.extend([Some(&first), second].into_iter().flatten());
    }
    if let Some(pattern) = in_the_walks(wrong) {
        let is_common = 2 * pattern.wrong >= wrong.len();
        found.insert(if is_common { 0 } else { found.len().min(1) }, pattern);
    }
    found.truncate(MOST_PATTERNS);
    found
}

/// For each feature of mazes the pattern that divides them best, if it may be said; the strongest first.
pub(crate) fn rivals(wrong: &[&Case], right: &[&Case]) -> Vec<Pattern> {
    if wrong.len() < LEAST_MAZES {
        return Vec::new();
    }
    let mut rivals: Vec<Pattern> = Property::all()
        .filter(|property| !property.feature.is_of_the_walk())
        .filter_map(|property| best_division(property, wrong, right))
        .filter(|pattern| pattern.rests_on_enough(wrong))
        .collect();
    rivals.sort_by(|one, other| other.strength().total_cmp(&one.strength()));
    rivals
}

fn best_division(property: Property, wrong: &[&Case], right: &[&Case]) -> Option<Pattern> {
    let [wrong, right] = [wrong, right].map(|cases| {
        let mut amounts: Vec<usize> = cases.iter().map(|case| property.measure(case)).collect();
        amounts.sort_unstable();
        amounts
    });
    let at_least = |amounts: &[usize], least| {
        amounts.len() - amounts.partition_point(|&amount| amount < least)
    };
    let patterns =
        wrong.iter().filter(|&&least| least >= property.feature.least_telling()).map(|&least| {
            Pattern {
                property,
                least,
                wrong: at_least(&wrong, least),
                right: at_least(&right, least),
                failures: wrong.len(),
                others: right.len(),
            }
        });
    patterns
        .filter(|pattern| pattern.covers_most() && 2 * pattern.right <= pattern.others)
        .max_by(|one, other| one.strength().total_cmp(&other.strength()))
}

/// The fault that the most of the wrong walks begin with.
fn in_the_walks(wrong: &[&Case]) -> Option<Pattern> {
    let walks: Vec<&Case> = wrong.iter().copied().filter(|case| !case.path().is_empty()).collect();
    Property::all()
        .filter(|property| property.feature.is_of_the_walk())
        .map(|property| {
            Pattern { property, least: 1, wrong: 0, right: 0, failures: 0, others: 0 }
                .among(&walks, &[])
        })
        // A wrong roll matches the front face by chance too.
        .filter(|pattern| {
            pattern.property.feature != Feature::MatchesFront || pattern.covers_most()
        })
        .filter(|pattern| pattern.rests_on_enough(&walks))
        .max_by_key(|pattern| pattern.wrong)
}

impl Pattern {
    pub fn holds(&self, case: &Case) -> bool {
        self.property.measure(case) >= self.least
    }

    fn among(&self, wrong: &[&Case], right: &[&Case]) -> Self {
        let count = |cases: &[&Case]| cases.iter().filter(|case| self.holds(case)).count();
        let (failures, others) = (wrong.len(), right.len());
        Self { wrong: count(wrong), right: count(right), failures, others, ..*self }
    }

    fn covers_most(&self) -> bool {
        3 * self.wrong >= 2 * self.failures
    }

    fn rests_on_enough(&self, wrong: &[&Case]) -> bool {
        let mut different = HashSet::new();
        let mazes = wrong.iter().filter(|case| self.holds(case)).map(|case| &case.maze);
        mazes
            .filter(|maze| different.insert(maze.numbers_text(" ", " ")))
            .nth(LEAST_MAZES - 1)
            .is_some()
    }

    /// Whether it alone accounts for every failure.
    pub fn covers_all(&self) -> bool {
        self.wrong == self.failures && self.is_strong()
    }

    fn is_strong(&self) -> bool {
        self.strength() >= self.property.feature.least_strength()
    }

    /// The phi coefficient: 1 where it divides the mazes exactly, and 0 where it tells nothing.
    fn strength(&self) -> f64 {
        let [wrong, right, failures, others] =
            [self.wrong, self.right, self.failures, self.others].map(|count| count as f64);
        let with = wrong + right;
        let spread = failures * others * with * (failures + others - with);
        if spread == 0.0 { 0.0 } else { (wrong * others - right * failures) / spread.sqrt() }
    }

    /// What was seen, and what that usually means.
    pub fn sentences(&self) -> [Sentence; 2] {
        let Self { property: Property { feature, way }, least, wrong, right, failures, others } =
            *self;
        // A walk that comes back has rolled both ways, so the two cannot be told apart.
        let id = match way {
            Some(way) if way.is_sideways() => "sideways",
            Some(_) => "upright",
            None => feature.into(),
        };
        let form = match (wrong == failures, right) {
            _ if feature.is_of_the_walk() => "walks",
            (true, 0) => "all",
            _ => "most",
        };
        let counts = say!(
            "pattern.{form}",
            wrong = wrong,
            right = right,
            failures = failures,
            others = others
        );
        [counts.with_phrase("feature", say!("feature.{id}", value = least)), say!("lead.{id}")]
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
