//! The families of languages that the scanner knows.

/// Languages that write their comments and their long strings alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    Lua,
    /// Python, GDScript and Ruby.
    Python,
    /// JavaScript, TypeScript, Dart and JSON.
    Script,
    /// C++, C#, Java, Kotlin, Swift, Go and Rust.
    C,
    /// Code in an unknown language.
    Any,
}

impl Syntax {
    /// `None` for a file that is not code.
    pub fn of(extension: &str, text: &str) -> Option<Self> {
        let opens_list = |(at, _): (usize, &str)| {
            text[at + 1..]
                .trim_start()
                .starts_with(|c: char| c.is_ascii_digit() || "[{\"'-".contains(c))
        };
        match extension {
            "lua" | "luau" => Some(Self::Lua),
            "py" | "gd" | "rb" => Some(Self::Python),
            "js" | "mjs" | "cjs" | "jsx" | "ts" | "tsx" | "json" | "jsonc" | "json5" | "tmj"
            | "dart" | "as" | "hx" => Some(Self::Script),
            "c" | "cc" | "cpp" | "cxx" | "h" | "hpp" | "inc" | "cs" | "java" | "kt" | "kts"
            | "swift" | "go" | "rs" | "m" | "mm" => Some(Self::C),
            "csv" | "tsv" | "sdk" | "sdm" | "ss" => None,
            _ => (text.contains(',') && text.match_indices(['[', '{']).any(opens_list))
                .then_some(Self::Any),
        }
    }
}
