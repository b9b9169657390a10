use testkit::{assert_matches_reference, assert_near, play};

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
