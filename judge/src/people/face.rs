use serde::{Deserialize, Serialize};

pub const MASCOTS: u8 = 4;
pub const COLOURS: u8 = 8;
pub const MAX_PHOTO_CHARS: usize = 24_000;

/// What someone is known by, besides their name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Face {
    /// Shown wherever the photo is not.
    pub mascot: u8,
    pub colour: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub photo: Option<Photo>,
}

/// A small JPEG as a `data:` URL, which is safe to write into a style.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Photo(String);

impl Photo {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Photo {
    type Error = &'static str;

    fn try_from(url: String) -> Result<Self, Self::Error> {
        if url.len() <= MAX_PHOTO_CHARS && is_jpeg(&url, MAX_PHOTO_CHARS) {
            Ok(Self(url))
        } else {
            Err("expected a small JPEG as a data: URL")
        }
    }
}

/// Whether this is a JPEG as a `data:` URL and nothing else, so that it cannot be a script.
pub fn is_jpeg(url: &str, most_chars: usize) -> bool {
    let is_base64 = |byte: u8| byte.is_ascii_alphanumeric() || b"+/=".contains(&byte);
    let data = url.strip_prefix("data:image/jpeg;base64,/9j/");
    data.is_some_and(|data| data.len() <= most_chars && data.bytes().all(is_base64))
}
