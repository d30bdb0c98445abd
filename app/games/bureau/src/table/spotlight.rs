//! Announces the Deputy's blame and a new phase. After a week's last paper it also shows the toast,
//! since the desk has gone by then.

use judge::bureau::{Event, Gauge};
use kit::i18n::texts;
use kit::ui::{self, Flash, dynamic, picture};
use leptos::prelude::*;
use play::hosting::Notice;

use super::{Table, memo};
use crate::names;
use crate::picture::{face, item};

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
        shown.show((blamed, phase), SHOWN_MS);
    });
    ui::on_mount(move || ui::listen(&window(), "pointerdown", move |_| shown.clear()));
    let announcements = move || {
        // Whoever is choosing needs to see what is under them.
        let Some((blamed, phase)) = shown.get().filter(|_| table.aim.read().is_none()) else {
            return Vec::new();
        };
        let view = table.view.read();
        let toast = view.paper().is_none().then(|| memo::toast(&view)).flatten();
        let parts = [blamed.map(blame), phase.map(new_phase), toast];
        parts.into_iter().flatten().collect()
    };
    view! {
        <div class="announcer" role="status">
            {dynamic(announcements)}
        </div>
    }
}

fn blame(gauge: Gauge) -> AnyView {
    let line = BLAME_LINE.with(&[&names::gauge(gauge).get()]);
    item(face("deputy"), BLAME.get(), line)
}

fn new_phase(phase: u8) -> AnyView {
    let (story, heading, line) = match phase {
        2 => ("moon", PHASE_2, PHASE_2_LINE),
        _ => ("cat", PHASE_3, PHASE_3_LINE),
    };
    item(picture("stories", story), heading.get(), line.get())
}
