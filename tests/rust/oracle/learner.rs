//! Programs as learners write them, each with one mistake or none.

use std::collections::{HashSet, VecDeque};

use super::{Cube, Path, Puzzle, tip};

pub const WRONG_WALKS: [&str; 11] = [
    "mirrored-die",
    "match-after-roll",
    "match-bottom",
    "start-marked",
    "start-unchecked",
    "visited-square",
    "visited-square-direction",
    "visited-square-top",
    "visited-square-die-direction",
    "zero-based",
    "swapped-coordinates",
];

#[derive(Clone, Copy, Debug)]
pub struct Learner<'a> {
    pub mistake: &'a str,
    pub depth_first: bool,
    pub order: &'a str,
}

pub struct TimeOut;

type Seen = HashSet<((i32, i32), i32, i32, char)>;

impl Learner<'_> {
    /// What the program prints before it ends, hangs or crashes.
    pub fn output(&self, puzzles: &[Puzzle]) -> String {
        let mut out = String::new();
        for puzzle in puzzles {
            let Ok(path) = self.solve(puzzle) else { break };
            if self.mistake == "path-overflow" && path.as_ref().is_some_and(|path| path.len() > 100)
            {
                break;
            }
            out += &format!("{}\n  ", puzzle.name);
            let Some(path) = path else {
                out += "No Solution Possible\n";
                continue;
            };
            for (count, &(row, column)) in (1..).zip(&path) {
                out += &match self.mistake {
                    "zero-based" => format!("({},{})", row - 1, column - 1),
                    "swapped-coordinates" => format!("({column},{row})"),
                    _ => format!("({row},{column})"),
                };
                out += if count < path.len() { "," } else { "" };
                out += if count % 9 == 0 && (count < path.len() || self.mistake == "line-wrap") {
                    "\n  "
                } else {
                    ""
                };
            }
            out += "\n";
        }
        out
    }

    pub fn solve(&self, puzzle: &Puzzle) -> Result<Option<Path>, TimeOut> {
        let (mut cube, mut seen) = (puzzle.cube(), Seen::new());
        match self.mistake {
            "mirrored-die" => cube.swap(4, 5),
            "start-marked" => drop(seen.insert(self.key(puzzle.start, cube, ' '))),
            _ => {}
        }
        let mut path = vec![puzzle.start];
        if self.depth_first {
            return Ok(self
                .descend(puzzle, &mut path, cube, &mut seen, &mut 300_000)?
                .then_some(path));
        }
        let mut queue = VecDeque::from([(path, cube)]);
        while let Some((path, cube)) = queue.pop_front() {
            for way in self.order.chars() {
                let Some((to, cube)) = self.roll(puzzle, path[path.len() - 1], cube, way) else {
                    continue;
                };
                if seen.insert(self.key(to, cube, way)) {
                    let path = [&path[..], &[to]].concat();
                    if to == puzzle.start {
                        return Ok(Some(path));
                    }
                    queue.push_back((path, cube));
                }
            }
        }
        Ok(None)
    }

    fn descend(
        &self,
        puzzle: &Puzzle,
        path: &mut Path,
        cube: Cube,
        seen: &mut Seen,
        fuel: &mut u32,
    ) -> Result<bool, TimeOut> {
        *fuel = fuel.checked_sub(1).ok_or(TimeOut)?;
        for way in self.order.chars() {
            let Some((to, cube)) = self.roll(puzzle, path[path.len() - 1], cube, way) else {
                continue;
            };
            if seen.insert(self.key(to, cube, way)) {
                path.push(to);
                if to == puzzle.start || self.descend(puzzle, path, cube, seen, fuel)? {
                    return Ok(true);
                }
                path.pop();
                if self.mistake.ends_with("marks-erased") {
                    seen.remove(&self.key(to, cube, way));
                }
            }
        }
        Ok(false)
    }

    fn roll(
        &self,
        puzzle: &Puzzle,
        from: (i32, i32),
        cube: Cube,
        way: char,
    ) -> Option<((i32, i32), Cube)> {
        let (to, rolled) = tip(from, cube, way);
        let face = match self.mistake {
            "match-after-roll" => rolled[0],
            "match-bottom" => rolled[1],
            _ => cube[0],
        };
        let is_free = self.mistake == "start-unchecked" && to == puzzle.start;
        (is_free || [-1, face].contains(&puzzle.at(to)?)).then_some((to, rolled))
    }

    fn key(&self, at: (i32, i32), cube: Cube, way: char) -> ((i32, i32), i32, i32, char) {
        match self.mistake.split('+').next().unwrap() {
            "visited-square" => (at, 0, 0, ' '),
            "visited-square-direction" => (at, 0, 0, way),
            "visited-square-top" => (at, cube[0], 0, ' '),
            "visited-square-die-direction" => (at, cube[0], cube[2], way),
            _ => (at, cube[0], cube[2], ' '),
        }
    }
}
