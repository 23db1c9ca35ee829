//! `--update`: puts new rows under the `expect board` lines of a script, and changes no other byte.

use std::ops::Range;

/// New rows for the lines below one `expect board`.
pub(super) struct Update {
    /// The numbers of the old rows' lines, from 1. The range is empty if there were none.
    pub(super) lines: Range<usize>,
    /// They are ASCII, which is spelt alike in UTF-8 and GBK.
    pub(super) rows: Vec<String>,
}

/// The script with all the updates, which are in the order of their lines.
pub(super) fn updated(script: &[u8], updates: &[Update]) -> Vec<u8> {
    // Only a byte order mark makes a script UTF-16, so the mark tells how ASCII is spelt.
    let spell: fn(u8) -> Vec<u8> = match script {
        [0xFF, 0xFE, ..] => |ascii| vec![ascii, 0],
        [0xFE, 0xFF, ..] => |ascii| vec![0, ascii],
        _ => |ascii| vec![ascii],
    };
    let (space, tab, newline) = (spell(b' '), spell(b'\t'), spell(b'\n'));
    let mut lines = split_lines(script, &spell(b'\r'), &newline);
    let usual_end =
        lines.first().map(|line| line.end.clone()).filter(|end| !end.is_empty()).unwrap_or(newline);
    for Update { lines: numbers, rows } in updates.iter().rev() {
        let old = numbers.start - 1..numbers.end - 1;
        let indents = lines[old.clone()].iter().map(|row| {
            let units = row.text.chunks(space.len());
            units.take_while(|unit| *unit == space || *unit == tab).collect::<Vec<_>>().concat()
        });
        // The column labels of a pasted board are indented further than its rows.
        let indent = indents.min_by_key(Vec::len).unwrap_or_default();
        // A file that has no line end after its last line still has none.
        let last_end = lines[old.end - 1].end.clone();
        let command = &mut lines[old.start - 1];
        if command.end.is_empty() {
            command.end.clone_from(&usual_end);
        }
        let line = |row: &String| Line {
            text: indent.iter().copied().chain(row.bytes().flat_map(spell)).collect(),
            end: command.end.clone(),
        };
        let mut new: Vec<Line> = rows.iter().map(line).collect();
        if let Some(last) = new.last_mut() {
            last.end = last_end;
        }
        lines.splice(old, new);
    }
    lines.into_iter().flat_map(|line| [line.text, line.end]).flatten().collect()
}

#[derive(Default)]
struct Line {
    text: Vec<u8>,
    /// LF, CRLF or CR. The last line may have none.
    end: Vec<u8>,
}

fn split_lines(script: &[u8], cr: &[u8], lf: &[u8]) -> Vec<Line> {
    let mut lines = Vec::new();
    let mut line = Line::default();
    for unit in script.chunks(lf.len()) {
        let completes_crlf = line.end == cr && unit == lf;
        if !line.end.is_empty() && !completes_crlf {
            lines.push(std::mem::take(&mut line));
        }
        if unit == cr || unit == lf { &mut line.end } else { &mut line.text }.extend(unit);
    }
    lines.push(line);
    lines
}
