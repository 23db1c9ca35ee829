//! The commands that write a game to a file or a code, or load one.

use super::army;
use crate::console::files::{Kind, Output};
use crate::console::mines::share::{self, CodeForm};
use crate::console::mines::words::MinesNote;
use crate::console::mines::{LoadedPosition, Minesweeper, start};
use crate::console::reply::{Field, Part};
use crate::console::session::{Current, Session, stored};
use crate::console::shell::copies::Loaded;
use crate::console::shell::plan::{Assist, Plan, PlanResult};
use crate::console::shell::request::Request;
use crate::console::shell::scope::Scope;
use crate::console::sources::{FlaggedPosition, Source};
use crate::console::words::{Note, Problem, Refusal, UserText};
use crate::save::{Metadata, Origin, Save};
use crate::store::files;
use mineline::formats::{Document, Fault, GridKind, Legend, ParsedFile, text};

commands! {
    ["save"] ["保存", "存档"] { takes: File } => |request| save(false, request),
        "save FILE", "保存 文件",
        "Write the game with all its moves. It replaces only an earlier save of this game.",
        "保存本局及全部操作。只会覆盖本局早先的存档。";
    ["save!"] ["保存!", "存档!"] { takes: File } => |request| save(true, request),
        "save! FILE", "保存! 文件",
        "As \"save\", but it may overwrite any file.",
        "与“保存”相同，但可以覆盖任何文件。";
    ["load"] ["载入", "读取", "读档"] { starts_game: true, takes: File } => load,
        "load FILE", "载入 文件",
        "Play a save, a layout, another program's board or an army chess deal, or put a position in view. A legend may come first: load mine=# safe=. FILE",
        "载入存档、布局、其他程序的棋盘或军旗布局；如果是局面，则显示出来供分析。前面可以加图例：载入 雷=# 安全=. 文件";
    ["board"] ["摆盘"] { starts_game: true } => board,
        "board [TEXT]", "摆盘 [文本]",
        "As \"load\", without a file. / ends a line: board ..../...*/.... Without TEXT, the rows follow, up to an empty line.",
        "与“载入”相同，但不用文件。用 / 分行：摆盘 ..../...*/....。不写文本则读取下面各行，直到空行为止。";
    ["export"] ["导出"] { takes: File, only_in: Some(Mines) } => |request| export(false, request),
        "export FILE", "导出 文件",
        "Write the mines as a layout; as MBF for x.mbf; or what you see, as a position, for x.mine.",
        "导出雷的布局；x.mbf 导出为 MBF；x.mine 导出你看到的局面。";
    ["export!"] ["导出!"] { takes: File, only_in: Some(Mines) } => |request| export(true, request),
        "export! FILE", "导出! 文件",
        "As \"export\", but it may overwrite any file.",
        "与“导出”相同，但可以覆盖任何文件。";
    ["code"] ["分享"] { keywords: "ptt tatham", starts_game: true, only_in: Some(Mines) } => code,
        "code [ptt | tatham | CODE]", "分享 [ptt | tatham | 分享码]",
        "Print one line that gives a friend the same mines with the same first cell open, or the board as a PTT link or a Tatham ID. With any such code, or MBF in hex, play it.",
        "生成一行分享码，朋友输入后就能得到同样的雷和同样的第一格；也可以生成 PTT 链接或 Tatham 游戏 ID。后面跟这些分享码或十六进制的 MBF，则载入该棋盘。";
}

fn save(overwrite: bool, request: &mut Request<'_>) -> PlanResult {
    let output = Output { path: request.args.file()?, overwrite };
    let session = request.shell.shown();
    request.about_game(Scope::Whole, |_, reply| {
        let session = session.ok_or(Refusal::NoGame)?;
        let text = session.save_text().ok_or(Refusal::NothingToWrite)?;
        let save = Save::read(text.as_bytes()).map_err(|_| Refusal::NothingToWrite)?;
        output.check(
            Kind::Save(&save, session.metadata.own_saves()),
            text.as_bytes(),
            reply.mode,
        )?;
        // A save that is printed shows the player the mines.
        let assist = (reply.mode.is_terminal() && output.is_stream()).then_some(Assist::Unexpected);
        let plan = Plan::on_game(move |_, cx| {
            let done = Note::Saved { file: UserText::path(&output.path) };
            output.write(Kind::Save(&save, &[]), text.as_bytes(), done, cx.reply)?;
            cx.metadata.add_own_save(save.checksum());
            Ok(None)
        });
        Ok(Plan { assist, ..plan })
    })
}

fn export(overwrite: bool, request: &mut Request<'_>) -> PlanResult {
    let output = Output { path: request.args.file()?, overwrite };
    request.about_game(Scope::Whole, |game, reply| {
        let extension = output.path.extension().unwrap_or_default();
        let bytes = share::export(game.mines()?.game(), extension)?;
        output.check(Kind::Export, &bytes, reply.mode)?;
        // A position holds only what the player sees.
        let assist = (!extension.eq_ignore_ascii_case("mine")).then_some(Assist::Unexpected);
        let done = MinesNote::Exported { file: UserText::path(&output.path) };
        Ok(Plan {
            assist,
            ..Plan::new(move |_, reply| Ok(output.write(Kind::Export, &bytes, done, reply)?))
        })
    })
}

fn code(request: &mut Request<'_>) -> PlanResult {
    let form = match request.args.rest().as_str() {
        "" => CodeForm::Own,
        "ptt" => CodeForm::Ptt,
        "tatham" => CodeForm::Tatham,
        code => return start_given(start::from_code(code, &request.shell.settings)?, request),
    };
    request.starts_game = false;
    request.go_to_game(Scope::Whole, |game, _| {
        let line = share::code(&game.mines()?.history, form)?;
        let plan = Plan::new(|_, reply| {
            reply.field(|| Field::new("code", line.as_str()));
            reply.is_asked = true;
            reply.push(Part::Unwrapped(line));
            Ok(())
        });
        Ok(plan.assisting(Assist::Unexpected))
    })
}

fn load(request: &mut Request<'_>) -> PlanResult {
    let legend = request.args.legend()?;
    load_source(&Source::File(request.args.file()?), &legend, request)
}

fn board(request: &mut Request<'_>) -> PlanResult {
    let legend = request.args.legend()?;
    let rows = if request.lacks_rows() {
        request.rows_below()?.to_owned()
    } else {
        request.args.text()?.replace(['/', '／'], "\n")
    };
    load_source(&Source::Text(rows), &legend, request)
}

/// Reads a board, and says so if the file is a script instead.
pub(super) fn read(
    source: &Source,
    wanted: GridKind,
    legend: &Legend,
    request: &mut Request<'_>,
) -> Result<ParsedFile, Problem> {
    /// Enough of a file to tell a script by.
    const START_BYTES: usize = 8 << 10;
    let Request { shell, reply, .. } = request;
    let board = source.read(&shell.finder, shell.seed(None), wanted, legend, reply);
    if let Source::File(path) = source
        && let Ok(start) = files::read_start(&shell.finder.locate(path), START_BYTES)
        && let start = text::decode(&start)
        // The reader may take a script's commands for the titles around its board.
        && (super::has_expect(&start) || board.is_err() && super::is_script(&start))
    {
        return Err(Refusal::IsAScript { file: UserText::path(path) }.into());
    }
    board
}

pub fn load_source(source: &Source, legend: &Legend, request: &mut Request<'_>) -> PlanResult {
    request.args.finish()?;
    let ParsedFile { document, first, open, flags, .. } =
        read(source, GridKind::Layout, legend, request)?;
    let Request { shell, reply, .. } = request;
    let (seed, settings) = (shell.seed(None), &shell.settings);
    let session = match document {
        Document::Layout(layout) if open.is_empty() => {
            return start_given(start::given(layout, first, settings), request);
        }
        Document::Layout(layout) => {
            return start_given(start::given_with_open(layout, &open, settings)?, request);
        }
        Document::Save(text) => {
            let save = Save::checked(text).map_err(|error| source.refusal(error))?;
            let (game, mut metadata) =
                stored::restore(&save).map_err(|error| source.refusal(error))?;
            metadata.add_own_save(save.checksum());
            shell.loaded_session(game, metadata, reply)
        }
        Document::Position(position) => {
            let flagged = FlaggedPosition { position, flags };
            let position = Current::Position(LoadedPosition::new(flagged, seed, reply)?);
            shell.new_session(position, Metadata::new(Origin::Given), reply)
        }
        Document::Deal(deal, players) => army::session_on(deal, players, None, shell, reply)?,
        _ => return Err(source.refusal(Fault::NoBoard.into())),
    };
    start_loaded(session, request)
}

/// Starts a game whose mines the player has given.
pub(super) fn start_given(mines: Minesweeper, request: &mut Request<'_>) -> PlanResult {
    let session = request.shell.loaded_session(
        Current::Mines(mines),
        Metadata::new(Origin::Given),
        &mut request.reply,
    );
    start_loaded(session, request)
}

fn start_loaded(session: Session, Request { shell, .. }: &Request<'_>) -> PlanResult {
    let originals = match &session.current {
        Current::Position(loaded) => {
            shell.originals_of(Loaded::Position(&loaded.flagged.position))?
        }
        // The player's own game on that daily board is resumed instead, so nothing is given away.
        _ if shell.begun_daily(&session).is_some() => Default::default(),
        _ => shell.originals_of(Loaded::Game(&session))?,
    };
    Ok(originals.assisted_by(Plan::new(|shell, reply| shell.start(session, reply))))
}
