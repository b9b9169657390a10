//! Every limit of the classroom. `docs/classroom.md` states them.

use std::time::Duration;

const KB: usize = 1000;
const MB: usize = 1000 * KB;

pub const STUDENTS: usize = 500;
/// In letters.
pub const NAME: usize = 40;
/// For each student.
pub const CRATES: usize = 120;
/// On which one student is signed in. One more signs the oldest out.
pub const DEVICES: usize = 100;

/// Text files, pictures and sounds in one crate.
pub const FILES: usize = 100;
/// All the text files of one crate.
pub const TEXT_BYTES: usize = 500 * KB;
/// A request's JSON, in which text may take twice its size.
pub const JSON_BYTES: usize = 2 * TEXT_BYTES + 50 * KB;
/// One picture or sound, as it is sent.
pub const UPLOAD_BYTES: usize = 20 * MB;
/// All the pictures and sounds of one student, as they are kept.
pub const ASSET_BYTES: usize = 50 * MB;

/// The earlier versions of one crate. The oldest make room for the newest.
pub const VERSIONS: usize = 100;
pub const VERSION_BYTES: usize = 3 * MB;

/// The teacher's comment on a crate, and its mark, in letters.
pub const COMMENT: usize = 2000;
pub const MARK: usize = 20;
/// The games that are shown to the class.
pub const GALLERY: usize = 100;

/// One answer to a prediction, in letters.
pub const ANSWER: usize = 100;
/// The predictions that one student has answered.
pub const ANSWERS: usize = 300;

/// For each student, after a first burst.
pub const REQUESTS_A_SECOND: u32 = 20;
pub const BURST_OF_REQUESTS: u32 = 300;
/// Builds, checks and uploads that one student has asked for, and that have not ended.
pub const JOBS: usize = 4;

/// Wrong codes from one address, after a first burst.
pub const GUESSES_A_SECOND: u32 = 2;
pub const BURST_OF_GUESSES: u32 = 10;

/// A connection is closed when it has brought no request for this long,
pub const IDLE: Duration = Duration::from_secs(5);
/// or nothing more of one that it has begun.
pub const SILENT_BODY: Duration = Duration::from_secs(60);
