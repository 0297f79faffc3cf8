//! A right program, changed in every small way. The pack must catch each change that is wrong anywhere,
//! and the diagnosis must say nothing false of it.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::panic::Location;

use dice_maze::{TEST_PACK, check, judge};

use crate::case;
use crate::cli::run;
use crate::oracle::right_of;

type Site = &'static Location<'static>;

type Causes = &'static [&'static str];

/// Each call of `either` is a place where the program may be changed.
#[derive(Default)]
struct Program {
    change: Option<(Site, usize)>,
    /// Noted by the unchanged program.
    sites: RefCell<BTreeMap<Site, Place>>,
    true_causes: Cell<Causes>,
}

struct Place {
    forms: usize,
    true_causes: Causes,
}

const SIDE: usize = 12;

impl Program {
    /// The first form is right.
    #[track_caller]
    fn either<Value: Copy, const FORMS: usize>(&self, forms: [Value; FORMS]) -> Value {
        let here = Location::caller();
        let Some((site, form)) = self.change else {
            self.sites
                .borrow_mut()
                .insert(here, Place { forms: FORMS, true_causes: self.true_causes.get() });
            return forms[0];
        };
        forms[if (site.line(), site.column()) == (here.line(), here.column()) { form } else { 0 }]
    }

    /// The causes that can be true of a change in the code that follows.
    fn about(&self, causes: Causes) {
        self.true_causes.set(causes);
    }

    #[track_caller]
    fn number(&self, value: i32) -> i32 {
        self.either([value, value + 1, value - 1, 0, -value])
    }

    #[track_caller]
    fn equal(&self, a: i32, b: i32) -> bool {
        self.either([a == b, a != b, a <= b, a >= b, true, false])
    }

    #[track_caller]
    fn at_most(&self, a: i32, b: i32) -> bool {
        self.either([a <= b, a < b, a <= b + 1, a == b, a >= b, true, false])
    }

    #[track_caller]
    fn both(&self, a: bool, b: bool) -> bool {
        self.either([a && b, a || b, a, b])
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
            let name = &word[..word.len().min(self.either([20, 19, 15, 9]))];
            let letters = name.split(|next: char| !next.is_alphanumeric() && next != '_').next()?;
            let name = self.either([name, letters, name.trim_start_matches(char::is_numeric)]);
            if self.either([
                name == "END",
                name.starts_with("END"),
                name.starts_with('E'),
                "END".starts_with(name),
            ]) {
                return Some(());
            }
            let mut next = || words.next()?.parse::<i32>().ok();
            let header = [next()?, next()?, next()?, next()?, next()?, next()?];
            let order = self.either([
                [0, 1, 2, 3, 4, 5],
                [1, 0, 2, 3, 4, 5],
                [0, 1, 3, 2, 4, 5],
                [0, 1, 2, 3, 5, 4],
            ]);
            let [rows, columns, row, column, top, front] = order.map(|place| header[place]);
            self.about(&["state-left-over", "wild-ignored"]);
            for place in 0..rows * columns {
                let (r, c) =
                    self.either([(place / columns, place % columns), (place % rows, place / rows)]);
                let square = next()?;
                *cell(&mut grid, r + self.number(1), c + self.number(1))? =
                    self.either([square, square.abs(), square.max(0)]);
            }
            self.about(&["state-left-over"]);
            for marks in seen.iter_mut().take(self.either([SIDE, 10, rows as usize, 0])) {
                marks[..self.either([SIDE, 10, columns as usize])].fill(0);
            }
            self.about(&["mirrored-die", "die-table"]);
            let right = self.either([right_of(top, front), 7 - right_of(top, front), front]);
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
                    r - self.number(1),
                    self.number(c),
                    self.either([f, 7 - f, t]),
                    self.number(7) - self.either([t, f]),
                    self.either([x, 7 - x]),
                ],
                [
                    r + self.number(1),
                    self.number(c),
                    self.number(7) - self.either([f, t]),
                    self.either([t, 7 - t, f]),
                    self.either([x, 7 - x]),
                ],
                [
                    self.number(r),
                    c - self.number(1),
                    self.either([x, 7 - x, t]),
                    self.either([f, 7 - f]),
                    self.number(7) - self.either([t, x]),
                ],
                [
                    self.number(r),
                    c + self.number(1),
                    self.number(7) - self.either([x, t]),
                    self.either([f, 7 - f]),
                    self.either([t, 7 - t, x]),
                ],
            ];
            self.about(&[]);
            for &next in &rolls[self.either([0, 1])..self.either([4, 3])] {
                let [row, column, top, front, right] = next;
                // Past its edges, the grid holds the squares of earlier mazes.
                self.about(&["swapped-bounds", "state-left-over"]);
                let is_in_rows = self.both(
                    self.at_most(1, row),
                    self.at_most(row, self.either([rows, columns, 9, 10])),
                );
                let is_in_columns = self.both(
                    self.at_most(1, column),
                    self.at_most(column, self.either([columns, rows, 9, 10])),
                );
                if !self.both(is_in_rows, is_in_columns) {
                    continue;
                }
                self.about(&["match-after-roll", "match-bottom", "wild-ignored"]);
                let square =
                    *cell(grid, self.either([row, r, column]), self.either([column, c, row]))?;
                let face = self.either([t, top, f, x, 7 - t]);
                if self.both(!self.equal(square, self.number(-1)), !self.equal(square, face)) {
                    continue;
                }
                self.about(&["visited-square-top", "visited-none"]);
                let (high, low) = self.either([
                    (top, front),
                    (top, 0),
                    (0, front),
                    (t, f),
                    (top, top),
                    (right, 0),
                ]);
                let bit = 1_u64.checked_shl((high * self.either([7, 1, 2, 3, 4]) + low) as u32)?;
                let marks = cell(seen, self.either([row, r, 0]), self.either([column, c, 0]))?;
                if *marks & bit != 0 {
                    continue;
                }
                *marks = self.either([*marks | bit, bit, *marks]);
                self.about(&["queue-overflow"]);
                queue.push((next, self.either([head, head.saturating_sub(1), queue.len() - 1])));
                if queue.len()
                    > self.either([5000, 1100, 1000, 600, 100, (rows * columns) as usize])
                {
                    return None;
                }
                self.about(&["start-marked", "home-orientation"]);
                let is_home = self.both(self.equal(row, start[0]), self.equal(column, start[1]));
                if is_home && self.either([true, top == start[2], top != start[2], head > 1]) {
                    self.about(&["path-overflow"]);
                    let back = std::iter::successors(Some(queue.len() - 1), |&node| {
                        (node > 0).then(|| queue[node].1)
                    });
                    let path =
                        back.take(self.either([2000, 300, 256, 100, (rows * columns) as usize]));
                    return Some(path.map(|node| [queue[node].0[0], queue[node].0[1]]).collect());
                }
            }
            self.about(&[]);
            head += self.either([1, 2]);
        }
        Some(Vec::new())
    }

    fn print(&self, backwards: &[[i32; 2]]) -> String {
        self.about(&[]);
        let length = backwards.len() as i32;
        if self.at_most(length, self.either([0, 3])) {
            return "  No Solution Possible\n".into();
        }
        let mut out = String::from("  ");
        self.about(&["line-wrap"]);
        for (count, [row, column]) in (self.number(1)..).zip(backwards.iter().rev()) {
            out += &format!(
                "({},{})",
                self.either([*row, row % 10]),
                self.either([*column, column % 10])
            );
            if !self.equal(count, length) {
                out += ",";
            }
            let is_full =
                self.equal(count.checked_rem(self.number(9)).unwrap_or(1), self.number(0));
            if self.both(is_full, self.at_most(count + 1, length)) {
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
fn no_mutant_gets_a_false_cause() {
    let right = Program::default();
    let right_output = right.run(TEST_PACK).0;
    let mut named = 0;
    let mut unnamed = Vec::new();
    let mut accused = Vec::new();
    for (site, Place { forms, true_causes }) in right.sites.take() {
        let mut forms_unnamed = Vec::new();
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
                forms_unnamed.push(format!("{form} {reason}"));
            }
            if !causes.iter().all(|cause| true_causes.contains(cause) || is_bare(cause) && is_short)
            {
                accused.push(format!("{site}, form {form}: {causes:?}"));
            }
        }
        if !forms_unnamed.is_empty() {
            let line = include_str!("mutants.rs").lines().nth(site.line() as usize - 1).unwrap();
            let code: String = line.chars().skip(site.column() as usize - 1).take(40).collect();
            unnamed.push(format!("{}: {}", forms_unnamed.join(", "), code.trim()));
        }
    }
    assert!(named > 0 && accused.is_empty(), "{}", accused.join("\n"));
    let pinned = crate::case("unnamed-mutants.txt");
    let pinned = pinned.lines().filter(|line| line.starts_with(char::is_numeric));
    assert_eq!(unnamed, Vec::from_iter(pinned));
}
