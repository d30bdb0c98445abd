//! The words and the pictures match the rules' data.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use judge::village::*;
use kit::i18n::Lang;
use serde_json::Value;

use crate::art;
use crate::words::FILES;

fn art_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../public/art")
}

/// The path to each text, and the numbers of its slots.
fn outline(value: &Value, path: &str) -> Vec<(String, BTreeSet<char>)> {
    let within = |key: &dyn std::fmt::Display, value| outline(value, &format!("{path}/{key}"));
    match value {
        Value::Array(all) => (0..)
            .zip(all)
            .flat_map(|(key, one)| within(&key, one))
            .collect(),
        Value::Object(all) => all.iter().flat_map(|(key, one)| within(key, one)).collect(),
        text => {
            let text = text.as_str().unwrap();
            assert!(!text.is_empty(), "{path}");
            let slots = text
                .split('{')
                .skip(1)
                .filter_map(|slot| slot.chars().next());
            vec![(path.to_owned(), slots.collect())]
        }
    }
}

#[test]
fn both_languages_have_the_same_keys_and_slots() {
    let [korean, english] = Lang::ALL.map(|lang| outline(FILES.in_lang(lang), ""));
    assert_eq!(korean.len(), english.len());
    for (korean, english) in korean.iter().zip(&english) {
        assert_eq!(korean, english);
    }
}

#[test]
fn there_are_words_for_everything_and_for_nothing_else() {
    let places = Place::ALL.map(Place::id).into_iter();
    let games = judge::games().iter();
    let stickers: Vec<String> = games
        .flat_map(|game| {
            judge::stickers::of_game(game.id)
                .iter()
                .map(|one| format!("{}-{}", game.id, one.id))
        })
        .collect();
    let sections: [(&str, BTreeSet<&str>); 15] = [
        ("villagers", Character::ALL.map(Character::id).into()),
        ("animals", Animal::ALL.map(Animal::id).into()),
        ("items", Item::ALL.map(Item::id).into()),
        (
            "places",
            places.chain(Building::ALL.map(Building::id)).collect(),
        ),
        ("cards", Card::ALL.map(Card::id).into()),
        ("rarities", Rarity::ALL.map(Rarity::id).into()),
        ("furniture", Furniture::ALL.map(Furniture::id).into()),
        ("discoveries", Discovery::ALL.map(Discovery::id).into()),
        ("quests", QuestKind::ALL.map(QuestKind::id).into()),
        ("events", EventKind::ALL.map(EventKind::id).into()),
        ("weather", Weather::ALL.map(Weather::id).into()),
        ("weathers", Weather::ALL.map(Weather::id).into()),
        ("seasons", Season::ALL.map(Season::id).into()),
        ("hours", Hours::ALL.map(Hours::id).into()),
        ("table", stickers.iter().map(String::as_str).collect()),
    ];
    let file = FILES.in_lang(Lang::Ko);
    for (section, ids) in sections {
        let keys = file[section].as_object().unwrap().keys();
        assert_eq!(keys.map(String::as_str).collect::<BTreeSet<_>>(), ids);
    }
    let count = |list: &Value| u8::try_from(list.as_array().unwrap().len()).unwrap();
    let lists = ["story", "passing", "levels", "colours"].map(|list| count(&file[list]));
    assert_eq!(
        lists,
        [5, PASSING_LINES, TOP_LEVEL + 1, judge::people::COLOURS]
    );
    for kind in QuestKind::unlocked(u32::MAX) {
        assert_eq!(count(&file["quests"][kind.id()]["openings"]), WORDINGS);
    }
    for lines in file["villagers"].as_object().unwrap().values() {
        assert_eq!(
            Topic::ALL.map(|topic| count(&lines[topic.id()])),
            Topic::ALL.map(Topic::lines)
        );
        assert_eq!(count(&lines["chapters"]), TOP_LEVEL);
    }
}

#[test]
fn each_line_has_a_slot_for_each_part_of_its_fact() {
    for (path, slots) in outline(&FILES.in_lang(Lang::Ko)["villagers"], "") {
        let wanted = match path.split('/').nth(2).unwrap() {
            "where" | "loves" => "01",
            "remember" | "table" | "hint" | "weather" | "task" | "gift" | "loved" | "ask" => "0",
            _ => "",
        };
        assert_eq!(slots, wanted.chars().collect(), "{path}");
    }
}

#[test]
fn every_drawing_is_listed_and_has_a_size() {
    let listed: BTreeSet<PathBuf> = art::everything()
        .iter()
        .map(|art| art_folder().join(art.path()))
        .collect();
    let entries = |folder: PathBuf| {
        std::fs::read_dir(folder)
            .into_iter()
            .flatten()
            .map(|entry| entry.unwrap().path())
    };
    assert_eq!(
        entries(art_folder().join(ID))
            .flat_map(entries)
            .collect::<BTreeSet<_>>(),
        listed
    );
    for path in listed
        .into_iter()
        .chain(entries(art_folder().join("stickers")))
    {
        let source = std::fs::read_to_string(&path).unwrap();
        let (opening, _) = source.split_once('>').unwrap();
        assert!(
            opening.starts_with("<svg") && !opening.contains(" width="),
            "{}",
            path.display()
        );
        assert!(art::view_box(opening).is_some(), "{}", path.display());
    }
}

#[test]
fn a_sticker_from_a_save_names_only_a_file_among_the_stickers() {
    assert_eq!(art::Art::sticker("../../a\"b?c").path(), "stickers/abc.svg");
}

/// They go into the model's prompt, and it may repeat them.
#[test]
fn none_of_the_villagers_own_lines_is_one_that_the_filter_would_stop() {
    for lang in Lang::ALL {
        let villagers = FILES.in_lang(lang)["villagers"].to_string();
        let lines = villagers
            .split('"')
            .filter(|line| concern_in(line).is_some());
        assert_eq!(lines.collect::<Vec<_>>(), [""; 0]);
    }
}
