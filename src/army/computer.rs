//! The computer player: its levels, and the root of its search, where chance is weighed.

use super::dead_game::{can_hunt_down, is_dead_for};
use super::deal::CARD_RESULTS;
use super::evaluate::BOUND;
use super::game::View;
use super::piece::{Piece, Side};
use super::position::beside;
use super::rules::{AttackOutcome, Play, Turn};
use super::search::{INFINITE, MAX_DEPTH, Node, OutOfNodes, Search};
use crate::random::{Random, scramble};

named_enum! {
    /// How well the computer plays.
    pub enum Level {
        /// Takes what it can, flips without thought, and often overlooks a threat.
        Easy = "easy",
        /// Looks a few turns ahead.
        Normal = "normal",
        /// Searches twenty times as much.
        Hard = "hard",
    }
}

impl Level {
    /// The most positions that it searches for one turn.
    pub fn nodes(self) -> u64 {
        match self {
            Self::Easy => 0,
            Self::Normal => 20_000,
            Self::Hard => 400_000,
        }
    }
}

/// Who plays a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Players {
    /// Two people at one keyboard.
    Two,
    /// A person, on this side, against the computer.
    Against(Level, Side),
}

/// A chosen turn, and what the search found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision {
    /// The turn.
    pub turn: Turn,
    /// Above 0 if the side to move seems to be ahead.
    pub score: i32,
    /// The positions searched.
    pub nodes: u64,
}

/// The computer's turn, unless the game has ended. `seed` settles ties; the same view, level and
/// seed give the same turn on every machine.
pub fn choose(view: &View, level: Level, seed: u64) -> Option<Turn> {
    decide(view, level.nodes(), seed).map(|decision| decision.turn)
}

/// Whether the computer takes a draw that the side to move offers: it does unless it is ahead and
/// still has hopes.
pub fn accepts_draw(view: &View, level: Level) -> bool {
    /// Less than the smallest piece, so that a turn's worth of position is no lead.
    const CLEAR_LEAD: i32 = 50;
    let is_level =
        || think(view, level.nodes().max(EASY_NODES), 0, 0).is_none_or(|it| it.score > -CLEAR_LEAD);
    offers_draw(view, level) || !can_hunt_down(&view.position) && is_level()
}

/// Whether the computer, which has just moved, sees no point in playing on.
pub fn offers_draw(view: &View, level: Level) -> bool {
    let nodes = level.nodes().max(Level::Normal.nodes());
    !view.is_over && is_dead_for(view.turn().other(), view, nodes)
}

/// Whether the side to move has nothing left to play for, and can have a draw for the asking.
pub fn should_draw(view: &View, players: Players) -> bool {
    let other_side_agrees = || match players {
        Players::Two => offers_draw(view, Level::Hard),
        Players::Against(level, _) => accepts_draw(view, level),
    };
    // The search may see no gain in taking an enemy's last weak piece, but to a person a game
    // with a piece to take is not dead.
    let is_capture = |play: &Play| matches!(play, Play::Attack(.., AttackOutcome::Takes));
    !view.is_over
        && !view.position.plays().iter().any(is_capture)
        && is_dead_for(view.turn(), view, Level::Hard.nodes())
        && other_side_agrees()
}

/// What the easy level may spend on following captures to their end.
const EASY_NODES: u64 = 2_000;

/// The best of many flips is partly the luckiest estimate, and a flip hands over the first move.
const FLIP_DOUBT: i32 = 25;

/// As [`choose`], with any budget of nodes. With none it plays as [`Level::Easy`].
pub fn decide(view: &View, nodes: u64, seed: u64) -> Option<Decision> {
    /// About two small pieces. Without it, a level game is often repeated to a draw half played.
    const CONTEMPT: i32 = 250;
    think(view, nodes, seed, CONTEMPT)
}

fn think(view: &View, nodes: u64, seed: u64, contempt: i32) -> Option<Decision> {
    if view.is_over {
        return None;
    }
    let root = Node::new(view.position);
    let mut random = Random::new(scramble(seed) ^ view.position.key());
    let mut plays: Vec<(i32, Play)> =
        worth_searching(&root, nodes, &mut random).map(|play| (0, play)).collect();
    let mut search = Search::new(view, if nodes == 0 { EASY_NODES } else { nodes }, contempt);
    if nodes == 0 {
        glance(&mut search, view, &mut plays, &mut random);
    }
    for depth in (0..MAX_DEPTH).take_while(|_| nodes > 0) {
        let finished = deepen(&mut search, &root, depth, &mut plays).is_ok();
        if !finished && depth == 0 {
            // Not every play has been looked at, as on a board that is nothing but captures.
            glance(&mut search, view, &mut plays, &mut random);
        }
        if !finished || plays.len() == 1 || plays[0].0.abs() > BOUND {
            break;
        }
        let mut flips = 0;
        plays.retain(|&(_, play)| {
            flips += i32::from(matches!(play, Play::Flip(_)));
            !matches!(play, Play::Flip(_)) || flips <= (12 - 3 * i32::from(depth)).max(3)
        });
    }
    plays.first().map(|&(score, play)| Decision { turn: play.turn(), score, nodes: search.nodes })
}

/// The plays in a random order, less the sacrifices that are not forced and some flips. Those that
/// touch nothing are all alike, and a small budget weighs only a few of the others.
fn worth_searching(root: &Node, nodes: u64, random: &mut Random) -> impl Iterator<Item = Play> {
    const NODES_PER_FLIP: u64 = 10_000;
    let position = root.position;
    let mut plays = position.plays();
    random.shuffle(&mut plays);
    let must_sacrifice = plays.iter().all(|play| matches!(play, Play::Sacrifice(_)));
    let in_play = beside(position.empty() | position.face_up());
    let mut idle_flips = 0..1;
    let mut other_flips = 0..(nodes / NODES_PER_FLIP).max(2);
    plays.into_iter().filter(move |&play| match play {
        Play::Sacrifice(_) => must_sacrifice,
        Play::Flip(at) if in_play >> at & 1 == 0 => idle_flips.next().is_some(),
        Play::Flip(_) => other_flips.next().is_some(),
        _ => true,
    })
}

/// The easy level: each play is seen a little blurred, and on one turn in two the enemy's answer
/// is overlooked, as a beginner overlooks it.
fn glance(search: &mut Search, view: &View, plays: &mut [(i32, Play)], random: &mut Random) {
    const BLUR: usize = 30;
    /// The cost of a walk that has lately been made four times, in either direction.
    const BOREDOM: i32 = 150;
    let root = Node::new(view.position);
    let is_careful = random.below(2) == 0;
    for (score, play) in plays.iter_mut() {
        let next =
            if let Play::Flip(_) = play { root.after_waiting() } else { root.after_likely(*play) };
        let seen = if is_careful { search.reply(&next, 0, -INFINITE, INFINITE).ok() } else { None };
        *score = seen.unwrap_or_else(|| -search.at_a_glance(&next)) + random.below(BLUR) as i32;
        let is_same =
            |&&(from, to): &&_| [Turn::Move(from, to), Turn::Move(to, from)].contains(&play.turn());
        *score -= BOREDOM * view.walks.iter().filter(is_same).count().saturating_sub(3) as i32;
    }
    plays.sort_by_key(|&(score, _)| -score);
}

/// Searches every play to `depth` and sorts them, the best first. If the nodes run out, the first
/// play is still the best that is known.
fn deepen(
    search: &mut Search,
    root: &Node,
    depth: u8,
    plays: &mut [(i32, Play)],
) -> Result<(), OutOfNodes> {
    let mut best = -INFINITE;
    for place in 0..plays.len() {
        let score = match plays[place].1 {
            play @ Play::Flip(_) => flip_score(search, root, play, depth)?,
            play => expected(search, root, play, depth, best)?,
        };
        plays[place].0 = score;
        if score > best {
            best = score;
            plays[..=place].rotate_right(1);
        }
    }
    plays.sort_by_key(|&(score, _)| -score);
    Ok(())
}

/// A flip has some twenty outcomes, too many to search as deeply as a move. So it scores as a deep
/// search of waiting does, plus what a shallow search shows that the flip adds to waiting.
fn flip_score(search: &mut Search, root: &Node, flip: Play, depth: u8) -> Result<i32, OutOfNodes> {
    let shallow = depth.min(1 + depth / 4);
    let mut score = expected(search, root, flip, shallow, -INFINITE)? - FLIP_DOUBT;
    if shallow < depth {
        let mut waiting = |depth| search.reply(&root.after_waiting(), depth, -INFINITE, INFINITE);
        score += waiting(depth)? - waiting(shallow)?;
    }
    Ok(score.clamp(-BOUND, BOUND))
}

/// The mean score of `play` over what it may reveal, or a bound on it that is at most `alpha`.
fn expected(
    search: &mut Search,
    root: &Node,
    play: Play,
    depth: u8,
    alpha: i32,
) -> Result<i32, OutOfNodes> {
    let position = &root.position;
    let outcomes: Vec<(Piece, i32)> = match play {
        Play::Flip(_) => position.unseen().map(|(piece, count)| (piece, count.into())).collect(),
        Play::Attack(.., AttackOutcome::Changes) => CARD_RESULTS
            .iter()
            .map(|&(rank, chance)| (Piece::of_rank(position.turn, rank), chance as i32))
            .collect(),
        _ => return search.reply(&root.after(play, Piece::CARD), depth, alpha, INFINITE),
    };
    let mut sum = 0;
    let mut weight = 0;
    for (piece, chance) in outcomes {
        let score = search.reply(&root.after(play, piece), depth, -INFINITE, INFINITE)?;
        sum += chance * score.clamp(-BOUND, BOUND);
        weight += chance;
    }
    Ok(sum / weight.max(1))
}
