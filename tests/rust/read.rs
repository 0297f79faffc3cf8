use dice_maze::{Maze, read};
use fastrand::Rng;

use crate::oracle::Puzzle;

const HOP: &str = "1 2 1 1 5 1\n-1 5\n";

fn names(text: &str) -> Vec<String> {
    read(text).unwrap().iter().map(|maze| maze.name().to_owned()).collect()
}

fn refusal(text: &str) -> String {
    read(text).expect_err(text).to_string()
}

fn numbers(maze: &Maze) -> String {
    maze.to_string().split_once('\n').unwrap().1.to_owned()
}

fn pick<'a>(random: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[random.usize(..choices.len())]
}

/// The puzzles in a random mix of the forms that people paste.
fn untidy(puzzles: &[Puzzle], random: &mut Rng) -> String {
    let line_end =
        pick(random, &["\n", "\r\n", "\r", "\n\n", " \n  ", "\u{2028}", ",,,\n", "\r\r\n", " "]);
    let is_one_line = line_end == " ";
    let blank = pick(
        random,
        &[" ", "\t", "  ", ", ", ";", "\u{a0}", "\u{3000}", "，", "\u{200b} \u{feff}"],
    );
    let wild = pick(random, &["-1", "−1", "–1", "－１", "*", "-\u{2060}1"]);
    let margin =
        if is_one_line { "" } else { pick(random, &["", "", "// ", "//", " * ", "# ", "> "]) };
    let name = pick(random, &["", "MAZE", "My maze", "迷宫"]);
    let is_wide = random.bool();
    let spell = |word: &String| match word.as_str() {
        "-1" => wild.to_owned(),
        _ if is_wide => {
            word.chars().map(|digit| char::from_u32(digit as u32 + 0xfee0).unwrap()).collect()
        }
        _ => word.clone(),
    };
    let above = pick(
        random,
        &["", "\u{feff}", "Sample input\n", "```text\n", "/*\n", "Input\n1\n2\n3\n4\n"],
    );
    let mut lines = Vec::new();
    for puzzle in puzzles {
        lines.push(name.to_owned());
        lines.extend(
            puzzle
                .lines()
                .iter()
                .map(|line| line.iter().map(spell).collect::<Vec<_>>().join(blank)),
        );
        lines.push(pick(random, &["", "", "END", "end"]).to_owned());
    }
    let below = pick(
        random,
        &["", "\n```", "\n*/", "\nOutput\nMAZE\n  (1,1),(1,2),(1,1)\nMAZE\n  No Solution Possible"],
    );
    let body: String = lines
        .iter()
        .filter(|line| !line.is_empty())
        .map(|line| format!("{margin}{line}{line_end}"))
        .collect();
    format!("{above}{body}{below}")
}

#[test]
fn any_mix_of_forms_reads_back_the_same() {
    let mut random = Rng::with_seed(2);
    for _ in 0..20_000 {
        let puzzles: Vec<_> =
            (0..random.usize(1..=3)).map(|_| Puzzle::random(&mut random, 8)).collect();
        let text = untidy(&puzzles, &mut random);
        let mazes = read(&text).unwrap_or_else(|error| panic!("{error}\n{text:?}"));
        let clean =
            puzzles.iter().map(|puzzle| puzzle.text().split_once('\n').unwrap().1.to_owned());
        assert!(mazes.iter().map(numbers).eq(clean), "{text:?}");
    }
}

#[test]
fn any_single_lost_extra_or_mistyped_word_is_refused() {
    let mut random = Rng::with_seed(3);
    for _ in 0..60_000 {
        let is_named = random.bool();
        let mut mazes: Vec<_> =
            (0..random.usize(1..=3)).map(|_| Puzzle::random(&mut random, 8).lines()).collect();
        let maze = random.usize(..mazes.len());
        let line = random.usize(..mazes[maze].len());
        let words = &mut mazes[maze][line];
        let whole = words.clone();
        let (at, letter) =
            (random.usize(..words.len()), pick(&mut random, &["x", "l", "O", "5x", "1.5", "-"]));
        match random.u8(..4) {
            0 => drop(words.remove(at)),
            1 => words[at] = letter.into(),
            2 => words.insert(random.usize(..=words.len()), letter.into()),
            _ => words.insert(random.usize(..=words.len()), random.i32(-1..=6).to_string()),
        }
        if line == 0 && words[1..] == whole {
            continue;
        }
        let text_of = |maze: &Vec<Vec<String>>| {
            let lines: String = maze.iter().map(|line| line.join(" ") + "\n").collect();
            if is_named { format!("NAME\n{lines}") } else { lines }
        };
        let text = mazes.iter().map(text_of).collect::<String>() + "END\n";
        assert!(read(&text).is_err(), "{text}");
    }
}

#[test]
fn a_lost_or_extra_row_or_a_lost_header_is_refused() {
    let mut random = Rng::with_seed(4);
    for _ in 0..20_000 {
        let puzzle = Puzzle::random(&mut random, 8);
        let mut lines: Vec<_> = puzzle.lines().iter().map(|line| line.join(" ")).collect();
        let row = random.usize(1..lines.len());
        match random.u8(..3) {
            0 => drop(lines.remove(row)),
            1 => lines.insert(row, lines[row].clone()),
            // Without its header, a short column of numbers is no different from line numbers.
            _ if puzzle.grid[0].len() == 1 || puzzle.grid[0].len() >= 6 => continue,
            _ => drop(lines.remove(0)),
        }
        let text = format!("A\n{HOP}B\n{}\nC\n{HOP}END", lines.join("\n"));
        assert!(read(&text).is_err(), "{text}");
    }
    assert!(
        refusal(&format!("A\n{HOP}B\n5\n1\n0\nC\n{HOP}"))
            .starts_with("line 5, column 1: this grid has no header")
    );
}

#[test]
fn the_last_label_before_a_header_is_the_name() {
    assert_eq!(
        names(&format!("Title\nMy  maze\u{a0}1\n{HOP}a&amp;\n{HOP}")),
        ["My maze 1", "a&amp;"]
    );
    assert_eq!(names("A,,,,,\n1,2,1,1,5,1\n-1,5,,,,"), ["A"]);
    assert_eq!(names(&format!("(1\u{200b},2)\n{HOP}")), ["MAZE1"]);
    assert_eq!(names(&format!("## First\n```text\n{HOP}```\n/*\n{HOP}*/")), ["First", "MAZE2"]);
    assert_eq!(
        names(&format!("A\n{HOP}END\n{HOP}A\n  No Solution Possible\n{HOP}")),
        ["A", "MAZE2", "MAZE3"]
    );
    assert_eq!(names(&format!("1\n2\n3\n{HOP}810\n{HOP}")), ["MAZE1", "810"]);
    assert_eq!(names("1\n1 1 1 1 5 1\n3\n2\n1 1 1 1 5 1\n-1\nEND"), ["1", "2"]);
}

#[test]
fn a_name_on_the_headers_line_is_read_word_by_word() {
    assert_eq!(
        names("A 1 2 1 1 5 1 -1 5 810 1 2 1 1 5 1 -1 5 My maze 7 1 2 1 1 5 1 -1 5 END"),
        ["A", "810", "My maze 7"]
    );
    assert_eq!(
        names("A 1 2 1 1 5 1 -1\n5 B 1 2\n1 1 5 1 -1 5 C\n1 2 1 1 5 1 -1\n5"),
        ["A", "B", "C"]
    );
    assert_eq!(names("810 1 2 1 1 5 1\n-1 5"), ["810"]);
    assert!(
        refusal("A 1 2 1 1 5 1 -1 B 1 2 1 1 5 1 -1 5")
            .ends_with("ends after 1 square, but the header says 2")
    );
    assert!(
        refusal("A 1 2 1 1 5 1 -1 5 4 B 1 2 1 1 5 1 -1 5")
            .starts_with("line 1, column 20: this is one square too many")
    );
}

#[test]
fn a_name_cannot_steer_a_terminal() {
    assert_eq!(
        names(&format!("a\u{1b}[2J\u{9b}\u{7}\u{202e}b\n{HOP}")),
        ["a\u{fffd}[2J\u{fffd}\u{fffd}b"]
    );
    assert!(
        refusal("1 2 1 1 5 1\n-1 \u{1b}[2J").ends_with("\"\u{fffd}[2J\" is not a whole number")
    );
}

#[test]
fn lines_and_columns_count_characters_under_any_line_end() {
    for line_end in ["\n", "\r\n", "\r"] {
        let error =
            read(&"迷宫\n１　２　１　１　５　１\n－１　９".replace('\n', line_end)).unwrap_err();
        assert_eq!((error.line(), error.column()), (3, 4));
    }
}

#[test]
fn a_text_without_a_maze_is_refused() {
    for text in ["", " \n", "END", "just words", "(1,2),(2,2)"] {
        assert!(refusal(text).starts_with("line 1, column 1: there is no maze"));
    }
}

#[test]
fn a_star_before_a_square_is_a_comment_mark_only_in_a_comment() {
    for rows in ["B\n* 5\n* 3\n", "B\n* * 5\n", &format!("\n* * 5\n{HOP}")] {
        assert!(refusal(&format!("A\n{HOP}{rows}")).contains("this grid has no header"));
    }
    assert_eq!(names(" * 5\n * 1 2 1 1 5 1\n * * 5"), ["5"]);
}

#[test]
fn a_huge_margin_is_not_read_again_for_every_line() {
    let text = format!("{}1 1 1 1 5 1{}5", "# ".repeat(500_000), "\n".repeat(500_000));
    assert_eq!(names(&text), ["MAZE1"]);
}

#[test]
fn limits_are_stated() {
    assert!(refusal("1001 1 1 1 5 1").ends_with("from 1 to 1000 rows and columns, not 1001"));
    assert!(refusal(&" ".repeat(dice_maze::MAX_TEXT_BYTES + 1)).ends_with("limit of 64 MB"));
    assert_eq!(read(&format!("1000 1 1 1 5 1{}", "\n0".repeat(1000))).unwrap()[0].rows(), 1000);
}

#[test]
fn quoted_cells_and_whole_decimals_are_read_in_any_maze() {
    let quoted = "\"B\",\"\"\n\"1\",\"2\",\"1\",\"1\",\"5\",\"1\"\n\"-1\",\"5\",\"\"\n";
    let decimal = "B\n1.0 2.0 1.0 1.0 5.00 1.0\n-1.0 5.0\n";
    for later in [quoted, decimal] {
        assert_eq!(read(&format!("A\n{HOP}{later}")), read(&format!("A\n{HOP}B\n{HOP}")));
    }
    assert_eq!(names(&format!("\"A\"\n{HOP}1.0\n{HOP}")), ["\"A\"", "1.0"]);
}

#[test]
fn a_piece_of_a_maze_is_never_skipped_as_prose() {
    for (stray, code) in [
        ("5 x 6\n", "stray-row"),
        ("l 5 6\nB\n1 1 1 1 5 1\n0", "stray-row"),
        ("END\n5 O 6 -1\n", "stray-row"),
        ("B\n[1, 2, 1, 1, 5, 1]\n[-1, 5]", "not-a-number"),
        ("B\n|1|2|1|1|5|1|\n|-1|5|", "not-a-number"),
        ("B\n'1','2','1','1','5','1'\n'-1','5'", "not-a-number"),
    ] {
        assert_eq!(read(&format!("A\n{HOP}{stray}")).expect_err(stray).code(), code, "{stray}");
    }
    for prose in ["Case 2", "例 2", "Maze 2 of 3", "2024-01-02 12:30:45\n1", "[1,1],[1,2],[1,1]"] {
        assert_eq!(
            names(&format!("3 x 3\nA\n{HOP}{prose}\nB\n{HOP}5 x 6\n{HOP}")),
            ["A", "B", "5 x 6"]
        );
    }
}

#[test]
fn a_table_in_a_programs_source_is_named_as_such() {
    for source in ["int a[] = { 0, 6, 5, 4, 3, 2, 1 };", "int a[6][6] = {\n0, 3, 5, 2, 4, 0,"] {
        assert_eq!(read(&format!("{source}\nA\n{HOP}")).unwrap_err().code(), "source-code");
    }
}

#[test]
fn a_letter_in_any_place_of_a_header_is_reported_there() {
    for name in ["DICEMAZE1\n", ""] {
        for place in 0..6 {
            let mut header = ["3", "3", "1", "2", "5", "1"];
            header[place] = "l";
            let text = format!("{name}{}\n-1 2 4\n5 5 6\n6 -1 -1\n", header.join(" "));
            let error = read(&text).unwrap_err();
            let found = (error.code(), error.line(), error.column());
            assert_eq!(found, ("not-a-number", name.lines().count() + 1, 2 * place + 1), "{text}");
        }
    }
}
