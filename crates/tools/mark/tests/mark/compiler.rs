//! A fault of the compiler is the computer's, and never a student's result.

use crate::class::*;
use course::setup::output_of;
use std::os::unix::fs::PermissionsExt;
use testkit::Run;

/// The student's crate has this file, and the sandbox's own game does not.
const IS_THE_STUDENTS: &str = "[ -e src/player.rs ]";

/// Marks a right answer. The sandbox's `rustc` first runs these lines of shell.
fn mark_after(lines: &str) -> (Class, Run) {
    let class = Class::of(&[inside("ana", solved())]);
    let real = output_of("rustc", &["--print=sysroot"]).unwrap();
    let script = |path: &str, lines: &str| {
        let text = format!("#!/bin/sh\n{lines}\nexec '{real}/bin/rustc' \"$@\"\n");
        let path = class.0.write(path, text);
        std::fs::set_permissions(&path, PermissionsExt::from_mode(0o755)).unwrap();
        path
    };
    class.0.write("rust/lib/libLLVM.dylib", "");
    script("rust/bin/rustc", lines);
    let fake = class.0.path.join("rust");
    let rustc =
        script("rustc", &format!("[ \"$*\" = '--print sysroot' ] && echo {fake:?} && exit"));
    let run = class.command("in").args(["--only", "jump_156"]).env("RUSTC", rustc).output();
    (class, run.unwrap().into())
}

fn failing_with(message: &str, spans: &str) -> String {
    let json = format!(
        r#"{{"level":"error","message":"{message}","rendered":"{message}","spans":[{spans}]}}"#
    );
    format!("{{ echo '{json}' >&2; exit 1; }}")
}

#[test]
fn a_compiler_that_is_killed_once_is_run_again() {
    let (class, run) =
        mark_after(&format!("{IS_THE_STUDENTS} && [ ! -e x ] && : >x && kill -9 $$"));
    run.success();
    class.assert_rows("in/marks.csv", &["ana,1,pass,"]);
}

#[test]
fn a_fault_that_lasts_is_told_to_the_teacher() {
    let full = failing_with("failed to write: No space left on device (os error 28)", "");
    let at_a_use = r#"{"is_primary":true,"file_name":"src/main.rs","line_start":1,"column_start":1,"line_end":1,"column_end":2}"#;
    let stub = failing_with("only metadata stub found for `rlib` dependency `common`", at_a_use);
    for (lines, words) in [
        (format!("{IS_THE_STUDENTS} && kill -9 $$"), "SIGKILL"),
        (format!("{IS_THE_STUDENTS} && {full}"), "No space left"),
        (format!("[ -e src/main.rs ] && {stub}"), "even a game that is right"),
    ] {
        let (class, run) = mark_after(&lines);
        run.refused(&["this computer cannot compile", words]);
        assert!(!class.0.has("in/marks.csv"));
    }
}

#[test]
#[cfg(target_os = "linux")] // On a Mac, the shell itself drops the variable.
fn the_linker_of_a_mac_can_find_llvm() {
    let (class, run) =
        mark_after(r#"[ -e "$DYLD_FALLBACK_LIBRARY_PATH/libLLVM.dylib" ] || exit 1"#);
    run.success();
    class.assert_rows("in/marks.csv", &["ana,1,pass,"]);
}
