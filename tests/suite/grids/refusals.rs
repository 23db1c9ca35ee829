//! Texts that give no board, and their causes.

use super::read;
use mineline::Cell;
use mineline::formats::{self, Fault, GridKind};

#[test]
fn no_cell_row_or_board_is_lost_in_silence() {
    let header = |stated, found| Err(Fault::WrongHeader { stated, found });
    for (text, expected) in [
        ("2 2\n.*\n..", Ok(".*/..")),
        ("2 2\n**\n..", Ok("../**/..")),
        ("2 2\n0 1\n0 0", Ok(".*/..")),
        ("*1 1*\n11 11", Ok("*...*/.....")),
        ("*2 2*\n*2 2*", Ok("*...*/*...*")),
        ("  *1\n  11", Ok("*./..")),
        ("* 1\n1 1", Ok("*./..")),
        ("*1.\n.4.", Err(Fault::WrongDigit { cell: Cell::new(2, 2) })),
        ("4x3x2\n..*.\n*...\n...2", Err(Fault::WrongDigit { cell: Cell::new(3, 4) })),
        ("xx..\n....\n...*", Err(Fault::UnexpectedChar('x'))),
        ("🟩🟩🧨\n🟩💣🟩\n🟩🟩🟩", Err(Fault::UnexpectedChar('🧨'))),
        ("|*|1| |\n|1|1| |", Ok("*../...")),
        ("[[\"*\",\"1\",\"\"],[\"1\",\"1\",\"\"]]", Ok("*../...")),
        ("+---+\n|*  |\n|   |\n+---+", Ok("*../...")),
        ("[?][?][?][?]\n[1][2][1][1]\n[ ][ ][ ][ ]", Ok("####/1211/0000 None")),
        ("####\n1211\n####  <- here", Err(Fault::UnexpectedChar('<'))),
        ("B B 1 #\n1 1 1 2 #\n# # # # #", Err(Fault::RowLength { expected: 5, found: 4 })),
        ("//1?\n//2?\n111?\n??2!\n?2!", Err(Fault::RowLength { expected: 4, found: 3 })),
        ("0 0 1 -\n1 1 1 -\n- - -\n- - - -", Err(Fault::RowLength { expected: 4, found: 3 })),
        ("F U F U\n1 1 2 2 2\n. . . . .", Err(Fault::RowLength { expected: 5, found: 4 })),
        ("M I N E S\n. * . .\n. . . .", Ok(".*../....")),
        ("1 B B B B\n2 1 2 2 2 1\n3 # # # # #", Err(Fault::RowLength { expected: 5, found: 4 })),
        ("___\n\n____\n\n1211\n\n0000", Err(Fault::RowLength { expected: 4, found: 3 })),
        ("+---+\n|+--|\n|-+-|\n+---+", Ok("*../.*.")),
        ("2 3\n|*| | \n| |*| ", Ok("*../.*.")),
        ("F###\n1211\nMines: 1 left", Ok("F###/1211 None")),
        ("F###\n1211\nTotal mines: 2", Ok("F###/1211 Some(2)")),
        ("F1.\n11.\nMines 1  Flags 1  Left 0", Ok("F10/110 Some(1)")),
        ("F1.\n11.\nMines 1  Flags 1  Mines left 0", Ok("F10/110 Some(1)")),
        ("]\n*", Err(Fault::NoSafeCell)),
        ("3 4\n.*..\n....", header((3, 4), (2, 4))),
        ("3x2x2\n.*.\n...", Err(Fault::MineCount { stated: 2, found: 1 })),
        ("A\n*1\n11\n\nB\n1*1\n111", Err(Fault::TwoBoards)),
        ("2 3\n*..\n...\n2 4\n....\n.*..\n0 0", Err(Fault::TwoBoards)),
        ("[[0,1],[0,0]]\n[[0,1],[0,0]]", Err(Fault::TwoBoards)),
        ("[[0,1],[0,0]", Err(Fault::OpenList)),
        ("[[0,1,0],[0,0]]", Err(Fault::RowLength { expected: 3, found: 2 })),
        ("9x9n10#12345", Err(Fault::TathamWithoutBoard)),
        ("9x9:r10,u,abcd", Err(Fault::TathamWithoutBoard)),
        ("4x4h:0,0,u0021", Err(Fault::TathamOption("h".into()))),
        ("4x4:0,0,u002", Err(Fault::DamagedLink("Tatham"))),
        ("?b=93&m=dc01", Err(Fault::DamagedLink("PTT"))),
        ("*rmv\0\u{1}", Err(Fault::BinaryReplay("RMV"))),
    ] {
        assert_eq!(read(text, GridKind::Layout), expected.map(String::from), "{text}");
    }
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    for (text, fault) in [
        ("#,#,#,#\n1,2,1,1\n#N/A,#,#,#", Fault::NotOneCell("#N/A".into())),
        ("*,1,,\n1,1,,\n,,,", Fault::EmptyCell),
        ("x\t\t\tx\n\tx\t\t", Fault::EmptyCell),
        ("|*| | \n| |*| ", Fault::Ambiguous),
        ("*| |\n |*|", Fault::Ambiguous),
        ("9 9 3\n4 1\n2 7\n3 0", Fault::Coordinates),
        ("(1,2) (3,4) (5,6)", Fault::Coordinates),
        ("{\"coords\": [[9, 0], [3, 2]]}", Fault::Coordinates),
        ("aab\naba", Fault::MineOrSafe('a')),
        (
            "SAVEFILE:5:Simon\nPARAMS  :5:4x3n2\nDESC    :4:u280",
            Fault::TathamSave("4x3n2:u280".into()),
        ),
    ] {
        assert_eq!(read(text, GridKind::Layout), Err(fault), "{text}");
    }
    for huge in [".*".repeat(400_000), format!("{}\n", ".".repeat(300)).repeat(2500)] {
        assert_eq!(read(&huge, GridKind::Layout), Err(Fault::TooBig));
    }
}

#[test]
fn a_refusal_names_the_line_of_its_cause() {
    for (text, line, fault) in [
        ("*10\n110\n003", 3, Fault::WrongDigit { cell: Cell::new(3, 3) }),
        ("0,0,0,1\n-1,0,0,0", 1, Fault::WrongDigit { cell: Cell::new(1, 1) }),
        ("1 10\n1 10", 1, Fault::NotOneCell("10".into())),
        ("2 4\n.*..\n....\n1 1 0\n2 1 1", 4, Fault::TextBelow),
        ("board\n..*\n...\n\nopen 2 1", 5, Fault::NoBoard),
        ("board\n..*\n...\n\n2 1\n2 2", 5, Fault::RowLength { expected: 3, found: 2 }),
        ("new\nexpect board\n.1#\n.1#", 2, Fault::NoBoard),
        ("new\n3 4\n5 6", 2, Fault::Coordinates),
    ] {
        let error = formats::read(text.as_bytes(), 0).unwrap_err();
        assert_eq!((error.line, error.fault), (Some(line), fault), "{text}");
    }
}

#[test]
fn a_large_file_that_is_no_board_is_not_called_a_large_board() {
    let prose = "Nothing to see on line 1.\n".repeat(40_000);
    assert_eq!(read(&prose, GridKind::Layout), Err(Fault::NoBoard));
    let bytes: Vec<u8> = (0..=255).rev().cycle().skip(2).take(1 << 20).collect();
    assert_eq!(formats::read(&bytes, 0).unwrap_err().fault, Fault::NotTextOrMbf);
}
