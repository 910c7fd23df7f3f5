//! The WCAG contrast ratio of the palette's text colors.

use cagewise::scene::palette::*;

/// The minimum for normal text at WCAG level AA.
const MIN_CONTRAST_RATIO: f64 = 4.5;

fn compute_relative_luminance(rgb: [u8; 3]) -> f64 {
    let [red, green, blue] = rgb.map(|channel| {
        let encoded = f64::from(channel) / 255.0;
        if encoded <= 0.04045 { encoded / 12.92 } else { ((encoded + 0.055) / 1.055).powf(2.4) }
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

#[test]
fn every_text_color_has_sufficient_contrast_on_every_background_in_every_theme() {
    let color_pairs = [BLUE, ORANGE, PURPLE, PINK, GREEN, YELLOW, RED, GREY];
    let foregrounds = color_pairs.iter().map(|pair| pair.foreground).chain([MUTED_FOREGROUND]);
    let backgrounds = color_pairs.iter().map(|pair| pair.background).chain([SURFACE, BACKGROUND]);
    for (theme, foreground, background) in
        itertools::iproduct!(Theme::ALL, foregrounds, backgrounds)
    {
        let ratio = (compute_relative_luminance(theme.get_rgb(foreground)) + 0.05)
            / (compute_relative_luminance(theme.get_rgb(background)) + 0.05);
        assert!(
            ratio.max(1.0 / ratio) >= MIN_CONTRAST_RATIO,
            "{theme:?}: {foreground:?} on {background:?}"
        );
    }
}
