//! The things besides its body that a game lets the lab, the trace and the checks see.

use crate::body::Body;

/// One of the game's [`values`](crate::Lesson::values), under a name of your choice.
#[derive(Clone, Debug)]
pub struct Value {
    pub(crate) name: String,
    pub(crate) content: Content,
}

#[derive(Clone, Debug)]
pub(crate) enum Content {
    Number { number: f64, unit: String },
    Text(String),
    Body(Body),
}

impl Value {
    /// A number, which the lab can plot. The unit may be empty.
    pub fn number(name: impl Into<String>, number: f64, unit: &str) -> Value {
        Value { name: name.into(), content: Content::Number { number, unit: unit.into() } }
    }

    /// Words, such as the name of a state.
    pub fn text(name: impl Into<String>, text: impl Into<String>) -> Value {
        Value { name: name.into(), content: Content::Text(text.into()) }
    }

    /// Another body, which the lab can follow in place of the first.
    pub fn body(name: impl Into<String>, body: Body) -> Value {
        Value { name: name.into(), content: Content::Body(body) }
    }
}
