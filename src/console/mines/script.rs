//! The lines with which `script` plays a game again, step for step.

use super::clause::problem;
use super::fixed_mines::with_fixed_mines;
use super::game::Minesweeper;
use crate::console::words::{Problem, Refusal};
use crate::save::Metadata;
use mineline::formats;
use mineline::history::{Author, History, Step};
use mineline::mines::{Action, First, Game, Move, Rules};

/// The longest line of moves. A longer step goes on in the next line.
const LINE_WIDTH: usize = 100;
/// How many clicks that changed nothing share a line.
const IDLE_CLICKS_A_LINE: usize = 12;
/// Ranges can make billions of clicks that change nothing, and a script has to name each.
const MAX_IDLE_CLICKS: usize = 1_000_000;

fn on_or_off(is_on: bool) -> &'static str {
    if is_on { "on" } else { "off" }
}

/// The lines that play a game so far, whatever options the script is run with.
pub fn moves(mines: &Minesweeper, metadata: &Metadata) -> Result<Vec<String>, Problem> {
    let idle_clicks = metadata.idle_clicks() as usize;
    let Some(daily) = mines.daily() else {
        return whole_game(&mines.history, metadata.origin.seed(), idle_clicks);
    };
    let mut lines = under_rules_of(mines.game(), daily.command());
    lines.extend(steps(&mines.history, mines.setup_steps, idle_clicks)?);
    Ok(lines)
}

/// The lines that start an ordinary game and play it so far. Their mines never move, because a
/// later release may draw other ones.
fn whole_game(
    history: &History<Game>,
    seed: Option<u64>,
    idle_clicks: usize,
) -> Result<Vec<String>, Problem> {
    let game = history.game();
    if game.has_moved_mines() {
        let fixed = with_fixed_mines(history).map_err(|error| problem(error, game))?;
        return whole_game(&fixed, seed, idle_clicks);
    }
    let mut lines = start(game, seed);
    lines.extend(steps(history, 0, idle_clicks)?);
    Ok(lines)
}

/// Every rule that applies to given mines, so that the options of the run that reads it decide none.
fn rule_words(rules: Rules) -> String {
    let grade = rules.grade().map_or(String::new(), |grade| format!(" grade {}", grade.name()));
    format!(
        "first {} win {} no-guess {} auto-chord {}{grade}",
        rules.first().name(),
        rules.win().name(),
        on_or_off(rules.no_guess()),
        on_or_off(rules.auto_chord()),
    )
}

/// `start`, after the settings from which a given board takes its rules.
fn under_rules_of(game: &Game, start: String) -> Vec<String> {
    let rules = game.setup().rules();
    vec![
        format!("set win {}", rules.win().name()),
        format!("set auto-chord {}", on_or_off(rules.auto_chord())),
        start,
    ]
}

/// The lines that start `game`. Mines that are laid are written out, because a later release may
/// deal another no-guess board from the same seed.
fn start(game: &Game, seed: Option<u64>) -> Vec<String> {
    let setup = game.setup();
    let rules = rule_words(setup.rules());
    let Some(mines) = game.layout() else {
        let size = setup.size();
        let seed = seed.map_or(String::new(), |seed| format!(" seed {seed}"));
        return vec![format!(
            "new {} {} {} {rules} guesses {}{seed}",
            size.rows(),
            size.cols(),
            setup.mines(),
            setup.rules().guesses().name()
        )];
    };
    if !game.open_at_start().is_empty()
        && let Some(file) = formats::write_whole_board(game)
    {
        return under_rules_of(game, format!("board\n{file}"));
    }
    let rows = formats::write_layout(mines);
    if setup.rules().first() == First::Any {
        return under_rules_of(game, format!("board\n{rows}"));
    }
    let first = game.first_cell().map_or(String::new(), |cell| format!(" {cell}"));
    vec![format!("dealt{first} {rules}\n{rows}")]
}

/// A line for each step but the first `skipped`, and lines for the clicks that changed nothing.
fn steps(
    history: &History<Game>,
    skipped: usize,
    idle_clicks: usize,
) -> Result<Vec<String>, Refusal> {
    if idle_clicks > MAX_IDLE_CLICKS {
        return Err(Refusal::ScriptTooBig);
    }
    let steps: Vec<_> = history.steps().skip(skipped).collect();
    // Idle clicks count from the last restart. Just after it, there is no flag for `unflag` to lift.
    let last_restart = steps.iter().rposition(|step| step.moves == [Move::Restart]);
    let (earlier, attempt) = steps.split_at(last_restart.map_or(0, |index| index + 1));
    let mut lines: Vec<String> = earlier.iter().map(line).collect();
    for cells in vec!["1 1"; idle_clicks].chunks(IDLE_CLICKS_A_LINE) {
        lines.push(format!("unflag {}  # clicks that changed nothing", cells.join(", ")));
    }
    lines.extend(attempt.iter().map(line));
    Ok(lines)
}

/// A verb checks all its cells before it plays any, which could refuse a chord or a flag that an
/// earlier move of the line made possible. So only cells to open share a verb.
fn line(step: &Step<'_, Move>) -> String {
    let mut text = String::from(if step.author == Author::Machine { "auto " } else { "" });
    let mut line_start = 0;
    let mut before = None;
    for &mv in step.moves {
        let (separator, words) = match (before.replace(mv), mv) {
            (None, _) => ("", mv.to_string()),
            (Some(Move::At(Action::Open, _)), Move::At(Action::Open, cell)) => {
                (", ", cell.to_string())
            }
            _ => (" ", mv.to_string()),
        };
        text += separator;
        // There must be room for the mark that a line goes on, after this move too.
        if text.len() - line_start + words.len() + ", \\".len() > LINE_WIDTH {
            text += "\\\n";
            line_start = text.len();
            text += "  ";
        }
        text += &words;
    }
    text
}
