//! What is acted out in the spotlight. `_scenes.scss` directs each one.

use cards::{PlayingCard, actor, scene};
use judge::Seat;
use judge::queens::{Card, Deed, Phase, Position, Queen};
use judge::turns::View;
use kit::ui::{Art, erased};
use leptos::prelude::*;
use play::Names;

use super::cast;

/// How long the jester takes over any count.
const COUNT_MS: u32 = 1_200;

pub fn spotlight(view: &View<Position>, names: Names) -> Option<AnyView> {
    let player = |card| actor(cast::card(card).id);
    let line = |words: String| view! { <p>{words}</p> }.into_any();
    let effect = || view! { <i class="effect"></i> }.into_any();
    Some(match (view.showing(), view.board.phase) {
        (Some(&Deed::Shown { queen, .. }), _) => {
            let title = format!("{} {}", cast::queen(queen).name.get(), queen.points());
            scene("waking", vec![effect(), sleepy(queen), line(title)])
        }
        (Some(Deed::Quarrelled { .. }), _) => scene(
            "quarrel",
            vec![bust(Queen::Cat), bust(Queen::Dog), effect()],
        ),
        (Some(Deed::Defended(attack)), _) => {
            let name = cast::card(attack.shield()).id;
            scene(
                name,
                vec![player(attack.weapon), player(attack.shield()), effect()],
            )
        }
        (Some(Deed::Slept(attack, _)), _) => scene(
            "lullaby",
            vec![player(Card::Potion), sleepy(attack.queen), effect()],
        ),
        (Some(&Deed::TurnedUp { seat, card, waker }), _) => {
            let turned = view! { <PlayingCard face=cast::card(card) /> }.into_any();
            let counted = count(
                view,
                seat,
                card.number().filter(|_| waker.is_some()).map(u32::from),
                names,
            );
            scene("count", vec![player(Card::Jester), turned, counted])
        }
        (Some(Deed::Discarded { cards, .. }), _) => line(cast::equation(cards)?),
        (None, Phase::Answer(attack)) if view.asked.is_some() => {
            scene("threat", vec![player(attack.weapon), bust(attack.queen)])
        }
        _ => return None,
    })
}

fn bust(queen: Queen) -> AnyView {
    view! { <Art name=cast::queen(queen).id /> }.into_any()
}

/// She is drawn twice: awake, and yawning.
fn sleepy(queen: Queen) -> AnyView {
    view! { <span class="sleepy-queen">{bust(queen)} {bust(queen)}</span> }.into_any()
}

/// The players in the order of counting, from the jester's own.
fn counting_order(view: &View<Position>, first: Seat) -> Vec<Seat> {
    let playing = view.places.iter().filter(|place| !place.has_left);
    let mut seats: Vec<Seat> = playing.map(|place| place.seat).collect();
    seats.sort_by_key(|&seat| seat < first);
    seats
}

/// A row of faces, over which the numbers come up in turn.
fn count(view: &View<Position>, first: Seat, number: Option<u32>, names: Names) -> AnyView {
    let seats = number.map_or_else(|| vec![first], |_| counting_order(view, first));
    let last = number.unwrap_or(0);
    let face = |&seat: &Seat| {
        let turns = (1..=last).zip(seats.iter().cycle());
        let own: Vec<u32> = turns
            .filter(|turn| *turn.1 == seat)
            .map(|turn| turn.0)
            .collect();
        let is_chosen = number.is_none() || own.contains(&last);
        let numeral = |count: u32| {
            let style = format!("animation-delay:{}ms", count * COUNT_MS / last);
            view! { <b style=style>{count.to_string()}</b> }
        };
        view! {
            <span data-owner=seat.0 data-chosen=is_chosen>
                {names.portrait(seat)}
                {erased(own.into_iter().map(numeral))}
            </span>
        }
    };
    view! { <span class="counted">{erased(seats.iter().map(face))}</span> }.into_any()
}
