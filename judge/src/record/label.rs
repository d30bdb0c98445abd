use serde::Deserialize;

use super::{RecordError, check_format};

/// The fields of a record that say how to read the rest.
#[derive(Deserialize)]
#[serde(expecting = "a record")]
pub(crate) struct Label {
    format: u32,
    pub game: String,
    pub rules: u32,
}

impl Label {
    /// Refuses a format that this version cannot read.
    pub fn read(json: &str) -> Result<Self, RecordError> {
        let label: Self = serde_json::from_str(json)?;
        check_format(label.format)?;
        Ok(label)
    }
}
