//! A zip seldom says how its names are encoded, but all that do not say have one encoding.

use encoding_rs::{Encoding, GBK, UTF_8};

/// macOS and Linux write UTF-8, and Chinese Windows writes GBK. Otherwise there is no answer, and
/// the names are in the format's own code page 437.
pub fn encoding_of(names: &[Vec<u8>]) -> Option<&'static Encoding> {
    let decoded = |encoding: &'static Encoding| -> Option<Vec<_>> {
        let decode = |name| encoding.decode_without_bom_handling_and_without_replacement(name);
        names.iter().map(Vec::as_slice).map(decode).collect()
    };
    let could_be_gbk =
        decoded(GBK).is_some() && names.iter().any(|name| has_a_common_chinese_letter(name));
    match decoded(UTF_8) {
        Some(names) if could_be_gbk && names.iter().any(|name| mixes_alphabets(name)) => Some(GBK),
        Some(_) => Some(UTF_8),
        None => could_be_gbk.then_some(GBK),
    }
}

/// Two accented letters of code page 437 never look like this.
fn has_a_common_chinese_letter(name: &[u8]) -> bool {
    name.windows(2).any(|pair| pair[0] >= 0xB0 && pair[1] >= 0xA1)
}

/// Some GBK is valid UTF-8 too, but reads as nonsense: 谢伟 is a Russian letter and a Greek one.
fn mixes_alphabets(name: &str) -> bool {
    name.split(|c: char| c.is_ascii()).any(|word| {
        let alphabets: Vec<_> = word.chars().filter_map(alphabet).collect();
        alphabets.windows(2).any(|pair| pair[0] != pair[1])
    })
}

/// Only those whose letters take two bytes, as a Chinese letter does in GBK.
fn alphabet(letter: char) -> Option<&'static str> {
    Some(match letter {
        '\u{80}'..='\u{bf}' | '\u{2b0}'..='\u{2ff}' => "signs",
        '\u{c0}'..='\u{2af}' => "Latin",
        '\u{370}'..='\u{3ff}' => "Greek",
        '\u{400}'..='\u{52f}' => "Cyrillic",
        '\u{530}'..='\u{58f}' => "Armenian",
        '\u{590}'..='\u{5ff}' => "Hebrew",
        '\u{600}'..='\u{7ff}' => "Arabic",
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_names_of_one_zip_have_one_encoding() {
        for (encoding, names) in [
            (GBK, &["谢伟/a", "王玥/a"][..]),
            (GBK, &["谢伟/a"]),
            (GBK, &["王玥/a"]),
            (UTF_8, &["谢伟/a", "王玥/a"]),
            (UTF_8, &["José/a", "Müller/a", "Иван/a", "Jose\u{301}/a", "Gonçalves Łódź/a"]),
        ] {
            let bytes: Vec<_> = names.iter().map(|name| encoding.encode(name).0.into()).collect();
            assert_eq!(encoding_of(&bytes), Some(encoding), "{names:?}");
        }
        assert_eq!(encoding_of(&[b"M\x81ller/a".into()]), None);
    }
}
