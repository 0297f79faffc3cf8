//! Chooses the mazes that put guesses and patterns to the test: those on which they and their
//! rivals disagree about whether the program will fail.

mod turn;

use std::collections::BTreeMap;

use super::report::Report;
use super::see::pattern::rivals;
use super::see::verdict::Case;
use crate::Maze;
use crate::generate::fresh::fresh_mazes;

const FRESH_CANDIDATES: usize = 240;
/// Of the program's failures, so many are turned into candidates.
const TURNED_FAILURES: usize = 12;
/// Mazes of this many squares are turned too: chance makes no long path, and no maze of many states.
const LEAST_TURNED_AREA: usize = 16;
const RIVALS_PER_FINDING: usize = 6;
const MOST_MAZES: usize = 80;
/// The longest name that the judge allows, which every seventh candidate has.
const LONGEST_NAME: usize = 20;

/// Says whether the program will fail on a case.
type Hypothesis<'a> = Box<dyn Fn(&Case) -> bool + 'a>;

/// Mazes that the program has not seen, and on each of which some hypotheses differ from the others.
pub(crate) fn telling_mazes(report: &Report, seed: u32) -> Vec<Maze> {
    let mut hypotheses: Vec<Hypothesis> = Vec::new();
    for finding in &report.findings {
        for explanation in &finding.explanations {
            hypotheses.push(Box::new(|case| explanation.fails_on(case)));
        }
        let (wrong, right) = finding.divide(&report.cases);
        for pattern in rivals(&wrong, &right).into_iter().take(RIVALS_PER_FINDING) {
            hypotheses.push(Box::new(move |case| pattern.holds(case)));
        }
    }
    let mut groups: BTreeMap<Vec<bool>, Vec<Maze>> = BTreeMap::new();
    let guesses = || report.findings.iter().flat_map(|finding| &finding.explanations);
    for maze in
        candidates(report, seed).filter(|maze| !guesses().any(|guess| guess.is_slow_on(maze)))
    {
        let case = Case::unanswered(maze, 1, None);
        let forecasts = hypotheses.iter().map(|will_fail| will_fail(&case)).collect();
        groups.entry(forecasts).or_default().push(case.maze);
    }
    // One from each group in turn, so that a test that is cut short has tried them all.
    let rounds =
        (0..MOST_MAZES).flat_map(|round| groups.values().filter_map(move |group| group.get(round)));
    rounds.take(MOST_MAZES).cloned().collect()
}

fn candidates(Report { cases, .. }: &Report, seed: u32) -> impl Iterator<Item = Maze> {
    let failures = cases.iter().rev().filter(|case| !case.is_right()).take(TURNED_FAILURES);
    let large =
        cases.iter().filter(|case| case.is_right() && case.maze.area() >= LEAST_TURNED_AREA);
    let turned = failures.chain(large.rev().take(TURNED_FAILURES)).flat_map(|case| {
        std::iter::successors(Some(case.maze.turned()), |maze| Some(maze.turned())).take(3)
    });
    let mut fresh = fresh_mazes(seed).take(FRESH_CANDIDATES);
    let mut mixed: Vec<Maze> =
        turned.flat_map(|maze| [Some(maze), fresh.next()]).flatten().collect();
    mixed.extend(fresh);
    (1..).zip(mixed).map(|(number, maze)| {
        let width = if number % 7 == 0 { LONGEST_NAME } else { 0 };
        Maze { name: format!("{:_<width$}", format!("TRIAL{number}")), ..maze }
    })
}
