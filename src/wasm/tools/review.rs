//! A check with all its evidence, for the page.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::check::Verdict;
use crate::search::trace::Method;
use crate::wasm::mazes::Mazes;
use crate::wasm::{VISITED, to_js};
use crate::{Report, Search};

#[derive(Serialize, Tsify)]
struct Review {
    findings: Vec<Finding>,
    causes: Vec<Suspect>,
    complete: bool,
}

#[derive(Serialize, Tsify)]
struct Finding {
    verdict: Verdict,
    shortest: usize,
    several: bool,
    /// As the `path` attribute takes it.
    path: String,
}

#[derive(Serialize, Tsify)]
struct Suspect {
    #[tsify(type = "MistakeId")]
    id: &'static str,
    /// The options under which search mode shows the mistake.
    search: Option<SearchOptions>,
}

#[derive(Serialize, Tsify)]
struct SearchOptions {
    search: &'static str,
    order: String,
    visited: &'static str,
    marks: &'static str,
}

#[wasm_bindgen(typescript_custom_section)]
const MISTAKE_ID: &str = r#"type MistakeId = import("../../www/engine/types.js").Cause;"#;

impl From<Method> for SearchOptions {
    fn from(Method { strategy, visited, erases, .. }: Method) -> Self {
        Self {
            search: if strategy.search == Search::DepthFirst { "dfs" } else { "bfs" },
            order: strategy.order.0.iter().map(|way| way.letter()).collect(),
            visited: VISITED.iter().find(|known| known.1 == visited).map_or("", |known| known.0),
            marks: if erases { "erased" } else { "kept" },
        }
    }
}

#[wasm_bindgen(unchecked_return_type = "Review")]
pub fn review(mazes: &Mazes, answer: &str) -> JsValue {
    let Report { cases, diagnosis } = Report::new(mazes.mazes.clone(), answer);
    let findings = cases.into_iter().map(|case| Finding {
        path: case
            .path()
            .iter()
            .map(|at| format!("({},{})", at.row, at.column))
            .collect::<Vec<_>>()
            .join(","),
        verdict: case.verdict,
        shortest: case.shortest,
        several: case.has_several,
    });
    let causes = diagnosis
        .causes
        .iter()
        .map(|cause| Suspect { id: cause.mistake.id, search: cause.method.map(Into::into) });
    to_js(&Review {
        findings: findings.collect(),
        causes: causes.collect(),
        complete: diagnosis.is_complete,
    })
}
