//! What pieces are called, alone and in lists.

use super::ArmyNote;
use crate::console::words::{Lang, Localized, Mines, Say, Voice};
use mineline::Cell;
use mineline::army::{Kind, Piece, Reach, Side, Square};
use mineline::formats::army_names;

pub(super) fn kind_name(kind: Kind) -> Localized {
    let english = match kind {
        Kind::Engineer(_) => "engineer",
        Kind::Soldier(2, _) => "sergeant",
        Kind::Soldier(3, _) => "lieutenant",
        Kind::Soldier(4, _) => "captain",
        Kind::Soldier(5, _) => "major",
        Kind::Soldier(6, _) => "colonel",
        Kind::Soldier(7, _) => "brigadier",
        Kind::Soldier(8, _) => "major general",
        Kind::Soldier(9, Reach::Step) => "general",
        Kind::Soldier(10, Reach::Step) => "field marshal",
        Kind::Soldier(_, Reach::Step) => "hidden boss",
        Kind::Soldier(9, _) => "flyer",
        Kind::Soldier(10, _) => "ascendant",
        Kind::Soldier(_, Reach::Line) => "deity",
        Kind::Soldier(_, Reach::Anywhere) => "immortal",
        Kind::Bomb => "bomb",
        Kind::Flag => "flag",
        Kind::Mine => "mine",
        Kind::Card => "change card",
    };
    Localized(english, army_names::chinese(kind).1)
}

/// The piece with this name or token, with or without its side.
pub(super) fn named(name: &str) -> Option<Piece> {
    let plain = name.trim_start_matches("red ").trim_start_matches("blue ");
    let is_named = |piece: &Piece| {
        let english = kind_name(piece.kind()).0;
        english == plain || (english, plain) == ("change card", "card")
    };
    let with_side = |side| army_names::piece(&format!("{side}{name}"));
    let by_token = ["", "红", "R"].into_iter().find_map(with_side);
    // `c` and `m` are also commands, and differ from the pieces' tokens only in letter case.
    match by_token {
        Some(piece) if name != "c" && name != "m" => Some(piece),
        _ => Piece::all().find(is_named),
    }
}

fn dug(piece: Piece) -> Option<ArmyNote> {
    let Kind::Engineer(dug @ 1..) = piece.kind() else { return None };
    Some(ArmyNote::Dug { mines: Mines(dug.into()) })
}

/// A piece in a sentence: `Red major (R5)`.
pub struct Named(pub Piece);

impl Say for Named {
    fn say(&self, voice: Voice) -> String {
        let piece = self.0;
        let name = kind_name(self.0.kind()).say(voice);
        let dug = dug(piece).say(voice);
        let side = piece.side().map_or(voice.pick("a", "").to_owned(), |side| side.say(voice));
        voice.pick(format!("{side} {name} ({piece}{dug})"), format!("{side}{name}{dug}"))
    }
}

fn side_sign(side: Side) -> &'static str {
    if side == Side::Red { "红" } else { "蓝" }
}

/// A square as the board shows it: `R5`, or `红营`.
impl Say for Square {
    fn say(&self, voice: Voice) -> String {
        let (Square::Up(piece), Lang::Zh) = (*self, voice.lang) else { return self.to_string() };
        let side = piece.side().map_or("", side_sign);
        let sign = army_names::chinese(piece.kind()).0;
        match piece.kind() {
            Kind::Engineer(dug @ 1..) => format!("{side}{sign}{dug}"),
            _ => format!("{side}{sign}"),
        }
    }
}

/// One owner's sorted pieces, short enough for a line: `2 bombs, flag, ranks 1 1 2 5 10`.
pub struct Tally(pub Vec<Piece>);

impl Say for Tally {
    fn say(&self, voice: Voice) -> String {
        let (soldiers, others): (Vec<Piece>, Vec<Piece>) =
            self.0.iter().partition(|piece| piece.rank().is_some());
        let named = |run: &[Piece]| {
            let name = kind_name(run[0].kind());
            match run.len() {
                1 => name.say(voice),
                count => ArmyNote::Counted { name, count, plural: "s" }.say(voice),
            }
        };
        let mut items: Vec<String> = others.chunk_by(PartialEq::eq).map(named).collect();
        // A soldier is written as on the board, without the first character, which is its side.
        let rank = |&piece: &Piece| Square::Up(piece).say(voice).chars().skip(1).collect();
        let ranks = soldiers.iter().map(rank).collect::<Vec<String>>().join(" ");
        match soldiers.len() {
            0 => {}
            1 => items.push(voice.pick(format!("rank {ranks}"), ranks)),
            _ => items.push(voice.pick(format!("ranks {ranks}"), ranks)),
        }
        items.join(voice.pick(", ", "，"))
    }
}

/// Sorted pieces by name, for the ear: `2 engineers, 1 sergeant`.
pub fn counted(pieces: &[Piece]) -> Vec<ArmyNote> {
    let note = |run: &[Piece]| {
        let name = kind_name(run[0].kind());
        let count = run.len();
        ArmyNote::Counted { name, count, plural: if count > 1 { "s" } else { "" } }
    };
    pieces.chunk_by(PartialEq::eq).map(note).collect()
}

/// A piece and its square, for a list that has named its side.
pub fn placed(piece: Piece, cell: Cell) -> ArmyNote {
    ArmyNote::Stands { name: kind_name(piece.kind()), dug: dug(piece).map(Box::new), cell }
}
