//! What the word before a number says about it.

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Label {
    Row,
    Column,
    /// `x` or `y`, either of which is the row in some programs.
    Axis,
    Top,
    Front,
    /// Something that is no part of a state.
    Other,
}

const LABELS: [(Label, &str); 6] = [
    (Label::Row, "row 行"),
    (Label::Column, "column col c 列"),
    (Label::Axis, "x y nx ny"),
    (Label::Top, "top t 顶 顶面 上面"),
    (Label::Front, "front f facing 前 前面 正面"),
    (
        Label::Other,
        "depth dep step steps dist level dir direction size count time cell bottom back side from parent 深度 步数 方向",
    ),
];
/// These differ from line to line within one print, and are no labels.
const DIRECTIONS: &str =
    "up down left right u d l r north south west east 上 下 左 右 向上 向下 向左 向右";

fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

pub(super) fn is_direction(word: &str) -> bool {
    is_among(DIRECTIONS, word)
}

impl Label {
    /// The label among the words before a number. Several, as in `x, y, top = 1 2 5`, say nothing of that number.
    pub fn among<'a>(words: impl Iterator<Item = &'a str>) -> Option<Self> {
        let mut labels = words.filter_map(|word| LABELS.iter().find(|it| is_among(it.1, word)));
        let (label, _) = labels.next()?;
        labels.next().is_none().then_some(*label)
    }
}
