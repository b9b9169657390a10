//! Compiles and judges code that nobody has read. `docs/marking.md` says what that promises.
//!
//! 1. `read` refuses what would let the compiler open a file, or the game leave its module.
//! 2. `compiler` runs plain `rustc` for WebAssembly, within `limits`.
//! 3. `module` plays replays in an `interpreter`, for the same judge as `cargo course check`.

mod attempt;
mod compiled;
mod compiler;
mod fingerprint;
mod interpreter;
mod limits;
mod module;
mod problem;
mod read;
mod toolchain;
mod usage;
mod work_folder;

pub use compiled::Compiled;
pub use compiler::Sandbox;
pub use course::exercise::judge::judge_program as judge;
pub use limits::Limits;
pub use module::Module;
pub use problem::Problem;
pub use read::{Files, files_of};
pub use work_folder::WorkFolder;
