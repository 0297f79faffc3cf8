//! New mazes on which a guess or a pattern must hold too, before it is believed.

use crate::check::Case;
use crate::generate::fresh::fresh_mazes;
use crate::{Die, Maze, Position, State};

const MAZES: usize = 80;
/// How many failed mazes, and how many large passed ones, are tried again rotated.
const TURNED: usize = 6;
/// Random mazes seldom have a long path or many states, so right ones of this many squares are turned too.
const LEAST_LARGE_AREA: usize = 16;
/// The longest name that the judge allows, which every seventh maze has.
const LONGEST_NAME: usize = 20;

/// Turned mazes and fresh ones by turns, so that a trial that is cut short has tried both.
pub(super) fn trial_mazes(cases: &[Case], seed: u32) -> Vec<Maze> {
    let mut failed = cases.iter().filter(|case| !case.is_right());
    // The first failure is the plainest, and the last ones are the largest.
    let failed = failed.next().into_iter().chain(failed.rev());
    let is_large = |case: &&Case| case.is_right() && case.maze.area() >= LEAST_LARGE_AREA;
    let chosen = failed.take(TURNED).chain(cases.iter().rev().filter(is_large).take(TURNED));
    let mut turns = chosen.flat_map(|case| {
        std::iter::successors(Some(turned(&case.maze)), |maze| Some(turned(maze))).take(3)
    });
    let mixed = fresh_mazes(seed).flat_map(|fresh| [turns.next(), Some(fresh)]).flatten();
    let named = (1..=MAZES).zip(mixed).map(|(number, maze)| {
        let width = if number % 7 == 0 { LONGEST_NAME } else { 0 };
        Maze { name: format!("{:_<width$}", format!("TRIAL{number}")), ..maze }
    });
    named.collect()
}

/// A quarter turn clockwise, die and all. It has the same solutions, on other rows and by other rolls.
fn turned(maze: &Maze) -> Maze {
    let State { position: Position { row, column }, die } = maze.start;
    let start = State {
        position: Position { row: column, column: maze.rows as i32 + 1 - row },
        die: Die::new(die.top(), die.right()).expect("the right face is beside the top"),
    };
    let squares = (0..maze.columns)
        .flat_map(|column| maze.squares.iter().skip(column).step_by(maze.columns).rev())
        .copied()
        .collect();
    Maze { name: maze.name.clone(), rows: maze.columns, columns: maze.rows, start, squares }
}

#[cfg(test)]
mod tests {
    use super::turned;
    use crate::{Strategy, TEST_PACK, read};

    #[test]
    fn a_turned_maze_has_a_solution_of_the_same_length() {
        for maze in read(TEST_PACK).unwrap() {
            let [before, after] = [&maze, &turned(&maze)]
                .map(|maze| maze.solve(Strategy::default()).map(|walk| walk.rolls.len()));
            assert_eq!(before, after, "{maze}");
            assert_eq!(turned(&turned(&turned(&turned(&maze)))), maze);
        }
    }
}
