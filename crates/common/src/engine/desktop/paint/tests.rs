//! What a game draws, as pixels.

use super::{Offscreen, text_width};
use crate::engine::desktop::stderr::warnings_given;
use crate::engine::picture::{Area, Layer, Shape, Style, View, measure_text_with};
use crate::{Color, DVec2, Image, Random, Rect, RngExt, Screen};
use rand::SeedableRng;
use std::f64::consts::{FRAC_PI_2, PI};

const SIDE: usize = 100;
const WHOLE: DVec2 = DVec2::splat(SIDE as f64);
const MIDDLE: DVec2 = DVec2::splat(SIDE as f64 / 2.0);
const BALL: Image = Image::png(include_bytes!("../../../../../../assets/ball.png"));
const HALF_WHITE: Color = Color::RGBA(255, 255, 255, 128);
const RED: [u8; 4] = [255, 0, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];
const GREEN: [u8; 4] = [0, 255, 0, 255];

#[derive(PartialEq)]
struct Pixels(Vec<[u8; 3]>);

impl Pixels {
    fn at(&self, x: usize, y: usize) -> [u8; 3] {
        self.0[y * SIDE + x]
    }

    /// The area that white paint covers.
    fn area(&self) -> f64 {
        self.0.iter().map(|pixel| f64::from(pixel[0]) / 255.0).sum()
    }

    /// Whether the channels are within SDL's errors of rounding.
    fn is_near(&self, x: usize, y: usize, color: [u8; 4]) -> bool {
        self.at(x, y).iter().zip(color).all(|(found, wanted)| found.abs_diff(wanted) <= 4)
    }
}

fn view_of(draw: impl FnOnce(&mut Screen)) -> View {
    measure_text_with(text_width);
    let mut screen = Screen::new(0);
    draw(&mut screen);
    let (ground, layer) = (screen.ground, Layer::within(Area::sized(WHOLE), screen.shapes));
    View { size: WHOLE, background: ground, ground: (layer.clip, ground), layers: vec![layer] }
}

fn paint(draw: impl FnOnce(&mut Screen)) -> Pixels {
    let view = view_of(draw);
    let image = Offscreen::new(view.size).unwrap().renderer()(&view, None).unwrap();
    Pixels(image.rgb.as_chunks().0.to_vec())
}

fn points<const N: usize>(points: [(i32, i32); N]) -> [DVec2; N] {
    points.map(|(x, y)| DVec2::new(x.into(), y.into()))
}

fn image_of(width: u32, pixels: &[[u8; 4]]) -> Image {
    image_with_exif(width, pixels, &[])
}

fn image_with_exif(width: u32, pixels: &[[u8; 4]], exif: &[u8]) -> Image {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, pixels.len() as u32 / width);
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header().unwrap();
    if !exif.is_empty() {
        writer.write_chunk(png::chunk::eXIf, exif).unwrap();
    }
    writer.write_image_data(pixels.as_flattened()).unwrap();
    writer.finish().unwrap();
    Image::png(file.leak())
}

#[test]
fn each_smooth_shape_covers_its_true_area() {
    let (white, centre) = (Color::WHITE, DVec2::new(50.3, 49.6));
    let [from, to] = points([(20, 20), (50, 60)]);
    let notched = points([(10, 10), (90, 10), (50, 50), (90, 90), (10, 90)]);
    let square = points([(20, 20), (20, 80), (80, 80), (80, 20)]);
    for (pixels, area) in [
        (paint(|screen| screen.circle_at(centre, 30.0, white)), PI * 900.0),
        (paint(|screen| screen.circle_at(DVec2::ZERO, 30.0, white)), PI * 900.0 / 4.0),
        (paint(|screen| screen.ring_at(centre, 30.0, 4.0, white)), PI * 60.0 * 4.0),
        (paint(|screen| screen.line_between(from, to, 6.0, white)), 50.0 * 6.0 + PI * 9.0),
        (paint(|screen| screen.polygon_of(&notched, white)), 4800.0),
        (paint(|screen| screen.outline_of(&square, 4.0, white)), 960.0 - 16.0 + PI * 4.0),
    ] {
        assert!((pixels.area() / area - 1.0).abs() < 0.005, "{} for {area}", pixels.area());
        assert!(pixels.0.iter().any(|pixel| (30..225).contains(&pixel[0])), "no soft edge");
    }
}

#[test]
fn a_see_through_line_is_blended_once_where_it_crosses_itself_and_two_shapes_twice() {
    let knot = points([(10, 10), (90, 90), (90, 10), (10, 90)]);
    let pixels = paint(|screen| screen.line_through(&knot, 9.0, HALF_WHITE));
    assert_eq!(pixels.0.iter().max(), Some(&pixels.at(30, 30)));
    assert_eq!(pixels.at(50, 50), pixels.at(30, 30));
    assert!(pixels.is_near(50, 50, [128; 4]));

    let pixels = paint(|screen| (0..2).for_each(|_| screen.circle_at(MIDDLE, 9.0, HALF_WHITE)));
    assert!(pixels.is_near(50, 50, [192; 4]));
}

#[test]
fn shapes_of_all_kinds_cover_each_other_in_order() {
    let pixels = paint(|screen| {
        screen.circle_at(MIDDLE, 40.0, Color::RED);
        screen.fill(Rect::new(30, 30, 40, 40), Color::GREEN);
        screen.circle_at(MIDDLE, 5.0, Color::BLUE);
    });
    assert!(pixels.is_near(20, 50, RED) && pixels.is_near(35, 50, GREEN));
    assert!(pixels.is_near(50, 50, BLUE));
}

#[test]
fn an_empty_or_lost_shape_draws_nothing() {
    for bad in [f64::NAN, f64::INFINITY, -1e300, -3.0, 0.0] {
        let pixels = paint(|screen| {
            screen.rectangle_from(MIDDLE, DVec2::new(4.0, bad.min(0.0)), Color::WHITE);
            screen.shapes.push(Shape::Fill(Area::new(f64::NAN, 2.0, 3.0, 4.0), Color::WHITE));
            screen.circle_at(MIDDLE, bad, Color::WHITE);
            screen.circle_at(DVec2::NAN, 5.0, Color::WHITE);
            screen.ring_at(MIDDLE, bad, 2.0, Color::WHITE);
            screen.ring_at(MIDDLE, 20.0, bad, Color::WHITE);
            screen.line_between(MIDDLE, WHOLE, bad, Color::WHITE);
            screen.polygon_of(&[MIDDLE, WHOLE, DVec2::NAN], Color::WHITE);
            screen.polygon_of(&[], Color::WHITE);
            screen.outline_of(&[], 2.0, Color::WHITE);
            screen.image_at(BALL, MIDDLE, DVec2::splat(bad.max(0.0)), 1.0);
            screen.image_at(BALL, MIDDLE, WHOLE, f64::NAN);
            screen.image_at(BALL.part(0, 0, 0, 5), MIDDLE, WHOLE, 0.0);
            screen.image_at(BALL.part(u32::MAX, 0, u32::MAX, 5), MIDDLE, WHOLE, 0.0);
        });
        assert_eq!(pixels.area(), 0.0, "{bad}");
    }
}

#[test]
fn a_huge_shape_is_right_where_it_is_seen() {
    assert_eq!(paint(|screen| screen.circle_at(MIDDLE, 1e300, Color::WHITE)).area(), 10000.0);
    let far = DVec2::new(1e15, 50.0);
    let area =
        paint(|screen| screen.line_between(-far.with_y(-50.0), far, 2.0, Color::WHITE)).area();
    assert_eq!(area, 200.0);
}

#[test]
fn an_image_is_cut_flipped_turned_faded_and_pixelated() {
    let sheet = image_of(2, &[RED, BLUE, GREEN, GREEN]);
    let show = |image, angle| paint(|screen| screen.image_at(image, MIDDLE, WHOLE, angle));
    let sharp = sheet.pixelated();
    assert!(show(sharp, 0.0).is_near(49, 49, RED) && show(sharp, 0.0).is_near(50, 49, BLUE));
    assert!(!show(sheet, 0.0).is_near(49, 49, RED));
    assert!(show(sharp.flipped_x(), 0.0).is_near(25, 25, BLUE));
    assert!(show(sharp.flipped_y(), 0.0).is_near(25, 75, RED));
    assert!(show(sharp, FRAC_PI_2).is_near(75, 25, RED));
    assert!(show(sharp.flipped_x(), 0.1 - 3.0 * FRAC_PI_2).is_near(75, 25, BLUE));
    let mirrored = paint(|screen| screen.image_at(sharp, MIDDLE, WHOLE.with_x(-WHOLE.x), 0.0));
    assert!(mirrored == show(sharp.flipped_x(), 0.0));
    assert!(show(sharp.faded(0.5), 0.0).is_near(25, 25, [128, 0, 0, 255]));
    let keyed = show(sharp.color_key(Color::RED), 0.0);
    assert!(keyed.at(25, 25) == [0; 3] && keyed.is_near(75, 25, BLUE));
    assert!(show(sheet.part(1, 0, 1, 1), 0.0).0.iter().all(|pixel| pixel == &BLUE[..3]));
}

#[test]
fn a_photo_is_turned_as_its_exif_says_in_either_byte_order() {
    const W: [u8; 4] = [255; 4];
    let upright = [
        [RED, BLUE, GREEN, W],
        [BLUE, RED, W, GREEN],
        [W, GREEN, BLUE, RED],
        [GREEN, W, RED, BLUE],
        [RED, GREEN, BLUE, W],
        [GREEN, RED, W, BLUE],
        [W, BLUE, GREEN, RED],
        [BLUE, W, RED, GREEN],
    ];
    let show =
        |image: Image| paint(|screen| screen.image_at(image.pixelated(), MIDDLE, WHOLE, 0.0));
    for (code, pixels) in (1..).zip(upright) {
        let big = [&b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"[..], &[code, 0, 0], &[0; 4]];
        let little =
            [&b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0"[..], &[code, 0, 0, 0], &[0; 4]];
        for exif in [big.concat(), little.concat()] {
            assert!(
                show(image_with_exif(2, &upright[0], &exif)) == show(image_of(2, &pixels)),
                "{code}"
            );
            let row = image_with_exif(4, &upright[0], &exif);
            assert_eq!(row.part(0, 0, 1, 4).warning(), None);
        }
    }
}

#[test]
fn a_stretched_white_sprite_has_no_dark_ring_on_white() {
    let mut dot = [[0; 4]; 25];
    dot[12] = [255; 4];
    let pixels = paint(|screen| {
        screen.clear(Color::WHITE);
        screen.image_at(image_of(5, &dot), MIDDLE, WHOLE, 0.0);
    });
    assert!(pixels.0.iter().all(|pixel| pixel[0] > 250));
}

#[test]
fn an_image_that_cannot_be_read_is_a_magenta_box_and_gives_one_warning() {
    let (image, line) = (Image::png(b"GIF89a"), line!());
    for _ in 0..2 {
        let pixels = paint(|screen| screen.image_at(image, MIDDLE, WHOLE, 0.0));
        assert_eq!(pixels.at(50, 50), [255, 0, 255]);
    }
    let is_ours = |warning: &&String| warning.contains(&format!("{}:{line} ", file!()));
    assert_eq!(warnings_given().iter().filter(is_ours).count(), 1);
}

#[test]
fn text_takes_line_breaks_and_tabs() {
    let write = |pieces: &[(&str, (i32, i32))]| {
        paint(|screen| pieces.iter().for_each(|&(text, at)| screen.text(text, at, 12, Color::RED)))
    };
    let apart = write(&[("A", (5, 5)), ("B", (53, 5)), ("long", (5, 29)), ("C", (53, 29))]);
    assert!(apart.area() > 50.0);
    assert!(write(&[("A\tB\n\nlong\tC", (5, 5))]) == apart);
    assert!(write(&[("A\tB\r\n\r\nlong\tC\r", (5, 5))]) == apart);
}

fn any_shape(kind: usize, random: &mut Random) -> Shape {
    let [x, y, w, h] = [(); 4].map(|()| random.random_range(-10.0..50.0));
    let (area, color) = (Area::new(x, y, w, h), Color::RGBA(random.random(), 200, 0, 150));
    let (at, points) = (area.corner(), vec![area.corner(), area.size(), DVec2::new(h, x)]);
    match kind {
        0 => Shape::Image { image: BALL, area, angle: if random.random() { x } else { 0.0 } },
        1 => Shape::text("jump", x, y, Style::new(14.0, color)),
        2 => Shape::Dot { at, radius: w / 3.0, color },
        3 => Shape::Ring { at, radius: w / 3.0, width: h / 9.0, color },
        4 => Shape::Line { points, width: h / 9.0, color },
        5 => Shape::Polygon { corners: points, color },
        _ => Shape::Fill(area, color),
    }
}

#[test]
fn painting_what_has_changed_gives_the_same_pixels_as_painting_everything() {
    const KINDS: usize = 8;
    let random = &mut Random::seed_from_u64(1);
    for first_kind in [0, 1] {
        let kinds: Vec<_> = (first_kind..KINDS).collect();
        let mut view = view_of(|screen| {
            screen.clear(Color::RED);
            screen.shapes.extend(kinds.iter().map(|&kind| any_shape(kind, random)));
        });
        let game = Area::new(5.0, 5.0, 60.0, 50.0);
        let layer = &mut view.layers[0];
        (layer.clip, layer.origin, layer.scale) = (game, game.corner(), 0.9);
        (view.ground.0, view.background) = (game, Color::BLUE);

        let mut canvases = [(); 2].map(|()| Offscreen::new(DVec2::new(137.0, 111.0)).unwrap());
        let [mut whole, mut partly] = canvases.each_mut().map(Offscreen::renderer);
        partly(&view, None).unwrap();
        for step in 0..300 {
            let (before, index) = (view.clone(), step % kinds.len());
            // Now and then a shape becomes one of another kind.
            let kind = if step % 5 == 0 { KINDS - kinds[index] } else { kinds[index] };
            view.layers[0].shapes[index] = any_shape(kind, random);
            let images = [whole(&view, None), partly(&view, Some(&before))].map(Result::unwrap);
            assert!(images[0].rgb == images[1].rgb, "step {step}");
        }
    }
}
