//! A game of army chess as a session plays it, with the computer's turns.

use super::squares;
use super::words::{ArmyNote, ArmyRefusal, Named, Told};
use crate::console::args::Args;
use crate::console::game::{
    Appearance, Button, Change, ChangeKind, Click, CommandResult, Context, Controls, NewGame,
    Playable, Saving, Start, StartContext, Steps,
};
use crate::console::game_command::{ArmyCommand, GameCommand, OwnCommand};
use crate::console::reply::{Field, Outcome, Reply};
use crate::console::words::{CommandText, List, Note, Problem, Refusal, Words};
use crate::save::AnyHistory;
use crate::save::{self, Stage};
use mineline::Cell;
use mineline::army::{self, Deal, Game, Level, Players, SIZE, Square, Turn, TurnError};
use mineline::formats;
use mineline::history::{Author, History, PendingStep};
use std::cell::OnceCell;

/// `moves` sums up more flips than this.
const LISTED_FLIPS: usize = 2;

/// A piece that has been picked with the mouse.
#[derive(Clone, Copy)]
pub(super) enum Selection {
    /// The next click chooses its target.
    ToMove(Cell),
    /// The player has been asked whether to sacrifice it.
    ToSacrifice(Cell),
}

pub(super) struct ArmyChess {
    pub(super) history: History<Game>,
    pub(super) players: Players,
    /// The piece that the previous line selected.
    pub(super) selected: Option<Selection>,
    /// The piece that the current line selects. It becomes `selected` when the line ends.
    next_selected: Option<Selection>,
    /// Whether a draw is on offer in this position, once a person has offered or the computer has
    /// been asked.
    offer: OnceCell<bool>,
}

pub(super) fn shuffled(players: Players, chosen: Option<u64>) -> Start {
    Start::new(chosen, move |StartContext { seed, .. }| dealt(Deal::shuffled(seed), players, seed))
}

/// A new game on `deal`, with the computer's first turn played if it starts.
pub fn dealt(deal: Deal, players: Players, seed: u64) -> Result<NewGame, Problem> {
    let mut history = History::new(Game::new(deal));
    let mut opening = history.begin_step(Default::default(), Author::Machine);
    play_computer_turn(&mut opening, players, seed).map_err(problem)?;
    opening.commit();
    Ok(NewGame::Dealt(ArmyChess::boxed(history, players)))
}

/// Plays the computer's turn, if it has one.
fn play_computer_turn(
    step: &mut PendingStep<'_, Game>,
    players: Players,
    seed: u64,
) -> Result<(), TurnError> {
    if let Players::Against(level, person) = players
        && step.game().turn() != person
        && let Some(turn) = army::choose(&step.game().view(), level, seed)
    {
        step.play(turn)?;
    }
    Ok(())
}

fn problem(error: TurnError) -> Problem {
    match error {
        TurnError::GameOver => Refusal::GameOver.into(),
        TurnError::OffBoard(cell) => Problem::off_board(cell, SIZE),
        rule => ArmyRefusal::Forbidden { rule: Box::new(rule) }.into(),
    }
}

pub(super) fn command_text(turn: Turn) -> CommandText {
    CommandText(turn.to_string())
}

impl ArmyChess {
    pub(super) fn boxed(history: History<Game>, players: Players) -> Box<dyn Playable> {
        Box::new(Self {
            history,
            players,
            selected: None,
            next_selected: None,
            offer: OnceCell::new(),
        })
    }

    /// Plays a turn and the computer's answer as one step.
    fn play_turn(&mut self, turn: Turn, cx: &mut Context<'_>) -> CommandResult {
        let players = self.players;
        let seed = cx.metadata.origin.seed().unwrap_or_default();
        let is_declined = self.players == Players::Two && self.has_offer() && turn != Turn::Draw;
        let mut step = self.history.begin_step(cx.metadata.clock, Author::Player);
        step.play(turn).map_err(problem)?;
        play_computer_turn(&mut step, players, seed).map_err(problem)?;
        let is_step = step.commit();
        if is_step {
            cx.metadata.add_last_step(&self.history);
        }
        self.offer.take();
        if is_declined {
            cx.reply.say(ArmyNote::Declined);
        }
        if is_step
            && let Some(&[_, answer]) = self.history.steps().next_back().map(|step| step.moves)
        {
            cx.reply.field(|| Field::new("reply", answer.to_string()));
        }
        Ok(Some(Change::new(ChangeKind::Forward { steps: 1 }, self.history.changed())))
    }

    pub(super) fn has_offer(&self) -> bool {
        *self.offer.get_or_init(|| match self.players {
            Players::Two => false,
            Players::Against(level, _) => army::offers_draw(&self.history.game().view(), level),
        })
    }

    fn offer_draw(&mut self, cx: &mut Context<'_>) -> CommandResult {
        let game = self.history.game();
        match self.players {
            Players::Two => {
                cx.reply.say(ArmyNote::Offers { side: game.turn(), other: game.turn().other() });
                self.offer = true.into();
            }
            Players::Against(level, _) if army::accepts_draw(&game.view(), level) => {
                return self.play_turn(Turn::Draw, cx);
            }
            Players::Against(..) => cx.reply.say(ArmyNote::ComputerDeclines),
        }
        Ok(None)
    }

    pub(super) fn turns_from(&self, cell: Option<Cell>) -> Vec<Turn> {
        let mut turns = self.history.game().legal_turns();
        turns.retain(|turn| match *turn {
            Turn::Flip(at) | Turn::Move(at, _) | Turn::Sacrifice(at) => {
                cell.is_none_or(|it| it == at)
            }
            _ => false,
        });
        turns
    }

    fn list_turns(&self, cell: Option<Cell>, reply: &mut Reply) -> CommandResult {
        if let Some(cell) = cell {
            Problem::unless_on_board(cell, self.size())?;
        }
        let mut turns = self.turns_from(cell);
        reply.field(|| Field::new("moves", turns.iter().map(Turn::to_string).collect::<Vec<_>>()));
        let is_flip = |turn: &Turn| matches!(turn, Turn::Flip(_));
        let flips = turns.iter().copied().filter(is_flip).count();
        if flips > LISTED_FLIPS {
            turns.retain(|turn| !is_flip(turn));
            reply.answer(ArmyNote::AnyFlip { count: flips });
        }
        if !turns.is_empty() {
            reply.answer(ArmyNote::Turns { turns: List::of(turns.into_iter().map(command_text)) });
        } else if flips == 0 {
            let side = self.history.game().turn();
            reply.answer(
                cell.map_or(ArmyNote::NoTurnsLeft, |cell| ArmyNote::NoTurns { cell, side }),
            );
        }
        Ok(None)
    }

    /// Picks up a piece for the next click, which may still sacrifice one that cannot move.
    fn select(&mut self, cell: Cell) -> ArmyNote {
        let game = self.history.game();
        let turns = self.turns_from(Some(cell));
        let Some(Square::Up(piece)) = game.square(cell) else { return ArmyNote::Empty { cell } };
        let is_enemy = piece.side().is_some_and(|side| side != game.turn());
        self.next_selected = (!turns.is_empty()).then_some(Selection::ToMove(cell));
        match Named(piece) {
            piece if is_enemy => ArmyNote::NotOwn { piece },
            piece if turns.iter().any(|it| matches!(it, Turn::Move(..))) => {
                ArmyNote::Selected { cell, piece }
            }
            piece => ArmyNote::Stuck { cell, piece },
        }
    }

    /// A wheel is easily pressed by accident, so its first click only asks.
    fn ask_to_sacrifice(&mut self, cell: Cell, reply: &mut Reply) -> CommandResult {
        let game = self.history.game();
        game.clone().play(Turn::Sacrifice(cell)).map_err(problem)?;
        if let Some(Square::Up(piece)) = game.square(cell) {
            self.next_selected = Some(Selection::ToSacrifice(cell));
            reply.answer(ArmyNote::AskSacrifice { cell, piece: Named(piece) });
        }
        Ok(None)
    }
}

impl Controls for ArmyChess {
    fn parse_numbers(&self, args: &mut Args<'_>) -> Result<GameCommand, Problem> {
        match args.cells() {
            Ok(cells) if cells.len() == 1 => Ok(ArmyCommand::Play(Turn::Flip(cells[0])).into()),
            Ok(cells) if cells.len() == 2 => {
                Ok(ArmyCommand::Play(Turn::Move(cells[0], cells[1])).into())
            }
            Err(problem) if args.typed_cells.cells.is_empty() => Err(problem),
            _ => Err(ArmyRefusal::ArmyNumbers.into()),
        }
    }

    fn parse_alias(&self, name: &str, args: &mut Args<'_>) -> Option<Result<GameCommand, Problem>> {
        (name == "open").then(|| match args.cells()?[..] {
            [cell] => Ok(ArmyCommand::Play(Turn::Flip(cell)).into()),
            _ => Err(ArmyRefusal::ArmyNumbers.into()),
        })
    }

    fn click(&mut self, button: Button, cell: Cell) -> Option<Click> {
        let square = self.history.game().square(cell)?;
        let selected = match self.selected.take() {
            Some(Selection::ToSacrifice(at)) if button == Button::Middle => {
                let turn = Turn::Sacrifice(at);
                return Some(Click::new(ArmyCommand::Play(turn), turn.to_string()));
            }
            Some(Selection::ToSacrifice(_)) => return None,
            Some(Selection::ToMove(from)) => Some(from),
            None => None,
        };
        let side = self.history.game().turn();
        let is_own = matches!(square, Square::Up(piece) if piece.side() == Some(side));
        let turn = match (button, selected) {
            (Button::Right | Button::Flag, _) => return None,
            (Button::Middle, _) => {
                let at = selected?;
                let line = format!("{}?", Turn::Sacrifice(at));
                return Some(Click::new(ArmyCommand::AskSacrifice(at), line));
            }
            // A flip reveals a piece for good, so with a piece selected a stray click only deselects.
            (Button::Left, Some(from)) if from == cell || square == Square::FaceDown => {
                return None;
            }
            (Button::Left, None) if square == Square::FaceDown => Turn::Flip(cell),
            (Button::Left, Some(from)) if !is_own => Turn::Move(from, cell),
            (Button::Left, _) => {
                return Some(Click::new(ArmyCommand::Select(cell), format!("moves {cell}")));
            }
        };
        Some(Click::new(ArmyCommand::Play(turn), turn.to_string()))
    }

    fn execute(&mut self, command: &OwnCommand, cx: &mut Context<'_>) -> CommandResult {
        let OwnCommand::Army(command) = command else {
            return Err(command.refusal_in_other_game().into());
        };
        match *command {
            ArmyCommand::Moves(cell) => self.list_turns(cell, cx.reply),
            ArmyCommand::Pieces => {
                squares::write_pieces(self.history.game(), cx.reply);
                Ok(None)
            }
            _ if self.stage() == Stage::Over => Err(Refusal::GameOver.into()),
            ArmyCommand::Select(cell) => {
                cx.reply.answer(self.select(cell));
                Ok(None)
            }
            ArmyCommand::AskSacrifice(cell) => self.ask_to_sacrifice(cell, cx.reply),
            ArmyCommand::Play(Turn::Draw) => self.offer_draw(cx),
            ArmyCommand::Play(turn) => self.play_turn(turn, cx),
            ArmyCommand::Accept if self.has_offer() => self.play_turn(Turn::Draw, cx),
            ArmyCommand::Decline if self.has_offer() => {
                self.offer = false.into();
                cx.reply.say(ArmyNote::Declined);
                Ok(None)
            }
            ArmyCommand::Accept | ArmyCommand::Decline => Err(ArmyRefusal::NoOffer.into()),
        }
    }

    fn preview(&mut self, command: &OwnCommand) -> Result<Option<Words>, Problem> {
        let OwnCommand::Army(command) = command else {
            return Err(command.refusal_in_other_game().into());
        };
        let turn = match *command {
            ArmyCommand::Moves(Some(cell)) => {
                return Problem::unless_on_board(cell, SIZE).map(|()| None);
            }
            ArmyCommand::Moves(None) | ArmyCommand::Pieces => return Ok(None),
            _ if self.stage() == Stage::Over => return Err(Refusal::GameOver.into()),
            ArmyCommand::Play(turn) => turn,
            ArmyCommand::Select(_) => return Ok(None),
            _ if self.has_offer() => return Ok(None),
            _ => return Err(ArmyRefusal::NoOffer.into()),
        };
        let game = self.history.game();
        // Whether a turn is legal shows on the board. What it would reveal is not looked at.
        game.clone().play(turn).map_err(problem)?;
        Ok(Some(Box::new(match turn {
            Turn::Flip(cell) => ArmyNote::WillFlip { cell },
            Turn::Move(from, to) => match game.square(to) {
                Some(Square::Up(target)) => {
                    ArmyNote::WillAttack { from, target: Named(target), to }
                }
                _ => ArmyNote::WillMove { from, to },
            },
            _ => return Ok(None),
        })))
    }

    fn check_common(&self, command: &GameCommand) -> Outcome {
        match command {
            GameCommand::Hint if self.stage() == Stage::Over => Err(Refusal::NothingToAsk.into()),
            _ => Ok(()),
        }
    }

    fn hint(&self, cx: &mut Context<'_>) -> Outcome {
        let view = self.history.game().view();
        let seed = cx.metadata.origin.seed().unwrap_or_default();
        let decision =
            army::decide(&view, Level::Hard.nodes(), seed).ok_or(Refusal::NothingToAsk)?;
        let turn = decision.turn;
        let motive = army::motive(&view, decision);
        let command = command_text(turn);
        if army::should_draw(&view, self.players) {
            let name = if self.has_offer() { "accept" } else { "draw" };
            cx.reply.answer(ArmyNote::DrawHint { draw: CommandText(name.to_owned()), command });
            cx.reply.field(|| Field::new("advice", name));
        } else {
            cx.reply.answer(ArmyNote::Hint { command, motive });
        }
        cx.reply.field(|| Field::new("hint", turn.to_string()));
        cx.take_help_before_the_end(Note::Assisted);
        Ok(())
    }

    fn peek(&self, cx: &mut Context<'_>) -> Outcome {
        squares::write_deal(&self.history.game().answer(), cx.reply);
        cx.take_help_before_the_end(Note::GivesAway);
        Ok(())
    }

    fn after_line(&mut self) {
        self.selected = self.next_selected.take();
    }
}

impl Steps for ArmyChess {
    fn history(&self) -> &dyn AnyHistory {
        &self.history
    }

    fn history_mut(&mut self) -> &mut dyn AnyHistory {
        self.offer.take();
        &mut self.history
    }

    /// The computer's opening turn is not the player's to take back.
    fn fixed_steps(&self) -> usize {
        self.history.steps().take_while(|step| step.author == Author::Machine).count()
    }

    fn stage(&self) -> Stage {
        match self.history.game().ending() {
            Some(_) => Stage::Over,
            None if self.history.moves().is_empty() => Stage::Waiting,
            None => Stage::UnderWay,
        }
    }

    fn restart(&mut self, cx: &mut Context<'_>) -> CommandResult {
        self.play_turn(Turn::Restart, cx)
    }

    fn copy(&self) -> Box<dyn Playable> {
        Self::boxed(self.history.clone(), self.players)
    }

    fn move_effects(&self) -> Vec<Option<Words>> {
        let told = |(side, event)| Note::Narrated { told: Box::new(Told(side, event)) };
        self.history.game().events_since(0).map(|it| Some(Box::new(told(it)) as Words)).collect()
    }
}

impl Saving for ArmyChess {
    fn heading(&self) -> String {
        save::army::heading(self.history.game(), self.players)
    }

    fn header(&self) -> save::Header {
        save::army::header(self.history.game(), self.players)
    }

    /// Both sides are played by the script, since the computer's choices may change.
    fn script_moves(&self, _: &save::Metadata) -> Result<Vec<String>, Problem> {
        let deal = formats::write_deal(self.history.game().deal(), Players::Two);
        let rows = deal.lines().map(|row| row.split_whitespace().collect::<Vec<_>>().join(" "));
        let mut lines = vec![format!("board {}", rows.collect::<Vec<_>>().join("/"))];
        for &turn in self.history.moves() {
            lines.push(turn.to_string());
            if turn == Turn::Draw {
                lines.push("accept".to_owned());
            }
        }
        Ok(lines)
    }
}
