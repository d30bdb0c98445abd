//! The secret that opens a book. It travels in links and in a cookie.

use std::fmt;
use std::str::FromStr;

use sha2::{Digest, Sha256};

const SECRET_BYTES: usize = 20;
/// Enough to tell a mistyped link from the key to an empty book.
const CHECK_BYTES: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct BookKey([u8; SECRET_BYTES]);

impl BookKey {
    pub fn random() -> std::io::Result<Self> {
        let mut secret = [0; SECRET_BYTES];
        getrandom::fill(&mut secret).map_err(std::io::Error::other)?;
        Ok(Self(secret))
    }

    /// The hash by which the database knows this key.
    pub fn hash(self) -> String {
        hex::encode(&Sha256::digest(self.0)[..16])
    }
}

impl fmt::Display for BookKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hash = Sha256::digest(self.0);
        let check = &hash[hash.len() - CHECK_BYTES..];
        write!(f, "{}{}", hex::encode(self.0), hex::encode(check))
    }
}

impl FromStr for BookKey {
    type Err = &'static str;

    /// Takes a key, or a whole secret link.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.rsplit("key=").next().unwrap_or(text).trim();
        let secret = hex::decode(text.get(..SECRET_BYTES * 2).unwrap_or_default());
        let key = secret
            .ok()
            .and_then(|bytes| bytes.try_into().ok())
            .map(Self);
        key.filter(|key| key.to_string().eq_ignore_ascii_case(text))
            .ok_or("expected a book's whole secret link")
    }
}

#[cfg(test)]
mod tests {
    use super::BookKey;

    #[test]
    fn a_key_is_read_back_only_when_it_is_whole() {
        let key = BookKey([7; 20]);
        let text = key.to_string();
        assert!(format!("https://a.test/records/join?key={text}").parse() == Ok(key));
        for broken in [
            &text[..43],
            &text.replacen('7', "8", 1),
            "",
            &"하".repeat(44),
        ] {
            assert!(broken.parse::<BookKey>().is_err(), "{broken}");
        }
    }
}
