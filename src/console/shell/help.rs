//! `help`: the list of commands, each command's entry, and the topics.

use super::menu::list_settings;
use super::table::{COMMANDS, entries, find, guides};
use crate::console::command::{Entry, Group};
use crate::console::reply::{Outcome, Reply};
use crate::console::settings::Choices;
use crate::console::words::{HelpNote, Lang, List, Refusal, Say, Typed};

const GROUPS: [(Group, HelpNote); 7] = [
    (Group::Play, HelpNote::Play),
    (Group::Game, HelpNote::Game),
    (Group::See, HelpNote::See),
    (Group::Coach, HelpNote::Coach),
    (Group::Files, HelpNote::Files),
    (Group::Army, HelpNote::Army),
    (Group::Other, HelpNote::Other),
];

fn overview(lang: Lang) -> String {
    let name = |entry: &Entry| {
        lang.pick(entry.names[0].to_owned(), format!("{}/{}", entry.names[0], entry.chinese[0]))
    };
    let line = |(group, title): (Group, HelpNote)| {
        let mut members: Vec<&Entry> = entries().filter(|entry| entry.group == group).collect();
        // Apart from the moves, what every game has comes first.
        let is_shared = |entry: &Entry| COMMANDS.iter().any(|shared| shared.names == entry.names);
        members.sort_by_key(|entry| is_shared(entry) == (group == Group::Play));
        let names: Vec<String> = members.into_iter().map(name).collect();
        let rows: Vec<String> = names.chunks(lang.pick(8, 5)).map(|row| row.join("  ")).collect();
        format!("{}  {}", title.say(lang), rows.join("\n      "))
    };
    let (basics, more) = (HelpNote::Basics.say(lang), HelpNote::More.say(lang));
    format!("{basics}\n\n{}\n{more}", GROUPS.map(line).join("\n"))
}

pub(super) fn help(topic: Option<&str>, reply: &mut Reply) -> Outcome {
    let Some(topic) = topic else {
        reply.answer(overview(reply.settings.lang));
        return Ok(());
    };
    // The words that commands take are folded to their English forms, and some are commands too.
    let entry = find(topic).or_else(|| find(topic.strip_suffix('s')?));
    let name = entry.map_or(topic, |entry| entry.names[0]);
    if let Some(&(_, guide)) = guides().find(|&&(known, _)| known == name) {
        reply.answer(guide);
    } else if let Some(&Entry { usage, about, names, chinese, .. }) = entry {
        let others = List::of(names[1..].iter().chain(chinese).copied());
        reply.answer(HelpNote::Entry { usage, about, others });
    } else {
        match Choices::named(topic) {
            Ok(choices) if choices.values[0].1.is_rule() => return help(Some("rules"), reply),
            Ok(_) => list_settings(reply),
            Err(_) => return Err(Refusal::NoSuchTopic { word: Typed::word(topic) }.into()),
        }
    }
    Ok(())
}
