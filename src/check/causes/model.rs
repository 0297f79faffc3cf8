//! A model of a learner's program, with a switch for each mistake, and its simulation.

use super::table::Table;
use crate::puzzle::die::Faces;
use crate::search::stepper::Visited;
use crate::{Die, Direction, Maze, Position, Search, Square, State, Strategy};

/// A simulation is abandoned after this many steps.
pub(crate) const MOST_STEPS: usize = 2_000_000;

/// The default is a right program.
#[derive(Clone, Copy, Default)]
pub(crate) struct Model {
    pub strategy: Strategy,
    pub visited: Visited,
    pub erases_marks: bool,
    pub table: Table,
    pub compared: Compared,
    pub ignores_wild: bool,
    pub start_check: StartCheck,
    pub marks_start: bool,
    pub shifts_start: bool,
    pub home: Home,
    pub swaps_bounds: bool,
    pub parents: Parents,
    pub print: Print,
}

/// The face that it compares with a square.
#[derive(Clone, Copy, Default)]
pub(crate) enum Compared {
    #[default]
    TopBefore,
    TopAfter,
    BottomAfter,
}

/// When the start square must match.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum StartCheck {
    #[default]
    Always,
    OnlyIfEmpty,
    Never,
}

/// What it does on the start with the die in another orientation than the first.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Home {
    #[default]
    Ends,
    RollsOn,
    KeepsOff,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Parents {
    #[default]
    PerState,
    FirstPerSquare,
    LastPerSquare,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Print {
    pub from_zero: bool,
    pub column_first: bool,
    pub backwards: bool,
    pub without_first: bool,
    pub without_last: bool,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Prediction {
    Path(Vec<Position>),
    NoSolution,
    /// It searches for too long, or follows parents that never lead back to the start.
    Hang,
    /// The die has turned into an impossible one, so we cannot predict the output.
    Unknown,
    TooLarge,
}

pub(crate) struct Simulation {
    pub prediction: Prediction,
    pub steps: usize,
    /// Whether the die got an impossible top and front, which crashes a program that looks them up in a table.
    pub has_impossible_die: bool,
}

#[derive(Clone, Copy)]
struct Node {
    position: Position,
    die: Faces,
    way: Direction,
    parent: usize,
    tried: u8,
}

impl Model {
    /// Whether such a program can make this legal roll, and turns the die rightly in it.
    pub fn rolls_rightly(&self, maze: &Maze, from: State, way: Direction) -> bool {
        let node = |State { position, die }| Node {
            position,
            die: self.table.first(die),
            way,
            parent: 0,
            tried: 0,
        };
        let model = &Self { visited: Visited::None, ..*self };
        let (start, nodes) = (node(maze.start), vec![node(from)]);
        let run = Run { model, maze, start, nodes, marks: Vec::new(), steps: 0, time_out: 0 };
        let right = from.die.roll(way);
        matches!(run.roll(0, way), Ok(Some(Node { die: [top, front, _], .. })) if (top, front) == (right.top(), right.front()))
    }

    /// With erased marks, it is taken to hang after `time_out` steps.
    pub fn simulate(&self, maze: &Maze, time_out: usize) -> Simulation {
        let shift = i32::from(self.shifts_start);
        let Position { row, column } = maze.start.position;
        let start = Node {
            position: Position { row: row + shift, column: column + shift },
            die: self.table.first(maze.start.die),
            way: self.strategy.order.0[0],
            parent: 0,
            tried: 0,
        };
        let mut run = Run {
            model: self,
            maze,
            start,
            nodes: vec![start],
            marks: vec![[0; 4]; maze.area()],
            // Counts the time that clearing the marks takes, so that huge mazes use up the budget.
            steps: maze.area() / 4,
            time_out,
        };
        let prediction = run.search().unwrap_or_else(|mishap| mishap);
        let is_impossible = |node: &Node| Die::new(node.die[0], node.die[1]).is_none();
        let has_impossible_die =
            prediction == Prediction::Unknown || run.nodes.iter().any(is_impossible);
        Simulation { prediction, steps: run.steps, has_impossible_die }
    }
}

/// A simulation in progress. An `Err` is a prediction that ends it early.
struct Run<'a> {
    model: &'a Model,
    maze: &'a Maze,
    start: Node,
    nodes: Vec<Node>,
    /// For each square and direction, a bit for each top and front.
    marks: Vec<[u64; 4]>,
    steps: usize,
    time_out: usize,
}

impl Run<'_> {
    fn search(&mut self) -> Result<Prediction, Prediction> {
        let Model { strategy, erases_marks, marks_start, .. } = *self.model;
        let is_depth_first = strategy.search == Search::DepthFirst;
        if marks_start {
            self.flip_mark(self.start);
        }
        let mut current = 0;
        while let Some(&node) = self.nodes.get(current) {
            if current > 0 && self.is_home(node) {
                return self.print(current);
            }
            let Some(&way) = strategy.order.0.get(usize::from(node.tried)) else {
                if is_depth_first && current == 0 {
                    break;
                }
                if is_depth_first && erases_marks {
                    self.flip_mark(node);
                    self.nodes.pop();
                }
                current = if is_depth_first { node.parent } else { current + 1 };
                continue;
            };
            self.nodes[current].tried += 1;
            self.count_step()?;
            let Some(next) = self.roll(current, way)? else { continue };
            self.flip_mark(next);
            self.nodes.push(next);
            // Only a search without marks can enter more states than the maze has.
            if self.model.visited == Visited::None
                && self.nodes.len() > self.maze.area() * Die::ORIENTATIONS / 2
            {
                return Err(Prediction::Hang);
            }
            if is_depth_first || self.is_home(next) {
                current = self.nodes.len() - 1;
            }
        }
        Ok(Prediction::NoSolution)
    }

    fn count_step(&mut self) -> Result<(), Prediction> {
        self.steps += 1;
        match self.steps {
            steps if steps > self.time_out && self.model.erases_marks => Err(Prediction::Hang),
            steps if steps > MOST_STEPS => Err(Prediction::TooLarge),
            _ => Ok(()),
        }
    }

    /// The node that a roll leads to, if the program takes it.
    fn roll(&self, parent: usize, way: Direction) -> Result<Option<Node>, Prediction> {
        let Model { table, compared, ignores_wild, start_check, home, .. } = *self.model;
        let from = self.nodes[parent];
        let position = from.position.neighbour(way);
        let Some(square) = self.square(position) else { return Ok(None) };
        let die = table.roll(from.die, way);
        let face = match compared {
            Compared::TopBefore => from.die[0],
            Compared::TopAfter => die[0],
            Compared::BottomAfter => 7 - die[0],
        };
        let is_start = position == self.start.position;
        let is_excused = match start_check {
            StartCheck::Always => false,
            StartCheck::OnlyIfEmpty => is_start && square != Square::EMPTY,
            StartCheck::Never => is_start,
        };
        let matches = square.takes(face) && !(ignores_wild && square == Square::WILD);
        let next = Node { position, die, way, parent, tried: 0 };
        let is_kept_off = home == Home::KeepsOff && is_start && !self.is_home(next);
        if !(matches || is_excused) || is_kept_off {
            return Ok(None);
        }
        // A wrong orientation after the last roll changes nothing.
        if !self.is_home(next) && !table.can_tell(from.die, way, self.maze) {
            return Err(Prediction::Unknown);
        }
        Ok(Some(next).filter(|&next| !self.is_marked(next)))
    }

    /// What the program reads at a position that it takes to be on the grid.
    fn square(&self, position @ Position { row, column }: Position) -> Option<Square> {
        let swapped = Position { row: column, column: row };
        let is_refused = self.model.swaps_bounds && self.maze.index(swapped).is_none();
        self.maze.square(position).filter(|_| !is_refused)
    }

    fn is_home(&self, node: Node) -> bool {
        node.position == self.start.position
            && (self.model.home == Home::Ends || node.die[..2] == self.start.die[..2])
    }

    /// The square, word and bit of a node's mark.
    fn mark(
        &self,
        Node { position, die: [top, front, _], way, .. }: Node,
    ) -> Option<(usize, usize, u64)> {
        let (word, bit) = match self.model.visited {
            Visited::None => return None,
            Visited::Square => (0, 0),
            Visited::SquareDirection => (way as usize, 0),
            Visited::SquareTop => (0, top),
            Visited::SquareDie => (0, top * 8 + front),
            Visited::SquareDieDirection => (way as usize, top * 8 + front),
        };
        Some((self.maze.index(position)?, word, 1 << bit))
    }

    fn is_marked(&self, node: Node) -> bool {
        self.mark(node).is_some_and(|(square, word, bit)| self.marks[square][word] & bit != 0)
    }

    fn flip_mark(&mut self, node: Node) {
        if let Some((square, word, bit)) = self.mark(node) {
            self.marks[square][word] ^= bit;
        }
    }

    fn print(&self, home: usize) -> Result<Prediction, Prediction> {
        let Print { from_zero, column_first, backwards, without_first, without_last } =
            self.model.print;
        let mut path = self.path_back(home)?;
        if !backwards {
            path.reverse();
        }
        let printed =
            path[usize::from(without_first)..path.len() - usize::from(without_last)].iter();
        let spell = |&Position { row, column }| {
            let (row, column) = if column_first { (column, row) } else { (row, column) };
            Position { row: row - i32::from(from_zero), column: column - i32::from(from_zero) }
        };
        Ok(Prediction::Path(printed.map(spell).collect()))
    }

    /// The positions from home back to the start, as the program's parents give them.
    fn path_back(&self, home: usize) -> Result<Vec<Position>, Prediction> {
        let nodes = &self.nodes;
        if self.model.parents == Parents::PerState {
            let back =
                std::iter::successors(Some(home), |&node| (node > 0).then(|| nodes[node].parent));
            return Ok(back.map(|node| nodes[node].position).collect());
        }
        let mut parents = vec![None; self.maze.area()];
        for node in &nodes[1..] {
            let parent = &mut parents[self.maze.index(node.position).unwrap_or_default()];
            if parent.is_none() || self.model.parents == Parents::LastPerSquare {
                *parent = Some(nodes[node.parent].position);
            }
        }
        let mut path = vec![self.start.position];
        // Each parent is taken out as it is used. Meeting a missing one means that the parents form a circle.
        while path.len() == 1 || path.last() != path.first() {
            let square = self.maze.index(path[path.len() - 1]).unwrap_or_default();
            path.push(parents[square].take().ok_or(Prediction::Hang)?);
        }
        Ok(path)
    }
}
