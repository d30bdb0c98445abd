//! The game's screens, as every host asks for them.

use gloo::timers::callback::Interval;
use judge::peak::{Config, Ending, Peak, Refusal, Run};
use judge::record::Occupant;
use judge::{Game, Seat};
use kit::i18n::{Text, texts};
use kit::people::People;
use leptos::prelude::*;
use play::local::Opener;
use play::online::{Remote, RoomClient, RoomScreens};
use play::{Hosting, Names, Results, Screens, lessons_button};

use crate::{describe, front, guide, result, sounds, table};

texts! {
    ASK_FINISH: "Stop climbing and go home? This climb will end here.", "그만 올라가고 집에 갈까요? 이번 원정은 여기서 끝나요.";
    ASK_LEAVE: "Is {0} going home? The others climb on.", "{0:은/는} 그만할까요? 다른 친구들은 계속 올라가요.";
}

pub struct PeakScreens;

impl Screens for PeakScreens {
    type Game = Peak;

    const NAME: Text = crate::NAME;
    const ASK_FINISH: Text = ASK_FINISH;
    const ASK_LEAVE: Text = ASK_LEAVE;
    const IS_PARTY: bool = true;
    const SETTLE_MS: u64 = 100;

    fn prepare_sounds() {
        sounds::prepare();
    }

    fn front_page(opener: Opener<Self>) -> AnyView {
        front::page(opener)
    }

    fn guide_button(_config: Signal<Config>) -> AnyView {
        lessons_button(Peak::ID, guide::lessons)
    }

    fn table(hosting: Hosting<Peak>, overlay: AnyView) -> AnyView {
        table::draw(hosting, overlay)
    }

    fn winners(run: &Run) -> Option<Vec<Seat>> {
        let has_won = run.ending()? == Ending::Won;
        let seats = run.party.iter().map(|member| member.seat);
        Some(seats.filter(|_| has_won).collect())
    }

    fn results(run: Run, _config: &Config, names: Names) -> Results {
        result::results(&run, names)
    }

    fn score(run: &Run, seat: Seat) -> String {
        match run.member(seat).filter(|_| run.party.len() > 1) {
            Some(member) => describe::HEARTS.with(&[&run.hearts(member)]),
            None => describe::place(run),
        }
    }

    fn caption(run: &Run, _names: Names) -> String {
        result::headline(run).map_or_else(|| describe::place(run), Text::get)
    }

    fn suit_config(chosen: Config, seats: &[Occupant], people: People) -> Config {
        front::suit(chosen, seats, people)
    }
}

impl RoomScreens for PeakScreens {
    fn lobby_options(room: RoomClient) -> AnyView {
        front::lobby_options(room)
    }

    fn room_table(remote: Remote<Peak>, overlay: AnyView) -> AnyView {
        // A rematch of a daily run is that of the day on which it begins.
        let is_over = Memo::new(move |_| remote.hosting.view.read().ending().is_some());
        let refresh = move || remote.configure_rematch(front::dated_today(remote.config()));
        Effect::new(move |_| is_over.get().then(|| Interval::new(1_000, refresh)));
        table::draw(remote.hosting, overlay)
    }

    fn explain(refusal: Refusal) -> Option<Text> {
        describe::refusal(refusal)
    }
}
