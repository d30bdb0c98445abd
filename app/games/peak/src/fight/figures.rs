//! The monsters and the heroes, as they stand on the field.

use judge::Seat;
use judge::peak::{Action, Aim, Fighter, Hero, Monster, Note, Verb, Vitals};
use kit::i18n::texts;
use kit::ui::dynamic;
use leptos::prelude::*;

use super::{Field, Spot, moves};
use crate::parts::{
    control, count, group, hero_picture, icon, keyed, picture, text, thrown_picture,
};
use crate::table::{Table, bar};
use crate::timeline::{Sight, Who};
use crate::{card, describe};

texts! {
    BLOCKED: "Blocked", "막음";
}

/// Hearts as a number over bars. `after` is what a previewed play would leave.
fn hearts(now: u16, after: u16, (each, bars): (u16, u16)) -> AnyView {
    let share = |hearts: u16, bar: u16| {
        100 * u32::from(hearts.saturating_sub(each * bar).min(each)) / u32::from(each.max(1))
    };
    let bar = |bar| {
        let style = format!(
            "--now: {}%; --after: {}%",
            share(now.max(after), bar),
            share(now.min(after), bar)
        );
        view! { <i style=style></i> }.into_any()
    };
    let change = (after != now).then(|| text("after", after.to_string()));
    let figures = group("figures", [count("heart", now)].into_iter().chain(change));
    group("life", [group("bars", (0..bars).map(bar)), figures])
}

/// Those that a previewed play would change stand out.
fn statuses(now: &[(Verb, u16)], after: &[(Verb, u16)]) -> Vec<AnyView> {
    let status = |verb: Verb| {
        let find = |list: &[(Verb, u16)]| Some(list.iter().find(|status| status.0 == verb)?.1);
        let number = find(after).or(find(now).map(|_| 0))?;
        let figures = if verb == Verb::Soggy {
            String::new()
        } else {
            number.to_string()
        };
        let class = if find(now) == find(after) {
            "status"
        } else {
            "status changing"
        };
        Some(group(class, [count(verb.id(), figures)]))
    };
    Verb::ALL.into_iter().filter_map(status).collect()
}

fn pose(table: Table, who: Who) -> &'static str {
    let moment = table.moment.read();
    let is_hurt =
        |&(_, sight): &(u32, Sight)| matches!(sight, Sight::Number(whose, 1..) if whose == who);
    if moment.sights.iter().any(is_hurt) {
        "hurt"
    } else if moment.shows(Sight::Acting(who)) {
        "acting"
    } else {
        "idle"
    }
}

/// The pictures, numbers and frames that pass over someone.
fn passing(table: Table, who: Who) -> AnyView {
    let is_own = move |sight| match sight {
        Sight::Cover(whose, _) | Sight::Number(whose, _) => whose == who,
        Sight::Frame(place) | Sight::Star(place) => Who::Monster(place) == who,
        _ => false,
    };
    let ids = Memo::new(move |_| {
        let moment = table.moment.read();
        let own = moment.sights.iter().filter(|&&(_, sight)| is_own(sight));
        own.map(|&(id, _)| id).collect::<Vec<_>>()
    });
    let draw = move |id| {
        let moment = table.moment.read();
        match moment.sights.iter().find(|sight| sight.0 == id) {
            Some(&(_, Sight::Cover(_, thrown))) => group("cover", [thrown_picture(thrown)]),
            Some((_, Sight::Number(_, 0))) => {
                group("damage blocked", [icon("shield"), BLOCKED.get().into_any()])
            }
            Some((_, Sight::Number(_, lost))) => text("damage", format!("-{lost}")),
            Some((_, Sight::Frame(_))) => group("turn-frame", []),
            _ => group("new-star", [icon("star")]),
        }
    };
    group("passing", [keyed(move || ids.get(), draw)])
}

fn intent(table: Table, monster: &Monster) -> AnyView {
    let effects = monster
        .intent(table.edition())
        .map(|effect| card::effect_row(effect, None));
    let victim = describe::lunged_at(monster).and_then(|seat| {
        let hero = table.run.read_untracked().member(seat)?.hero;
        Some(
            view! { <span class="victim" data-owner=seat.0>{hero_picture(hero)}</span> }.into_any(),
        )
    });
    group("bubble", effects.chain(victim))
}

pub fn monster(field: Field, place: u8, first: Monster) -> AnyView {
    let (table, index) = (field.table, usize::from(place));
    let (who, spot) = (Who::Monster(place), Spot::Play(Aim::Monster(place)));
    let kind = table.edition().monster(first.id);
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
    let above = move || {
        let (monster, after) = (shown.get(), after.get());
        monster.is_alive().then(|| match after {
            Some(after) if !after.is_alive() => group("bubble doomed", [icon("star")]),
            _ => intent(table, &after.unwrap_or(monster)),
        })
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
            {group("above", [dynamic(above)])}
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

pub fn hero(field: Field, seat: Seat) -> AnyView {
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
        let earlier = moment.heroes.as_ref().filter(|all| all.len() == heroes.len());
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
