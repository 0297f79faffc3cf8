//! Sorts what is wrong with an output into findings: wrong answers, stops, and faults of layout.

use strum::IntoEnumIterator;

use super::guess::explanation::Explanation;
use super::guess::mistakes::Cause;
use super::guess::stops::explain_stops;
use super::guess::table::{TINY, WrongRoll, merge};
use super::see::layout::Blemish;
use super::see::line::End;
use super::see::pattern::{Pattern, pattern};
use super::see::verdict::Case;
use crate::words::{Sentence, say};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Topic {
    Wrong,
    Stop(End),
    Layout,
}

#[derive(Clone)]
pub(crate) struct Finding {
    pub topic: Topic,
    /// How many cases it covers.
    count: usize,
    /// The index of the case to look at first.
    pub example: usize,
    pub explanations: Vec<Explanation>,
    /// Only where there is no explanation.
    pub pattern: Option<Pattern>,
}

impl Topic {
    fn of(case: &Case) -> Option<Self> {
        match case.stop {
            Some(end) => Some(Self::Stop(end)),
            None if case.is_right() => case.objection().map(|_| Self::Layout),
            None => Some(Self::Wrong),
        }
    }
}

/// `guesses` explain the first finding. At most one finding gets a pattern, and only if no cause comes before it.
pub(crate) fn findings(cases: &[Case], mut guesses: Vec<Explanation>) -> Vec<Finding> {
    let mut topics: Vec<Topic> = cases.iter().filter_map(Topic::of).collect();
    topics.sort_unstable();
    topics.dedup();
    let mut has_lead = false;
    let finding = |topic| {
        let (places, own): (Vec<usize>, Vec<&Case>) =
            cases.iter().enumerate().filter(|(_, case)| Topic::of(case) == Some(topic)).unzip();
        let is_wrap = |case: &&Case| case.objection().is_some_and(|it| it.blemish == Blemish::Wrap);
        let explanations = match topic {
            Topic::Stop(end) if guesses.is_empty() => explain_stops(cases, end),
            Topic::Layout if own.iter().all(is_wrap) => vec![Explanation::by_sign(Cause::LineWrap)],
            _ => std::mem::take(&mut guesses),
        };
        has_lead |= !explanations.is_empty();
        let is_free = if topic == Topic::Layout { Case::is_accepted } else { Case::is_right };
        let free: Vec<&Case> = cases.iter().filter(|case| is_free(case)).collect();
        let pattern = if has_lead { None } else { pattern(&own, &free) };
        has_lead |= pattern.is_some();
        // The smallest, or the first of the tiny ones. Of stops, `run` has waited longest for the first.
        let size = |&&place: &&usize| cases[place].maze.area().max(TINY);
        let smallest = places.iter().min_by_key(size).filter(|_| own[0].stop.is_none());
        let example = *smallest.unwrap_or(&places[0]);
        Finding { topic, count: own.len(), example, explanations, pattern }
    };
    topics.into_iter().map(finding).collect()
}

/// The ids of all causes, each once.
pub(crate) fn causes(findings: &[Finding]) -> Vec<&'static str> {
    let is_named = |cause: &Cause| findings.iter().any(|finding| finding.has_cause(*cause));
    Cause::iter().filter(is_named).map(Cause::id).collect()
}

/// Present with the cause `die-table`.
pub(crate) fn rolls(findings: &[Finding]) -> Option<Vec<WrongRoll>> {
    let explanations = findings.iter().flat_map(|finding| &finding.explanations);
    let rolls = merge(explanations.flat_map(|explanation| explanation.rolls.iter().copied()));
    Some(rolls).filter(|rolls| !rolls.is_empty())
}

/// One at most.
pub(crate) fn patterns(findings: &[Finding]) -> Vec<Pattern> {
    Vec::from_iter(findings.iter().find_map(|finding| finding.pattern))
}

impl Finding {
    /// What an experiment has shown, with its cause if it showed one.
    pub fn new(topic: Topic, cause: Option<Cause>) -> Self {
        let explanations = Vec::from_iter(cause.map(Explanation::by_sign));
        Self { topic, count: 1, example: 0, explanations, pattern: None }
    }

    pub fn has_cause(&self, cause: Cause) -> bool {
        self.explanations.iter().any(|explanation| explanation.causes.contains(&cause))
    }

    /// What was seen. `name` is that of its example.
    pub fn heading(&self, name: &str) -> Sentence {
        let heading = match self.topic {
            Topic::Wrong => say!("finding.wrong"),
            Topic::Layout => say!("finding.layout"),
            Topic::Stop(End::Crashed) => say!("finding.crashed"),
            Topic::Stop(End::TimedOut) => say!("finding.timed-out"),
            Topic::Stop(_) => say!("finding.stopped"),
        };
        heading.with("count", self.count).with("name", name)
    }

    /// Its pattern, or that it has no single explanation. `next_step` says how to tell several apart.
    pub fn note(&self, next_step: Sentence) -> Vec<Sentence> {
        match (self.pattern, self.explanations.len()) {
            // The quoted line says more about a layout than the pattern's advice does.
            (Some(pattern), _) if self.topic == Topic::Layout => vec![pattern.counts()],
            (Some(pattern), _) => vec![pattern.counts(), pattern.advice()],
            (None, 0) if self.topic == Topic::Wrong => vec![say!("finding.unexplained")],
            (None, 0 | 1) => Vec::new(),
            (None, _) => vec![say!("several"), next_step],
        }
    }
}
