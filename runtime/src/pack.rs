use crate::{Grade, Level, ParseError, data};

/// A list of levels in play order.
#[derive(Clone, Debug)]
pub struct Pack {
    id: String,
    title: String,
    levels: Vec<Level>,
}

impl Pack {
    /// Reads a pack from RON text, with or without a byte order mark.
    ///
    /// ```
    /// let error = gridwright_runtime::Pack::parse("Pack(\n  fromat: 1").unwrap_err();
    /// assert_eq!(error.line(), 2);
    /// ```
    pub fn parse(text: &str) -> Result<Self, ParseError> {
        Self::parse_as::<data::Full>(text)
    }

    /// For the engines' interface, which has a smaller reader.
    #[doc(hidden)]
    pub fn parse_as<S: data::Syntax>(text: &str) -> Result<Self, ParseError> {
        let pack = data::read_as::<S>(text)?;
        let levels = pack
            .levels
            .into_iter()
            .filter(|level| !level.draft)
            .map(|data| Level { data, disguises: Vec::new() })
            .collect();
        Ok(Self { id: pack.id, title: pack.title, levels })
    }

    /// The pack's stable name.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The name to show, if it has one.
    pub fn title(&self) -> Option<&str> {
        Some(self.title.as_str()).filter(|title| !title.is_empty())
    }

    /// The levels, without any drafts.
    pub fn levels(&self) -> &[Level] {
        &self.levels
    }

    /// The levels of one grade, in play order.
    ///
    /// ```
    /// # use gridwright_runtime::{Grade, Pack};
    /// # let pack = Pack::parse(r#"Pack(format: 1, id: "p", levels: [
    /// #     Level(id: "l", puzzle: Link(rows: ["AA"]), difficulty: (score: 1.0, grade: "easy"))])"#)?;
    /// assert_eq!(pack.levels_of_grade(Grade::Easy).count(), 1);
    /// assert_eq!(pack.levels_of_grade(Grade::Hard).count(), 0);
    /// # Ok::<(), gridwright_runtime::ParseError>(())
    /// ```
    pub fn levels_of_grade(&self, grade: Grade) -> impl Iterator<Item = &Level> {
        self.levels.iter().filter(move |level| level.grade() == Some(grade))
    }

    /// The level with this id.
    pub fn level(&self, id: &str) -> Option<&Level> {
        self.levels.iter().find(|level| level.id() == id)
    }
}
