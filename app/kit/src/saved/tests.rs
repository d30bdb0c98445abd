use super::*;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Volume {
    percent: u8,
}

impl Versioned for Volume {
    const FORMAT: u32 = 2;
}

const QUIET: &str = r#"{"format":2,"percent":10}"#;
const NEWER: &str = r#"{"format":3,"percent":10}"#;

/// What is loaded, and where a write would go, when the storage holds `stored`.
fn among(stored: &[(&str, &str)]) -> (Loaded<u8>, Option<String>) {
    let read = |key: &str| Some(stored.iter().find(|pair| pair.0 == key)?.1.to_owned());
    let (loaded, place) = find::<Volume>("volume", read);
    let percent = loaded.map(|found| found.map(|volume| volume.percent));
    (percent, place)
}

#[test]
fn a_value_is_written_with_its_format_and_read_in_that_or_an_earlier_one() {
    assert_eq!(to_json(&Volume { percent: 10 }).as_deref(), Some(QUIET));
    let own_place = Some("volume".to_owned());
    assert_eq!(among(&[]), (Ok(None), own_place.clone()));
    for json in [QUIET, r#"{"percent":10,"format":1}"#] {
        let found = among(&[("volume", json)]);
        assert_eq!(found, (Ok(Some(10)), own_place.clone()));
    }
}

#[test]
fn a_value_with_a_format_of_its_own_or_no_fields_gets_exactly_one() {
    let label = |json: &str| labelled(json.to_owned(), 2).unwrap();
    assert_eq!(label(r#"{"format":1,"a":0}"#), r#"{"format":1,"a":0}"#);
    assert_eq!(label("{}"), r#"{"format":2}"#);
}

#[test]
fn a_newer_or_broken_value_is_told_apart_and_never_written_over() {
    let spare = Some("volume~".to_owned());
    let newer = among(&[("volume", NEWER)]);
    assert_eq!(newer, (Err(Unreadable::Newer), spare.clone()));
    for json in ["", "{", "7", r#"{"percent":1}"#, r#"{"format":2}"#] {
        let broken = among(&[("volume", json)]);
        assert_eq!(broken, (Err(Unreadable::Broken), spare.clone()), "{json}");
    }
    let all_taken = among(&[("volume", NEWER), ("volume~", "?"), ("volume~~", "?")]);
    assert_eq!(all_taken, (Err(Unreadable::Newer), None));
}

#[test]
fn a_value_under_a_spare_key_is_found_even_once_the_other_has_gone() {
    let found = (Ok(Some(10)), Some("volume~".to_owned()));
    assert_eq!(among(&[("volume", NEWER), ("volume~", QUIET)]), found);
    assert_eq!(among(&[("volume~", QUIET)]), found);
}
