use crate::reference::assert_matches_reference;
use testkit::{assert_near, play};

#[test]
fn it_moves_as_the_articles_listing_does() {
    assert_matches_reference("jumpy_part2");
}

#[test]
fn the_top_speed_is_acceleration_over_friction() {
    for (flags, top) in [("", 10.0), ("--set acceleration=1 --set friction=0.25", 4.0)] {
        assert_near(play("jumpy_part2", flags, 400, &[(1, "right")]).last().vx, top, 1e-6);
    }
}

#[test]
fn without_friction_the_speed_grows_evenly_and_is_then_kept() {
    let trace = play("jumpy_part2", "--set friction=0", 200, &[(1, "right"), (116, "")]);
    for frame in 1..=200 {
        assert_near(trace.at(frame).vx, 0.6 * frame.min(115) as f64, 1e-9);
    }
}

#[test]
fn each_frame_leaves_94_percent_of_the_gap_to_the_top_speed() {
    let trace = play("jumpy_part2", "", 115, &[(1, "right")]);
    for frame in 1..=115 {
        assert_near(10.0 - trace.at(frame).vx, 10.0 * 0.94_f64.powi(frame as i32), 1e-9);
    }
}

#[test]
fn a_glide_from_the_top_speed_has_the_length_of_the_formula_and_never_ends() {
    for (flags, friction) in [("", 0.06), ("--set acceleration=3 --set friction=0.3", 0.3)] {
        let trace = play("jumpy_part2", flags, 800, &[(1, "right"), (401, "")]);
        let glide: f64 = trace.rows[400..].iter().map(|row| row.vx).sum();
        assert_near(glide, 10.0 * (1.0 - friction) / friction, 1e-6);
        assert!(trace.last().vx > 0.0);
    }
}
