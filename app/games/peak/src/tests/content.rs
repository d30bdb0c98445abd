//! The words and the pictures match the rules' data.

use std::collections::BTreeSet;
use std::path::Path;

use judge::peak::{
    Card, CardId, Edition, EncounterId, HARDEST_STEP, Hero, MonsterId, Note, Per, PotionId,
    RelicId, Room, Strength, Thrown, Verb,
};
use kit::i18n::Lang;
use leptos::prelude::*;

use crate::{card, describe, words};

fn sections() -> Vec<(&'static str, BTreeSet<&'static str>)> {
    let edition = Edition::latest();
    vec![
        ("cards", edition.cards().map(CardId::name).collect()),
        (
            "monsters",
            edition.monsters().map(MonsterId::name).collect(),
        ),
        ("relics", edition.relics().map(RelicId::name).collect()),
        ("potions", edition.potions().map(PotionId::name).collect()),
        ("heroes", Hero::ALL.map(Hero::id).into()),
        (
            "encounters",
            edition.encounters().map(EncounterId::name).collect(),
        ),
        ("acts", ["1", "2", "3"].into()),
        ("rooms", Room::ALL.map(Room::id).into()),
        ("verbs", Verb::ALL.map(Verb::id).into()),
        ("pers", Per::ALL.map(Per::id).into()),
        ("notes", Note::ALL.map(Note::id).into()),
    ]
}

fn keys(lang: Lang, section: &str) -> BTreeSet<&'static str> {
    let entries = words::FILES.in_lang(lang)[section].as_object().unwrap();
    assert!(
        entries
            .values()
            .all(|words| !words.as_str().unwrap().is_empty())
    );
    entries.keys().map(String::as_str).collect()
}

#[test]
fn each_language_has_words_for_everything_and_for_nothing_else() {
    for lang in [Lang::Ko, Lang::En] {
        for (section, ids) in sections() {
            assert_eq!(keys(lang, section), ids, "{section}");
        }
        assert_eq!(keys(lang, "steps").len(), usize::from(HARDEST_STEP) + 1);
        assert_eq!(keys(lang, "meanings"), keys(Lang::En, "meanings"));
        for verb in Verb::ALL {
            let words = words::FILES.in_lang(lang)["verbs"][verb.id()]
                .as_str()
                .unwrap();
            assert_eq!(words.contains("{0}"), verb != Verb::Soggy, "{words}");
        }
    }
}

#[test]
fn everything_has_a_picture_that_the_style_sheet_lists() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..");
    let styles = std::fs::read_to_string(root.join("style/games/peak/_pictures.scss")).unwrap();
    for (section, ids) in sections() {
        let folder = match section {
            "encounters" => "places",
            "verbs" | "pers" | "rooms" => "icons",
            "acts" | "notes" => continue,
            folder => folder,
        };
        let (_, list) = styles.split_once(&format!("  {folder}:")).unwrap();
        let listed: Vec<&str> = list.split(',').next().unwrap().split_whitespace().collect();
        // A boss is pictured by its own figure.
        for id in ids.into_iter().filter(|&id| id != "boss") {
            let file = root.join(format!("public/art/peak/{folder}/{id}.svg"));
            assert!(file.exists() && listed.contains(&id), "{folder}/{id}");
        }
    }
}

fn in_language<T>(lang: Lang, work: impl FnOnce() -> T) -> T {
    Owner::new().with(|| {
        provide_context(lang);
        kit::start_up::provide_contexts();
        work()
    })
}

fn spoken(name: &str, is_upgraded: bool, live: Option<Strength>) -> String {
    let card = Card {
        id: CardId::named(name).unwrap(),
        is_upgraded,
    };
    let live = live.map(|strength| [strength; 2]);
    describe::thrown(Edition::latest(), Hero::Melody, Thrown::Card(card), live)
}

#[test]
fn a_card_s_words_come_from_its_data() {
    in_language(Lang::En, || {
        assert_eq!(
            spoken("bop", true, None),
            "Super Bop. Hit 5. Costs 1 energy. Round note."
        );
        let baked = Strength { first: 5, rest: 2 };
        assert!(spoken("ear-flap", false, Some(baked)).starts_with("Ear Flap. Hit 5, then Hit 2."));
        assert!(spoken("belly-bump", false, None).contains("Hit 1 for each Shield that you have."));
    });
    in_language(Lang::Ko, || {
        let words = "탬버린. 모든 몬스터에게 공격 2. 기운 1이 들어요. 세모 음표.";
        assert_eq!(spoken("tambourine", false, None), words);
    });
}

#[test]
fn every_number_on_a_face_is_in_its_words() {
    let numbers = |text: &str| -> BTreeSet<u16> {
        let runs = text.split(|letter: char| !letter.is_ascii_digit());
        runs.filter_map(|digits| digits.parse().ok())
            .filter(|&number| number > 0)
            .collect()
    };
    for (lang, is_upgraded) in [(Lang::En, false), (Lang::Ko, true)] {
        in_language(lang, || {
            for id in Edition::latest().cards() {
                let card = Card { id, is_upgraded };
                let face = card::face(Edition::latest(), Hero::Melody, card, None).to_html();
                let (shown, said) = (
                    numbers(&face),
                    numbers(&spoken(id.name(), is_upgraded, None)),
                );
                assert!(
                    shown.is_subset(&said),
                    "{}: {shown:?} and {said:?}",
                    id.name()
                );
                assert_eq!(shown.is_empty(), Edition::latest().card(id).is_junk());
            }
        });
    }
}
