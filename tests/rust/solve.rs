use dice_maze::{Die, Direction, Search, Strategy, Walk, judge, read};
use fastrand::Rng;

use crate::case;
use crate::oracle::learner::Learner;
use crate::oracle::{Path, Puzzle, orders, right_of};

fn path(walk: Walk) -> Path {
    walk.positions().map(|at| (at.row, at.column)).collect()
}

#[test]
fn every_case_gives_its_answer() {
    for name in ["statement", "edges", "long", "several"] {
        assert_eq!(
            judge(&case(&format!("{name}.in")), Strategy::default()),
            Ok(case(&format!("{name}.out")))
        );
    }
}

#[test]
fn depth_first_follows_the_given_order() {
    let strategy = Strategy { search: Search::DepthFirst, order: "drul".parse().unwrap() };
    assert_eq!(judge(&case("several.in"), strategy), Ok(case("several.dfs-drul.out")));
}

#[test]
fn the_die_has_three_on_the_right_of_five_and_one() {
    assert_eq!(Die::new(5, 1).unwrap().right(), 3);
    let mut count = 0;
    for (top, front) in (0..8).flat_map(|top| (0..8).map(move |front| (top, front))) {
        let Some(die) = Die::new(top, front) else { continue };
        let right = right_of(top.into(), front.into()) as u8;
        let faces = |die: Die| (die.top(), die.front(), die.right());
        assert_eq!(faces(die), (top, front, right));
        assert_eq!(faces(die.roll(Direction::Up)), (front, 7 - top, right));
        assert_eq!(faces(die.roll(Direction::Down)), (7 - front, top, right));
        assert_eq!(faces(die.roll(Direction::Left)), (right, front, 7 - top));
        assert_eq!(faces(die.roll(Direction::Right)), (7 - right, front, top));
        count += 1;
    }
    assert_eq!(count, 24);
}

#[test]
fn a_return_in_the_first_orientation_counts() {
    let maze = &read("1 2 1 1 5 1\n-1 5").unwrap()[0];
    assert_eq!(maze.solve(Strategy::default()).unwrap().states().last(), Some(maze.start()));
    assert!(maze.is_unique());
}

#[test]
fn answers_are_legal_shortest_and_rightly_called_unique() {
    let (mut random, orders) = (Rng::with_seed(1), orders());
    let mut by_solutions = [0; 3];
    for _ in 0..4000 {
        let puzzle = Puzzle::random(&mut random, 5);
        let Some(solutions) = puzzle.solutions() else { continue };
        by_solutions[solutions.len().min(2)] += 1;
        let text = puzzle.text();
        let maze = &read(&text).unwrap()[0];
        let shortest = solutions.iter().min_by_key(|path| path.len());
        assert_eq!(maze.solve(Strategy::default()).map(path).as_ref(), shortest, "{text}");
        assert_eq!(maze.is_unique(), solutions.len() == 1, "{text}");
        assert_eq!(maze.is_unique(), puzzle.only_solution().is_some(), "{text}");

        for search in [Search::BreadthFirst, Search::DepthFirst] {
            let order = &orders[random.usize(..24)];
            let strategy = Strategy { search, order: order.parse().unwrap() };
            let found = maze.solve(strategy).map(path);
            let learner =
                Learner { depth_first: search == Search::DepthFirst, order, ..Learner::making("") };
            assert_eq!(Some(&found), learner.solve(&puzzle).ok().as_ref(), "{text}");
            assert!(found.map_or(solutions.is_empty(), |path| solutions.contains(&path)), "{text}");
            assert_eq!(
                dice_maze::solve(&text, strategy).unwrap()[0].unique,
                solutions.len() == 1,
                "{text}"
            );
        }
    }
    assert!(by_solutions.iter().all(|&count| count > 300), "too few of one kind: {by_solutions:?}");
}
