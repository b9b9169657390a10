//! All that the routes share.

use crate::curriculum::Curriculum;
use crate::jobs::builds::Builds;
use crate::jobs::queue::Queue;
use crate::jobs::slow_replies::SlowReplies;
use crate::rates::Guesses;
use crate::store::class::Class;
use course::browser::Template;
use std::sync::atomic::AtomicBool;

pub struct Room {
    pub class: Class,
    pub curriculum: Curriculum,
    pub builds: Builds,
    pub queue: Queue,
    /// The player's page, without a program.
    pub player: Template,
    /// While it is set, the course's pages are not served.
    pub is_building_site: AtomicBool,
    /// Where students reach the server, as `http://192.168.1.20:8000`. The likeliest is first.
    pub addresses: Vec<String>,
    /// Whether that address was given with `--url`.
    pub has_url: bool,
    pub class_code_guesses: Guesses,
    pub personal_code_guesses: Guesses,
    pub slow_replies: SlowReplies,
}
