//! Exits 0 if seeds give the deals that they gave in every release. It reads and prints
//! nothing, so that it runs as bare WebAssembly too: see `.ci/engines`.

use std::error::Error;
use std::process::ExitCode;

use gridwright_runtime::{Game, Pack, Record};

/// For each format, a pack and its deals.
pub const FROZEN: [(&str, &str); 2] = [
    (PACK_1, include_str!("../../tests/frozen/deals-1.txt")),
    (PACK_2, include_str!("../../tests/frozen/deals-2.txt")),
];

const PACK_1: &str = r##"Pack(format: 1, id: "deals", levels: [
    Level(id: "plain", puzzle: Link(rows: ["********", "********", "********", "********"], kinds: 7)),
    Level(id: "pinned", puzzle: Link(rows: ["A**#**", "**.***", "*z****"], kinds: 3, gravity: Down)),
    Level(id: "closed", puzzle: Link(rows: ["******", "******"], border: false, gravity: TogetherHorizontal)),
    Level(id: "classic", puzzle: Sudoku(rows: ["1...5.", "..6..3", ".3..6.", "5....1", "..2.4.", "6.5..2"])),
    Level(id: "diagonal", puzzle: Sudoku(rows: ["1...", "..1.", ".3..", "...."], diagonals: true)),
])"##;

const PACK_2: &str = r##"Pack(format: 2, id: "deals", levels: [
    Level(id: "ice", puzzle: Link(rows: ["******", "**.***", "*****."], ice: [".1..2.", "..1...", "......"], kinds: 4)),
    Level(id: "rocks", puzzle: Link(rows: ["_%**%_", "******", "A*****"], counts: [6, 4, 4], gravity: Down, settle: Line)),
    Level(id: "turns", puzzle: Link(rows: ["******", "******"], kinds: 3, gravities: [Down, Off, Left], settle: Step)),
    Level(id: "slopes", puzzle: Link(rows: ["******", "******"], slopes: ["<<<>>>", "vv..^^"], kinds: 4)),
    Level(id: "sums", puzzle: Sudoku(rows: ["1...", "..1.", ".3..", "...."], cages: [(cells: [(0, 0), (0, 1)], sum: 3)])),
    Level(id: "parity", puzzle: Sudoku(rows: ["1...", "..1.", ".3..", "...4"], odd: [(0, 2)], even: [(0, 1)])),
    Level(id: "knight", puzzle: Sudoku(rows: ["12..", "....", "...3", "...."], anti_knight: true)),
])"##;

fn board(game: &Game) -> String {
    let symbol = |cell| match game {
        Game::Link(game) => game.tile(cell).map(|tile| tile.to_string()),
        Game::Sudoku(game) => game.digit(cell).map(|digit| digit.to_string()),
        _ => None,
    };
    game.size().cells().map(|cell| symbol(cell).unwrap_or(".".into())).collect()
}

/// Each level as it is dealt, and as it is restored from a save after a shuffle.
pub fn deals(pack: &str) -> Result<String, Box<dyn Error>> {
    let mut lines = String::new();
    for level in Pack::parse(pack)?.levels() {
        for seed in [0, 1, 20_261_225, u64::MAX] {
            let mut game = level.disguised(seed).start(seed)?;
            let dealt = board(&game);
            if let Game::Link(game) = &mut game {
                game.shuffle()?;
            }
            let restored = level.restore(&Record::parse(&game.record().to_string())?)?;
            lines += &format!("{} {seed} {dealt} {}\n", level.id(), board(&restored));
        }
    }
    Ok(lines)
}

fn main() -> ExitCode {
    let holds = |&(pack, frozen): &(&str, &str)| deals(pack).is_ok_and(|deals| deals == frozen);
    if FROZEN.iter().all(holds) { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
