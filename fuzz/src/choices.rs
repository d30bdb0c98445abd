//! Turning a fuzzer's bytes into JSON that is nearly right, which reaches further than noise does.

use arbitrary::{Result, Unstructured};
use serde_json::Value;

const EDGES: [i64; 6] = [
    255,
    32_767,
    -32_768,
    (1 << 31) - 1,
    -(1 << 31),
    (1 << 32) - 1,
];

/// `sample` with some of its parts changed. `now` is a number that times are likely to be near.
pub fn altered(sample: &Value, now: u32, bytes: &mut Unstructured) -> Result<Value> {
    Ok(match sample {
        Value::Object(fields) => {
            let alter =
                |(name, field): (&String, _)| Ok((name.clone(), altered(field, now, bytes)?));
            Value::Object(fields.iter().map(alter).collect::<Result<_>>()?)
        }
        Value::Array(items) => {
            let mut items = items.clone();
            match bytes.int_in_range(0..=15)? {
                14 => drop(items.pop()),
                15 => items.extend(items.first().cloned()),
                _ => {}
            }
            let items = items.iter().map(|item| altered(item, now, bytes));
            Value::Array(items.collect::<Result<_>>()?)
        }
        Value::Bool(flag) => (flag ^ bytes.arbitrary::<bool>()?).into(),
        Value::Number(_) | Value::Null => match bytes.int_in_range(0..=12)? {
            6 => bytes.int_in_range(0..=20)?.into(),
            7 => bytes.int_in_range(-1_300..=1_300)?.into(),
            8 => now.saturating_sub(bytes.int_in_range(0..=3_000)?).into(),
            9 => bytes.arbitrary::<i16>()?.into(),
            10 => bytes.arbitrary::<i32>()?.into(),
            11 => bytes.arbitrary::<u32>()?.into(),
            12 => (*bytes.choose(&EDGES)?).into(),
            _ => sample.clone(),
        },
        Value::String(_) => sample.clone(),
    })
}
