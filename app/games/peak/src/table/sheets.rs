//! What lies over the table: the map, and lists of cards.

use judge::Seat;
use judge::peak::{Card, Good, HeldCard, Hero};
use kit::i18n::{Text, texts};
use kit::ui::{Dialog, erased, icon};
use leptos::prelude::*;

use super::bar::{BAG, MAP, plate};
use super::{Sheet, Table};
use crate::parts::{control, group, hero_picture, text};
use crate::{card, describe, map, offers};

texts! {
    PILE: "Still to be drawn", "아직 안 뽑은 카드";
    DISCARDS: "Used cards", "쓴 카드";
    IN_HAND: "In hand", "손에 든 카드";
    ALL_CARDS: "All cards", "가진 카드";
    TREASURES: "Treasures and potions", "보물과 물약";
    SPENT: "Out for this fight", "이번 싸움에 더 못 쓰는 카드";
    NOTHING: "Nothing here.", "아무것도 없어요.";
    TAP_TO_LEARN: "Tap one to hear what it does.", "눌러 보면 설명이 나와요.";
}

pub fn draw(table: Table, sheet: Sheet) -> AnyView {
    let about = RwSignal::new(None);
    let pile = |read: fn(&judge::peak::Fighter) -> &[HeldCard]| {
        table.fighter(|_, fighter| goods_of(read(fighter)))
    };
    let list = |parts| shelves(table, table.hero(), parts, about);
    let (title, body) = match sheet {
        Sheet::Map => (MAP, map::overview(table)),
        Sheet::Bag(seat) => (BAG, bag(table, seat, about)),
        Sheet::Pile => (PILE, list(vec![(None, pile(|fighter| &fighter.pile))])),
        Sheet::Discards => {
            let discards = (None, pile(|fighter| &fighter.discards));
            (
                DISCARDS,
                list(vec![
                    discards,
                    (Some(("once", SPENT)), pile(|fighter| &fighter.spent)),
                ]),
            )
        }
        Sheet::Picks(offer, good) => offers::picks(table, offer, good),
    };
    let on_close = Callback::new(move |()| {
        table.sheet.set(None);
        table.chosen.set(None);
    });
    view! {
        <Dialog title class="sheet" on_close>
            {body}
        </Dialog>
    }
    .into_any()
}

fn goods_of(cards: &[HeldCard]) -> Vec<Good> {
    sorted(cards.iter().map(|held| held.card).collect())
}

fn sorted(mut cards: Vec<Card>) -> Vec<Good> {
    cards.sort_unstable();
    cards.into_iter().map(Good::Card).collect()
}

fn bag(table: Table, seat: Seat, about: RwSignal<Option<Good>>) -> AnyView {
    let run = table.run.get();
    let Some(member) = run.member(seat) else {
        return ().into_any();
    };
    let fighter = run.live_fight().and_then(|fight| fight.fighter(seat));
    let potions = fighter.map_or(member.potions, |fighter| fighter.potions);
    let relics = member.relics.iter().copied().map(Good::Relic);
    let treasures = relics.chain(potions.into_iter().flatten().map(Good::Potion));
    let hand = fighter.filter(|_| table.seat.get() != seat);
    let parts = vec![
        (
            Some(("cards", IN_HAND)),
            hand.map(|fighter| goods_of(&fighter.hand))
                .unwrap_or_default(),
        ),
        (Some(("relic", TREASURES)), treasures.collect()),
        (Some(("deck", ALL_CARDS)), sorted(member.deck.clone())),
    ];
    let owner = table.is_party().then(|| {
        view! {
            <div class="bag-owner" data-owner=seat.0>
                {hero_picture(member.hero)}
                {plate(table, seat)}
            </div>
        }
    });
    view! {
        {erased(owner)}
        {shelves(table, member.hero, parts, about)}
    }
    .into_any()
}

/// A heading's icon and words, and what is under it.
type Shelf = (Option<(&'static str, Text)>, Vec<Good>);

fn shelves(
    table: Table,
    hero: Hero,
    mut parts: Vec<Shelf>,
    about: RwSignal<Option<Good>>,
) -> AnyView {
    let edition = table.edition();
    parts.retain(|(_, goods)| !goods.is_empty());
    let prompt = if parts.is_empty() {
        NOTHING
    } else {
        TAP_TO_LEARN
    };
    let item = move |alike: &[Good]| {
        let good = *alike.first()?;
        let words = move || describe::good(edition, hero, good);
        let on_tap = move || {
            about.set(Some(good));
            table.tell(words);
        };
        let copies = (alike.len() > 1).then(|| text("copies", format!("×{}", alike.len())));
        let parts = [
            card::good_face(edition, hero, good),
            control("about", words, on_tap),
        ];
        Some(group("ware", parts.into_iter().chain(copies)))
    };
    let shelf = |(heading, goods): Shelf| {
        let heading = heading.map(|(id, words)| view! { <h3>{icon(id)} {words.get()}</h3> });
        view! {
            {erased(heading)}
            {group("shelf", goods.chunk_by(PartialEq::eq).filter_map(item))}
        }
    };
    let words = move || {
        about
            .get()
            .map_or_else(|| prompt.get(), |good| describe::good(edition, hero, good))
    };
    view! {
        {erased(parts.into_iter().map(shelf))}
        <p class="sheet-foot" role="status">{words}</p>
    }
    .into_any()
}
