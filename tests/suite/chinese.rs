//! Chinese as a student types it, saves it and is answered in it.

use crate::support::{Conversation, files_in, in_project, run};
use encoding_rs::GBK;

/// All that the lines bring about, as JSON without its words.
fn effects(lines: &[&str]) -> Vec<serde_json::Value> {
    let mut game = Conversation::new("--json --seed 1");
    lines.iter().map(|line| game.ok(line)).collect()
}

#[test]
fn a_chinese_line_does_what_its_english_one_does() {
    for (before, chinese, english) in [
        ("new", "翻开 3 4", "open 3 4"),
        ("new", "排查3，4", "open 3 4"),
        ("new", "扫雷第3行第4列", "open 3 4"),
        ("new", "4列3行", "open 3 4"),
        ("new", "【１，１】", "1 1"),
        ("new", "插旗２，１。", "flag 2 1"),
        ("new", "插旗1行7列2行7-8列打开3行4列！", "flag 1 7 2 7-8 open 3 4"),
        ("flag 1 1", "取消标记 1 1", "unflag 1 1"),
        ("open 3 4", "边界第2行", "frontier 2"),
        ("open 3 4", "重置", "restart"),
        ("open 3 4", "重新开始。", "restart"),
        ("open 3 4", "撤销2步", "undo 2"),
        ("open 3 4", "为什么1行1列？", "why 1 1"),
        ("open 3 4", "预期3行4列空白", "expect 3 4 0"),
        ("open 3 4", "预期进行中", "expect playing"),
        ("flag 1 1", "预期错误flagged打开1行1列", "expect error flagged open 1 1"),
        ("board .*", "预期棋盘##", "expect board ##"),
        ("new", "开始", "new"),
        ("new", "规则", "help rules"),
        ("new", "帮助开始", "help new"),
        ("new", "新局初级无猜", "new beginner no-guess"),
        ("new", "新局12行20列40颗雷首格安全种子7", "new 12 20 40 first safe seed 7"),
        ("new", "设置语言中文", "set lang zh"),
        ("new", "设置 获胜条件 插旗", "set win flags"),
        ("new", "设置自动连开打开", "set auto-chord on"),
        ("8", "自动连开 开", "10 on"),
        ("menu", "高级", "3"),
        ("new", "军旗困难蓝方", "army hard blue"),
        ("army two", "翻开 3 4", "flip 3 4"),
        ("army two", "和棋", "draw"),
        ("army two", "投降", "resign"),
        ("army two", "帮助工兵", "help engineer"),
        ("army two", "帮助 蓝师", "help B8"),
    ] {
        assert_eq!(effects(&[before, chinese]), effects(&[before, english]), "{chinese}");
    }
}

#[test]
fn every_setting_can_be_typed_as_the_screen_calls_it() {
    let listed = run("--quiet --lang zh", "设置").output;
    assert_eq!(listed.lines().count(), 14);
    for line in listed.lines() {
        let name = line.split(' ').next().unwrap();
        for value in line.rsplit_once('（').unwrap().1.trim_end_matches('）').split('、') {
            assert!(!value.is_ascii(), "{line}");
            assert_eq!(run("--strict", format!("设置{name}{value}")).status, 0, "{name} {value}");
        }
    }
}

#[test]
fn a_deal_can_be_typed_back_as_the_screen_shows_it() {
    let rows = "R1 B1m2 R11* [B9] RF M/C7 [C3] R9+ B10+ R11+ B11/R2 R3 R4 R5 R6 R7/R8 R10 RB . . .";
    let deal = format!("board army red/{rows}/. . . . . ./. . . . . .\npeek");
    let shown = run("--quiet --lang zh --seed 1", &deal).output;
    let rows: Vec<&str> = shown.lines().skip(2).take(6).map(|row| &row[3..]).collect();
    assert!(rows[0].contains("蓝工2"), "{shown}");
    let typed = format!("摆盘 军旗 红方/{}\n偷看\n预期 1 2 蓝工2", rows.join("/"));
    assert_eq!(run("--quiet --lang zh --seed 1", typed).output, shown);
}

#[test]
fn gbk_reads_like_utf8() {
    // The GBK bytes of 为什么, 学习 and 小时 are valid UTF-8 too, so only the rest of the script can tell.
    assert!(str::from_utf8(&GBK.encode("为什么 学习 小时").0).is_ok());
    for script in [
        "新局 初级 # 注释\n打开３，４\n为什么 1 1\nhelp 为什么\nopen 1 1 # 为什么",
        "学习 2\n显示",
        "新局\n为什么 1 1 # 注释",
        "载入 小时",
        "load 小时.txt\n打开 1 1",
    ] {
        let gbk = run("--seed 1", GBK.encode(script).0);
        assert_eq!(gbk.output, run("--seed 1", script).output);
    }

    let mut game = Conversation::new("--json");
    game.write_file("board.txt", GBK.encode("我的棋盘\r\n．＊．\r\n．．．").0);
    game.ok("load board.txt");
    assert_eq!(game.ok("peek")["layout"], serde_json::json!([".*.", "..."]));
    for rows in [&b".\xFF.\n.\xFF.\n"[..], b"...\n.\xFF.\n", b"...\n.\xFF.\n..*\n"] {
        game.write_file("bad.txt", [b"\xEF\xBB\xBF*..\n.\xFF.\n", rows].concat());
        let refusal = game.ask("load bad.txt");
        assert!(refusal["message"].as_str().unwrap().contains("line 2: the encoding"), "{refusal}");
    }
}

#[test]
fn a_refusal_quotes_what_was_typed_and_suggests_what_would_work() {
    for (line, expected) in [
        ("34", "“3 4”"),
        ("打开34", "“3 4”"),
        ("新局初级高级", "“高级”与前面"),
        ("设置 语言 初级", "“语言”不能设为“初级”。可选：英文、中文。"),
        ("新局 无菜", "“无猜”"),
    ] {
        let output = run("--quiet --lang zh --level 初级", line).output;
        assert!(output.contains(expected), "{output}");
    }
}

#[test]
fn no_chinese_message_teaches_an_english_command() {
    let help = run("--quiet --lang zh", "help all").output;
    let commands: Vec<&str> =
        help.split_whitespace().filter_map(|word| Some(word.split_once('/')?.1)).collect();
    let is_chinese = |c: char| ('\u{4E00}'..='\u{9FFF}').contains(&c);
    for path in files_in(&in_project("src/console"), "rs") {
        let source =
            std::fs::read_to_string(&path).unwrap().replace("\\\"", "").replace("'\"'", "");
        for text in source.split('"').skip(1).step_by(2).filter(|text| text.contains(is_chinese)) {
            let is_in_word = |c: char| c.is_ascii_alphanumeric() || "{}_-.".contains(c);
            let taught = text.split(|c| !is_in_word(c)).find(|word| commands.contains(word));
            assert_eq!(taught, None, "{}: {text}", path.display());
        }
    }
}

// Other systems keep their language outside the environment.
#[cfg(target_os = "linux")]
#[test]
fn options_speak_the_language_of_the_locale() {
    use crate::support::{mineline, run_command};
    let answer = |options: &str, variables: &[(&str, &str)]| {
        let mut command = mineline(options);
        for name in ["LC_ALL", "LC_MESSAGES", "LC_CTYPE", "LANG", "LANGUAGE", "TERM"] {
            command.env_remove(name);
        }
        command.envs(variables.iter().copied());
        run_command(command, b"").output
    };
    for (variables, is_chinese) in [
        (&[("LANG", "zh_CN.UTF-8")][..], true),
        (&[("LANG", "zh_CN.UTF-8"), ("LC_MESSAGES", "en_GB")], false),
        (&[("LANG", "en_US.UTF-8"), ("LANGUAGE", "fr:zh_CN")], true),
        (&[("LANG", "zh_CN.UTF-8"), ("LANGUAGE", "en:zh_CN")], false),
        (&[("LANG", "zh_CN.UTF-8"), ("LANGUAGE", "fr")], true),
        (&[("LANG", "zh_CN.GB18030")], false),
        (&[("LANG", "zh_CN")], false),
        (&[("LANG", "zh_CN"), ("LC_CTYPE", "UTF-8")], true),
        (&[("LANG", "zh_CN.utf8"), ("TERM", "xterm")], true),
        (&[("LANGUAGE", "zh_CN")], false),
        (&[("LC_ALL", "C"), ("LANGUAGE", "zh_CN")], false),
    ] {
        assert_eq!(!answer("--help", variables).is_ascii(), is_chinese, "{variables:?}");
    }
    let help = answer("--help --lang 中文", &[]);
    assert!(help.lines().filter(|it| it.starts_with("  ")).all(|it| !it.is_ascii()), "{help}");
    for (options, expected) in [
        ("--level 专家", "不能是“专家”。可选：初级、中级、高级"),
        ("--levl", "你是想输入 --level 吗"),
        ("--seed", "缺少值"),
        ("--seed x", "不能是“x”"),
        ("--rows 3", "还需要给出 --cols"),
        ("--test --json", "不能与 --json 同用"),
        ("--no-guess --first 任意", "不能与“首格 任意”同用"),
    ] {
        let output = answer(options, &[("LANG", "zh_CN.UTF-8")]);
        assert!(output.contains(expected), "{output}");
    }
}
