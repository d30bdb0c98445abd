//! A monster on the field.

use judge::Seat;
use judge::peak::{Action, Aim, Effect, Monster};
use kit::ui::{dynamic, icon, picture};
use leptos::prelude::*;

use super::figure::{hearts, passing, pose, statuses};
use super::{Field, Spot, moves};
use crate::parts::{control, group, hero_picture, text};
use crate::table::Table;
use crate::timeline::{Sight, Who};
use crate::{card, describe};

fn intent(table: Table, effects: Vec<Effect>, victim: Option<Seat>) -> AnyView {
    let effects = effects
        .into_iter()
        .map(|effect| card::effect_row(effect, None));
    let victim = victim.and_then(|seat| {
        let hero = table.run.read_untracked().member(seat)?.hero;
        Some(
            view! { <span class="hero-badge" data-owner=seat.0>{hero_picture(hero)}</span> }
                .into_any(),
        )
    });
    group("bubble", effects.chain(victim))
}

/// A monster as it is shown, and as the held card would leave it.
fn states(field: Field, place: u8, first: Monster) -> (Memo<Monster>, Memo<Option<Monster>>) {
    let (table, index) = (field.table, usize::from(place));
    let spot = Spot::Play(Aim::Monster(place));
    let actual = move || {
        table
            .run
            .read()
            .fight
            .as_ref()?
            .monsters
            .get(index)
            .copied()
    };
    let shown = Memo::new(move |_| {
        let earlier = table
            .moment
            .read()
            .monsters
            .as_ref()
            .and_then(|all| all.get(index).copied());
        earlier.or_else(actual).unwrap_or(first)
    });
    // Until the card is aimed, each monster shows what it would suffer.
    let after = Memo::new(move |_| {
        let own = || moves::preview(table, spot).filter(|_| field.is_lit(spot));
        let preview = if table.spot.get().is_some() {
            field.preview.get()
        } else {
            own()
        };
        let is_current = actual() == Some(shown.get());
        preview
            .filter(|_| is_current)
            .and_then(|(fight, _)| fight.monsters.get(index).copied())
    });
    (shown, after)
}

pub fn draw(field: Field, place: u8, first: Monster) -> AnyView {
    let table = field.table;
    let (who, spot) = (Who::Monster(place), Spot::Play(Aim::Monster(place)));
    let kind = table.edition().monster(first.id);
    let (shown, after) = states(field, place, first);
    let is_alive = Memo::new(move |_| shown.read().is_alive());
    let state = move || match is_alive.get() {
        true => "alive",
        false if table.moment.read().shows(Sight::Body(place)) => "beaten",
        false => "gone",
    };
    // By the monsters as they are shown, so that the frame stays until the blow has landed.
    let is_target = Memo::new(move |_| {
        let is_chosen = table.fighter(|fight, fighter| {
            let moment = table.moment.read();
            let monsters = moment.monsters.as_ref().unwrap_or(&fight.monsters);
            monsters.len() > 1 && fighter.target_among(monsters) == place
        });
        is_chosen && is_alive.get() && table.is_own(table.seat.get())
    });
    let is_target = move || is_target.get();
    // Most previews leave the intent alone, and drawing it again would cost a drag its frame.
    let plan = Memo::new(move |_| {
        let monster = after.get().unwrap_or(shown.get());
        let effects: Vec<Effect> = monster.intent(table.edition()).collect();
        monster
            .is_alive()
            .then(|| (effects, describe::lunged_at(&monster)))
    });
    let above = move || {
        is_alive.get().then(|| match plan.get() {
            Some((effects, victim)) => intent(table, effects, victim),
            None => group("bubble doomed", [icon("star")]),
        })
    };
    // Over its head, since the hand that drags a card hides its hearts.
    let coming = move || {
        let lost = shown.get().hearts.saturating_sub(after.get()?.hearts);
        (lost > 0).then(|| text("coming", format!("-{lost}")))
    };
    let below = move || {
        let (monster, after) = (shown.get(), after.get().unwrap_or(shown.get()));
        let [now, later] = [monster, after].map(|monster| describe::monster_statuses(&monster));
        let life = hearts(monster.hearts, after.hearts, (kind.hearts, monster.bars));
        [life, group("statuses", statuses(&now, &later))]
            .into_iter()
            .filter(move |_| monster.is_alive())
    };
    let words = move || describe::monster(table.edition(), &shown.get(), table.names());
    let on_tap = move || {
        if table.held.get().is_some() {
            moves::put_held(table, spot);
        } else {
            table.tell(words);
            if !is_target() && table.fighter(|fight, _| fight.living().count() > 1) {
                table.act(Action::Target(place));
            }
        }
    };
    view! {
        <div
            class="figure monster"
            data-place=place
            data-monster=move || (state() != "gone").then_some(kind.id)
            data-hearts=move || shown.read().hearts.to_string()
            data-rank=(kind.rank as u8).to_string()
            data-state=state
            data-target=is_target
            data-lit=move || field.is_lit(spot)
            data-aimed=move || field.is_aimed(spot)
            data-suggested=move || field.suggested.get() == Some(spot)
        >
            {group("above", [dynamic(above), dynamic(coming)])}
            <div class="body" data-pose=move || if is_alive.get() { pose(table, who) } else { "hurt" }>
                {picture("monsters", kind.id)}
                {passing(table, who)}
            </div>
            {group("below", [dynamic(below)])}
            {dynamic(move || is_alive.get().then(|| control("monster", words, on_tap)))}
        </div>
    }
    .into_any()
}
