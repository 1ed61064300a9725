//! A step in words. They are made from the data that games get, and from nothing else.

mod chains;

use gridwright_runtime::Cell;
use gridwright_runtime::data::sudoku::{Layout, Unit};
use gridwright_runtime::sudoku::{Candidate, Step};

use super::naming::{combinations, digit_name, unit_name};
use crate::technique::Technique;
use crate::text::{Arg, Phrase, Text, list};
use crate::{phrase, text};
use chains::{chain, claim, forcing_argument, group};

/// The technique's name, with the reason as its detail.
pub fn explain(step: &Step, layout: &Layout) -> Text {
    let technique = step.technique.parse().ok();
    let unit =
        |at: usize| Arg::from(unit_names(step.units.get(at..=at).unwrap_or_default(), layout));
    let digit = |at: usize| Arg::from(names(step.digits.get(at..=at).unwrap_or_default(), ""));
    let cell = |at: usize| Arg::from(step.cells.get(at..=at).unwrap_or_default());
    let sum = |at: usize| step.sums.get(at).copied().unwrap_or(0);
    // A step that was read from a pack may hold any numbers.
    let difference = sum(0).saturating_sub(sum(1));
    let mut args = vec![
        ("unit", unit(0)),
        ("units", unit_names(&step.units, layout).into()),
        ("cells", Arg::from(&sorted(&step.cells))),
        ("digits", names(&step.digits, ", ").into()),
        ("result", result(step).into()),
    ];
    args.extend(match step.placed {
        Some(placed) => [("cell", placed.cell.into()), ("digit", digit_name(placed.digit).into())],
        None => [("cell", cell(0)), ("digit", digit(0))],
    });
    let mut phrase = technique.map_or(phrase!("mistake"), Technique::phrase);

    use Technique::*;
    match technique {
        Some(Pointing | Claiming | DirectPointing | DirectClaiming) => {
            args.extend([("second", unit(1)), ("third", unit(2))]);
        }
        Some(XWing | Swordfish | Jellyfish) => {
            let (base, cover) = step.units.split_at(step.units.len() / 2);
            args.extend(
                [("base", base), ("cover", cover)]
                    .map(|(name, units)| (name, unit_names(units, layout).into())),
            );
        }
        Some(Skyscraper | Kite | TurbotFish | GroupedLinks | ThreeLinks) => {
            let start = step.links.first().map_or(String::new(), |link| group(&link.from));
            let end = step.links.last().map_or(String::new(), |link| group(&link.to));
            args.extend([
                ("start", start.into()),
                ("end", end.into()),
                ("chain", chain(&step.links).into()),
            ]);
        }
        Some(XyWing | XyzWing) => {
            args.extend([("first", cell(1)), ("second", cell(2))]);
            args.extend([("x", digit(0)), ("y", digit(1)), ("z", digit(2))]);
        }
        Some(WxyzWing | VwxyzWing | UvwxyzWing) => {
            let rest = Arg::from(step.cells.get(1..).unwrap_or_default());
            let is_about_z = step.removed.iter().all(|one| Some(&one.digit) == step.digits.get(1));
            let argument = match is_about_z {
                true => text!("wing-takes-one", cell = cell(0), x = digit(0), z = digit(1)),
                false => text!("wing-takes-either", cell = cell(0), x = digit(0), z = digit(1)),
            };
            args.extend([("rest", rest), ("argument", argument.into())]);
        }
        Some(PairCycle) => args.push(("chain", chain(&step.links).into())),
        Some(XChain | ForcingChain | Nishio | MultipleChains | DynamicChains) => {
            args.push(("argument", forcing_argument(step).into()));
        }
        Some(CageLastCell | CageCombinations | CagePointing | CageClaiming) => {
            let cage = unit(step.units.len().saturating_sub(1));
            args.extend([("cage", cage), ("sum", sum(0).into()), ("rest", sum(1).into())]);
            args.push(("placed", difference.into()));
            let digits =
                step.digits.iter().fold(0, |all, &digit| all | 1 << (digit.clamp(1, 16) - 1));
            let ways = combinations(step.cells.len(), sum(1), digits, layout.side());
            args.extend([("count", ways.len().into()), ("ways", list(&ways).into())]);
        }
        Some(Innie | Outie | Innies | Outies | InniesAndOuties) => {
            let is_inside =
                |cell: &&Cell| step.units.iter().any(|&unit| layout.cells_of(unit).contains(cell));
            let (innies, outies): (Vec<Cell>, Vec<Cell>) = step.cells.iter().partition(is_inside);
            let joined =
                |cells: &[Cell], sign| Vec::from_iter(cells.iter().map(Cell::to_string)).join(sign);
            args.extend([("innies", Arg::from(&innies)), ("outies", Arg::from(&outies))]);
            args.push((
                "formula",
                format!("{} − {}", joined(&innies, " + "), joined(&outies, " − ")).into(),
            ));
            args.extend([("total", sum(0).into()), ("known", sum(1).into())]);
            args.push(("rest", difference.unsigned_abs().into()));
            args.push(("difference", difference.to_string().replace('-', "−").into()));
        }
        Some(Thermometer) => args.push(("tip", cell(step.cells.len().saturating_sub(1)))),
        Some(OddEven) => phrase = parity(step),
        _ => {}
    }
    Text::new(phrase, args)
}

fn parity(step: &Step) -> Phrase {
    match step.removed.first() {
        Some(struck) if struck.digit % 2 == 0 => phrase!("odd-cell"),
        _ => phrase!("even-cell"),
    }
}

/// Where to look, without giving the answer away.
pub fn pointer(step: &Step, layout: &Layout) -> Text {
    match &step.units[..] {
        [] => text!("look-at", places = &sorted(&step.cells)),
        units => text!("look-at", places = unit_names(units, layout)),
    }
}

/// Such as "r1c2=5", or "r1c2, r1c3 ≠ 4/5".
pub fn result(step: &Step) -> String {
    step.placed.map_or_else(|| struck(&step.removed), |placed| claim(&[placed], true))
}

/// The cells that lose the same digits are named together.
fn struck(removed: &[Candidate]) -> String {
    let mut groups: Vec<(Vec<Cell>, String)> = Vec::new();
    for cell in sorted(&Vec::from_iter(removed.iter().map(|one| one.cell))) {
        let own = removed.iter().filter(|one| one.cell == cell);
        let digits = names(&Vec::from_iter(own.map(|one| one.digit)), "/");
        match groups.iter_mut().find(|(_, known)| *known == digits) {
            Some((cells, _)) => cells.push(cell),
            None => groups.push((vec![cell], digits)),
        }
    }
    let part = |(cells, digits): &(Vec<Cell>, String)| match &cells[..] {
        [cell] => format!("{cell}≠{digits}"),
        _ => format!("{} ≠ {digits}", list(cells)),
    };
    Vec::from_iter(groups.iter().map(part)).join("; ")
}

/// Several of one sort are named as "rows 1, 2".
fn unit_names(units: &[Unit], layout: &Layout) -> Text {
    let index = |unit: &Unit| match *unit {
        Unit::Row(index) => Some((phrase!("row-numbers"), index)),
        Unit::Column(index) => Some((phrase!("column-numbers"), index)),
        Unit::Region(index) if layout.is_jigsaw => Some((phrase!("region-numbers"), index)),
        Unit::Region(index) => Some((phrase!("box-numbers"), index)),
        _ => None,
    };
    let indices: Option<Vec<_>> = units.iter().map(index).collect();
    match indices.as_deref() {
        Some(all @ [(sort, _), _, ..]) if all.iter().all(|(own, _)| own == sort) => {
            let numbers = Vec::from_iter(all.iter().map(|(_, index)| index.saturating_add(1)));
            text!(
                *sort,
                numbers = Vec::from_iter(sorted(&numbers).iter().map(usize::to_string)).join(", ")
            )
        }
        _ => {
            let mut names = units.iter().map(|&unit| unit_name(unit, layout));
            let last = names.next_back().unwrap_or(text!("whole-board"));
            let others =
                names.reduce(|first, second| text!("more-places", first = first, second = second));
            others.map_or(last.clone(), |others| text!("two-places", first = others, second = last))
        }
    }
}

fn sorted<T: Ord + Clone>(items: &[T]) -> Vec<T> {
    let mut items = items.to_vec();
    items.sort_unstable();
    items.dedup();
    items
}

fn names(digits: &[u8], separator: &str) -> String {
    Vec::from_iter(sorted(digits).into_iter().map(digit_name)).join(separator)
}
