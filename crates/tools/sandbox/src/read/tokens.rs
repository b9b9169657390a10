//! A source file as tokens, each with what stands round it.

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::ops::Range;

/// Brackets within brackets. Deeper ones could overflow our own stack.
const DEEPEST: usize = 200;

pub struct Token {
    pub kind: Kind,
    /// In bytes of the file.
    pub range: Range<usize>,
    pub line: usize,
}

pub enum Kind {
    /// A name or a keyword, without any `r#`.
    Word(String),
    Mark(char),
    /// The value of a string literal.
    Text(String),
    Group(Delimiter, Vec<Token>),
    OtherLiteral,
}

/// A token among its neighbours.
pub struct Spot<'a> {
    pub before: &'a [Token],
    pub token: &'a Token,
    pub after: &'a [Token],
    /// In a macro's definition or its arguments, from where a macro could move it anywhere.
    pub is_in_a_macro: bool,
}

impl Token {
    pub fn word(&self) -> Option<&str> {
        if let Kind::Word(word) = &self.kind { Some(word) } else { None }
    }

    pub fn text(&self) -> Option<&str> {
        if let Kind::Text(text) = &self.kind { Some(text) } else { None }
    }

    pub fn is_word(&self, word: &str) -> bool {
        self.word() == Some(word)
    }

    pub fn is_mark(&self, wanted: char) -> bool {
        matches!(self.kind, Kind::Mark(mark) if mark == wanted)
    }

    pub fn is_block(&self) -> bool {
        self.inside(Delimiter::Brace).is_some()
    }

    /// What is inside it, if it is a pair of these brackets.
    pub fn inside(&self, wanted: Delimiter) -> Option<&[Token]> {
        match &self.kind {
            Kind::Group(brackets, inside) if *brackets == wanted => Some(inside),
            _ => None,
        }
    }
}

impl Spot<'_> {
    /// Whether it is the name in `name!(...)`.
    pub fn is_macro_call(&self) -> bool {
        matches!(self.after, [bang, Token { kind: Kind::Group(..), .. }, ..] if bang.is_mark('!'))
    }
}

/// There are none if the compiler would not find the same tokens.
pub fn lex(source: &str) -> Option<Vec<Token>> {
    // The compiler skips a script's header, which could hide the start of a comment.
    let is_script = source.starts_with("#!") && !source.starts_with("#![");
    if is_script || source.trim_start_matches(|c: char| !c.is_ascii_graphic()).starts_with("---") {
        return None;
    }
    let tokens = source.parse().ok().and_then(|stream| convert(stream, 0));
    // Or else the library keeps every file that this thread has read.
    proc_macro2::extra::invalidate_current_thread_spans();
    tokens
}

fn convert(stream: TokenStream, depth: usize) -> Option<Vec<Token>> {
    let token = |tree: TokenTree| {
        let span = tree.span();
        let kind = match tree {
            TokenTree::Ident(name) => Kind::Word(name.to_string().replace("r#", "")),
            TokenTree::Punct(mark) => Kind::Mark(mark.as_char()),
            TokenTree::Literal(literal) => litrs::StringLit::parse(literal.to_string())
                .map_or(Kind::OtherLiteral, |text| Kind::Text(text.value().into())),
            TokenTree::Group(_) if depth == DEEPEST => return None,
            TokenTree::Group(group) => {
                Kind::Group(group.delimiter(), convert(group.stream(), depth + 1)?)
            }
        };
        Some(Token { kind, range: span.byte_range(), line: span.start().line })
    };
    stream.into_iter().map(token).collect()
}

/// Every token, however deep, in the file's order.
pub fn spots(tokens: &[Token]) -> Vec<Spot<'_>> {
    let mut spots = Vec::new();
    add_spots(tokens, false, &mut spots);
    spots
}

fn add_spots<'a>(tokens: &'a [Token], is_in_a_macro: bool, spots: &mut Vec<Spot<'a>>) {
    for (index, token) in tokens.iter().enumerate() {
        let (before, after) = (&tokens[..index], &tokens[index + 1..]);
        spots.push(Spot { before, token, after, is_in_a_macro });
        if let Kind::Group(_, inside) = &token.kind {
            add_spots(inside, is_in_a_macro || ends_in_a_macros_name(before), spots);
        }
    }
}

fn ends_in_a_macros_name(tokens: &[Token]) -> bool {
    match tokens {
        [.., name, bang] if bang.is_mark('!') => name.word().is_some(),
        [.., rules, bang, _] => rules.is_word("macro_rules") && bang.is_mark('!'),
        _ => false,
    }
}
