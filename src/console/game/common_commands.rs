//! Carries out and previews the commands that every game has.

use super::change::CommandResult;
use super::content::SessionContent;
use super::context::Context;
use super::playable::Playable;
use super::show::{Showing, show};
use super::{checks, describe, undo};
use crate::console::files::Kind;
use crate::console::game_command::GameCommand;
use crate::console::words::{Column, Lang, Note, Problem, Refusal, UserText, Words};
use crate::save::{self, Metadata, Save};

/// A command that only one game has is passed on to that game.
pub(super) fn execute(
    content: &mut SessionContent,
    command: GameCommand,
    cx: &mut Context<'_>,
) -> CommandResult {
    use SessionContent::{Game, Position};
    match (command, content) {
        (GameCommand::Own(command), content) => return content.board_mut().execute(&command, cx),
        (GameCommand::Show { all: true }, content) => show(content, Showing::Whole, cx),
        (GameCommand::Show { all: false }, content) => show(content, Showing::Asked, cx),
        (GameCommand::View(cell), content) => {
            Problem::unless_on_board(cell, content.board().size())?;
            cx.focus.centre = Some(cell);
            if cx.reply.settings.reader {
                describe::look(content.board(), cell, cx.reply)?;
            } else {
                show(content, Showing::Asked, cx);
            }
        }
        (GameCommand::Peek, content) => content.board().peek(cx)?,
        (GameCommand::Hint, content) => content.board().hint(cx)?,
        (GameCommand::Look(cell), content) => describe::look(content.board(), cell, cx.reply)?,
        (GameCommand::Row(row), content) => describe::row(content.board(), row, cx.reply)?,
        (GameCommand::Col(col), content) => describe::column(content.board(), col, cx.reply)?,
        (GameCommand::Expect(what), content) => {
            checks::check(content.board(), &what, cx.reply.settings.lang)?;
            cx.reply.say(Note::AsExpected);
        }

        (GameCommand::Restart, Game(game)) => return undo::restart(&mut **game, cx),
        (GameCommand::Undo(steps), Game(game)) => return undo::undo(&mut **game, steps, cx),
        (GameCommand::Redo(steps), Game(game)) => return undo::redo(&mut **game, steps, cx),
        // The session handles `Seek` itself, because it holds the position that is looked back at.
        (GameCommand::Replay | GameCommand::Seek(_), Game(game)) => {
            undo::list_moves(&**game, cx.reply)
        }
        (GameCommand::Script(output), Game(game)) => {
            checks::script(&**game, cx.metadata, output.as_ref(), cx.reply)?;
            cx.take_help_before_the_end(Note::GivesAway);
        }
        (GameCommand::Save(output), Game(game)) => {
            let (text, save) = save_of(&**game, cx.metadata)?;
            let done = Note::Saved { file: UserText::path(&output.path) };
            let kind = Kind::Save(&save, &cx.metadata.own_saves);
            output.write(kind, text.as_bytes(), done, cx.reply)?;
            cx.metadata.own_saves.extend(save.checksum());
        }

        (GameCommand::Restart, Position(_)) => return Err(Refusal::OnlyAPosition.into()),
        (GameCommand::Undo(_), Position(_)) => return Err(Refusal::NothingToUndo.into()),
        (GameCommand::Redo(_), Position(_)) => return Err(Refusal::NothingToRedo.into()),
        (GameCommand::Replay | GameCommand::Seek(_), Position(_)) => cx.reply.answer(Note::NoMoves),
        (GameCommand::Script(_) | GameCommand::Save(_), Position(_)) => {
            return Err(Refusal::NothingToWrite.into());
        }
    }
    Ok(None)
}

fn save_of(game: &dyn Playable, metadata: &Metadata) -> Result<(String, Save), Refusal> {
    let text = save::write(&game.header(), game.history(), metadata);
    let save = Save::read(text.as_bytes()).map_err(|_| Refusal::NothingToWrite)?;
    Ok((text, save))
}

/// What a command would do, or why it would be refused. `None` means that its help says it all.
pub(super) fn preview(
    content: &mut SessionContent,
    command: &GameCommand,
    metadata: &Metadata,
    lang: Lang,
) -> Result<Option<Words>, Problem> {
    content.board().check_common(command)?;
    let size = content.board().size();
    match *command {
        GameCommand::Own(ref command) => return content.board_mut().preview(command),
        GameCommand::Undo(steps) => {
            let moves = undo::moves_to_undo(content.game().ok_or(Refusal::NothingToUndo)?)?;
            let note =
                if steps == 1 { Note::WillUndo { moves } } else { Note::WillUndoSteps { steps } };
            return Ok(Some(Box::new(note)));
        }
        GameCommand::Redo(steps) => {
            let moves = undo::moves_to_redo(content.game().ok_or(Refusal::NothingToRedo)?)?;
            let note =
                if steps == 1 { Note::WillRedo { moves } } else { Note::WillRedoSteps { steps } };
            return Ok(Some(Box::new(note)));
        }
        GameCommand::View(cell) | GameCommand::Look(cell) => Problem::unless_on_board(cell, size)?,
        GameCommand::Row(row) if !(1..=size.rows()).contains(&row) => {
            return Err(Refusal::NoSuchRow { row, rows: size.rows() }.into());
        }
        GameCommand::Col(col) if !(1..=size.cols()).contains(&col) => {
            let last = Column(size.cols());
            return Err(Refusal::NoSuchColumn { col: Column(col), first: Column(1), last }.into());
        }
        GameCommand::Expect(ref what) => checks::check(content.board(), what, lang)?,
        GameCommand::Save(ref output) if output.path.exists() => {
            let (_, save) = save_of(content.game().ok_or(Refusal::NothingToWrite)?, metadata)?;
            output.check(Kind::Save(&save, &metadata.own_saves))?
        }
        GameCommand::Script(ref output) => {
            checks::check_script_size(size)?;
            if let Some(output) = output {
                output.check(Kind::Script)?;
            }
        }
        _ => {}
    }
    Ok(None)
}
