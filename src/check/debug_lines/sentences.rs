//! What is said of a program's debug lines. Of lines without faces, it says only what is true however the die lay.

use super::finding::STATES_PER_SQUARE;
use super::follow::{Outcome, Roll};
use super::lines::MOST_LINES;
use super::reading::Printed;
use super::{Found, Trace, TraceFinding};
use crate::Maze;
use crate::check::output::verdict::{Case, Verdict, sentence_on};
use crate::words::{Sentence, say};

impl Trace {
    /// The finding, to stand after the number of its line.
    pub fn sentences(&self, case: &Case) -> Vec<Sentence> {
        let Some(found @ Found { kind, step, roll, .. }) = self.found else { return Vec::new() };
        let printed = self.steps[step.unwrap_or(0)].printed;
        let about_line = |sentence: Sentence| sentence.with_phrase("printed", printed.sentence());
        match (kind, roll) {
            (TraceFinding::Unread, _) => vec![say!("trace.unread")],
            (TraceFinding::NoStart, _) => {
                let start = Printed::from(case.maze.start).sentence();
                vec![about_line(say!("trace.no-start")).with_phrase("start", start)]
            }
            (TraceFinding::WrongDie, Some(roll)) => {
                vec![about_line(self.about(roll, say!("trace.wrong-die")))]
            }
            (TraceFinding::Repeat, _) => vec![about_line(self.repeat(printed))],
            (TraceFinding::Skipped, Some(roll)) => vec![self.skipped(&case.maze, roll)],
            (TraceFinding::Sound, _) => self.sound(case, found),
            _ => {
                let refusal =
                    roll.and_then(|it| case.maze.roll_to(it.from, it.to.position, 0).err());
                let why = match (roll, refusal) {
                    (Some(roll), Some(refusal))
                        if self.reading.has_faces() || refusal.shows == 0 =>
                    {
                        self.about(roll, say!("trace.refused"))
                            .with_phrase("why", sentence_on(&refusal))
                    }
                    (_, Some(refusal)) => say!("trace.never-on-top", shows = refusal.shows),
                    _ => say!("trace.no-neighbour"),
                };
                vec![say!("trace.illegal-roll", at = printed.position), why]
            }
        }
    }

    /// What may help beside the finding, and what we did not read.
    pub fn notes(&self) -> Vec<Sentence> {
        let kind = self.found.map(|found| found.kind);
        let notes = [
            (kind == Some(TraceFinding::NoStart), say!("trace.print-the-state")),
            (
                kind.is_some() && self.is_search() && !self.reading.has_faces(),
                say!("trace.print-faces"),
            ),
            (self.is_cut, say!("trace.cut", lines = MOST_LINES)),
        ];
        notes.into_iter().filter_map(|(is_said, note)| is_said.then_some(note)).collect()
    }

    /// Fills in a roll: where it comes from, its direction, and the state that it leads to.
    fn about(&self, Roll { from, to, step }: Roll, sentence: Sentence) -> Sentence {
        let origin = match step {
            Some(step) => say!("trace.from-line", at = from.position, line = self.steps[step].line),
            None => say!("trace.from-start"),
        };
        let way = from.position.way_to(to.position).expect("a roll goes to a neighbour").name();
        let sentence = sentence
            .with("at", to.position)
            .with("top", to.die.top())
            .with("front", to.die.front());
        sentence.with_phrase("origin", origin).with_phrase("way", say!("way.{way}"))
    }

    fn repeat(&self, printed: Printed) -> Sentence {
        let mut prints = self.steps.iter().filter(|step| step.printed == printed);
        let count = prints.clone().count();
        match prints.next().filter(|_| self.reading.has_faces()) {
            Some(first) => say!("trace.repeat", line = first.line, count = count),
            None => say!("trace.repeat-square", count = count, states = STATES_PER_SQUARE),
        }
    }

    fn skipped(&self, maze: &Maze, roll: Roll) -> Sentence {
        let at = roll.to.position;
        let has_line = self.steps.iter().any(|step| step.printed.position == at);
        let sentence = match (self.reading.has_faces(), maze.is_home(roll.to)) {
            (true, true) => say!("trace.skipped-home"),
            (true, false) => say!("trace.skipped"),
            (false, true) => say!("trace.skipped-square-home"),
            (false, false) if has_line => say!("trace.skipped-square-again"),
            (false, false) => say!("trace.skipped-square"),
        };
        let square = match maze.square(at).map_or(0, |square| square.number()) {
            ..0 => say!("trace.star"),
            number => say!("trace.number", number = number),
        };
        self.about(roll, sentence).with("from", roll.from.position).with_phrase("square", square)
    }

    fn sound(&self, case: &Case, found: Found) -> Vec<Sentence> {
        let is_home = |position| position == case.maze.start.position;
        let entered = self.steps.iter().filter(|step| step.outcome == Outcome::Entered);
        let mut rolled = entered.clone().skip_while(|step| is_home(step.printed.position));
        // A search may print its start again as it leaves it.
        let home = rolled.find(|step| is_home(step.printed.position) && step.roll.is_some());
        // Otherwise the die may lie wrongly unseen, or a refused attempt may have been taken.
        let shows_all = self.reading.has_faces() && entered.count() == self.steps.len();
        let next = match (&case.verdict, home) {
            (Verdict::Missed, Some(home)) if !self.is_cut => {
                say!("trace.sound-home", line = home.line)
            }
            (Verdict::Missed | Verdict::Missing, _) => say!("trace.sound-no-answer"),
            _ if shows_all => say!("trace.sound-path"),
            _ => say!("trace.sound-partly"),
        };
        let refused = self.steps.iter().find(|step| step.outcome == Outcome::Refused);
        let first = refused.map_or(say!("trace.sound", count = found.needs), |step| {
            say!("trace.sound-if-refused", line = step.line)
        });
        vec![first, next]
    }
}
