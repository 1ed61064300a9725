//! The techniques of sudoku. A request can name one, so they stand beneath the kinds.

use std::ops::RangeInclusive;

use gridwright_runtime::Grade;
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::phrase;
use crate::rating::grade_of;
use crate::text::Phrase;

/// A way of reasoning. The names are values in JSON reports and in explanations.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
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
    // The rest need a constraint.
    ClueSingle,
    CageLastCell,
    CageCombinations,
    CagePointing,
    CageClaiming,
    Innie,
    Outie,
    Innies,
    Outies,
    InniesAndOuties,
    Thermometer,
    WhiteDot,
    BlackDot,
    OddEven,
    KnightsMove,
    CommonPeer,
}

impl Technique {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// That of its easiest steps.
    pub fn grade(self) -> Grade {
        grade_of(f64::from(*self.scores().start()) / 10.0)
    }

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
            Self::ClueSingle => phrase!("clue-single"),
            Self::CageLastCell => phrase!("cage-last-cell"),
            Self::CageCombinations => phrase!("cage-combinations"),
            Self::CagePointing => phrase!("cage-pointing"),
            Self::CageClaiming => phrase!("cage-claiming"),
            Self::Innie => phrase!("innie"),
            Self::Outie => phrase!("outie"),
            Self::Innies => phrase!("innies"),
            Self::Outies => phrase!("outies"),
            Self::InniesAndOuties => phrase!("innies-and-outies"),
            Self::Thermometer => phrase!("thermometer"),
            Self::WhiteDot => phrase!("white-dot"),
            Self::BlackDot => phrase!("black-dot"),
            Self::OddEven => phrase!("odd-even"),
            Self::KnightsMove => phrase!("knights-move"),
            Self::CommonPeer => phrase!("common-peer"),
        }
    }

    /// The scores that its steps can have, in tenths.
    pub fn scores(self) -> RangeInclusive<u8> {
        match self {
            Self::LastCell => 10..=10,
            Self::CageLastCell | Self::OddEven => 11..=11,
            Self::HiddenSingle => 12..=15,
            Self::CageCombinations => 13..=41,
            Self::Thermometer | Self::WhiteDot | Self::BlackDot => 13..=21,
            Self::ClueSingle => 15..=15,
            Self::Innie | Self::Outie => 15..=27,
            Self::DirectPointing => 17..=17,
            Self::DirectClaiming => 19..=19,
            Self::DirectHiddenPair => 20..=20,
            Self::NakedSingle => 23..=23,
            Self::CagePointing => 24..=24,
            Self::DirectHiddenTriple => 25..=25,
            Self::Pointing => 26..=26,
            Self::KnightsMove => 27..=27,
            Self::Claiming => 28..=28,
            Self::Innies | Self::Outies => 28..=58,
            Self::CommonPeer => 29..=29,
            Self::NakedPair => 30..=30,
            Self::CageClaiming => 31..=31,
            Self::XWing => 32..=32,
            Self::HiddenPair => 34..=34,
            Self::NakedTriple => 36..=36,
            Self::Swordfish => 38..=38,
            Self::HiddenTriple | Self::Skyscraper => 40..=40,
            Self::Kite => 41..=41,
            Self::TurbotFish | Self::XyWing => 42..=42,
            Self::GroupedLinks => 43..=43,
            Self::XyzWing => 44..=44,
            Self::UniqueRectangle => 45..=49,
            Self::InniesAndOuties => 45..=64,
            Self::UniqueLoop => 46..=54,
            Self::NakedQuad => 50..=50,
            Self::Jellyfish => 52..=52,
            Self::HiddenQuad => 54..=54,
            Self::ThreeLinks => 54..=57,
            Self::WxyzWing => 55..=55,
            Self::BugPlusOne => 56..=56,
            Self::Bug => 57..=61,
            Self::VwxyzWing => 63..=63,
            Self::UvwxyzWing => 66..=66,
            // A chain's length adds up to sixteen tenths.
            Self::PairCycle => 66..=70,
            Self::XChain => 66..=82,
            Self::ForcingChain => 70..=86,
            Self::Nishio => 75..=91,
            Self::MultipleChains => 80..=96,
            Self::DynamicChains => 85..=101,
            Self::Trial => 95..=95,
        }
    }
}
