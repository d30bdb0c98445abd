//! What a typed line is about, by the keywords of either language.

use judge::village::{Question, Villager, VillagerId, World};
use kit::i18n::Lang;
use serde_json::Value;

use super::FILES;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Ask(Question),
    Goodbye,
    Gift,
    Bag,
    Remove,
}

pub fn meaning(world: &World, typed: &str) -> Meaning {
    let spaced = |letter: char| {
        if letter.is_ascii_punctuation() {
            ' '
        } else {
            letter.to_ascii_lowercase()
        }
    };
    let line = format!(" {} ", typed.chars().map(spaced).collect::<String>());
    // A Korean word takes endings and joins others. An English one must at least begin a word.
    let has = |word: &str| {
        let start = if word.is_ascii() { " " } else { "" };
        !word.is_empty() && line.contains(&format!("{start}{}", word.to_ascii_lowercase()))
    };
    let named =
        (world.village().roster.present()).filter(|one| world.player().talking_to != Some(one.id));
    let named = named.filter_map(|one| {
        Some((
            names_of(one)
                .into_iter()
                .filter(|name| has(name))
                .map(str::len)
                .max()?,
            one.id,
        ))
    });
    let who: Option<VillagerId> = named.max().map(|(_, id)| id);
    let topics = [
        ("hello", Meaning::Ask(Question::Hello)),
        ("neighbours", Meaning::Ask(Question::Neighbour(who))),
        ("hint", Meaning::Ask(Question::Hint)),
        ("weather", Meaning::Ask(Question::Weather)),
        ("task", Meaning::Ask(Question::Task)),
        ("loves", Meaning::Ask(Question::Loves(who))),
        ("where", Meaning::Ask(Question::Where(who))),
        ("praise", Meaning::Ask(Question::Praise)),
        ("bye", Meaning::Goodbye),
        ("gift", Meaning::Gift),
        ("bag", Meaning::Bag),
        ("remove", Meaning::Remove),
    ];
    let score = |(topic, meaning): (&str, Meaning)| {
        let lists = Lang::ALL.map(|lang| {
            FILES.in_lang(lang)["keywords"][topic]
                .as_str()
                .unwrap_or_default()
        });
        let words = lists.into_iter().flat_map(|list| list.split(','));
        let longest = words
            .filter(|word| has(word))
            .map(|word| word.chars().count())
            .max()?;
        // "Hello, where is Bori?" is a question, and "Where is the treasure?" is about no neighbour.
        let rank = match meaning {
            Meaning::Ask(Question::Hello) => 0,
            Meaning::Ask(Question::Where(None) | Question::Loves(None)) => 1,
            Meaning::Ask(Question::Where(_) | Question::Loves(_)) => 3,
            _ => 2,
        };
        Some(((rank, longest), meaning))
    };
    let best = topics
        .into_iter()
        .filter_map(score)
        .max_by_key(|&(score, _)| score);
    let otherwise = who.map_or(Question::SmallTalk, |who| Question::Neighbour(Some(who)));
    best.map_or(Meaning::Ask(otherwise), |(_, meaning)| meaning)
}

fn names_of(villager: &Villager) -> [&str; 2] {
    Lang::ALL.map(|lang| {
        let own: &Value = &FILES.in_lang(lang)["villagers"][villager.character.id()]["name"];
        let made = villager.design.as_ref().map(|design| design.name.as_str());
        made.or(own.as_str()).unwrap_or_default()
    })
}
