use course::exercise::play::{Outcome, Playable};
use sandbox::{Compiled, Files, Module, Sandbox};

pub fn open() -> Sandbox {
    Sandbox::open(testkit::root()).unwrap()
}

/// A game that starts with `items`, on line 1, and runs `update` on each frame, on line 2.
pub fn game(items: &str, update: &str) -> Files {
    let main = format!(
        "{items}
        impl common::Lesson for Game {{ fn update(&mut self, _: &common::Frame) {{ {update} }}
            fn new(_: &common::Frame) -> Game {{ Game(0.0) }}
            fn draw(&self, _: &mut common::Screen) {{}}
            fn body(&self) -> common::Body {{ common::Body::at(common::DVec2::splat(self.0)) }}
        }}
        #[derive(Clone)]
        struct Game(f64);
        fn main() {{ common::run::<Game>() }}"
    );
    Files::from([("src/main.rs".into(), main.into())])
}

pub fn with(mut files: Files, path: &str, contents: impl AsRef<[u8]>) -> Files {
    files.insert(path.into(), contents.as_ref().into());
    files
}

#[track_caller]
pub fn module(sandbox: &Sandbox, files: &Files) -> Module {
    match sandbox.compile(files).unwrap() {
        Compiled::Built { module, .. } => module,
        other => panic!("{}", other.complaint().unwrap()),
    }
}

/// How three frames go, in words.
#[track_caller]
pub fn play(sandbox: &Sandbox, files: &Files) -> String {
    match module(sandbox, files).play("frames = 3").unwrap() {
        Outcome::Ended { .. } => "ended".into(),
        Outcome::Hung(what) => format!("hung: {what}"),
        Outcome::Panicked(what, _) => format!("panicked: {what}"),
        Outcome::BadSetting(what) | Outcome::Stopped(what) => format!("stopped: {what}"),
    }
}

#[track_caller]
pub fn complaint(sandbox: &Sandbox, files: &Files) -> String {
    sandbox.compile(files).unwrap().complaint().expect("it compiles")
}
