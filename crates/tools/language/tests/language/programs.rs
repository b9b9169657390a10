//! The programs in each language.

use std::process::Command;
use testkit::{Folder, Run, assert_has, root};

/// Runs with no language set but these.
fn run_with(mut command: Command, variables: &[(&str, &str)]) -> Run {
    for name in ["COURSE_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"] {
        command.env_remove(name);
    }
    command.envs(variables.iter().copied()).output().unwrap().into()
}

fn play(language: &str, program: &str, folder: &Folder, flags: &str) -> Run {
    run_with(testkit::command(program, folder, flags), &[("COURSE_LANG", language)])
}

fn course(language: &str, words: &str) -> Run {
    let mut command = Command::new(testkit::binary("course"));
    command.args(words.split(' ')).current_dir(root()).env_remove("CLICOLOR_FORCE");
    run_with(command, &[("COURSE_LANG", language)])
}

fn speaks_chinese(variables: &[(&str, &str)]) -> bool {
    let help = run_with(testkit::command("jumpy_part4", &Folder::new(), "--help"), variables);
    help.success().stdout.contains("参数：")
}

#[test]
fn course_lang_comes_before_the_system_and_the_locale_c_is_english() {
    for value in ["zh", "ZH", "zh_CN.UTF-8", "zh-Hans", " zh "] {
        assert!(speaks_chinese(&[("COURSE_LANG", value), ("LC_ALL", "C")]), "{value}");
    }
    assert!(!speaks_chinese(&[("COURSE_LANG", "en"), ("LANG", "zh_CN.UTF-8")]));
    assert!(!speaks_chinese(&[("LC_ALL", "C.UTF-8"), ("LANGUAGE", "zh"), ("LANG", "zh_CN")]));
    if cfg!(target_os = "linux") {
        assert!(speaks_chinese(&[("COURSE_LANG", ""), ("LANG", "zh_CN.UTF-8")]));
        assert!(!speaks_chinese(&[("LANG", "fr_FR.UTF-8")]));
    }
}

#[test]
fn a_language_that_the_course_lacks_is_named_and_stops_nothing() {
    let game = play("fr", "jumpy_part4", &Folder::new(), "--headless --frames 1");
    for run in [game, course("fr", "list")] {
        assert_has(&run.success().stderr, &["COURSE_LANG", "`fr`", "`en`", "`zh`"]);
    }
}

#[test]
fn traces_replays_and_reports_are_the_same_in_both_languages() {
    let flags = "--headless --frames 200 --seed 3 --trace t.csv --record r.toml --report how.toml";
    for program in ["jumpy_part4", "doodle_jump"] {
        let [english, chinese] = ["en", "zh"].map(|language| {
            let folder = Folder::new();
            play(language, program, &folder, flags).success();
            ["t.csv", "r.toml", "how.toml"].map(|file| folder.read(file))
        });
        assert_eq!(english, chinese);
    }
}

#[test]
fn a_slip_is_explained_in_chinese_with_the_same_exit_status() {
    let folder = Folder::new();
    folder.write("bad.toml", "frames = 1\nframes = 2");
    let slips = [
        ("--lba", "错误：不认识 '--lba'"),
        ("--frames x", "'--frames <N>' 的值不能是 'x'：它必须是不小于 0 的整数"),
        ("--set gravity=99", "它的取值是 0.1 到 10 px/帧²"),
        ("--headless", "缺少下列必需的内容"),
        ("--headless --replay bad.toml", "回放文件 bad.toml：第 2 行：这个字段写了两次"),
        #[cfg(unix)]
        ("--headless --replay gone.toml", "gone.toml：文件或文件夹不存在"),
    ];
    for (flags, words) in slips {
        let [english, chinese] = ["en", "zh"].map(|it| play(it, "jumpy_part4", &folder, flags));
        assert_has(&chinese.stderr, &[words]);
        assert_eq!(english.status, chinese.status, "{flags}");
    }
    assert_has(&course("zh", "chek").stderr, &["有一个相近的命令：'check'"]);
}

#[test]
fn a_verdict_is_in_chinese_with_the_same_result() {
    let [english, chinese] = ["en", "zh"].map(|it| course(it, "check jumpy_part4 double_jump"));
    assert_has(&english.stdout, &["FAIL double_jump"]);
    assert_has(
        &chinese.stdout,
        &["FAIL 未通过 double_jump：二段跳", "\n操作：", "\n预期：", "\n实际："],
    );
    assert_eq!((english.status, chinese.status), (Some(1), Some(1)));
    assert_eq!(english.stdout.lines().last(), chinese.stdout.lines().last());
}

#[test]
#[ignore = "needs the Noto CJK fonts"]
fn the_lab_is_drawn_in_chinese_and_no_letter_is_a_box() {
    let flags = "--headless --frames 5 --seed 1 --lab --projector --screenshot lab.png";
    let [english, chinese] = ["en", "zh"].map(|language| {
        let folder = Folder::new();
        // A box, or a return to English, gives a warning.
        assert_eq!(play(language, "doodle_jump", &folder, flags).success().stderr, "");
        std::fs::read(folder.path.join("lab.png")).unwrap()
    });
    assert!(english != chinese);
}

/// The only test in this program that changes the language of the program itself.
#[test]
fn a_lessons_words_are_translated_around_their_numbers_and_a_students_are_not() {
    language::Language::Chinese.speak();
    assert_eq!(language::translated("Best 120"), "最高分 120");
    assert_eq!(language::translated("Press\r\nSpace\n"), "按空格键开始");
    for own in ["Best friend", "Lives:  3\n", "Best {}x", "Pause"] {
        assert_eq!(language::translated(own), own);
    }
    assert_eq!(language::padded("通过", 6), "通过  ");
}
