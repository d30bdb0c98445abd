//! When two typed names are the same name.

use judge::record::Occupant;
use unicode_normalization::UnicodeNormalization;

use crate::{Result, StoreError};

/// A name as it will be shown: composed, with single spaces inside and none round it.
pub fn tidy(typed: &str) -> String {
    let is_kept = |c: &char| c.is_whitespace() || !c.is_control();
    let composed: String = typed.chars().filter(is_kept).nfc().collect();
    composed.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// What all the spellings of a name have in common. `None` if nothing of it would show.
pub fn fold(typed: &str) -> Option<String> {
    // Zero-width marks, direction marks, emoji selectors and the Hangul fillers.
    let is_invisible = |c: &char| {
        matches!(
            c,
            '\u{AD}' | '\u{115F}' | '\u{1160}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}'
                | '\u{2060}'..='\u{2069}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}'
        )
    };
    let visible: String = typed.nfkc().filter(|c| !is_invisible(c)).collect();
    // Through upper case, so that ß and ss, or σ and ς, come out alike.
    let folded = tidy(&visible.to_uppercase().to_lowercase());
    Some(folded).filter(|name| !name.is_empty())
}

pub fn fold_and_tidy(typed: &str) -> Result<(String, String)> {
    let folded = fold(typed).ok_or(StoreError::BadName)?;
    Ok((folded, tidy(typed)))
}

/// Bots and unnamed seats are nobody.
pub fn of(occupant: &Occupant) -> Option<String> {
    fold(occupant.name.as_ref().filter(|_| occupant.bot.is_none())?)
}

#[cfg(test)]
mod tests {
    use super::fold;

    #[test]
    fn spellings_of_one_name_fold_alike() {
        for (one, other) in [
            ("Mina Kim", "  mina\u{3000} KIM\u{A0}"),
            ("하늘", "\u{1112}\u{1161}\u{1102}\u{1173}\u{11AF}"),
            ("José", "JOSE\u{301}"),
            ("Dad", "Ｄａｄ\u{200B}"),
            ("Groß", "GROSS"),
            ("Dad", "Dad \u{1}"),
        ] {
            assert_eq!(fold(one), fold(other), "{one}");
        }
        assert_ne!(fold("Jose"), fold("José"));
        assert_ne!(fold("하늘"), fold("하 늘"));
    }

    #[test]
    fn a_name_that_would_not_show_is_no_name() {
        assert_eq!(fold(" \u{3164}\u{200B}\0"), None);
    }
}
