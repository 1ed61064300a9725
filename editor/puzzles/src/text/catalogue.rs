//! A crate's sentences in every language, and the phrases that name them.

use std::fmt;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::language::Language;

/// A [`Catalogue`] of these files in the crate's `locales/`, on top of that of the crate beneath.
#[macro_export]
macro_rules! catalogue {
    ($beneath:expr, $files:tt) => {
        $crate::text::Catalogue::new(
            $beneath,
            [
                $crate::catalogue!(@read "en", $files),
                $crate::catalogue!(@read "zh-CN", $files),
                $crate::catalogue!(@read "ko", $files),
            ],
        )
    };
    (@read $tag:literal, [$($file:literal),*]) => {
        &[$(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/locales/", $tag, "/", $file, ".ftl"))),*]
    };
}

/// A [`Phrase`] in the calling crate's `CATALOGUE`. It takes only a literal, so that a test can find
/// every key in the source and look it up in every language.
#[macro_export]
#[expect(clippy::crate_in_macro_def, reason = "each crate has a catalogue of its own")]
macro_rules! phrase {
    ($name:literal) => {
        $crate::text::Phrase::from_literal($name, &crate::CATALOGUE)
    };
}

pub struct Catalogue {
    beneath: Option<&'static Catalogue>,
    /// The Fluent sources of each language.
    sources: [&'static [&'static str]; 3],
    bundles: [OnceLock<FluentBundle<FluentResource>>; 3],
}

impl Catalogue {
    pub const fn new(
        beneath: Option<&'static Catalogue>,
        sources: [&'static [&'static str]; 3],
    ) -> Self {
        Self { beneath, sources, bundles: [const { OnceLock::new() }; 3] }
    }

    pub fn sources(&self, language: Language) -> &'static [&'static str] {
        self.sources[language as usize]
    }

    fn bundle(&self, language: Language) -> &FluentBundle<FluentResource> {
        self.bundles[language as usize].get_or_init(|| {
            let locale: unic_langid::LanguageIdentifier =
                language.tag().parse().unwrap_or_default();
            let mut bundle = FluentBundle::new_concurrent(vec![locale]);
            bundle.set_use_isolating(false);
            for &source in self.sources(language) {
                // A test rejects faulty catalogues; here, whatever parsed will do.
                let parsed = FluentResource::try_new(source.into());
                bundle.add_resource_overriding(parsed.unwrap_or_else(|(partial, _)| partial));
            }
            bundle
        })
    }

    /// A message, or one of its attributes, in this thread's language.
    fn format(&self, name: &str, attribute: Option<&str>, args: &FluentArgs) -> Option<String> {
        let bundle = self.bundle(Language::current());
        let Some(message) = bundle.get_message(name) else {
            return self.beneath?.format(name, attribute, args);
        };
        let pattern = match attribute {
            Some(attribute) => message.get_attribute(attribute)?.value(),
            None => message.value()?,
        };
        let mut errors = Vec::new();
        let sentence = bundle.format_pattern(pattern, Some(args), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{name}: {errors:?}");
        Some(sentence)
    }
}

/// A sentence without its arguments. Its Fluent key cannot be read, so no logic can depend on it.
#[derive(Clone, Copy)]
pub struct Phrase {
    name: &'static str,
    catalogue: &'static Catalogue,
}

impl Phrase {
    /// For [`phrase!`] alone.
    #[doc(hidden)]
    pub const fn from_literal(name: &'static str, catalogue: &'static Catalogue) -> Self {
        Self { name, catalogue }
    }

    pub(super) fn format(self, attribute: Option<&str>, args: &FluentArgs) -> Option<String> {
        self.catalogue.format(self.name, attribute, args)
    }
}

impl PartialEq for Phrase {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Phrase {}

impl fmt::Debug for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
