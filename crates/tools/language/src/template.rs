//! Templates in the syntax of `format!`.

/// Words, and the places between them for values.
#[derive(Debug)]
pub struct Template<'a> {
    /// There is one more of these than of the places. Any of them may be empty.
    pub words: Vec<String>,
    /// Each place's name. A place with no name has its number, as `format!` counts them.
    pub places: Vec<std::borrow::Cow<'a, str>>,
}

impl<'a> Template<'a> {
    pub fn parse(mut text: &'a str) -> Option<Self> {
        let (mut words, mut places, mut unnamed) = (vec![String::new()], Vec::new(), 0..);
        while let Some(brace) = text.find(['{', '}']) {
            let (before, rest) = text.split_at(brace);
            words.last_mut()?.push_str(before);
            if rest.starts_with("{{") || rest.starts_with("}}") {
                words.last_mut()?.push_str(&rest[..1]);
                text = &rest[2..];
                continue;
            }
            let (place, after) = rest.strip_prefix('{')?.split_once('}')?;
            places.push(match place.split(':').next()? {
                "" => unnamed.next()?.to_string().into(),
                name => name.into(),
            });
            words.push(String::new());
            text = after;
        }
        words.last_mut()?.push_str(text);
        Some(Template { words, places })
    }

    /// What was put in each place to make `text`. A value ends where the words after it first come.
    fn values<'t>(&self, text: &'t str) -> Option<Vec<&'t str>> {
        let [first, between @ .., last] = &self.words[..] else {
            return (self.words[0] == text).then(Vec::new);
        };
        let mut rest = text.strip_prefix(first)?.strip_suffix(last)?;
        let mut values = Vec::new();
        for words in between {
            let (value, after) = rest.split_once(words)?;
            values.push(value);
            rest = after;
        }
        values.push(rest);
        Some(values)
    }
}

/// `template`, with a value in each of its places.
pub fn fill(template: &str, value_of: impl Fn(&str) -> Option<String>) -> Option<String> {
    let template = Template::parse(template)?;
    let mut filled = template.words[0].clone();
    for (place, words) in template.places.iter().zip(&template.words[1..]) {
        filled += &value_of(place)?;
        filled += words;
    }
    Some(filled)
}

/// Gives `other`, filled with the values that made `text` from `template`, each as `show` gives it.
/// This is only for text that reaches us already finished: a library's, or what a lesson draws.
pub fn refill(template: &str, text: &str, other: &str, show: fn(&str) -> String) -> Option<String> {
    let template = Template::parse(template)?;
    let values = template.values(text)?;
    fill(other, |place| Some(show(values[template.places.iter().position(|name| name == place)?])))
}

/// The template of a text whose only values are numbers or vectors: `Score {}` for `Score 12`.
pub fn around_numbers(text: &str) -> String {
    let is_number = |word: &str| {
        let number = word.trim_matches(['[', ',', ']']);
        number.ends_with(|last: char| last.is_ascii_digit()) && number.parse::<f64>().is_ok()
    };
    let mut words: Vec<_> =
        text.split(' ').map(|word| if is_number(word) { "{}" } else { word }).collect();
    words.dedup_by(|next, word| *word == "{}" && *next == "{}");
    words.join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plainly(template: &str, text: &str, other: &str) -> Option<String> {
        refill(template, text, other, str::to_string)
    }

    #[test]
    fn values_keep_their_form_and_may_change_places() {
        let refilled = plainly("{x:.1} px in frame {}", "2.0 px in frame 7", "第 {0} 帧：{x} px");
        assert_eq!(refilled.unwrap(), "第 7 帧：2.0 px");
    }

    #[test]
    fn a_value_may_hold_braces_or_the_last_words() {
        let refilled =
            plainly("no `{name}` in {{}}.", "no `{a}` in {}.` in {}.", "{{}} 没有 {name}");
        assert_eq!(refilled.unwrap(), "{} 没有 {a}` in {}.");
    }

    #[test]
    fn a_translation_with_an_unknown_place_gives_nothing() {
        assert_eq!(plainly("frame {n}", "frame 1", "第 {m} 帧"), None);
    }

    #[test]
    fn each_number_becomes_one_place() {
        assert_eq!(around_numbers("Score -1.5 of 30 inf"), "Score {} of {} inf");
        assert_eq!(around_numbers("Momentum: [3, -4]"), "Momentum: {}");
    }
}
