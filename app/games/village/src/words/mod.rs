//! The village's content in words, from the two files in `words`. They follow the page's language.

mod plain;
mod remark;
mod speech;
mod typed;

use judge::village::{
    Card, Discovery, Item, Member, Place, PlayerId, QuestKind, VillagerId, Whereabouts, World,
};
use kit::figures::MASCOTS;
use kit::i18n::{WordFiles, language, texts};
use serde_json::Value;

pub use plain::Plain;
pub use remark::{Answer, Remark};
pub use speech::{pictures_of, sign_of, speech, task};
pub use typed::{Meaning, meaning};

texts! {
    A_FRIEND: "a friend", "친구";
}

pub static FILES: WordFiles = WordFiles::new(
    include_str!("../../words/ko.json"),
    include_str!("../../words/en.json"),
);

pub fn find(section: &str, id: &str) -> String {
    FILES.find(&[section, id]).to_owned()
}

/// One of a list.
pub fn numbered(keys: &[&str], number: u8) -> String {
    let list = (keys.iter()).try_fold(FILES.in_lang(language().get()), |value, key| value.get(key));
    let found = list.and_then(|list| list.get(usize::from(number)));
    found.and_then(Value::as_str).unwrap_or_default().to_owned()
}

pub fn villager(world: &World, id: VillagerId) -> String {
    let name = |villager: &judge::village::Villager| match &villager.design {
        Some(design) => design.name.clone(),
        None => FILES
            .find(&["villagers", villager.character.id(), "name"])
            .to_owned(),
    };
    world.village().roster.get(id).map(name).unwrap_or_default()
}

/// Someone with no name goes by their scarf and their mascot.
pub fn player(member: &Member) -> String {
    let mascot = MASCOTS[usize::from(member.mascot) % MASCOTS.len()];
    let by_looks = || {
        format!(
            "{} {}",
            numbered(&["colours"], member.scarf),
            mascot.name.get()
        )
    };
    member.name.clone().unwrap_or_else(by_looks)
}

/// Names are not saved, so one who has gone is just a friend.
pub fn friend(world: &World, id: PlayerId) -> String {
    let friend = world.friend(id);
    friend.map_or_else(|| A_FRIEND.get(), |friend| player(&friend.member))
}

pub fn item(item: Item) -> String {
    find("items", item.id())
}

pub fn place(place: Place) -> String {
    find("places", place.id())
}

pub fn whereabouts(whereabouts: Whereabouts) -> String {
    match whereabouts {
        Whereabouts::Place(there) => place(there),
        Whereabouts::Building(building) => find("places", building.id()),
    }
}

/// `part` is `name` or `effect`.
pub fn card(card: Card, part: &str) -> String {
    FILES.find(&["cards", card.id(), part]).to_owned()
}

/// `part` is `name`, `hint` or `found`.
pub fn discovery(discovery: Discovery, part: &str) -> String {
    FILES
        .find(&["discoveries", discovery.id(), part])
        .to_owned()
}

pub fn quest(kind: QuestKind) -> String {
    FILES.find(&["quests", kind.id(), "name"]).to_owned()
}

/// English names a place or an item as it stands in a sentence, and a label needs a capital.
pub fn capitalised(mut words: String) -> String {
    if let Some(first) = words.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    words
}

pub fn time(minute: u32) -> String {
    format!("{:02}:{:02}", minute / 60, minute % 60 / 10 * 10)
}
