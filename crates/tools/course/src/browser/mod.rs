//! Builds programs for the browser, and puts each in a page that needs no other file.

mod compile;
#[cfg(feature = "modules")]
pub mod delta;
mod large_files;
#[cfg(feature = "modules")]
pub mod loop_guard;
mod obstacles;
mod page;
mod served_site;
mod target;

pub use compile::{compile, compile_races};
pub use page::{Template, page_name};
pub use served_site::{SERVED_SITE, build_site_for_server, is_site_current};
pub use target::ensure_target;
