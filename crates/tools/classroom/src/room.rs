//! All that the routes share.

use crate::curriculum::Curriculum;
use crate::jobs::builds::Builds;
use crate::jobs::queue::Queue;
use crate::rates::Guesses;
use crate::store::class::Class;
use course::browser::Template;

pub struct Room {
    pub class: Class,
    pub curriculum: Curriculum,
    pub builds: Builds,
    pub queue: Queue,
    /// The player's page, without a program.
    pub player: Template,
    /// Where students reach the server, as `http://192.168.1.20:8000`. The likeliest is first.
    pub addresses: Vec<String>,
    pub class_code_guesses: Guesses,
    pub personal_code_guesses: Guesses,
}
