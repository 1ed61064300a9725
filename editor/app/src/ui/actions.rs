//! Carries out commands, and says which can be given now.

use std::collections::HashSet;

use gridwright_runtime::data::{Level, Puzzle};
use gridwright_workshop::board::arrange::{self, Anchor, Turn};
use gridwright_workshop::board::{Area, Board, clip, paste};
use gridwright_workshop::check::{effort_for, try_harder};
use gridwright_workshop::contents::Key;
use gridwright_workshop::kind::Kind;
use gridwright_workshop::report::{Finding, OUT_OF_EFFORT};
use gridwright_workshop::text;
use gridwright_workshop::text::Text;
use iced::{Task, clipboard};

use super::app::{App, Message};
use super::command::{
    BoardCommand as B, Command, FileCommand as F, LevelCommand as L, PlayCommand, StudyCommand,
    ViewCommand as V,
};
use super::dialog::{Body, Dialog, Reply};
use super::fields::{Field, Switch};
use super::job::{Finished, Job};
use super::open_pack::Trouble;
use super::pen::{Ink, Pen, Tool};
use super::widget::board::Camera;

impl App {
    pub(super) fn is_enabled(&self, command: Command) -> bool {
        let (document, is_loaded) = (&self.pack.document, self.pack.broken.is_none());
        let kind = self.entry().map(|entry| Kind::of(&entry.level.puzzle));
        match command {
            Command::View(_) | Command::File(F::Quit) => true,
            Command::Undo if self.play.is_some() => true,
            Command::Play(PlayCommand::Restart) => self.play.is_some(),
            Command::Play(command) => self.play.as_ref().is_some_and(|play| play.offers(command)),
            Command::Level(L::Step(direction)) => self.list.neighbour(direction).is_some(),
            Command::Focus(Field::Filter) => true,
            _ if self.is_play_only => false,
            Command::File(F::Save | F::SaveAs) => is_loaded,
            Command::File(F::Export) => is_loaded && self.job.is_none(),
            Command::File(F::RestoreSave) => self.pack.file.is_some(),
            Command::File(F::Reconcile) => self.pack.trouble == Some(Trouble::Conflicts),
            Command::File(_) => true,
            Command::CancelJob => self.job.is_some(),
            Command::TogglePlay | Command::Level(L::NextProblem) => kind.is_some(),
            _ if self.play.is_some() => false,
            Command::Study(command) => self.can_study(command),
            Command::Board(_)
                if self.viewing.lens.is_some_and(|lens| !lens.shows_painting())
                    && !matches!(
                        command,
                        Command::Board(B::Tool(_) | B::Ink(_) | B::Gravity(_))
                    ) =>
            {
                false
            }
            Command::Undo => document.undo_name().is_some(),
            Command::Redo => document.redo_name().is_some(),
            Command::Focus(field) => self.field_text(field).is_some(),
            Command::Level(L::New(_)) => is_loaded,
            Command::Level(L::Move(direction) | L::Extend(direction)) => {
                self.list.neighbour(direction).is_some()
            }
            Command::Level(L::Toggle(_)) => self.is_ticked(command).is_some(),
            Command::Level(L::Mend(finding, mend)) => self.mends(finding).nth(mend).is_some(),
            Command::Level(L::Allow(finding)) => {
                self.finding(finding).is_some_and(|f| f.can_be_allowed() || f.is_allowed)
            }
            Command::Level(L::TryHarder) => {
                self.job.is_none() && self.finding(0).is_some_and(|f| f.code == OUT_OF_EFFORT)
            }
            Command::Board(B::Ink(Ink::Wall | Ink::Tile) | B::Gravity(_)) => {
                kind == Some(Kind::Link)
            }
            Command::Board(B::Ink(Ink::Stone(_) | Ink::Alternate) | B::Rules(_) | B::ToMove(_)) => {
                kind == Some(Kind::Stones)
            }
            Command::Board(B::Ink(Ink::Region)) => kind == Some(Kind::Sudoku),
            Command::Board(B::UseBoxes) => {
                self.entry().is_some_and(|entry| entry.level.puzzle.regions().is_some())
            }
            Command::Board(B::Crop) => kind.is_some_and(|kind| kind != Kind::Sudoku),
            Command::Board(B::Tool(Tool::Trace) | B::Steps(_) | B::StepAnswer(_)) => {
                kind == Some(Kind::WordPath)
            }
            Command::Board(B::ReverseAnswer | B::RemoveAnswer) => self.pen.answer.is_some(),
            Command::Board(_) | Command::Level(_) => kind.is_some(),
        }
    }

    /// Whether a command that is a setting is in force. `None` for other commands.
    pub(super) fn is_ticked(&self, command: Command) -> Option<bool> {
        Some(match command {
            Command::View(V::Numbers) => self.preferences.shows_numbers,
            Command::View(V::Appearance(appearance)) => self.preferences.appearance == appearance,
            Command::View(V::Language(language)) => {
                self.preferences.language.as_deref() == language.map(|l| l.tag())
            }
            Command::Board(B::Tool(tool)) => self.pen.tool == tool,
            Command::Board(B::Ink(ink)) => self.pen.ink == ink && !self.pen.takes_text(),
            Command::Study(StudyCommand::Lens(lens)) => self.viewing.lens == Some(lens),
            Command::Play(PlayCommand::Notes) => self.play.as_ref()?.writes_notes(),
            Command::Board(B::Hollow) => self.pen.is_hollow,
            Command::Level(L::Toggle(switch)) => switch.read(self.entry()?, self.pen.answer)?,
            _ => return None,
        })
    }

    pub(super) fn label(&self, command: Command) -> String {
        let document = &self.pack.document;
        let fuller = match command {
            Command::Undo if self.play.is_none() => {
                document.undo_name().map(|step| text!("undo-step", step = step.clone()))
            }
            Command::Redo => {
                document.redo_name().map(|step| text!("redo-step", step = step.clone()))
            }
            Command::File(F::OpenRecent(index))
                if let Some(path) = self.preferences.recent.get(index) =>
            {
                let tail: Vec<_> = path.iter().rev().take(2).collect();
                return tail
                    .into_iter()
                    .rev()
                    .collect::<std::path::PathBuf>()
                    .display()
                    .to_string();
            }
            Command::Level(L::Mend(finding, mend)) => {
                self.mends(finding).nth(mend).map(|mend| mend.label.clone())
            }
            Command::Level(L::Allow(finding)) => {
                self.finding(finding).filter(|f| f.is_allowed).map(|_| text!("disallow"))
            }
            _ => None,
        };
        fuller.unwrap_or_else(|| command.name()).to_string()
    }

    /// The buttons of one finding.
    pub(super) fn remedies(&self, finding: usize) -> Vec<Command> {
        let mends = (0..self.mends(finding).count()).map(|mend| L::Mend(finding, mend));
        let all = mends.chain([L::Allow(finding)]).chain((finding == 0).then_some(L::TryHarder));
        all.map(Command::Level).filter(|&command| self.is_enabled(command)).collect()
    }

    pub(super) fn available_commands(&self) -> Vec<Command> {
        let recent =
            (0..self.preferences.recent.len()).map(|index| Command::File(F::OpenRecent(index)));
        let mut all = self.remedies(self.finding);
        let fixed =
            Command::catalogue().into_iter().flat_map(|(_, commands)| commands).chain(recent);
        let rest: Vec<_> =
            fixed.filter(|command| self.is_enabled(*command) && !all.contains(command)).collect();
        all.extend(rest);
        all
    }

    pub(super) fn run(&mut self, command: Command) -> Task<Message> {
        self.menu = None;
        if !self.is_enabled(command) {
            return Task::none();
        }
        if let Some((pen, mut sheet)) =
            self.pen_and_sheet().filter(|_| !matches!(command, Command::View(_)))
        {
            pen.release(&mut sheet);
        }
        match command {
            Command::File(command) => return self.file_command(command),
            Command::Undo if let Some(play) = &mut self.play => play.undo(),
            Command::Undo if self.pack.would_undo_outside_change() => {
                self.dialog = Some(Dialog::question(
                    text!("ask-undo-reload"),
                    [(text!("undo"), Reply::Undo)],
                ));
            }
            Command::Undo | Command::Redo => self.step_history(command),
            Command::Board(command) => return self.board_command(command),
            Command::Level(command) => return self.level_command(command),
            Command::View(command) => return self.view_command(command),
            Command::Play(command) => self.play.iter_mut().for_each(|play| play.command(command)),
            Command::Study(command) => return self.study(command),
            Command::TogglePlay => self.toggle_play(),
            Command::Focus(field) => {
                self.focus_on(field.id(), true);
                return super::view::reveal(field);
            }
            Command::CancelJob => self.job = None,
        }
        Task::none()
    }

    pub(super) fn step_history(&mut self, command: Command) {
        let document = &mut self.pack.document;
        let changed = if command == Command::Undo { document.undo() } else { document.redo() };
        self.list.open_key = changed.or(self.list.open_key);
        self.drafts.clear();
    }

    fn board_command(&mut self, command: B) -> Task<Message> {
        let Some((pen, mut sheet)) = self.pen_and_sheet() else { return Task::none() };
        let (area, answer) = (pen.area(sheet.puzzle()), pen.answer.unwrap_or(0));
        let change = |setting| text!("step-change", setting = text!(setting));
        let turn_round = |at: usize, by: i32, count: usize| {
            (at as i32 + by).rem_euclid(count.max(1) as i32) as usize
        };
        match command {
            B::Cut | B::Copy => {
                let clip = clip::copy(sheet.puzzle(), area);
                if command == B::Cut {
                    sheet.edit(text!("step-cut"), |puzzle| clip::clear(puzzle, area));
                }
                let rows = clip.row_strings().join("\n");
                self.copied = Some((rows.clone(), clip));
                return clipboard::write(rows);
            }
            B::Paste => return clipboard::read().map(Message::Pasted),
            B::Clear if pen.selection.is_none() && !pen.shows_cursor() => {
                self.say(text!("nothing-to-clear"))
            }
            B::Clear => pen.clear(&mut sheet, false),
            B::SelectAll => pen.selection = Some(Area::whole(sheet.puzzle().size())),
            B::Turn(turn) => {
                let name = match turn {
                    Turn::FlipHorizontal | Turn::FlipVertical => text!("step-flip"),
                    Turn::Clockwise | Turn::Anticlockwise => text!("step-rotate"),
                    Turn::Shift(..) => text!("step-shift"),
                };
                if !pen.turn(&mut sheet, name, turn) {
                    self.say(text!("no-room-to-turn"));
                }
            }
            B::Invert => sheet.edit(text!("step-invert"), |puzzle| arrange::invert(puzzle, area)),
            B::Resize => {
                let size = sheet.puzzle().size();
                let dialog =
                    Dialog::question(text!("ask-resize"), [(text!("resize-now"), Reply::Confirm)]);
                return self.prompt(dialog.with(
                    Body::Resize(Anchor::default()),
                    Some(format!("{} × {}", size.rows, size.cols)),
                ));
            }
            B::Crop => {
                let content = arrange::content(sheet.puzzle());
                content.into_iter().for_each(|area| {
                    sheet.edit(text!("step-crop"), |puzzle| arrange::crop(puzzle, area))
                });
                pen.selection = None;
            }
            B::Tool(tool) => pen.tool = tool,
            B::Ink(ink) => {
                (pen.ink, pen.tool) =
                    (ink, if pen.tool.uses_ink() { pen.tool } else { Tool::Brush })
            }
            B::Swatch(by) => pen.swatch = turn_round(pen.swatch, by, pen.swatches(sheet.puzzle())),
            B::Hollow => pen.is_hollow ^= true,
            B::Symmetry(symmetry) => pen.symmetry = symmetry,
            B::Gravity(gravity) => sheet.edit(change("gravity"), |puzzle| {
                if let Puzzle::Link(link) = puzzle {
                    link.gravity = gravity;
                }
            }),
            B::Steps(steps) => sheet.edit(change("steps"), |puzzle| {
                if let Puzzle::WordPath(words) = puzzle {
                    words.steps = steps;
                }
            }),
            B::Rules(rules) => sheet.edit(change("rules"), |puzzle| {
                if let Puzzle::Stones(stones) = puzzle {
                    stones.rules = rules;
                }
            }),
            B::ToMove(side) => sheet.edit(change("to-move"), |puzzle| {
                if let Puzzle::Stones(stones) = puzzle {
                    stones.to_move = side;
                }
            }),
            B::UseBoxes => sheet.edit(change("mode-regions"), |puzzle| {
                if let Puzzle::Sudoku(sudoku) = puzzle {
                    sudoku.regions = None;
                }
            }),
            B::StepAnswer(by) => {
                pen.answer = Some(
                    pen.answer.map_or(0, |at| turn_round(at, by, sheet.puzzle().answers().len())),
                )
            }
            B::ReverseAnswer => sheet.edit(text!("step-reverse"), |puzzle| {
                if let Puzzle::WordPath(words) = puzzle {
                    words.answers[answer].path.reverse();
                    let spelt =
                        words.spell(&words.answers[answer].path).filter(|word| !word.is_empty());
                    spelt.into_iter().for_each(|word| words.answers[answer].word = word);
                }
            }),
            B::RemoveAnswer => {
                sheet.edit(text!("step-remove-answer"), |puzzle| {
                    _ = puzzle.answers_mut().map(|all| all.remove(answer))
                });
                pen.answer = None;
            }
        }
        Task::none()
    }

    pub(super) fn paste(&mut self, text: &str) {
        let own = self
            .copied
            .clone()
            .filter(|(rows, _)| rows.lines().eq(text.lines()))
            .map(|(_, clip)| clip);
        self.pen.cursor =
            self.hover.filter(|_| !self.pen.shows_cursor()).unwrap_or(self.pen.cursor);
        let Some((pen, mut sheet)) = self.pen_and_sheet() else { return };
        let own = own.filter(|clip| Kind::of(clip) == Kind::of(sheet.puzzle()));
        match own.map_or_else(
            || paste::read(text, sheet.puzzle()),
            |clip| Ok(paste::Pasted { clip, remark: None }),
        ) {
            Ok(pasted) => {
                pen.paste(&mut sheet, pasted.clip);
                pasted.remark.into_iter().for_each(|remark| self.say(remark));
            }
            Err(reason) => self.dialog = Some(Dialog::question(reason, [])),
        }
    }

    fn level_command(&mut self, command: L) -> Task<Message> {
        let (index, entries) =
            (self.list.open.unwrap_or(0), &self.pack.document.contents().entries);
        let chosen = || {
            entries.iter().enumerate().filter(|(_, entry)| self.list.chosen.contains(&entry.key))
        };
        let (first, last) =
            (chosen().next().map_or(0, |(at, _)| at), chosen().next_back().map_or(0, |(at, _)| at));
        match command {
            L::New(kind) => self.insert(
                index + 1,
                text!("step-add-level"),
                vec![Level::new(kind.word().key, kind.blank())],
            ),
            L::Duplicate => {
                let copies = chosen().map(|(_, entry)| entry.level.clone()).collect();
                self.insert(last + 1, text!("step-duplicate"), copies);
            }
            L::Delete => {
                self.say(text!(
                    "deleted",
                    levels = text!("level-count", count = self.list.chosen.len())
                ));
                self.pack.document.delete(&self.list.chosen);
            }
            L::Tag => {
                let title = text!(
                    "ask-tags",
                    levels = text!("level-count", count = self.list.chosen.len())
                );
                let buttons = [
                    (text!("add-tags"), Reply::Tag { adds: true }),
                    (text!("remove-tags"), Reply::Tag { adds: false }),
                ];
                return self.prompt(
                    Dialog::question(title, buttons).with(Body::Plain, Some(String::new())),
                );
            }
            L::Move(by) => self.pack.document.reorder(
                &self.list.chosen,
                if by < 0 { first.saturating_sub(1) } else { last + 2 },
            ),
            L::Step(by) | L::Extend(by) => {
                let key = self.list.neighbour(by).map(|at| entries[at].key);
                self.list.chosen.retain(|_| command == L::Extend(by));
                self.list.chosen.extend(key);
                self.list.open_key = key;
            }
            L::ChooseAll => {
                self.list.chosen = self.list.shown.iter().map(|&at| entries[at].key).collect();
                let first_shown = self.list.shown.first().map(|&at| entries[at].key);
                self.list.open_key =
                    self.list.open_key.filter(|key| self.list.chosen.contains(key)).or(first_shown);
            }
            L::NextProblem => match self.list.next_problem(self.contents()) {
                Some(key) => self.list.open_only(key),
                None => self.say(text!("no-problems")),
            },
            L::NextFinding => {
                self.finding =
                    Some(self.finding + 1).filter(|&next| self.finding(next).is_some()).unwrap_or(0)
            }
            L::Toggle(switch) => {
                let (is_on, answer) =
                    (self.is_ticked(Command::Level(command)) == Some(false), self.pen.answer);
                let open: HashSet<Key> = self.list.open_key.into_iter().collect();
                let keys = if matches!(switch, Switch::Draft | Switch::Template) {
                    &self.list.chosen
                } else {
                    &open
                };
                let name = text!("step-change", setting = switch.name());
                self.pack.document.edit_each(keys, name, |level, is_template| {
                    switch.write(is_on, level, is_template, answer)
                });
            }
            L::Mend(finding, mend) => {
                let mend = self.mends(finding).nth(mend).cloned();
                self.pack.document.edit(index, text!("step-mend"), |level| {
                    mend.iter().for_each(|mend| mend.apply(level))
                });
            }
            L::Allow(finding) => {
                let Some(&Finding { code, is_allowed, .. }) = self.finding(finding) else {
                    return Task::none();
                };
                self.pack.document.edit(index, text!("step-allow"), |level| {
                    level.allow.retain(|allowed| allowed != code);
                    level.allow.extend((!is_allowed).then(|| code.to_owned()));
                });
            }
            L::TryHarder => self.try_harder(),
        }
        if let L::New(kind) = command {
            (self.pen, self.viewing.lens) = (Pen::new(kind), None);
        }
        if command == L::NextFinding { super::view::reveal_findings() } else { Task::none() }
    }

    fn insert(&mut self, index: usize, name: Text, levels: Vec<Level>) {
        match self.pack.document.insert(index, name, levels) {
            Ok(keys) => {
                (self.list.open_key, self.list.chosen) =
                    (keys.first().copied(), keys.into_iter().collect());
                self.list.filter.clear();
            }
            Err(reason) => self.say(reason),
        }
    }

    /// Each try on the same level gets ten times the steps of the one before.
    fn try_harder(&mut self) {
        let Some(entry) = self.entry().cloned() else { return };
        let tried =
            self.tried.take().filter(|(key, _)| *key == entry.key).map_or(0, |(_, steps)| steps);
        let steps = effort_for(&entry.level, None)
            .max(effort_for(&Level { effort: None, ..entry.level.clone() }, None) / 10);
        let steps = steps.max(tried).saturating_mul(10);
        self.job = Some(Job::start(text!("trying-harder"), &self.waker, move |control| {
            let decided = try_harder(&entry.level, steps, control);
            Finished::TriedHarder(entry, steps, decided.map(Box::new))
        }));
    }

    pub(super) fn finish_job(&mut self, finished: Finished) {
        self.job = None;
        match finished {
            Finished::TriedHarder(entry, steps, None) => {
                self.tried = Some((entry.key, steps));
                self.say(text!("still-undecided", steps = steps));
            }
            Finished::TriedHarder(entry, _, Some(decided)) => {
                let Some(index) = self.contents().position(entry.key) else { return };
                self.pack.document.edit(index, text!("step-try-harder"), |level| {
                    if level.puzzle == decided.puzzle {
                        (level.effort, level.proof) = (decided.effort, decided.proof);
                    }
                });
            }
            Finished::Remade(entry, name, Ok(made)) => {
                let is_unchanged = |&index: &usize| {
                    self.contents().entries[index].level.puzzle == entry.level.puzzle
                };
                let Some(index) = self.contents().position(entry.key).filter(is_unchanged) else {
                    return self.say(text!("level-changed-meanwhile"));
                };
                self.pack.document.edit(index, name, |level| {
                    (level.puzzle, level.proof) = (made.puzzle, made.proof)
                });
            }
            Finished::Exported(Ok(done)) => self.say(done),
            Finished::Exported(Err(reason)) | Finished::Remade(.., Err(reason)) => {
                self.dialog = Some(Dialog::question(reason, []))
            }
            Finished::ExportRefused(count) => {
                let show = (text!("next-problem"), Reply::Run(Command::Level(L::NextProblem)));
                self.dialog =
                    Some(Dialog::question(text!("export-refused", count = count), [show]));
            }
        }
    }

    fn view_command(&mut self, command: V) -> Task<Message> {
        let before = self.preferences.clone();
        match command {
            V::ZoomIn => self.camera = self.camera.zoomed(1.25),
            V::ZoomOut => self.camera = self.camera.zoomed(0.8),
            V::Fit => self.camera = Camera::FIT,
            V::Numbers => self.preferences.shows_numbers ^= true,
            V::Appearance(appearance) => self.preferences.appearance = appearance,
            V::Language(language) => {
                self.preferences.language = language.map(|language| language.tag().into());
                self.preferences.language().adopt();
            }
            V::Palette => {
                return self.prompt(
                    Dialog::question(text!("ask-command"), [])
                        .with(Body::Palette, Some(String::new())),
                );
            }
            V::Help => {
                self.dialog =
                    Some(Dialog::question(text!("commands-and-keys"), []).with(Body::Help, None))
            }
            V::About => {
                self.dialog = Some(Dialog::question(
                    text!("about-text", version = env!("CARGO_PKG_VERSION")),
                    [],
                ))
            }
        }
        if self.preferences != before {
            self.preferences.save(&self.data_folder);
        }
        Task::none()
    }
}
