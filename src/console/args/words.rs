//! The words of a line after its command.

use super::chinese::{WORD_BREAK, with_word_breaks, without_final_punctuation};
use super::legend;
use crate::console::view::TypedCells;
use crate::console::words::{Localized, Problem, Refusal, UserText, vocabulary};
use mineline::formats::Legend;
use mineline::formats::text::{fold, is_garbled};
use mineline::{Cell, Size};
use std::path::PathBuf;

/// The names in `known` of which `word` could be a misspelling, the closest first.
pub fn near_names(word: &str, known: impl Iterator<Item = &'static str>) -> Vec<&'static str> {
    let word: String = word.chars().take(40).collect();
    let edits = |name: &str| strsim::osa_distance(&word, name);
    let mut names: Vec<&str> =
        known.filter(|name| (1..=most_edits(&word, name)).contains(&edits(name))).collect();
    names.sort_by_key(|name| edits(name));
    names
}

/// How far `word` may be from `name` and still be a misspelling. A short name is an edit or two
/// from many unrelated words, as `flag` is from `play`.
fn most_edits(word: &str, name: &str) -> usize {
    let starts_alike = word.chars().next() == name.chars().next();
    match name.chars().count() {
        ..=2 if name.is_ascii() => 0,
        ..=3 => usize::from(starts_alike),
        4..=6 => 1,
        _ => 2,
    }
}

/// Stores `value` in `slot`, and fails if the line has already filled it. `word` is for the error.
pub fn once<T>(slot: &mut Option<T>, value: T, word: &str) -> Result<(), Problem> {
    if slot.replace(value).is_some() {
        return Err(Refusal::Twice { word: UserText::word(word) }.into());
    }
    Ok(())
}

fn is_separator(c: char) -> bool {
    matches!(c, ' ' | WORD_BREAK | ',' | ';' | '(' | ')' | '[' | ']')
}

/// Whether a line is nothing but spaces and a comment.
pub fn is_blank(line: &str) -> bool {
    line.chars().map(fold).find(|&c| c != ' ').is_none_or(|c| c == '#')
}

/// `text` in ASCII forms, without its comment.
pub fn folded(text: &str) -> String {
    let mut result = String::with_capacity(text.len());
    for c in text.chars().map(fold) {
        if c == '#' && (result.is_empty() || result.ends_with([' ', ',', ';'])) {
            break;
        }
        result.push(c);
    }
    result
}

/// The arguments after a command's name, which a parser takes one word at a time.
#[derive(Clone, Debug)]
pub struct Args<'a> {
    raw: &'a str,
    /// The arguments in ASCII forms and lower case, without a comment.
    pub(super) lowercase: String,
    /// As `lowercase`, but with its capitals, which name the columns of a wide board.
    pub(super) with_case: String,
    /// How many bytes of `lowercase` have been parsed.
    pub(super) taken: usize,
    /// The form of the command, for messages.
    pub(super) usage: Localized,
    keywords: &'static str,
    /// The board that cells are on.
    pub(super) size: Option<Size>,
    /// The cells not yet taken from a word such as `12qrs`, in reverse order.
    pub(super) pending_cells: Vec<Cell>,
    pub typed_cells: TypedCells,
    pub purpose: ParsePurpose,
}

/// What a line is parsed for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParsePurpose {
    Script,
    /// A person has typed it, so a word that looks like a slip is refused.
    Prompt,
    /// As `Prompt`, but this happens at every key, so only a sample of a huge range is listed.
    Preview,
}

impl<'a> Args<'a> {
    pub fn new(raw: &'a str, usage: Localized) -> Self {
        let mut with_case = folded(raw);
        let pending_cells = Vec::new();
        let typed_cells = TypedCells::default();
        with_case.truncate(without_final_punctuation(&with_case).len());
        if !with_case.is_ascii() {
            with_case = with_word_breaks(&with_case);
        }
        let lowercase = with_case.to_ascii_lowercase();
        Self {
            raw,
            lowercase,
            with_case,
            taken: 0,
            usage,
            keywords: "",
            size: None,
            pending_cells,
            typed_cells,
            purpose: ParsePurpose::Script,
        }
    }

    pub fn on_board(self, size: Size) -> Self {
        Self { size: Some(size), ..self }
    }

    pub fn for_purpose(self, purpose: ParsePurpose) -> Self {
        Self { purpose, ..self }
    }

    /// Sets the command's keywords, separated by spaces, to suggest for a misspelt word.
    pub fn knowing(self, keywords: &'static str) -> Self {
        Self { keywords, ..self }
    }

    /// The next word as it was typed, and where it ends.
    fn peek_untranslated(&self) -> Option<(&str, usize)> {
        let rest = self.lowercase[self.taken..].trim_start_matches(is_separator);
        let word = rest.split(is_separator).next().filter(|word| !word.is_empty())?;
        Some((word, self.lowercase.len() - rest.len() + word.len()))
    }

    /// The next word, translated to English if it is a known one, and where it ends.
    pub(super) fn peek_with_end(&self) -> Option<(&str, usize)> {
        let (word, end) = self.peek_untranslated()?;
        // Numbers are the most common words, and need no look-up.
        let is_number = word.as_bytes()[0].is_ascii_digit();
        let english = if is_number { word } else { vocabulary::english(word) };
        Some((english, end))
    }

    pub fn typed_word(&mut self) -> Option<String> {
        let (word, end) = self.peek_untranslated().map(|(word, end)| (word.to_owned(), end))?;
        self.taken = end;
        Some(word)
    }

    /// The next word as it was typed, with any that follow it without a space.
    pub fn whole_word(&mut self) -> String {
        let rest = self.lowercase[self.taken..].trim_start_matches(is_separator);
        let word = rest.split(|c| is_separator(c) && c != WORD_BREAK).next().unwrap_or_default();
        self.taken = self.lowercase.len() - rest.len() + word.len();
        word.replace(WORD_BREAK, "")
    }

    /// The spelling that the player used for an English `word`, for a message to quote.
    pub fn spelling<'w>(&self, word: &'w str) -> &'w str {
        let is_typed = |it: &&&str| self.lowercase.split(is_separator).any(|typed| typed == **it);
        vocabulary::spellings(word).iter().find(is_typed).map_or(word, |spelling| spelling)
    }

    pub fn peek(&self) -> Option<&str> {
        self.peek_with_end().map(|(word, _)| word)
    }

    pub fn word(&mut self) -> Option<String> {
        let (word, end) = self.peek_with_end().map(|(word, end)| (word.to_owned(), end))?;
        self.taken = end;
        Some(word)
    }

    pub fn required_word(&mut self) -> Result<String, Problem> {
        Ok(self.word().ok_or(Refusal::Missing { usage: self.usage })?)
    }

    /// Takes the next word if it is `word`.
    pub fn take(&mut self, word: &str) -> bool {
        self.peek() == Some(word) && self.word().is_some()
    }

    pub fn words_left(&self) -> usize {
        self.lowercase[self.taken..].split(is_separator).filter(|word| !word.is_empty()).count()
    }

    /// All that is left, without its spaces.
    pub fn rest(&mut self) -> String {
        let rest = self.lowercase[self.taken..].replace([' ', WORD_BREAK], "");
        self.taken = self.lowercase.len();
        rest
    }

    /// Lets `9x9x10` stand for `9 9 10`.
    pub fn split_at_crosses(&mut self) {
        let mut lowercase = String::new();
        for c in self.lowercase.chars() {
            let follows_number = lowercase.trim_end().ends_with(|last: char| last.is_ascii_digit());
            lowercase.push(if c == 'x' && follows_number { ' ' } else { c });
        }
        self.lowercase = lowercase;
    }

    /// Takes the letters that start the next word, if `find` knows them.
    pub fn name<T>(&mut self, find: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let rest = self.lowercase[self.taken..].trim_start_matches(is_separator);
        let name = rest.split(|c: char| is_separator(c) || c.is_ascii_digit()).next()?;
        if name.is_empty() {
            return None;
        }
        let found = find(name)?;
        self.taken = self.lowercase.len() - rest.len() + name.len();
        Some(found)
    }

    /// Whether a comma, or any separator but a space, comes before the next word.
    pub fn is_at_comma(&self) -> bool {
        self.lowercase[self.taken..].trim_start_matches([' ', WORD_BREAK]).starts_with(is_separator)
    }

    pub fn unexpected(&self, word: &str) -> Problem {
        let word = self.spelling(word);
        let spelled = |it| vocabulary::spellings(it).iter().copied().take(1).chain([it]);
        let near = near_names(word, self.keywords.split_whitespace().flat_map(spelled));
        Problem::from(match near.first().copied() {
            Some(nearest) => Refusal::DidYouMean { word: UserText::word(word), nearest },
            None => Refusal::Unexpected { word: UserText::word(word), usage: self.usage },
        })
    }

    /// Fails unless every word has been taken.
    pub fn finish(&self) -> Result<(), Problem> {
        if !self.pending_cells.is_empty() {
            let word = self.with_case[..self.taken].rsplit(is_separator).next().unwrap_or_default();
            return Err(Refusal::OneCell { word: UserText::word(word) }.into());
        }
        self.peek().map_or(Ok(()), |word| Err(self.unexpected(word)))
    }

    /// Whether what is left holds bytes that were not valid text.
    pub fn is_garbled(&self) -> bool {
        self.lowercase[self.taken..].contains(is_garbled)
    }

    /// A whole number. One too large for a `usize` counts as the largest.
    pub fn number(&mut self) -> Result<usize, Problem> {
        let (word, end) = self.peek_with_end().ok_or(Refusal::Missing { usage: self.usage })?;
        let number = self.number_in(word)?;
        self.taken = end;
        Ok(number)
    }

    pub fn number_in(&self, word: &str) -> Result<usize, Refusal> {
        let is_digits =
            |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        if is_digits(word) {
            Ok(word.parse().unwrap_or(usize::MAX))
        } else if word.strip_prefix('-').is_some_and(is_digits) {
            Err(Refusal::Negative { word: UserText::word(word) })
        } else if is_digits(&word.replacen('.', "", 1)) {
            Err(Refusal::Fraction { word: UserText::word(word) })
        } else {
            Err(Refusal::NotANumber {
                word: UserText::word(self.spelling(word)),
                usage: self.usage,
            })
        }
    }

    /// A number of steps, which is 1 if none is given.
    pub fn steps(&mut self) -> Result<usize, Problem> {
        let steps = self.optional_number()?.unwrap_or(1);
        self.take("steps");
        if steps == 0 { Err(Refusal::NoSteps.into()) } else { Ok(steps) }
    }

    pub fn optional_number(&mut self) -> Result<Option<usize>, Problem> {
        self.peek().is_some().then(|| self.number()).transpose()
    }

    pub fn seed(&mut self) -> Result<u64, Problem> {
        let word = self.required_word()?;
        Ok(word.parse().map_err(|_| Refusal::BadSeed { word: UserText::word(&word) })?)
    }

    /// If the next word is a number from 1 to `count`, takes it and returns it as an index from 0.
    pub fn choice_among(&mut self, count: usize) -> Result<Option<usize>, Problem> {
        let word = match self.peek() {
            Some(word) if word.starts_with(|c: char| c.is_ascii_digit()) => UserText::word(word),
            _ => return Ok(None),
        };
        match self.number()? {
            number if (1..=count).contains(&number) => Ok(Some(number - 1)),
            _ => Err(Refusal::NoSuchChoice { word, last: count }.into()),
        }
    }

    /// What follows the `#`, if no word is left before one.
    pub fn comment(&self) -> Option<&'a str> {
        Some(self.raw.split_once(|c| fold(c) == '#').filter(|_| self.peek().is_none())?.1)
    }

    /// Takes the legend that the arguments start with. It is empty if they have none.
    pub fn legend(&mut self) -> Result<Legend, Problem> {
        let (legend, rest) = legend::split(self.raw)?;
        *self = Self::new(rest, self.usage).for_purpose(self.purpose);
        Ok(legend)
    }

    /// The rest of the line as typed, including any `#`, without the one separator before it.
    pub fn text(&mut self) -> Result<&'a str, Problem> {
        // Folding keeps the number of characters, so this count also holds in `raw`.
        let taken = self.lowercase[..self.taken].chars().filter(|&c| c != WORD_BREAK).count();
        let mut rest = self.raw.chars();
        rest.by_ref().take(taken).for_each(drop);
        let text = rest.as_str();
        self.taken = self.lowercase.len();
        if text.chars().all(|c| fold(c) == ' ') {
            return Err(Refusal::Missing { usage: self.usage }.into());
        }
        Ok(text.strip_prefix(|c| matches!(fold(c), ' ' | ',' | ';')).unwrap_or(text))
    }

    /// The rest of the line exactly as typed or, if it starts with a quote, what that encloses.
    pub fn file(&mut self) -> Result<PathBuf, Problem> {
        let name = self.raw.strip_prefix([',', ';']).unwrap_or(self.raw);
        let mut name = name.trim_matches(|c| fold(c) == ' ');
        self.lowercase.clear();
        if let Some(opening) = name.chars().next().filter(|&c| matches!(fold(c), '"' | '\'')) {
            let closes = |c: char| c == opening || !opening.is_ascii() && fold(c) == fold(opening);
            let (inside, after) =
                name[opening.len_utf8()..].split_once(closes).ok_or(Refusal::OpenQuote)?;
            name = inside;
            self.lowercase = folded(after);
        }
        if name.is_empty() {
            return Err(Refusal::Missing { usage: self.usage }.into());
        } else if name.contains(is_garbled) {
            return Err(Refusal::BadEncoding.into());
        }
        Ok(path(name))
    }
}

/// The file that `name` stands for: a leading `~` is the home folder.
pub fn path(name: &str) -> PathBuf {
    if let Some(rest) = name.strip_prefix('~')
        && (rest.is_empty() || rest.starts_with(std::path::is_separator))
        && let Some(home) = std::env::home_dir()
    {
        return home.join(rest.trim_start_matches(std::path::is_separator));
    }
    name.into()
}
