//! The numbers that each lesson's page claims, in one test program, which links sooner than many.

mod bouncing_ball;
mod diagonal_movement;
mod doodle_jump;
mod jumpy_part1;
mod jumpy_part2;
mod jumpy_part3;
mod jumpy_part4;
mod plain_sdl2;
mod reference;
mod side_scroller;
mod springs;
mod starters;
mod turtle_jump;
mod warm_up;

// Doodle Jump's own source is compiled in, and looks for its modules at the top of its crate.
use doodle_jump::game::*;
