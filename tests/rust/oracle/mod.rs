//! The puzzle written a second time, slowly and plainly, sharing nothing with the library.

pub mod learner;

use std::collections::HashMap;

use fastrand::Rng;

pub type Path = Vec<(i32, i32)>;

/// Faces: top, bottom, front, back, right, left.
pub type Cube = [i32; 6];

type State = ((i32, i32), Cube);

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub name: String,
    pub grid: Vec<Vec<i32>>,
    pub start: (i32, i32),
    pub top: i32,
    pub front: i32,
}

/// The right face, by the cross product of the top and front faces' axes.
pub fn right_of(top: i32, front: i32) -> i32 {
    let axis = |face| match face {
        5 => [1, 0, 0],
        2 => [-1, 0, 0],
        1 => [0, 1, 0],
        6 => [0, -1, 0],
        3 => [0, 0, 1],
        _ => [0, 0, -1],
    };
    let ([a, b, c], [x, y, z]) = (axis(top), axis(front));
    (1..=6).find(|&face| axis(face) == [b * z - c * y, c * x - a * z, a * y - b * x]).unwrap()
}

pub fn tip((row, column): (i32, i32), [t, d, f, b, r, l]: Cube, way: char) -> ((i32, i32), Cube) {
    match way {
        'u' => ((row - 1, column), [f, b, d, t, r, l]),
        'd' => ((row + 1, column), [b, f, t, d, r, l]),
        'l' => ((row, column - 1), [r, l, f, b, d, t]),
        _ => ((row, column + 1), [l, r, f, b, t, d]),
    }
}

pub fn orders() -> Vec<String> {
    let mut orders = vec![String::new()];
    for letter in "udlr".chars() {
        let insert = |order: &String, at| format!("{}{letter}{}", &order[..at], &order[at..]);
        orders = orders
            .iter()
            .flat_map(|order| (0..=order.len()).map(move |at| insert(order, at)))
            .collect();
    }
    orders
}

impl Puzzle {
    pub fn random(random: &mut Rng, most: usize) -> Self {
        let (rows, columns, wilds) =
            (random.usize(1..=most), random.usize(1..=most), random.f32() * 0.7);
        let mut square = || if random.f32() < wilds { -1 } else { random.i32(0..=6) };
        let grid = (0..rows).map(|_| (0..columns).map(|_| square()).collect()).collect();
        let top = random.i32(1..=6);
        let fronts: Vec<i32> = (1..=6).filter(|&front| front != top && front + top != 7).collect();
        let start = (random.i32(1..=rows as i32), random.i32(1..=columns as i32));
        Self { name: "RANDOM".into(), grid, start, top, front: fronts[random.usize(..4)] }
    }

    /// Reads the judge's own format only.
    pub fn parse_all(text: &str) -> Vec<Self> {
        let (mut words, mut puzzles) = (text.split_whitespace(), Vec::new());
        while let Some(name) = words.next().filter(|&name| name != "END") {
            let mut number = || words.next().unwrap().parse::<i32>().unwrap();
            let [rows, columns, row, column, top, front] = [(); 6].map(|()| number());
            let grid = (0..rows).map(|_| (0..columns).map(|_| number()).collect()).collect();
            puzzles.push(Self { name: name.into(), grid, start: (row, column), top, front });
        }
        puzzles
    }

    /// The header and the rows.
    pub fn lines(&self) -> Vec<Vec<String>> {
        let (rows, columns) = (self.grid.len() as i32, self.grid[0].len() as i32);
        let header = vec![rows, columns, self.start.0, self.start.1, self.top, self.front];
        [&header]
            .into_iter()
            .chain(&self.grid)
            .map(|line| line.iter().map(i32::to_string).collect())
            .collect()
    }

    pub fn text(&self) -> String {
        self.lines()
            .iter()
            .fold(format!("{}\n", self.name), |text, line| text + &line.join(" ") + "\n")
    }

    pub fn area(&self) -> usize {
        self.grid.len() * self.grid[0].len()
    }

    pub fn cube(&self) -> Cube {
        let right = right_of(self.top, self.front);
        [self.top, 7 - self.top, self.front, 7 - self.front, right, 7 - right]
    }

    pub fn at(&self, (row, column): (i32, i32)) -> Option<i32> {
        self.grid.get((row - 1) as usize)?.get((column - 1) as usize).copied()
    }

    /// Every solution, in the order up, down, left, right; `None` if listing them takes too long.
    pub fn solutions(&self) -> Option<Vec<Path>> {
        let mut found = Vec::new();
        self.extend(&mut vec![(self.start, self.cube())], &mut found, &mut 100_000)?;
        Some(found)
    }

    /// The solution, if no other exists. Any other would lack one of its rolls, so each is barred in turn.
    pub fn only_solution(&self) -> Option<Path> {
        let walk = self.search(None)?;
        let is_unique = walk.windows(2).all(|roll| self.search(Some(roll)).is_none());
        is_unique.then(|| walk.iter().map(|state| state.0).collect())
    }

    fn search(&self, barred: Option<&[State]>) -> Option<Vec<State>> {
        let first = (self.start, self.cube());
        let (mut stack, mut parents) = (vec![first], HashMap::new());
        while let Some(state) = stack.pop() {
            for next in self.successors(state).filter(|&next| barred != Some(&[state, next])) {
                if next.0 == self.start {
                    let back =
                        std::iter::successors(Some(state), |state| parents.get(state).copied());
                    return Some(
                        [next]
                            .into_iter()
                            .chain(back)
                            .collect::<Vec<_>>()
                            .into_iter()
                            .rev()
                            .collect(),
                    );
                }
                parents.entry(next).or_insert_with(|| {
                    stack.push(next);
                    state
                });
            }
        }
        None
    }

    fn successors(&self, (at, cube): State) -> impl Iterator<Item = State> {
        let rolled = "udlr".chars().map(move |way| tip(at, cube, way));
        rolled.filter(move |next| [Some(-1), Some(cube[0])].contains(&self.at(next.0)))
    }

    fn extend(&self, walk: &mut Vec<State>, found: &mut Vec<Path>, fuel: &mut u32) -> Option<()> {
        *fuel = fuel.checked_sub(1)?;
        for next in self.successors(*walk.last().unwrap()) {
            if next.0 == self.start {
                found.push(walk.iter().map(|state| state.0).chain([next.0]).collect());
            } else if !walk.contains(&next) {
                walk.push(next);
                self.extend(walk, found, fuel)?;
                walk.pop();
            }
        }
        Some(())
    }
}
