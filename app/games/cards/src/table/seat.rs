//! One seat: who it is, what it has won, and its hand if it is played here.

use gloo::timers::callback::Interval;
use judge::Seat;
use judge::turns::Place;
use kit::figures::Mood;
use kit::i18n::{t, texts};
use kit::ui::{Art, Flash, Icon, dynamic, erased};
use leptos::prelude::*;
use play::help::WhyNot;
use play::hosting::Audience;
use play::text::{NOT_YOUR_TURN, TOO_SOON};
use play::{Lesson, Names};

use super::hand::{Hand, Offers};
use super::{TableState, log};
use crate::{Back, CardGame, Spot, Stance, text};

texts! {
    CARDS_HELD: "Cards in hand: {0}", "손에 든 카드 {0}장";
}

const POP_MS: u64 = 1_400;
const MOOD_MS: u64 = 2_000;

#[component]
pub fn SeatArea<G: CardGame>(
    table: TableState<G>,
    seat: Seat,
    audience: Memo<Audience>,
) -> impl IntoView {
    let (view, player, names) = (table.view, table.player(), table.names);
    let place = Memo::new(move |_| view.read().place(seat).copied());
    let is_here = Memo::new(move |_| match audience.get() {
        Audience::Shared => player.own.read().contains(&seat),
        _ => player.seat.get() == Some(seat),
    });
    let has_head_start = place.get_untracked().is_some_and(|own| own.head_start > 0);
    let mood = mood(table, seat);
    let hand = move || {
        if !is_here.get() {
            return fan(seat, place);
        }
        view! {
            <Hand table seat />
            <Offers table seat />
        }
        .into_any()
    };
    view! {
        <section
            class="card-seat"
            aria-label=move || names.of(seat)
            data-owner=seat.0
            data-seat=seat.0
            data-sitter=move || names.sitter(seat)
            data-here=move || is_here.get()
            data-turn=move || view.read().asked == Some(seat)
            data-acting=move || view.read().actor == Some(seat)
            data-out=move || place.get().is_some_and(|place| place.has_left)
        >
            <div class="card-seat-face">
                <Caption table seat audience />
                {dynamic(move || why_not(table, seat))}
                <div class="card-plate" data-mood=move || mood.get().map(Mood::id)>
                    {names.portrait(seat)}
                    <span class="name">{move || names.of(seat)}</span>
                    {erased(table.hosting().players.badge.map(|badge| badge.run(seat)))}
                    {erased(has_head_start.then(|| view! { <Art name="gift" /> }))}
                    <Score table seat />
                </div>
                <Countdown table seat />
                <div class="card-holdings" data-spot=Spot::Holdings(seat).id()>
                    {G::draw_holdings(table, seat)}
                </div>
                {dynamic(move || [hand()])}
            </div>
        </section>
    }
}

/// A seat gloats as its score rises, and sulks as it falls or someone else's rises.
fn mood<G: CardGame>(table: TableState<G>, seat: Seat) -> Memo<Option<Mood>> {
    let scores = Memo::new(move |_| {
        let total: u32 = table
            .landed
            .read()
            .places
            .iter()
            .map(|place| place.score)
            .sum();
        (table.landed_score(seat), total)
    });
    let reaction = Flash::default();
    Effect::new(move |before: Option<(u32, u32)>| {
        let (own, total) = scores.get();
        match before {
            Some((had, _)) if own > had => reaction.show(Mood::Gloating, MOOD_MS),
            Some((had, all)) if own < had || total > all => reaction.show(Mood::Sulking, MOOD_MS),
            _ => {}
        }
        (own, total)
    });
    Memo::new(move |_| {
        let is_asked = table.view.read().asked == Some(seat);
        reaction.get().or(is_asked.then_some(Mood::Thinking))
    })
}

fn why_not<G: CardGame>(table: TableState<G>, seat: Seat) -> Option<AnyView> {
    let (refused, why) = table.player().refusal.get()?;
    let sign = Lesson::sign;
    let picture = match why {
        _ if refused != seat => return None,
        NOT_YOUR_TURN | TOO_SOON => {
            let next = table.view.read_untracked().next;
            let face = next.map(|next| table.names.portrait(next));
            [sign("clock")].into_iter().chain(face).collect()
        }
        text::PICK_A_CARD => vec![Back().into_any(), Lesson::art("hand")],
        text::NOT_WITH_THESE => vec![Back().into_any(), sign("eye")],
        _ => G::depict(why),
    };
    Some(view! { <WhyNot picture /> }.into_any())
}

/// The backs of a hand that is held elsewhere.
fn fan(seat: Seat, place: Memo<Option<Place>>) -> AnyView {
    let count = Memo::new(move |_| place.get().map_or(0, |place| place.cards));
    view! {
        <div
            class="card-fan"
            role="img"
            aria-label=move || CARDS_HELD.with(&[&count.get()])
            data-spot=Spot::Hand(seat).id()
        >
            {dynamic(move || (0..count.get()).map(|_| view! { <i></i> }))}
        </div>
    }
    .into_any()
}

/// A seat's line of text: why a tap was refused, or else what to do, or else what is going on.
#[component]
fn Caption<G: CardGame>(
    table: TableState<G>,
    seat: Seat,
    audience: Memo<Audience>,
) -> impl IntoView {
    let player = table.player();
    let caption = Memo::new(move |_| {
        if let Some((_, why)) = player.refusal.get().filter(|&(refused, _)| refused == seat) {
            return ("refusal", why.get());
        }
        let (stance, asked) = (player.stance.read(), table.view.read().asked);
        let is_busy = |picked_count: usize| player.is_up() && picked_count > 0;
        match stance.as_ref().filter(|stance| stance.seat == seat) {
            Some(stance) if asked == Some(seat) || is_busy(stance.picked_count) => {
                ("advice", advise::<G>(stance, table.names))
            }
            // A table has no other log.
            _ if audience.get() == Audience::Shared => (
                "news",
                log::lines(table).into_iter().next().unwrap_or_default(),
            ),
            _ => {
                let waiting =
                    asked.map(|seat| text::TURN_OF.with(&[&table.names.in_sentence(seat)]));
                ("news", waiting.unwrap_or_default())
            }
        }
    });
    let is_news = move || caption.read().0 == "news";
    view! {
        <p
            class="card-caption"
            data-kind=move || Some(caption.read().0)
            aria-live=move || if is_news() { "off" } else { "polite" }
        >
            <span>{move || caption.get().1}</span>
        </p>
    }
}

/// Someone who sees only backs needs to know how to look first.
fn advise<G: CardGame>(stance: &Stance<G::Rules>, names: Names) -> String {
    let how_to_pick = match stance.picked_count {
        _ if !stance.is_covered => text::PICK_A_CARD,
        0 => text::PEEK_AND_PICK,
        _ => text::PLAY_COVERED,
    };
    G::advise(stance, names).unwrap_or_else(|| how_to_pick.get())
}

#[component]
fn Score<G: CardGame>(table: TableState<G>, seat: Seat) -> impl IntoView {
    let score = Memo::new(move |_| table.landed_score(seat));
    let change = Flash::default();
    Effect::new(move |before: Option<u32>| {
        let score = score.get();
        if let Some(before) = before.filter(|_| !untrack(|| table.hosting().time.is_still())) {
            change.show(i64::from(score) - i64::from(before), POP_MS);
        }
        score
    });
    let pop = |change: i64| {
        view! {
            <span class="score-pop" data-loss={change < 0} aria-hidden="true">
                {format!("{change:+}")}
            </span>
        }
    };
    view! {
        <span class="unseen">{t(G::SCORE)}</span>
        <b class="card-score" data-score=move || score.get().to_string()>
            {move || score.get().to_string()}
            <For each=move || change.get() key=|change| *change children=pop />
        </b>
    }
}

#[component]
fn Countdown<G: CardGame>(table: TableState<G>, seat: Seat) -> impl IntoView {
    let ends_at = Memo::new(move |_| {
        let view = table.view.read();
        view.limit
            .filter(|_| view.asked == Some(seat))
            .map(|(_, until)| until)
    });
    let seconds = RwSignal::new(0);
    Effect::new(move |_| {
        let ends_at = ends_at.get()?;
        let tick = move || {
            let left = ends_at.saturating_sub(table.hosting().time.now());
            seconds.set(left.div_ceil(1_000));
        };
        tick();
        Some(Interval::new(250, tick))
    });
    view! {
        <span
            class="card-clock"
            role="timer"
            hidden=move || ends_at.read().is_none()
            data-urgent=move || { seconds.get() <= 5 }
        >
            <Icon name="clock" />
            {move || seconds.get().to_string()}
        </span>
    }
}
