//! What joins a game to the solver: playing for the player, ruling on guesses, and judging the
//! player's moves.
#![doc = include_str!("method.md")]

mod auto;
mod drill;
mod easiest;
mod game_solver;
mod judge;
mod luck;
mod own_guesses;
mod referee;
mod replay;
mod review;
mod ruling;
mod skill;
mod wrong_flag;

pub use auto::{Auto, AutoLimit, auto, auto_all, start_cell};
pub use drill::{drill, guess_drill, skill_drill};
pub use judge::{Choice, Judgement};
pub use luck::{Luck, luck};
pub use own_guesses::own_guesses;
pub use referee::Referee;
pub use review::{Review, before_loss, review, review_watching, verdict};
pub use ruling::{Guess, Ruling};
pub use skill::{Sighting, Skill, Study, study};
pub use wrong_flag::{WrongFlag, fatal_flags};
