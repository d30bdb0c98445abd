use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::Reason;

const DIGITS: usize = 8;

/// A room's eight digits, which any keyboard can type.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(try_from = "String", into = "String")]
pub struct Code(u32);

impl Code {
    /// None begins with a zero, which people would leave out.
    pub fn from_random(bits: u64) -> Self {
        Self(10_000_000 + (bits % 90_000_000) as u32)
    }

    /// The code as it is read aloud: "1234 5678".
    pub fn spaced(self) -> String {
        format!("{:04} {:04}", self.0 / 10_000, self.0 % 10_000)
    }

    /// The room's page.
    pub fn path(self) -> String {
        format!("/room/{self}")
    }
}

impl FromStr for Code {
    type Err = Reason;

    /// Takes a pasted link, or digits of either width with spaces and dashes among them.
    fn from_str(typed: &str) -> Result<Self, Reason> {
        let digits = match typed.rsplit_once("/room/") {
            Some((_, rest)) => rest.split(|letter: char| !letter.is_ascii_digit()).next(),
            None => Some(typed),
        };
        let (mut number, mut count) = (0, 0);
        for letter in digits.unwrap_or_default().chars() {
            let zero = match letter {
                '0'..='9' if count < DIGITS => '0',
                '０'..='９' if count < DIGITS => '０',
                '-' | '‐'..='―' | '−' | '－' | 'ㅡ' | '\u{200B}' => continue,
                _ if letter.is_whitespace() => continue,
                _ => return Err(Reason::BadCode),
            };
            number = number * 10 + (u32::from(letter) - u32::from(zero));
            count += 1;
        }
        (count == DIGITS)
            .then_some(Self(number))
            .ok_or(Reason::BadCode)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:0DIGITS$}", self.0)
    }
}

impl TryFrom<String> for Code {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map_err(|_| "expected eight digits")
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::Code;

    #[test]
    fn a_code_is_read_however_it_was_typed_or_pasted() {
        for typed in [
            "01234567",
            " 0123 4567\n",
            "0123-4567",
            "01–23—45−67",
            "０１２３　４５６７",
            "http://192.168.0.5:3000/room/01234567",
            "같이 해요! https://games.test/room/01234567/?lang=ko 3시에",
        ] {
            let code: Code = typed.parse().unwrap();
            assert_eq!(code.to_string(), "01234567", "{typed}");
        }
    }

    #[test]
    fn anything_else_is_refused() {
        for typed in [
            "",
            "1234567",
            "123456789",
            "1234567a",
            "+12345678",
            "99999999999999999999",
            "http://1.2.3.4:5678/",
            "/room/",
            "/room/123456789",
        ] {
            assert!(typed.parse::<Code>().is_err(), "{typed}");
        }
    }
}
