mod camera;
mod content;
mod same_state;
mod talk;

use judge::village::{Player, Village, World};
use kit::i18n::Lang;
use leptos::prelude::*;

fn world() -> World {
    World::new(Village::new(1), Player::new(1, 0, 0))
}

fn in_language<T>(lang: Lang, work: impl FnOnce() -> T) -> T {
    Owner::new().with(|| {
        provide_context(lang);
        kit::start_up::provide_contexts();
        work()
    })
}
