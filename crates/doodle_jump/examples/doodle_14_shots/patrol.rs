//! Going back and forth, for moving platforms and for monsters.

#[derive(Clone, Copy, Debug)]
pub struct Patrol {
    /// The least and the greatest x.
    pub from: f64,
    pub to: f64,
    /// In pixels per second. Its sign is the way that it is going.
    pub velocity: f64,
}

impl Patrol {
    pub fn still(x: f64) -> Self {
        Patrol { from: x, to: x, velocity: 0.0 }
    }

    /// Where something at `x` is after `dt` seconds.
    pub fn step(&mut self, x: f64, dt: f64) -> f64 {
        let x = x + self.velocity * dt;
        if x < self.from || x > self.to {
            self.velocity = -self.velocity;
        }
        x.clamp(self.from, self.to)
    }
}
