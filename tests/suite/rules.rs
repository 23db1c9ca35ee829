//! The Minesweeper rules against a naive model without padding, and the frozen deals.

use crate::support::{begun, open, seeded, setup};
use mineline::formats;
use mineline::history::{History, Rewind};
use mineline::mines::{Action, First, Game, Layout, Move, State, Win};
use mineline::{Cell, Size, deal::deal};
use proptest::prelude::*;
use std::collections::BTreeMap;

/// The rules as the manual words them, on nested vectors of glyphs.
struct Model {
    mines: Vec<Vec<bool>>,
    glyphs: Vec<Vec<char>>,
    win: Win,
    state: State,
}

type Place = (usize, usize);

impl Model {
    fn places(&self) -> Vec<Place> {
        (0..self.mines.len())
            .flat_map(|row| (0..self.mines[0].len()).map(move |col| (row, col)))
            .collect()
    }

    fn around(&self, (row, col): Place) -> Vec<Place> {
        let touches =
            |&(r, c): &Place| (r, c) != (row, col) && r.abs_diff(row) < 2 && c.abs_diff(col) < 2;
        self.places().into_iter().filter(touches).collect()
    }

    fn count(&self, places: &[Place], is: impl Fn(bool, char) -> bool) -> usize {
        places.iter().filter(|&&(row, col)| is(self.mines[row][col], self.glyphs[row][col])).count()
    }

    fn open(&mut self, (row, col): Place) {
        if !"#?".contains(self.glyphs[row][col]) {
            return;
        }
        let number = self.count(&self.around((row, col)), |mine, _| mine);
        self.glyphs[row][col] =
            if self.mines[row][col] { '@' } else { ".12345678".as_bytes()[number].into() };
        if self.glyphs[row][col] == '.' {
            self.around((row, col)).into_iter().for_each(|near| self.open(near));
        }
    }

    /// Says whether the move is accepted.
    fn play(&mut self, action: Action, (row, col): Place) -> bool {
        let all = self.places();
        let glyph = self.glyphs[row][col];
        let number = ".12345678".find(glyph);
        let around = self.around((row, col));
        let flags_left =
            self.count(&all, |_, glyph| glyph == 'F') < self.count(&all, |mine, _| mine);
        match action {
            _ if self.state.is_over() => return false,
            Action::Open if glyph == 'F' => return false,
            Action::Open => self.open((row, col)),
            Action::Chord if number != Some(self.count(&around, |_, glyph| glyph == 'F')) => {
                return false;
            }
            Action::Chord => around.into_iter().for_each(|near| self.open(near)),
            _ if number.is_some() => {}
            Action::Flag if glyph != 'F' && self.win == Win::Flags && !flags_left => return false,
            Action::Flag => self.glyphs[row][col] = 'F',
            Action::Mark => self.glyphs[row][col] = '?',
            _ => self.glyphs[row][col] = '#',
        }
        self.judge();
        true
    }

    fn judge(&mut self) {
        let all = self.places();
        let is_covered = |glyph| "#?F".contains(glyph);
        let is_flagged_exactly = self.count(&all, |mine, glyph| mine != (glyph == 'F')) == 0
            && self.count(&all, |mine, _| mine) > 0;
        self.state = if self.count(&all, |_, glyph| glyph == '@') > 0 {
            State::Lost
        } else if self.count(&all, |mine, glyph| !mine && is_covered(glyph)) == 0
            || self.win == Win::Flags && is_flagged_exactly
        {
            State::Won
        } else if self.count(&all, |_, glyph| !is_covered(glyph)) == 0 {
            State::Ready
        } else {
            State::Playing
        };
        for (row, col) in all {
            self.glyphs[row][col] = match (self.state, self.mines[row][col], self.glyphs[row][col])
            {
                (State::Won, true, _) => 'F',
                (State::Lost, true, '#' | '?') => '*',
                (State::Lost, false, 'F') => 'X',
                (.., glyph) => glyph,
            };
        }
    }
}

fn glyphs(game: &Game) -> Vec<char> {
    game.size().cells().map(|cell| game.tile(cell).unwrap().glyph()).collect()
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn play_undo_and_redo_agree_with_the_naive_model(
        (rows, cols, percent) in (1..8_usize, 1..8_usize, 0..40_usize),
        (seed, by_flags) in (any::<u64>(), any::<bool>()),
        moves in prop::collection::vec((0..5_usize, 0..64_usize), 0..60),
    ) {
        let layout = deal(setup(rows, cols, rows * cols * percent / 100, First::Any, false), seed, Cell::new(1, 1)).unwrap();
        let win = if by_flags { Win::Flags } else { Win::Open };
        let mines = (1..=rows).map(|row| (1..=cols).map(|col| layout.is_mine(Cell::new(row, col))).collect()).collect();
        let mut model = Model { mines, glyphs: vec![vec!['#'; cols]; rows], win, state: State::Ready };
        let mut history = History::new(Game::with_layout(layout, win));
        let mut boards = vec![(glyphs(history.game()), State::Ready, 0)];
        for (action, place) in moves {
let action = Action::ALL[action];
let row = place / 8 % rows;
let col = place % 8 % cols;
let checkpoint = history.game().checkpoint();
let before = glyphs(history.game());
            let mv = Move::At(action, Cell::new(row + 1, col + 1));
            let accepted = history.play(mv).is_ok();
let game = history.game();
let now = glyphs(history.game());
            prop_assert_eq!(accepted, model.play(action, (row, col)));
            prop_assert_eq!((&now, game.state()), (&model.glyphs.concat(), model.state));
            prop_assert_eq!(game.flags(), now.iter().filter(|glyph| "FX".contains(**glyph)).count());
            let mut changed = game.changed_since(checkpoint);
            changed.sort();
            let differing = game.size().cells().zip(before.iter().zip(&now)).filter(|(_, (a, b))| a != b);
            prop_assert_eq!(changed, differing.map(|(cell, _)| cell).collect::<Vec<_>>());
            if now != before {
                boards.push((now, game.state(), game.flags()));
            }
        }
        let seen = |game: &Game| (glyphs(game), game.state(), game.flags());
        for board in boards.iter().rev().skip(1) {
            prop_assert!(history.undo());
            prop_assert_eq!(&seen(history.game()), board);
        }
        prop_assert!(!history.undo());
        for board in &boards[1..] {
            prop_assert!(history.redo());
            prop_assert_eq!(&seen(history.game()), board);
        }
    }

    #[test]
    fn bbbv_agrees_with_ms_toollib_and_is_all_solved_by_a_win(
        (rows, cols, percent, seed) in (1..20_usize, 1..20_usize, 0..50_usize, any::<u64>()),
    ) {
        let mut game = begun(setup(rows, cols, rows * cols * percent / 100, First::Safe, false), seed, Cell::new(1, 1));
        let layout = game.layout().unwrap().clone();
        let number = |row, col| layout.number(Cell::new(row, col)).map_or(-1, i32::from);
        let board: Vec<Vec<i32>> = (1..=rows).map(|row| (1..=cols).map(|col| number(row, col)).collect()).collect();
        prop_assert_eq!(layout.bbbv(), ms_toollib::cal_bbbv(&board));
        for cell in layout.size().cells().filter(|&cell| !layout.is_mine(cell)) {
            if !game.state().is_over() {
                open(&mut game, cell);
            }
        }
        prop_assert_eq!(game.metrics().unwrap().solved_bbbv, layout.bbbv());
    }
}

#[test]
fn a_first_move_never_loses() {
    for (seed, (row, col)) in
        (0..1000).flat_map(|seed| [(1, 1), (1, 5), (5, 5)].map(|first| (seed, first)))
    {
        let first = Cell::new(row, col);
        assert_eq!(
            begun(setup(9, 9, 35, First::Opening, false), seed, first).position().number(first),
            Some(0)
        );
        assert_ne!(begun(setup(9, 9, 70, First::Safe, false), seed, first).state(), State::Lost);
    }
}

#[test]
fn an_opening_shrinks_to_one_cell_where_the_mines_would_not_fit() {
    let centre = Cell::new(3, 3);
    let number = |mines, seed| {
        begun(setup(5, 5, mines, First::Opening, false), seed, centre).position().number(centre)
    };
    assert!((0..100).all(|seed| number(16, seed) == Some(0)
        && number(17, seed) > Some(0)
        && number(24, seed) == Some(8)));
}

#[test]
fn every_allowed_layout_is_about_as_likely() {
    let mut counts = BTreeMap::new();
    for seed in 0..56_000 {
        let layout = deal(setup(3, 3, 3, First::Safe, false), seed, Cell::new(1, 2)).unwrap();
        *counts.entry(formats::write_layout(&layout)).or_insert(0) += 1;
    }
    // 8 choose 3 layouts, each 1000 times with a standard deviation of 31.
    assert_eq!(counts.len(), 56);
    assert!(counts.values().all(|count| (870..1130).contains(count)), "{counts:?}");
}

#[test]
fn the_largest_board_floods_without_recursion() {
    let mut game = Game::with_layout(
        Layout::new(Size::new(2000, 2000).unwrap(), [Cell::new(2000, 2000)]).unwrap(),
        Win::Open,
    );
    open(&mut game, Cell::new(1, 1));
    assert_eq!(game.state(), State::Won);
}

/// These are a promise to players: mend the code, never the fixture.
#[test]
fn seeds_give_the_layouts_that_they_always_have() {
    let cases: Vec<&str> = include_str!("../fixtures/golden-layouts.txt").split("\n\n").collect();
    assert_eq!(cases.len(), 7);
    for case in cases {
        let (title, rows) = case.split_once('\n').unwrap();
        let words: Vec<&str> = title.split(' ').collect();
        let [_, rows_count, cols, mines, _, rule, _, seed, _, row, col] = words[..] else {
            panic!("{title}")
        };
        let number = |word: &str| word.parse().unwrap();
        let setup = setup(
            number(rows_count),
            number(cols),
            number(mines),
            First::from_name(rule).unwrap(),
            false,
        );
        let layout =
            deal(setup, seed.parse().unwrap(), Cell::new(number(row), number(col))).unwrap();
        assert_eq!(formats::write_layout(&layout).trim_end(), rows.trim_end(), "{title}");
    }
}
