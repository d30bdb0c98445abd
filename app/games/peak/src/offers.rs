//! A reward, a chest, a rest, a shop or an event: what is on offer, and taking it.

use judge::peak::{Action, Card, Event, Good, Member, Offer, Price, Stage};
use kit::i18n::{Text, t, texts};
use kit::ui::{Flash, Pointer, dynamic, erased, icon, picture};
use leptos::prelude::*;
use play::hosting::Notice;

use crate::parts::{control, count, group, keyed, text};
use crate::table::{Sheet, Table, bar};
use crate::{card, describe, words};

texts! {
    REWARD: "You won! Choose one card.", "이겼어요! 카드를 한 장 골라요.";
    CHEST: "A treasure! It helps in every fight.", "보물이에요! 싸울 때마다 도와줘요.";
    REST: "Have a rest, or make a card better.", "푹 쉬거나 카드를 키워요.";
    SHOP: "Welcome! What will it be?", "어서 오세요! 뭘 살까요?";
    TAKE: "Take it", "이걸로 할래요";
    MOVE_ON: "Move on", "그냥 가기";
    WAITING: "Waiting for the others.", "친구들을 기다려요.";
    SWAP: "Which potion will you give up?", "어떤 물약과 바꿀까요?";
    CHOOSE_ONE: "Tap one.", "하나를 눌러요.";
}

const GAIN_MS: u64 = 1_100;

fn heading(stage: Stage) -> String {
    match stage {
        Stage::Event(id) => words::find("encounters", id.name()),
        Stage::Chest => CHEST.get(),
        Stage::Rest => REST.get(),
        Stage::Shop => SHOP.get(),
        _ => REWARD.get(),
    }
}

pub fn draw(table: Table, stage: Stage) -> AnyView {
    let (art, coins) = match stage {
        Stage::Event(id) => (id.name(), None),
        Stage::Reward(rank) => ("reward", Some(rank.coins())),
        Stage::Chest => ("chest", None),
        Stage::Rest => ("rest", None),
        _ => ("shop", None),
    };
    table.tell(|| heading(stage));
    let offers = Memo::new(move |_| table.member(|member| member.offers.clone()));
    let is_done = Memo::new(move |_| table.member(|member| member.is_done));
    let chosen = move || {
        offers
            .read()
            .get(usize::from(table.chosen.get()?.0))
            .copied()
    };
    let words = move || match chosen() {
        _ if is_done.get() => WAITING.get(),
        Some(offer) => describe::offer(table.edition(), table.hero(), offer),
        None => heading(stage),
    };
    let wares = move || {
        let (offers, hero) = (offers.get(), table.hero());
        let draw = |is_one_of_several| {
            let alike = (0..).zip(offers.iter().copied());
            let alike = alike.filter(|(_, offer)| offer.is_one_of_several == is_one_of_several);
            let class = if is_one_of_several {
                "shelf choice-of-one"
            } else {
                "shelf"
            };
            group(
                class,
                alike.map(|(place, offer)| ware(table, hero, place, offer)),
            )
        };
        [draw(true), draw(false)]
    };
    let coins = coins.map(|coins| group("winnings", [count("coin", format!("+{coins}"))]));
    view! {
        {bar::party(table)}
        <div
            class="main stall"
            data-wares=move || offers.read().len().to_string()
            data-done=move || is_done.get()
        >
            {group("vignette", [picture("places", art)].into_iter().chain(coins))}
            <div class="wares">{dynamic(wares)}</div>
            <p class="caption" role="status">{words}</p>
            <div class="answers" hidden=move || !table.can_act()>
                <button
                    class="button"
                    data-action="move-on"
                    disabled=move || table.chosen.get().is_some()
                    on:click=move |_| table.act(Action::Leave)
                >
                    {icon("leave")}
                    {t(MOVE_ON)}
                </button>
                {take_button(table, "take")}
            </div>
        </div>
    }
    .into_any()
}

/// It costs nothing and rules nothing out, so there is nothing to think over.
fn is_free(offer: Offer) -> bool {
    offer.price.is_none() && !offer.is_one_of_several
}

fn take_button(table: Table, action: &'static str) -> AnyView {
    // With nothing chosen, it takes what is free.
    let wanted = move || {
        let is_open = |&(_, offer): &(u8, &Offer)| offer.is_open && is_free(*offer);
        let free = |member: &Member| {
            let (place, offer) = (0..).zip(&member.offers).find(is_open)?;
            member
                .picks(table.edition(), offer.good)
                .is_none()
                .then_some((place, None))
        };
        let is_picking = table.sheet.get().is_some();
        table
            .chosen
            .get()
            .or_else(|| table.member(free).filter(|_| !is_picking))
    };
    let take = move |_| {
        if let Some((offer, pick)) = untrack(wanted) {
            table.sheet.set(None);
            table.act(Action::Take { offer, pick });
        }
    };
    view! {
        <button
            class="button primary"
            data-action=action
            disabled=move || wanted().is_none()
            on:click=take
        >
            {icon("tick")}
            {t(TAKE)}
        </button>
    }
    .into_any()
}

/// What a ware is drawn with, in a room and in a sheet of picks.
fn frame(key: String, state: Signal<&'static str>, parts: Vec<AnyView>) -> AnyView {
    view! {
        <div class="ware" data-ware=key data-state=move || state.get()>
            {parts}
        </div>
    }
    .into_any()
}

fn ware(table: Table, hero: judge::peak::Hero, place: u8, offer: Offer) -> AnyView {
    let edition = table.edition();
    let obstacle = move || table.member(|member| member.check_offer(edition, offer).err());
    let state = Signal::derive(move || match obstacle() {
        _ if !offer.is_open => "gone",
        Some(_) => "unaffordable",
        None if table
            .chosen
            .get()
            .is_some_and(|(chosen, _)| chosen == place) =>
        {
            "picked"
        }
        None => "idle",
    });
    let words = move || describe::offer(edition, hero, offer);
    let on_tap = move || {
        let needs_pick = table.member(|member| member.picks(edition, offer.good).is_some());
        match obstacle() {
            _ if !table.can_act() => table.tell(words),
            Some(refusal) => table.refuse(refusal),
            None if needs_pick => {
                table.chosen.set(None);
                table.sheet.set(Some(Sheet::Picks(place, offer.good)));
            }
            None if is_free(offer) => {
                table.act(Action::Take {
                    offer: place,
                    pick: None,
                });
            }
            None if table.chosen.get() == Some((place, None)) => table.chosen.set(None),
            None => {
                table.chosen.set(Some((place, None)));
                table.tell(words);
            }
        }
    };
    let price = offer.price.map(|price| match price {
        Price::Coins(coins) => count("coin", coins),
        Price::Hearts(hearts) => count("heart", format!("-{hearts}")),
        Price::Pebble => group(
            "count",
            [text("number", "+".to_owned()), picture("cards", "pebble")],
        ),
    });
    let mut parts = vec![card::good_face(edition, hero, offer.good)];
    parts.extend(price.map(|price| group("price", [price])));
    parts.extend(offer.is_open.then(|| control("offer", words, on_tap)));
    frame(format!("offer-{place}"), state, parts)
}

/// What a pick stands for: a card of the deck, or a potion.
fn picked(member: &Member, good: Good, pick: u16) -> Option<Good> {
    match good {
        Good::Potion(_) => (*member.potions.get(usize::from(pick))?).map(Good::Potion),
        _ => member.deck.get(usize::from(pick)).copied().map(Good::Card),
    }
}

/// The picks for a good. Of any that are alike, only the first is there.
fn distinct_picks(table: Table, good: Good) -> Vec<(u16, Good)> {
    table.member(|member| {
        let mut distinct: Vec<(u16, Good)> = Vec::new();
        for pick in member.picks(table.edition(), good).unwrap_or_default() {
            let new = picked(member, good, pick)
                .filter(|new| distinct.iter().all(|(_, known)| known != new));
            distinct.extend(new.map(|new| (pick, new)));
        }
        distinct
    })
}

/// The title and the body of the sheet in which a card or potion is picked for an offer.
pub fn picks(table: Table, offer: u8, good: Good) -> (Text, AnyView) {
    let (edition, hero) = (table.edition(), table.hero());
    let (title, sign) = match good {
        Good::Upgrade => (describe::UPGRADE, "upgrade"),
        Good::Removal => (describe::REMOVAL, "remove"),
        Good::Copy => (describe::COPY, "copy"),
        _ => (SWAP, "remove"),
    };
    table.tell(|| title.get());
    // A card that is picked for an upgrade shows what it would become.
    let outcome = move |own| match (good, own) {
        (Good::Upgrade, Good::Card(card)) => Good::Card(Card {
            is_upgraded: true,
            ..card
        }),
        _ => own,
    };
    let ware = move |(pick, own): (u16, Good)| {
        let is_chosen = Memo::new(move |_| table.chosen.get() == Some((offer, Some(pick))));
        let shown = move || if is_chosen.get() { outcome(own) } else { own };
        let on_tap = move || {
            table.chosen.set(Some((offer, Some(pick))));
            table.tell(|| describe::good(edition, hero, outcome(own)));
        };
        let parts = vec![
            dynamic(move || [card::good_face(edition, hero, shown())]),
            control(
                "offer",
                move || describe::good(edition, hero, shown()),
                on_tap,
            ),
        ];
        let state = Signal::derive(move || if is_chosen.get() { "picked" } else { "idle" });
        frame(format!("pick-{pick}"), state, parts)
    };
    let words = move || {
        let own = table.member(|member| picked(member, good, table.chosen.get()?.1?));
        own.map_or_else(
            || CHOOSE_ONE.get(),
            |own| describe::good(edition, hero, outcome(own)),
        )
    };
    let body = view! {
        <div class="shelf">{erased(distinct_picks(table, good).into_iter().map(ware))}</div>
        <div class="sheet-foot">
            {icon(sign)}
            <p role="status">{words}</p>
            {take_button(table, "take-pick")}
        </div>
    };
    (title, body.into_any())
}

/// The next tap toward a hinted move. Whoever has chosen something else is shown how to take that.
pub fn pointer(table: Table, hint: Action) -> Pointer {
    let ware = |key: String| Pointer::tap(format!("[data-ware={key}]"));
    match (table.sheet.get(), table.chosen.get(), hint) {
        (Some(_), Some(_), _) => Pointer::at_action("take-pick"),
        (Some(Sheet::Picks(open, good)), None, _) => {
            let wanted = match hint {
                Action::Take {
                    offer,
                    pick: Some(pick),
                } if offer == open => table.member(|member| picked(member, good, pick)),
                _ => None,
            };
            let picks = distinct_picks(table, good);
            let pick = picks
                .iter()
                .find(|&&(_, own)| Some(own) == wanted)
                .or(picks.first());
            ware(format!("pick-{}", pick.map_or(0, |&(pick, _)| pick)))
        }
        (_, Some(_), _) => Pointer::at_action("take"),
        (_, None, Action::Take { offer, .. }) => ware(format!("offer-{offer}")),
        _ => Pointer::at_action("move-on"),
    }
}

/// Shows what has just been taken, over whatever screen follows.
pub fn gain(table: Table) -> AnyView {
    let latest = Flash::default();
    let taken = StoredValue::new(0);
    table.hosting().notices.listen(move |notice| {
        if let Notice::Happened(Event::Took(seat, good)) = notice
            && (table.is_own(seat) || table.coach().seats().next().is_none())
            && let Some(hero) = table
                .run
                .read_untracked()
                .member(seat)
                .map(|member| member.hero)
        {
            *taken.write_value() += 1;
            latest.show((taken.get_value(), hero, good), GAIN_MS);
            if matches!(good, Good::Relic(_) | Good::Potion(_)) {
                table.tell(|| describe::good(table.edition(), hero, good));
            }
        }
    });
    let draw = move |_| {
        let face = latest
            .get()
            .map(|(_, hero, good)| card::good_face(table.edition(), hero, good));
        group("gain", face)
    };
    keyed(
        move || latest.get().map(|(key, ..)| key).into_iter().collect(),
        draw,
    )
}
