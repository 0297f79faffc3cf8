//! The sentences of the reader, the checker and the command line, written once for each language.
//!
//! Rust decides which sentence to say, and with which values. The JSON files beside this one hold
//! the templates, and the page fills in the same files. In a template, `{name}` is a value, and
//! `{name|noun}` is a number with its English noun.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Serialize;

/// Each language's code, and the text of its JSON files. `build.rs` lists them.
const FILES: &[(&str, [&str; 3])] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// The name of a folder beside this file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Language(&'static str);

/// A message before translation: a key and its values.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "player", derive(tsify::Tsify))]
pub(crate) struct Sentence {
    key: String,
    values: Vec<(String, Filling)>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "player", derive(tsify::Tsify))]
#[serde(untagged)]
enum Filling {
    Text(String),
    Phrase(Sentence),
}

/// `say!("key", name = value, …)` makes a [`Sentence`]. The key is a format string.
macro_rules! say {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::Sentence::new(format!($key))$(.with(stringify!($name), $value))*
    };
}
pub(crate) use say;

type Templates = BTreeMap<String, String>;

static TEMPLATES: LazyLock<BTreeMap<&str, Templates>> = LazyLock::new(|| {
    let parse = |json| serde_json::from_str::<Templates>(json).expect("valid JSON");
    FILES.iter().map(|&(code, files)| (code, files.into_iter().flat_map(parse).collect())).collect()
});

impl Language {
    pub const ENGLISH: Self = Self("en");

    pub fn codes() -> impl Iterator<Item = &'static str> {
        FILES.iter().map(|&(code, _)| code)
    }

    pub fn with_code(code: &str) -> Option<Self> {
        Self::codes().find(|&known| known == code).map(Self)
    }

    /// Sentences that follow each other on one line.
    pub fn join(self, sentences: &[Sentence]) -> String {
        let texts: Vec<String> = sentences.iter().map(|sentence| sentence.text(self)).collect();
        texts.join(&say!("space").text(self))
    }
}

impl Sentence {
    pub fn new(key: String) -> Self {
        Self { key, values: Vec::new() }
    }

    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.values.push((name.into(), Filling::Text(value.to_string())));
        self
    }

    /// Adds a value that is itself a sentence to translate.
    pub fn with_phrase(mut self, name: &str, phrase: Self) -> Self {
        self.values.push((name.into(), Filling::Phrase(phrase)));
        self
    }

    pub fn text(&self, language: Language) -> String {
        self.fill(self.template(language), &|phrase| phrase.text(language))
    }

    /// As Rust and Unix write an error: one clause in lower case, without a full stop.
    pub fn clause(&self, language: Language) -> String {
        let parts = self.template(language).trim_end_matches(['.', '。']).split(". ");
        let lower = |part: &str| match part.split_at_checked(1) {
            Some((first, rest)) => first.to_ascii_lowercase() + rest,
            None => part.into(),
        };
        let template = parts.map(lower).collect::<Vec<_>>().join("; ");
        self.fill(&template, &|phrase| phrase.clause(language))
    }

    fn template(&self, language: Language) -> &'static str {
        TEMPLATES[language.0].get(&self.key).unwrap_or_else(|| panic!("no words for {}", self.key))
    }

    fn fill(&self, template: &str, word: &dyn Fn(&Self) -> String) -> String {
        let mut text = String::new();
        let mut rest = template;
        while let Some((before, after)) = rest.split_once('{')
            && let Some((field, after)) = after.split_once('}')
        {
            let (name, noun) = field.split_once('|').unwrap_or((field, ""));
            let value = match self.values.iter().find(|(known, _)| known == name) {
                Some((_, Filling::Text(text))) => text.clone(),
                Some((_, Filling::Phrase(phrase))) => word(phrase),
                None => panic!("{} has no {name}", self.key),
            };
            text += &match (noun, value.as_str()) {
                ("", _) => format!("{before}{value}"),
                (_, "1") => format!("{before}1 {noun}"),
                _ => format!("{before}{value} {noun}s"),
            };
            rest = after;
        }
        text + rest
    }
}
