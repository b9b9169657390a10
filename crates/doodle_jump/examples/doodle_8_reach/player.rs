//! The player: how it moves, when it may jump, and what its feet meet on the way down.

use crate::area::Area;
use crate::assets;
use crate::settings::{ACCELERATION, FRICTION, GRAVITY, JUMP_SPEED};
use crate::settings::{GROUND, PLAYER_SIZE, WIDTH};
use common::{DVec2, Frame, Scancode, Screen};

#[derive(Clone)]
pub struct Player {
    /// The top-left corner.
    pub position: DVec2,
    pub velocity: DVec2,
    /// The position before this frame's move.
    pub before: DVec2,
    faces_left: bool,
    standing: bool,
}

impl Player {
    pub fn new() -> Self {
        let position = DVec2::new((WIDTH - PLAYER_SIZE) / 2.0, GROUND - PLAYER_SIZE);
        Player {
            position,
            velocity: DVec2::ZERO,
            before: position,
            faces_left: false,
            standing: true,
        }
    }

    pub fn update(&mut self, frame: &Frame) {
        if frame.held(Scancode::Space) && self.standing {
            self.launch(frame.get(JUMP_SPEED));
        }

        let steering = steering(frame);
        if steering != 0.0 {
            self.faces_left = steering < 0.0;
        }
        self.fly(steering, frame);
        self.standing = false;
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

    /// Throws the player upwards.
    pub fn launch(&mut self, speed: f64) {
        self.velocity.y = -speed;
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

    pub fn land_on(&mut self, top: f64) {
        self.position.y = top - PLAYER_SIZE;
        self.velocity.y = 0.0;
        self.standing = true;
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
        let image = if self.velocity.y < 0.0 { assets::PLAYER_JUMP } else { assets::PLAYER };
        // The picture is larger than the box that collides.
        let body = Area::new(self.position.x - 6.0, self.position.y - 10.0, 52.0, 52.0);
        if self.faces_left {
            screen.image_mirrored(image, body.on_screen(camera));
        } else {
            screen.image(image, body.on_screen(camera));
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
