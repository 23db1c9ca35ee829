//! The board that holds still and its preview, read from an emulated screen.

use crate::emulator::Emulator;
use crate::support::mineline;

const UNITS: &str = "    1 2 3 4 5 6 7 8 9 0 1 2 3 4 5 6 7 8 9 0 1 2 3 4 5 6 7 8 9 0";

#[track_caller]
fn assert_expert_is_in_place(screen: &Emulator) {
    let rows = screen.rows();
    assert!(rows[1] == UNITS && rows[17].starts_with(" 16"), "{}", rows.join("\n"));
}

#[test]
fn expert_stays_in_place_through_moves_mistakes_and_its_ending() {
    for lang in ["en", "zh"] {
        let mut screen = Emulator::start(&format!("--seed 1 --lang {lang}"));
        screen.enter("3");
        let before = screen.scrollback();
        assert!(before[0].starts_with(" 1 ") && before.last().unwrap() == "> 3", "{before:?}");
        for line in ["8 15", "nonsense", "f 9 18", "", "undo", "open 99 1", "odds", "auto", "9s"] {
            screen.enter(line);
            assert_expert_is_in_place(&screen);
        }
        assert!(screen.has("Enter starts a new game") != screen.has("按回车再来一局"));
        assert_eq!(screen.scrollback(), before);
    }
}

#[test]
fn a_long_answer_scrolls_and_enter_brings_the_board_back() {
    let mut screen = Emulator::start("--level expert");
    screen.enter("help army");
    assert!(screen.has("by shareli") && screen.input().contains("Enter for the board"));
    screen.enter("");
    assert_expert_is_in_place(&screen);
    screen.enter("pause");
    assert!(!screen.has("# #") && !screen.scrollback().last().unwrap().contains("# #"));
    screen.enter("");
    screen.press("quit\r", "Bye");
    assert_expert_is_in_place(&screen);
}

#[test]
fn the_preview_lights_the_row_and_then_each_cell_with_or_without_colour() {
    for colour in ["never", "always"] {
        let mut screen = Emulator::start(&format!("--level beginner --seed 1 --color {colour}"));
        let is_lit =
            |screen: &Emulator, row, col| screen.screen().cell(row, col).unwrap().inverse();
        screen.enter("3d");
        screen.press("7", "row 7");
        assert!(is_lit(&screen, 7, 2) && screen.screen().cell(7, 8).unwrap().underline());
        screen.press("b", "-> open (7,2)");
        assert!(is_lit(&screen, 7, 8) && is_lit(&screen, 0, 8) && !is_lit(&screen, 7, 5));
        assert_eq!(screen.has(" >7  # [#] #"), colour == "never");
        screen.press("\x1b[C f1a", "open (7,2), then flag (1,1)");
        screen.press("\x15c 1 2", "! A chord needs as many flags");
        screen.press("\x15f 2 1 c 1 2", "-> flag (2,1), then chord (1,2)");
        screen.press("\x15hin", "Tab: hint");
        assert!(!is_lit(&screen, 7, 8) && screen.has("Flags 0"));
    }
}

/// Under these rules a flag alone can win or open cells, so trying one out would tell.
#[test]
fn the_preview_is_the_same_whatever_lies_under_the_cells() {
    let previews = |layout: &str| {
        let mut screen = Emulator::start("--win flags --auto-chord");
        std::fs::write(screen.home.path().join("board"), layout).unwrap();
        screen.enter("load board");
        screen.enter("1a");
        ["f1b c2a", "1b f2b", "f2b o2b"].map(|line| {
            screen.press(&format!("\x15{line}"), &format!("> {line}  "));
            screen.rows()
        })
    };
    assert_eq!(previews(".*\n.."), previews("..\n.*"));
}

#[test]
fn a_long_proof_goes_a_step_at_a_time_under_the_column_numbers() {
    let mut screen = Emulator::start("--level expert --no-guess --seed 3");
    let mut stepped = 0;
    screen.enter("8 15");
    for _ in 0..60 {
        screen.enter("hint");
        let advice = screen.rows().into_iter().find(|row| row.contains("is safe: ")).unwrap();
        while screen.input().contains("Enter for step") {
            let board = screen.rows()[..18].to_vec();
            assert_expert_is_in_place(&screen);
            screen.enter("");
            assert!(screen.rows()[..18] != board && screen.has("]"));
            stepped += 1;
        }
        assert_expert_is_in_place(&screen);
        screen.enter(advice.split_once(": ").unwrap().1);
    }
    assert!(stepped > 0);
}

#[test]
fn a_new_size_and_ctrl_l_draw_the_board_again_with_the_line_so_far() {
    let mut screen = Emulator::start("--rows 200 --cols 200 --mines 8000");
    screen.press("f 100 100", "Rows 93-106 of 200, columns 81-118");
    screen.resize(120, 40);
    screen.wait("the larger window", |it| {
        it.has("Rows 85-114") && it.input().starts_with("> f 100 100")
    });
    screen.press("\x0c", "Rows 85-114");
    screen.enter("");
    assert!(screen.has("Flagged (100,100)") && screen.rows()[3].starts_with(" 85"));
}

#[test]
fn tab_lists_its_choices_without_moving_the_board() {
    let mut screen = Emulator::start("--level expert");
    screen.press("re\t", "redo, restart");
    screen.press("st\t", "> restart");
    assert_expert_is_in_place(&screen);
}

#[test]
fn the_first_wide_game_alone_tells_of_the_settings() {
    let mut screen = Emulator::start("--level intermediate");
    let told = ["new", "new expert", "new"].map(|line| {
        screen.enter(line);
        screen.has("set style fast")
    });
    assert_eq!(told, [false, true, false]);
}

#[test]
fn the_arrow_keys_recall_all_the_lines_that_are_kept() {
    let home = tempfile::tempdir().unwrap();
    let lines: String = (1..=900).map(|number| format!("row {number}\n")).collect();
    std::fs::write(home.path().join("history"), format!("mineline history 1\n{lines}")).unwrap();
    let mut screen = Emulator::run(mineline(""), home, &[]);
    screen.press(&"\x1b[A".repeat(200), "> row 701");
}

#[test]
fn the_mouse_screen_has_a_cursor_a_history_and_a_menu_to_click() {
    let mut screen = Emulator::start("--mouse --seed 1");
    screen.press("\x1b[<0;22;1M\x1b[<0;22;1m", "Beginner 9 x 9");
    screen.press("\x1b[A", "(5,5): Enter is the left button");
    screen.press("\x1b[A\x1b[A\x1b[D\r", "Opened 52 cells");
    screen.press("\x1b[A\x1b[D\x1b[D\x1b[D ", "Flagged (2,1)");
    screen.press("\x1b[A", "(1,1): Enter");
    screen.press("look 1 1\r\r\rrow 1\r", "Row 1, by column: 1, covered");
    screen.press("\x10\x10\x0e", "> row 1  ->");
    screen.press("\x15menu\r", "5 Army chess");
    screen.press("\x1b[<0;8;6M\x1b[<0;8;6m", "Who plays?");
    screen.press("\x1b[<0;5;2M\x1b[<0;5;2m", "two players");
}

#[test]
fn in_army_chess_a_stray_click_flips_nothing_and_a_fixed_piece_says_so() {
    let mut screen = Emulator::start("--mouse");
    let deal = format!("army red\nR5 . RF . . [B7]\n{}", ". . . . . .\n".repeat(5));
    std::fs::write(screen.home.path().join("deal"), deal).unwrap();
    screen.press("load deal\r", "Red to move");
    screen.press("\x1b[<0;8;2M\x1b[<0;8;2m", "Selected Red major");
    screen.press(
        "\x1b[<0;39;2M\x1b[<0;39;2m\x1b[<0;20;2M\x1b[<0;20;2m",
        "Red flag (RF), cannot move",
    );
    assert!(screen.rows()[1].ends_with('#'));
}

#[test]
fn a_line_that_wraps_does_not_move_the_board_and_a_long_preview_is_shown_whole() {
    let mut screen = Emulator::start("--level expert --seed 1");
    screen.enter("8 15");
    screen.press(&format!("f{} c 99 1", " 1 1".repeat(15)), "! (99,1) is off the board");
    screen.press(&format!("{} end", " 1 1".repeat(30)), "end");
    assert_expert_is_in_place(&screen);
    screen.press("\x15", "Opened 25 cells");
    screen.press("0", "-> quit");
    assert_expert_is_in_place(&screen);
}

#[test]
fn the_mouse_screen_takes_a_long_paste_of_keys_and_a_double_click_on_its_menu() {
    let mut screen = Emulator::start("--mouse --seed 1");
    screen.press(&"\x1b[<0;8;3M\x1b[<0;8;3m".repeat(2), "Expert 16 x 30");
    screen.press(&format!("{}\x15show\r", "a".repeat(65_000)), "Flags 0");
    assert!(!screen.has("(") && screen.has("> show"));
}

#[test]
fn enter_steps_through_a_replay_and_a_long_command_shows_that_it_works() {
    let mut screen = Emulator::start("--level beginner --seed 1");
    for line in ["3d", "1a", "2a", "replay 1"] {
        screen.enter(line);
    }
    for (note, then) in
        [("step 2 of 3", "Step 2 of 3: open 1 1"), ("step 3 of 3", "Boom"), ("the game", "Boom")]
    {
        assert!(screen.input().contains(&format!("Enter for {note}")), "{}", screen.input());
        screen.enter("");
        assert!(screen.has(then));
    }
    // The lock that another copy could hold keeps `best` waiting for as long as the test likes.
    let lock = std::fs::File::create(screen.home.path().join("lock")).unwrap();
    screen.enter("best");
    lock.lock().unwrap();
    screen.press("best\r", "Working: 1 s");
    drop(lock);
    screen.wait("the answer", |it| !it.has("Working") && it.has("No results"));
}

#[test]
fn analyze_takes_a_pasted_position_and_leaves_the_game() {
    let mut screen = Emulator::start("--level beginner --seed 1");
    screen.press("analyze\r", "paste the rows");
    screen.press("\x1b[200~####\r1211\rMines 2\r\x1b[201~\r", "> Mines 2");
    screen.press("\r", "Safe: (1,2), (1,4).");
    screen.press("show\r", "Mines 10  Flags 0");
}
