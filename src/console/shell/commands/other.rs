//! The menu, the settings, `help` and `quit`.

use super::help;
use crate::console::settings::{Setting, screen};
use crate::console::shell::on_show::{OnShow, Question};
use crate::console::shell::plan::{Plan, PlanResult};
use crate::console::shell::request::Request;
use crate::console::words::Note;

commands! {
    ["menu"] ["菜单", "返回", "返回菜单"] => menu,
        "menu", "菜单",
        "Show the menu. The clock stops while you are there.", "显示菜单。在菜单中不计时。";
    ["set"] ["设置"] => |request| set_to(screen::read_named(&mut request.args)?, request),
        "set [NAME VALUE]", "设置 [名称 值]",
        "List the settings with their values, or change one.",
        "列出所有设置及其取值，或修改其中一项。";
    ["help", "?"] ["帮助", "怎么玩", "玩法"] => help::handle,
        "help [TOPIC]", "帮助 [主题]",
        "The basics; with \"all\", the commands; or what a command or a topic is about.",
        "说明基本玩法；加上“全部”列出命令；也可以说明某条命令或某个主题。";
    ["rules"] ["规则"] => |request| request.args.finish().and_then(|()| request.as_line("help rules")),
        "rules", "规则",
        "The rules of the game that you are playing.", "查看当前游戏的规则。";
    ["quit", "exit", "q"] ["退出", "退出游戏"] => quit,
        "quit", "退出",
        "Leave. At the prompt, an unfinished game is kept for \"resume\".",
        "退出。交互游戏中，未完成的一局会保留，下次输入“继续”接着玩。";
}

fn menu(_: &mut Request<'_>) -> PlanResult {
    Ok(Plan::new(|shell, reply| {
        shell.show_menu(reply);
        Ok(())
    }))
}

/// Without a setting, it lists them.
pub fn set_to(setting: Option<Setting>, request: &mut Request<'_>) -> PlanResult {
    let Request { shell, args, reply, .. } = request;
    args.finish()?;
    let Some(setting) = setting else {
        screen::list(reply);
        return Ok(Plan::answered());
    };
    screen::check(setting, &shell.settings)?;
    let returns_to_menu = matches!(shell.question(), Some(Question::Setting | Question::Style))
        && !shell.is_in_settings();
    Ok(Plan::new(move |shell, reply| {
        screen::change(setting, &mut shell.settings, shell.store.get_mut().as_mut(), reply);
        if returns_to_menu {
            shell.offer_menu(reply);
        }
        Ok(())
    }))
}

fn quit(_: &mut Request<'_>) -> PlanResult {
    let plan = Plan::new(|shell, reply| {
        reply.say(if shell.close_session() { Note::ByeForNow } else { Note::Bye });
        shell.leave_board_for(OnShow::Goodbye);
        Ok(())
    });
    Ok(plan.will(Note::WillQuit))
}
