//! The player: how it moves, when it may jump, and what its feet meet on the way down.

use crate::area::Area;
use crate::assets;
use crate::settings::{ACCELERATION, AUTO_BOUNCE, FRICTION, GRAVITY, JUMP_SPEED};
use crate::settings::{GROUND, PLAYER_SIZE, WIDTH};
use common::{DVec2, Frame, Scancode, Screen, Sound};

/// How many seconds early or late a press of Space may be.
const GRACE: f64 = 0.1;
const SQUASH_SECONDS: f64 = 0.16;
/// In pixels per second.
pub const JETPACK_SPEED: f64 = 1000.0;

#[derive(Clone)]
pub struct Player {
    /// The top-left corner.
    pub position: DVec2,
    pub velocity: DVec2,
    /// The position before this frame's move.
    pub before: DVec2,
    /// A hurt player falls through everything.
    pub hurt: bool,
    /// The seconds of jetpack that are left.
    pub fuel: f64,
    faces_left: bool,
    since_press: f64,
    since_standing: f64,
    since_landing: f64,
}

impl Player {
    pub fn new() -> Self {
        let position = DVec2::new((WIDTH - PLAYER_SIZE) / 2.0, GROUND - PLAYER_SIZE);
        Player {
            position,
            velocity: DVec2::ZERO,
            before: position,
            hurt: false,
            fuel: 0.0,
            faces_left: false,
            since_press: f64::INFINITY,
            since_standing: 0.0,
            since_landing: f64::INFINITY,
        }
    }

    pub fn update(&mut self, frame: &Frame, sounds: &mut Vec<Sound>) {
        if frame.pressed(Scancode::Space) {
            self.since_press = 0.0;
        }
        let wants_to_jump =
            self.since_press <= GRACE || frame.held(Scancode::Space) || frame.is_on(AUTO_BOUNCE);
        if wants_to_jump && self.since_standing <= GRACE {
            self.launch(frame.get(JUMP_SPEED));
            sounds.push(assets::JUMP);
        }
        if self.fuel > 0.0 {
            self.launch(JETPACK_SPEED);
        }

        let steering = if self.hurt { 0.0 } else { steering(frame) };
        if steering != 0.0 {
            self.faces_left = steering < 0.0;
        }
        self.fly(steering, frame);

        self.fuel = (self.fuel - frame.dt).max(0.0);
        self.since_press += frame.dt;
        self.since_standing += frame.dt;
        self.since_landing += frame.dt;
    }

    /// One frame of motion, as in `turtle_jump`. `steering` is -1, 0 or 1.
    pub fn fly(&mut self, steering: f64, frame: &Frame) {
        let velocity_before = self.velocity;
        self.velocity.x += steering * frame.get(ACCELERATION) * frame.dt;
        self.velocity.x /= 1.0 + frame.get(FRICTION) * frame.dt;
        self.velocity.y += frame.get(GRAVITY) * frame.dt;
        self.before = self.position;
        self.position += (velocity_before + self.velocity) / 2.0 * frame.dt;
    }

    /// Throws the player upwards. That uses up both the press and the footing.
    pub fn launch(&mut self, speed: f64) {
        self.velocity.y = -speed;
        self.since_press = f64::INFINITY;
        self.since_standing = f64::INFINITY;
    }

    /// Whether the feet came down through the top of `area` at any moment of this frame's move.
    pub fn came_down_on(&self, area: Area) -> bool {
        let (from, to) = (self.before.y + PLAYER_SIZE, self.position.y + PLAYER_SIZE);
        if from > area.y || to <= area.y {
            return false;
        }
        let share_of_move = (area.y - from) / (to - from);
        square(self.before.lerp(self.position, share_of_move)).overlaps_across(area)
    }

    /// Whether any part of the player met `area` during this frame's move.
    pub fn touched(&self, area: Area) -> bool {
        square(self.before).joined(self.area()).overlaps(area)
    }

    pub fn land_on(&mut self, top: f64, sounds: &mut Vec<Sound>) {
        if self.before.y + PLAYER_SIZE < top {
            self.since_landing = 0.0;
            sounds.push(assets::LAND);
        }
        self.position.y = top - PLAYER_SIZE;
        self.velocity.y = 0.0;
        self.since_standing = 0.0;
    }

    /// Wraps round when the player's middle crosses a side.
    pub fn wrap(&mut self) {
        let half = PLAYER_SIZE / 2.0;
        self.position.x = (self.position.x + half).rem_euclid(WIDTH) - half;
    }

    pub fn area(&self) -> Area {
        square(self.position)
    }

    pub fn draw(&self, screen: &mut Screen, camera: f64) {
        // Just after a landing the picture is wider and shorter, with its feet in the same place.
        let squash = 14.0 * (1.0 - self.since_landing / SQUASH_SECONDS).max(0.0);
        let (width, height) = (52.0 + squash, 52.0 - squash);
        let image = match (self.hurt, self.velocity.y < 0.0) {
            (true, _) => assets::PLAYER_HURT,
            (false, true) => assets::PLAYER_JUMP,
            (false, false) => assets::PLAYER,
        };

        // The part that has left by one side shows at the other.
        for shift in [-WIDTH, 0.0, WIDTH] {
            let middle = self.position.x + PLAYER_SIZE / 2.0 + shift;
            let feet = self.area().bottom() + 2.0;
            let body = Area::new(middle - width / 2.0, feet - height, width, height);
            if self.faces_left {
                screen.image_mirrored(image, body.on_screen(camera));
            } else {
                screen.image(image, body.on_screen(camera));
            }
        }
    }
}

fn steering(frame: &Frame) -> f64 {
    if frame.held(Scancode::Right) || frame.held(Scancode::D) {
        1.0
    } else if frame.held(Scancode::Left) || frame.held(Scancode::A) {
        -1.0
    } else {
        0.0
    }
}

fn square(corner: DVec2) -> Area {
    Area::new(corner.x, corner.y, PLAYER_SIZE, PLAYER_SIZE)
}
