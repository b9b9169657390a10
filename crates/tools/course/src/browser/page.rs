//! Puts a module, and the files of `common/src/web/page`, into one HTML file.

use crate::files;
use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use language::tr;
use std::io::Write;
use std::path::Path;

/// A player's page, without its program.
pub struct Template(String);

impl Template {
    pub fn read(root: &Path) -> Result<Template> {
        let folder = root.join("crates/common/src/web/page");
        let font = |name| files::read_bytes(&folder.join("fonts").join(name));
        let needs =
            tr!("This game needs JavaScript, WebAssembly, and a browser from 2023 or later.");
        let parts = [
            ("{{needs}}", needs),
            ("{{style}}", files::read(&folder.join("player.css"))?),
            ("{{script}}", joined_scripts(&folder)?),
            ("{{regular_font}}", BASE64_STANDARD.encode(font("regular.woff2")?)),
            ("{{bold_font}}", BASE64_STANDARD.encode(font("bold.woff2")?)),
        ];
        let html = files::read(&folder.join("player.html"))?;
        Ok(Template(parts.iter().fold(html, |html, (gap, part)| html.replace(gap, part))))
    }

    /// `name` is the page's title until the game starts, and gives it its own.
    pub fn fill(&self, name: &str, module: &[u8]) -> Result<String> {
        let mut packed = GzEncoder::new(Vec::new(), Compression::default());
        packed.write_all(module)?;
        let page = self.0.replace("{{program}}", &BASE64_STANDARD.encode(packed.finish()?));
        Ok(page.replace("{{name}}", &name.replace('&', "&amp;").replace('<', "&lt;")))
    }
}

/// A page from `file://` may not import one script from another, so they become one.
fn joined_scripts(folder: &Path) -> Result<String> {
    let mut paths = files::children(folder)?;
    paths.retain(|path| files::has_extension(path, "js"));
    paths.sort_by_key(|path| (!path.ends_with("elements.js"), path.ends_with("main.js")));
    let scripts = paths.iter().map(|path| files::read(path)).collect::<Result<String>>()?;
    let is_needed = |line: &&str| {
        let comment_marks = ["//", "/**", "* ", "*/"];
        !line.starts_with("import ") && !comment_marks.iter().any(|it| line.trim().starts_with(it))
    };
    Ok(scripts.lines().filter(is_needed).collect::<Vec<_>>().join("\n"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::io::Read;

    #[test]
    fn a_page_holds_its_module_whole_and_its_name_as_text() {
        let module = b"\0asm</script>{{name}}";
        let page = Template::read(testkit::root()).unwrap().fill("</title>&", module).unwrap();
        assert!(page.contains("<title>&lt;/title>&amp;</title>"));
        assert!(!page.contains("{{") && !page.contains("\nimport "));

        let start = r#"<script id="program" type="application/octet-stream">"#;
        let letters = page.split_once(start).unwrap().1.split_once('<').unwrap().0;
        let (packed, mut unpacked) = (BASE64_STANDARD.decode(letters).unwrap(), Vec::new());
        flate2::read::GzDecoder::new(&packed[..]).read_to_end(&mut unpacked).unwrap();
        assert_eq!(unpacked, module);
    }
}
