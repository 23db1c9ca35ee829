//! What the coach says, apart from its proofs.

use crate::console::words::{
    Chance, Clock, Column, CommandText, List, Localized, Mines, Percent, Say, Term, Voice, Words,
};
use mineline::Cell;
use mineline::coach::{Choice, Judgement, Luck, WrongFlag};
use mineline::solver::{Pattern, PatternShape};

words! {
    pub enum CoachNote {
        Nudge { reasoning: Words, area: Option<Box<CoachNote>> } => "Something is safe. Use {reasoning}{area}.", "有安全的格子。思路：{reasoning}{area}。";
        Area { top: usize, bottom: usize, left: Column, right: Column } =>
            ", in rows {top} to {bottom} and columns {left} to {right}", "，看第 {top} 到 {bottom} 行、第 {left} 到 {right} 列";
        OneNumber => "one number at a time", "只看一个数字";
        TwoNumbers => "two numbers together", "两个数字一起看";
        ManyNumbers => "several numbers together", "多个数字一起看";
        BeforeLoss { cell: Cell } => "This is the board just before {cell} was opened.", "这是打开 {cell} 之前的局面。";
        LeansOnFlag { cell: Cell } => "This leans on your flag at {cell}, which is checked and right.", "这里用到了你在 {cell} 插的旗，已核实无误。";
        LeansOnFlags { cells: List<Cell> } => "This leans on your flags at {cells}, all checked and right.", "这里用到了你在 {cells} 插的旗，都已核实无误。";
        NothingIsSafe => "No cell is provably safe, so you have to guess.", "没有能确定安全的格子，只能猜了。";
        EveryGuessIsSafe { rule: Term } => "No cell is provably safe, so under \"{rule}\" a guess cannot lose.", "没有能确定安全的格子，所以在“{rule}”规则下猜了不会输。";
        CannotLose { rule: Term } => "This guess is forced, so under \"{rule}\" it cannot lose.", "这里不得不猜，所以在“{rule}”规则下打开它不会输。";
        MayLose { rule: Term } => "Another cell is provably safe, so even under \"{rule}\" this guess may lose.", "还有能确定安全的格子，所以即使在“{rule}”规则下，猜这一格也可能输。";
        AlwaysLoses { rule: Term } => "Another cell is provably safe, so under \"{rule}\" this guess always loses.", "还有能确定安全的格子，所以在“{rule}”规则下，猜这一格一定会输。";
        NoneFound => "No safe cell was found, but the position is too hard to count in full, so there may be one.",
            "没有找到安全的格子；不过局面太复杂，没能算完，也许仍然存在。";
        FirstIsSafe => "The first cell that you open is always safe.", "打开的第一个格子一定是安全的。";
        StartIsSafe { cell: Cell } => "This no-guess board starts at {cell}, so that cell is safe.", "这个无猜棋盘从 {cell} 开始，这一格一定安全。";
        GoodStart { command: CommandText } => "A good start: {command}", "建议开局：{command}";
        Safe { cell: Cell, command: CommandText } => "{cell} is safe: {command}", "{cell} 是安全的：{command}";
        IsSafe { cell: Cell } => "{cell} is safe.", "{cell} 是安全的。";
        IsMine { cell: Cell } => "{cell} is a mine.", "{cell} 是雷。";
        IsOpen { cell: Cell } => "{cell} is already open.", "{cell} 已经打开了。";
        HasRisk { cell: Cell, risk: Words } => "The chance of a mine at {cell} is {risk}.", "{cell} 是雷的概率为 {risk}。";
        Undecided { numbers: List<Cell> } => "The numbers next to it, at {numbers}, can be met with a mine there or without.",
            "无论这里有没有雷，相邻的数字 {numbers} 都能成立。";
        Untouched => "No number touches it, so its chance comes from the mines that the numbers leave over.",
            "没有数字与它相邻，概率取决于除去数字周围的雷之后还剩几颗。";
        Guess { command: CommandText, risk: Words } => "Best guess: \"{command}\", with a risk of {risk}.", "建议猜这一格：“{command}”，踩雷概率 {risk}。";
        SafeGuess { command: CommandText } => "A good one: {command}", "建议猜这一格：{command}";
        NotSafest { cell: Cell, risk: Percent } => "{cell} is safer ({risk}), but promises less for the moves after it.", "{cell} 更安全（{risk}），但对之后的局面帮助较小。";
        Unavoidable { cell: Cell, risk: Percent } => "{cell} is safer ({risk}), but nothing elsewhere can settle this spot, so it must be guessed sooner or later.",
            "{cell} 更安全（{risk}），但别处的数字帮不了这里，这里迟早要猜。";
        WinChance { chance: Percent } => "With the best play from here, you win {chance} of the time.", "如果之后每步都选最优，胜率是 {chance}。";
        WrongFlag { cell: Cell, command: CommandText } => "Your flag on {cell} is wrong: that cell is provably safe. Type: {command}",
            "{cell} 的旗插错了：这一格一定安全。请输入：{command}";
        WrongFlags { cells: List<Cell> } => "Your flags on {cells} are wrong: those cells are provably safe.", "{cells} 的旗插错了：这些格子一定安全。";
        OnlyMinesLeft => "Every covered cell is a mine, so there is nothing left to open.", "未打开的格子全是雷，没有可以打开的了。";
        NotExact => "Not exact: the position is too hard to count in full, so chances other than 0% and * are estimates.",
            "结果不精确：局面太复杂，没能算完。除 0% 和 * 以外的概率都是估计值。";
        OddsLegend => "Chance of a mine: 0% is proven safe, * a proven mine. Bare digits are open.", "是雷的概率：0% 一定安全，* 一定是雷；不带 % 的是已打开的数字。";
        TightLegend => "Chance of a mine: ~3 is about 30%, + is proven safe, * a proven mine.", "是雷的概率：~3 约为 30%，+ 一定安全，* 一定是雷。";
        LetterLegend => "Risk up to: A 10%, B 20%, C 30%, D 40%, E 50%. H is higher, + safe, * a mine.", "风险上限：A 10%，B 20%，C 30%，D 40%，E 50%；H 更高，+ 安全，* 是雷。";
        FlagLegend { unproven: &'static str, wrong: &'static str } => "Your flags: F is proven, {unproven} is not, and {wrong} is wrong.", "你的旗：F 一定是雷，{unproven} 还不确定，{wrong} 插错了。";
        Sea { risk: Words } => "Each # touches no number, and its chance is {risk}.", "不挨着数字的格子（#）是雷的概率都是 {risk}。";
        SafeCells { cells: List<Cell> } => "Safe: {cells}.", "安全：{cells}。";
        Safest { cells: List<CoachNote> } => "Safest: {cells}.", "最安全：{cells}。";
        SafestByEstimate { cells: List<CoachNote> } => "Safest, by estimate: {cells}.", "估计最安全：{cells}。";
        Risk { cell: Cell, risk: Percent } => "{cell} {risk}", "{cell} {risk}";
        Analysed { rows: usize, cols: usize, mines: Mines } => "A position of {rows} x {cols} with {mines}.", "局面：{rows} x {cols}，{mines}。";
        AnalysedWithoutTotal { rows: usize, cols: usize } => "A position of {rows} x {cols}, with no total of mines.", "局面：{rows} x {cols}，没有给出总雷数。";
        NoTotal => "With no total of mines, the chances assume that each cell is a mine one time in five. To give the total, add a line such as: Mines 10",
            "不知道总雷数，所以概率是按每格有五分之一的可能是雷算出的。加上一行“雷 10”就可以给出总雷数。";
        Assuming { risk: Percent } => "{risk} (at one mine in five cells)", "{risk}（按五格一雷计算）";
        NoneWithoutTotal => "No cell was found safe by the numbers alone. With the total of mines, one may be.", "只凭数字没有找到安全的格子。给出总雷数后也许能找到。";
        UnprovenFlags { cells: List<Cell> } => "Flags that are not proven, and so not trusted: {cells}.", "这些旗还不能确定插对了，所以没有当作雷：{cells}。";
        HowToStudy => "Ask \"hint\", \"odds\" or \"why ROW COL\"", "可以输入“提示”“概率”或“为什么 行 列”";
        HowToPlayOn { mines: usize } => "Mines {mines}  Make a move to play on, or ask \"hint\", \"odds\" or \"why ROW COL\"",
            "雷 {mines}  走一步就能接着玩，也可以输入“提示”“概率”或“为什么 行 列”";
        Lifted { cells: List<Cell> } => "Lifted wrong flags: {cells}.", "已拔掉插错的旗：{cells}。";
        Stuck => "Nothing more is provably safe; \"hint\" gives the best guess.", "已经没有能确定安全的格子了；输入“提示”看看猜哪一格最好。";
        Guessed { guesses: usize } => "Guesses that \"auto\" had to make: {guesses}.", "“自动”一共猜了 {guesses} 次。";

        CostlyGuess { line: Box<CoachNote>, own: Percent, best: Cell, most: Percent } =>
            "{line}\n  With the best play after it, it wins {own} of games; {best} wins {most}.", "{line}\n  若之后每步都最优，这样猜的胜率是 {own}，猜 {best} 是 {most}。";
        Judged { step: usize, cell: Cell, judgement: Box<CoachNote> } => "Step {step}: {cell} {judgement}", "第 {step} 步：{cell} {judgement}";
        Unsafest { risk: Percent, least: Percent } => "forced guess, risk {risk}; the safest cell had {least}", "不得不猜，风险 {risk}；最安全的一格是 {least}";
        InClosedArea { risk: Percent } => "forced guess, risk {risk}; no safe cell could help there", "不得不猜，风险 {risk}；别处的安全格帮不了这里";
        WasMine { safe: Cell } => "was provably a mine, and {safe} was provably safe", "可以证明是雷；当时可以证明 {safe} 安全";
        WasOnlyMine => "needless: it was provably a mine", "本不必踩：当时可以证明是雷";
        MoreGuesses { more: usize } => "Those are the last guess and the worst. \"review all\" lists {more} more.", "以上是最后一次猜测和最不该猜的几次。另有 {more} 次，可用“复盘 全部”查看。";
        Wasted { wasted: usize, idle: usize, flags: usize } =>
            "Wasted clicks: {wasted} (changed nothing: {idle}; flags that opened nothing: {flags}).", "多余的点击：{wasted} 次（没有效果的 {idle} 次，没派上用场的旗 {flags} 次）。";
        LostClicks { cell: Cell, taken: usize, needed: usize } =>
            "Most clicks were lost around {cell}: you took {taken}, and \"replay par\" takes {needed}.", "{cell} 附近多花的点击最多：你点了 {taken} 下，“回放 最优”只用 {needed} 下。";
        Thought { time: Clock, step: usize, reasoning: Words } => "You thought {time} before step {step}. It took {reasoning}.", "第 {step} 步之前想了 {time}。当时的思路：{reasoning}。";
        AGuess => "a guess", "只能猜";
        HowToLookBack { step: usize, before: usize } => "\"replay {before}\" shows the board before step {step}, where you can ask the coach.", "输入“回放 {before}”可以回看第 {step} 步之前的局面，并在那里问教练。";
        HowToWalk => "Enter shows each mistake on the board, and \"show\" returns to the game.", "按回车在棋盘上逐个查看失误，输入“显示”回到对局。";
        Mistake { number: usize, count: usize } => "Mistake {number} of {count}, just before the move. \"show\" returns to the game.", "第 {number} 处失误（共 {count} 处）之前的局面。输入“显示”回到对局。";
        HowToMend => "\"drill mistakes\" brings these mistakes back, to get them right.", "输入“练习 错题”可以重做这些本不必猜的局面。";
        Protected => "first cell, safe by the rules", "第一格，规则保证安全";
        Proven => "proven safe", "确定安全";
        Forced { risk: Percent } => "forced guess, risk {risk}; no cell was safer", "不得不猜，风险 {risk}；没有更安全的格子";
        Unproven { risk: Percent } => "guess, risk about {risk} (not exact)", "猜测，风险约 {risk}（不精确）";
        Needless { about: Localized, risk: Percent, safe: Cell } => "needless guess, risk {about}{risk}; {safe} was provably safe", "本不必猜，风险{about} {risk}；当时可以证明 {safe} 安全";
        ReviewTotals { proven: usize, forced: usize, needless: usize, flags: Option<Box<CoachNote>> } =>
            "Safe cells opened: {proven}. Forced guesses: {forced}. Needless guesses: {needless}.{flags}", "确定安全 {proven} 格，不得不猜 {forced} 格，本不必猜 {needless} 格。{flags}";
        Luck { chance: Chance } => "The chance that every guess is safe by luck alone: {chance}.", "全凭运气，每次都猜对的概率是 {chance}。";
        WrongFlagTotal { count: usize } => " Wrong flags: {count}.", "插错 {count} 面旗。";
        OpenedByFlag { flag: Cell } => "opened by the wrong flag at {flag}", "因 {flag} 的旗插错而被连开";
        FlagOnSafeCell => "wrong flag, on a cell that was provably safe", "旗插错了；当时可以证明这一格安全";
        NeedlessFlag { safe: Cell } => "wrong flag, a needless guess; {safe} was provably safe", "旗插错了，而且本不必猜；当时可以证明 {safe} 安全";
        ForcedFlag { risk: Percent } => "wrong flag, a forced guess with a risk of {risk}", "旗插错了；当时不得不猜，插错的风险是 {risk}";
        UnprovenFlag { risk: Percent } => "wrong flag, a guess with a risk of about {risk} (not exact)", "旗插错了；这是一次猜测，风险约 {risk}（不精确）";
        OnlyTheCoach { guesses: usize } => "The coach opened every cell that is open. Its guesses: {guesses}.", "格子都是教练打开的，它一共猜了 {guesses} 次。";
        NothingToReview => "You have not opened a cell yet.", "你还没有打开过格子。";

        BadLuck { risk: Percent } => "Bad luck: it was a forced guess, with a risk of {risk}.", "运气不好：当时不得不猜，这一格的风险是 {risk}。";
        TryFair { risk: Percent } => "Bad luck: a forced guess, risk {risk}. \"set guesses fair\" makes those safe.", "运气不好：不得不猜，风险 {risk}。输入“设置 猜测 公平”，这种猜测就不会输。";
        RiskyGuess { risk: Percent, safer: Cell, least: Percent } =>
            "Risky: you had to guess, but that cell had {risk}, and {safer} only {least}.", "太冒险：当时不得不猜，但这一格的风险是 {risk}，而 {safer} 只有 {least}。";
        RiskyFlag { flag: Cell, risk: Percent, safer: Cell, least: Percent } =>
            "Risky: the flag at {flag} had a risk of {risk}; opening {safer} had {least}.", "太冒险：{flag} 的旗插错的风险是 {risk}，而打开 {safer} 只有 {least}。";
        BadPick => "Avoidable: you had to guess, but that cell was provably a mine.", "本可避免：当时不得不猜，但这一格可以证明是雷。";
        Avoidable { safe: Cell, risk: Chance } => "Avoidable: {safe} was provably safe, and you took a risk of {risk}.", "本可避免：当时可以证明 {safe} 安全，而你冒了 {risk} 的风险。";
        Punished { safe: Cell } => "Avoidable: {safe} was provably safe. Under \"cruel\", a needless guess loses.", "本可避免：当时可以证明 {safe} 安全。在“严酷”规则下，不必要的猜测一定会输。";
        GuessedTogether => "Avoidable: alone, that guess would have been safe, but you made several.", "本可避免：只猜这一格本来是安全的，但你一次猜了好几格。";
        KnownMine { safe: Cell } => "Avoidable: that was provably a mine, and {safe} was provably safe.", "本可避免：当时可以证明这一格是雷，而 {safe} 是安全的。";
        FlaggedSafeCell { flag: Cell } => "Avoidable: {flag} was provably safe, so it needed no flag.", "本可避免：当时可以证明 {flag} 安全，不该插旗。";
        AvoidableFlag { flag: Cell, safe: Cell } => "Avoidable: the flag at {flag} was a guess, and {safe} was provably safe.", "本可避免：{flag} 的旗是猜的，而当时可以证明 {safe} 安全。";
        UnluckyFlag { flag: Cell, risk: Percent } => "Bad luck: the flag at {flag} was a forced guess, with a risk of {risk}.", "运气不好：当时不得不猜，{flag} 的旗插错的风险是 {risk}。";
        TooHard { risk: Percent } => "It was a guess with a risk of about {risk} (not exact).", "这是一次猜测，风险约 {risk}（不精确）。";
    }
}

impl CoachNote {
    /// A line of `review`.
    pub fn judged(
        Judgement { step, cell, choice, risk, least_risk, exact, flag, .. }: Judgement,
    ) -> Self {
        if let Some(flag) = flag {
            return Self::Judged { step, cell, judgement: Box::new(Self::OpenedByFlag { flag }) };
        }
        let judgement = match (choice, Percent(risk)) {
            (Choice::Protected, _) => Self::Protected,
            (Choice::Proven, _) => Self::Proven,
            (Choice::Forced, risk) if exact && least_risk == 0.0 => Self::InClosedArea { risk },
            (Choice::Forced, risk) if exact && least_risk < risk.0 - 0.0005 => {
                Self::Unsafest { risk, least: Percent(least_risk) }
            }
            (Choice::Needless(safe), Percent(1.0)) => Self::WasMine { safe },
            (Choice::ProvenMine, _) => Self::WasOnlyMine,
            (Choice::Forced, risk) if exact => Self::Forced { risk },
            (Choice::Needless(safe), risk) => {
                let about = if exact { Localized("", "") } else { Localized("about ", "约") };
                Self::Needless { about, risk, safe }
            }
            (_, risk) => Self::Unproven { risk },
        };
        Self::Judged { step, cell, judgement: Box::new(judgement) }
    }

    /// The line on a game's luck, unless nothing was guessed.
    pub fn luck(Luck { chance, exact }: Luck) -> Option<Self> {
        (chance < 1.0).then_some(Self::Luck { chance: Chance { value: chance, is_exact: exact } })
    }

    /// The line of `review` for a wrong flag.
    pub fn judged_flag(WrongFlag { step, cell, choice, risk, exact, .. }: WrongFlag) -> Self {
        let judgement = match choice {
            Choice::Needless(safe) if safe == cell => Self::FlagOnSafeCell,
            Choice::Needless(safe) => Self::NeedlessFlag { safe },
            _ if exact => Self::ForcedFlag { risk: Percent(risk) },
            _ => Self::UnprovenFlag { risk: Percent(risk) },
        };
        Self::Judged { step, cell, judgement: Box::new(judgement) }
    }

    /// The line that ends a game that a wrong flag lost.
    pub fn flag_verdict(WrongFlag { cell: flag, choice, risk, exact, .. }: WrongFlag) -> Self {
        match choice {
            Choice::Needless(safe) if safe == flag => Self::FlaggedSafeCell { flag },
            Choice::Needless(safe) => Self::AvoidableFlag { flag, safe },
            _ if exact => Self::UnluckyFlag { flag, risk: Percent(risk) },
            _ => Self::TooHard { risk: Percent(risk) },
        }
    }

    /// The line that ends a lost game.
    pub fn verdict(Judgement { choice, risk, exact, .. }: Judgement) -> Self {
        match choice {
            Choice::Needless(safe) if risk == 1.0 => Self::KnownMine { safe },
            Choice::Needless(safe) => {
                Self::Avoidable { safe, risk: Chance { value: risk, is_exact: exact } }
            }
            Choice::ProvenMine => Self::BadPick,
            _ if !exact => Self::TooHard { risk: Percent(risk) },
            _ => Self::BadLuck { risk: Percent(risk) },
        }
    }
}

impl Say for Pattern {
    fn say(&self, voice: Voice) -> String {
        let name = self.shape.name();
        let is_counting = self.shape == PatternShape::Counting;
        match self.is_reduced {
            _ if is_counting => voice.pick("mine counting", "数雷").to_owned(),
            true => voice.pick(
                format!("the {name} pattern, with known mines taken off"),
                format!("减去已知雷后的 {name} 定式"),
            ),
            false => voice.pick(format!("the {name} pattern"), format!("{name} 定式")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::words::Lang;
    use unicode_width::UnicodeWidthStr;

    /// Expert's ending has one row for its verdict.
    #[test]
    fn a_verdict_on_a_risky_guess_fits_one_row() {
        let cell = Cell::new(16, 30);
        let risk = || Percent(0.9999);
        let least = || Percent(0.143);
        for note in [
            CoachNote::RiskyGuess { risk: risk(), safer: cell, least: least() },
            CoachNote::RiskyFlag { flag: cell, risk: risk(), safer: cell, least: least() },
        ] {
            for lang in [Lang::En, Lang::Zh] {
                let line = note.say(lang.into());
                assert!(line.width() < 80, "{line}");
            }
        }
    }
}
