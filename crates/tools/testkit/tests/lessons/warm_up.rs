use testkit::{Picture, play};

#[test]
fn the_square_moves_two_pixels_a_frame_and_starts_again_every_300_frames() {
    let trace = play("warm_up", "", 700, &[]);
    for frame in 1..=700 {
        let row = trace.at(frame);
        assert_eq!((row.x, row.y), ((frame % 300) as f64 * 2.0, 100.0), "frame {frame}");
    }
}

#[test]
fn x_and_y_are_the_top_left_corner_of_a_red_square() {
    let picture = Picture::of("warm_up", "--frames 10");
    assert_eq!((picture.size, picture.at(0, 0)), ((600, 400), [255; 3]));
    assert_eq!(picture.find([255, 0, 0]), Some((20, 100, 40, 40)));
}
