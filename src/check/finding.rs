//! Sorts what is wrong with an output into findings: wrong answers, stops, and faults of layout.

use serde::Serialize;
use strum::IntoEnumIterator;

use super::causes::explanation::Explanation;
use super::causes::guess;
use super::causes::mistakes::Cause;
use super::causes::stops::explain_stops;
use super::causes::table::{TINY, WrongRoll, merge};
use super::debug_lines::Trace;
use super::output::layout::LayoutFault;
use super::output::line::End;
use super::output::pattern::{Pattern, pattern};
use super::output::verdict::Case;
use crate::Maze;
use crate::words::{Sentence, say};

/// If more mistakes than this match, the output is too little evidence, and none is reported.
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
    pub fn of(case: &Case) -> Option<Self> {
        match case.stop {
            Some(end) => Some(Self::Stop(end)),
            None if case.is_right() => case.objection().map(|_| Self::Layout),
            None => Some(Self::Wrong),
        }
    }
}

/// `guesses` are attached to the first finding. Only one finding gets a pattern, and only if no earlier one has a cause.
pub(super) fn findings(cases: &[Case], mut guesses: Vec<Explanation>) -> Vec<Finding> {
    let mut topics: Vec<Topic> = cases.iter().filter_map(Topic::of).collect();
    topics.sort_unstable();
    topics.dedup();
    let mut has_lead = false;
    let finding = |topic| {
        let (places, own): (Vec<usize>, Vec<&Case>) =
            cases.iter().enumerate().filter(|(_, case)| Topic::of(case) == Some(topic)).unzip();
        let is_wrap =
            |case: &&Case| case.objection().is_some_and(|it| it.fault == LayoutFault::Wrap);
        let mut explanations = match topic {
            Topic::Stop(end) if guesses.is_empty() => explain_stops(cases, end),
            Topic::Layout if own.iter().all(is_wrap) => {
                vec![Explanation::without_model(Cause::LineWrap)]
            }
            _ => std::mem::take(&mut guesses),
        };
        // Very many bugs make a program find no path at all, so a model that finds none is no evidence.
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
        // The example is the smallest maze, where all tiny ones count as equal. For a crash or a hang it is
        // the first maze, which `run` has confirmed with the full time limit.
        let size = |&&place: &&usize| cases[place].maze.area().max(TINY);
        let smallest = places.iter().min_by_key(size).filter(|_| own[0].stop.is_none());
        let example = *smallest.unwrap_or(&places[0]);
        Finding { topic, count: own.len(), example, explanations, is_ambiguous, pattern }
    };
    topics.into_iter().map(finding).collect()
}

/// The findings for cases that have no debug lines.
pub(crate) fn diagnose(cases: &[Case]) -> Vec<Finding> {
    findings(cases, guess(cases).0)
}

/// The fields that `check` and `run` have in common in their JSON.
#[derive(Serialize)]
pub(crate) struct FindingsJson {
    /// The ids of all causes, each once.
    pub causes: Vec<&'static str>,
    /// Only with the cause `die-table`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub rolls: Vec<WrongRoll>,
    /// One at most.
    patterns: Vec<Pattern>,
}

impl FindingsJson {
    pub fn new(findings: &[Finding]) -> Self {
        let is_named = |cause: &Cause| findings.iter().any(|finding| finding.has_cause(*cause));
        let explanations = findings.iter().flat_map(|finding| &finding.explanations);
        Self {
            causes: Cause::iter().filter(is_named).map(Cause::id).collect(),
            rolls: merge(explanations.flat_map(|explanation| explanation.rolls.iter().copied())),
            patterns: Vec::from_iter(findings.iter().find_map(|finding| finding.pattern)),
        }
    }
}

impl Finding {
    /// A finding from one of `run`'s experiments, with its cause if that is known.
    pub fn new(topic: Topic, cause: Option<Cause>) -> Self {
        let explanations = Vec::from_iter(cause.map(Explanation::without_model));
        Self { topic, count: 1, example: 0, explanations, is_ambiguous: false, pattern: None }
    }

    pub fn has_cause(&self, cause: Cause) -> bool {
        self.explanations.iter().any(|explanation| explanation.cause == cause)
    }

    /// Whether to show this finding beside the debug lines. If one of those is wrong, only a cause adds anything.
    pub fn adds_to(&self, trace: Option<&Trace>) -> bool {
        !trace.is_some_and(Trace::has_fault) || !self.explanations.is_empty()
    }

    /// The symptom. `name` is that of the example maze.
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

    /// The pattern, or a note that several causes or none match. `next_step` says how to tell several apart.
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

    /// Removes the causes that the debug lines of a maze refute.
    pub fn drop_refuted(&mut self, maze: &Maze, trace: &Trace) {
        let count = self.explanations.len();
        let left = |explanation| {
            trace.right_rolls().try_fold(explanation, |it: Explanation, (from, way)| {
                it.after_right_roll(maze, from, way)
            })
        };
        self.explanations =
            std::mem::take(&mut self.explanations).into_iter().filter_map(left).collect();
        self.is_ambiguous &= self.explanations.len() > 1 || count == 0;
    }

    /// Removes the causes that an experiment has ruled out.
    pub fn keep_causes(&mut self, is_kept: impl Fn(Cause) -> bool) {
        let count = self.explanations.len();
        self.explanations.retain(|explanation| is_kept(explanation.cause));
        self.is_ambiguous &= self.explanations.len() > 1 || count == 0;
    }
}
