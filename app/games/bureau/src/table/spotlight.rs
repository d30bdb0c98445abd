//! The moments that stop the room: the Deputy's bow, a new phase, and what a week's last paper left.

use judge::bureau::{Event, Gauge};
use kit::i18n::texts;
use kit::ui::{Flash, dynamic};
use leptos::prelude::*;
use play::hosting::Notice;

use super::{Table, memo};
use crate::names;
use crate::picture::{face, item, picture};

texts! {
    BLAME: "It was all my fault.", "전부 제 탓입니다.";
    BLAME_LINE: "Your Deputy resigns, and {0} drops to 1. Nobody will cover for you again.",
        "부국장이 물러나고 {0:이/가} 1로 떨어졌어요. 이제 대신 책임질 사람은 없어요.";
    PHASE_2: "The night deepens", "밤이 깊어집니다";
    PHASE_2_LINE: "Operations and secret projects join your papers.", "작전과 극비 프로젝트가 서류에 섞여 들어와요.";
    PHASE_3: "Something is very unusual", "아무래도 별일이 있습니다";
    PHASE_3_LINE: "More secret projects and crises join your papers.", "극비 프로젝트와 위기가 더 섞여 들어와요.";
}

const SHOWN_MS: u64 = 3_600;

#[derive(Clone, Copy)]
enum Moment {
    Blame(Gauge),
    Phase(u8),
    /// The desk, which would tell this, has gone by the time of the council.
    News,
}

#[component]
pub fn Spotlight(table: Table) -> impl IntoView {
    let shown = Flash::default();
    table.hosting().notices.listen(move |notice| {
        let (blamed, phase) = match notice {
            Notice::Happened(Event::Decided(turn)) => (turn.blamed, turn.new_phase),
            Notice::Happened(Event::Voted(vote)) => (vote.reprimand.blamed, None),
            Notice::Happened(_) => return shown.clear(),
            Notice::Refused(..) => return,
        };
        let moment = blamed.map(Moment::Blame).or(phase.map(Moment::Phase));
        shown.show(moment.unwrap_or(Moment::News), SHOWN_MS);
    });
    let draw = move |moment| match moment {
        Moment::Blame(gauge) => {
            let line = BLAME_LINE.with(&[&names::gauge(gauge).get()]);
            Some(item(face("deputy"), BLAME.get(), line))
        }
        Moment::Phase(2) => Some(item(
            picture("stories", "moon"),
            PHASE_2.get(),
            PHASE_2_LINE.get(),
        )),
        Moment::Phase(_) => Some(item(
            picture("stories", "cat"),
            PHASE_3.get(),
            PHASE_3_LINE.get(),
        )),
        Moment::News if table.view.read().paper().is_some() => None,
        Moment::News => memo::toast(&table.view.read()),
    };
    // Whoever is choosing needs to see what is under it.
    let moment = move || shown.get().filter(|_| table.aim.read().is_none());
    view! {
        <div class="announcer" role="status">
            {dynamic(move || moment().and_then(draw))}
        </div>
    }
}
