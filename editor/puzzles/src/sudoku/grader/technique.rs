use strum::IntoStaticStr;

use crate::phrase;
use crate::text::Phrase;

/// A way of reasoning. The names are values in JSON reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Technique {
    LastCell,
    HiddenSingle,
    NakedSingle,
    DirectPointing,
    DirectClaiming,
    DirectHiddenPair,
    DirectHiddenTriple,
    Pointing,
    Claiming,
    NakedPair,
    NakedTriple,
    NakedQuad,
    HiddenPair,
    HiddenTriple,
    HiddenQuad,
    XWing,
    Swordfish,
    Jellyfish,
    Skyscraper,
    Kite,
    TurbotFish,
    GroupedLinks,
    ThreeLinks,
    XyWing,
    XyzWing,
    WxyzWing,
    VwxyzWing,
    UvwxyzWing,
    UniqueRectangle,
    UniqueLoop,
    #[strum(serialize = "last-extra")]
    BugPlusOne,
    /// The bivalue universal grave.
    #[strum(serialize = "grave")]
    Bug,
    PairCycle,
    XChain,
    ForcingChain,
    Nishio,
    MultipleChains,
    DynamicChains,
    Trial,
}

impl Technique {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Its name for people. The detail explains one step.
    pub fn phrase(self) -> Phrase {
        match self {
            Self::LastCell => phrase!("last-cell"),
            Self::HiddenSingle => phrase!("hidden-single"),
            Self::NakedSingle => phrase!("naked-single"),
            Self::DirectPointing => phrase!("direct-pointing"),
            Self::DirectClaiming => phrase!("direct-claiming"),
            Self::DirectHiddenPair => phrase!("direct-hidden-pair"),
            Self::DirectHiddenTriple => phrase!("direct-hidden-triple"),
            Self::Pointing => phrase!("pointing"),
            Self::Claiming => phrase!("claiming"),
            Self::NakedPair => phrase!("naked-pair"),
            Self::NakedTriple => phrase!("naked-triple"),
            Self::NakedQuad => phrase!("naked-quad"),
            Self::HiddenPair => phrase!("hidden-pair"),
            Self::HiddenTriple => phrase!("hidden-triple"),
            Self::HiddenQuad => phrase!("hidden-quad"),
            Self::XWing => phrase!("x-wing"),
            Self::Swordfish => phrase!("swordfish"),
            Self::Jellyfish => phrase!("jellyfish"),
            Self::Skyscraper => phrase!("skyscraper"),
            Self::Kite => phrase!("kite"),
            Self::TurbotFish => phrase!("turbot-fish"),
            Self::GroupedLinks => phrase!("grouped-links"),
            Self::ThreeLinks => phrase!("three-links"),
            Self::XyWing => phrase!("xy-wing"),
            Self::XyzWing => phrase!("xyz-wing"),
            Self::WxyzWing => phrase!("wxyz-wing"),
            Self::VwxyzWing => phrase!("vwxyz-wing"),
            Self::UvwxyzWing => phrase!("uvwxyz-wing"),
            Self::UniqueRectangle => phrase!("unique-rectangle"),
            Self::UniqueLoop => phrase!("unique-loop"),
            Self::BugPlusOne => phrase!("last-extra"),
            Self::Bug => phrase!("grave"),
            Self::PairCycle => phrase!("pair-cycle"),
            Self::XChain => phrase!("x-chain"),
            Self::ForcingChain => phrase!("forcing-chain"),
            Self::Nishio => phrase!("nishio"),
            Self::MultipleChains => phrase!("multiple-chains"),
            Self::DynamicChains => phrase!("dynamic-chains"),
            Self::Trial => phrase!("trial"),
        }
    }
}
