//! `help`: the list of commands, each command's entry, and the topics.

use super::{GROUPS, all, find, suits};
use crate::console::reply::{Outcome, Reply};
use crate::console::session::Current;
use crate::console::settings::screen;
use crate::console::shell::plan::{Plan, PlanResult};
use crate::console::shell::request::{Command, Request};
use crate::console::words::{
    GUIDES, HelpNote, List, Localized, Refusal, Say, TOPIC_WORDS, UserText, Voice, padded,
    vocabulary,
};
use crate::console::{army, mines};
use unicode_width::UnicodeWidthStr;

/// The spaces between two columns of the list of commands.
const GAP: usize = 2;

pub(super) fn handle(Request { shell, args, reply, .. }: &mut Request<'_>) -> PlanResult {
    // The topic is the rest of the line, since a piece's name may have two words.
    let words = std::iter::from_fn(|| args.peek().is_some().then(|| args.whole_word()));
    match (words.collect::<Vec<_>>().join(" ").as_str(), shell.position()) {
        ("" | "?", Some(Current::Army(_))) => reply.answer(army::words::BASICS),
        ("" | "?", Some(Current::Position(_))) => reply.answer(mines::words::POSITION_BASICS),
        ("" | "?", _) => reply.answer(mines::words::basics()),
        (topic, game) => help(topic, game, reply)?,
    }
    Ok(Plan::answered())
}

pub(super) fn guides() -> impl Iterator<Item = &'static (&'static str, Localized)> {
    mines::words::GUIDES.iter().chain(army::words::GUIDES).chain(GUIDES)
}

/// Writes the names of the commands in columns, under their groups. A script gets every one, and
/// the prompt those that a player of this `game` needs.
fn write_overview(game: Option<&Current>, reply: &mut Reply) {
    let Reply { mode, settings, .. } = *reply;
    let voice = Voice::from(settings.lang);
    let listed = |(group, commands): &'static (HelpNote, &[Command])| {
        let is_needed = match group {
            HelpNote::Files | HelpNote::Scripts => false,
            HelpNote::Listen => settings.reader,
            _ => true,
        };
        commands
            .iter()
            .filter(move |command| !mode.is_terminal() || is_needed && suits(command, game))
    };
    let name = |entry: &Command| {
        voice.pick(entry.names[0].to_owned(), format!("{}/{}", entry.chinese[0], entry.names[0]))
    };
    let title_width = GAP + GROUPS.iter().map(|it| it.0.say(voice).width()).max().unwrap_or(0);
    let name_width =
        GAP + GROUPS.iter().flat_map(listed).map(|entry| name(entry).width()).max().unwrap_or(0);
    let columns = (reply.mode.screen().width.saturating_sub(title_width) / name_width).max(1);
    for group @ (title, _) in &GROUPS {
        let names: Vec<String> =
            listed(group).map(|entry| padded(&name(entry), name_width)).collect();
        for (place, row) in names.chunks(columns).enumerate() {
            let title = if place == 0 { title.say(voice) } else { String::new() };
            reply.answer(padded(&title, title_width) + row.concat().trim_end());
        }
    }
    let game = if let Some(Current::Army(_)) = game {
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

fn write_entry(entry: &Command, reply: &mut Reply) {
    let &Command { usage, about, names, chinese, .. } = entry;
    let (own, other) = Voice::from(reply.settings.lang).pick((names, chinese), (chinese, names));
    let others = List::of(own[1..].iter().chain(other).copied());
    reply.answer(HelpNote::Entry { usage, about, others });
}

fn command_with_keyword(word: &str) -> Option<&'static Command> {
    all().find(|entry| entry.keywords.split_whitespace().any(|it| it == word))
}

/// Writes the help on a topic. The current game's own explanation is preferred, if it has one.
fn help(typed: &str, game: Option<&Current>, reply: &mut Reply) -> Outcome {
    let word = vocabulary::english(typed);
    if let Some(Current::Army(_)) = game
        && let Some(words) = army::words::explain(word)
    {
        reply.answer(words);
        return Ok(());
    }
    let topic = TOPIC_WORDS.iter().find(|it| it.1.contains(&word)).map_or(word, |it| it.0);
    // Some words that commands take are commands too.
    let entry = find(typed).or_else(|| find(topic)).or_else(|| find(topic.strip_suffix('s')?));
    if topic == "all" {
        write_overview(game, reply);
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
