//! The side-scroller's own `Level`, given a map as people really write one. It has a program of its
//! own, because it looks for the other two modules at the top of its crate.

#![expect(dead_code, reason = "the test only reads a map")]

#[path = "../../../side_scroller/examples/side_1_tiles/level.rs"]
mod level;
#[path = "../../../side_scroller/examples/side_1_tiles/maps.rs"]
mod maps;
#[path = "../../../side_scroller/examples/side_1_tiles/settings.rs"]
mod settings;

#[test]
fn a_map_is_the_same_with_a_mark_an_indent_or_windows_line_ends() {
    for map in ["..#\n#..\n", "\u{feff}..#\r\n#..\r\n", "\n    ..#\n\t#..  \n    "] {
        let level = level::Level::new(map);
        let letters = [0, 1].map(|row| String::from_iter((0..3).map(|it| level.letter(it, row))));
        assert_eq!(letters, ["..#", "#.."]);
    }
}
