//! The pieces' Chinese names, which deal files and the screen share.

use crate::army::{Kind, Piece, Reach, Side};

/// The character that the board shows for a kind of piece, and its whole name.
pub fn chinese(kind: Kind) -> (char, &'static str) {
    match kind {
        Kind::Engineer(_) => ('工', "工兵"),
        Kind::Soldier(2, _) => ('班', "班长"),
        Kind::Soldier(3, _) => ('排', "排长"),
        Kind::Soldier(4, _) => ('连', "连长"),
        Kind::Soldier(5, _) => ('营', "营长"),
        Kind::Soldier(6, _) => ('团', "团长"),
        Kind::Soldier(7, _) => ('旅', "旅长"),
        Kind::Soldier(8, _) => ('师', "师长"),
        Kind::Soldier(9, Reach::Step) => ('军', "军长"),
        Kind::Soldier(10, Reach::Step) => ('司', "司令"),
        Kind::Soldier(_, Reach::Step) => ('超', "超级司令"),
        Kind::Soldier(9, _) => ('飞', "飞兵"),
        Kind::Soldier(10, _) => ('升', "升兵"),
        Kind::Soldier(_, Reach::Line) => ('神', "神兵"),
        Kind::Soldier(_, Reach::Anywhere) => ('仙', "仙兵"),
        Kind::Bomb => ('炸', "炸弹"),
        Kind::Flag => ('旗', "军旗"),
        Kind::Mine => ('雷', "地雷"),
        Kind::Card => ('变', "变身卡"),
    }
}

/// The piece that a token such as `R1m2`, `红工2` or `红方工兵` stands for.
pub fn piece(token: &str) -> Option<Piece> {
    if token.is_ascii() {
        return Piece::from_token(token);
    }
    let owner = |sign, side| Some((Some(side), token.strip_prefix(sign)?));
    let (side, name) = owner('红', Side::Red).or(owner('蓝', Side::Blue)).unwrap_or((None, token));
    let name = name.strip_prefix('方').unwrap_or(name);
    let is_named = |piece: &Piece| {
        let (sign, whole) = chinese(piece.kind());
        match (name.strip_prefix(whole).or(name.strip_prefix(sign)), piece.kind()) {
            (Some(dug), Kind::Engineer(count @ 1..)) => dug.parse() == Ok(count),
            (rest, _) => rest == Some(""),
        }
    };
    Piece::all().filter(|piece| piece.side() == side).find(is_named)
}

/// Translates a token of a deal's first line. Chinese needs no spaces, so one token may give
/// several words. A token that is not wholly made of known words is returned as it is.
pub(super) fn english(token: &str) -> Vec<&str> {
    #[rustfmt::skip]
    const WORDS: [(&str, &str); 11] = [
        ("两国军旗", "army"), ("军旗", "army"), ("红方", "red"), ("红", "red"),
        ("蓝方", "blue"), ("蓝", "blue"), ("双人对战", "two"), ("双人", "two"),
        ("简单", "easy"), ("普通", "normal"), ("困难", "hard"),
    ];
    let mut words = Vec::new();
    let mut rest = token;
    while let Some((chinese, english)) = WORDS.iter().find(|(word, _)| rest.starts_with(word)) {
        words.push(*english);
        rest = &rest[chinese.len()..];
    }
    if rest.is_empty() { words } else { vec![token] }
}
