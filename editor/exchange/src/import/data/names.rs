//! What the name of a variable or a field says about it.

use heck::ToSnakeCase;

const BOARD_WORDS: &str =
    "map grid board level layout tile cell mask puzzle matrix shape stage pattern sudoku";
const OTHER_WORDS: &str = "dir direction offset delta neighbor neighbour color colour palette rgb \
    score reward price cost pos position coord spawn solution solved answer kernel name";
const LAYER_WORDS: &str = "ice iced frost frozen slope gravity layer overlay obstacle mark region";

/// Whether one of the name's words is among `known`, in the singular or the plural.
pub fn has_word(name: &str, known: &str) -> bool {
    name.to_snake_case().split(|c: char| !c.is_alphabetic()).any(|word| {
        known.split(' ').any(|known| known == word || known == word.trim_end_matches('s'))
    })
}

/// `Some(true)` for a name such as `levelMap`, `Some(false)` for one such as `LEVEL_COLORS`, and
/// `None` for one that has no known word.
pub fn is_board(name: &str) -> Option<bool> {
    if has_word(name, OTHER_WORDS) {
        Some(false)
    } else {
        has_word(name, BOARD_WORDS).then_some(true)
    }
}

/// `iceMap` is a layer, but `iceLevels` is a world.
pub fn is_layer(name: &str) -> bool {
    has_word(name, LAYER_WORDS) && !has_word(name, "level stage world")
}

/// Whether it is for the list of one level's grids.
pub fn is_stack(name: &str) -> bool {
    name.to_lowercase().ends_with("layers")
}

pub fn is_answers(name: &str) -> bool {
    let name = name.to_lowercase().replace("keyword", "").replace("password", "");
    ["word", "answer", "solution", "path"].iter().any(|part| name.contains(part))
}

/// Whether it is for one board's rows, or for one of them.
pub fn is_rows(name: &str) -> bool {
    has_word(name, "row line col column")
        || has_word(name, "grid board layout") && !name.ends_with('s')
}
