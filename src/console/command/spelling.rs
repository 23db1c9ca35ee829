//! What a misspelt word was meant to be.

/// The closest of `known`, if it is close enough to be a slip.
pub(super) fn nearest(
    word: &str,
    known: impl Iterator<Item = &'static str>,
) -> Option<&'static str> {
    let letters: Vec<char> = word.chars().take(40).collect();
    let distances = known.map(|name| (distance(&letters, &name.chars().collect::<Vec<_>>()), name));
    let near = distances
        .filter(|&(edits, name)| (1..=2).contains(&edits) && 2 * edits <= name.chars().count());
    near.min_by_key(|&(edits, _)| edits).map(|(_, name)| name)
}

/// The edits between two words, where swapping two neighbours is one edit.
fn distance(a: &[char], b: &[char]) -> usize {
    let mut table = vec![vec![0; b.len() + 1]; a.len() + 1];
    for i in 0..=a.len() {
        for j in 0..=b.len() {
            table[i][j] = if i == 0 || j == 0 {
                i + j
            } else if i > 1
                && j > 1
                && (a[i - 1], a[i - 2]) == (b[j - 2], b[j - 1])
                && a[i - 1] != b[j - 1]
            {
                table[i - 2][j - 2] + 1
            } else {
                let replaced = table[i - 1][j - 1] + usize::from(a[i - 1] != b[j - 1]);
                replaced.min(table[i - 1][j] + 1).min(table[i][j - 1] + 1)
            };
        }
    }
    table[a.len()][b.len()]
}
