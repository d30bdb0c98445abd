use std::fmt::Display;

use super::{Lang, language, particle};

/// One string in both languages. `{0}`, `{1}` and so on stand for values, and `{0:이/가}` adds the
/// particle that suits one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text {
    en: &'static str,
    ko: &'static str,
}

/// Declares strings as `NAME: "English", "한국어";`. A missing or empty translation, or one with
/// another number of values, does not compile.
#[macro_export]
macro_rules! texts {
    ($($name:ident: $en:literal, $ko:literal;)+) => {
        $(pub const $name: $crate::i18n::Text = $crate::i18n::Text::new($en, $ko);)+
    };
}

impl Text {
    /// # Panics
    ///
    /// If a translation is empty, or the two take different numbers of values.
    pub const fn new(en: &'static str, ko: &'static str) -> Self {
        assert!(!en.is_empty() && !ko.is_empty(), "a translation is empty");
        assert!(
            slots(en) == slots(ko),
            "the translations take different values"
        );
        Self { en, ko }
    }

    pub fn in_lang(self, lang: Lang) -> &'static str {
        match lang {
            Lang::En => self.en,
            Lang::Ko => self.ko,
        }
    }

    /// The text in the page's language. Call it inside a reactive closure.
    pub fn get(self) -> String {
        self.with(&[])
    }

    /// For a text that is kept, and so does not follow a later change of language.
    pub fn get_untracked(self) -> String {
        leptos::prelude::untrack(|| self.get())
    }

    /// Like [`get`](Self::get), with the values filled in.
    pub fn with(self, values: &[&dyn Display]) -> String {
        fill(self.in_lang(language().get()), values)
    }
}

const fn slots(text: &str) -> usize {
    let (mut rest, mut count) = (text.as_bytes(), 0);
    while let [byte, tail @ ..] = rest {
        count += (*byte == b'{') as usize;
        rest = tail;
    }
    count
}

/// One pass over the template, so that braces in a player's name stay as they are.
pub fn fill(template: &str, values: &[&dyn Display]) -> String {
    let mut pieces = template.split('{');
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for (slot, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
        let (index, particles) = slot.split_once(':').unwrap_or((slot, ""));
        if let Some(value) = index
            .parse()
            .ok()
            .and_then(|index: usize| values.get(index))
        {
            let value = value.to_string();
            filled += &value;
            filled += particle::after(&value, particles);
        }
        filled += rest;
    }
    filled
}

#[cfg(test)]
mod tests {
    use super::fill;

    #[test]
    fn values_go_where_the_translation_puts_them_and_stay_text() {
        assert_eq!(fill("{1}번 중 {0}번", &[&2, &3]), "3번 중 2번");
        assert_eq!(fill("{0} took {1}", &[&"{1}", &9]), "{1} took 9");
        let played = fill("{0:이/가} {1:을/를} 냈어요", &[&"엄마", &"왕"]);
        assert_eq!(played, "엄마가 왕을 냈어요");
    }
}
