//! Colours. None carries a meaning that the glyph does not.

use mineline::army::{Side, Square};
use mineline::mines::Tile;

/// The parameters of an SGR escape sequence; empty for the terminal's own colours.
pub(super) type Paint = &'static str;

pub(super) const PLAIN: Paint = "";
pub(super) const FAINT: Paint = "38;5;244";
pub(super) const HIGHLIGHT: Paint = "7";

/// From the fixed part of the 256-colour palette, which themes leave alone, and all of a middle
/// brightness, so that they stand out from white and from black.
const NUMBERS: [Paint; 8] = [
    "1;38;5;33",
    "1;38;5;28",
    "1;38;5;196",
    "1;38;5;99",
    "1;38;5;130",
    "1;38;5;30",
    "1;38;5;163",
    "1;38;5;100",
];

const ALARM: Paint = "1;38;5;231;48;5;160";

pub(super) fn tile(tile: Tile) -> Paint {
    match tile {
        Tile::Open(0) => FAINT,
        Tile::Open(number) => NUMBERS[usize::from(number - 1) % NUMBERS.len()],
        Tile::Flag => "1;38;5;16;48;5;214",
        Tile::Exploded => ALARM,
        Tile::WrongFlag => "1;38;5;231;48;5;91",
        Tile::Mine | Tile::Mark => "1",
        _ => PLAIN,
    }
}

/// Black on a shade from green, for safe, to red.
pub(super) fn chance(chance: f64) -> Paint {
    match chance {
        0.0 => "38;5;16;48;5;83",
        1.0 => ALARM,
        ..0.1 => "38;5;16;48;5;157",
        ..0.25 => "38;5;16;48;5;229",
        ..0.5 => "38;5;16;48;5;222",
        _ => "38;5;16;48;5;210",
    }
}

pub(super) fn square(square: Square) -> Paint {
    match square {
        Square::Up(piece) => {
            piece.side().map_or("1", |side| if side == Side::Red { NUMBERS[2] } else { NUMBERS[0] })
        }
        Square::Empty => FAINT,
        _ => PLAIN,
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
