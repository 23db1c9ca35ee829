//! Cheap limits on the mines that a frontier holds, where some of it was too hard to sweep.

use super::frontier::{Constraint, Frontier};
use super::sweep::Sweep;

/// No solution has fewer mines than the first or more than the second. Both are reached if every
/// component was swept.
pub(super) fn mine_bounds(frontier: &Frontier, sweep: &Sweep) -> (usize, usize) {
    let mut is_swept = vec![false; frontier.groups.len()];
    sweep.edges.iter().for_each(|edge| is_swept[edge.group as usize] = true);
    let unswept =
        || frontier.constraints.iter().filter(|it| !it.groups.iter().any(|group| is_swept[group]));
    let need = |constraint: &Constraint| constraint.clue.need.max(0) as usize;

    // Numbers that share no cell each have their own mines, and their own safe cells.
    let mut is_taken = is_swept.clone();
    let mut apart = 0;
    for constraint in unswept() {
        if !constraint.groups.iter().any(|group| is_taken[group]) {
            constraint.groups.iter().for_each(|group| is_taken[group] = true);
            apart += need(constraint);
        }
    }
    let untaken = frontier.groups.iter().zip(is_taken).filter(|(_, is_taken)| !is_taken);
    let other_cells: usize = untaken.map(|(group, _)| usize::from(group.size)).sum();
    let (fewest, most) = sweep.mines();
    (fewest + apart, most + unswept().map(need).sum::<usize>().min(apart + other_cells))
}
