//! Builds programs for the browser, and puts each in a page that needs no other file.

mod compile;
mod gzip;
mod large_files;
#[cfg(feature = "loop-guard")]
pub mod loop_guard;
mod obstacles;
mod page;
mod served_site;
mod target;

pub use compile::{compile, compile_races};
pub use page::{Template, page_name};
pub use served_site::{SERVED_SITE, site_for_server};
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
