use crate::{Die, Maze, Position, State};

impl Maze {
    /// A quarter turn clockwise, die and all. It has the same solutions, on other rows and by other rolls.
    pub(super) fn turned(&self) -> Self {
        let State { position: Position { row, column }, die } = self.start;
        let start = State {
            position: Position { row: column, column: self.rows as i32 + 1 - row },
            die: Die::new(die.top(), die.right()).expect("the right face is beside the top"),
        };
        let squares = (0..self.columns)
            .flat_map(|column| self.squares.iter().skip(column).step_by(self.columns).rev())
            .copied()
            .collect();
        Self { name: self.name.clone(), rows: self.columns, columns: self.rows, start, squares }
    }
}

#[cfg(test)]
mod tests {
    use crate::{Strategy, TEST_PACK, read};

    #[test]
    fn a_turned_maze_has_a_solution_of_the_same_length() {
        for maze in read(TEST_PACK).unwrap() {
            let [before, after] = [&maze, &maze.turned()]
                .map(|maze| maze.solve(Strategy::default()).map(|walk| walk.rolls.len()));
            assert_eq!(before, after, "{maze}");
            assert_eq!(maze.turned().turned().turned().turned(), maze);
        }
    }
}
