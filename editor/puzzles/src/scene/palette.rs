//! Colours.

use super::picture::Picture;

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 4]);

impl Colour {
    pub const CLEAR: Self = Self([0; 4]);

    pub const fn hex(rgb: u32) -> Self {
        Self((rgb << 8 | 0xff).to_be_bytes())
    }

    /// Reads `#rrggbb` or `#rgb`.
    pub fn parse(text: &str) -> Option<Self> {
        let digits = text
            .strip_prefix('#')
            .filter(|rest| rest.bytes().all(|byte| byte.is_ascii_hexdigit()))?;
        let digits = match digits.len() {
            3 => digits.chars().flat_map(|digit| [digit; 2]).collect(),
            6 => digits.to_owned(),
            _ => return None,
        };
        u32::from_str_radix(&digits, 16).ok().map(Self::hex)
    }

    /// As `#rrggbb`.
    pub fn to_hex(self) -> String {
        let [red, green, blue, _] = self.0;
        format!("#{red:02x}{green:02x}{blue:02x}")
    }

    /// Whether dark letters read better on it than white ones, by its luma (Rec. 601).
    pub fn is_light(self) -> bool {
        let [red, green, blue, _] = self.0.map(f32::from);
        0.299 * red + 0.587 * green + 0.114 * blue > 160.0
    }

    pub fn faded(self, opacity: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (f32::from(alpha) * opacity) as u8])
    }

    /// This colour with a `share` of `other` in it.
    pub fn mixed(self, other: Self, share: f32) -> Self {
        let mix =
            |at: usize| f32::from(self.0[at]) * (1.0 - share) + f32::from(other.0[at]) * share;
        Self(std::array::from_fn(|at| mix(at).round() as u8))
    }
}

/// The colours of a board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Palette {
    pub paper: Colour,
    pub cell: Colour,
    pub rule: Colour,
    pub ink: Colour,
    pub faint: Colour,
    pub accent: Colour,
    pub slot: Colour,
    pub wall: Colour,
    pub wrong: Colour,
    pub is_dark: bool,
    /// A bit for each [`Picture`] that the painter has, and that takes the place of our own shapes.
    pub pictures: u128,
}

const HUES: [u32; 10] = [
    0x2f9e5b, 0xc247b8, 0x2b8fd0, 0x7b55c7, 0xe2553d, 0xd99a06, 0x0f9d9a, 0xdb4878, 0x7d9a1e,
    0x9a6338,
];

impl Palette {
    pub const LIGHT: Self = Self {
        paper: Colour::hex(0xffffff),
        cell: Colour::hex(0xf5f3ec),
        rule: Colour::hex(0xd9d5ca),
        ink: Colour::hex(0x222b38),
        faint: Colour::hex(0x8a919c),
        accent: Colour::hex(0x2f6fde),
        slot: Colour::hex(0x86abec),
        wall: Colour::hex(0x4b5361),
        wrong: Colour::hex(0xcf3b2c),
        is_dark: false,
        pictures: 0,
    };
    pub const DARK: Self = Self {
        paper: Colour::hex(0x23272f),
        cell: Colour::hex(0x2c313b),
        rule: Colour::hex(0x414855),
        ink: Colour::hex(0xe9ecf1),
        faint: Colour::hex(0x8992a1),
        accent: Colour::hex(0x6a9ff8),
        slot: Colour::hex(0x4a74bd),
        wall: Colour::hex(0x8b93a1),
        wrong: Colour::hex(0xf27568),
        is_dark: true,
        pictures: 0,
    };
    pub const HUES: usize = HUES.len();

    pub fn has(&self, picture: Picture) -> bool {
        self.pictures >> picture.index() & 1 == 1
    }

    /// One of ten strong colours, for figures.
    pub fn hue(&self, index: usize) -> Colour {
        Colour::hex(HUES[index % HUES.len()]).mixed(self.ink, if self.is_dark { 0.3 } else { 0.0 })
    }

    /// The same hue, soft enough to write on.
    pub fn tint(&self, index: usize, strength: f32) -> Colour {
        self.paper.mixed(
            Colour::hex(HUES[index % HUES.len()]),
            strength * if self.is_dark { 1.4 } else { 1.0 },
        )
    }
}
