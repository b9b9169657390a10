//! Builds programs for the browser, and puts each in a page that needs no other file.

mod compile;
#[cfg(feature = "modules")]
pub mod delta;
mod gzip;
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

use crate::catalog::Catalog;
use anyhow::Result;

/// The HTML of a player for each name and module.
pub fn pages(
    catalog: &Catalog,
    modules: impl Iterator<Item = (String, Vec<u8>)>,
) -> Result<Vec<String>> {
    let template = Template::read(&catalog.root)?;
    let page_of = |(name, module): (String, Vec<u8>)| {
        let cache = catalog.root.join("target/compressed").join(&name);
        Ok(template.fill_with_gzip(&name, &gzip::compress_or_reuse(&module, &cache)?))
    };
    modules.map(page_of).collect()
}
