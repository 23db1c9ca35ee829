//! Alpha-beta below the root, with a transposition table and a capture search at the leaves.
//!
//! Chance is weighed in full only at the root. Below it, a flip counts as a way to wait, and a
//! change card gives a middling rank.

use super::evaluate::{BOUND, evaluate};
use super::game::View;
use super::material::Material;
use super::piece::{Piece, Side};
use super::position::{Position, SQUARES, Square};
use super::rules::{AttackOutcome, Play, QUIET_LIMIT};
use crate::random::scramble;

pub(super) const WIN: i32 = 2 * BOUND;
pub(super) const INFINITE: i32 = WIN + 1;

pub(super) const MAX_DEPTH: u8 = 40;

const MIDDLING_RANK: u8 = 5;

/// The node budget ran out.
#[derive(Clone, Copy, Debug)]
pub(super) struct OutOfNodes;

#[derive(Clone, Copy, Default)]
struct Remembered {
    check: u32,
    at_least: i16,
    at_most: i16,
    depth: u8,
    best: Option<Play>,
}

/// A position in the tree.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) position: Position,
    /// Equal for equal sets of pieces in the game, and the key to their [`Material`].
    census: u64,
}

impl Node {
    pub(super) fn new(position: Position) -> Self {
        Self { position, census: 1 }
    }

    #[inline]
    pub(super) fn after(&self, play: Play, revealed: Piece) -> Self {
        let position = self.position.after(play, revealed);
        let key = |position: &Position, at: u8| match position.square(at.into()) {
            Square::Up(piece) => scramble(piece.index() as u64),
            _ => 0,
        };
        let (gained, lost) = match play {
            Play::Flip(_) | Play::Walk(..) => (0, 0),
            Play::Attack(from, to, _) => (
                key(&position, to),
                key(&self.position, from).wrapping_add(key(&self.position, to)),
            ),
            Play::Sacrifice(at) => (0, key(&self.position, at)),
        };
        Self { position, census: self.census.wrapping_add(gained).wrapping_sub(lost) }
    }

    #[inline]
    pub(super) fn after_likely(&self, play: Play) -> Self {
        match play {
            Play::Attack(.., AttackOutcome::Changes) => {
                self.after(play, Piece::of_rank(self.position.turn, MIDDLING_RANK))
            }
            _ => self.after(play, Piece::CARD),
        }
    }

    /// The node after a flip somewhere that changes nothing.
    pub(super) fn after_waiting(mut self) -> Self {
        self.position.turn = self.position.turn.other();
        self.position.quiet = 0;
        self
    }

    /// Roughly what an attack wins.
    fn gain(&self, play: Play, material: &Material) -> i32 {
        let Play::Attack(from, to, outcome) = play else { return 0 };
        let [attacker, target] =
            [from, to].map(|at| material.value(self.position.piece(at.into())));
        match outcome {
            AttackOutcome::Takes => target,
            AttackOutcome::BothGo => target - attacker,
            AttackOutcome::Digs => 100,
            AttackOutcome::Carries => 800,
            AttackOutcome::Changes => 150 - attacker,
        }
    }
}

/// The values of the pieces for each census met lately. They take long to work out.
struct Materials(Vec<Option<(u64, Material)>>);

impl Materials {
    const SLOTS: usize = 1024;

    #[inline]
    fn of(&mut self, node: &Node) -> &Material {
        let slot = &mut self.0[node.census as usize % Self::SLOTS];
        slot.take_if(|(census, _)| *census != node.census);
        &slot.get_or_insert_with(|| (node.census, Material::of(&node.position))).1
    }
}

pub(super) struct Search {
    pub(super) nodes: u64,
    limit: u64,
    /// By the side to move: the score of a draw.
    draw: [i32; 2],
    /// If only material is to count: by the side to move, the lead that scores 0.
    par: Option<[i32; 2]>,
    table: Vec<Remembered>,
    materials: Materials,
    /// The keys of the game's earlier positions, and then of the line being searched.
    line: Vec<u64>,
    /// A stack of the plays of each node on the line, with their priority.
    plays: Vec<(i32, Play)>,
    /// By side and squares: how often a walk has cut a search short.
    cutoffs: Vec<[[i32; SQUARES]; SQUARES]>,
}

impl Search {
    /// `contempt` is how far behind the side to move must be before it likes a draw.
    pub(super) fn new(view: &View, nodes: u64, contempt: i32) -> Self {
        let line = [&view.earlier[..], &[view.position.key()]].concat();
        let mut draw = [contempt; 2];
        draw[view.position.turn as usize] = -contempt;
        let table =
            vec![Remembered::default(); (nodes as usize / 2).clamp(1, 1 << 20).next_power_of_two()];
        Self {
            nodes: 0,
            limit: nodes,
            draw,
            par: None,
            table,
            materials: Materials(vec![None; Materials::SLOTS]),
            line,
            plays: Vec::new(),
            cutoffs: vec![[[0; SQUARES]; SQUARES]; 2],
        }
    }

    /// A search that scores only the material that is won or lost from `view` on.
    pub(super) fn for_gain(view: &View, nodes: u64) -> Self {
        let lead = Material::of(&view.position).lead(Side::Red);
        // It starts at the position itself, which must not count as a repetition.
        Self { par: Some([lead, -lead]), line: Vec::new(), ..Self::new(view, nodes, 0) }
    }

    /// The score of `node` for the side that has just moved.
    #[inline]
    pub(super) fn reply(
        &mut self,
        node: &Node,
        depth: u8,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, OutOfNodes> {
        // Each turn brings a won or lost score one nearer to 0, so that the quickest win is best.
        let score = -self.score(
            node,
            depth,
            -beta - i32::from(beta > BOUND),
            -alpha + i32::from(alpha < -BOUND),
        )?;
        Ok(if score.abs() > BOUND { score - score.signum() } else { score })
    }

    /// The score of `node` for the side to move, with no look at what that side can do.
    pub(super) fn at_a_glance(&mut self, node: &Node) -> i32 {
        evaluate(&node.position, self.materials.of(node), -INFINITE, INFINITE)
    }

    fn score(&mut self, node: &Node, depth: u8, alpha: i32, beta: i32) -> Result<i32, OutOfNodes> {
        if self.nodes == self.limit {
            return Err(OutOfNodes);
        }
        self.nodes += 1;
        let position = &node.position;
        let draw = self.draw[position.turn as usize];
        if let Some(winner) = position.last_army() {
            return Ok(
                winner.map_or(draw, |winner| if winner == position.turn { WIN } else { -WIN })
            );
        }
        let mut could_repeat = self.line.iter().rev().take(position.quiet.into());
        if position.quiet >= QUIET_LIMIT || could_repeat.any(|&key| key == position.key()) {
            return Ok(draw);
        }
        let first_play = self.plays.len();
        self.line.push(position.key());
        let score = match depth {
            0 => self.captures(node, alpha, beta),
            _ => self.full_width(node, depth, alpha, beta),
        };
        self.line.pop();
        self.plays.truncate(first_play);
        score
    }

    fn captures(&mut self, node: &Node, alpha: i32, beta: i32) -> Result<i32, OutOfNodes> {
        let material = self.materials.of(node);
        let side = node.position.turn;
        let mut best = match self.par {
            Some(par) => (material.lead(side) - par[side as usize]).clamp(1 - BOUND, BOUND - 1),
            None => evaluate(&node.position, material, alpha, beta),
        };
        if best >= beta {
            return Ok(best);
        }
        let first = self.plays.len();
        node.position.each_attack(|play| {
            if node.gain(play, material) >= 0
                && !matches!(play, Play::Attack(.., AttackOutcome::Changes))
            {
                self.plays.push((node.gain(play, material), play));
            }
        });
        while best < beta
            && let Some(play) = self.take_next(first)
        {
            best = best.max(self.reply(&node.after_likely(play), 0, alpha.max(best), beta)?);
        }
        Ok(best)
    }

    fn full_width(
        &mut self,
        node: &Node,
        depth: u8,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, OutOfNodes> {
        let position = &node.position;
        let slot = position.key() as usize & (self.table.len() - 1);
        let check = (position.key() >> 32) as u32;
        let known = Some(self.table[slot]).filter(|known| known.check == check);
        // Near the quiet limit a score depends on the count, which is not in the key.
        if let Some(known) =
            known.filter(|known| known.depth >= depth && position.quiet + depth < QUIET_LIMIT)
        {
            let at_least = i32::from(known.at_least);
            let at_most = i32::from(known.at_most);
            if at_least >= beta || at_least == at_most {
                return Ok(at_least);
            } else if at_most <= alpha {
                return Ok(at_most);
            }
        }
        let first = self.plays.len();
        self.list_plays(node, known.and_then(|known| known.best));
        let mut best = -WIN;
        let mut best_play = None;
        let mut tried = 0;
        if position.face_down() != 0 {
            best = self.reply(&node.after_waiting(), depth - 1, alpha, beta)?;
        }
        while best < beta
            && let Some(play) = self.take_next(first)
        {
            let child = node.after_likely(play);
            let floor = alpha.max(best);
            // A late walk is tried shallowly first, and any but the first play in a null window.
            let is_late = tried >= 3 && depth >= 3 && matches!(play, Play::Walk(..));
            let mut score = floor + 1;
            if tried > 0 {
                score = self.reply(&child, depth - 1 - u8::from(is_late), floor, floor + 1)?;
            }
            if score > floor && (tried == 0 || is_late || score < beta) {
                score = self.reply(&child, depth - 1, floor, beta)?;
            }
            if score > best {
                best = score;
                best_play = Some(play);
            }
            tried += 1;
        }
        if let Some(Play::Walk(from, to)) = best_play
            && best >= beta
        {
            self.cutoffs[position.turn as usize][usize::from(from)][usize::from(to)] +=
                i32::from(depth).pow(2);
        }
        let at_least = if best > alpha { best } else { -INFINITE } as i16;
        let at_most = if best < beta { best } else { INFINITE } as i16;
        self.table[slot] = Remembered { check, at_least, at_most, depth, best: best_play };
        Ok(best)
    }

    fn list_plays(&mut self, node: &Node, remembered: Option<Play>) {
        const GOOD_ATTACK: i32 = 1 << 28;
        let position = &node.position;
        let first = self.plays.len();
        let material = self.materials.of(node);
        let cutoffs = &self.cutoffs[position.turn as usize];
        let mut add = |play: Play| {
            let priority = match play {
                _ if Some(play) == remembered => i32::MAX,
                Play::Walk(from, to) => cutoffs[usize::from(from)][usize::from(to)],
                _ if node.gain(play, material) >= 0 => GOOD_ATTACK + node.gain(play, material),
                _ => node.gain(play, material),
            };
            self.plays.push((priority, play));
        };
        position.each_attack(&mut add);
        position.each_walk(&mut add);
        if self.plays.len() == first && position.face_down() == 0 {
            self.plays.extend(position.sacrifices().map(|play| (0, play)));
        }
    }

    #[inline]
    fn take_next(&mut self, first: usize) -> Option<Play> {
        let place = (first..self.plays.len()).max_by_key(|&place| self.plays[place].0)?;
        Some(self.plays.swap_remove(place).1)
    }
}
