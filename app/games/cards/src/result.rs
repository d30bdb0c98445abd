use judge::turns::{Finish, Place};
use kit::i18n::{t, texts};
use leptos::prelude::*;
use play::{LEFT, Names, Ranked, Ranking, Results};

use crate::{CardGame, Cards, View};

texts! {
    CALLED: "Finished early: the highest score wins", "일찍 끝내서 점수로 정했어요";
    ONE_LEFT: "Everyone else has left", "다른 사람이 모두 그만했어요";
}

pub fn results<G: CardGame>(view: &View<G>, names: Names) -> Results {
    let reason = match view.finish {
        Some(Finish::ByTheRules) => G::ending(view),
        Some(Finish::OneLeft) => ONE_LEFT,
        Some(Finish::Called) | None => CALLED,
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
            cells: vec![G::draw_winnings(view, place.seat), score],
        }
    };
    let mut rows: Vec<Ranked> = view.places.iter().map(row).collect();
    rows.sort_by_key(|row| row.rank);
    let runners_up = Ranked::runners_up(&rows);
    let ranking = view! { <Ranking headings=vec![G::WINNINGS, G::SCORE] rows names /> };
    let detail = Signal::derive(t(reason));
    Results {
        runners_up,
        ..Results::new::<Cards<G>>(view.winners().collect(), names, detail, ranking.into_any())
    }
}
