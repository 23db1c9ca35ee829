//! `help`: the list of commands, each command's entry, and the topics.

use super::menu::list_settings;
use super::table::{COMMANDS, entries, find, guides};
use crate::console::command::{CommandSpec, Group};
use crate::console::game::Board;
use crate::console::reply::{Outcome, Reply};
use crate::console::settings::Choices;
use crate::console::words::{HelpNote, List, Refusal, Say, UserText, Voice, vocabulary};

const GROUPS: [(Group, HelpNote); 8] = [
    (Group::Play, HelpNote::Play),
    (Group::Game, HelpNote::Game),
    (Group::See, HelpNote::See),
    (Group::Coach, HelpNote::Coach),
    (Group::Learn, HelpNote::Learn),
    (Group::Files, HelpNote::Files),
    (Group::Army, HelpNote::Army),
    (Group::Other, HelpNote::Other),
];

fn overview(voice: Voice) -> String {
    let name = |entry: &CommandSpec| {
        voice.pick(entry.names[0].to_owned(), format!("{}/{}", entry.chinese[0], entry.names[0]))
    };
    let line = |(group, title): (Group, HelpNote)| {
        let mut members: Vec<&CommandSpec> =
            entries().filter(|entry| entry.group == group).collect();
        // Apart from the moves, what every game has comes first.
        let is_shared =
            |entry: &CommandSpec| COMMANDS.iter().any(|shared| shared.names == entry.names);
        if group == Group::Play {
            members.sort_by_key(|entry| is_shared(entry));
        } else {
            members.sort_by_key(|entry| !is_shared(entry));
        }
        let names: Vec<String> = members.into_iter().map(name).collect();
        let rows: Vec<String> = names.chunks(voice.pick(8, 5)).map(|row| row.join("  ")).collect();
        format!("{}  {}", title.say(voice), rows.join("\n      "))
    };
    format!("{}\n{}", GROUPS.map(line).join("\n"), HelpNote::More.say(voice))
}

/// Writes the help on a topic. The current game's own explanation is preferred, if it has one.
pub(super) fn help(typed: &str, game: Option<&dyn Board>, reply: &mut Reply) -> Outcome {
    let topic = vocabulary::english(typed);
    if let Some(words) = game.and_then(|game| game.explain(topic)) {
        reply.answer(words);
        return Ok(());
    }
    // Some words that commands take are commands too.
    let entry = find(typed).or_else(|| find(topic)).or_else(|| find(topic.strip_suffix('s')?));
    let name = entry.map_or(topic, |entry| entry.names[0]);
    let guide = |name: &str| guides().find(|&&(known, _)| known == name);
    // A topic that draws boards has a second version in words, for screen readers.
    let aloud = if reply.settings.reader { guide(&format!("{name}-aloud")) } else { None };
    if topic == "grade" || topic == "grades" {
        return help("patterns", None, reply);
    } else if topic == "all" || topic == "commands" {
        reply.answer(overview(reply.settings.lang.into()));
    } else if let Some(&(_, guide)) = aloud.or_else(|| guide(topic)).or_else(|| guide(name)) {
        reply.answer(guide);
    } else if let Some(&CommandSpec { usage, about, names, chinese, .. }) = entry {
        let (own, other) =
            Voice::from(reply.settings.lang).pick((names, chinese), (chinese, names));
        let others = List::of(own[1..].iter().chain(other).copied());
        reply.answer(HelpNote::Entry { usage, about, others });
    } else {
        match Choices::named(topic) {
            Ok(choices) if choices.values[0].1.is_rule() => return help("rules", None, reply),
            Ok(_) => list_settings(reply),
            Err(_) => return Err(Refusal::NoSuchTopic { word: UserText::word(typed) }.into()),
        }
    }
    Ok(())
}
