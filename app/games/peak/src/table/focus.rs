//! Whose hand a screen shows.

use judge::Seat;
use judge::peak::{Event, Peak, Run};
use leptos::prelude::*;
use play::Hosting;
use play::hosting::Notice;

use super::{Sheet, Table};
use crate::timeline::Sight;

/// The first seat of this device that has something to do, clockwise from `from`.
fn next_awaited(hosting: &Hosting<Peak>, run: &Run, from: Seat) -> Option<Seat> {
    let awaited = || hosting.players.own_seats().filter(|&seat| run.awaits(seat));
    awaited()
        .find(|&seat| seat >= from)
        .or_else(|| awaited().next())
}

pub fn first(hosting: Hosting<Peak>) -> Seat {
    let run = hosting.view.read_untracked();
    let seats = || run.members().map(|member| member.seat);
    let own = seats().find(|&seat| hosting.players.is_own(seat));
    let seat = next_awaited(&hosting, &run, Seat(1)).or(own);
    seat.or_else(|| seats().next()).unwrap_or(Seat(1))
}

/// Goes on to the next person when one is done. A screen that plays nobody follows the action.
pub fn follow(table: Table) {
    let hosting = table.hosting();
    let is_watching = table.coach().seats().next().is_none();
    hosting.notices.listen(move |notice| {
        if let Notice::Happened(Event::Played(play)) = notice
            && is_watching
        {
            table.seat.set(play.seat);
        }
    });

    // It is `None` while the monsters have their turn, and changes with each round and room.
    let occasion = Memo::new(move |_| {
        let run = table.run.read();
        let round = run.fight.as_ref().map(|fight| fight.round);
        (!table.moment.read().shows(Sight::MonstersTurn)).then(|| (table.stage.get(), round))
    });
    Effect::new(move |before: Option<(_, Seat, bool)>| {
        let (run, seat, occasion) = (table.run.read(), table.seat.get(), occasion.get());
        let is_awaited = run.awaits(seat);
        let has_left = run.member(seat).is_none_or(|member| member.has_left);
        let next = match before {
            _ if has_left => Some(first(hosting)),
            _ if occasion.is_none() => None,
            Some((earlier, ..)) if earlier != occasion => next_awaited(&hosting, &run, Seat(1)),
            Some((_, earlier, true)) if earlier == seat && !is_awaited => {
                next_awaited(&hosting, &run, seat)
            }
            _ => None,
        };
        if before.is_some_and(|(earlier, whose, _)| (earlier, whose) != (occasion, seat)) {
            table.let_go();
            table.sheet.update(|sheet| {
                _ = sheet.take_if(|sheet| !matches!(sheet, Sheet::Map | Sheet::Bag(_)));
            });
        }
        if let Some(next) = next.filter(|&next| next != seat) {
            table.seat.set(next);
            table.coach().say_turn(next);
        }
        (occasion, seat, is_awaited)
    });
}
