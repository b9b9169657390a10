//! Installing SDL2, with stand-ins for the system's programs.

use std::os::unix::fs::PermissionsExt;
use testkit::{CourseCopy, Run, assert_has};

/// Runs `cargo course` where only these programs exist. Each notes in `log` how it was called.
fn on_a_system(manager: &str, user: u32, installs: bool, words: &str) -> (Run, String) {
    let copy = CourseCopy::new();
    copy.0.write("log", "");
    let outcome = if installs { ": > installed" } else { "exit 1" };
    for (name, script) in [
        ("pkg-config", "test -e installed".to_string()),
        ("id", format!("echo {user}")),
        ("sudo", "printf 'sudo ' >> log; \"$@\"".to_string()),
        ("cargo", "echo cargo \"$@\" >> log".to_string()),
        (manager, format!("echo {manager} \"$@\" >> log; {outcome}")),
    ] {
        let path = copy.0.write(&format!("bin/{name}"), format!("#!/bin/sh\n{script}\n"));
        std::fs::set_permissions(path, PermissionsExt::from_mode(0o755)).unwrap();
    }
    let mut command = copy.command(words);
    command.env("PATH", copy.0.path.join("bin")).env_remove("CARGO").env_remove("PKG_CONFIG");
    (command.output().unwrap().into(), copy.0.read("log"))
}

#[test]
fn each_package_manager_installs_it_with_sudo_only_where_needed_and_then_cargo_runs() {
    for (manager, user, start) in [
        ("apt-get", 1000, "sudo apt-get update\nsudo apt-get install -y libsdl2-dev"),
        ("dnf", 0, "dnf install -y SDL2-devel"),
        ("pacman", 1000, "sudo pacman -S"),
        ("brew", 501, "brew install sdl2"),
    ] {
        let (run, log) = on_a_system(manager, user, true, "run --lab");
        assert!(
            log.starts_with(start) && log.ends_with("\ncargo run -p jumpy_part4 -- --lab\n"),
            "{log}"
        );
        assert_has(&run.success().stderr, &[start.lines().last().unwrap()]);
    }
    assert!(on_a_system("dnf", 0, true, "test").1.ends_with("\ncargo test\n"));
}

#[test]
fn when_it_cannot_be_installed_the_message_says_what_to_do() {
    for (manager, words) in [("dnf", "`sudo dnf install"), ("other", "docs/setup.md")] {
        let (run, log) = on_a_system(manager, 1000, false, "run");
        run.refused(&[words]);
        assert!(!log.contains("cargo"));
    }
}

#[test]
fn rust_analyzer_is_told_of_each_crate_and_other_settings_stay() {
    let copy = testkit::CourseCopy::new();
    copy.0.write(".vscode/settings.json", r#"{ "editor.fontSize": 20 }"#);
    copy.course("new gone").success();
    std::fs::remove_dir_all(copy.0.path.join("my/gone")).unwrap();
    copy.course("new kept").success();
    let settings = copy.0.read(".vscode/settings.json");
    testkit::assert_has(&settings, &["\"my/kept/Cargo.toml\"", "\"Cargo.toml\"", "fontSize\": 20"]);
    assert!(!settings.contains("gone"), "{settings}");

    copy.0.write(".vscode/settings.json", "{ /* mine */ }");
    testkit::assert_has(&copy.course("new third").success().stderr, &["linkedProjects"]);
    assert_eq!(copy.0.read(".vscode/settings.json"), "{ /* mine */ }");
}
