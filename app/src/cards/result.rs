use judge::turns::{Finish, Place, View};
use leptos::prelude::*;

use super::CardGame;
use crate::i18n::{t, texts};
use crate::play::{Celebration, LEFT, Names, Ranked, Ranking};

texts! {
    CALLED: "Finished early: the highest score wins", "일찍 끝내서 점수로 정했어요";
    ONE_LEFT: "Everyone else has left", "다른 사람이 모두 그만뒀어요";
}

#[component]
pub fn ResultScreen<G: CardGame>(
    view: View<G>,
    names: Names,
    /// Whether the game is saved.
    status: AnyView,
    /// The buttons.
    children: Children,
) -> impl IntoView {
    let reason = match view.finish {
        Some(Finish::ByTheRules) => G::ending(&view),
        Some(Finish::OneLeft) => ONE_LEFT,
        _ => CALLED,
    };
    let row = |place: &Place| {
        let score = if place.has_left {
            t(LEFT).into_any()
        } else {
            place.score.to_string().into_any()
        };
        Ranked {
            seat: place.seat,
            rank: place.rank.unwrap_or(1),
            cells: vec![G::draw_winnings(&view, place.seat), score],
        }
    };
    let mut rows: Vec<Ranked> = view.places.iter().map(row).collect();
    rows.sort_by_key(|it| it.rank);
    let details = view! { <Ranking headings=vec![G::WINNINGS, G::SCORE] rows names /> }.into_any();
    let cheered = view.winners().map(|it| names.picture(it)).collect();
    let headline = Signal::derive(move || names.announce_winners(view.winners()));
    let detail = Signal::derive(t(reason));
    view! {
        <Celebration headline detail cheered details is_sudden=false status>
            {children()}
        </Celebration>
    }
}
