//! Army chess: a flip game for two on 6 x 6 squares, with rules by shareli.
//!
//! ```
//! use mineline::army::{Deal, Game, Level, State, choose};
//!
//! let mut game = Game::new(Deal::shuffled(7));
//! let turn = choose(&game.view(), Level::Easy, 0).expect("a new game has turns");
//! game.play(turn)?;
//! assert_eq!(game.state(), State::Playing);
//! # Ok::<(), mineline::army::TurnError>(())
//! ```
#![doc = include_str!("method.md")]

mod computer;
mod dead_game;
mod deal;
mod evaluate;
mod game;
mod material;
mod motive;
mod piece;
mod position;
mod rules;
mod search;

pub use computer::{
    Decision, Level, Players, accepts_draw, choose, decide, offers_draw, should_draw,
};
pub use deal::{Deal, Placed};
pub use game::{Ending, Event, Game, State, View};
pub use motive::{Motive, motive};
pub use piece::{Kind, Piece, Reach, Side};
pub use position::{SIZE, Square};
pub use rules::{AttackOutcome, QUIET_LIMIT, Turn, TurnError, attack};
