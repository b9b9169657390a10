use crate::reference::assert_matches_reference;
use testkit::{Picture, play};

#[test]
fn it_moves_as_the_articles_listing_does() {
    assert_matches_reference("jumpy_part3");
}

#[test]
fn the_player_is_drawn_standing_on_the_ledge() {
    let picture = Picture::of("jumpy_part3", "--frames 11");
    assert_eq!(picture.find([255, 255, 0]), Some((145, 330, 30, 30)));
    assert_eq!(picture.find([0, 255, 0]), Some((0, 360, 320, 120)));
}

#[test]
fn a_player_who_slips_off_the_end_of_the_ground_starts_again() {
    // One pixel a frame, to stop just past the end.
    let flags = "--set acceleration=1 --set friction=1";
    let trace = play("jumpy_part3", flags, 400, &[(1, "right"), (176, "")]);
    let fallen = trace.rows.iter().position(|row| row.y > 510.0).expect("it slips off");
    assert_eq!(trace.rows[fallen + 1].y, 242.0);
}

#[test]
fn the_player_falls_2_pixels_further_in_each_frame_and_lands_in_the_eleventh() {
    let trace = play("jumpy_part3", "", 11, &[]);
    for frame in 1..=10 {
        assert_eq!(trace.at(frame).y, (240 + frame * (frame + 1)) as f64);
    }
    assert_eq!((trace.at(11).y, trace.at(11).vy), (360.0, 0.0));
}

#[test]
fn a_player_who_sinks_by_a_fraction_of_a_pixel_lands_in_every_frame() {
    for gravity in [0.1, 0.4, 0.5] {
        let trace = play("jumpy_part3", &format!("--set gravity={gravity}"), 100, &[]);
        assert!(trace.rows[60..].iter().all(|row| (row.y, row.vy) == (360.0, 0.0)));
    }
}
