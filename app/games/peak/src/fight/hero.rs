//! A hero on the field.

use judge::Seat;
use judge::peak::{Aim, Fighter, Hero, Note, Vitals};
use kit::ui::{dynamic, icon};
use leptos::prelude::*;

use super::figure::{hearts, passing, pose, statuses};
use super::{Field, Spot, moves};
use crate::describe;
use crate::parts::{control, count, group, hero_picture};
use crate::table::bar;
use crate::timeline::{Sight, Who};

/// What a hero has of their own mechanic: each icon, and whether it is lit.
fn mechanic(fighter: &Fighter) -> Vec<(&'static str, bool)> {
    match fighter.hero {
        Hero::Kitty => (0..3).map(|paw| ("paw", paw < fighter.paws)).collect(),
        Hero::Melody => {
            let ids = ["note-round", "note-square", "note-triangle"];
            Note::ALL
                .map(|note| (ids[note as usize], fighter.notes[note as usize]))
                .into()
        }
        Hero::Pudding | Hero::Cinna => Vec::new(),
    }
}

pub fn draw(field: Field, seat: Seat) -> AnyView {
    let (table, who) = (field.table, Who::Hero(seat));
    let actual = Memo::new(move |_| table.run.read().fight.as_ref()?.fighter(seat).cloned());
    let Some(first) = actual.get() else {
        return ().into_any();
    };
    let vitals = Memo::new(move |_| {
        let (run, moment) = (table.run.read(), table.moment.read());
        let heroes = &run.fight.as_ref()?.heroes;
        let index = heroes.iter().position(|hero| hero.seat == seat)?;
        // Once someone has left, the earlier list no longer lines up.
        let earlier = moment
            .heroes
            .as_ref()
            .filter(|all| all.len() == heroes.len());
        let earlier = earlier.map(|all| all[index]);
        earlier.or(Some(actual.read().as_ref()?.vitals))
    });
    let vitals = move || vitals.get().unwrap_or_default();
    let after = Memo::<Option<Vitals>>::new(move |_| {
        Some(field.preview.read().as_ref()?.0.fighter(seat)?.vitals)
    });
    let spot = move || {
        Spot::Play(if table.seat.get() == seat {
            Aim::Own
        } else {
            Aim::Friend(seat)
        })
    };
    let marks = Memo::new(move |_| {
        let actual = actual.read();
        let fighter = actual.as_ref()?;
        let is_chord = fighter.hero == Hero::Melody && table.moment.read().shows(Sight::Chord);
        let mut marks = mechanic(fighter);
        for (_, is_lit) in &mut marks {
            *is_lit |= is_chord;
        }
        marks.extend(vitals().is_napping.then_some(("nap", true)));
        marks.extend((fighter.has_ended && table.is_party()).then_some(("end-turn", true)));
        Some(marks)
    });
    let above = move || {
        let mark = |(id, is_lit)| group(if is_lit { "mark" } else { "mark unlit" }, [icon(id)]);
        marks.get().unwrap_or_default().into_iter().map(mark)
    };
    let below = move || {
        let (now, after) = (vitals(), after.get().unwrap_or(vitals()));
        let mut all = statuses(
            &describe::hero_statuses(now),
            &describe::hero_statuses(after),
        );
        let lasting = actual
            .read()
            .as_ref()
            .map_or(0, |fighter| fighter.lasting.len());
        all.extend((lasting > 0).then(|| group("status", [count("every-turn", lasting)])));
        [
            hearts(now.hearts, after.hearts, (first.full_hearts, 1)),
            group("statuses", all),
        ]
    };
    let words = move || {
        let describe = |fighter| describe::fighter(&fighter, vitals(), table.names());
        actual.get().map(describe).unwrap_or_default()
    };
    let on_tap = move || match (moves::put_held(table, spot()), table.seat.get() == seat) {
        (true, _) => {}
        (false, true) => table.tell(words),
        (false, false) => bar::turn_to(table, seat),
    };
    let pose = move || match pose(table, who) {
        "idle" if vitals().is_napping => "napping",
        "idle" if table.moment.read().shows(Sight::Verdict(true)) => "cheering",
        pose => pose,
    };
    view! {
        <div
            class="figure hero"
            data-fighter=seat.0
            data-owner=seat.0
            data-sitter=move || table.names().sitter(seat)
            data-hero-hearts=move || vitals().hearts.to_string()
            data-shown=move || table.is_party() && table.seat.get() == seat
            data-lit=move || field.is_lit(spot())
            data-aimed=move || field.is_aimed(spot())
            data-suggested=move || field.suggested.get() == Some(spot())
        >
            {group("above", [dynamic(above)])}
            <div class="body" data-pose=pose>
                {hero_picture(first.hero)}
                {passing(table, who)}
            </div>
            {group("below", [dynamic(below), bar::plate(table, seat)])}
            {control("hero", words, on_tap)}
        </div>
    }
    .into_any()
}
