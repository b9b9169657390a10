//! Puts a module, and the files of `common/page`, into one HTML file.

use crate::files;
use crate::program::{Kind, Program};
use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use language::tr;
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use std::io::Write;
use std::path::Path;

/// What has a meaning in a URL, a JSON string or a `<script>`. The rest stays text, which a server
/// compresses far better than Base64.
const UNSAFE: &AsciiSet = &CONTROLS.add(b'%').add(b'#').add(b'"').add(b'\\').add(b'<');
/// A player's page, without its program.
pub struct Template {
    html: String,
    compression: Compression,
}

impl Template {
    pub fn read(root: &Path) -> Result<Template> {
        let folder = root.join("crates/common/page");
        let font = |name| files::read_bytes(&folder.join("fonts").join(name));
        let needs = tr!(
            "This game needs JavaScript, WebAssembly, and a browser from 2023 or later. A preview \
             in Files or in a chat cannot play it: on an iPhone or iPad, open it from a web server."
        );
        let parts = [
            ("{{needs}}", needs),
            ("{{style}}", files::read(&folder.join("player.css"))?),
            ("{{import_map}}", import_map(&folder)?),
            ("{{regular_font}}", BASE64_STANDARD.encode(font("regular.woff2")?)),
            ("{{bold_font}}", BASE64_STANDARD.encode(font("bold.woff2")?)),
        ];
        let html = files::read(&folder.join("player.html"))?;
        let html = parts.iter().fold(html, |html, (gap, part)| html.replace(gap, part));
        Ok(Template { html, compression: Compression::default() })
    }

    /// For pages that stay on this computer: they are a quarter larger.
    pub fn quick(self) -> Template {
        Template { compression: Compression::fast(), ..self }
    }

    /// `name` is the page's title until the game starts, and gives it its own.
    pub fn fill(&self, name: &str, module: &[u8]) -> Result<String> {
        let mut encoder = GzEncoder::new(Vec::new(), self.compression);
        encoder.write_all(module)?;
        Ok(self.fill_with_gzip(name, &encoder.finish()?))
    }

    pub fn fill_with_gzip(&self, name: &str, compressed: &[u8]) -> String {
        let (start, end) =
            self.html.rsplit_once("{{program}}").expect("the page has a place for it");
        let start = start.replacen("{{name}}", &name.replace('&', "&amp;").replace('<', "&lt;"), 1);
        [&start, &BASE64_STANDARD.encode(compressed), end].concat()
    }
}

/// The page is one file, so each script is a `data:` URL, which is imported as `player/NAME.js`.
fn import_map(folder: &Path) -> Result<String> {
    let mut imports = Vec::new();
    for path in files::children(folder)?.iter().filter(|path| files::has_extension(path, "js")) {
        let script = without_comments(&files::read(path)?);
        let url = format!("data:text/javascript,{}", utf8_percent_encode(&script, UNSAFE));
        imports.push(format!(r#""player/{}": "{url}""#, files::name(path)));
    }
    Ok(format!(r#"{{ "imports": {{ {} }} }}"#, imports.join(",\n")))
}

/// Drops the indents, and the lines that are only a comment. Every shared game would carry them.
fn without_comments(script: &str) -> String {
    let is_comment = |line: &&str| {
        let is_in_a_block = line.starts_with("/**") || line.starts_with("* ") || *line == "*/";
        line.starts_with("//")
            || is_in_a_block && line.split_once("*/").is_none_or(|it| it.1.is_empty())
    };
    script
        .lines()
        .map(str::trim)
        .filter(|line| !is_comment(line))
        .flat_map(|line| [line, "\n"])
        .collect()
}

/// A student's crate may have been named by its path.
pub fn page_name(program: &Program) -> String {
    if program.kind == Kind::Student { files::name(&program.folder) } else { program.name.clone() }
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
        let gaps = ["needs", "style", "import_map", "regular_font", "bold_font", "program"];
        assert!(!gaps.iter().any(|gap| page.contains(&format!("{{{{{gap}}}}}"))));

        let start = r#"<script id="program" type="application/octet-stream">"#;
        let letters = page.split_once(start).unwrap().1.split_once('<').unwrap().0;
        let (packed, mut unpacked) = (BASE64_STANDARD.decode(letters).unwrap(), Vec::new());
        flate2::read::GzDecoder::new(&packed[..]).read_to_end(&mut unpacked).unwrap();
        assert_eq!(unpacked, module);
    }

    #[test]
    fn a_script_arrives_whole_but_for_its_comments() {
        let (folder, script) =
            (temp_dir::TempDir::new().unwrap(), "/** @type {A} */ f(\"5% #1 </script>\\n←\");\n");
        let commented = format!("// One\n/** Two */\n/**\n * Three\n */\n  {script}");
        files::write(&folder.path().join("a.js"), commented).unwrap();
        let text = import_map(folder.path()).unwrap();
        assert!(!text.contains(['<', '#']));
        let map: tinyjson::JsonValue = text.parse().unwrap();
        let url: &String = map["imports"]["player/a.js"].get().unwrap();
        let decoded = percent_encoding::percent_decode_str(url).decode_utf8().unwrap();
        assert_eq!(decoded, format!("data:text/javascript,{script}"));
    }
}
