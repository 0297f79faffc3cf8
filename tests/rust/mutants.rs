//! A right program, changed in every small way. The pack must catch each change that is wrong anywhere,
//! and the diagnosis must say nothing false of it.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::panic::Location;

use dice_maze::{TEST_PACK, check, judge};

use crate::case;
use crate::cli::run;
use crate::oracle::right_of;

/// The name of a place where the program may be changed. A mutant is a site and the number of a wrong form.
type Site = &'static str;

type Causes = &'static [&'static str];

/// Each call of `either` is a site.
#[derive(Default)]
struct Program {
    change: Option<(Site, usize)>,
    /// Noted by the unchanged program.
    sites: RefCell<BTreeMap<Site, Place>>,
    true_causes: Cell<Causes>,
}

struct Place {
    forms: usize,
    location: &'static Location<'static>,
    true_causes: Causes,
}

const SIDE: usize = 12;
/// So many mutants get a true cause today. More may, but not fewer.
const LEAST_NAMED: usize = 50;

impl Program {
    /// The first form is right.
    #[track_caller]
    fn either<Value: Copy, const FORMS: usize>(&self, site: Site, forms: [Value; FORMS]) -> Value {
        let Some((changed, form)) = self.change else {
            let location = Location::caller();
            let place = Place { forms: FORMS, location, true_causes: self.true_causes.get() };
            let before = self.sites.borrow_mut().insert(site, place);
            assert!(before.is_none_or(|it| it.location == location), "two sites are named {site}");
            return forms[0];
        };
        forms[if changed == site { form } else { 0 }]
    }

    /// The causes that can be true of a change in the code that follows.
    fn about(&self, causes: Causes) {
        self.true_causes.set(causes);
    }

    #[track_caller]
    fn number(&self, site: Site, value: i32) -> i32 {
        self.either(site, [value, value + 1, value - 1, 0, -value])
    }

    #[track_caller]
    fn equal(&self, site: Site, a: i32, b: i32) -> bool {
        self.either(site, [a == b, a != b, a <= b, a >= b, true, false])
    }

    #[track_caller]
    fn at_most(&self, site: Site, a: i32, b: i32) -> bool {
        self.either(site, [a <= b, a < b, a <= b + 1, a == b, a >= b, true, false])
    }

    #[track_caller]
    fn both(&self, site: Site, a: bool, b: bool) -> bool {
        self.either(site, [a && b, a || b, a, b])
    }

    /// What it prints, up to a crash or a hang if it has one.
    fn run(&self, input: &str) -> (String, bool) {
        let mut out = String::new();
        let has_ended = self.answer(input, &mut out).is_some();
        (out, has_ended)
    }

    fn answer(&self, input: &str, out: &mut String) -> Option<()> {
        let mut words = input.split_whitespace();
        let mut grid = [[0; SIDE]; SIDE];
        let mut seen = [[0_u64; SIDE]; SIDE];
        loop {
            self.about(&[]);
            let word = words.next()?;
            let name = &word[..word.len().min(self.either("name-length", [20, 19, 15, 9]))];
            let letters = name.split(|next: char| !next.is_alphanumeric() && next != '_').next()?;
            let name = self.either(
                "name-characters",
                [name, letters, name.trim_start_matches(char::is_numeric)],
            );
            if self.either(
                "end-word",
                [
                    name == "END",
                    name.starts_with("END"),
                    name.starts_with('E'),
                    "END".starts_with(name),
                ],
            ) {
                return Some(());
            }
            let mut next = || words.next()?.parse::<i32>().ok();
            let header = [next()?, next()?, next()?, next()?, next()?, next()?];
            let order = self.either(
                "header-order",
                [[0, 1, 2, 3, 4, 5], [1, 0, 2, 3, 4, 5], [0, 1, 3, 2, 4, 5], [0, 1, 2, 3, 5, 4]],
            );
            let [rows, columns, row, column, top, front] = order.map(|place| header[place]);
            self.about(&["state-left-over", "wild-ignored"]);
            for place in 0..rows * columns {
                let (r, c) = self.either(
                    "read-order",
                    [(place / columns, place % columns), (place % rows, place / rows)],
                );
                let square = next()?;
                *cell(
                    &mut grid,
                    r + self.number("read-row-offset", 1),
                    c + self.number("read-column-offset", 1),
                )? = self.either("read-square", [square, square.abs(), square.max(0)]);
            }
            self.about(&["state-left-over"]);
            for marks in
                seen.iter_mut().take(self.either("cleared-rows", [SIDE, 10, rows as usize, 0]))
            {
                marks[..self.either("cleared-columns", [SIDE, 10, columns as usize])].fill(0);
            }
            self.about(&["mirrored-die", "die-table"]);
            let right =
                self.either("first-right", [right_of(top, front), 7 - right_of(top, front), front]);
            let path = self.search(
                &mut grid,
                &mut seen,
                [rows, columns],
                [row, column, top, front, right],
            )?;
            *out += &format!("{name}\n{}", self.print(&path));
        }
    }

    fn search(
        &self,
        grid: &mut [[i32; SIDE]; SIDE],
        seen: &mut [[u64; SIDE]; SIDE],
        [rows, columns]: [i32; 2],
        start: [i32; 5],
    ) -> Option<Vec<[i32; 2]>> {
        let mut queue = vec![(start, 0)];
        let mut head = 0;
        while let Some(&([r, c, t, f, x], _)) = queue.get(head) {
            self.about(&["die-table"]);
            let rolls = [
                [
                    r - self.number("up-row", 1),
                    self.number("up-column", c),
                    self.either("up-top", [f, 7 - f, t]),
                    self.number("up-front-sum", 7) - self.either("up-front", [t, f]),
                    self.either("up-right", [x, 7 - x]),
                ],
                [
                    r + self.number("down-row", 1),
                    self.number("down-column", c),
                    self.number("down-top-sum", 7) - self.either("down-top", [f, t]),
                    self.either("down-front", [t, 7 - t, f]),
                    self.either("down-right", [x, 7 - x]),
                ],
                [
                    self.number("left-row", r),
                    c - self.number("left-column", 1),
                    self.either("left-top", [x, 7 - x, t]),
                    self.either("left-front", [f, 7 - f]),
                    self.number("left-right-sum", 7) - self.either("left-right", [t, x]),
                ],
                [
                    self.number("right-row", r),
                    c + self.number("right-column", 1),
                    self.number("right-top-sum", 7) - self.either("right-top", [x, t]),
                    self.either("right-front", [f, 7 - f]),
                    self.either("right-right", [t, 7 - t, x]),
                ],
            ];
            self.about(&[]);
            for &next in &rolls[self.either("first-roll", [0, 1])..self.either("last-roll", [4, 3])]
            {
                let [row, column, top, front, right] = next;
                // Past its edges, the grid holds the squares of earlier mazes.
                self.about(&["swapped-bounds", "state-left-over"]);
                let is_in_rows = self.both(
                    "row-bounds",
                    self.at_most("first-row", 1, row),
                    self.at_most(
                        "last-row-test",
                        row,
                        self.either("last-row", [rows, columns, 9, 10]),
                    ),
                );
                let is_in_columns = self.both(
                    "column-bounds",
                    self.at_most("first-column", 1, column),
                    self.at_most(
                        "last-column-test",
                        column,
                        self.either("last-column", [columns, rows, 9, 10]),
                    ),
                );
                if !self.both("bounds", is_in_rows, is_in_columns) {
                    continue;
                }
                self.about(&["match-after-roll", "match-bottom", "wild-ignored"]);
                let square = *cell(
                    grid,
                    self.either("square-row", [row, r, column]),
                    self.either("square-column", [column, c, row]),
                )?;
                let face = self.either("matched-face", [t, top, f, x, 7 - t]);
                if self.both(
                    "match",
                    !self.equal("wild-test", square, self.number("wild-value", -1)),
                    !self.equal("face-test", square, face),
                ) {
                    continue;
                }
                self.about(&["visited-square-top", "visited-none"]);
                let (high, low) = self.either(
                    "mark-faces",
                    [(top, front), (top, 0), (0, front), (t, f), (top, top), (right, 0)],
                );
                let bit = 1_u64
                    .checked_shl((high * self.either("mark-base", [7, 1, 2, 3, 4]) + low) as u32)?;
                let marks = cell(
                    seen,
                    self.either("mark-row", [row, r, 0]),
                    self.either("mark-column", [column, c, 0]),
                )?;
                if *marks & bit != 0 {
                    continue;
                }
                *marks = self.either("marking", [*marks | bit, bit, *marks]);
                self.about(&["queue-overflow"]);
                queue.push((
                    next,
                    self.either("parent", [head, head.saturating_sub(1), queue.len() - 1]),
                ));
                if queue.len()
                    > self.either(
                        "queue-size",
                        [5000, 1100, 1000, 600, 100, (rows * columns) as usize],
                    )
                {
                    return None;
                }
                self.about(&["start-marked", "home-orientation"]);
                let is_home = self.both(
                    "home",
                    self.equal("home-row", row, start[0]),
                    self.equal("home-column", column, start[1]),
                );
                if is_home
                    && self.either(
                        "home-condition",
                        [true, top == start[2], top != start[2], head > 1],
                    )
                {
                    self.about(&["path-overflow"]);
                    let back = std::iter::successors(Some(queue.len() - 1), |&node| {
                        (node > 0).then(|| queue[node].1)
                    });
                    let path = back.take(
                        self.either("path-size", [2000, 300, 256, 100, (rows * columns) as usize]),
                    );
                    return Some(path.map(|node| [queue[node].0[0], queue[node].0[1]]).collect());
                }
            }
            self.about(&[]);
            head += self.either("head-step", [1, 2]);
        }
        Some(Vec::new())
    }

    fn print(&self, backwards: &[[i32; 2]]) -> String {
        self.about(&[]);
        let length = backwards.len() as i32;
        if self.at_most("no-path-test", length, self.either("no-path-length", [0, 3])) {
            return "  No Solution Possible\n".into();
        }
        let mut out = String::from("  ");
        self.about(&["line-wrap"]);
        for (count, [row, column]) in (self.number("first-count", 1)..).zip(backwards.iter().rev())
        {
            out += &format!(
                "({},{})",
                self.either("printed-row", [*row, row % 10]),
                self.either("printed-column", [*column, column % 10])
            );
            if !self.equal("comma-test", count, length) {
                out += ",";
            }
            let is_full = self.equal(
                "full-test",
                count.checked_rem(self.number("line-length", 9)).unwrap_or(1),
                self.number("full-remainder", 0),
            );
            if self.both("wrap", is_full, self.at_most("wrap-test", count + 1, length)) {
                out += "\n  ";
            }
        }
        out + "\n"
    }
}

fn cell<Value>(grid: &mut [[Value; SIDE]; SIDE], row: i32, column: i32) -> Option<&mut Value> {
    grid.get_mut(row as usize)?.get_mut(column as usize)
}

#[test]
fn the_pack_catches_every_mutant_that_is_wrong_on_other_mazes() {
    let with_answer = |input: String| (judge(&input, Default::default()).unwrap(), input);
    let others = [
        run("tests --seed 1 --count 600", "").1,
        case("statement.in"),
        case("edges.in"),
        case("long.in"),
    ]
    .map(with_answer);
    let pack = with_answer(TEST_PACK.into());
    let fails = |program: &Program, (answer, input): &(String, String)| {
        program.run(input) != (answer.clone(), true)
    };

    let right = Program::default();
    assert!(!fails(&right, &pack) && !others.iter().any(|other| fails(&right, other)));
    let changes = right
        .sites
        .take()
        .into_iter()
        .flat_map(|(site, place)| (1..place.forms).map(move |form| (site, form)));
    let (caught, passed): (Vec<_>, Vec<_>) = changes
        .map(|change| Program { change: Some(change), ..Program::default() })
        .partition(|mutant| fails(mutant, &pack));
    let escaped: Vec<_> = passed
        .iter()
        .filter(|mutant| others.iter().any(|other| fails(mutant, other)))
        .map(|mutant| mutant.change)
        .collect();
    assert!(caught.len() > 150 && escaped.is_empty(), "{escaped:?}");
}

#[test]
#[ignore = "long"]
fn no_mutant_gets_a_false_cause_or_loses_its_true_one() {
    let right = Program::default();
    let right_output = right.run(TEST_PACK).0;
    let mut named = 0;
    let mut unnamed = Vec::new();
    let mut accused = Vec::new();
    for (site, Place { forms, true_causes, .. }) in right.sites.take() {
        for form in 1..forms {
            let (output, has_ended) =
                Program { change: Some((site, form)), ..Program::default() }.run(TEST_PACK);
            let causes: Vec<&str> = check(TEST_PACK, &output).unwrap().causes().collect();
            let is_bare = |cause| ["stopped-early", "no-output"].contains(cause);
            let is_short = !has_ended || !output.contains("DEEP");
            if causes.iter().any(|cause| true_causes.contains(cause)) {
                named += 1;
            } else if !true_causes.is_empty() && output != right_output {
                let reason = match (has_ended, output.contains('(')) {
                    (false, _) => "stops",
                    (_, false) => "no-path",
                    _ => "no-fit",
                };
                unnamed.push((format!("{site}/{form}"), reason));
            }
            if !causes.iter().all(|cause| true_causes.contains(cause) || is_bare(cause) && is_short)
            {
                accused.push(format!("{site}/{form}: {causes:?}"));
            }
        }
    }
    assert!(accused.is_empty(), "{}", accused.join("\n"));
    let list = case("unnamed-mutants.txt");
    let known: Vec<&str> = list
        .lines()
        .filter(|line| !line.starts_with('#'))
        .flat_map(str::split_whitespace)
        .collect();
    unnamed.retain(|(mutant, _)| !known.contains(&mutant.as_str()));
    assert!(unnamed.is_empty(), "these have lost their true cause: {unnamed:?}");
    assert!(named >= LEAST_NAMED, "only {named} mutants get their true cause");
}
