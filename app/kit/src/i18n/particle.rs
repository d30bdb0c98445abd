//! Korean particles, whose form depends on the sound before them.

/// In a syllable's code, the place of the final ㄹ.
const RIEUL: u32 = 8;

/// Of `forms`, such as `이/가`, the first after a final consonant and otherwise the second.
pub(super) fn after<'a>(word: &str, forms: &'a str) -> &'a str {
    let (closed, open) = forms.split_once('/').unwrap_or_default();
    match final_consonant(word) {
        0 => open,
        RIEUL if closed.starts_with('으') => open,
        _ => closed,
    }
}

/// A child's name as a family says it, which is 하늘이 for 하늘. A full name stays as it is.
pub fn endeared(mut name: String) -> String {
    let is_given_name = name.chars().count() <= 2 && name.chars().all(is_syllable);
    if is_given_name && final_consonant(&name) != 0 {
        name.push('이');
    }
    name
}

fn is_syllable(letter: char) -> bool {
    // From 가 to the last syllable.
    ('\u{AC00}'..='\u{D7A3}').contains(&letter)
}

/// 0 if the word ends in a vowel as it is read aloud. Signs and emoji are not read.
fn final_consonant(word: &str) -> u32 {
    let is_read = |letter: &char| letter.is_ascii_alphanumeric() || is_syllable(*letter);
    let mut letters = word.chars().rev().filter(is_read);
    let mut next = || letters.next().unwrap_or('a').to_ascii_lowercase();
    match (next(), next()) {
        (last, _) if is_syllable(last) => (u32::from(last) - 0xAC00) % 28,
        ('1' | '7' | '8' | 'l', _) => RIEUL,
        ('0' | '3' | '6' | 'b' | 'm' | 'n', _) | ('g', 'n') | ('k', 'c') => 1,
        _ => 0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_particle_follows_the_last_sound_that_is_read() {
        for word in [
            "밤송",
            "삼촌",
            "하늘",
            "10",
            "2 + 1 = 3",
            "Tom",
            "Jack",
            "민준 🙂",
        ] {
            assert_eq!(after(word, "이/가"), "이", "{word}");
        }
        for word in ["보리", "엄마", "5", "Mina", "Alex", "🙂", ""] {
            assert_eq!(after(word, "이/가"), "가", "{word}");
        }
        let by = ["용", "하늘", "기사"].map(|word| after(word, "으로/로"));
        assert_eq!(by, ["으로", "로", "로"]);
    }

    #[test]
    fn only_a_given_name_that_ends_in_a_consonant_is_endeared() {
        let names = ["하늘", "보리", "김하늘", "Tom"].map(|name| endeared(name.to_owned()));
        assert_eq!(names, ["하늘이", "보리", "김하늘", "Tom"]);
    }
}
