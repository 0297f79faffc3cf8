//! A solver for `dice-maze run` to test. Its first argument names its fault, and the second a file to keep notes in.

use std::collections::{HashMap, HashSet};
use std::io::{Write, read_to_string, stdin, stdout};
use std::process::{Command, exit};
use std::time::Duration;

type Place = (i32, i32);

const RIGHT: [&[u8]; 6] = [b"035240", b"401603", b"260015", b"510062", b"306104", b"042530"];

struct Solver {
    fault: String,
    grid: HashMap<Place, i32>,
    seen: HashSet<(Place, i32, i32)>,
    entered: usize,
}

fn hang() {
    std::thread::sleep(Duration::from_secs(600));
}

impl Solver {
    fn search(&mut self, start: Place, top: i32, front: i32) -> Option<Vec<Place>> {
        let mut queue = vec![(vec![start], top, front)];
        for head in 0.. {
            let (path, top, front) = queue.get(head)?.clone();
            let (row, column) = path[path.len() - 1];
            let right = match (self.fault.as_str(), top, front) {
                ("typo", 4, 6) => 5,
                _ => i32::from(
                    RIGHT.get(top as usize - 1).map_or(0, |row| row[front as usize - 1] - b'0'),
                ),
            };
            let rolls = [
                ((row - 1, column), front, 7 - top),
                ((row + 1, column), 7 - front, top),
                ((row, column - 1), right, front),
                ((row, column + 1), 7 - right, front),
            ];
            for (at, new_top, new_front) in rolls {
                let key = (at, new_top, if self.fault == "forgets-front" { 0 } else { new_front });
                if !self.grid.get(&at).is_some_and(|square| [-1, top].contains(square))
                    || !self.seen.insert(key) && self.fault != "marks-nothing"
                {
                    continue;
                }
                let path = [&path[..], &[at]].concat();
                if at == start {
                    return Some(path);
                }
                if !self.fault.ends_with("depth-limit") || path.len() <= 50 {
                    queue.push((path, new_top, new_front));
                }
                self.entered += 1;
                assert!(self.fault != "small-queue" || queue.len() <= 1000, "the queue is full");
                assert!(self.fault != "keeps-count" || self.entered <= 1500, "the pool is full");
            }
        }
        None
    }

    /// All at once, as a program does that never flushes.
    fn answer(&mut self, input: &str) -> String {
        let mut output = String::new();
        let mut words = input.split_whitespace();
        while let Some(name) = words.next().filter(|&name| name != "END") {
            let mut next = || words.next().unwrap().parse::<i32>().unwrap();
            let [rows, columns, row, column, top, front] = [(); 6].map(|()| next());
            let places =
                (0..rows * columns).map(|place| (place / columns + 1, place % columns + 1));
            self.grid = places.map(|at| (at, next())).collect();
            match self.fault.as_str() {
                "hangs" if columns > rows => hang(),
                "slow" => std::thread::sleep(Duration::from_millis(10)),
                _ => {}
            }
            if self.fault != "keeps-marks" {
                self.seen.clear();
            }
            let path = self.search((row, column), top, front).unwrap_or_default();
            let spelled: Vec<String> =
                path.iter().map(|(row, column)| format!("({row},{column})")).collect();
            let lines: Vec<String> = spelled.chunks(9).map(|line| line.join(",")).collect();
            let answer =
                if path.is_empty() { "No Solution Possible".into() } else { lines.join(",\n  ") };
            output += &format!("{name}\n  {answer}\n");
        }
        output
    }
}

fn main() -> std::io::Result<()> {
    let mut arguments = std::env::args().skip(1);
    let [fault, notes] = [(); 2].map(|()| arguments.next().unwrap_or_default());
    let is_first_start = || std::fs::File::create_new(&notes).is_ok();
    match fault.as_str() {
        "sleeps" => hang(),
        "cold" if is_first_start() => hang(),
        "crashes-once" if is_first_start() => exit(3),
        "starts-a-child" => {
            let child = Command::new(std::env::current_exe()?).arg("sleeps").spawn()?.id();
            writeln!(std::fs::File::options().create(true).append(true).open(&notes)?, "{child}")?;
            hang();
        }
        "slow-with-depth-limit" => std::thread::sleep(Duration::from_secs(4)),
        "never-reads" => return stdout().write_all(b"\x1b[2J\xff\x07"),
        "floods" => loop {
            stdout().write_all("(1,1),".repeat(10_000).as_bytes())?;
        },
        _ => {}
    }
    let mut solver =
        Solver { fault: fault.clone(), grid: HashMap::new(), seen: HashSet::new(), entered: 0 };
    let output = solver.answer(&read_to_string(stdin())?);
    print!("{}", if fault == "no-newline" { output.trim_end() } else { &output });
    stdout().flush()?;
    exit((fault == "returns-1").into())
}
