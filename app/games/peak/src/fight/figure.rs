//! What monsters and heroes both have: hearts, statuses, poses, and things that pass over them.

use judge::peak::Verb;
use kit::i18n::texts;
use kit::ui::icon;
use leptos::prelude::*;

use crate::parts::{count, group, keyed, text, thrown_picture};
use crate::table::Table;
use crate::timeline::{Sight, Who};

texts! {
    BLOCKED: "Blocked", "막음";
}

/// Hearts as a number over bars. `after` is what a previewed play would leave.
pub fn hearts(now: u16, after: u16, (each, bars): (u16, u16)) -> AnyView {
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
pub fn statuses(now: &[(Verb, u16)], after: &[(Verb, u16)]) -> Vec<AnyView> {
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

pub fn pose(table: Table, who: Who) -> &'static str {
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
pub fn passing(table: Table, who: Who) -> AnyView {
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
