//! What `cargo course watch` and the program that it watches have agreed on.

/// The variable that names the folder where a run is handed over.
pub const FOLDER: &str = "COURSE_WATCH";

/// Each message ends with this byte. When the messages end, the program closes as if asked to.
pub const END_OF_MESSAGE: u8 = 0;
/// Leave the run in the folder, and end at once.
pub const HAND_OVER: &str = "hand over";
/// Show the text that follows until further notice. With no text, show nothing.
pub const SHOW: &str = "show ";

/// The exit status of a program that has handed its run over. Any other above 2 means that the
/// program is broken.
pub const HANDED_OVER: i32 = 75;
