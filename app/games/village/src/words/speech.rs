//! What a villager says, in words and in pictures.

use std::fmt::Display;

use judge::village::{Fact, Speech, Task, Topic, VillagerId, When, Whereabouts, World};
use kit::i18n::{fill, texts};

use super::{discovery, find, item, numbered, place, villager, whereabouts};
use crate::art::{Art, icon};
use crate::parts::Picture;

texts! {
    TALK: "Go and talk to {0}.", "{0}에게 가서 이야기해 봐요.";
    TALK_ON: "Talk to me a little more.", "나랑 조금 더 이야기해요.";
    GUESS: "Find the neighbour who works at {0} and loves a {1}.", "{0}에서 일하고 {1:을/를} 좋아하는 이웃을 찾아요.";
    BRING: "Take a {0} to {1}.", "{0:을/를} {1}에게 가져다줘요.";
    BRING_ME: "Please bring me a {0}.", "{0:을/를} 하나 가져다줄래요?";
    VISIT: "Go to {0}.", "{0}에 가 봐요.";
    VISIT_AT: "Go to {0} {1}.", "{1} {0}에 가 봐요.";
    OTHER_STICKER: "I hear you earned a new sticker!", "새 스티커를 받았다면서요?";
}

/// A whole sentence. A speaker does not name themselves.
pub fn task(world: &World, speaker: Option<VillagerId>, task: Task) -> String {
    match task {
        Task::Talk(id) if Some(id) == speaker => TALK_ON.get(),
        Task::Talk(id) => TALK.with(&[&villager(world, id)]),
        Task::Bring(wanted, id) if Some(id) == speaker => BRING_ME.with(&[&item(wanted)]),
        Task::Bring(wanted, id) => BRING.with(&[&item(wanted), &villager(world, id)]),
        Task::Visit(there, None) => VISIT.with(&[&place(there)]),
        Task::Visit(there, Some(hours)) => {
            VISIT_AT.with(&[&place(there), &find("hours", hours.id())])
        }
        Task::Guess(id) => {
            let habits = world
                .village()
                .roster
                .get(id)
                .map(|one| one.character.habits());
            let clue = habits.map(|habits| GUESS.with(&[&place(habits.work), &item(habits.loves)]));
            clue.unwrap_or_default()
        }
    }
}

/// The story has a line with no speaker.
pub fn speech(world: &World, speaker: Option<VillagerId>, speech: &Speech) -> String {
    let character = speaker.and_then(|id| world.village().roster.get(id));
    let character = character.map_or("", |villager| villager.character.id());
    let then = |line: String, next| format!("{line} {}", task(world, speaker, next));
    match *speech {
        Speech::Line(topic, number, ref fact) => {
            let values = values_of(world, speaker, fact);
            let values: Vec<&dyn Display> = values.iter().map(|value| value as _).collect();
            fill(
                &numbered(&["villagers", character, topic.id()], number),
                &values,
            )
        }
        Speech::Chapter(number) => numbered(&["villagers", character, "chapters"], number),
        Speech::Story(number, next) => {
            let name = next.and_then(Task::villager).map(|id| villager(world, id));
            fill(&numbered(&["story"], number), &[&name.unwrap_or_default()])
        }
        Speech::Opening(kind, wording, next) => {
            then(numbered(&["quests", kind.id(), "openings"], wording), next)
        }
        Speech::Passing(number, next) => then(numbered(&["passing"], number), next),
    }
}

fn values_of(world: &World, speaker: Option<VillagerId>, fact: &Fact) -> Vec<String> {
    match *fact {
        Fact::None => Vec::new(),
        Fact::Item(given) => vec![item(given)],
        Fact::Sticker(ref id) => {
            let news = Some(find("table", id)).filter(|news| !news.is_empty());
            vec![news.unwrap_or_else(|| OTHER_STICKER.get())]
        }
        Fact::Where(id, there) => vec![villager(world, id), whereabouts(there)],
        Fact::Loves(id, loved) => vec![villager(world, id), item(loved)],
        Fact::Secret(secret) => vec![discovery(secret, "hint")],
        Fact::Weather(weather) => vec![find("weather", weather.id())],
        Fact::Task(next) => vec![task(world, speaker, next)],
    }
}

/// What it means, for someone who cannot read.
pub fn pictures_of(speech: &Speech) -> Vec<Picture> {
    let sign = |id| Picture::from(icon(id));
    let onward = |next| [vec![sign("go")], Picture::of_task(next)].concat();
    match *speech {
        Speech::Chapter(_) => vec![sign("book")],
        Speech::Story(_, None) => vec![sign("thread"), sign("heart"), sign("hill")],
        Speech::Story(_, Some(next)) => [vec![sign("thread")], onward(next)].concat(),
        Speech::Opening(.., next @ Task::Bring(..)) => Picture::of_task(next),
        Speech::Opening(.., next) | Speech::Passing(_, next) => onward(next),
        Speech::Line(topic, _, ref fact) => match *fact {
            Fact::None if topic == Topic::Later => vec![sign("gift"), sign("hurry")],
            Fact::None if matches!(topic, Topic::Thanks | Topic::Praise) => vec![sign("happy")],
            Fact::None => Vec::new(),
            Fact::Item(given) if topic == Topic::Loved => {
                vec![given.into(), sign("heart"), sign("heart")]
            }
            Fact::Item(given) => vec![given.into(), sign("heart")],
            Fact::Sticker(ref id) => vec![Art::sticker(id).into()],
            Fact::Where(id, Whereabouts::Place(there)) => {
                vec![Picture::Face(id), sign("visit"), there.into()]
            }
            Fact::Where(id, Whereabouts::Building(there)) => {
                vec![Picture::Face(id), sign("visit"), there.into()]
            }
            Fact::Loves(id, loved) => vec![Picture::Face(id), sign("heart"), loved.into()],
            Fact::Secret(secret) => [secret.into()]
                .into_iter()
                .chain(sign_of(secret.when()).map(Picture::from))
                .collect(),
            Fact::Weather(weather) => vec![sign(weather.id())],
            Fact::Task(next) => Picture::of_task(next),
        },
    }
}

pub fn sign_of(when: When) -> Option<Art> {
    Some(icon(match when {
        When::Always => return None,
        When::At(hours) => hours.id(),
        When::In(weather) => weather.id(),
        When::During(season) => season.id(),
    }))
}
