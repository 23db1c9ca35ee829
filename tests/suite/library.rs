//! The library as another program uses it: only what its documentation shows.

use mineline::army::{self, Deal, Level, Turn};
use mineline::formats::{self, FileErrorKind, Meaning, Warning, code};
use mineline::mines::{Action, Layout, Move, MoveError};
use mineline::{Cell, Size};

#[test]
fn errors_print_as_sentences_without_control_characters() {
    let error = MoveError::FlagsDiffer(Cell::new(6, 2));
    assert_eq!(error.to_string(), "the flags around (6,2) do not match its number");

    let error = formats::read(b"army red\n\x07 . . . . .", 0).unwrap_err();
    assert_eq!(error.to_string(), r#"line 2: "\u{7}" is not an army chess piece"#);
}

#[test]
fn a_refused_file_has_a_kind() {
    for (text, kind) in [
        ("", FileErrorKind::NoBoard),
        ("[[0,1],[0,0]]\n[[0,1],[0,0]]", FileErrorKind::SeveralBoards),
        ("..*.\noops\n....", FileErrorKind::Syntax),
        ("aab\naba", FileErrorKind::Ambiguous),
        ("**\n**", FileErrorKind::WrongMines),
        ("####\n1211", FileErrorKind::NoTotal),
        ("4x4:0,0,u002", FileErrorKind::Damaged),
        ("9x9n10#12345", FileErrorKind::Unsupported),
    ] {
        assert_eq!(formats::read(text.as_bytes(), 0).unwrap_err().kind(), kind, "{text}");
    }
}

#[test]
fn symbols_that_were_worked_out_are_warned_of() {
    let (_, warnings) = formats::read_with_warnings(b"--x\nx--", 0).unwrap();
    assert!(warnings.contains(&Warning::InferredSize(Size::new(2, 3).unwrap())));
    assert!(warnings.contains(&Warning::InferredSymbol('x', Meaning::Mine)));
}

#[test]
fn every_move_is_parsed_from_what_it_prints() {
    let cell = Cell::new(12, 3);
    for mv in Action::ALL.iter().map(|&action| Move::At(action, cell)).chain([Move::Restart]) {
        assert_eq!(mv.to_string().parse(), Ok(mv));
    }
    let walk = Turn::Move(cell, Cell::new(1, 2));
    for turn in
        [Turn::Flip(cell), walk, Turn::Sacrifice(cell), Turn::Resign, Turn::Draw, Turn::Restart]
    {
        assert_eq!(turn.to_string().parse(), Ok(turn));
    }
    for text in ["", "open", "open 1", "open 1 2 3 4", "open -1 2", "restart 1 1", "flip 1"] {
        assert!(text.parse::<Move>().is_err(), "{text}");
        assert!(text.parse::<Turn>().is_err(), "{text}");
    }
}

#[test]
fn a_code_is_read_as_the_program_prints_it() {
    let layout = Layout::new(Size::new(3, 4).unwrap(), [Cell::new(2, 2)]).unwrap();
    let first = Cell::new(1, 4);
    let text = code::write(&layout, first).unwrap();
    let printed = format!("code {text}\n").to_uppercase();
    assert_eq!(code::read(&printed), Ok((layout.clone(), first)));
    assert_eq!(code::read(&text[..text.len() - 1]).unwrap_err().kind(), FileErrorKind::Damaged);
    assert_eq!(code::read("2-anything").unwrap_err().kind(), FileErrorKind::NewerVersion);
    assert_eq!(code::write(&layout, Cell::new(4, 1)), None);
}

#[test]
fn a_view_shows_what_the_game_shows() {
    let mut game = army::Game::new(Deal::shuffled(3));
    loop {
        let view = game.view();
        assert_eq!(view.turn(), game.turn());
        assert_eq!(view.unseen(), game.unseen());
        assert_eq!(view.legal_turns(), game.legal_turns());
        assert_eq!(view.quiet_turns(), game.quiet_turns());
        assert_eq!(view.is_over(), game.ending().is_some());
        assert!(army::SIZE.cells().all(|cell| view.square(cell) == game.square(cell)));
        let Some(turn) = army::choose(&view, Level::Easy, 0) else { break };
        game.play(turn).unwrap();
    }
    assert!(game.ending().is_some());
}
