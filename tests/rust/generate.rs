use dice_maze::{Level, generate};

use crate::oracle::{Puzzle, tip};

/// The rolls of the only solution, and at how many of them a wrong turn is open.
fn measure(rows: usize, columns: usize, level: Level, seed: u32) -> (usize, usize) {
    let text = generate(rows, columns, level, seed).unwrap().to_string();
    let puzzle = &Puzzle::parse_all(&text)[0];
    assert_eq!((puzzle.grid.len(), puzzle.grid[0].len()), (rows, columns));
    assert!(
        puzzle.grid.concat().iter().filter(|&&square| square == -1).count() * 7 <= puzzle.area(),
        "{text}"
    );
    let Some(path) = puzzle.only_solution() else { panic!("not unique:\n{text}") };
    let (mut cube, mut forks) = (puzzle.cube(), 0);
    for roll in 1..path.len() {
        let ways = ['u', 'd', 'l', 'r'].map(|way| tip(path[roll - 1], cube, way));
        let is_open = |to| [Some(-1), Some(cube[0])].contains(&puzzle.at(to));
        forks +=
            usize::from(ways.iter().any(|&(to, _)| {
                is_open(to) && to != path[roll] && (roll < 2 || to != path[roll - 2])
            }));
        cube = ways.iter().find(|way| way.0 == path[roll]).unwrap().1;
    }
    (path.len() - 1, forks)
}

fn medians(rows: usize, columns: usize, level: Level) -> (usize, usize) {
    let (mut rolls, mut forks): (Vec<_>, Vec<_>) =
        (1..=9).map(|seed| measure(rows, columns, level, seed)).unzip();
    rolls.sort();
    forks.sort();
    (rolls[4], forks[4])
}

#[test]
#[ignore = "long"]
fn every_size_gives_a_unique_maze() {
    for (rows, columns) in (3..=20).flat_map(|rows| (3..=20).map(move |columns| (rows, columns))) {
        let seed = (rows * 100 + columns) as u32;
        assert!(measure(rows, columns, Level::Easy, seed).0 <= 14);
        assert!(measure(rows, columns, Level::Medium, seed).0 >= 8);
    }
    for (rows, columns) in [(3, 3), (3, 4), (4, 3), (3, 20), (20, 20)] {
        assert!(measure(rows, columns, Level::Hard, 1).0 > rows * columns);
    }
}

#[test]
#[ignore = "long"]
fn levels_rise_in_length_and_in_choices_and_hard_beats_the_published_mazes() {
    for (rows, columns, at_least) in [(4, 7, 44), (7, 7, 96), (10, 10, 100)] {
        let [easy, medium, hard] =
            [Level::Easy, Level::Medium, Level::Hard].map(|level| medians(rows, columns, level));
        let all = format!("{rows} x {columns}: {easy:?} {medium:?} {hard:?}");
        assert!(easy.0 < medium.0 && medium.0 < hard.0 && hard.0 >= at_least, "{all}");
        assert!(0 < easy.1 && easy.1 < medium.1 && medium.1 < hard.1, "{all}");
    }
}

#[test]
fn each_level_gives_a_unique_maze_that_is_longer_than_the_one_below() {
    let [easy, medium, hard] =
        [Level::Easy, Level::Medium, Level::Hard].map(|level| measure(4, 7, level, 1).0);
    assert!(easy < medium && medium < hard, "{easy} {medium} {hard}");
}

#[test]
fn a_seed_fixes_the_maze() {
    let grid = |seed| {
        generate(5, 5, Level::Medium, seed)
            .unwrap()
            .to_string()
            .split_once('\n')
            .unwrap()
            .1
            .to_owned()
    };
    assert_eq!(grid(1), grid(1));
    assert_ne!(grid(1), grid(2));
}

#[test]
fn sizes_outside_3_to_20_are_refused() {
    for (rows, columns) in [(2, 5), (5, 21), (0, 0), (usize::MAX, usize::MAX)] {
        assert!(generate(rows, columns, Level::Easy, 1).is_err());
    }
}
