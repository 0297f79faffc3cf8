//! Programs as learners write them, each with some mistakes or none.

use std::collections::{HashMap, HashSet};

use super::{Cube, Path, Puzzle, right_of, tip};

/// Each of these changes a walk or how it is printed, under any search.
pub const WRONG_WALKS: [&str; 17] = [
    "mirrored-die",
    "match-after-roll",
    "match-bottom",
    "wild-ignored",
    "start-marked",
    "start-unchecked",
    "start-not-shifted",
    "home-orientation",
    "swapped-bounds",
    "visited-square",
    "visited-square-direction",
    "visited-square-top",
    "parent-per-square",
    "path-reversed",
    "path-end-missing",
    "zero-based",
    "swapped-coordinates",
];

/// One wrong entry in a typed table, for a top and a front.
#[derive(Clone, Copy, Debug)]
pub enum Typo {
    RightFace([i32; 2], i32),
    Roll([i32; 2], char, [i32; 2]),
}

#[derive(Clone, Copy, Debug)]
pub struct Learner<'a> {
    /// Joined by `+`. A word after a `:` picks one form of a mistake.
    pub mistakes: &'a str,
    pub typo: Option<Typo>,
    pub depth_first: bool,
    pub order: &'a str,
}

/// A crash or a hang.
pub struct Stop;

type Place = (i32, i32);

/// What a program keeps between mazes, unless it clears it.
#[derive(Default)]
struct Globals {
    grid: HashMap<Place, i32>,
    seen: HashSet<(Place, i32, i32, char)>,
}

#[derive(Clone, Copy)]
struct Node {
    at: Place,
    cube: Cube,
    way: char,
    parent: usize,
}

impl<'a> Learner<'a> {
    pub fn making(mistakes: &'a str) -> Self {
        Self { mistakes, typo: None, depth_first: false, order: "udlr" }
    }

    fn makes(&self, mistake: &str) -> bool {
        self.mistakes.split('+').any(|made| made == mistake)
    }

    /// What the program prints before it ends, hangs or crashes.
    pub fn output(&self, puzzles: &[Puzzle]) -> String {
        let mut globals = Globals::default();
        let answer = |puzzle| Some(self.print(puzzle, self.search(puzzle, &mut globals).ok()?));
        puzzles.iter().map_while(answer).collect()
    }

    pub fn solve(&self, puzzle: &Puzzle) -> Result<Option<Path>, Stop> {
        self.search(puzzle, &mut Globals::default())
    }

    fn print(&self, puzzle: &Puzzle, path: Option<Path>) -> String {
        let mut out = format!("{}\n  ", puzzle.name);
        let Some(mut path) = path else { return out + "No Solution Possible\n" };
        if self.makes("path-reversed") {
            path.reverse();
        }
        if self.makes("path-end-missing") {
            path.pop();
        }
        let base = i32::from(self.makes("zero-based"));
        for (count, &(row, column)) in (1..).zip(&path) {
            let (row, column) =
                if self.makes("swapped-coordinates") { (column, row) } else { (row, column) };
            out += &format!("({},{})", row - base, column - base);
            out += if count < path.len() { "," } else { "" };
            out += if count % 9 == 0 && (count < path.len() || self.makes("line-wrap")) {
                "\n  "
            } else {
                ""
            };
        }
        out + "\n"
    }

    fn search(&self, puzzle: &Puzzle, globals: &mut Globals) -> Result<Option<Path>, Stop> {
        if !self.makes("state-left-over:squares") {
            globals.grid.clear();
        }
        if !self.makes("state-left-over:marks") {
            globals.seen.clear();
        }
        for (row, squares) in (1..).zip(&puzzle.grid) {
            globals
                .grid
                .extend((1..).zip(squares).map(|(column, &square)| ((row, column), square)));
        }
        if self.makes("small-grid") && puzzle.grid.len().max(puzzle.grid[0].len()) == 10 {
            return Ok(None);
        }
        let shift = i32::from(self.makes("start-not-shifted"));
        let at = (puzzle.start.0 + shift, puzzle.start.1 + shift);
        let start =
            Node { at, cube: self.looked_up([puzzle.top, puzzle.front]), way: ' ', parent: 0 };
        if self.makes("start-marked") {
            globals.seen.insert(self.key(start));
        }
        let mut search = Search {
            learner: self,
            puzzle,
            globals,
            nodes: vec![start],
            fuel: if self.makes("visited-none") { 2000 } else { 100_000 },
        };
        let home = if self.depth_first { search.descend(0)? } else { search.spread()? };
        let path = home.map(|home| search.path_to(home)).transpose()?;
        let is_too_long =
            self.makes("path-overflow") && path.as_ref().is_some_and(|path| path.len() > 100);
        if is_too_long { Err(Stop) } else { Ok(path) }
    }

    /// The die, by way of the program's table of right faces. What cannot exist has a 0 there.
    fn looked_up(&self, [top, front]: [i32; 2]) -> Cube {
        let exists = [top, front].iter().all(|face| (1..=6).contains(face))
            && top != front
            && top + front != 7;
        let right = match self.typo {
            Some(Typo::RightFace(entry, face)) if entry == [top, front] => face,
            _ if !exists => 0,
            _ if self.makes("mirrored-die") => 7 - right_of(top, front),
            _ => right_of(top, front),
        };
        [top, 7 - top, front, 7 - front, right, 7 - right]
    }

    fn key(&self, Node { at, cube, way, .. }: Node) -> (Place, i32, i32, char) {
        match self.mistakes.split('+').find(|mistake| mistake.starts_with("visited")) {
            Some("visited-square") => (at, 0, 0, ' '),
            Some("visited-square-direction") => (at, 0, 0, way),
            Some("visited-square-top") => (at, cube[0], 0, ' '),
            Some("visited-square-die-direction") => (at, cube[0], cube[2], way),
            _ => (at, cube[0], cube[2], ' '),
        }
    }
}

struct Search<'a> {
    learner: &'a Learner<'a>,
    puzzle: &'a Puzzle,
    globals: &'a mut Globals,
    nodes: Vec<Node>,
    fuel: u32,
}

impl Search<'_> {
    fn spread(&mut self) -> Result<Option<usize>, Stop> {
        let mut front = 0;
        while front < self.nodes.len() {
            for way in self.learner.order.chars() {
                if let Some(next) = self.enter(front, way)?.filter(|&next| self.is_home(next)) {
                    return Ok(Some(next));
                }
            }
            front += 1;
        }
        Ok(None)
    }

    fn descend(&mut self, node: usize) -> Result<Option<usize>, Stop> {
        for way in self.learner.order.chars() {
            let Some(next) = self.enter(node, way)? else { continue };
            if let Some(home) = if self.is_home(next) { Some(next) } else { self.descend(next)? } {
                return Ok(Some(home));
            }
            if self.learner.makes("marks-erased") {
                self.globals.seen.remove(&self.learner.key(self.nodes[next]));
            }
        }
        Ok(None)
    }

    fn is_home(&self, node: usize) -> bool {
        let (start, node) = (self.nodes[0], self.nodes[node]);
        node.at == start.at && (node.cube == start.cube || !self.learner.makes("home-orientation"))
    }

    /// Adds the node that a roll leads to, if the program takes it.
    fn enter(&mut self, parent: usize, way: char) -> Result<Option<usize>, Stop> {
        let learner = self.learner;
        let from = self.nodes[parent];
        // A dictionary has no entry for a die that cannot exist.
        if learner.makes("strict-table") && from.cube[4] == 0 {
            return Err(Stop);
        }
        let (at, rolled) = tip(from.at, from.cube, way);
        let cube = learner.looked_up(match learner.typo {
            Some(Typo::Roll(entry, wrong_way, gives))
                if entry == [from.cube[0], from.cube[2]] && wrong_way == way =>
            {
                gives
            }
            _ if learner.makes("forgotten-seven") && way == 'r' => [7 - rolled[0], rolled[2]],
            _ => [rolled[0], rolled[2]],
        });
        let Some(&square) = self.globals.grid.get(&at) else { return Ok(None) };
        if learner.makes("swapped-bounds") && self.puzzle.at((at.1, at.0)).is_none() {
            return Ok(None);
        }
        let face = if learner.makes("match-after-roll") {
            cube[0]
        } else if learner.makes("match-bottom") {
            cube[1]
        } else {
            from.cube[0]
        };
        let is_free = square == -1 && !learner.makes("wild-ignored")
            || at == self.nodes[0].at && learner.makes("start-unchecked");
        let next = Node { at, cube, way, parent };
        let mut is_new =
            || self.globals.seen.insert(learner.key(next)) || learner.makes("visited-none");
        if !((is_free || square == face) && is_new()) {
            return Ok(None);
        }
        self.nodes.push(next);
        self.fuel = self.fuel.checked_sub(1).ok_or(Stop)?;
        let is_full = learner.makes("queue-overflow") && self.nodes.len() > 1000
            || learner.makes("queue-overflow:100") && self.nodes.len() > 100
            || learner.makes("queue-overflow:squares") && self.nodes.len() > self.puzzle.area();
        if is_full { Err(Stop) } else { Ok(Some(self.nodes.len() - 1)) }
    }

    fn path_to(&self, home: usize) -> Result<Path, Stop> {
        let nodes = &self.nodes;
        let mut path = vec![nodes[home].at];
        if self.learner.makes("parent-per-square") {
            let parents: HashMap<_, _> =
                nodes[1..].iter().map(|node| (node.at, nodes[node.parent].at)).collect();
            while path.len() == 1 || path[path.len() - 1] != path[0] {
                path.push(parents[&path[path.len() - 1]]);
                if path.len() > 2000 {
                    return Err(Stop);
                }
            }
        } else {
            let back = std::iter::successors(Some(nodes[home].parent), |&node| {
                (node > 0).then(|| nodes[node].parent)
            });
            path.extend(back.map(|node| nodes[node].at));
        }
        path.reverse();
        Ok(path)
    }
}
