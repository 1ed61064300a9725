use std::cell::Cell;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    Chinese,
    Korean,
}

thread_local! {
    static LANGUAGE: Cell<Language> = Cell::default();
}

impl Language {
    pub const ALL: [Self; 3] = [Self::English, Self::Chinese, Self::Korean];

    /// Reads a tag such as `zh`, `ko-KR` or `en_GB.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let primary = |tag: &str| tag.split(['-', '_', '.']).next().map(str::to_lowercase);
        Self::ALL.into_iter().find(|language| primary(language.tag()) == primary(tag))
    }

    pub fn tag(self) -> &'static str {
        ["en", "zh-CN", "ko"][self as usize]
    }

    /// Its name for itself.
    pub fn name(self) -> &'static str {
        ["English", "简体中文", "한국어"][self as usize]
    }

    pub fn current() -> Self {
        LANGUAGE.get()
    }

    /// Makes this thread print every [`Text`] in this language.
    pub fn adopt(self) {
        LANGUAGE.set(self);
    }
}
