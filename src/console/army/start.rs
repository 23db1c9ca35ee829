//! Who plays: the words after `army`, and the menu's question.

use super::game::shuffled;
use super::words::{ArmyNote, PLAYERS_USAGE};
use crate::console::args::{Args, once};
use crate::console::command::{Command, Parsed, Question};
use mineline::army::{Level, Players, Side};

#[derive(Clone, Copy)]
pub(super) enum Opponent {
    Person,
    Computer(Level),
}

pub static PLAYERS: Question = Question {
    ask: |reply| reply.offer(ArmyNote::AskPlayers),
    usage: PLAYERS_USAGE,
    read: |args, _| {
        let opponent = args.choice_among(1 + Level::ALL.len())?.map(|place| match place {
            0 => Opponent::Person,
            _ => Opponent::Computer(Level::ALL[place - 1]),
        });
        parse_players(args, opponent)
    },
    starts_game: true,
};

/// `opponent` is one that was chosen by number.
pub(super) fn parse_players(args: &mut Args<'_>, mut opponent: Option<Opponent>) -> Parsed {
    let mut side = None;
    let mut seed = None;
    while let Some(word) = args.word() {
        match (word.as_str(), Level::from_name(&word), Side::from_name(&word)) {
            ("seed", ..) => once(&mut seed, args.seed()?, args.spelling(&word))?,
            ("two", ..) => once(&mut opponent, Opponent::Person, args.spelling(&word))?,
            (_, Some(level), _) => {
                once(&mut opponent, Opponent::Computer(level), args.spelling(&word))?
            }
            (.., Some(named)) => once(&mut side, named, args.spelling(&word))?,
            _ => return Err(args.unexpected(&word)),
        }
    }
    let players = match opponent.unwrap_or(Opponent::Computer(Level::Normal)) {
        Opponent::Person => Players::Two,
        Opponent::Computer(level) => Players::Against(level, side.unwrap_or(Side::Red)),
    };
    Ok(Command::Start(shuffled(players, seed)))
}
