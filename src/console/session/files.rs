//! `load`, `analyze`, `save` and `export`.

use super::{Outcome, Session};
use crate::console::command::Output;
use crate::console::words::{Note, Problem, Typed};
use crate::store::files;
use mineline::formats::{
    self, Document, Fault, MOST_BYTES, Play, Playthrough, layout, mbf, position, save,
};
use std::io::ErrorKind;
use std::path::Path;

impl Session {
    fn read_file(&self, path: &Path) -> Result<Document, Problem> {
        let file = Typed::path(path);
        let bytes = match files::read_start(path, MOST_BYTES + 1) {
            Ok(bytes) if bytes.len() > MOST_BYTES => return Err(Problem::FileTooBig { file }),
            Ok(bytes) => bytes,
            Err(cause) => return Err(Problem::CannotRead { file, cause }),
        };
        formats::read(&bytes, self.seeds.next).map_err(|error| match error.fault {
            Fault::TooBig => Problem::BoardInFileTooBig { file, error },
            _ => Problem::BadFile { file, error },
        })
    }

    pub(super) fn load(&mut self, path: &Path) -> Outcome {
        match self.read_file(path)? {
            Document::Save(game) => self.begin_given(*game),
            Document::Layout(layout) => {
                self.begin_given(Playthrough::new(Play::Mines(self.history_on(layout)), None))
            }
            Document::Deal(deal, players) => self.begin_army(deal, players, self.seeds.next),
            Document::Position(_) => Err(Problem::NotPlayable { file: Typed::path(path) }),
        }
    }

    pub(super) fn analyze(&mut self, path: &Path) -> Outcome {
        match self.read_file(path) {
            Ok(Document::Position(position)) => self.tell_analysis(position),
            Ok(_) => Err(Problem::NotAPosition { file: Typed::path(path) }),
            Err(Problem::BadFile { file, error }) if error.fault == Fault::NoBoard => {
                Err(Problem::NoPosition { file })
            }
            Err(problem) => Err(problem),
        }
    }

    pub(super) fn save(&mut self, Output { path, overwrite }: &Output) -> Outcome {
        /// Enough of a file to hold its first line, in any encoding.
        const START: usize = 256;
        let (text, file) = (save::write(&self.current()?.game), || Typed::path(path));
        if text.len() > MOST_BYTES {
            return Err(Problem::SaveTooBig);
        }
        match files::read_start(path, START) {
            Ok(start) if !overwrite && !save::is_replaceable(&start) => {
                return Err(Problem::NotASave { file: file() });
            }
            Err(cause) if !overwrite && cause.kind() != ErrorKind::NotFound => {
                return Err(Problem::CannotWrite { file: file(), cause });
            }
            _ => files::replace(path, text.as_bytes())
                .map_err(|cause| Problem::CannotWrite { file: file(), cause })?,
        }
        self.reply.say(Note::Saved { file: file() });
        Ok(())
    }

    pub(super) fn export(&mut self, Output { path, overwrite }: &Output) -> Outcome {
        let (game, file) = (self.mines_game()?, || Typed::path(path));
        let is_named = |extension: &str| {
            path.extension().is_some_and(|named| named.eq_ignore_ascii_case(extension))
        };
        let bytes = match game.layout() {
            _ if is_named("mine") => position::write(game).into_bytes(),
            None => return Err(Problem::NotLaid),
            Some(mines) if is_named("mbf") => mbf::write(mines).ok_or(Problem::MbfTooBig)?,
            Some(mines) => layout::write(mines).into_bytes(),
        };
        let write = if *overwrite { files::replace } else { files::create };
        write(path, &bytes).map_err(|cause| match cause.kind() {
            ErrorKind::AlreadyExists => Problem::FileExists { file: file() },
            _ => Problem::CannotWrite { file: file(), cause },
        })?;
        self.assist_unless_over();
        self.reply.say(Note::Exported { file: file() });
        Ok(())
    }
}
