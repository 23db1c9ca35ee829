//! What `best` says of lessons, drills and daily boards.

use super::drill;
use super::plan::Plan;
use super::words::LearnNote;
use crate::console::daily;
use crate::console::reply::Reply;
use crate::console::words::List;
use crate::store::ProgressEntry;
use mineline::mines::Grade;

pub fn write_progress(entries: &[ProgressEntry], reply: &mut Reply) {
    let plans = Plan::all();
    let done = plans
        .iter()
        .filter(|plan| entries.contains(&ProgressEntry::Lesson(plan.name.into())))
        .count();
    if done > 0 {
        reply.answer(LearnNote::Lessons { done, count: plans.len() });
    }
    let of_grade = |&grade: &Grade| {
        let answers = |is_right| {
            entries
                .iter()
                .filter(|&entry| *entry == ProgressEntry::Drill { grade, is_right })
                .count()
        };
        let right = answers(true);
        let count = answers(true) + answers(false);
        (count > 0).then_some(LearnNote::OfGrade { grade: grade.number(), right, count })
    };
    let grades = List::of(Grade::ALL.iter().filter_map(of_grade));
    if !grades.is_empty() {
        reply.answer(LearnNote::Drills { grades });
    }
    if let waiting @ 1.. = drill::waiting(entries).len() {
        reply.answer(LearnNote::Waiting { waiting });
    }
    daily::write_totals(entries, reply);
}
