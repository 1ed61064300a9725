//! Requests that no search could meet, seen at once.

use gridwright_runtime::data::sudoku::{Given, Layout, Rule, Sudoku};
use gridwright_runtime::{Cell, Grade};

use crate::rating::grade_name;
use crate::request::{GivensRange, Request, Unfilled};
use crate::sudoku::narrowing::is_about_values;
use crate::technique::Technique;
use crate::text::Text;
use crate::{phrase, text};

/// In a batch, another template may still meet what is `NotFound` for this one.
pub fn refuse(template: &Sudoku, layout: &Layout, request: Request) -> Result<(), Unfilled> {
    let is_classic = layout.is_classic && !template.random_cages;
    if is_classic {
        refuse_pattern(template, layout).map_err(Unfilled::Impossible)?;
    }
    if let Some(range) = request.givens {
        refuse_range(template, is_classic, range).map_err(Unfilled::NotFound)?;
    }
    if let Some(technique) = request.technique {
        refuse_technique(template, technique, request.grade).map_err(Unfilled::NotFound)?;
    }
    match request.grade {
        Some(grade) if is_classic && layout.side() == 4 && grade > Grade::Easy => {
            Err(Unfilled::NotFound(text!("too-small-for-grade", grade = grade_name(grade))))
        }
        _ => Ok(()),
    }
}

/// Refuses fewer givens than the proven minimum under classic rules. Above 9×9 none is known, but
/// all digits save one must appear.
fn refuse_too_few(count: usize, side: i32) -> Result<(), Text> {
    let least = [(4, 4), (6, 8), (8, 14), (9, 17)]
        .into_iter()
        .find(|(known, _)| *known == side)
        .map_or(side - 1, |(_, least)| least);
    if count < least as usize {
        Err(text!("too-few-givens", count = count, least = least))
    } else {
        Ok(())
    }
}

fn refuse_range(template: &Sudoku, is_classic: bool, range: GivensRange) -> Result<(), Text> {
    let rows = &template.rows;
    let painted = rows.cells_where(|given| *given != Given::Blank).len();
    let most = if rows.values().contains(&Given::Slot) { painted } else { rows.values().len() - 1 };
    if range.1 < painted || range.0 > most {
        Err(text!("givens-out-of-range", range = GivensRange(painted, most).to_string()))
    } else if is_classic {
        refuse_too_few(range.1, rows.size().rows)
    } else {
        Ok(())
    }
}

fn refuse_technique(
    template: &Sudoku,
    technique: Technique,
    grade: Option<Grade>,
) -> Result<(), Text> {
    let name = text!(technique.phrase());
    match grade {
        _ if !techniques_for(template).contains(&technique) => {
            Err(text!("technique-needs-rule", technique = name))
        }
        Some(grade) if technique.grade() > grade => {
            Err(text!("technique-too-hard", technique = name, grade = grade_name(grade)))
        }
        _ => Ok(()),
    }
}

/// Those for which a template's rules leave some use, the easiest first.
pub fn techniques_for(template: &Sudoku) -> Vec<Technique> {
    use Technique::*;
    let clues = template.clues();
    let has = |wanted: fn(Rule) -> bool| clues.iter().any(|one| wanted(one.rule));
    let is_all_constrained = template.random_cages || template.anti_knight;
    let has_use = |technique: &Technique| match technique {
        CageLastCell | CageCombinations | CagePointing | CageClaiming | Innie | Outie | Innies
        | Outies | InniesAndOuties => {
            template.random_cages || has(|rule| matches!(rule, Rule::Cage(Some(_))))
        }
        Thermometer => has(|rule| rule == Rule::Thermometer),
        WhiteDot => has(|rule| rule == Rule::WhiteDot),
        BlackDot => has(|rule| rule == Rule::BlackDot),
        OddEven => has(|rule| matches!(rule, Rule::Odd | Rule::Even)),
        KnightsMove => template.anti_knight,
        ClueSingle => template.random_cages || has(is_about_values),
        CommonPeer => is_all_constrained || has(|_| true),
        UniqueRectangle | UniqueLoop | BugPlusOne | Bug => !is_all_constrained,
        _ => true,
    };
    let mut all = Vec::from_iter(Technique::ALL.iter().copied().filter(has_use));
    all.sort_by_key(|technique| *technique.scores().start());
    all
}

/// Refuses a pattern that is known to have no unique puzzle under classic rules.
fn refuse_pattern(template: &Sudoku, layout: &Layout) -> Result<(), Text> {
    let rows = &template.rows;
    let side = layout.side();
    if !rows.values().contains(&Given::Slot) {
        return Ok(());
    }
    refuse_too_few(rows.cells_where(|given| *given != Given::Blank).len(), side)?;
    for (phrase, at) in [
        (phrase!("empty-rows"), (|line, along| Cell::new(line, along)) as fn(i32, i32) -> Cell),
        (phrase!("empty-columns"), |line, along| Cell::new(along, line)),
    ] {
        let empty: Vec<i32> = (0..side)
            .filter(|&line| (0..side).all(|along| rows[at(line, along)] == Given::Blank))
            .collect();
        if let Some(pair) = empty
            .windows(2)
            .find(|pair| layout.regions[at(pair[0], 0)] == layout.regions[at(pair[1], 0)])
        {
            return Err(text!(phrase, first = pair[0] + 1, second = pair[1] + 1));
        }
    }
    Ok(())
}
