//! `watch`, in a real window.

use testkit::{CourseCopy, Picture, Trace, Window, assert_has, replay_text};

const MAIN: &str = "my/test_watch/src/main.rs";
const SETTINGS: &str = "my/test_watch/src/settings.rs";
const UPDATE: &str = "self.player.update(frame);";

/// Whether the player's top-left corner is at (145, `y`) in the game, which a long notice shrinks.
fn player_is_at(picture: &Picture, y: f64) -> bool {
    let found = picture.find([255, 255, 0]).zip(picture.find([0, 255, 0]));
    found.is_some_and(|((left, top, ..), (ground, _, width, _))| {
        let in_game = |pixels: usize| pixels as f64 * 320.0 / width as f64;
        (in_game(left - ground) - 145.0).abs() < 2.5 && (in_game(top) - y).abs() < 2.5
    })
}

/// Whether a notice's card is under the game.
fn has_notice(picture: &Picture) -> bool {
    picture.find([38, 43, 57]).is_some_and(|(.., width, _)| width == picture.size.0)
}

#[test]
#[ignore = "needs a display"]
fn each_save_comes_back_to_the_same_frame_whatever_is_wrong_with_it() {
    let copy = CourseCopy::new();
    copy.course("new test_watch --from jumpy_part4").success();
    copy.0.write("keys.toml", replay_text(100, &[(30, "space")]));
    let flags = "--replay keys.toml --at 35 --set friction=0.5 --record run.toml --trace run.csv";
    let mut window = Window::start(&mut copy.command(&format!("watch test_watch {flags}")));
    // Six frames into the jump: 20 + 18 + ... + 10 px above the ledge.
    window.until("frame 35", |picture| player_is_at(picture, 240.0));
    window.xdo("windowmove --sync WINDOW 70 90");
    let place = window.place();

    copy.edit(SETTINGS, "\"jump_speed\", 22.0", "\"jump_speed\", 20.0");
    window.follow_to_the_next();
    window.until("the new default", |picture| player_is_at(picture, 252.0));
    assert_eq!(window.place(), place);
    window.until("the notice to go", |picture| !has_notice(picture));

    copy.edit(MAIN, UPDATE, "self.player.update(frame) oops;");
    window.until("the error", |picture| has_notice(picture) && player_is_at(picture, 252.0));

    copy.edit(MAIN, " oops;", ";");
    window.until("the error to go", |picture| !has_notice(picture));

    copy.edit(MAIN, UPDATE, &format!("{UPDATE} assert!(self.player.velocity.y != -14.0);"));
    window.follow_to_the_next();
    window.until("frame 31", |picture| has_notice(picture) && player_is_at(picture, 296.0));

    copy.edit(MAIN, "Game { player", "assert!(_frame.dt < 0.0); Game { player");
    window.follow_to_the_next();
    window.until("the last good code", |picture| player_is_at(picture, 296.0));

    copy.edit(MAIN, "assert!(_frame.dt < 0.0);", "");
    copy.edit(MAIN, "assert!(self.player.velocity.y != -14.0);", "");
    window.follow_to_the_next();
    window.until("frame 35 again", |picture| player_is_at(picture, 252.0));

    let said = window.close().success().stderr;
    assert_has(
        &said,
        &[
            "does not compile",
            "oops",
            "compiles again",
            "update panicked at frame 32",
            "new panicked",
        ],
    );
    let trace = Trace::parse(&copy.0.read("run.csv"));
    assert_eq!((trace.rows.len(), trace.at(30).vy), (100, -18.0));
    assert_has(&copy.0.read("run.toml"), &["friction = 0.5", "jump_speed = 20.0"]);
}
