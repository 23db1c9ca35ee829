//! The first step: strips the frame, which is found from shape alone. Where a line or a column
//! could be either frame or cells, both results are given.

use super::block::Block;
use super::labels::{column_labels, first_label, is_count, last_label};
use super::line::{Line, STROKES};
use crate::formats::text::{is_separator, tokens};
use crate::formats::{Fault, FileError, Meaning, symbols};

/// The rows of a grid without their frame, and what the frame said.
#[derive(Clone, Default)]
pub(super) struct Body {
    /// With the blank lines among and beside them, which may be rows of spaces.
    pub(super) rows: Vec<Line>,
    pub(super) facts: Facts,
}

#[derive(Clone, Default)]
pub(super) struct Facts {
    /// The rows and columns that the heading may mean, each with the total that it then gives.
    /// The usual meaning is first.
    pub(super) sizes: Vec<((usize, usize), Option<usize>)>,
    pub(super) total: Option<usize>,
    /// Whether the total is a number that stands alone, and may be the side of a square instead.
    pub(super) is_total_bare: bool,
    /// Whether there is a header `WIDTHxHEIGHTxMINES`.
    pub(super) has_header: bool,
    /// Whether there is that header, or a line such as `Mines 10`.
    pub(super) announces_position: bool,
    /// The number of column labels.
    pub(super) labels: Option<usize>,
    /// Whether the first of them is 0, which may stand over the row labels.
    pub(super) may_have_corner: bool,
    has_row_labels: bool,
    /// How many headings and sets of labels were stripped.
    pub(super) parts: usize,
    /// The lines of text that were left out.
    pub(super) skipped: Vec<usize>,
    /// The first of them below the grid.
    pub(super) text_below: Option<usize>,
}

/// Every way to strip the frame.
pub(super) fn bodies(block: Block<'_>) -> Vec<Body> {
    let mut whole = Body { rows: block.grid.to_vec(), ..Body::default() };
    for line in block.above.iter().chain(block.below).filter(|line| line.is_filled()) {
        let is_above = line.number <= block.grid[0].number;
        if let (Some(total), None) = (line.total(), whole.facts.total) {
            (whole.facts.total, whole.facts.announces_position) = (Some(total), true);
        } else if !(is_above && whole.facts.read_header(line)) {
            whole.facts.skip(line, !is_above);
        }
    }
    let steps: [fn(&Body) -> Option<Body>; 8] = [
        without_figure,
        |body| without_heading(body, 1),
        |body| without_heading(body, 2),
        without_column_labels,
        |body| without_row_labels(body, first_label),
        // One or two digits at the right count by chance, unless they repeat the labels at the left.
        |body| {
            without_row_labels(body, last_label)
                .filter(|it| it.rows.len() > 2 || body.facts.has_row_labels)
        },
        without_wall,
        without_doubtful_rules,
    ];
    let mut bodies = vec![whole];
    for step in steps {
        let stripped: Vec<Body> = bodies.iter().filter_map(step).collect();
        bodies.extend(stripped);
    }
    bodies.into_iter().map(without_rules).collect()
}

impl Facts {
    fn skip(&mut self, line: &Line, is_below: bool) {
        self.skipped.push(line.number);
        let is_rule = ["---", "==="].iter().any(|end| line.text.trim().starts_with(end));
        if is_below && !is_rule && self.text_below.is_none_or(|first| line.number < first) {
            self.text_below = Some(line.number);
        }
    }

    fn read_header(&mut self, line: &Line) -> bool {
        let Some(&[cols, rows, mines]) = line.crossed_numbers().as_deref() else { return false };
        self.sizes = vec![((rows, cols), Some(mines))];
        (self.has_header, self.announces_position) = (true, true);
        true
    }
}

impl Body {
    /// The lines that are neither blank nor drawn, with their indexes.
    fn filled(&self) -> Vec<(usize, &Line)> {
        self.rows.iter().enumerate().filter(|(_, it)| it.is_filled()).collect()
    }

    /// The characters that rules are drawn with, apart from those that the rows have.
    fn foreign_strokes(&self) -> Vec<char> {
        let filled = self.filled();
        STROKES.chars().filter(|&c| !filled.iter().any(|(_, row)| row.text.contains(c))).collect()
    }

    fn with_rows(&self, rows: &[Line]) -> Self {
        Self {
            rows: rows.to_vec(),
            facts: Facts { parts: self.facts.parts + 1, ..self.facts.clone() },
        }
    }
}

/// A date or a long number above the grid is a title.
fn without_figure(body: &Body) -> Option<Body> {
    let [(at, line), .., (_, row)] = body.filled()[..] else { return None };
    let is_figure = line.symbols().all(|c| c.is_ascii_digit() || "-/.:".contains(c))
        && line.text.trim().starts_with(['1', '2'])
        && ["19", "20"].iter().any(|century| line.text.contains(century))
        && (4..20).contains(&line.width())
        && line.width().abs_diff(row.width()) > 1;
    let mut body = is_figure.then(|| body.with_rows(&body.rows[at + 1..]))?;
    body.facts.skip(line, false);
    Some(body)
}

/// The first `count` lines may give the size, the side or the total of mines.
fn without_heading(body: &Body, count: usize) -> Option<Body> {
    let filled = body.filled();
    let (heading, rest) = filled
        .split_at_checked(count)
        .filter(|_| body.facts.sizes.is_empty() && !body.facts.is_total_bare)?;
    let (at, last) = heading[count - 1];
    let numbers = |(_, line): &(usize, &Line)| {
        let numbers = line.numbers().or_else(|| line.crossed_numbers())?;
        let is_cells =
            line.text.contains('|') || line.text.trim().starts_with('0') && line.width() > 1;
        (!is_cells).then_some(numbers)
    };
    let numbers: Vec<Vec<usize>> = heading.iter().map(numbers).collect::<Option<_>>()?;
    let is_row_wide = rest.first().is_some_and(|(_, row)| row.width() == last.width());
    let indent = |line: &Line| line.text.len() - line.text.trim_start().len();
    let either = |rows, cols, total| vec![((rows, cols), total), ((cols, rows), total)];
    let mut body = body.with_rows(&body.rows[at + 1..]);
    let facts = &mut body.facts;
    match numbers.iter().map(Vec::as_slice).collect::<Vec<_>>()[..] {
        [_] if facts.read_header(last) => {}
        [&[rows, cols]] | [&[_], &[rows, cols]] => {
            facts.sizes = either(rows, cols, None);
            facts.sizes.push(((rows, rows), Some(cols)));
        }
        [&[rows, cols, total]] | [&[rows, cols], &[total]] => {
            facts.sizes = either(rows, cols, Some(total))
        }
        [&[side], &[total]] => facts.sizes = either(side, side, Some(total)),
        [&[total]] if !is_row_wide && indent(last) <= rest.first().map_or(0, |it| indent(it.1)) => {
            (facts.total, facts.is_total_bare) = (Some(total), true)
        }
        _ => return None,
    }
    // What follows the stated rows in another shape is no row, such as the closing `0 0`.
    let Some(&((rows, _), _)) = body.facts.sizes.first() else { return Some(body) };
    let is_moves = |line: &Line| {
        line.numbers().is_some_and(|it| it.len() > 1) && column_labels(line).is_none_or(|it| it < 3)
    };
    let rest = &rest[usize::from(rest.first().is_some_and(|it| column_labels(it.1) > Some(2)))..];
    let shape = |line: &Line| tokens(&line.text).count();
    let end = match (rest, rest.get(rows.saturating_sub(1)..)) {
        (_, Some(&[(_, row), (end, next), ..])) if shape(row) != shape(next) && is_moves(next) => {
            end
        }
        (&[.., (_, row), (end, last)], _)
            if last.text.trim() == "0 0" && (rest.len() == rows + 1 || shape(row) != 2) =>
        {
            end
        }
        _ => return Some(body),
    };
    for line in body.rows.split_off(end - at - 1) {
        if !line.is_blank() && line.numbers() != Some(vec![0, 0]) {
            body.facts.skip(&line, true);
        }
    }
    Some(body)
}

/// Column labels may stand above the grid, below it or both, with lines of tens over them.
fn without_column_labels(body: &Body) -> Option<Body> {
    let filled = body.filled();
    let is_tens = |line: &Line| line.symbols().all(|c| c.is_ascii_digit());
    let is_labels = |at: usize| {
        column_labels(filled[at].1).is_some_and(|count| count > 9 || at == 0)
            && filled[..at].iter().all(|(_, line)| is_tens(line) && line.text.starts_with(' '))
    };
    let height = (0..filled.len().min(4)).rfind(|&at| is_labels(at)).map_or(0, |at| at + 1);
    let (header, rest) = filled.split_at(height);
    let footer = &rest[rest.len().checked_sub(height.max(1))?..];
    let (_, labels) = header.last().or(footer.last())?;
    let has_footer = footer.iter().zip(header).all(|(a, b)| a.1.symbols().eq(b.1.symbols()))
        && (footer.len() < rest.len() || height == 0);
    let mut start = header.last().map_or(0, |&(at, _)| at + 1);
    // In a Markdown table, the line under the labels is always a rule.
    start += usize::from(
        height > 0
            && body.rows[start].is_drawn()
            && labels.text.trim_start().starts_with('|')
            && body.rows[start].text.contains('|'),
    );
    let end = if has_footer { footer[0].0 } else { body.rows.len() };
    let count = column_labels(labels)?;
    let mut body = body.with_rows(&body.rows[start..end]);
    body.facts.labels = Some(count);
    body.facts.may_have_corner = labels.symbols().next() == Some('0');
    Some(body)
}

/// Where rows have labels, a line with one is a row, and any other is a rule or a spacer.
fn without_row_labels(body: &Body, split: fn(&str) -> Option<(usize, &str)>) -> Option<Body> {
    // Rules do not come twice running, so these are rows without a label.
    let is_twice = |pair: &[Line]| {
        pair.iter().all(Line::is_drawn)
            && pair[0].only_symbol() == pair[1].only_symbol()
            && pair.iter().all(Line::is_separated)
    };
    if body.rows.windows(2).any(is_twice) {
        return None;
    }
    let labelled = body.filled().into_iter().map(|(_, line)| {
        split(&line.text)
            .map(|(label, rest)| (label, Line { is_row: true, ..Line::new(line.number, rest) }))
    });
    let (labels, rows): (Vec<usize>, Vec<Line>) = labelled.collect::<Option<_>>()?;
    let is_marked = |(_, line): &(usize, &Line)| line.text.contains(':');
    let is_enough =
        labels.len() > 1 || body.facts.labels.is_some() || body.filled().iter().any(is_marked);
    let mut body = (is_enough && is_count(&labels)).then(|| body.with_rows(&rows))?;
    body.facts.has_row_labels = true;
    Some(body)
}

/// The refusal of row numbers that rise but miss one out.
pub(super) fn broken_count(body: &Body) -> Option<FileError> {
    let filled = body.filled();
    let labels = filled.iter().map(|(_, line)| first_label(&line.text).map(|it| it.0));
    let labels: Vec<usize> = labels.collect::<Option<_>>()?;
    let at = (1..labels.len()).find(|&at| labels[at] != labels[0].saturating_add(at))?;
    let is_labels = labels[0] <= 1
        && labels[labels.len() - 1] <= labels.len() + 2
        && labels.is_sorted_by(|a, b| a < b)
        && (at > 1 || body.facts.labels.is_some());
    is_labels.then(|| filled[at].1.fault(Fault::RowNumber { expected: labels[0] + at }))
}

/// A wall is a symbol that surrounds the grid and is not in it.
fn without_wall(body: &Body) -> Option<Body> {
    let [(start, top), .., (end, bottom)] = body.filled()[..] else { return None };
    let is_wall = |&c: &char| !c.is_alphanumeric() && symbols::in_layout(c) != Some(Meaning::Safe);
    let wall = top.only_symbol().filter(is_wall).filter(|&it| bottom.only_symbol() == Some(it))?;
    let inside = |line: &Line| {
        let text = line.text.trim_matches(is_separator).strip_prefix(wall)?.strip_suffix(wall)?;
        (!text.contains(wall)).then(|| Line::new(line.number, &format!("|{text}|")))
    };
    let rows: Vec<Line> = body.rows[start + 1..end].iter().map(inside).collect::<Option<_>>()?;
    (!rows.is_empty()).then(|| Body { rows, facts: body.facts.clone() })
}

/// Drops the rules and banners, whose shape no row has.
fn without_rules(mut body: Body) -> Body {
    let is_banner = |line: &Line| line.only_symbol().is_some_and(|c| "*#".contains(c));
    let rows: Vec<&Line> =
        body.filled().iter().map(|it| it.1).filter(|it| !is_banner(it)).collect();
    let longest = rows.iter().map(|row| row.text.trim_end().chars().count()).max();
    let all = |test: fn(&Line) -> bool| !rows.is_empty() && rows.iter().all(|row| test(row));
    let (are_separated, are_boxed) = (all(Line::is_separated), all(|row| row.text.contains('|')));
    let foreign = body.foreign_strokes();
    body.rows.retain(|line| {
        let Some(longest) = longest else { return !line.text.contains('═') };
        let is_solid = || line.width() > 2 && are_separated && !line.is_separated();
        if !line.is_drawn() {
            return !(is_banner(line) && line.width() > longest + if is_solid() { 0 } else { 2 });
        }
        let is_plain = line.only_symbol().is_some_and(|c| !"=═".contains(c));
        !(line.width() > longest + 2
            || is_solid()
            || are_boxed && !line.text.contains('|')
            || !is_plain && line.text.contains(&foreign[..]))
    });
    body
}

/// Drops the lines of dashes that could be rows too, unless they stand as only rows do: twice
/// running, or alone and either between two rows or a cell too long or short.
fn without_doubtful_rules(body: &Body) -> Option<Body> {
    let mut body = without_rules(body.clone());
    let foreign = body.foreign_strokes();
    let is_doubtful = |line: &Line| line.is_drawn() && line.text.contains(&foreign[..]);
    let (&(first, top), &(last, _)) = body.filled().first().zip(body.filled().last())?;
    let rules: Vec<usize> =
        (0..body.rows.len()).filter(|&at| is_doubtful(&body.rows[at])).collect();
    let is_underline = |rule: &Line| body.facts.skipped.contains(&(rule.number - 1));
    let are_rows = match rules[..] {
        [] => true,
        [at] => {
            let rule = &body.rows[at];
            let is_inner = (first..last).contains(&at) && !rule.text.contains('|');
            let is_damaged = rule.width().abs_diff(top.width()) == 1 && body.facts.labels.is_none();
            is_inner || is_damaged && !is_underline(rule)
        }
        _ => rules.windows(2).any(|pair| {
            let between = &body.rows[pair[0] + 1..pair[1]];
            between.iter().all(|it| it.text.is_empty()) && !is_underline(&body.rows[pair[0]])
        }),
    };
    body.rows.retain(|line| !is_doubtful(line));
    (!are_rows).then_some(body)
}
