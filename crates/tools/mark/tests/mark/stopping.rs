//! How marking stops: at Ctrl-C, and at a fault of the machine.

use crate::class::*;
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};
use testkit::{Run, root};

fn signal(name: &str, process: &str) -> bool {
    Command::new("kill").args([name, process]).output().unwrap().status.success()
}

#[test]
fn ctrl_c_keeps_the_marks_so_far_and_leaves_nothing_running_or_built() {
    let class = Class::of(&[inside("ana", solved())]);
    let (note, part) = (class.0.path.join("id"), class.0.path.join("id.part"));
    let endless = format!(
        "std::fs::write({part:?}, std::process::id().to_string()).unwrap();
         std::fs::rename({part:?}, {note:?}).unwrap();
         std::thread::sleep(std::time::Duration::from_secs(60));"
    );
    for (path, bytes) in inside("in/bo", starting_with(&endless)) {
        class.0.write(&path, bytes);
    }
    let mut command = class.command("in");
    command.args(["--only", "jump_156", "--trust"]).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut marking = command.spawn().unwrap();
    while !note.exists() && marking.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    let id = marking.id().to_string();
    assert!(signal("-INT", &id));

    let run = Run::from(marking.wait_with_output().unwrap());
    assert_eq!(run.status, Some(130), "{run:?}");
    class.assert_rows("in/marks.csv", &["ana,1,pass,"]);
    assert!(!signal("-0", &class.0.read("id")), "the student's program is still running");
    let built = course::files::walk(&root().join("target/debug/deps")).unwrap();
    assert!(!built.iter().any(|path| course::files::name(path).contains(&format!("hand_in_{id}"))));
}

#[test]
fn a_fault_of_the_machine_stops_the_marking_and_is_named() {
    let class = Class::of(&[inside("ana", needing_more(solved()))]);
    // What a hand-in depends on is built now, with the real linker.
    class.mark_with("in", &["--trust"]).success();
    let program_that_cannot_start = r#"
        while [ "$1" != -o ]; do shift; done
        printf '#!/bin/sh\necho libSDL2.so is not found >&2; exit 127' > "$2"; chmod +x "$2""#;
    for (linker, cause) in [
        ("echo cannot find -lSDL2 >&2; exit 1", "cannot find -lSDL2"),
        ("echo No space left on device >&2; exit 1", "No space left"),
        (program_that_cannot_start, "libSDL2.so is not found"),
    ] {
        let fake = class.0.write("bin/cc", format!("#!/bin/sh\n{linker}\n"));
        std::fs::set_permissions(&fake, PermissionsExt::from_mode(0o755)).unwrap();
        let path = format!("{}/bin:{}", class.0.path.display(), std::env::var("PATH").unwrap());
        let run = class.command("in").arg("--trust").env("PATH", path).output().unwrap();
        Run::from(run).refused(&["this computer cannot", cause]);
        assert!(!class.0.has("in/marks-2.csv"));
    }
}
