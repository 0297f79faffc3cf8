//! Sorts what is wrong with an output into findings, each with its own example and its own cause or pattern.

use strum::IntoEnumIterator;

use super::guess::explanation::Explanation;
use super::guess::mistakes::Cause;
use super::guess::table::{TINY, WrongRoll, merge};
use super::guess::{Guesses, guess};
use super::see::layout::Blemish;
use super::see::line::End;
use super::see::pattern::{MOST_PATTERNS, Pattern, patterns};
use super::see::reached;
use super::see::verdict::Case;
use crate::words::{Sentence, say};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Topic {
    /// Wrong answers: all of them, or those of this total that a cause explains.
    Wrong {
        total: usize,
    },
    /// The wrong answers that the cause before does not explain.
    Rest,
    Stops,
    Layout,
}

#[derive(Clone)]
pub(crate) struct Finding {
    pub topic: Topic,
    /// The places of its cases.
    pub places: Vec<usize>,
    /// The place of the smallest.
    pub example: usize,
    /// All that fits them.
    pub explanations: Vec<Explanation>,
    /// Where nothing fits.
    pub patterns: Vec<Pattern>,
}

/// What would tell several mistakes apart.
#[derive(Clone, Copy)]
pub(crate) enum Decider {
    Pack,
    Run,
    Example,
}

/// Also says whether the input was too large to try every mistake on it.
pub(crate) fn findings(all: &[Case]) -> (Vec<Finding>, bool) {
    let cases = reached(all);
    let places = |is_such: &dyn Fn(&Case) -> bool| -> Vec<usize> {
        (0..cases.len()).filter(|&place| is_such(&cases[place])).collect()
    };
    let mut guesses = guess(cases);
    // The mazes that would tell these guesses apart were never reached, and the stop comes first anyway.
    if guesses.walks.len() > 1 && all.len() > 2 * cases.len() {
        guesses = Guesses { stops: Some(Vec::new()), ..Guesses::default() };
    }
    let mut wrong = places(&|case| !case.is_right() && case.stop.is_none());
    let all = Topic::Wrong { total: wrong.len() };
    let mut rest = guesses.rest;
    rest.sort_unstable();
    wrong.retain(|place| rest.binary_search(place).is_err());
    let stops = places(&|case| case.stop.is_some() && guesses.stops.is_some());
    let layout = places(&|case| case.objection().is_some());
    let mut blemishes = cases.iter().filter_map(Case::objection).map(|objection| objection.blemish);
    let wraps = blemishes.all(|blemish| blemish == Blemish::Wrap);
    let groups = [
        (if wrong.is_empty() { all } else { Topic::Rest }, rest, Vec::new()),
        (Topic::Stops, stops, guesses.stops.unwrap_or_default()),
        (
            Topic::Layout,
            layout,
            Vec::from_iter(wraps.then(|| Explanation::by_sign(Cause::LineWrap))),
        ),
    ];

    let mut findings = Vec::new();
    let mut room = MOST_PATTERNS;
    for (topic, places, explanations) in [(all, wrong, guesses.walks)].into_iter().chain(groups) {
        // Of tiny mazes the first is the plainest.
        let smallest = places.iter().min_by_key(|&&place| cases[place].maze.area().max(TINY));
        let Some(&example) = smallest else { continue };
        let mut finding = Finding { topic, places, example, explanations, patterns: Vec::new() };
        if finding.explanations.is_empty() {
            finding.rest_on_patterns(cases);
            finding.patterns.truncate(room);
            room -= finding.patterns.len();
        }
        findings.push(finding);
    }
    (findings, guesses.is_cut_short)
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

pub(crate) fn patterns_of(findings: &[Finding]) -> Vec<Pattern> {
    let all = findings.iter().flat_map(|finding| finding.patterns.iter().copied());
    all.take(MOST_PATTERNS).collect()
}

impl Finding {
    /// A cause that an experiment has shown, and that no one maze is to blame for.
    pub fn of_cause(cause: Cause) -> Self {
        let explanations = vec![Explanation::by_sign(cause)];
        Self {
            topic: Topic::Stops,
            places: Vec::new(),
            example: 0,
            explanations,
            patterns: Vec::new(),
        }
    }

    /// Its own cases, and those that are free of such a fault.
    pub fn divide<'a>(&self, cases: &'a [Case]) -> (Vec<&'a Case>, Vec<&'a Case>) {
        let is_free = if self.topic == Topic::Layout { Case::is_accepted } else { Case::is_right };
        let own = self.places.iter().map(|&place| &cases[place]);
        (own.collect(), cases.iter().filter(|case| is_free(case)).collect())
    }

    pub fn has_cause(&self, cause: Cause) -> bool {
        self.explanations.iter().any(|explanation| explanation.causes.contains(&cause))
    }

    /// Puts a cause that is known by other means in the place of all guesses.
    pub fn blame(&mut self, cause: Cause) {
        self.explanations = vec![Explanation::by_sign(cause)];
        self.patterns.clear();
    }

    /// Drops all guesses, and says only what divides its cases from the others.
    pub fn rest_on_patterns(&mut self, cases: &[Case]) {
        let (wrong, right) = self.divide(cases);
        self.patterns = patterns(&wrong, &right);
        self.explanations.clear();
    }

    /// What was seen.
    pub fn heading(&self, cases: &[Case]) -> Sentence {
        let Case { maze, stop, .. } = &cases[self.example];
        let count = self.places.len();
        let heading = match (self.topic, stop) {
            (Topic::Wrong { total }, _) if total > count => {
                say!("finding.explained", total = total)
            }
            (Topic::Wrong { .. }, _) => say!("finding.wrong"),
            (Topic::Rest, _) => say!("finding.rest"),
            (Topic::Layout, _) => say!("finding.layout"),
            (Topic::Stops, Some(End::Crashed)) => say!("finding.crashed"),
            (Topic::Stops, Some(End::TimedOut)) => say!("finding.timed-out"),
            (Topic::Stops, _) => say!("finding.stopped"),
        };
        heading.with("count", count).with("name", &maze.name)
    }

    /// The paragraphs that stand before its causes: its patterns, or how sure the causes are.
    pub fn notes(&self, decider: Decider) -> Vec<Vec<Sentence>> {
        // The wrong line says more about a layout than a pattern's usual meaning does.
        let length = if self.topic == Topic::Layout { 1 } else { 2 };
        let mut notes: Vec<Vec<Sentence>> =
            self.patterns.iter().map(|pattern| pattern.sentences()[..length].to_vec()).collect();
        notes.dedup();
        let is_shared = |cause| self.explanations.iter().all(|one| one.causes.contains(&cause));
        let doubt = match (self.explanations.len(), decider) {
            (0, Decider::Example) => return notes,
            (0, _) if notes.is_empty() && self.topic != Topic::Layout => {
                say!("finding.unexplained")
            }
            (0 | 1, _) => return notes,
            _ if Cause::iter().any(is_shared) => say!("several.shared"),
            (_, Decider::Pack) => say!("several.pack"),
            (_, Decider::Run) => say!("several.run"),
            (_, Decider::Example) => say!("several.example"),
        };
        vec![vec![doubt]]
    }
}
