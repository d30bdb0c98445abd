//! What the player has just gained or done, shown for a moment.

use judge::village::{Item, Note, QuestKind, SECOND, Speech, Steps, Weather, World};
use kit::i18n::texts;
use kit::ui::erased;
use leptos::prelude::*;

use super::requests::sign_of_quest;
use crate::art::{Art, icon};
use crate::game::Game;
use crate::parts::{Picture, group, pictures, text};
use crate::{stickers, words};

texts! {
    GOT: "{0} +{1}", "{0} +{1}";
    GAVE: "You gave {1} a {0}.", "{1}에게 {0:을/를} 줬어요.";
    NEW_CARD: "A card: {0}", "{0} 카드를 받았어요!";
    QUEST_DONE: "Done: {0}", "{0}, 다 했어요!";
    BONUS: "Just in time! You get extra hearts.", "빨리 해서 하트를 더 받았어요!";
    FAVOUR_ASKED: "{0} has a favour to ask.", "{0:이/가} 부탁이 있대요.";
    FAVOUR_DONE: "You did {0} a favour!", "{0}의 부탁을 들어줬어요!";
    LEVEL: "You and {0} are {1} now!", "{0:과/와} {1:이/가} 됐어요!";
    FURNITURE: "For your room: {0}", "내 방에 놓을 {0:을/를} 받았어요!";
    STICKER: "A sticker: {0}", "스티커를 받았어요: {0}";
    SENT: "You gave {1} a {0}.", "{1}에게 {0:을/를} 선물했어요.";
    RECEIVED: "{1} gave you a {0}!", "{1:이/가} {0:을/를} 선물했어요!";
    RETURNED: "The {0} could not be given, and is back in your bag.", "{0:을/를} 전하지 못해서 가방에 다시 넣었어요.";
    HILL_OPENED: "The bridge to Starlight Hill is open!", "별빛 언덕 가는 다리가 열렸어요!";
    REACHED: "You found the place!", "잘 찾아왔어요!";
    FORECAST: "Next weather: {0}", "다음 날씨: {0}";
}

/// More that come together wait their turn. The style sheet shows only the first.
const MOST_WAITING: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    Note(Note),
    Reached(Option<Speech>),
    Forecast(Weather),
    /// A gift has come back.
    Returned(Item),
}

#[derive(Clone)]
pub struct News {
    subject: Subject,
    pub until: Steps,
}

impl Subject {
    /// Whether it is worth a cheer, and a large picture.
    pub fn is_great(&self) -> bool {
        use Note::{Card, Found, Furniture, HillOpened, Level, Received, Sticker};

        matches!(
            self,
            Self::Note(
                Card(_)
                    | Found(_)
                    | Furniture(_)
                    | HillOpened
                    | Level(..)
                    | Received(..)
                    | Sticker(_)
            ) | Self::Reached(Some(_))
        )
    }

    /// A heading, and perhaps a sentence.
    pub fn words(&self, world: &World) -> Vec<String> {
        let name = |id| words::villager(world, id);
        let note = match self {
            Self::Note(note) => *note,
            Self::Returned(item) => return vec![RETURNED.with(&[&words::item(*item)])],
            Self::Reached(None) => return vec![REACHED.get()],
            Self::Reached(Some(speech)) => {
                return vec![
                    words::quest(QuestKind::Story),
                    words::speech(world, None, speech),
                ];
            }
            Self::Forecast(weather) => {
                return vec![FORECAST.with(&[&words::find("weathers", weather.id())])];
            }
        };
        vec![match note {
            Note::Card(card) => {
                return vec![
                    NEW_CARD.with(&[&words::card(card, "name")]),
                    words::card(card, "effect"),
                ];
            }
            Note::Found(secret) => {
                return ["name", "found"]
                    .map(|part| words::discovery(secret, part))
                    .into();
            }
            Note::Got(item, count) => words::capitalised(GOT.with(&[&words::item(item), &count])),
            Note::Gave(item, id) => GAVE.with(&[&words::item(item), &name(id)]),
            Note::QuestDone(kind) => QUEST_DONE.with(&[&words::quest(kind)]),
            Note::Bonus => BONUS.get(),
            Note::FavourAsked(id) => FAVOUR_ASKED.with(&[&name(id)]),
            Note::FavourDone(id) => FAVOUR_DONE.with(&[&name(id)]),
            Note::EventDone(kind) => QUEST_DONE.with(&[&words::find("events", kind.id())]),
            Note::Level(id, level) => {
                LEVEL.with(&[&name(id), &words::numbered(&["levels"], level)])
            }
            Note::Furniture(kind) => FURNITURE.with(&[&words::find("furniture", kind.id())]),
            Note::Sticker(sticker) => STICKER.with(&[&stickers::words_of(sticker).0.get()]),
            Note::Sent(item, id) => SENT.with(&[&words::item(item), &words::friend(world, id)]),
            Note::Received(item, id) => {
                words::capitalised(RECEIVED.with(&[&words::item(item), &words::friend(world, id)]))
            }
            Note::HillOpened => HILL_OPENED.get(),
        }]
    }

    pub fn pictures(&self) -> Vec<Picture> {
        let sign = |id| Picture::from(icon(id));
        let note = match self {
            Self::Note(note) => *note,
            Self::Returned(item) => return vec![(*item).into(), sign("bag")],
            Self::Reached(None) => return vec![sign("visit"), sign("praise")],
            Self::Reached(Some(_)) => return vec![sign("thread")],
            Self::Forecast(weather) => return vec![sign("go"), sign(weather.id())],
        };
        match note {
            Note::Got(item, _) => vec![item.into()],
            Note::Gave(item, id) => vec![item.into(), Picture::Face(id)],
            Note::Card(card) => vec![card.into()],
            Note::Found(secret) => vec![secret.into()],
            Note::QuestDone(kind) => vec![sign(sign_of_quest(kind)), sign("praise")],
            Note::Bonus => vec![sign("hurry"), sign("heart")],
            Note::FavourAsked(id) => vec![Picture::Face(id), sign("ask")],
            Note::FavourDone(id) => vec![Picture::Face(id), sign("praise")],
            Note::EventDone(kind) => vec![sign(kind.id()), sign("praise")],
            Note::Level(id, _) => vec![Picture::Face(id), sign("heart")],
            Note::Furniture(kind) => vec![kind.into()],
            Note::Sticker(sticker) => vec![Art::sticker(&sticker.full_id()).into()],
            Note::Sent(item, id) => vec![item.into(), sign("go"), Picture::Friend(id)],
            Note::Received(item, id) => vec![Picture::Friend(id), sign("gift"), item.into()],
            Note::HillOpened => vec![sign("hill")],
        }
    }

    pub fn view(self, game: Game) -> [AnyView; 2] {
        let shown = pictures(game, self.pictures());
        let line = |(number, class): (usize, &'static str)| {
            let subject = self.clone();
            text(class, move || {
                game.peek(|world| subject.words(world))
                    .into_iter()
                    .nth(number)
                    .unwrap_or_default()
            })
        };
        [
            shown,
            group(
                "words",
                ["heading", "detail"].into_iter().enumerate().map(line),
            ),
        ]
    }
}

impl News {
    pub fn show(game: Game, subject: Subject) {
        let now = game.peek(|world| world.player().steps);
        let waiting = game
            .news
            .0
            .read_untracked()
            .last()
            .map(|(_, news)| news.until);
        let length = if subject.is_great() { 4 } else { 2 } * SECOND;
        let until = waiting.unwrap_or(now).max(now).saturating_add(length);
        game.news.add(Self { subject, until }, MOST_WAITING);
    }
}

pub fn news(game: Game) -> AnyView {
    game.news.view(move |_, News { subject, .. }| {
        let is_great = subject.is_great();
        view! { <p class="news-item" data-great=is_great>{erased(subject.view(game))}</p> }
            .into_any()
    })
}
