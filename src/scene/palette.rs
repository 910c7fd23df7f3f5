//! Semantic colours, and their RGB values in each theme.
//! In every theme, each text colour has a contrast ratio of at least 4.5:1 on each background and tint.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Color {
    Black,
    White,
    /// The thin grid lines of a printed board.
    PaperGridLine,
    /// The background of the window.
    Background,
    /// The background of the board, cards and buttons.
    Surface,
    Foreground,
    MutedForeground,
    /// Grid lines, dividers and the borders of controls.
    Border,
    /// A saturated colour for text and strokes.
    Accent(Hue),
    /// A low-contrast background for the `Accent` of the same hue.
    Tint(Hue),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hue {
    Blue,
    Orange,
    Purple,
    Pink,
    Green,
    Yellow,
    Red,
    Grey,
}

pub const BLACK: Color = Color::Black;
pub const BACKGROUND: Color = Color::Background;
pub const SURFACE: Color = Color::Surface;
pub const FOREGROUND: Color = Color::Foreground;
pub const MUTED_FOREGROUND: Color = Color::MutedForeground;
pub const BORDER: Color = Color::Border;

/// The foreground and background colours of one hue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ColorPair {
    pub foreground: Color,
    pub background: Color,
}

impl ColorPair {
    const fn from_hue(hue: Hue) -> Self {
        Self { foreground: Color::Accent(hue), background: Color::Tint(hue) }
    }
}

pub const BLUE: ColorPair = ColorPair::from_hue(Hue::Blue);
pub const ORANGE: ColorPair = ColorPair::from_hue(Hue::Orange);
pub const PURPLE: ColorPair = ColorPair::from_hue(Hue::Purple);
pub const PINK: ColorPair = ColorPair::from_hue(Hue::Pink);
pub const GREEN: ColorPair = ColorPair::from_hue(Hue::Green);
pub const YELLOW: ColorPair = ColorPair::from_hue(Hue::Yellow);
pub const RED: ColorPair = ColorPair::from_hue(Hue::Red);
pub const GREY: ColorPair = ColorPair::from_hue(Hue::Grey);

/// The colours of a step's cages and region parts, in order of appearance in its text.
pub const GROUP_COLORS: [ColorPair; 4] = [BLUE, ORANGE, PURPLE, PINK];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    /// Also used for PDFs and images.
    #[default]
    Light,
    Dark,
    Contrast,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::Light, Self::Dark, Self::Contrast];

    pub fn get_rgb(self, color: Color) -> [u8; 3] {
        let [light, dark, contrast]: [u32; 3] = match color {
            Color::Black => [0; 3],
            Color::White => [0xffffff; 3],
            Color::PaperGridLine => [0x6e6e6e; 3],
            Color::Background => [0xf6f5f0, 0x12151d, 0xffffff],
            Color::Surface => [0xffffff, 0x1f2430, 0xffffff],
            Color::Foreground | Color::Accent(Hue::Grey) => [0x1a2132, 0xf0f2f7, 0x000000],
            Color::MutedForeground => [0x4e566c, 0xc0c7d6, 0x000000],
            Color::Border => [0xb2b8c4, 0x5a6378, 0x555555],
            Color::Accent(Hue::Blue) => [0x0a5ca8, 0x93c8ff, 0x00309a],
            Color::Accent(Hue::Orange) => [0x964400, 0xffbb7a, 0x6b2c00],
            Color::Accent(Hue::Purple) => [0x7034a8, 0xd7b5ff, 0x4d0f8c],
            Color::Accent(Hue::Pink) => [0xa42068, 0xffa9d4, 0x7a0044],
            Color::Accent(Hue::Green) => [0x006a4e, 0x7fe3b8, 0x004a32],
            Color::Accent(Hue::Yellow) => [0x685400, 0xf2da70, 0x463800],
            Color::Accent(Hue::Red) => [0xb41818, 0xffaaa2, 0x8a0000],
            Color::Tint(Hue::Blue) => [0xdbeaf8, 0x1c3a5c, 0xcfe5ff],
            Color::Tint(Hue::Orange) => [0xfee6cb, 0x513317, 0xffdcb4],
            Color::Tint(Hue::Purple) => [0xede2fa, 0x402d5e, 0xe9d8ff],
            Color::Tint(Hue::Pink) => [0xfce2ee, 0x54263f, 0xffd6ea],
            Color::Tint(Hue::Green) => [0xd4f3e4, 0x164334, 0xc2f5da],
            Color::Tint(Hue::Yellow) => [0xfff3b8, 0x453d14, 0xfff08a],
            Color::Tint(Hue::Red) => [0xffe4e2, 0x592423, 0xffd8d4],
            Color::Tint(Hue::Grey) => [0xe8eaef, 0x313848, 0xe2e2e2],
        };
        let packed = match self {
            Self::Light => light,
            Self::Dark => dark,
            Self::Contrast => contrast,
        };
        let [_, channels @ ..] = packed.to_be_bytes();
        channels
    }
}
