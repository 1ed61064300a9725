//! The commands that look into a level or fill it: lenses, pinning a deal, generating.

use gridwright_runtime::Grade;
use gridwright_runtime::data::{Level, Puzzle};
use gridwright_workshop::generate::{Request, generate};
use gridwright_workshop::kind::Kind;
use gridwright_workshop::link::generate::pinned;
use gridwright_workshop::rating::grade_name;
use gridwright_workshop::sudoku::generate::minimise;
use gridwright_workshop::text;

use super::app::App;
use super::command::{Command, StudyCommand as S};
use super::dialog::{Dialog, Reply};
use super::job::{Finished, Job};
use super::lens::Lens;
use super::play::random_seed;

impl App {
    pub(super) fn can_study(&self, command: S) -> bool {
        let Some(entry) = self.entry() else { return false };
        let has_slots = matches!(&entry.level.puzzle, Puzzle::Link(link) if link.slot_count() > 0);
        match command {
            S::Lens(Lens::Deal) => has_slots,
            S::Lens(lens) => Lens::of(Kind::of(&entry.level.puzzle)).contains(&lens),
            S::Step(_) => self.sight.last_step > 0,
            S::Roll | S::Pin => has_slots && self.sight.deal.is_some(),
            S::Minimise => {
                self.viewing.lens == Some(Lens::Spare)
                    && self.job.is_none()
                    && entry
                        .results
                        .insight
                        .get()
                        .and_then(|insight| insight.spare.as_ref())
                        .is_some_and(|spare| !spare.is_empty())
            }
            S::AskGrade => self.viewing.lens.is_none() && self.can_study(S::Generate(None)),
            S::Generate(_) => {
                (has_slots || Kind::of(&entry.level.puzzle) == Kind::Sudoku) && self.job.is_none()
            }
        }
    }

    pub(super) fn study(&mut self, command: S) {
        let (Some(entry), Some(index), viewing) =
            (self.entry().cloned(), self.list.open, &mut self.viewing)
        else {
            return;
        };
        match command {
            S::Lens(lens) => {
                (viewing.lens, viewing.step) =
                    (Some(lens).filter(|_| viewing.lens != Some(lens)), 0)
            }
            S::Step(by) => {
                viewing.step =
                    viewing.step.saturating_add_signed(by as isize).min(self.sight.last_step)
            }
            S::Roll => viewing.seed = random_seed(),
            S::Pin => {
                if let (Puzzle::Link(link), Some(deal)) =
                    (&entry.level.puzzle, self.sight.deal.take())
                {
                    viewing.lens = None;
                    self.pack
                        .document
                        .edit(index, text!("step-pin"), |level| *level = pinned(level, link, deal));
                }
            }
            S::Minimise => {
                self.job = Some(Job::start(text!("generating"), &self.waker, move |control| {
                    let mut level = Box::new(entry.level.clone());
                    if let Puzzle::Sudoku(sudoku) = &mut level.puzzle
                        && let Some(minimal) = minimise(sudoku, control)
                    {
                        *sudoku = minimal;
                    }
                    Finished::Remade(entry, text!("step-minimise"), Ok(level))
                }));
            }
            S::AskGrade => {
                let choice = |grade: Option<Grade>| {
                    (
                        grade.map_or(text!("any-grade"), grade_name),
                        Reply::Run(Command::Study(S::Generate(grade))),
                    )
                };
                self.dialog = Some(Dialog::question(
                    if Kind::of(&entry.level.puzzle) == Kind::Sudoku {
                        text!("ask-sudoku")
                    } else {
                        text!("ask-deal")
                    },
                    [None].into_iter().chain(Grade::ALL.map(Some)).map(choice),
                ));
            }
            S::Generate(grade) => {
                let request = Request { grade, symmetry: self.pen.symmetry };
                self.job = Some(Job::start(text!("generating"), &self.waker, move |control| {
                    let made = generate(&entry.level, request, random_seed(), control)
                        .map(Box::<Level>::new);
                    Finished::Remade(entry, text!("step-generate"), made)
                }));
            }
        }
    }
}
