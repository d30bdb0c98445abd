//! The game's screens, as every host asks for them.

use judge::bureau::{Bureau, Cause, Config, Event, SEAT, View};
use judge::{Game, Seat};
use kit::i18n::{Text, texts};
use leptos::prelude::*;
use play::local::{Opener, SoloPage};
use play::{Hosting, Names, Results, Screens, lessons_button};

use crate::{chronicle, ending, front, guide, names, sounds, table};

texts! {
    ASK_RESIGN: "Resign now? You get no ending, unless the council has already decided.",
        "지금 사표를 낼까요? 위원회가 이미 결론을 낸 게 아니면 결말을 얻지 못해요.";
}

pub struct BureauScreens;

impl Screens for BureauScreens {
    type Game = Bureau;

    const NAME: Text = crate::NAME;
    const ASK_FINISH: Text = ASK_RESIGN;
    const ASK_LEAVE: Text = ASK_RESIGN;
    const IS_PARTY: bool = true;
    const SETTLE_MS: u64 = 300;

    fn prepare_sounds() {
        sounds::prepare();
    }

    fn front_page(opener: Opener<Self>) -> AnyView {
        view! { <SoloPage opener poster=front::poster /> }.into_any()
    }

    fn guide_button(_config: Signal<Config>) -> AnyView {
        lessons_button(Bureau::ID, guide::lessons)
    }

    fn table(hosting: Hosting<Bureau>, overlay: AnyView) -> AnyView {
        table::draw(hosting, overlay)
    }

    fn winners(view: &View) -> Option<Vec<Seat>> {
        let has_served = view.finish()?.cause == Cause::Served;
        Some(has_served.then_some(SEAT).into_iter().collect())
    }

    fn results(view: View, _config: &Config, names: Names) -> Results {
        ending::results(view, names)
    }

    fn score(view: &View, _seat: Seat) -> String {
        names::WEEK.with(&[&view.office.week])
    }

    fn caption(view: &View, _names: Names) -> String {
        match view.chronicle.last() {
            // The dice may still be falling.
            Some(Event::Voted(_)) | None => names::COUNCIL.get(),
            Some(event) => chronicle::tell(event),
        }
    }
}
