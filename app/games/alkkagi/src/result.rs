use judge::Seat;
use judge::alkkagi::numbers::{QUIET_TURNS, TIME_OUTS};
use judge::alkkagi::{Reason, SEATS, View, other};
use kit::i18n::texts;
use kit::ui::erased;
use leptos::prelude::*;
use play::{Names, Ranked, Ranking, Results};

use crate::screens::AlkkagiScreens;
use crate::text;

texts! {
    ALL_KNOCKED_OFF: "All of {0}'s stones have fallen", "{0}의 알이 모두 떨어졌어요";
    BOTH_KNOCKED_OFF: "Both sides' last stones fell together", "양쪽의 마지막 알이 함께 떨어졌어요";
    REINFORCEMENTS_ASIDE: "{0}, reinforcements aside", "{0} (신병은 빼고)";
    TIMED_OUT: "{0} ran out of time {1} times in a row", "{0:이/가} {1}번 연달아 시간을 넘겼어요";
    // The rules do not know whether they gave up, left the room or were removed from it.
    LEFT: "{0} did not play to the end", "{0:이/가} 끝까지 하지 못했어요";
    QUIET: "No stone fell for {0} turns, so they were counted", "{0}차례 동안 알이 떨어지지 않아서 남은 알을 셌어요";
    CALLED: "Finished early, so the stones were counted", "일찍 끝내서 남은 알을 셌어요";
}

pub fn results(view: &View, names: Names) -> Results {
    let reason = view.ending().map(|ending| ending.reason);
    let loser = view.ending().and_then(|ending| ending.winner).map(other);
    let has_reinforcement = view.board.stones.iter().any(|stone| stone.is_reinforcement);
    let counted = move |words: String| {
        if has_reinforcement {
            REINFORCEMENTS_ASIDE.with(&[&words])
        } else {
            words
        }
    };
    let detail = Signal::derive(move || match (reason, loser) {
        (Some(Reason::NoStones), None) => BOTH_KNOCKED_OFF.get(),
        (Some(Reason::NoStones), Some(loser)) => ALL_KNOCKED_OFF.with(&[&names.of(loser)]),
        (Some(Reason::TimeOuts), Some(loser)) => TIMED_OUT.with(&[&names.of(loser), &TIME_OUTS]),
        (Some(Reason::GaveUp), Some(loser)) => LEFT.with(&[&names.of(loser)]),
        (Some(Reason::Quiet), _) => counted(QUIET.with(&[&QUIET_TURNS])),
        (Some(Reason::Called | Reason::GaveUp | Reason::TimeOuts) | None, _) => {
            counted(CALLED.get())
        }
    });
    let row = |seat: Seat| {
        let pebble = |_| view! { <i class="pebble" data-owner=seat.0></i> };
        let stones = view.board.stones_of(seat);
        let count = stones.clone().count().to_string();
        let pebbles = erased(stones.map(pebble));
        let has_won = view.winners().any(|winner| winner == seat);
        Ranked {
            seat,
            rank: if has_won { 1 } else { 2 },
            cells: vec![view! { <span class="pebbles">{pebbles} {count}</span> }.into_any()],
        }
    };
    let mut rows = SEATS.map(row);
    rows.sort_by_key(|row| row.rank);
    let runners_up = Ranked::runners_up(&rows);
    let ranking = view! { <Ranking headings=vec![text::STONES_LEFT] rows=rows.into() names /> };
    Results {
        runners_up,
        ..Results::new::<AlkkagiScreens>(
            view.winners().collect(),
            names,
            detail,
            ranking.into_any(),
        )
    }
}
