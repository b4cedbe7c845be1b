//! The palette. Its first hues are Okabe and Ito's, which colour-blind readers can tell apart.

use plotters::style::RGBColor;

/// A colour by its role. On the page each is a CSS variable, so a chart follows the theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Text,
    Muted,
    Grid,
    Blue,
    Vermilion,
    Green,
    Purple,
    Gold,
    Sky,
    Brown,
    Slate,
    Olive,
    Crimson,
    Teal,
    /// What the chart stands on.
    Surface,
}

const PALETTE: [(Ink, &str, RGBColor); 15] = [
    (Ink::Text, "var(--text)", RGBColor(0x1f, 0x23, 0x28)),
    (Ink::Muted, "var(--muted)", RGBColor(0x5f, 0x64, 0x6b)),
    (Ink::Grid, "var(--grid)", RGBColor(0xe7, 0xe4, 0xdd)),
    (Ink::Blue, "var(--blue)", RGBColor(0x00, 0x66, 0xa6)),
    (Ink::Vermilion, "var(--vermilion)", RGBColor(0xb8, 0x48, 0x00)),
    (Ink::Green, "var(--green)", RGBColor(0x00, 0x75, 0x55)),
    (Ink::Purple, "var(--purple)", RGBColor(0xa1, 0x43, 0x85)),
    (Ink::Gold, "var(--gold)", RGBColor(0x82, 0x63, 0x00)),
    (Ink::Sky, "var(--sky)", RGBColor(0x1b, 0x72, 0x85)),
    (Ink::Brown, "var(--brown)", RGBColor(0x7a, 0x4b, 0x35)),
    (Ink::Slate, "var(--slate)", RGBColor(0x56, 0x56, 0x9c)),
    (Ink::Olive, "var(--olive)", RGBColor(0x5c, 0x6b, 0x1c)),
    (Ink::Crimson, "var(--crimson)", RGBColor(0xa8, 0x2a, 0x45)),
    (Ink::Teal, "var(--teal)", RGBColor(0x3d, 0x66, 0x66)),
    (Ink::Surface, "var(--surface)", RGBColor(0xff, 0xff, 0xff)),
];

impl Ink {
    /// The CSS value that gives this colour on the page.
    pub fn css(self) -> &'static str {
        PALETTE[self as usize].1
    }

    pub(crate) fn on_paper(self) -> RGBColor {
        PALETTE[self as usize].2
    }
}

/// Swaps each printed colour for its variable. Only attributes match: plotters escapes quotes in text.
pub(crate) fn themed(svg: String) -> String {
    PALETTE.iter().fold(svg, |svg, (_, variable, RGBColor(r, g, b))| {
        svg.replace(&format!("\"#{r:02X}{g:02X}{b:02X}\""), &format!("\"{variable}\""))
    })
}
