//! `demo`. It runs in the real repository, where the programs are built.

use course::demo::Demo;
use testkit::{Folder, Run, Trace, assert_has, binary, root};

/// Runs it from a folder that is not the course's top.
fn demo(words: &str) -> Run {
    let mut command = testkit::in_english(binary("course"));
    command.arg("demo").args(words.split_whitespace()).current_dir(root().join("assets"));
    command.output().unwrap().into()
}

#[test]
fn the_list_and_the_plan_have_every_demonstration_in_order() {
    let list = demo("").success().stdout;
    let plan = std::fs::read_to_string(root().join("docs/teaching.md")).unwrap();
    let planned = plan.lines().filter_map(|line| line.strip_prefix("cargo course demo "));
    let numbers = planned.filter_map(|rest| rest.split_once('#')?.0.trim().parse().ok());
    let planned: Vec<usize> = numbers.collect();

    let all = Demo::all(root()).unwrap();
    assert_eq!(planned, (1..=all.len()).collect::<Vec<_>>());
    for Demo { number, title, .. } in all {
        assert_has(&list, &[&format!("{number}. {title}")]);
    }
}

#[test]
fn a_demonstration_plays_its_replay_and_takes_more_flags() {
    let number = Demo::find(root(), "wrap").unwrap().number;
    let run = demo(&format!("{number} --lab --pause 37 --headless --frames 37 --trace -"));
    let run = run.success();
    assert_has(&run.stderr, &["Wrapping around", "out of sight"]);
    assert_eq!(Trace::parse(&run.stdout).at(37).x, -15.0);
}

#[test]
fn a_wrong_number_is_refused() {
    for number in ["0", "999", "-1", "1.5", "gone"] {
        demo(number).refused(&[number, "lists 1 to"]);
    }
    demo("--projector").refused(&["cargo course demo 1 --projector"]);
}

#[test]
fn a_mistake_in_a_definition_is_named() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path.join("docs")).unwrap();
    for (fields, cause) in [
        ("race = ['one']", "`race` with two"),
        ("run = 'one'\nrace = ['one', 'two']", "either `run`"),
        ("run = 'one'\nflag = ''", "unknown field `flag`"),
        ("run = 'one'", "missing field `name`"),
    ] {
        folder.write("docs/demos.toml", format!("[[demo]]\n{fields}"));
        let error = format!("{:#}", Demo::all(&folder.path).unwrap_err());
        assert_has(&error, &["demos.toml: line ", cause]);
    }
}
