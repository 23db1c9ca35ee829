//! Codes and links beside other text.

use super::{output, read, warnings};
use mineline::formats::{Fault, GridKind, Warning};

const CODE: &str = "code 1-9x9-3-4-0j0100000h0a100m0-8db84d";

#[test]
fn load_takes_a_code_and_analyze_the_board_beside_it() {
    let printed = output(&[], &["--quiet", "--seed", "1", "-e", "open 3 4", "-e", "code"]);
    let layout = read(CODE, GridKind::Layout).unwrap();
    assert_eq!(read(&printed, GridKind::Layout), Ok(layout));
    assert_eq!(warnings(&printed), [Warning::SkippedAllButLine(2)]);
    assert!(read(&printed, GridKind::Position).unwrap().starts_with("#10002#20/"));
    let damaged = printed.replace("8db84d", "8db84e");
    assert_eq!(read(&damaged, GridKind::Layout), Err(Fault::DamagedLink("mineline")));
}

#[test]
fn a_comment_may_follow_a_code_or_a_link() {
    for line in [CODE, &CODE[5..], "?b=43&m=500", "4x3n2:u280"] {
        let plain = read(line, GridKind::Layout).unwrap();
        assert_eq!(read(&format!("{line} # a hard one"), GridKind::Layout), Ok(plain), "{line}");
    }
}

#[test]
fn a_folder_of_tests_may_hold_codes_and_commented_layouts() {
    let unchecked = format!("{CODE}\nopen 1 1");
    let files = [
        ("a.txt", CODE),
        ("b.txt", "# expect a win here\n*..\n..."),
        ("c.txt", &unchecked),
        ("d.txt", "expect won # not so\n*..\n..."),
    ];
    let report = output(&files, &["--test", "."]);
    for line in ["\nok 1 - ./a.txt # SKIP", "\nok 2 - ./b.txt # SKIP", "\nnot ok 3", "\nnot ok 4"] {
        assert!(report.contains(line), "{report}");
    }
}
