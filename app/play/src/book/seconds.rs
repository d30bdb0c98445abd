use judge::Millis;
use kit::i18n::texts;

texts! {
    SECONDS: "{0} s", "{0}초";
}

/// Writes a time as in "3.6 s". Under a second there are two decimals, or most would look alike.
pub fn seconds(time: Millis) -> String {
    let decimals = if time < 995 { 2 } else { 1 };
    let rounded = format!("{:.decimals$}", (f64::from(time) + 0.5) / 1_000.0);
    SECONDS.with(&[&rounded])
}
