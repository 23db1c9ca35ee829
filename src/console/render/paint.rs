//! Colours, as the parameters of SGR escape sequences.

use crate::console::view::Paint;

pub(super) const HIGHLIGHT: &str = "7";
pub(super) const UNDERLINE: &str = "4";
pub(super) const GUIDE: &str = "38;5;67";

/// From the fixed part of the 256-colour palette, which themes leave alone, and all of a middle
/// brightness, so that they stand out from white and from black.
const NUMBERS: [&str; 8] = [
    "1;38;5;33",
    "1;38;5;28",
    "1;38;5;196",
    "1;38;5;99",
    "1;38;5;130",
    "1;38;5;30",
    "1;38;5;163",
    "1;38;5;100",
];

/// Black on a shade from green, for safe, to red.
const RISKS: [&str; 5] = [
    "38;5;16;48;5;83",
    "38;5;16;48;5;157",
    "38;5;16;48;5;229",
    "38;5;16;48;5;222",
    "38;5;16;48;5;210",
];

/// Empty for the terminal's own colours.
pub(super) fn sgr(paint: Paint) -> &'static str {
    match paint {
        Paint::Plain => "",
        Paint::Faint => "38;5;244",
        Paint::Bold => "1",
        Paint::Number(number) => NUMBERS[usize::from(number - 1) % NUMBERS.len()],
        Paint::Red => NUMBERS[2],
        Paint::Blue => NUMBERS[0],
        // A flag is work that is done, so it has no background to draw the eye.
        Paint::Flag => "38;5;166",
        Paint::Alarm => "1;38;5;231;48;5;160",
        Paint::Wrong => "1;38;5;231;48;5;91",
        Paint::Risk(level) => RISKS[usize::from(level) % RISKS.len()],
    }
}

#[cfg(test)]
mod tests {
    use super::NUMBERS;

    /// The relative luminance of a colour of the 6 x 6 x 6 cube.
    fn luminance(index: u32) -> f64 {
        let channel = |level: u32| {
            let value = f64::from(if level == 0 { 0 } else { 55 + 40 * level }) / 255.0;
            if level == 0 { 0.0 } else { ((value + 0.055) / 1.055).powf(2.4) }
        };
        let cube = index - 16;
        0.2126 * channel(cube / 36) + 0.7152 * channel(cube / 6 % 6) + 0.0722 * channel(cube % 6)
    }

    #[test]
    fn each_number_has_its_own_colour_with_contrast_on_black_and_white() {
        for (place, paint) in NUMBERS.iter().enumerate() {
            assert!(!NUMBERS[..place].contains(paint));
            let light = luminance(paint.rsplit(';').next().unwrap().parse().unwrap()) + 0.05;
            assert!(light / 0.05 >= 3.0 && 1.05 / light >= 3.0, "{paint}");
        }
    }
}
