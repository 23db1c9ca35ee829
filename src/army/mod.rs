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

#[doc(hidden)]
pub use computer::{Decision, accepts_draw, decide, offers_draw, should_draw};
pub use computer::{Level, Players, choose};
pub use deal::Deal;
#[doc(hidden)]
pub use deal::Placed;
#[doc(hidden)]
pub use game::Event;
pub use game::{Ending, Game, State, View};
#[doc(hidden)]
pub use motive::{Motive, motive};
pub use piece::{Kind, Piece, Reach, Side};
pub use position::{SIZE, Square};
#[doc(hidden)]
pub use rules::{AttackOutcome, attack};
pub use rules::{QUIET_LIMIT, Turn, TurnError};
