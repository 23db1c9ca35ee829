//! The order in which a sweep decides the nodes of a region.
//!
//! A group is *cut* at a point of the order if it has members on both sides. A sweep's states grow
//! exponentially with the number of groups that are cut, which is the *width* there. So the order
//! starts as a straight sweep, and nodes are then moved until its front bends around the crowded
//! parts of the board.

use super::region::{Feature, Group, Region};
use crate::grid::Size;
use crate::solver::Budget;

/// The weights of a node's row and column in each straight sweep. The first two go by columns
/// and by rows.
const DIRECTIONS: [(isize, isize); 8] =
    [(1, 4096), (4096, 1), (-1, -4096), (-4096, -1), (33, 64), (-33, 64), (33, -64), (-33, -64)];

/// How the states grow with each unit of width. It and the weights are fitted on Expert boards.
const GROWTH: f64 = 1.12;

/// The states that are expected at each width.
const STATES: [f64; 256] = {
    let mut states = [1.0; 256];
    let mut width = 1;
    while width < states.len() {
        states[width] = states[width - 1] * GROWTH;
        width += 1;
    }
    states
};

/// The most places that a node is moved at once.
const REACH: usize = 16;

/// The passes over the nodes that improve one straight sweep.
const PASSES: usize = 3;

/// The steps that are charged for finding one node's best place.
const STEPS_FOR_A_NODE: usize = 150;

/// Trying a direction costs about as much as this many states for each node. Another is tried only
/// while sweeping in the best order so far would cost more than all the tries have.
const STATES_FOR_A_TRY: f64 = 200.0;

/// What a group adds to the width where it is cut. A lone cell is a port as well as a saving. An
/// opening has the same chain in nearly every state.
fn weight(group: &Group) -> i32 {
    match group.feature {
        Feature::Opening(_) => 0,
        Feature::Mine(_) => 2,
        Feature::LoneCell(_) => 3,
    }
}

fn states(width: i32) -> f64 {
    STATES[(width as usize).min(STATES.len() - 1)]
}

struct Order<'a> {
    region: &'a Region,
    nodes: Vec<usize>,
    place_of: Vec<usize>,
    /// The width after each number of nodes, from none to all.
    widths: Vec<i32>,
}

/// The region's candidates, in an order that keeps the sweep narrow.
pub(super) fn narrow_order(size: Size, region: &Region, budget: &mut Budget) -> Vec<usize> {
    let nodes = region.nodes.len();
    let steps_for_a_try = PASSES * nodes * STEPS_FOR_A_NODE;
    let directions =
        if steps_for_a_try < budget.left() { &DIRECTIONS[..] } else { &DIRECTIONS[..2] };
    let mut orders: Vec<Order> =
        directions.iter().map(|&direction| Order::straight(size, region, direction)).collect();
    orders.sort_by_cached_key(|order| order.work() as u64);
    let mut best = 0;
    for tried in 0..orders.len() {
        let is_worth_it = orders[best].work() > STATES_FOR_A_TRY * (tried * nodes) as f64;
        if !is_worth_it || !budget.spend(steps_for_a_try) {
            break;
        }
        for _ in 0..PASSES {
            orders[tried].improve();
        }
        if orders[tried].work() < orders[best].work() {
            best = tried;
        }
    }
    orders[best].nodes.iter().map(|&node| region.nodes[node].candidate).collect()
}

impl<'a> Order<'a> {
    fn straight(size: Size, region: &'a Region, (down, right): (isize, isize)) -> Self {
        let mut nodes: Vec<usize> = (0..region.nodes.len()).collect();
        nodes.sort_by_cached_key(|&node| {
            let cell = size.cell(region.nodes[node].spot);
            cell.row() as isize * down + cell.col() as isize * right
        });
        let mut place_of = vec![0; nodes.len()];
        for (place, &node) in nodes.iter().enumerate() {
            place_of[node] = place;
        }
        let mut widths = vec![0; nodes.len() + 1];
        for group in &region.groups {
            let places = group.members.iter().map(|&member| place_of[member]);
            widths[places.clone().min().unwrap_or(0) + 1] += weight(group);
            widths[places.max().unwrap_or(0) + 1] -= weight(group);
        }
        for place in 1..widths.len() {
            widths[place] += widths[place - 1];
        }
        Self { region, nodes, place_of, widths }
    }

    /// An estimate of the states of the whole sweep.
    fn work(&self) -> f64 {
        self.widths.iter().map(|&width| states(width)).sum()
    }

    /// Moves each node in turn to its best place nearby.
    fn improve(&mut self) {
        let mut shifts = Vec::new();
        for node in self.nodes.clone() {
            let from = self.place_of[node];
            let first = from.saturating_sub(REACH);
            let last = (from + REACH).min(self.nodes.len() - 1);
            self.find_shifts(node, first, last, &mut shifts);
            // The widths that come about as the node passes the one at `place`.
            let passing_left =
                |order: &Self, place: usize| order.widths[place] - shifts[place - first];
            let passing_right =
                |order: &Self, place: usize| order.widths[place + 1] + shifts[place + 1 - first];

            let mut best_change = 0.0;
            let mut to = from;
            let mut change = 0.0;
            for place in (first..from).rev() {
                change += states(passing_left(self, place)) - states(self.widths[place + 1]);
                if change <= best_change {
                    best_change = change;
                    to = place;
                }
            }
            change = 0.0;
            for place in from + 1..=last {
                change += states(passing_right(self, place)) - states(self.widths[place]);
                if change <= best_change {
                    best_change = change;
                    to = place;
                }
            }

            for place in (to..from).rev() {
                self.widths[place + 1] = passing_left(self, place);
                self.put(self.nodes[place], place + 1);
            }
            for place in from + 1..=to {
                self.widths[place] = passing_right(self, place);
                self.put(self.nodes[place], place - 1);
            }
            self.put(node, to);
        }
    }

    /// For the cut before each place from `first` to just past `last`: how much wider it is with
    /// `node` after it than with `node` before it.
    fn find_shifts(&self, node: usize, first: usize, last: usize, shifts: &mut Vec<i32>) {
        shifts.clear();
        shifts.resize(last - first + 3, 0);
        for &group in self.region.nodes[node].groups.iter() {
            let group = &self.region.groups[group];
            if weight(group) == 0 {
                continue;
            }
            let mut earliest = usize::MAX;
            let mut latest = 0;
            for &member in &group.members {
                if member != node {
                    earliest = earliest.min(self.place_of[member]);
                    latest = latest.max(self.place_of[member]);
                }
            }
            if earliest == usize::MAX {
                continue;
            }
            shifts[0] -= weight(group);
            for place in [earliest, latest] {
                shifts[(place + 1).clamp(first, last + 2) - first] += weight(group);
            }
        }
        let mut sum = 0;
        for shift in shifts {
            sum += *shift;
            *shift = sum;
        }
    }

    fn put(&mut self, node: usize, place: usize) {
        self.nodes[place] = node;
        self.place_of[node] = place;
    }
}
