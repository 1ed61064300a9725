//! Colours.

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 4]);

impl Colour {
    pub const CLEAR: Self = Self([0; 4]);

    pub const fn hex(rgb: u32) -> Self {
        Self((rgb << 8 | 0xff).to_be_bytes())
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
    };
    pub const HUES: usize = HUES.len();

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
