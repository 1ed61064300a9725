use crate::data;

/// The time, hints and shuffles that a player has. A game may top them up at any moment.
///
/// ```
/// # use gridwright_runtime::Pack;
/// # let pack = Pack::parse(r#"Pack(format: 1, id: "p", levels: [
/// #     Level(id: "l", time_limit: 60, puzzle: Link(rows: ["AA"]))])"#)?;
/// let mut game = pack.levels()[0].start(0)?;
/// game.tick(90_000);
/// assert!(game.allowance().is_out_of_time());
/// game.allowance_mut().add_time(30_000);
/// assert_eq!(game.allowance().time_left(), Some(30_000));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Allowance {
    elapsed: u64,
    time: Supply<u64>,
    hints: Supply<u32>,
    shuffles: Supply<u32>,
}

/// What a record keeps of an allowance. `None` is no limit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SavedAllowance {
    pub(crate) elapsed: u64,
    pub(crate) time_left: Option<u64>,
    pub(crate) hints_left: Option<u32>,
    pub(crate) shuffles_left: Option<u32>,
}

/// Something that play uses up. `None` is no limit.
#[derive(Clone, Copy, Debug)]
struct Supply<T> {
    at_start: Option<T>,
    left: Option<T>,
}

impl<T: Copy> Supply<T> {
    fn new(amount: Option<T>) -> Self {
        Self { at_start: amount, left: amount }
    }

    fn refill(&mut self) {
        self.left = self.at_start;
    }

    fn resume(&mut self, saved: Option<T>) {
        self.left = self.left.map(|limit| saved.unwrap_or(limit));
    }
}

impl Supply<u32> {
    fn add(&mut self, count: u32) {
        self.left = self.left.map(|left| left.saturating_add(count));
    }

    fn spend_one(&mut self) {
        self.left = self.left.map(|left| left.saturating_sub(1));
    }
}

impl Allowance {
    pub(crate) fn unlimited() -> Self {
        Self {
            elapsed: 0,
            time: Supply::new(None),
            hints: Supply::new(None),
            shuffles: Supply::new(None),
        }
    }

    /// The limits that a level of any kind can have.
    pub(crate) fn of(level: &data::Level) -> Self {
        let time = level.time_limit.map(|seconds| u64::from(seconds) * 1000);
        Self { time: Supply::new(time), hints: Supply::new(level.hints), ..Self::unlimited() }
    }

    pub(crate) fn with_shuffles(self, limit: Option<u32>) -> Self {
        Self { shuffles: Supply::new(limit), ..self }
    }

    pub(crate) fn saved(&self) -> SavedAllowance {
        SavedAllowance {
            elapsed: self.elapsed,
            time_left: self.time.left,
            hints_left: self.hints.left,
            shuffles_left: self.shuffles.left,
        }
    }

    /// This allowance as a saved game left it. A limit that the level has dropped since is
    /// lifted, and one that it has gained applies.
    pub(crate) fn resumed(mut self, saved: &SavedAllowance) -> Self {
        self.elapsed = saved.elapsed;
        self.time.resume(
            saved.time_left.or(self.time.left.map(|limit| limit.saturating_sub(saved.elapsed))),
        );
        self.hints.resume(saved.hints_left);
        self.shuffles.resume(saved.shuffles_left);
        self
    }

    /// Milliseconds played. They stand still once the game is over or the time is out.
    pub fn elapsed(&self) -> u64 {
        self.elapsed
    }

    /// Milliseconds left, if the level has a time limit.
    pub fn time_left(&self) -> Option<u64> {
        self.time.left
    }

    /// Whether moves and hints are refused until more time is added. Undo and restart still work.
    pub fn is_out_of_time(&self) -> bool {
        self.time.left == Some(0)
    }

    /// Gives the player more milliseconds, also after they have run out.
    pub fn add_time(&mut self, ms: u64) {
        self.time.left = self.time.left.map(|left| left.saturating_add(ms));
    }

    /// Hints left, if they are limited.
    pub fn hints_left(&self) -> Option<u32> {
        self.hints.left
    }

    /// Gives the player more hints.
    pub fn add_hints(&mut self, count: u32) {
        self.hints.add(count);
    }

    /// A link game's shuffles left, if they are limited.
    pub fn shuffles_left(&self) -> Option<u32> {
        self.shuffles.left
    }

    /// Gives the player more shuffles.
    pub fn add_shuffles(&mut self, count: u32) {
        self.shuffles.add(count);
    }

    pub(crate) fn is_out_of_hints(&self) -> bool {
        self.hints.left == Some(0)
    }

    pub(crate) fn is_out_of_shuffles(&self) -> bool {
        self.shuffles.left == Some(0)
    }

    pub(crate) fn spend_shuffle(&mut self) {
        self.shuffles.spend_one();
    }

    pub(crate) fn spend_hint(&mut self) {
        self.hints.spend_one();
    }

    pub(crate) fn tick(&mut self, ms: u64) {
        let ms = self.time.left.map_or(ms, |left| left.min(ms));
        self.time.left = self.time.left.map(|left| left - ms);
        self.elapsed = self.elapsed.saturating_add(ms);
    }

    pub(crate) fn refill(&mut self) {
        self.elapsed = 0;
        self.time.refill();
        self.hints.refill();
        self.shuffles.refill();
    }
}
