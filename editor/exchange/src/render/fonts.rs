//! The embedded fonts.

/// The fonts of the window and of pictures: regular, bold, and Chinese with Korean.
pub static FONTS: [&[u8]; 3] = [
    include_bytes!("../../assets/fonts/Inter-Regular.otf"),
    include_bytes!("../../assets/fonts/Inter-SemiBold.otf"),
    include_bytes!("../../assets/fonts/wqy-microhei.ttc"),
];
