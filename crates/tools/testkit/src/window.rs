//! Plays a program in a real window, with `xdotool` for hands.
//!
//! It needs an X display with a window manager, so tests that use it are `#[ignore]`d. `.ci/run`
//! runs them one at a time, since they share the keyboard.

use crate::{Folder, Picture, Run, command};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

pub struct Window {
    child: Option<Child>,
    id: String,
    /// The process that has the window.
    shown_by: String,
}

/// Tries again and again until `found` gives something.
#[track_caller]
pub fn wait_for<T>(what: &str, mut found: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(60);
    loop {
        if let Some(thing) = found() {
            return thing;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(30));
    }
}

fn is_drawn(picture: &Picture) -> bool {
    picture.at(1, picture.size.1 - 2) != [0, 0, 0]
}

fn tool(line: &str) -> Run {
    let mut words = line.split_whitespace();
    Command::new(words.next().unwrap()).args(words).output().unwrap().into()
}

impl Window {
    pub fn open(program: &str, folder: &Folder, flags: &str) -> Window {
        Window::start(&mut command(program, folder, flags))
    }

    pub fn start(command: &mut Command) -> Window {
        Window::showing(command, is_drawn)
    }

    /// Waits for a window whose picture passes this test.
    pub fn showing(command: &mut Command, is_ready: impl Fn(&Picture) -> bool) -> Window {
        let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut window = Window { child: Some(child), id: String::new(), shown_by: String::new() };
        window.find(is_ready);
        window
    }

    /// Waits for a window from the program, or from one that it starts, other than the last.
    pub fn follow_to_the_next(&mut self) {
        self.find(is_drawn);
    }

    fn find(&mut self, is_ready: impl Fn(&Picture) -> bool) {
        let (pid, last) = (self.child.as_ref().unwrap().id(), self.shown_by.clone());
        // SDL makes its window twice over. Only the one that stays ever shows a picture.
        wait_for("a window", || {
            let family = format!("{pid} {}", tool(&format!("pgrep -P {pid}")).stdout);
            (self.shown_by, self.id) =
                family.split_whitespace().filter(|pid| *pid != last).find_map(|pid| {
                    let ids = tool(&format!("xdotool search --onlyvisible --pid {pid}")).stdout;
                    Some((pid.to_string(), ids.lines().last()?.to_string()))
                })?;
            is_ready(&self.try_picture()?).then_some(())
        });
        self.xdo("windowactivate --sync WINDOW");
    }

    /// Its position and size, as `xdotool` words them.
    pub fn place(&self) -> String {
        tool(&format!("xdotool getwindowgeometry {}", self.id))
            .success()
            .stdout
            .replace(&self.id, "")
    }

    /// Runs `xdotool`. The word WINDOW stands for this window.
    pub fn xdo(&self, line: &str) {
        tool(&format!("xdotool {}", line.replace("WINDOW", &self.id))).success();
    }

    /// Presses and releases each of these keys in turn.
    pub fn tap(&self, keys: &str) {
        self.xdo(&format!("key --delay 40 {keys}"));
    }

    fn try_picture(&self) -> Option<Picture> {
        let folder = Folder::new();
        let mut import = Command::new("import");
        import.args(["-silent", "-window", &self.id, "png24:a.png"]).current_dir(&folder.path);
        let taken = import.output().unwrap().status.success();
        taken.then(|| Picture::open(&folder.path.join("a.png")))
    }

    /// Waits until what is on show passes a test.
    #[track_caller]
    pub fn until(&self, what: &str, test: impl Fn(&Picture) -> bool) -> Picture {
        wait_for(what, || self.try_picture().filter(&test))
    }

    /// Clicks the window's close button.
    pub fn close(self) -> Run {
        tool(&format!("wmctrl -i -c {}", self.id)).success();
        self.finish()
    }

    pub fn ctrl_c(&self) {
        tool(&format!("kill -INT {}", self.child.as_ref().unwrap().id())).success();
    }

    /// Waits for the program to end.
    pub fn finish(mut self) -> Run {
        wait_for("the program to end", || self.child.as_mut()?.try_wait().unwrap());
        self.child.take().unwrap().wait_with_output().unwrap().into()
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        if let Some(mut child) = self.child.take() {
            child.kill().and_then(|()| child.wait()).ok();
        }
        // A test that failed may have left something held.
        tool("xdotool keyup Left keyup Right keyup space mouseup 1");
    }
}
