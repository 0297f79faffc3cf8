//! Fills the squares that the solution leaves free.

use fastrand::Rng;

use super::draft::{Draft, most_wilds};
use crate::search::unique::Branches;
use crate::{Direction, Maze, Square, Walk};

/// Gives each free square a number that keeps the maze unique, then tries changes that make it more misleading.
pub(super) fn fill(Draft { mut maze, walk, .. }: Draft, tries: usize, random: &mut Rng) -> Maze {
    let free: Vec<usize> =
        (0..maze.area()).filter(|&index| maze.squares[index] == Square::EMPTY).collect();
    for &index in &free {
        let first = random.i8(0..6);
        // A square that no number suits stays empty.
        for square in (first..first + 6).map(|face| Square(face % 6 + 1)).chain([Square::EMPTY]) {
            maze.squares[index] = square;
            if maze.branches(&walk) != Branches::AnotherWay {
                break;
            }
        }
    }
    let mut best = temptation(&maze, &walk);
    for _ in 0..if free.is_empty() { 0 } else { tries } {
        let index = free[random.u32(..free.len() as u32) as usize];
        let wilds = maze.squares.iter().filter(|&&square| square == Square::WILD).count();
        let square = match random.i8(0..=6) {
            0 if wilds < most_wilds(&maze) => Square::WILD,
            face => Square(face.max(1)),
        };
        let before = std::mem::replace(&mut maze.squares[index], square);
        match temptation(&maze, &walk) {
            score if score > best => best = score,
            _ => maze.squares[index] = before,
        }
    }
    maze
}

/// How many wrong turns the solution passes and how far they lead; `None` if it is not unique.
fn temptation(maze: &Maze, walk: &Walk) -> Option<usize> {
    let Branches::DeadEnds(side_states) = maze.branches(walk) else { return None };
    let came_by = std::iter::once(None).chain(walk.rolls.iter().map(Some));
    let forks =
        walk.states().zip(came_by).zip(&walk.rolls).filter(|&((state, came_by), &taken)| {
            let is_wrong_turn = |way: Direction| way != taken && came_by != Some(&way.opposite());
            Direction::ALL
                .into_iter()
                .any(|way| is_wrong_turn(way) && maze.roll(state, way).is_some())
        });
    Some(forks.count() * 3 + side_states)
}
