//! What a typed line is about, by the keywords of either language.

use judge::village::{Item, Question, Villager, VillagerId, World, concern_in};
use kit::i18n::Lang;
use serde_json::Value;

use super::{FILES, Plain};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Ask(Question),
    Plain(Plain),
    Goodbye,
    Gift,
    Bag,
    Remove,
}

/// In lower case, with a space at each end and for each punctuation mark.
struct Line(String);

impl Line {
    fn new(typed: &str) -> Self {
        let spaced = typed.replace(|letter: char| letter.is_ascii_punctuation(), " ");
        Self(format!(" {} ", spaced.to_ascii_lowercase()))
    }

    /// A Korean word takes endings and joins others. An English one must at least begin a word.
    fn has(&self, word: &str) -> bool {
        let start = if word.is_ascii() { " " } else { "" };
        !word.is_empty() && (self.0).contains(&format!("{start}{}", word.to_ascii_lowercase()))
    }

    /// How long the longest word of a topic's lists is that the line has.
    fn longest(&self, section: &str, topic: &str) -> Option<usize> {
        let lists = Lang::ALL.map(|lang| FILES.in_lang(lang)[section][topic].as_str());
        let words = lists.into_iter().flatten().flat_map(|list| list.split(','));
        let found = words.filter(|word| self.has(word));
        found.map(|word| word.chars().count()).max()
    }

    fn is_about(&self, topic: &str) -> bool {
        self.longest("keywords", topic).is_some()
    }

    /// Of two names that it has, the longer.
    fn neighbour_named(&self, world: &World) -> Option<VillagerId> {
        let others = (world.village().roster.present())
            .filter(|one| world.player().talking_to != Some(one.id));
        let named = others.filter_map(|one| {
            let names = names_of(one).into_iter().filter(|name| self.has(name));
            Some((names.map(str::len).max()?, one.id))
        });
        named.max().map(|(_, id)| id)
    }

    fn where_item_lies(&self, world: &World) -> Option<Plain> {
        let is_named = |item: &Item| self.longest("items", item.id()).is_some();
        let item = Item::ALL.into_iter().find(is_named)?;
        let spot = world.position_of(world.source_of(item)?)?;
        Some(Plain::Lies(item, world.whereabouts(spot)))
    }
}

pub fn meaning(world: &World, typed: &str) -> Meaning {
    use Meaning::Ask;

    if let Some(concern) = concern_in(typed) {
        return Meaning::Plain(Plain::Care(concern));
    }
    let line = Line::new(typed);
    let who = line.neighbour_named(world);
    match by_keywords(&line, who) {
        Ask(Question::Where(None)) => {
            Meaning::Plain(line.where_item_lies(world).unwrap_or(Plain::Way))
        }
        Ask(Question::Praise | Question::Loves(None)) if line.is_about("not") => {
            Meaning::Plain(Plain::Hurt)
        }
        Ask(Question::Loves(None)) => Ask(Question::Loves(world.player().talking_to)),
        Ask(Question::Weather) if line.is_about("later") => {
            Meaning::Plain(Plain::Forecast(world.spell().next().weather))
        }
        Meaning::Gift if line.is_about("praise") => Ask(Question::Praise),
        meaning => meaning,
    }
}

fn by_keywords(line: &Line, who: Option<VillagerId>) -> Meaning {
    let topics = [
        ("hello", Meaning::Ask(Question::Hello)),
        ("neighbours", Meaning::Ask(Question::Neighbour(who))),
        ("hint", Meaning::Ask(Question::Hint)),
        ("weather", Meaning::Ask(Question::Weather)),
        ("task", Meaning::Ask(Question::Task)),
        ("loves", Meaning::Ask(Question::Loves(who))),
        ("where", Meaning::Ask(Question::Where(who))),
        ("praise", Meaning::Ask(Question::Praise)),
        ("name", Meaning::Plain(Plain::Name)),
        ("sad", Meaning::Plain(Plain::Comfort)),
        ("bye", Meaning::Goodbye),
        ("gift", Meaning::Gift),
        ("bag", Meaning::Bag),
        ("remove", Meaning::Remove),
    ];
    let score = |(topic, meaning): (&str, Meaning)| {
        // "Hello, where is Bori?" is a question, and "Where is the treasure?" is about no neighbour.
        let rank = match meaning {
            Meaning::Ask(Question::Hello) => 0,
            Meaning::Ask(Question::Where(None) | Question::Loves(None)) => 1,
            Meaning::Ask(Question::Where(_) | Question::Loves(_)) => 3,
            _ => 2,
        };
        Some(((rank, line.longest("keywords", topic)?), meaning))
    };
    let scored = topics.into_iter().filter_map(score);
    let best = scored.max_by_key(|&(score, _)| score);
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
