//! Sorts what is wrong with an output into findings: wrong answers, stops, and faults of layout.

use strum::IntoEnumIterator;

use super::causes::explanation::Explanation;
use super::causes::mistakes::Cause;
use super::causes::stops::explain_stops;
use super::causes::table::{TINY, WrongRoll, merge};
use super::debug_lines::Trace;
use super::output::layout::Blemish;
use super::output::line::End;
use super::output::pattern::{Pattern, pattern};
use super::output::verdict::Case;
use crate::words::{Sentence, say};

/// If more mistakes than this fit, the output shows too little, and we name none.
const MOST_CAUSES: usize = 3;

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
    /// Whether more than one mistake fits, even if there are too many to name.
    is_ambiguous: bool,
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
        let mut explanations = match topic {
            Topic::Stop(end) if guesses.is_empty() => explain_stops(cases, end),
            Topic::Layout if own.iter().all(is_wrap) => vec![Explanation::by_sign(Cause::LineWrap)],
            _ => std::mem::take(&mut guesses),
        };
        // Countless slips find no path at all, so a replay that finds none shows nothing.
        let is_vague = topic == Topic::Wrong && cases.iter().all(|case| case.path().is_empty());
        let is_ambiguous = explanations.len() + usize::from(is_vague) > 1;
        if is_vague || explanations.len() > MOST_CAUSES {
            explanations.clear();
        }
        has_lead |= !explanations.is_empty();
        let is_free = if topic == Topic::Layout { Case::is_accepted } else { Case::is_right };
        let free: Vec<&Case> = cases.iter().filter(|case| is_free(case)).collect();
        let pattern = if has_lead { None } else { pattern(&own, &free) };
        has_lead |= pattern.is_some();
        // The smallest, or the first of the tiny ones. Of stops, `run` has waited longest for the first.
        let size = |&&place: &&usize| cases[place].maze.area().max(TINY);
        let smallest = places.iter().min_by_key(size).filter(|_| own[0].stop.is_none());
        let example = *smallest.unwrap_or(&places[0]);
        Finding { topic, count: own.len(), example, explanations, is_ambiguous, pattern }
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
        Self { topic, count: 1, example: 0, explanations, is_ambiguous: false, pattern: None }
    }

    pub fn has_cause(&self, cause: Cause) -> bool {
        self.explanations.iter().any(|explanation| explanation.cause == cause)
    }

    /// A wrong debug line tells more than a pattern does, so only a cause is worth saying beside it.
    pub fn adds_to(&self, trace: Option<&Trace>) -> bool {
        !trace.is_some_and(Trace::has_fault) || !self.explanations.is_empty()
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
        match self.pattern {
            Some(pattern) => vec![pattern.counts()],
            None if self.is_ambiguous => vec![say!("several"), next_step],
            None if self.topic == Topic::Wrong && self.explanations.is_empty() => {
                vec![say!("finding.unexplained")]
            }
            None => Vec::new(),
        }
    }

    /// Takes back the causes that an experiment has ruled out.
    pub fn keep_causes(&mut self, is_kept: impl Fn(Cause) -> bool) {
        let count = self.explanations.len();
        self.explanations.retain(|explanation| is_kept(explanation.cause));
        self.is_ambiguous &= self.explanations.len() > 1 || count == 0;
    }
}
