//! A report as lines of text.

use std::fmt;

use super::causes::explanation::Advice;
use super::debug_lines::{DEBUG_LINES, Trace};
use super::finding::Finding;
use super::output::verdict::Case;
use super::report::Report;
use crate::words::{Language, say};

/// The maze of an example is printed if it has no more squares than this.
const LARGEST_SHOWN: usize = 100;

impl Case {
    pub fn text(&self, language: Language) -> String {
        let id = self.verdict.id();
        let line = if self.is_accepted() && !self.has_several {
            say!("case-accepted")
        } else {
            say!("case", details = language.join(&self.sentences()))
        };
        let line = line.with("name", &self.maze.name).with_phrase("verdict", say!("label.{id}"));
        let mut text = line.text(language) + "\n";
        for (label, quote) in self.objection().map_or(Vec::new(), |objection| objection.quotes()) {
            text += &format!("  {:8} \"{quote}\"\n", label.text(language));
        }
        text
    }
}

impl Trace {
    /// Its finding, and under that how its lines were read, or else `debug_line` to print instead.
    pub fn text(&self, case: &Case, debug_line: &str, language: Language) -> String {
        let lead = self.line().map(|line| say!("trace.line", line = line));
        let finding: Vec<_> = lead.into_iter().chain(self.sentences(case)).collect();
        if !self.is_search() {
            return format!("{}\n    {debug_line}\n", language.join(&finding));
        }
        let notes: Vec<_> = [self.reading.sentence()].into_iter().chain(self.notes()).collect();
        format!("{}\n{}\n", language.join(&finding), language.join(&notes))
    }
}

impl Finding {
    /// Its causes, with their fixes.
    pub fn causes_text(&self, language: Language) -> String {
        let mut text = String::new();
        for Advice { cause, title, fix, details } in
            self.explanations.iter().map(|one| one.advice())
        {
            text += &format!("{} [{}]\n", title.text(language), cause.id());
            text.extend(
                [fix].iter().chain(&details).map(|line| format!("  {}\n", line.text(language))),
            );
        }
        text
    }
}

impl Report {
    pub(crate) fn text(&self, language: Language) -> String {
        let mut text = String::new();
        if self.is_evidence {
            text.extend(self.cases.iter().map(|case| case.text(language)));
            text += "\n";
        }
        text += &(say!("sentence").with_phrase("what", self.score()).text(language) + "\n");
        text.extend(self.notes().iter().map(|note| note.text(language) + "\n"));
        for finding in &self.findings {
            let example = &self.cases[finding.example];
            text += &format!("\n{}\n", finding.heading(&example.maze.name).text(language));
            // With one maze, the verdict above has said all this.
            if self.cases.len() > 1 {
                if !example.is_right() && example.maze.area() <= LARGEST_SHOWN {
                    text += &format!("\n{}\n", example.maze);
                }
                text.extend(example.stop.is_none().then(|| example.text(language)));
            }
            let trace = self.traces.of(finding.example).filter(|trace| trace.found.is_some());
            text.extend(trace.map(|trace| trace.text(example, DEBUG_LINES[0].1, language)));
            text.extend(self.paragraphs(finding).iter().map(|one| language.join(one) + "\n"));
            text += &finding.causes_text(language);
        }
        text
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.text(Language::ENGLISH))
    }
}
