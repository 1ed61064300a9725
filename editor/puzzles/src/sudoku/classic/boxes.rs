//! A value for each of the nine boxes, packed so that one operation works on all of them.
//!
//! A band is a 32-bit word, in which each box has nine bits and a tenth to catch a carry ("SIMD
//! within a register"). The compiler puts the words into one vector register, provided that
//! nothing here branches and all is inlined.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not};

/// The bits from one box to the next in its band.
pub const PITCH: u32 = 10;
/// The nine bits of a box. As a set of digits, the lowest stands for 1.
const DIGITS: u32 = 0x1ff;

/// The fourth word repeats the first, so that it fills the vector and needs no masking.
#[derive(Clone, Copy, PartialEq)]
#[repr(align(16))]
pub struct Boxes([u32; 4]);

impl Boxes {
    pub const NONE: Self = Self::each(0);
    pub const ONE: Self = Self::each(1);
    pub const ALL: Self = Self::each(DIGITS);
    const CARRY: Self = Self::each(DIGITS + 1);

    const fn each(value: u32) -> Self {
        Self([value | value << PITCH | value << (2 * PITCH); 4])
    }

    /// From the value for each band and stack.
    #[inline(always)]
    pub fn from_fn(value: impl Fn(usize, usize) -> u32) -> Self {
        let word = |band| value(band, 0) | value(band, 1) << PITCH | value(band, 2) << (2 * PITCH);
        Self([word(0), word(1), word(2), word(0)])
    }

    /// `value` in one box, and 0 in the others.
    #[inline(always)]
    pub fn only(band: usize, stack: usize, value: u32) -> Self {
        let word = (value & DIGITS) << (PITCH * stack as u32);
        Self([0, 1, 2, 0]).map(|own| if own == band as u32 { word } else { 0 })
    }

    #[inline(always)]
    pub fn get(&self, band: usize, stack: usize) -> u32 {
        self.0[band] >> (PITCH * stack as u32) & DIGITS
    }

    /// The three words as one number, with the first band lowest.
    #[inline(always)]
    pub fn bits(self) -> u128 {
        u128::from(self.0[0]) | u128::from(self.0[1]) << 32 | u128::from(self.0[2]) << 64
    }

    #[inline(always)]
    pub fn map(self, change: impl Fn(u32) -> u32) -> Self {
        let [a, b, c, d] = self.0;
        Self([change(a), change(b), change(c), change(d)])
    }

    #[inline(always)]
    fn zip(self, other: Self, join: impl Fn(u32, u32) -> u32) -> Self {
        let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
        Self([join(a, e), join(b, f), join(c, g), join(d, h)])
    }

    /// All digits in each box that has any. Adding nine ones carries exactly there.
    #[inline(always)]
    pub fn if_any(self) -> Self {
        ((self + Self::ALL) & Self::CARRY).map(|carries| carries.wrapping_sub(carries >> 9))
    }

    /// Each box without its lowest digit: `x & (x - 1)`, with no borrow from the next box.
    #[inline(always)]
    pub fn without_lowest(self) -> Self {
        self & (self + Self::ALL)
    }

    /// For each box, the values of the other two in its band. Stray bits are left above the boxes.
    #[inline(always)]
    pub fn others_in_band(self) -> [Self; 2] {
        [
            self.map(|word| word >> PITCH | word << (2 * PITCH)),
            self.map(|word| word >> (2 * PITCH) | word << PITCH),
        ]
    }

    /// For each box, the values of the other two in its stack.
    #[inline(always)]
    pub fn others_in_stack(self) -> [Self; 2] {
        let [top, middle, bottom, _] = self.0;
        [Self([middle, bottom, top, middle]), Self([bottom, top, middle, bottom])]
    }
}

macro_rules! operator {
    ($name:ident, $method:ident, $on_words:expr) => {
        impl $name for Boxes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.zip(other, $on_words)
            }
        }
    };
}

operator!(Add, add, u32::wrapping_add);
operator!(BitAnd, bitand, u32::bitand);
operator!(BitOr, bitor, u32::bitor);
operator!(BitXor, bitxor, u32::bitxor);

/// It sets the carry bits too, so its result is only good for masking.
impl Not for Boxes {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self.map(u32::not)
    }
}
