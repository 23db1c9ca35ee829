//! What is said about the three styles of play.

use super::say::Say;

words! {
    pub enum StyleNote {
        Offer => "Want to play with fewer keys? Type 13 to see the three styles.",
            "想少按几个键？输入 13 看看三种操作风格。";
        Classic => " [1|1 classic   Type a command, a row and a column]", " [1|1 经典   输入命令、行号和列号]";
        ClassicSample =>
"     1 2 3 4
   1 # 1 . .     > open 1 1
   2 # 2 1 .     > flag 2 1",
"     1 2 3 4
   1 # 1 . .     > 打开 1 1
   2 # 2 1 .     > 插旗 2 1";
        Fast => " [2|2 fast      Type a row and the letter that the cell shows. Wins show no par]", " [2|2 快速   输入行号和格子上的字母；获胜后不显示最优点击数]";
        FastSample =>
"     a b c d     > f2a   flags, and a number with all its flags opens the rest
   1 a 1 . .     > 1a    opens
   2 a 2 1 .     A line that a number contradicts is held back.",
"     a b c d     > f2a   插旗；数字周围的旗插满，就自动打开其余的格子
   1 a 1 . .     > 1a    打开
   2 a 2 1 .     与数字矛盾的输入会先被拦下。";
        Cursor => " [3|3 cursor    Move a cursor, with keys that act at once]", " [3|3 光标   移动光标，按键立即生效]";
        CursorSample =>
"     1 2 3 4     The arrows or hjkl move, and HJKL jump five cells.
   1[#]1 . .     Enter opens or chords, and f or Space flags.
   2 # 2 1 .     : starts a typed command. The mouse works too.",
"     1 2 3 4     方向键或 hjkl 移动，HJKL 一次跳五格。
   1[#]1 . .     回车打开或连开，f 或空格插旗。
   2 # 2 1 .     按冒号输入命令。也可以用鼠标。";
        Ask => "Type 1, 2 or 3 to choose a style, or \"menu\" to go back.", "输入 1、2 或 3 选择风格；输入“菜单”返回。";
        FastIsOn => "Type \"3d\" to open and \"f3d\" to flag. Auto-chord starts with the next game.",
            "输入“3d”打开，输入“f3d”插旗。自动连开从下一局起生效。";
        AutoChordEnds => "Auto-chord is off from the next game on.", "自动连开从下一局起关闭。";
        CursorNeedsMouse => "It works on the mouse screen: set mouse on", "这一项只在鼠标界面里有效：设置 鼠标 开";
        NeedsGrid => "The mouse and the cursor do not work with \"reader\" or on this kind of terminal, so go on typing.",
            "开启读屏时或在这种终端里，鼠标和光标无法使用，请继续输入命令。";
        MinesKeys => "Arrows or hjkl move, Enter opens or chords, f flags, : for a command",
            "方向键或 hjkl 移动，回车打开或连开，f 插旗，冒号输入命令";
        ArmyKeys => "Arrows move, Enter flips, picks or plays, f cancels, : for a command",
            "方向键移动，回车翻棋、选子或走棋，f 取消选择，冒号输入命令";
        LacksColon => "Esc for the cursor, or : before a command", "按 Esc 回到光标；命令要先按 :";
        ColonFirst => "In the cursor style, some letters act at once. To type a command, press : first, as in \":hint\".",
            "光标风格下，有些字母键会立即生效。请先按 :，再输入命令。";
        EndsStreak { streak: usize } => "A new game would end your streak of {streak}. To start one anyway, type \":new\".",
            "开新局会中断你的 {streak} 连胜。仍要开始，请输入“:新局”。";
        TypeCommand => "Type a command, or Esc to go back", "请输入命令，或按 Esc 返回";
    }
}
