//! The bag, the cards and the secrets.

use judge::village::{Card, Discovery, Item, Target};
use kit::i18n::texts;
use kit::ui::dynamic;
use leptos::prelude::*;

use super::heading;
use crate::art::icon;
use crate::game::Game;
use crate::parts::{Picture, button, group, picture, pictures, text};
use crate::reactions::read_aloud;
use crate::words;

texts! {
    FIND_ONE: "Tap a thing to go and find one.", "물건을 누르면 주우러 가요.";
    SO_MANY: "{0} of {1}", "{1}개 중 {0}개";
    NO_CARD_YET: "Not found yet", "아직 없어요";
    WHERE_CARDS: "Cards come from helping, talking and finding.", "돕고, 이야기하고, 찾다 보면 카드가 나와요.";
    SECRET: "Secret {0}", "{0}번 비밀";
    THERE_NOW: "Secret {0}, which sparkles now", "{0}번 비밀, 지금 반짝여요";
    GO: "Go there", "찾으러 가기";
}

pub fn bag(game: Game) -> AnyView {
    let tile = |item: Item| {
        let find = move || {
            _ = game
                .peek(|world| world.source_of(item))
                .map(|spot| game.go_to(spot));
        };
        let count = move || game.read(|world| world.player().count(item)).to_string();
        let name = text("caption", move || words::capitalised(words::item(item)));
        button("tile", item.id(), find).showing([picture(item), name, text("count", count)])
    };
    group(
        "stack",
        [
            group("tile-grid", Item::ALL.map(tile)),
            text("note", || FIND_ONE.get()),
        ],
    )
}

pub fn cards(game: Game) -> AnyView {
    let counts = game.watch(|world| world.player().cards);
    let entry = |(card, count): (Card, u16)| {
        let name = move || {
            let rarity = words::find("rarities", card.rarity().id());
            format!("{} ({rarity})", words::card(card, "name"))
        };
        let effect = move || {
            if count > 0 {
                words::card(card, "effect")
            } else {
                NO_CARD_YET.get()
            }
        };
        let lines = group("words", [text("heading", name), text("detail", effect)]);
        let class = if count > 0 {
            "entry card"
        } else {
            "entry card missing"
        };
        group(
            class,
            [
                picture(card),
                lines,
                text("count", move || count.to_string()),
            ],
        )
    };
    group(
        "stack",
        [
            dynamic(move || Card::ALL.into_iter().zip(counts.get()).map(entry)),
            text("note", || WHERE_CARDS.get()),
        ],
    )
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    Hidden,
    Sparkling,
    Found,
}

pub fn secrets(game: Game) -> AnyView {
    let chosen = RwSignal::new(None);
    let progress_of = move |secret| {
        game.watch(
            move |world| match world.player().discoveries.contains(&secret) {
                true => Progress::Found,
                false if world.can_find(secret) => Progress::Sparkling,
                false => Progress::Hidden,
            },
        )
    };
    let tile = move |secret: Discovery| {
        let (progress, number) = (progress_of(secret), secret as usize + 1);
        let name = move || match progress.get() {
            Progress::Found => words::discovery(secret, "name"),
            Progress::Sparkling => THERE_NOW.with(&[&number]),
            Progress::Hidden => SECRET.with(&[&number]),
        };
        let face = move || {
            let class = if progress.get() == Progress::Found {
                "found"
            } else {
                "missing"
            };
            let sparkle = (progress.get() == Progress::Sparkling)
                .then(|| group("sparkle", [picture(icon("sparkle"))]));
            let when = words::sign_of(secret.when()).map(|sign| group("when", [picture(sign)]));
            [Some(group(class, [picture(secret)])), when, sparkle]
                .into_iter()
                .flatten()
        };
        let choose = move || {
            chosen.set(Some(secret));
            game.within(|| read_aloud(&story_of(secret, progress.get())));
        };
        let button = button("tile secret", secret.id(), choose).labelled(name);
        button
            .pressed(move || chosen.get() == Some(secret))
            .showing([dynamic(face)])
    };
    let detail = move |secret: Discovery| {
        let progress = progress_of(secret);
        let name = move || {
            if progress.get() == Progress::Found {
                words::discovery(secret, "name")
            } else {
                String::new()
            }
        };
        let go = move || {
            let button = button("button sunny", "go", move || {
                game.go_to(Target::Discovery(secret));
            });
            button.labelled(|| GO.get()).showing([picture(icon("go"))])
        };
        let shown = [
            Some(Picture::from(secret)),
            words::sign_of(secret.when()).map(Picture::from),
        ];
        group(
            "entry",
            [
                pictures(game, shown.into_iter().flatten().collect()),
                group(
                    "words",
                    [
                        text("heading", name),
                        text("detail", move || story_of(secret, progress.get())),
                    ],
                ),
                dynamic(move || (progress.get() == Progress::Sparkling).then(go)),
            ],
        )
    };
    let count = move || {
        SO_MANY.with(&[
            &game.read(|world| world.player().discoveries.len()),
            &Discovery::ALL.len(),
        ])
    };
    let chosen = view! { <div class="chosen" role="status">{dynamic(move || chosen.get().map(detail))}</div> };
    group(
        "stack",
        [
            heading(count),
            group("tile-grid small", Discovery::ALL.map(tile)),
            chosen.into_any(),
        ],
    )
}

fn story_of(secret: Discovery, progress: Progress) -> String {
    words::discovery(
        secret,
        if progress == Progress::Found {
            "found"
        } else {
            "hint"
        },
    )
}
