//! The commands that look into a level or fill it: lenses, pinning a deal, generating.

use std::collections::HashMap;
use std::path::Path;

use gridwright_runtime::Grade;
use gridwright_runtime::data::{Level, Puzzle};
use gridwright_workshop::board::Board;
use gridwright_workshop::effort::{Control, DEFAULT_EFFORT, Effort};
use gridwright_workshop::generate::{Request, count_uses, generate};
use gridwright_workshop::kind::Kind;
use gridwright_workshop::link::generate::pinned;
use gridwright_workshop::rating::grade_name;
use gridwright_workshop::sudoku::generate::minimise;
use gridwright_workshop::text;
use gridwright_workshop::text::Text;
use gridwright_workshop::word_path::list::WordList;
use gridwright_workshop::word_path::{lay, list};
use iced::Task;

use super::app::{App, Message};
use super::command::{Command, StudyCommand as S};
use super::dialog::{Dialog, Purpose, Reply};
use super::job::{Finished, Job};
use super::lens::Lens;
use super::play::random_seed;
use super::screen::Screen;

impl App {
    pub(super) fn can_study(&self, command: S) -> bool {
        let Some(entry) = self.entry() else { return false };
        let (puzzle, kind) = (&entry.level.puzzle, Kind::of(&entry.level.puzzle));
        let has_slots = matches!(puzzle, Puzzle::Link(link) if link.slot_count() > 0);
        match command {
            _ if matches!(puzzle, Puzzle::Stones(stones) if stones.win_in.is_none()) => false,
            S::Lens(Lens::Deal) => has_slots,
            S::Lens(lens) => Lens::of(kind).contains(&lens),
            S::Step(_) => self.sight.last_step > 0,
            S::Roll | S::Pin => has_slots && self.sight.deal.is_some(),
            _ if self.job.is_some() => false,
            S::Minimise => {
                let spare = entry.results.insight.get().and_then(|insight| insight.spare.as_ref());
                self.viewing.lens == Some(Lens::Spare)
                    && spare.is_some_and(|spare| !spare.is_empty())
            }
            S::FindPaths => {
                let has_letters = matches!(puzzle, Puzzle::WordPath(words) if words.rows.values().iter().any(|cell| cell.text().is_some()));
                has_letters && puzzle.answers().iter().any(|answer| answer.path.is_empty())
            }
            S::FromList | S::LayWords => kind == Kind::WordPath,
            S::AskGrade => self.viewing.lens.is_none() && self.can_study(S::Generate(None)),
            S::Generate(_) => has_slots || kind != Kind::Link,
        }
    }

    pub(super) fn study(&mut self, command: S) -> Task<Message> {
        let (Some(entry), Some(index), viewing) =
            (self.entry().cloned(), self.list.open, &mut self.viewing)
        else {
            return Task::none();
        };
        match (command, entry.level.puzzle.clone()) {
            (S::Lens(lens), _) => {
                (viewing.lens, viewing.step) =
                    (Some(lens).filter(|_| viewing.lens != Some(lens)), 0)
            }
            (S::Step(by), _) => self.step_lens(by),
            (S::Roll, _) => viewing.seed = random_seed(),
            (S::Pin, Puzzle::Link(link)) if let Some(deal) = self.sight.deal.take() => {
                viewing.lens = None;
                self.pack
                    .document
                    .edit(index, text!("step-pin"), |level| *level = pinned(level, &link, deal));
            }
            (S::Minimise, Puzzle::Sudoku(sudoku)) => {
                self.remake(text!("step-minimise"), move |level, control| {
                    Ok(Level {
                        puzzle: Puzzle::Sudoku(minimise(&sudoku, control).unwrap_or(sudoku)),
                        ..level
                    })
                })
            }
            (S::FindPaths, Puzzle::WordPath(words)) => {
                self.remake(text!("step-trace"), move |level, control| {
                    Ok(Level {
                        puzzle: Puzzle::WordPath(lay::find_paths(
                            &words,
                            &mut Effort::new(10 * DEFAULT_EFFORT, control),
                        )?),
                        ..level
                    })
                })
            }
            (S::FromList, _) => return self.ask_path(Purpose::Words),
            (S::LayWords, _) => self.generate(None, None),
            (S::Generate(grade), _) => self.generate(grade, None),
            (S::AskGrade, puzzle) => {
                let question = match puzzle {
                    Puzzle::Sudoku(_) => text!("ask-sudoku"),
                    Puzzle::Stones(_) => text!("ask-puzzle"),
                    Puzzle::WordPath(_) => text!("ask-layout"),
                    _ => text!("ask-deal"),
                };
                let choice = |grade: Option<Grade>| {
                    (
                        grade.map_or(text!("any-grade"), grade_name),
                        Reply::Run(Command::Study(S::Generate(grade))),
                    )
                };
                self.dialog = Some(Dialog::question(
                    question,
                    [None].into_iter().chain(Grade::ALL.map(Some)).map(choice),
                ));
            }
            _ => {}
        }
        Task::none()
    }

    pub(super) fn step_lens(&mut self, by: i32) {
        self.viewing.step =
            self.viewing.step.min(self.sight.last_step).saturating_add_signed(by as isize);
    }

    pub(super) fn fill_from_list(&mut self, path: &Path) {
        match list::load(path) {
            Ok((list, remarks)) => {
                self.last_word_list = Some(path.into());
                match &mut self.screen {
                    Screen::Gallery(gallery) => gallery.words = Some((path.into(), list.into())),
                    _ => self.generate(None, Some(list)),
                }
                self.dialog = remarks.into_iter().next().map(|remark| Dialog::question(remark, []));
            }
            Err(reason) => self.complain(reason),
        }
    }

    fn generate(&mut self, grade: Option<Grade>, list: Option<WordList>) {
        let (symmetry, block_list, mut uses) =
            (self.pen.symmetry, self.contents().header.block_list.clone(), HashMap::new());
        self.contents().levels().for_each(|entry| count_uses(&entry.level, &mut uses));
        let is_words =
            self.entry().is_some_and(|entry| Kind::of(&entry.level.puzzle) == Kind::WordPath);
        self.remake(
            if is_words { text!("step-lay") } else { text!("step-generate") },
            move |mut level, control| {
                if let Puzzle::WordPath(words) = &mut level.puzzle {
                    words.answers.retain(|answer| answer.locked || list.is_none());
                    *words = lay::cleared(words);
                }
                let request = Request {
                    grade,
                    symmetry,
                    may_change_kinds: false,
                    words: list.as_ref(),
                    uses: Some(&uses),
                    block_list: &block_list,
                };
                Ok(generate(&level, request, random_seed(), control)?)
            },
        );
    }

    /// Replaces the open level's board with what `work` makes of it in the background.
    fn remake(
        &mut self,
        step: Text,
        work: impl FnOnce(Level, &Control) -> Result<Level, Text> + Send + 'static,
    ) {
        let Some(entry) = self.entry().cloned() else { return };
        self.job = Some(Job::start(text!("generating"), &self.waker, move |control| {
            let made = work(entry.level.clone(), control).map(Box::new);
            Finished::Remade(entry, step, made)
        }));
    }
}
