//! Named values and typed text, in a trace and in a real window.

use testkit::{Folder, Run, Window, assert_has, run};

const HEADER: &str = "frame,x,y,vx,vy,gap,state,second_x,second_y,second_vx,second_vy,name,presses";

fn duel(flags: &str) -> Run {
    run("duel", &Folder::new(), &format!("--headless --frames 40 --trace - {flags}")).success()
}

#[test]
fn a_trace_has_the_values_and_a_spreadsheet_has_their_units_too() {
    let folder = Folder::new();
    folder
        .write("a.toml", "frames = 2\nevents = [{ frame = 1, keys = ['return'], text = '=A,b' }]");
    let flags = "--headless --replay a.toml --set fps=8 --trace - --csv a.csv";
    let trace = run("duel", &folder, flags).success().stdout;
    let row = "\n2,0.125,1,0.5,0,0.125,Near,0.25,2,0.125,0,\"'=A,b\",0\n";
    assert!(trace.starts_with(HEADER) && trace.ends_with(row), "{trace}");
    let headings = "frame,time (s),x (m),y (m),vx (m/s),vy (m/s),gap (m),state,second_x (m),";
    assert_has(&folder.read("a.csv"), &[headings, "\n2,0.25,0.125,1,0.5,0,0.125,Near,0.25,2,1,0,"]);
}

#[test]
fn each_mistake_in_the_list_gives_one_warning_and_spoils_no_other_column() {
    let clean = duel("").stdout;
    for (mistake, words) in [(1, "`Gap`"), (2, "`second_x`"), (3, "frame 31"), (4, "16 values")] {
        let Run { stdout, stderr, .. } = duel(&format!("--set mistake={mistake}"));
        assert!(stderr.lines().count() == 1 && stderr.contains(words), "{stderr}");
        assert!(stdout.lines().zip(clean.lines()).all(|(row, clean)| row.starts_with(clean)));
    }
    for (mistake, parts) in [(5, [",0.5,0,,Far,0.66", "\n"]), (6, [",_lost__badly\n", ",NaN\n"])] {
        let run = duel(&format!("--set mistake={mistake}"));
        assert_has(&run.stdout, &parts);
        assert_eq!(run.stderr, "");
    }
    let unknown =
        run("duel", &Folder::new(), "--headless --at 1 --lab --plot enrgy --screenshot a.png");
    assert_has(&unknown.success().stderr, &["`enrgy`", "gap, state, second"]);
}

#[test]
#[ignore = "needs a display"]
fn a_name_is_typed_and_then_the_commands_keys_are_the_games() {
    let folder = Folder::new();
    let window = Window::open("duel", &folder, "--record run.toml --trace run.csv");
    let is_typing = |picture: &testkit::Picture| picture.find([0, 0, 255]).is_some();
    window.tap("Return");
    window.until("it to take text", is_typing);
    window.tap("shift+e m m a p r period");
    window.tap("Return");
    window.until("it to take keys", |picture| !is_typing(picture));
    window.tap("m r p Escape Tab comma Return");
    window.until("it to see every key", is_typing);
    window.tap("F10");
    window.finish().success();
    assert!(folder.read("run.csv").ends_with(",Emmapr.,6\n"), "{}", folder.read("run.toml"));
    let again = run("duel", &folder, "--headless --replay run.toml --trace -").stdout;
    assert_eq!(again, folder.read("run.csv"));
}
