//! `expect error CODE LINE`, which checks that a line is rejected.

use super::state::Shell;
use crate::console::reply::{Outcome, Reply};
use crate::console::words::{Note, Problem, Refusal};

/// LINE may be another `expect error`. This limit keeps that from overflowing the stack.
const MOST_DEPTH: usize = 8;

impl Shell {
    /// Whatever the line does to the game stays done, whether or not the check holds.
    pub(super) fn expect_error(
        &mut self,
        expected: &'static str,
        line: &str,
        reply: &mut Reply,
    ) -> Outcome {
        if self.depth == MOST_DEPTH {
            return Err(Refusal::NestedTooDeep.into());
        }
        let activity_before = self.activity;
        let mut answer = Reply::new(reply.mode, reply.settings);
        self.depth += 1;
        let outcome = self.execute_line(line, &mut answer);
        self.depth -= 1;

        let took_effect = outcome.is_ok();
        let rejection = match outcome {
            Ok(()) => {
                *reply = answer;
                reply.stopped.take()
            }
            Err(problem) => {
                self.activity = activity_before;
                Some(problem)
            }
        };
        let failure = match rejection {
            Some(problem) if problem.code.name() == expected => {
                reply.say(Note::AsExpected);
                return Ok(());
            }
            Some(Problem { code, words }) => {
                Refusal::WrongError { expected, found: code.name(), message: words }
            }
            None => Refusal::NotRejected { expected },
        };
        if !took_effect {
            return Err(failure.into());
        }
        reply.stopped = Some(failure.into());
        Ok(())
    }
}
