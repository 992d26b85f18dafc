//! Messages that name fields and routes as data, so that each way of asking can put them in its own words.

use std::fmt;

/// The text of an error, for people. Its wording may change.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Message(pub(crate) Vec<Part>);

/// A piece of a [`Message`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Text(String),
    /// A field of a question, such as `ends_when`.
    Field(&'static str),
    /// The path of a question, such as `/stones/table`.
    #[cfg(feature = "service")]
    Route(String),
    /// A game, by the name of its type. The path of its question is that name in lower case.
    GameType(&'static str),
}

/// Who reads a message.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Audience {
    Library,
    #[cfg(feature = "service")]
    Http,
    #[cfg(feature = "service")]
    CommandLine,
}

/// Joins texts, [`Part`]s and other messages, as in `message!("is below ", Field("from"))`.
macro_rules! message {
    ($($piece:expr),+ $(,)?) => {
        $crate::solver::Message::default()$(.followed_by($piece))+
    };
}
pub(crate) use message;

impl Message {
    pub(crate) fn followed_by(mut self, more: impl Into<Self>) -> Self {
        self.0.append(&mut more.into().0);
        self
    }

    /// Whether it says nothing.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn words_for(&self, audience: Audience) -> String {
        self.0.iter().map(|part| part.words_for(audience)).collect()
    }
}

impl Part {
    fn words_for(&self, audience: Audience) -> String {
        match (self, audience) {
            (Self::Text(text), _) => text.clone(),
            #[cfg(feature = "service")]
            (Self::Field(name), Audience::CommandLine) => format!("--{}", flag_name(name)),
            (Self::Field(name), _) => format!("`{name}`"),
            #[cfg(feature = "service")]
            (Self::Route(path), Audience::CommandLine) => format!("perfect-play ask {}", &path[1..]),
            #[cfg(feature = "service")]
            (Self::Route(path), _) => path.clone(),
            (Self::GameType(name), Audience::Library) => format!("the type `{name}`"),
            #[cfg(feature = "service")]
            (Self::GameType(name), _) => Self::Route(format!("/{}", name.to_lowercase())).words_for(audience),
        }
    }
}

/// The name of the flag that gives `field`, without its dashes.
#[cfg(feature = "service")]
pub(crate) fn flag_name(field: &str) -> String {
    field.replace('_', "-")
}

impl From<Part> for Message {
    fn from(part: Part) -> Self {
        Self(vec![part])
    }
}

impl<Text: Into<String>> From<Text> for Message {
    fn from(text: Text) -> Self {
        let text = text.into();
        if text.is_empty() { Self::default() } else { Part::Text(text).into() }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words_for(Audience::Library))
    }
}
