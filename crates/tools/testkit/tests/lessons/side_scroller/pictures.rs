//! What the pages say about the camera and the pictures.

use super::replay;
use testkit::{Folder, Picture, replay_text, run};

const YELLOW: [u8; 3] = [255, 255, 0];
const GREEN: [u8; 3] = [0, 255, 0];
const DARK_FUR: [u8; 3] = [0xc9, 0x50, 0x2a];

fn picture(program: &str, replay: &str, flags: &str) -> Picture {
    let folder = Folder::new();
    folder.write("keys.toml", replay);
    let flags = format!("--headless --replay keys.toml --screenshot a.png {flags}");
    assert_eq!(run(program, &folder, &flags).success().stderr, "");
    Picture::open(&folder.path.join("a.png"))
}

/// The x in the window of the middle of the player.
fn seen_at(picture: &Picture) -> usize {
    let (left, _, width, _) = picture.find(YELLOW).unwrap();
    left + width / 2
}

#[test]
fn the_first_camera_shows_240_pixels_of_what_is_outside_the_level() {
    let picture = picture("side_5_camera", &replay("jump"), "--frames 30");
    assert_eq!(seen_at(&picture), 320);
    assert_eq!((0..640).filter(|&x| picture.at(x, 0) == GREEN).count(), 240);
}

#[test]
fn the_second_camera_follows_in_the_middle_and_stops_at_both_edges() {
    let at = |frames: usize| {
        let flags = format!("--frames {frames}");
        seen_at(&picture("side_6_coins", &replay("both_levels"), &flags))
    };
    assert_eq!([30, 88, 89, 250].map(at), [84, 316, 320, 320]);
    assert_eq!(at(700), 640 - 12);
}

/// How often the picture of the player changes in half a second of walking on the ledge.
fn changes_of_picture(program: &str, fps: usize) -> usize {
    // It is so slow that it stays within one pixel.
    let flags = format!("--set fps={fps} --set run_speed=0.1 --set enemy_speed=0");
    let after = |frames| picture(program, &replay_text(frames, &[(1, "right")]), &flags);
    // One in the middle of each tenth of a second.
    let pictures = [21, 23, 25, 27, 29, 31].map(|twentieths| after(twentieths * fps / 20));
    pictures.windows(2).filter(|pair| pair[0] != pair[1]).count()
}

#[test]
fn a_walk_that_counts_frames_slows_down_with_the_frame_rate_and_one_that_counts_seconds_does_not() {
    assert_eq!([60, 20].map(|fps| changes_of_picture("side_8_pictures", fps)), [5, 2]);
    assert_eq!([60, 20].map(|fps| changes_of_picture("side_9_sounds", fps)), [5, 5]);
}

#[test]
fn the_player_faces_the_way_that_it_last_walked() {
    let fur = |key| {
        let keys = replay_text(40, &[(30, key), (31, "")]);
        picture("side_scroller", &keys, "--set run_speed=0").find(DARK_FUR).unwrap()
    };
    let ((right, _, width, _), (left, ..)) = (fur("right"), fur("left"));
    assert_ne!(left, right);
    assert_eq!(80 - right, left + width - 80);
}
