//! Test mazes within the judge's promises, quick to make and of every shape.

use fastrand::Rng;

use crate::{Die, Direction, Maze, Position, Square, State, Strategy};

const LONGEST_SIDE: i32 = 10;
/// This many random mazes are tried, and the one with the longest solution is kept.
const TRIES: usize = 60;
const LONGEST_PLANTING: usize = 80;

/// Endless. Every third maze, from the first, has no solution; the others have one.
pub(crate) fn fresh_mazes(seed: u32) -> impl Iterator<Item = Maze> {
    let mut random = Rng::with_seed(seed.into());
    (0_u64..).map(move |index| {
        let mut maze = unique(&mut random);
        if index % 3 == 0 {
            make_unsolvable(&mut maze, &mut random);
        }
        Maze { name: format!("FRESH{}", index + 1), ..maze }
    })
}

fn unique(random: &mut Rng) -> Maze {
    loop {
        let rows = random.i32(1..=LONGEST_SIDE);
        let columns = random.i32(1..=LONGEST_SIDE);
        let solved = (0..TRIES).filter_map(|_| {
            let maze = planted(rows, columns, random);
            let solution =
                maze.solution(Strategy::default()).filter(|solution| solution.is_unique)?;
            Some((solution.walk.rolls.len(), maze))
        });
        if let Some((_, maze)) = solved.max_by_key(|(rolls, _)| *rolls) {
            return maze;
        }
    }
}

fn any_square(random: &mut Rng) -> Square {
    Square(random.i32(-1..=6) as i8)
}

/// A random grid, with the numbers along a random walk set so that the die can take it.
fn planted(rows: i32, columns: i32, random: &mut Rng) -> Maze {
    let position = Position { row: random.i32(1..=rows), column: random.i32(1..=columns) };
    let mut maze = Maze {
        name: String::new(),
        rows: rows as usize,
        columns: columns as usize,
        start: State { position, die: Die::numbered(random.u32(..Die::ORIENTATIONS as u32) as u8) },
        squares: (0..rows * columns).map(|_| any_square(random)).collect(),
    };
    let mut is_fixed = vec![false; maze.area()];
    let mut state = maze.start;
    let mut back = None;
    for _ in 0..LONGEST_PLANTING {
        let way = Direction::ALL[random.u32(..4) as usize];
        let Some(square) = maze.index(state.position.neighbour(way)) else { continue };
        if back == Some(way) && rows.min(columns) > 1 {
            continue;
        }
        if !std::mem::replace(&mut is_fixed[square], true) && maze.squares[square] != Square::WILD {
            maze.squares[square] = Square(state.die.top() as i8);
        }
        if let Some(next) = maze.roll(state, way) {
            state = next;
            back = Some(way.opposite());
            if maze.is_home(state) {
                break;
            }
        }
    }
    maze
}

/// Changes squares of the solution until there is none, so that a search still has far to go.
fn make_unsolvable(maze: &mut Maze, random: &mut Rng) {
    while let Some(walk) = maze.solve(Strategy::default()) {
        let rolls = walk.rolls.len() as u32;
        let late = walk.positions().nth(random.u32(rolls / 2..=rolls) as usize);
        maze.set(late.unwrap_or(maze.start.position), Square(random.i32(0..=6) as i8));
    }
}
