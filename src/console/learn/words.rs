//! What is said in lessons and drills.

use crate::console::words::{Code, List, Localized, Mines, Percent, Problem, Say, Term, UserText};
use mineline::Cell;

words! {
    pub enum LearnNote {
        Lesson { number: usize, count: usize, title: Localized, mines: Mines } =>
            "Lesson {number} of {count}: {title}. This board has {mines}.", "第 {number} 课（共 {count} 课）：{title}。这个棋盘有 {mines}。";
        LessonDone { number: usize } => "Well done! That was lesson {number}.", "很好！第 {number} 课学完了。";
        AllDone =>
"Well done! That was the last lesson, and drills come next.
To play with letters and automatic chords, type: set style fast
For a board that needs no guess, type: new beginner no-guess",
"很好！教程全部学完了，接下来是练习。
想用列字母和自动连开玩得更快，请输入：设置 风格 快速
想玩一局不用猜的，请输入：新局 初级 无猜";
        IsAMine { cell: Cell } => "Taken back: {cell} is a mine.", "已撤回：{cell} 是雷。";
        IsSafe { cell: Cell } => "Taken back: {cell} is safe, so it needs no flag.", "已撤回：{cell} 是安全的，不该插旗。";
        IsUnsure { cell: Cell, risk: Percent } =>
            "Taken back: nothing proves what {cell} is. Its chance of a mine is {risk}.", "已撤回：还不能确定 {cell} 是不是雷，它是雷的概率为 {risk}。";
        IsRiskier { cell: Cell, risk: Percent } => "Taken back: {cell} has a risk of {risk}, and another cell has less.", "已撤回：{cell} 的风险是 {risk}，还有风险更低的格子。";
        GoodGuess { cell: Cell, risk: Percent } =>
            "Right: no cell has less risk than {cell}, with {risk}. Even if it is a mine, it was the right choice.",
            "答对了：{cell} 的风险是 {risk}，没有比它更低的。即使踩到雷，这个选择也没有错。";

        Drill { grade: usize, mines: Mines } => "A drill of grade {grade}. This board has {mines}.", "等级 {grade} 的练习。这个棋盘有 {mines}。";
        SkillDrill { skill: Term, mines: Mines } => "A drill of the pattern \"{skill}\". This board has {mines}.", "“{skill}”的练习。这个棋盘有 {mines}。";
        GuessDrill { mines: Mines } => "A drill in guessing. This board has {mines}.", "猜雷的练习。这个棋盘有 {mines}。";
        GuessTask => "No cell is provably safe. Open the one that is most likely to win the game.", "没有能确定安全的格子。请打开最有希望赢下整局的那一格。";
        BestGuess { cell: Cell, own: Percent } => "Right: {cell} wins {own} of games, and no guess wins more.", "答对了：猜 {cell} 的胜率是 {own}，没有更高的了。";
        WorseGuess { cell: Cell, own: Percent, best: Cell, most: Percent } =>
            "Wrong: {cell} wins {own} of games, but {best} wins {most}.", "答错了：猜 {cell} 的胜率是 {own}，而猜 {best} 是 {most}。";
        OldWrongFlag { cell: Cell, waiting: usize, mines: Mines } =>
            "You put a wrong flag on {cell} here. The board has {mines}. Mistakes to mend: {waiting}.", "上次你在 {cell} 插错了旗。棋盘有 {mines}。待订正的错题：{waiting} 道。";
        OldMistake { waiting: usize, mines: Mines } =>
            "You guessed needlessly here. The board has {mines}. Mistakes to mend: {waiting}.", "上次你在这里猜了，其实可以推出来。棋盘有 {mines}。待订正的错题：{waiting} 道。";
        Task => "Open one cell that is provably safe. You may put flags first.", "请打开一个能确定安全的格子。可以先插旗帮助思考。";
        Right { cell: Cell } => "Right: {cell} is provably safe.", "答对了：{cell} 一定安全。";
        WrongMine { cell: Cell } => "Wrong: {cell} is provably a mine.", "答错了：{cell} 一定是雷。";
        Wrong { cell: Cell, risk: Percent } => "Wrong: {cell} was a guess, with a risk of {risk}.", "答错了：打开 {cell} 是在猜，风险为 {risk}。";

        Lessons { done: usize, count: usize } => "Lessons: {done} of {count} done.", "教程：已学完 {done} 课，共 {count} 课。";
        Drills { grades: List<LearnNote> } => "Drills right: {grades}.", "练习答对：{grades}。";
        OfGrade { grade: usize, right: usize, count: usize } => "grade {grade} {right}/{count}", "等级 {grade}：{right}/{count}";
        Waiting { waiting: usize } => "Mistakes to mend with \"drill mistakes\": {waiting}.", "有 {waiting} 道错题待订正，请输入“练习 错题”。";
    }
}

problems! {
    pub enum LearnRefusal;
    BadArguments {
        NoSuchLesson { number: usize, count: usize } => "There is no lesson {number}. They are 1 to {count}: see \"learn all\".", "没有第 {number} 课。请选 1 到 {count}，见“教程 全部”。";
        NoSuchDrill { word: UserText } => "There is no drill \"{word}\". Name a grade of 1 to 4, or 1-1, 1-2, 1-2-1, 1-2-2-1, chain, counting or guess.",
            "没有“{word}”这种练习。可以写等级 1 到 4，或 1-1、1-2、1-2-1、1-2-2-1、推理链、数雷、猜雷。";
    }
    NoGame {
        NoMistakes => "No needless guess is waiting to be mended. \"drill\" gives a new position.", "没有待订正的错题。输入“练习”做新的练习。";
    }
    IllegalMove {
        OneCell => "The answer to a drill is one covered cell. Open just one.", "练习的答案是一个未打开的格子。请只打开一格。";
    }
}
