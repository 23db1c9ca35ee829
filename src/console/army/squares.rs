//! How squares look on the board, in words and in JSON, and the answer that `peek` gives.

use super::words::{ArmyNote, Named, Tally, counted, placed};
use crate::console::reply::{Field, Reply};
use crate::console::view::{Frame, GridSpec, Paint, View};
use crate::console::words::{List, Say, Voice, Words};
use mineline::army::{Deal, Game, Piece, SIZE, Side, Square};
use mineline::formats::army_deal::square_tokens;
use serde_json::Value;

pub(super) fn side_paint(side: Side) -> Paint {
    if side == Side::Red { Paint::Red } else { Paint::Blue }
}

pub(super) fn paint(square: Square) -> Paint {
    match square {
        Square::Up(piece) => piece.side().map_or(Paint::Bold, side_paint),
        Square::Empty => Paint::Faint,
        _ => Paint::Plain,
    }
}

pub(super) fn in_words(square: Square, voice: Voice) -> String {
    match square {
        Square::Up(piece) => Named(piece).say(voice),
        Square::Empty => ArmyNote::Vacant.say(voice),
        _ => ArmyNote::FaceDown.say(voice),
    }
}

pub fn board_field(game: &Game) -> Field {
    Field::rows::<_, Value>("board", SIZE, |cell| {
        game.square(cell).map(|square| square.to_string())
    })
}

pub(super) fn fields(game: &Game) -> Vec<Field> {
    let mut unseen: Vec<String> = game.unseen().iter().map(Piece::to_string).collect();
    unseen.sort();
    vec![
        Field::new("game", "army"),
        Field::new("state", game.state().name()),
        Field::new("turn", game.turn().name()),
        board_field(game),
        Field::new("unseen", unseen),
    ]
}

/// The two sides, and `None` for the neutral pieces.
const OWNERS: [Option<Side>; 3] = [Some(Side::Red), Some(Side::Blue), None];

fn owner_name(owner: Option<Side>) -> Words {
    match owner {
        Some(side) => Box::new(side),
        None => Box::new(ArmyNote::Neutral),
    }
}

/// The pieces that the board does not show: a line for each owner's face-down ones, and then for
/// those that are gone.
pub(super) fn write_tallies(game: &Game, reply: &mut Reply) {
    for (owner, pieces) in tallies(&game.unseen()) {
        reply.say(ArmyNote::Unseen { owner, pieces });
    }
    for (owner, pieces) in tallies(&game.gone()) {
        reply.say(ArmyNote::Gone { owner, pieces });
    }
}

/// Sorted `pieces` by their owners. An owner with none is left out.
fn tallies(pieces: &[Piece]) -> impl Iterator<Item = (Words, Tally)> {
    let by_owner = pieces.chunk_by(|a, b| a.side() == b.side());
    by_owner.map(|own| (owner_name(own[0].side()), Tally(own.to_vec())))
}

/// Each side's face-up pieces, the strongest first, and then the unseen ones.
pub fn write_pieces(game: &Game, reply: &mut Reply) {
    let listed = |notes: Vec<ArmyNote>| {
        List::of(if notes.is_empty() { vec![ArmyNote::NoneOf] } else { notes })
    };
    for owner in OWNERS {
        let own = |cell| match game.square(cell)? {
            Square::Up(piece) if piece.side() == owner => Some((piece, cell)),
            _ => None,
        };
        let mut pieces: Vec<_> = SIZE.cells().filter_map(own).collect();
        pieces.sort_by_key(|&(piece, _)| (std::cmp::Reverse(piece.rank()), piece));
        let pieces = listed(pieces.into_iter().map(|(piece, cell)| placed(piece, cell)).collect());
        reply.answer(ArmyNote::FaceUpOf { owner: owner_name(owner), pieces });
    }
    for owner in OWNERS {
        let mut unseen = game.unseen();
        unseen.retain(|piece| piece.side() == owner);
        reply.answer(ArmyNote::UnseenOf {
            owner: owner_name(owner),
            pieces: listed(counted(&unseen)),
        });
    }
}

pub fn write_deal(deal: &Deal, reply: &mut Reply) {
    let tokens = square_tokens(deal);
    let voice = reply.settings.lang.into();
    reply.field(|| Field::new("layout", tokens.chunks(SIZE.cols()).collect::<Value>()));
    if reply.settings.reader {
        for (cell, placed) in SIZE.cells().zip(deal.squares()) {
            if let Some(placed) = placed.filter(|it| it.face_down || it.result.is_some()) {
                let result = placed.result.map(|rank| Box::new(ArmyNote::GivesRank { rank }));
                reply.answer(ArmyNote::Secret { cell, piece: Named(placed.piece), result });
            }
        }
        return;
    }
    let mut squares = tokens.iter().zip(deal.squares());
    let glyph = |_, text: &mut String| {
        let Some((token, placed)) = squares.next() else { return Paint::Plain };
        let square = placed.map_or(Square::Empty, |placed| Square::Up(placed.piece));
        text.push_str(&token.replacen(&square.to_string(), &square.say(voice), 1));
        paint(square)
    };
    reply.grid(|screen| {
        View::new(
            Frame::whole(GridSpec { size: SIZE, pitches: 7..=7, letters: false }, screen),
            glyph,
        )
    });
}
