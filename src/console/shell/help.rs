//! `help`: the list of commands, each command's entry, and the topics.

use super::table::{COMMANDS, entries, find, guides, is_for_game};
use crate::console::command::{CommandSpec, Group};
use crate::console::game::Board;
use crate::console::reply::{Outcome, Reply};
use crate::console::settings::screen;
use crate::console::words::{
    HelpNote, List, Localized, Refusal, Say, TOPIC_WORDS, UserText, Voice, padded, vocabulary,
};
use unicode_width::UnicodeWidthStr;

const GROUPS: [(Group, HelpNote); 10] = [
    (Group::Army, HelpNote::Army),
    (Group::Play, HelpNote::Play),
    (Group::Game, HelpNote::Game),
    (Group::See, HelpNote::See),
    (Group::Coach, HelpNote::Coach),
    (Group::Learn, HelpNote::Learn),
    (Group::Listen, HelpNote::Listen),
    (Group::Files, HelpNote::Files),
    (Group::Scripts, HelpNote::Scripts),
    (Group::Other, HelpNote::Other),
];

/// The spaces between two columns of the list of commands.
const GAP: usize = 2;

/// The commands for `help all`. A script gets every one, and the prompt those of the present game.
fn listed_commands(board: Option<&dyn Board>, reply: &Reply) -> Vec<&'static CommandSpec> {
    let is_wanted_at_prompt = |entry: &CommandSpec| match entry.group {
        Group::Files | Group::Scripts => false,
        Group::Listen if !reply.settings.reader => false,
        Group::Learn => !is_army(board),
        _ => is_for_game(entry, board),
    };
    let mut listed: Vec<&CommandSpec> =
        entries().filter(|entry| !reply.mode.is_terminal() || is_wanted_at_prompt(entry)).collect();
    // Apart from the moves, what every game has comes first.
    listed.sort_by_key(|entry| {
        let is_shared = COMMANDS.iter().any(|shared| shared.names == entry.names);
        if entry.group == Group::Play { is_shared } else { !is_shared }
    });
    listed
}

fn is_army(board: Option<&dyn Board>) -> bool {
    board.is_some_and(|board| board.keyword() == "army")
}

/// Writes the names of the commands in columns, under their groups.
fn write_overview(board: Option<&dyn Board>, reply: &mut Reply) {
    let voice = Voice::from(reply.settings.lang);
    let listed = listed_commands(board, reply);
    let name = |entry: &CommandSpec| {
        voice.pick(entry.names[0].to_owned(), format!("{}/{}", entry.chinese[0], entry.names[0]))
    };
    let title_width = GAP + GROUPS.iter().map(|it| it.1.say(voice).width()).max().unwrap_or(0);
    let name_width = GAP + listed.iter().map(|entry| name(entry).width()).max().unwrap_or(0);
    let columns = (reply.mode.screen().width.saturating_sub(title_width) / name_width).max(1);
    for (group, title) in GROUPS {
        let members = listed.iter().filter(|entry| entry.group == group);
        let names: Vec<String> = members.map(|entry| padded(&name(entry), name_width)).collect();
        for (place, row) in names.chunks(columns).enumerate() {
            let title = if place == 0 { title.say(voice) } else { String::new() };
            reply.answer(padded(&title, title_width) + row.concat().trim_end());
        }
    }
    let game = if is_army(board) {
        Localized("minesweeper", "扫雷")
    } else {
        Localized("army", "军旗")
    };
    reply.answer(HelpNote::More { game });
}

fn guide(name: &str, reply: &Reply) -> Option<Localized> {
    let named = |name: &str| guides().find(|guide| guide.0 == name).map(|guide| guide.1);
    // A topic that draws boards has a second version in words, for screen readers.
    let aloud = if reply.settings.reader { named(&format!("{name}-aloud")) } else { None };
    aloud.or_else(|| named(name))
}

fn write_entry(entry: &CommandSpec, reply: &mut Reply) {
    let &CommandSpec { usage, about, names, chinese, .. } = entry;
    let (own, other) = Voice::from(reply.settings.lang).pick((names, chinese), (chinese, names));
    let others = List::of(own[1..].iter().chain(other).copied());
    reply.answer(HelpNote::Entry { usage, about, others });
}

fn command_with_keyword(word: &str) -> Option<&'static CommandSpec> {
    entries().find(|entry| entry.extras.keywords.split_whitespace().any(|it| it == word))
}

/// Writes the help on a topic. The current game's own explanation is preferred, if it has one.
pub(super) fn help(typed: &str, board: Option<&dyn Board>, reply: &mut Reply) -> Outcome {
    let word = vocabulary::english(typed);
    if let Some(words) = board.and_then(|board| board.explain(word)) {
        reply.answer(words);
        return Ok(());
    }
    let topic = TOPIC_WORDS.iter().find(|it| it.1.contains(&word)).map_or(word, |it| it.0);
    // Some words that commands take are commands too.
    let entry = find(typed).or_else(|| find(topic)).or_else(|| find(topic.strip_suffix('s')?));
    if topic == "all" {
        write_overview(board, reply);
    } else if let Some(guide) = guide(topic, reply).or_else(|| guide(entry?.names[0], reply)) {
        reply.answer(guide);
        if topic == "lessons" {
            reply.choose_with("learn");
        }
    } else if let Some(entry) = entry {
        write_entry(entry, reply);
    } else if let Some(is_rule) = screen::is_rule(topic) {
        if is_rule {
            return help("rules", None, reply);
        }
        screen::list(reply);
    } else if let Some(entry) = command_with_keyword(topic) {
        write_entry(entry, reply);
    } else {
        return Err(Refusal::NoSuchTopic { word: UserText::word(typed) }.into());
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use crate::console::test_shell::TestShell;

    #[test]
    fn the_prompt_lists_only_the_present_games_commands() {
        let home = tempfile::tempdir().unwrap();
        let mut shell = TestShell::start(home.path(), "");
        for (start, own, foreign) in [("new", "chord", "flip"), ("army two", "flip", "chord")] {
            shell.ask(start);
            let help = shell.ask("help all");
            let lists = |name| help.split_whitespace().any(|word| word == name);
            assert!(lists(own) && lists("undo"), "{help}");
            assert!(![foreign, "save", "expect", "look"].into_iter().any(lists), "{help}");
        }
    }
}
