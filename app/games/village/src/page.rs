//! The page at `/village`: the front page, and then the village.

use judge::people::Person;
use judge::village::{Action, ID};
use kit::device::{awake, network};
use kit::page::Page;
use kit::people::use_people;
use kit::settings::use_settings;
use kit::ui::{self, dynamic};
use leptos::prelude::*;
use play::help::Learnt;

use crate::front::{self, Front};
use crate::game::{Game, Leaving};
use crate::saves::Keeper;
use crate::together::{self, Together};
use crate::{NAME, preset, sounds, table};

/// `games` is the [list of games](play::write_games), for the gate.
pub fn page(games: &str) -> AnyView {
    let (settings, people, games) = (
        use_settings(),
        use_people(),
        StoredValue::new(games.to_owned()),
    );
    // Whoever is playing, which is nobody on the front page. A guest is no person.
    let playing = RwSignal::new(None::<Option<Person>>);
    let why_left = StoredValue::new(Leaving::ByChoice);
    ui::on_mount(move || {
        sounds::prepare();
        network::let_game_load_first();
        people.refresh();
    });
    let on_start = Callback::new(move |person| {
        settings.enter_play();
        playing.set(Some(person));
    });
    let leave = Callback::new(move |why| {
        awake::release();
        why_left.set_value(why);
        // Later, so that whatever this step still changes is drawn before the village is disposed of.
        leptos::task::spawn_local(async move { playing.set(None) });
        kit::sync::now();
    });
    let village = move |person: Option<Person>| {
        let code = together::code_in_address();
        let throwaway = preset::world(ui::query_parameter).filter(|_| code.is_none());
        let throwaway = throwaway.map(|world| (world, Keeper::default()));
        let (mut world, keeper) = throwaway.unwrap_or_else(|| Keeper::open(person.as_ref()));
        let face = front::face_of(person.as_ref(), people);
        world.dress(face.mascot, face.colour);
        // What was being said is not kept, so a dialogue would have nothing in it.
        if world.player().talking_to.is_some() {
            world.act(Action::SayGoodbye);
            world.take_notices();
        }
        Learnt::WholeGame.note(ID, keeper.owner(), people);
        let is_child = person.as_ref().is_some_and(|person| person.is_child);
        // A visitor may have given a nickname along with the code.
        let nickname = code.map(|_| settings.preferences.read().nickname.clone());
        let together = Together::new(code, person.map(|person| person.name).or(nickname));
        table::table(
            Game::new(world, keeper, together, leave),
            is_child,
            games.get_value(),
        )
    };
    let screen = move || {
        let playing = playing.get();
        [untrack(|| match playing {
            Some(person) => village(person),
            None => view! { <Front why_left=why_left.get_value() on_start /> }.into_any(),
        })]
    };
    view! { <Page title=NAME>{dynamic(screen)}</Page> }.into_any()
}
