//! How squares look on the board, in words and in JSON, and the answer that `peek` gives.

use super::words::{ArmyNote, Named};
use crate::console::reply::{Field, Reply};
use crate::console::view::{Frame, Paint, Shape, View};
use crate::console::words::{Say, Voice};
use mineline::army::{Deal, Game, Piece, SIZE, Side, Square};
use mineline::formats::army_deal::square_tokens;
use serde_json::Value;

pub(super) fn paint(square: Square) -> Paint {
    match square {
        Square::Up(piece) => match piece.side() {
            Some(Side::Red) => Paint::Red,
            Some(_) => Paint::Blue,
            None => Paint::Bold,
        },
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

pub(super) fn board_field(game: &Game) -> Field {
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

pub(super) fn tell_answer(deal: &Deal, reply: &mut Reply) {
    let (tokens, voice) = (square_tokens(deal), reply.settings.lang.into());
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
        View::new(Frame::whole(Shape { size: SIZE, pitches: 7..=7, letters: false }, screen), glyph)
    });
}
