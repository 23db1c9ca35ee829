//! Text that can be clicked. A message declares it as `[LINE|TEXT]`: the screen shows `TEXT`, and
//! a click on it runs `LINE`.

/// The pieces of a message, each with the line that a click on it runs.
pub fn pieces(message: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    message.split(['[', ']']).map(|piece| match piece.split_once('|') {
        Some((line, text)) => (text, Some(line)),
        None => (piece, None),
    })
}

/// A message as the screen shows it.
pub fn shown(message: &str) -> String {
    pieces(message).map(|(text, _)| text).collect()
}
