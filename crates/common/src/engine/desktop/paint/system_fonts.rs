//! Finds a font on this computer for a letter that the built-in font lacks.
//!
//! No font file is opened before the first such letter.

use ab_glyph::{Font, FontRef, GlyphImageFormat};
use fontdb::{Database, FaceInfo, ID, Weight};
use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

/// The usual families on Linux, Windows and macOS, best first. Any other font comes after these.
const CHINESE: &[&str] = &[
    "Noto Sans CJK SC",
    "Noto Sans SC",
    "Source Han Sans SC",
    "Source Han Sans CN",
    "Microsoft YaHei",
    "PingFang SC",
    "Hiragino Sans GB",
    "Heiti SC",
    "WenQuanYi Micro Hei",
    "WenQuanYi Zen Hei",
    "SimHei",
    "SimSun",
];
const JAPANESE: &[&str] = &[
    "Noto Sans CJK JP",
    "Noto Sans JP",
    "Source Han Sans",
    "Yu Gothic",
    "Meiryo",
    "Hiragino Sans",
    "IPAexGothic",
    "MS Gothic",
];

static INSTALLED: LazyLock<Mutex<Installed>> = LazyLock::new(|| {
    let mut database = Database::new();
    database.load_system_fonts();
    Mutex::new(Installed { database, opened: HashMap::new() })
});

/// What a font should be like.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Variant {
    pub bold: bool,
    /// Chinese and Japanese share many characters, but write some of them differently.
    japanese: bool,
}

impl Variant {
    pub fn of(text: &str, bold: bool) -> Variant {
        let is_kana = |letter| matches!(letter, 'ぁ'..='ゖ' | 'ァ'..='ヺ' | 'ｦ'..='ﾝ');
        Variant { bold, japanese: text.chars().any(is_kana) }
    }

    /// Less is better.
    fn rank(self, face: &FaceInfo) -> (bool, usize, bool, u16, String) {
        let (first, second) = if self.japanese { (JAPANESE, CHINESE) } else { (CHINESE, JAPANESE) };
        let is_named = |family: &&str| face.families.iter().any(|(name, _)| name == family);
        let family = first.iter().chain(second).position(is_named).unwrap_or(usize::MAX);
        let weight = if self.bold { Weight::BOLD } else { Weight::NORMAL };
        let is_slanted = face.style != fontdb::Style::Normal;
        // A variable font is drawn at its default weight. For Windows 11's Noto Sans SC, that is Thin.
        let is_too_thin = face.weight < Weight::LIGHT;
        (
            is_too_thin,
            family,
            is_slanted,
            face.weight.0.abs_diff(weight.0),
            face.post_script_name.clone(),
        )
    }
}

pub fn font_with(letter: char, variant: Variant) -> Option<&'static FontRef<'static>> {
    let mut installed = INSTALLED.lock().unwrap_or_else(PoisonError::into_inner);
    installed.best_with(letter, variant).and_then(|face| installed.open(face))
}

struct Installed {
    database: Database,
    opened: HashMap<ID, Option<&'static FontRef<'static>>>,
}

impl Installed {
    fn best_with(&mut self, letter: char, variant: Variant) -> Option<ID> {
        let mut faces: Vec<_> =
            self.database.faces().map(|face| (variant.rank(face), face.id)).collect();
        faces.sort();
        let mut faces = faces.into_iter().map(|(_, face)| face);
        faces.find(|&face| self.open(face).is_some_and(|font| draws(font, letter)))
    }

    /// A font that has been opened stays open.
    fn open(&mut self, face: ID) -> Option<&'static FontRef<'static>> {
        *self.opened.entry(face).or_insert_with(|| {
            // SAFETY: the file is mapped into memory, so it must not be rewritten. Installers
            // replace a font's file, which leaves the mapped one as it is.
            let (file, index) = unsafe { self.database.make_shared_face_data(face) }?;
            let bytes = (**Box::leak(Box::new(file))).as_ref();
            Some(Box::leak(Box::new(FontRef::try_from_slice_and_index(bytes, index).ok()?)))
        })
    }
}

/// A font of coloured emoji has pictures instead of outlines.
fn draws(font: &FontRef, letter: char) -> bool {
    let glyph = font.glyph_id(letter);
    let has_png = || {
        let picture = font.glyph_raster_image2(glyph, u16::MAX);
        picture.is_some_and(|picture| matches!(picture.format, GlyphImageFormat::Png))
    };
    glyph.0 != 0 && (letter.is_whitespace() || font.outline(glyph).is_some() || has_png())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_thin_variable_font_comes_after_a_less_favoured_family() {
        let mut database = Database::new();
        database.load_font_data(dejavu::sans::regular().to_vec());
        let any = database.faces().next().unwrap();
        let rank = |family: &str, weight| {
            let families = vec![(family.into(), any.families[0].1)];
            Variant::of("国", false).rank(&FaceInfo { families, weight, ..any.clone() })
        };
        let yahei = rank("Microsoft YaHei", Weight::NORMAL);
        assert!(rank("Noto Sans SC", Weight::NORMAL) < yahei);
        assert!(rank("Noto Sans SC", Weight::THIN) > yahei);
    }

    #[test]
    #[ignore = "needs the Noto CJK fonts"]
    fn chinese_gets_a_simplified_chinese_face_and_text_with_kana_a_japanese_one() {
        let mut installed = INSTALLED.lock().unwrap();
        let mut name = |text, bold| {
            let face = installed.best_with('直', Variant::of(text, bold)).unwrap();
            installed.database.face(face).unwrap().post_script_name.clone()
        };
        assert_eq!(name("直线", false), "NotoSansCJKsc-Regular");
        assert_eq!(name("直线", true), "NotoSansCJKsc-Bold");
        assert_eq!(name("直す", true), "NotoSansCJKjp-Bold");
    }
}
